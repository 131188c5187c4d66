//! Reads when a night is to be, as people type it in English or Russian.

mod phrase;
#[cfg(test)]
mod tests;
mod vocabulary;

use jiff::ToSpan;
use jiff::civil::{Date, DateTime};
use jiff::tz::{AmbiguousOffset, TimeZone};
use strum::IntoStaticStr;

pub use self::phrase::Phrase;
use self::phrase::{Clock, Day};
use crate::time::{HOUR, MINUTE, local_time, unix_time};

/// The hours that are offered for a day with no time.
const EVENING_HOURS: [i8; 4] = [18, 19, 20, 21];

#[derive(Debug, PartialEq)]
pub enum Reading {
    /// A Unix time in the future.
    At(i64),
    /// The phrase could mean any of these Unix times.
    Ask(Doubt, Vec<i64>),
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "night-ask-")]
pub enum Doubt {
    NoTime,
    HalfOfDay,
    Past,
    /// A clock change skips the time.
    Skipped,
    /// A clock change repeats the time.
    Repeated,
}

impl Phrase {
    /// What the phrase means at the Unix time `now`, on the clocks of `zone`.
    pub fn resolve(&self, now: i64, zone: &TimeZone) -> Reading {
        if let Some(at) = self.exact.or(self.after.map(|after| now.saturating_add(after))) {
            return if at > now { Reading::At(at) } else { Reading::Ask(Doubt::Past, Vec::new()) };
        }
        let named = self.zone.as_deref().and_then(|name| TimeZone::get(name).ok());
        let zone = named.as_ref().unwrap_or(zone);
        let today = local_time(now, zone).date();
        let date = self.day.map_or(today, |day| day.after(today));
        // A time that has passed may have been meant for the next day, or the next such weekday.
        let is_weekday = matches!(self.day, Some(Day::Weekday(_)));
        let step = if is_weekday { 1.week() } else { 1.day() };
        let next = |hour, minute| {
            let times = date.at(hour, minute, 0, 0).series(step).take(2);
            times.filter_map(|time| unix_time(time, zone)).find(|&at| at > now)
        };
        let ask = |doubt, mut times: Vec<i64>| {
            times.sort_unstable();
            Reading::Ask(if times.is_empty() { Doubt::Past } else { doubt }, times)
        };
        match self.clock {
            None => {
                ask(Doubt::NoTime, EVENING_HOURS.iter().filter_map(|&hour| next(hour, 0)).collect())
            }
            Some(Clock { hour, minute, is_clear: false }) => ask(
                Doubt::HalfOfDay,
                [hour, hour + 12].iter().filter_map(|&hour| next(hour, minute)).collect(),
            ),
            Some(Clock { hour, minute, .. }) => {
                // Midnight on a day is the one at its end.
                let mut time =
                    date.at(hour % 24, minute, 0, 0).saturating_add(i64::from(hour / 24).days());
                // "Every Friday" leaves no doubt when it is said late on a Friday.
                let has_passed = unix_time(time, zone).is_some_and(|at| at <= now);
                if has_passed && is_weekday && self.weekly == Some(true) {
                    time = time.saturating_add(step);
                }
                match on_the_clock(time, zone) {
                    Reading::At(at) if at <= now => {
                        ask(Doubt::Past, Vec::from_iter(next(hour % 24, minute)))
                    }
                    Reading::Ask(doubt, times) => {
                        ask(doubt, times.into_iter().filter(|&at| at > now).collect())
                    }
                    reading => reading,
                }
            }
        }
    }
}

/// The times to offer an organiser who has named none, each with whether it is weekly.
pub fn suggestions(now: i64, zone: &TimeZone) -> Vec<(i64, bool)> {
    let first = |text| match Phrase::read(&[text]).map(|phrase| phrase.resolve(now, zone)) {
        Ok(Reading::At(at)) => Some(at),
        Ok(Reading::Ask(_, times)) => times.first().copied(),
        Err(_) => None,
    };
    let soon = (now + HOUR) / (15 * MINUTE) * (15 * MINUTE);
    let offers = [
        (Some(soon), false),
        (first("20:00"), false),
        (first("fri 20:00"), true),
        (first("sat 20:00"), true),
    ];
    let mut offers: Vec<_> =
        offers.into_iter().filter_map(|(at, is_weekly)| Some((at?, is_weekly))).collect();
    offers.dedup();
    offers
}

fn on_the_clock(time: DateTime, zone: &TimeZone) -> Reading {
    let moment = zone.to_ambiguous_timestamp(time);
    let both =
        [moment.earlier(), moment.later()].into_iter().flatten().map(|it| it.as_millisecond());
    match (moment.offset(), both.collect::<Vec<_>>()) {
        (AmbiguousOffset::Gap { .. }, times) => Reading::Ask(Doubt::Skipped, times),
        (AmbiguousOffset::Fold { .. }, times) => Reading::Ask(Doubt::Repeated, times),
        (_, times) => Reading::At(times.first().copied().unwrap_or(i64::MAX)),
    }
}

impl Day {
    /// The first such day from `today` on.
    fn after(self, today: Date) -> Date {
        match self {
            Self::Ahead(days) => today.saturating_add(days.days()),
            Self::Weekday(weekday) => today.saturating_add(today.weekday().until(weekday).days()),
            Self::Date(date) => date,
            Self::OfMonth { month, day } => {
                let dates = (today.year()..today.year() + 8)
                    .filter_map(|year| Date::new(year, month, day).ok());
                dates.into_iter().find(|date| *date >= today).unwrap_or(today)
            }
        }
    }
}
