//! The one post a day that the bot makes by itself, in a channel that an admin has chosen.

use jiff::ToSpan;
use jiff::civil::Weekday;
use jiff::tz::TimeZone;

use crate::chat::Chat;
use crate::game_api::daily_game;
use crate::host::{DAILY_GRACE, Error};
use crate::model::{Bulletin, Community};
use crate::runtime::App;
use crate::settings;
use crate::store::{self, Leaderboard, Morning, Tx};
use crate::time::{DAY, HOUR, WEEK, local_time, this_week, unix_now, unix_time};

const LOCAL_HOUR: i8 = 9;
/// A post that was due while the bot was down is skipped once it is this late.
const LATEST: i64 = 12 * HOUR;

/// Follows a change of the community's settings. The community must be locked.
pub async fn reschedule(tx: &mut Tx, id: &str, community: &Community) -> store::Result<()> {
    let (now, known) = (unix_now(), tx.morning(id).await?);
    let is_on = settings::announcements(community).is_some();
    if known.is_none() && !is_on {
        return Ok(());
    }
    let posted_at = known.map_or(0, |morning| morning.posted_at);
    let fresh =
        Morning { due_at: i64::MAX, chosen_at: now, posted_at, podium_week: this_week() - 1 };
    let mut morning = known.filter(|morning| morning.due_at != i64::MAX).unwrap_or(fresh);
    morning.due_at =
        if is_on { next_morning(now, posted_at, &settings::timezone(community)) } else { i64::MAX };
    tx.save_morning(id, morning).await
}

/// Posts the community's morning message, if it is due and there is anything to say.
pub async fn post(app: &App, id: &str) -> Result<(), Error> {
    let (now, mut tx) = (unix_now(), app.store.write().await?);
    tx.lock_community(id).await?;
    let Some(mut morning) = tx.morning(id).await?.filter(|it| it.due_at <= now) else {
        return Ok(());
    };
    let (community, circle) = (tx.community(id).await?.unwrap_or_default(), tx.circle(id).await?);
    let is_alive =
        now - morning.chosen_at < WEEK || tx.has_played_since(&circle, now - WEEK).await?;
    let place = settings::announcements(&community);
    let zone = settings::timezone(&community);
    let is_timely = now - morning.due_at < LATEST
        && local_time(morning.posted_at, &zone).date() < local_time(now, &zone).date();
    if let Some(place) = place.filter(|_| is_alive && is_timely) {
        let last_week = this_week() - 1;
        let has_podium = morning.podium_week < last_week
            && !tx
                .leaders(Leaderboard::season(last_week, Some(id), place.platform))
                .await?
                .is_empty();
        let has_daily =
            daily_game().is_some_and(|game| settings::is_enabled(&community, game.id()));
        if has_podium || has_daily {
            let day = (now - DAILY_GRACE) / DAY - 1;
            let bulletin = Bulletin::Morning { day, week: has_podium.then_some(last_week) };
            let chat = Chat { place, community: Some(id.to_owned()) };
            tx.post_bulletin(bulletin, &chat, app.clock.now()).await?;
        }
        (morning.posted_at, morning.podium_week) = (now, last_week);
    }
    morning.due_at = next_morning(now, morning.posted_at, &zone);
    tx.save_morning(id, morning).await?;
    tx.commit().await?;
    app.wake();
    Ok(())
}

/// The first local morning after `now` that is not on the day of the last post. Far to the east,
/// Monday's waits for the season to end, which it does at midnight UTC.
fn next_morning(now: i64, posted_at: i64, zone: &TimeZone) -> i64 {
    let (today, posted) = (local_time(now, zone).date(), local_time(posted_at, zone).date());
    let mornings = today.series(1.day()).take(4).filter(|date| *date > posted).filter_map(|date| {
        let morning = unix_time(date.at(LOCAL_HOUR, 0, 0, 0), zone)?;
        let turn_of_week = unix_time(date.at(0, 0, 0, 0), &TimeZone::UTC)? + DAILY_GRACE;
        Some(if date.weekday() == Weekday::Monday { morning.max(turn_of_week) } else { morning })
    });
    mornings.into_iter().find(|&morning| morning > now).unwrap_or(now + DAY)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn next(zone: &str, now: &str, posted: &str) -> String {
        let zone = &TimeZone::get(zone).unwrap();
        let at = |time: &str| unix_time(time.parse().unwrap(), zone).unwrap();
        local_time(next_morning(at(now), at(posted), zone), zone).to_string()
    }

    #[test]
    fn the_post_is_at_9_local_time_and_never_twice_in_a_day() {
        let long_ago = "2020-01-01T09:00";
        assert_eq!(next("Europe/Berlin", "2027-03-27T08:59", long_ago), "2027-03-27T09:00:00");
        assert_eq!(next("Europe/Berlin", "2027-03-27T09:00", long_ago), "2027-03-28T09:00:00");
        assert_eq!(
            next("Europe/London", "2027-03-27T08:30", "2027-03-27T08:00"),
            "2027-03-28T09:00:00"
        );
        assert_eq!(next("Pacific/Auckland", "2027-01-03T10:00", long_ago), "2027-01-04T13:15:00");
    }
}
