//! Moves the content out of matches that were stored with their own copies of it.

use std::panic::AssertUnwindSafe;

use futures::FutureExt;

use super::Error;
use crate::model::{LogEntry, MatchId, Phase};
use crate::runtime::App;
use crate::store;

/// Converts a batch of matches, each in its own transaction. Returns whether more may be left.
pub async fn share_contents(app: &App) -> store::Result<bool> {
    let batch = app.store.autocommit().await?.unshared_matches().await?;
    for &id in &batch {
        // A match that cannot be read stays as it is, since its old form opens just as well.
        if let Ok(Err(Error::Store(error))) = AssertUnwindSafe(share(app, id)).catch_unwind().await
        {
            return Err(error);
        }
        let mut tx = app.store.write().await?;
        tx.note_shared(id).await?;
        tx.commit().await?;
    }
    Ok(!batch.is_empty())
}

async fn share(app: &App, id: MatchId) -> Result<(), Error> {
    let mut tx = app.store.write().await?;
    let record = tx.lock_match(id).await?.filter(|record| record.phase != Phase::SetAside);
    let (record, stored) = (record.ok_or(Error::NoMatch)?, tx.snapshot(id).await?);
    tx.save_snapshot(id, stored.as_ref(), &record.load(stored.as_ref())?.save()).await?;
    let first = tx.input_log(id).await?.into_iter().next();
    if let Some(LogEntry::Start { config, content: None, seats, seed }) = first {
        tx.rewrite_start(id, &record.dyn_game()?.first_input(config, seats, seed)).await?;
    }
    Ok(tx.commit().await?)
}
