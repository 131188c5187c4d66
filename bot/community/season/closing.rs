//! The turn of the week, which gives each community's champion a title and a role.

use crate::chat::Platform;
use crate::host::Error;
use crate::model::Title;
use crate::runtime::App;
use crate::settings;
use crate::store::Leaderboard;
use crate::time::{DAY, MINUTE, unix_now, week_of};

/// The last week that can get no more points. It waits a minute for those on their way.
pub fn last_closed_week() -> i64 {
    week_of((unix_now() - MINUTE) / DAY) - 1
}

/// Closes a community's season, and its partner's with it. Players who are tied all win.
pub async fn close(app: &App, community: &str, week: i64) -> Result<(), Error> {
    let mut tx = app.store.write().await?;
    let circle = tx.circle(community).await?;
    if !tx.claim_season(&circle, week).await? {
        return Ok(());
    }
    // The platform matters only on the board of everyone.
    let leaders = tx.leaders(Leaderboard::season(week, Some(community), Platform::Discord)).await?;
    let champions = leaders.iter().filter(|leader| leader.place == Some(1));
    let champions: Vec<_> = champions.map(|leader| leader.player).collect();
    let mut sides = Vec::from(circle.ids());
    sides.dedup();
    for side in sides {
        // Each side has its own copy of the title, which it keeps if the two part.
        for &champion in &champions {
            tx.give_title(champion, &format!("season:{week}"), side, &Title::Champion { week })
                .await?;
        }
        let role = settings::champion_role(&tx.community(side).await?.unwrap_or_default());
        tx.set_role_holders(side, role.as_deref(), &champions, app.clock.now()).await?;
    }
    Ok(tx.commit().await?)
}
