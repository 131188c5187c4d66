//! Counts a match that has ended, exactly once.

use super::{daily, season};
use crate::host::Error;
use crate::model::{MatchId, Phase};
use crate::runtime::App;
use crate::store;

pub async fn count_ended_match(app: &App, id: MatchId) -> Result<(), Error> {
    let mut tx = app.store.write().await?;
    if !tx.claim_ended_match(id).await? {
        return Ok(());
    }
    let record = match tx.find_match(id).await {
        Err(store::Error::Decode(_)) => None,
        found => found?,
    };
    if let Some(night) = record.as_ref().and_then(|record| record.night()) {
        tx.wake_night(night).await?;
    }
    if let Some(record) = record.filter(|record| matches!(record.phase, Phase::Finished { .. })) {
        tx.lock_players(record.players().collect()).await?;
        season::count_match(&mut tx, &record).await?;
        daily::add_line(&mut tx, &record, app.clock.now()).await?;
    }
    tx.commit().await?;
    app.wake();
    Ok(())
}
