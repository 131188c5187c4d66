//! The daily: each finished try's line in its chat, and streaks.

use crate::host::Error;
use crate::model::{Bulletin, Match, PlayerId};
use crate::store::{self, DailyLine, Tx};

/// Adds a finished ranked try at the daily to the day's message. Any other match adds nothing.
pub(super) async fn add_line(tx: &mut Tx, record: &Match, now: i64) -> Result<(), Error> {
    let daily = record.daily.filter(|daily| daily.ranked && record.is_daily_only());
    let Some((daily, result)) = daily.zip(record.occupants[0].part.result) else { return Ok(()) };
    let strip = record.load(tx.snapshot(record.id).await?.as_ref())?.strip().unwrap_or_default();
    let (player, score) = (record.host, result.score.best.into());
    let community = record.home.community.as_deref();
    tx.add_daily_line(
        daily.day,
        community,
        &DailyLine { player, match_id: record.id, score, strip },
    )
    .await?;
    if let Some(community) = community {
        let (message, circle) = (Bulletin::Day(daily.day), tx.circle(community).await?);
        tx.post_bulletin(message, &record.home, now).await?;
        tx.mark_bulletin_dirty(message, Some(circle.ids()), now, 0).await?;
    }
    Ok(())
}

/// The player's streak on a day, counting that day as played if `has_played`.
pub async fn streak_on(
    tx: &mut Tx,
    player: PlayerId,
    day: i64,
    has_played: bool,
) -> store::Result<usize> {
    let mut days = tx.daily_days(player, day).await?;
    if has_played && days.first() != Some(&day) {
        days.insert(0, day);
    }
    Ok(streak(&days, day))
}

/// How many of `days`, the latest first, are in the run that reaches `today`. A run forgives one
/// missed day in any seven, and today is not missed yet.
fn streak(days: &[i64], today: i64) -> usize {
    let mut expected = today - i64::from(days.first() != Some(&today));
    let mut forgiven = None;
    let mut continues = |day: i64| {
        let missed = expected - day;
        let may_forgive = forgiven.is_none_or(|later| later - expected >= 7);
        if missed == 1 {
            forgiven = Some(expected);
        }
        expected = day - 1;
        missed == 0 || (missed == 1 && may_forgive)
    };
    days.iter().take_while(|&&day| continues(day)).count()
}

#[cfg(test)]
mod tests {
    /// The last sign is today's.
    fn streak(played: &str) -> usize {
        let days = (0..).zip(played.chars()).filter(|(_, sign)| *sign == 'x').map(|(day, _)| day);
        let days: Vec<_> = Vec::from_iter(days).into_iter().rev().collect();
        super::streak(&days, played.len() as i64 - 1)
    }

    #[test]
    fn a_streak_forgives_one_missed_day_a_week() {
        assert_eq!(["", "x", "xxx", "xxx.", "xxx..", "xxx..."].map(streak), [0, 1, 3, 3, 3, 0]);
        assert_eq!(streak("xxx.xx"), 5);
        assert_eq!(streak("xxx..xx"), 2);
        assert_eq!(streak("xx.xxxxx.x"), 6, "the two misses are 6 days apart");
        assert_eq!(streak("xx.xxxxxx.x"), 9, "and these 7");
    }
}
