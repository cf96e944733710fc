//! What may have been typed in a cell that a spreadsheet then took for a time, a date or a number.

use crate::input::roster::identity::is_rounded;

/// A spreadsheet keeps this many of a number's digits.
const KEPT_DIGITS: usize = 15;
const SECONDS_IN_A_DAY: f64 = 86_400.0;
/// A spreadsheet's numbers for the days of the years 2000 to 2049.
const SERIALS: std::ops::RangeInclusive<u32> = 36_526..=54_788;
/// How the months' names start, in English and where that differs in German, French, Spanish,
/// Polish or Ukrainian.
const MONTHS: [&str; 12] = [
    "jan ene sty січ",
    "feb fév lut лют",
    "mar mrz mär бер",
    "apr avr abr kwi кві",
    "may mai maj тра",
    "jun juin cze чер",
    "jul juil lip лип",
    "aug aoû ago sie сер",
    "sep wrz вер",
    "oct okt paź жов",
    "nov lis лис",
    "dec dez déc dic gru гру",
];

/// What a question asks for, as far as a spreadsheet could spoil it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Expected {
    /// So many of them.
    Numbers(usize),
    Time,
    /// Its pegs may have numbers for names, so that it was typed as `1-3`.
    Move,
    Other,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Mangled {
    /// It was one of these, if any are known.
    Surely(Vec<String>),
    /// It may also have been typed just as it is.
    Perhaps(Vec<String>),
    /// A long number, whose last digits may be lost.
    Rounded,
    /// One of these, or else a date that is shown as its count of days.
    Serial(Vec<String>),
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub(crate) fn mangled(cell: &str, expected: Expected) -> Mangled {
    if let Some(date) = Date::read(cell) {
        return Mangled::Surely(date.typed(expected));
    }
    let clock = Clock::read(cell);
    match expected {
        Expected::Time => match clock.filter(|clock| clock.has_noon).or(Clock::of_days(cell)) {
            Some(clock) => Mangled::Surely(clock.typed()),
            None if is_rounded(cell) => Mangled::Rounded,
            None => Mangled::Perhaps(Vec::new()),
        },
        Expected::Numbers(1) if has_lost_digits(cell) => Mangled::Rounded,
        Expected::Numbers(count @ 2..) => match clock.filter(|_| cell.matches(':').count() == 2) {
            Some(clock) => Mangled::Surely(clock.as_numbers(count)),
            None if has_lost_digits(cell) => Mangled::Rounded,
            None if cell.parse::<u32>().is_ok_and(|days| SERIALS.contains(&days)) => {
                Mangled::Serial(run_together(cell, count))
            }
            None => Mangled::Perhaps(run_together(cell, count)),
        },
        _ => Mangled::Perhaps(Vec::new()),
    }
}

fn has_lost_digits(cell: &str) -> bool {
    let groups = Vec::from_iter(cell.split([',', '.', ' ']));
    let is_grouped = groups[1..].iter().all(|group| group.len() == 3);
    let digits = if is_grouped { groups.concat() } else { String::new() };
    is_rounded(cell)
        || (is_digits(&digits)
            && digits.len() > KEPT_DIGITS
            && digits[KEPT_DIGITS..].bytes().all(|digit| digit == b'0'))
}

/// Several numbers that became one: `4,10` as 4.1, `63,127` as 63127, or `4,3` as 43. Google Sheets
/// also shows `1, 2, 3` as 1, 2, 2003.
fn run_together(cell: &str, count: usize) -> Vec<String> {
    if let Some((first, second)) = cell.split_once(['.', ','])
        && count == 2
        && is_digits(first)
        && is_digits(second)
    {
        return vec![format!("{first}, {second}0"), format!("{first}, {second}00")];
    }
    if let Some((start, year)) = cell.rsplit_once(", 20").filter(|(_, year)| year.len() == 2) {
        return vec![format!("{start}, {}", year.strip_prefix('0').unwrap_or(year))];
    }
    let split = |size: usize| {
        let groups = Vec::from_iter(cell.as_bytes().rchunks(size).rev());
        let groups = groups.into_iter().map(String::from_utf8_lossy);
        (groups.len() == count).then(|| Vec::from_iter(groups).join(", "))
    };
    [3, 1].into_iter().filter(|_| is_digits(cell)).filter_map(split).collect()
}

#[derive(Clone, Copy)]
struct Clock {
    hours: u64,
    minutes: u64,
    seconds: u64,
    /// It was shown with AM or PM.
    has_noon: bool,
}

impl Clock {
    fn read(cell: &str) -> Option<Self> {
        let lower = cell.to_lowercase().replace(". m", "m").replace(".m", "m").replace("m.", "m");
        let (morning, afternoon) = (lower.strip_suffix("am"), lower.strip_suffix("pm"));
        let parts = morning.or(afternoon).unwrap_or(&lower).trim_end().split(':');
        // A spreadsheet shows minutes and seconds in two digits, so `8:4 12:3` is no clock.
        let part = |(at, part): (usize, &str)| {
            part.parse().ok().filter(|&number| at == 0 || (part.len() == 2 && number < 60))
        };
        let parts: Vec<u64> = parts.enumerate().map(part).collect::<Option<_>>()?;
        let ([hours, minutes] | [hours, minutes, _]) = parts[..] else { return None };
        let has_noon = morning.or(afternoon).is_some();
        let hours = if has_noon { hours % 12 + afternoon.map_or(0, |_| 12) } else { hours };
        Some(Self { hours, minutes, seconds: parts.get(2).copied().unwrap_or(0), has_noon })
    }

    /// From a fraction of a day that has lost its format, such as 0.710416666666667.
    fn of_days(cell: &str) -> Option<Self> {
        const LEAST_PLACES: usize = 6;
        let (days, places) = cell.split_once(['.', ','])?;
        let exact = format!("{days}.{places}").parse::<f64>().ok()? * SECONDS_IN_A_DAY;
        let is_whole = (exact - exact.round()).abs() < 0.05;
        let all = exact.round() as u64;
        let (hours, minutes, seconds) = (all / 3600, all / 60 % 60, all % 60);
        // Few times are typed as 100:00 or more, and 17.3333333 is a pupil's own decimal.
        (is_digits(places) && places.len() >= LEAST_PLACES && is_whole && hours < 100)
            .then_some(Self { hours, minutes, seconds, has_noon: false })
    }

    fn typed(self) -> Vec<String> {
        let Self { hours, minutes, seconds, .. } = self;
        let short = (seconds == 0).then(|| format!("{hours}:{minutes:02}"));
        short.into_iter().chain([format!("{hours}:{minutes:02}:{seconds:02}")]).collect()
    }

    fn as_numbers(self, count: usize) -> Vec<String> {
        let Self { hours, minutes, seconds, .. } = self;
        match count {
            2 if seconds == 0 => vec![format!("{hours}, {minutes}")],
            3 => vec![format!("{hours}, {minutes}, {seconds}")],
            _ => Vec::new(),
        }
    }
}

struct Date {
    /// The day and the month.
    pair: [u32; 2],
    /// Whether they are shown in the order in which they were typed.
    is_in_order: bool,
    year: Option<u32>,
}

impl Date {
    fn read(cell: &str) -> Option<Self> {
        let lower = cell.to_lowercase();
        let lower = [" 00:00:00", " 0:00:00", " 00:00", "t00:00:00"]
            .iter()
            .fold(&*lower, |date, midnight| date.strip_suffix(midnight).unwrap_or(date));
        let parts = lower.split(['/', '-', '.', ' ']).filter(|part| !part.is_empty());
        let parts = Vec::from_iter(parts.take(4));
        let number = |part: &str| part.parse::<u32>().ok();
        let month = |part: &str| {
            let starts = |names: &&str| names.split(' ').any(|name| part.starts_with(name));
            let is_short = part.chars().count() <= 5 && !part.starts_with("mark");
            MONTHS.iter().position(starts).filter(|_| is_short).map(|at| at as u32 + 1)
        };
        let is_year = |part: &str| part.len() == 4 && matches!(number(part), Some(1930..=2099));
        let is_joined = !lower.contains(' ');
        // Without a month's name or a long year, only its zeros tell a date from three numbers.
        let is_padded = parts.iter().all(|part| part.len() == 2)
            && parts.iter().any(|part| part.starts_with('0'));
        let (pair, is_in_order, year) = match parts[..] {
            [a, b] | [a, b, _] if month(a).or(month(b)).is_some() => {
                let pair = [number(a).or(month(a))?, number(b).or(month(b))?];
                (pair, false, parts.get(2).and_then(|year| number(year)))
            }
            [year, a, b] if is_joined && is_year(year) => {
                ([number(b)?, number(a)?], false, number(year))
            }
            [a, b, year] if is_joined && (is_year(year) || is_padded) => {
                ([number(a)?, number(b)?], true, Some(number(year)?))
            }
            _ => return None,
        };
        Some(Self { pair, is_in_order, year })
    }

    fn typed(&self, expected: Expected) -> Vec<String> {
        let [a, b] = self.pair;
        let turned = (!self.is_in_order && a != b).then_some([b, a]);
        let typed = |[a, b]: [u32; 2]| match expected {
            Expected::Numbers(2) => Some(format!("{a}, {b}")),
            Expected::Numbers(3) => Some(format!("{a}, {b}, {}", self.year? % 100)),
            Expected::Move => Some(format!("{a}>{b}")),
            _ => None,
        };
        [self.pair].into_iter().chain(turned).filter_map(typed).collect()
    }
}
