//! Excel's values as text. A time or a date is stored as a number of days.

use calamine::{Data, ExcelDateTime};

use super::Purpose;

const SECONDS_IN_A_DAY: f64 = 86_400.0;
/// Fewer days than this are no date that anyone typed: they would end in 1927.
const EARLIEST_DATE: f64 = 10_000.0;
/// From here up a stored number may not be the one that was typed.
const INEXACT: f64 = (1_u64 << 53) as f64;
/// Excel shows this built-in format in the order of whatever country it is opened in.
const LOCAL_DATE: &str = "mm-dd-yy";

/// `format` is the cell's number format, or empty if that is unknown.
pub(super) fn text(value: &Data, format: &str, purpose: Purpose) -> String {
    match (value, purpose) {
        (Data::DateTime(moment), Purpose::Answers) => time_or_date(moment, &format.to_lowercase()),
        (Data::Float(number), Purpose::Answers) if *number >= INEXACT => {
            format!("{number:.14E}").replace('E', "E+")
        }
        _ => value.to_string(),
    }
}

fn time_or_date(moment: &ExcelDateTime, format: &str) -> String {
    let days = moment.as_f64();
    if days >= EARLIEST_DATE && !moment.is_duration() {
        let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
        // This is when a form was sent. No answer that became a date has a time of day.
        if days.fract() > 0.0 {
            return format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}");
        }
        let is_as_typed = !(format.contains("mmm") || format.starts_with('y'));
        return match (format.find('d'), format.find('m')) {
            (Some(d), Some(m)) if is_as_typed && format != LOCAL_DATE => {
                let (first, second) = if d < m { (day, month) } else { (month, day) };
                format!("{first}/{second}/{year}")
            }
            _ => format!("{year}-{month:02}-{day:02}"),
        };
    }
    // A cell keeps its format when a plain number is typed over a time or a date.
    if days < 0.0 || days.fract() == 0.0 {
        return days.to_string();
    }
    let thousandths = (days * SECONDS_IN_A_DAY * 1000.0).round() as u64;
    let (hours, minutes) = (thousandths / 3_600_000, thousandths / 60_000 % 60);
    let seconds = (thousandths % 60_000) as f64 / 1000.0;
    if seconds == 0.0 && !format.is_empty() && !format.contains('s') {
        return format!("{hours}:{minutes:02}");
    }
    format!("{hours}:{minutes:02}:{}{seconds}", if seconds < 10.0 { "0" } else { "" })
}

#[cfg(test)]
mod tests {
    use calamine::ExcelDateTimeType::{DateTime, TimeDelta};

    use super::*;

    #[test]
    fn an_answer_is_read_as_it_was_shown_and_an_id_as_it_is_stored() {
        let clock = |minutes: f64| minutes / 1440.0;
        for (days, kind, format, shown) in [
            (clock(1023.0), DateTime, "h:mm", "17:03"),
            (clock(1023.0), DateTime, "", "17:03:00"),
            (clock(17.05), DateTime, "h:mm:ss", "0:17:03"),
            (clock(17.125), DateTime, "mm:ss.0", "0:17:07.5"),
            (clock(2047.0), TimeDelta, "[h]:mm:ss", "34:07:00"),
            (63.0, DateTime, "h:mm", "63"),
            (46_085.0, DateTime, "d-mmm", "2026-03-04"),
            (46_085.0, DateTime, "mm-dd-yy", "2026-03-04"),
            (46_085.75, DateTime, "m/d/yy h:mm:ss", "2026-03-04 18:00:00"),
            (46_085.0, DateTime, "m, d", "3/4/2026"),
            (46_085.0, DateTime, "DD/MM/YY", "4/3/2026"),
        ] {
            let value = Data::DateTime(ExcelDateTime::new(days, kind, false));
            assert_eq!(text(&value, format, Purpose::Answers), shown);
            assert_eq!(text(&value, format, Purpose::Roster), days.to_string());
        }
        let rounded = Data::Float(u64::MAX as f64);
        assert_eq!(text(&rounded, "", Purpose::Answers), "1.84467440737096E+19");
    }
}
