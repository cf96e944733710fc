//! When a form was sent, as its export gives that.

use crate::input::read::plain;
use crate::input::table::List;

/// The places of the year, the month and the day among a date's three numbers.
type Order = [usize; 3];

const ORDERS: [Order; 3] = [[0, 1, 2], [2, 1, 0], [2, 0, 1]];
/// As exports write them in English, German, Ukrainian and Arabic.
const MORNING: [&str; 4] = ["am", "vorm", "дп", "ص"];
const AFTERNOON: [&str; 4] = ["pm", "nachm", "пп", "م"];

/// `2026/03/04 9:00:00 am GMT`, `3/4/26 9:00` or `2026-03-04T09:00:00Z`.
struct Stamp {
    date: [u32; 3],
    /// Since midnight.
    seconds: u32,
    /// Whatever follows the time.
    zone: String,
}

fn numbers(text: &str, signs: &[char]) -> Option<Vec<u32>> {
    text.split(signs).map(|part| part.parse::<u16>().ok().map(u32::from)).collect()
}

impl Stamp {
    fn read(cell: &str) -> Option<Self> {
        let lower = plain(cell);
        let (date, rest) = lower.split_once([' ', 't'])?;
        let date = numbers(date.trim_end_matches([',', '.']), &['/', '-', '.'])?.try_into().ok()?;
        let end = rest.find(|c: char| !c.is_ascii_digit() && c != ':').unwrap_or(rest.len());
        let clock = numbers(&rest[..end], &[':'])?;
        let ([hours, minutes] | [hours, minutes, _]) = clock[..] else { return None };
        let after = rest[end..].trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
        let after = after.replace([' ', '.'], "");
        let past = |half: [&str; 4]| half.iter().find_map(|word| after.strip_prefix(word));
        let (hours, zone) = match (past(MORNING), past(AFTERNOON)) {
            (Some(zone), _) => (hours % 12, zone),
            (_, Some(zone)) => (hours % 12 + 12, zone),
            _ => (hours, &*after),
        };
        let seconds = (hours * 60 + minutes) * 60 + clock.get(2).unwrap_or(&0);
        Some(Self { date, seconds, zone: zone.to_owned() })
    }

    /// It sorts by time, if its date can be in this order.
    fn key(&self, order: Order) -> Option<[u32; 4]> {
        let [year, month, day] = order.map(|place| self.date[place]);
        ((1..=12).contains(&month) && (1..=31).contains(&day)).then_some([
            year,
            month,
            day,
            self.seconds,
        ])
    }
}

pub(super) fn is_stamp(cell: &str) -> bool {
    Stamp::read(cell).is_some()
}

/// A column of dates and times.
pub(super) struct Sent {
    pub(super) column: usize,
    /// Those that every date in it can be in.
    orders: Vec<Order>,
}

impl Sent {
    pub(super) fn of(list: &List, column: usize) -> Self {
        let stamps = Vec::from_iter(list.cells(column).filter_map(Stamp::read));
        let fits = |&order: &Order| stamps.iter().all(|stamp| stamp.key(order).is_some());
        Self { column, orders: ORDERS.into_iter().filter(fits).collect() }
    }

    /// The index of the latest of these cells, unless that depends on how they are read.
    pub(super) fn latest<'a>(&self, cells: impl Iterator<Item = &'a str>) -> Option<usize> {
        let stamps = cells.map(Stamp::read).collect::<Option<Vec<_>>>()?;
        let latest = |&order: &Order| (0..stamps.len()).max_by_key(|&at| stamps[at].key(order));
        let mut each = self.orders.iter().map(latest);
        let found = each.next()??;
        let is_one_zone = stamps.iter().all(|stamp| stamp.zone == stamps[0].zone);
        (is_one_zone && each.all(|other| other == Some(found))).then_some(found)
    }
}
