//! Durations in milliseconds, and Unix time. Deadlines use `runtime::Clock` instead.

use std::time::{Duration, SystemTime};

use chrono::{DateTime, NaiveDate};

pub const SECOND: i64 = 1_000;
pub const MINUTE: i64 = 60 * SECOND;
pub const HOUR: i64 = 60 * MINUTE;
pub const DAY: i64 = 24 * HOUR;

/// The number of days since the Unix epoch. It changes at midnight UTC.
pub fn today() -> i64 {
    unix_now() / DAY
}

/// Formats a number of days since the Unix epoch as a date such as `2024-10-04`.
pub fn date_of(day: i64) -> String {
    DateTime::from_timestamp_millis(day * DAY).unwrap_or_default().date_naive().to_string()
}

/// Parses a date such as `2024-10-04` into days since the Unix epoch.
pub fn day_of(date: &str) -> Option<i64> {
    let day = date.parse::<NaiveDate>().ok()? - DateTime::UNIX_EPOCH.date_naive();
    Some(day.num_days()).filter(|day| *day >= 0)
}

pub fn unix_now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, millis)
}

pub fn millis(duration: Duration) -> i64 {
    duration.as_millis().try_into().unwrap_or(i64::MAX)
}

/// Converts milliseconds to a `Duration`. A negative value becomes zero.
pub fn duration(millis: i64) -> Duration {
    Duration::from_millis(millis.try_into().unwrap_or(0))
}
