//! Brings what follows the wall clock forward, by moving its rows into the past.

use std::time::SystemTime;

use jiff::Timestamp;
use jiff::civil::Weekday;
use jiff::tz::TimeZone;

use crate::support::Stage;

pub fn unix_now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis() as i64
}

/// A weekday whose evening is hours away whenever a scenario runs, in English and in Russian.
pub fn later_weekday() -> (&'static str, &'static str) {
    match TimeZone::UTC.to_datetime(Timestamp::now()).weekday() {
        Weekday::Friday => ("Sat", "суббота"),
        _ => ("Fri", "пятница"),
    }
}

/// Moves every night that has not begun, so that it starts this many seconds from now.
pub async fn nights_start_in(stage: &Stage, seconds: i64) {
    let at = unix_now() + seconds * 1000;
    let sql = format!(
        "UPDATE nights SET due_at = due_at + {at} - starts_at, starts_at = {at}
         WHERE due_at IS NOT NULL"
    );
    stage.sql(&sql).await;
}

/// Makes all of this week's points last week's. It works once in a scenario.
pub async fn turn_the_week(stage: &Stage) {
    let sql = "UPDATE season_points SET week = week - 1;
               UPDATE standings SET nth = nth - 1 WHERE period = 'season';
               UPDATE mornings SET podium_week = podium_week - 1;
               UPDATE open_seasons SET week = week - 1";
    stage.sql(sql).await;
}

/// Makes today's puzzle and its results those of `days` days ago.
pub async fn age_the_daily(stage: &Stage, days: i64) {
    for table in ["daily_lines", "daily_tries", "daily_seeds"] {
        stage.sql(&format!("UPDATE {table} SET day = day - {days}")).await;
    }
}

/// How many days ago the day was that a morning post would now look back on. A daily that was
/// begun before midnight can be finished for a quarter of an hour after it.
pub fn days_since_last_daily() -> i64 {
    1 + i64::from(unix_now() % 86_400_000 < 15 * 60_000)
}

pub async fn morning_comes(stage: &Stage) {
    stage.sql(&format!("UPDATE mornings SET due_at = {}", unix_now())).await;
}
