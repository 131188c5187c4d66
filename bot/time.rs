//! Durations in milliseconds, and Unix time. Deadlines use `runtime::Clock` instead.

use std::time::{Duration, SystemTime};

use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;

pub const SECOND: i64 = 1_000;
pub const MINUTE: i64 = 60 * SECOND;
pub const HOUR: i64 = 60 * MINUTE;
pub const DAY: i64 = 24 * HOUR;
pub const WEEK: i64 = 7 * DAY;

/// The number of days since the Unix epoch. It changes at midnight UTC.
pub fn today() -> i64 {
    unix_now() / DAY
}

/// Formats a number of days since the Unix epoch as a date such as `2024-10-04`.
pub fn date_of(day: i64) -> String {
    local_time(day * DAY, &TimeZone::UTC).date().to_string()
}

/// Parses a date such as `2024-10-04` into days since the Unix epoch.
pub fn day_of(date: &str) -> Option<i64> {
    let midnight = Date::strptime("%Y-%m-%d", date).ok()?.at(0, 0, 0, 0);
    Some(unix_time(midnight, &TimeZone::UTC)? / DAY).filter(|day| *day >= 0)
}

/// The number of the week that holds a day. Weeks begin on Monday, and Unix time on a Thursday.
pub fn week_of(day: i64) -> i64 {
    (day + 3).div_euclid(7)
}

pub fn this_week() -> i64 {
    week_of(today())
}

/// The Monday on which a week begins, in days since the Unix epoch.
pub fn monday_of(week: i64) -> i64 {
    week * 7 - 3
}

/// What the clocks in `zone` show at a Unix time.
pub fn local_time(unix: i64, zone: &TimeZone) -> DateTime {
    zone.to_datetime(Timestamp::from_millisecond(unix).unwrap_or_default())
}

/// When the clocks in `zone` show `time`. A time that a clock change skips is moved on by the
/// change, and one that it repeats is taken the first time.
pub fn unix_time(time: DateTime, zone: &TimeZone) -> Option<i64> {
    zone.to_timestamp(time).ok().map(Timestamp::as_millisecond)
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
