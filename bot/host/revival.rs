//! Retries the matches that were set aside, once for each new build of the bot.

use std::panic::AssertUnwindSafe;
use std::time::UNIX_EPOCH;

use futures::FutureExt;
use turnstone_games::Status;

use super::{Error, MatchTx};
use crate::model::{Control, MatchId, Phase, PlayerId};
use crate::runtime::App;

/// The property that stores which build last retried the matches.
const TRIED_BY: &str = "set_aside_tried_by";

/// Identifies this build. It includes the executable's modification time, because a fix may be
/// built from source without a new version number.
fn build_id() -> String {
    let file = std::env::current_exe().and_then(std::fs::metadata).ok();
    let changed = file.and_then(|it| it.modified().ok()?.duration_since(UNIX_EPOCH).ok());
    format!("{} {}", env!("CARGO_PKG_VERSION"), changed.map_or(0, |it| it.as_secs()))
}

pub async fn revive_set_aside(app: &App) -> Result<(), Error> {
    let (build, mut tx) = (build_id(), app.store.read().await?);
    if tx.property(TRIED_BY).await?.as_ref() == Some(&build) {
        return Ok(());
    }
    let matches = tx.set_aside_matches().await?;
    drop(tx);
    for id in matches {
        let tried = AssertUnwindSafe(revive(app, id)).catch_unwind().await;
        match tried.unwrap_or_else(|panic| Err(Error::from_panic(&*panic))) {
            Ok(()) => {}
            Err(Error::Store(error)) => return Err(Error::Store(error)),
            Err(error) => tracing::warn!("match {} stays set aside: {:?}", id.0, error.to_string()),
        }
    }
    let mut tx = app.store.write().await?;
    tx.set_property(TRIED_BY, &build).await?;
    Ok(tx.commit().await?)
}

async fn revive(app: &App, id: MatchId) -> Result<(), Error> {
    let mut match_tx = MatchTx::lock(app, app.store.write().await?, id).await?;
    // Skip a match that never started, or that another process has already revived.
    if match_tx.record.inputs == 0 || !match_tx.tx.set_aside_matches().await?.contains(&id) {
        return Ok(());
    }
    // An unreadable record was set aside only in the table's columns, so its JSON says `Running`.
    if match_tx.record.phase == Phase::Running {
        match_tx.end(Phase::SetAside);
        match_tx = MatchTx::lock(app, match_tx.save().await?, id).await?;
    }
    if match_tx.record.phase != Phase::SetAside {
        return Ok(());
    }
    match match_tx.game().await?.status() {
        // The results were already stored with the last move.
        Status::Over(outcome) => match_tx.end(Phase::Finished { winners: outcome.winners }),
        Status::Waiting(prompt) => {
            match_tx.record.phase = Phase::Running;
            match_tx.apply_prompt(prompt);
            match_tx.reopen().await?;
        }
    }
    tracing::info!("match {} is no longer set aside", id.0);
    match_tx.commit().await
}

impl MatchTx<'_> {
    /// Reposts the match in a paused state, since its players are unlikely to be watching.
    async fn reopen(&mut self) -> Result<(), Error> {
        self.lock_members().await?;
        for occupant in self.record.occupants.iter_mut().filter(|it| it.member().is_some()) {
            (occupant.control, occupant.chat_unreachable, occupant.missed) =
                (Control::Held, false, 0);
        }
        for (seat, occupant) in self.record.clone().seats() {
            let Some(player) = occupant.member() else { continue };
            if player == PlayerId::FORGOTTEN || self.is_banned(player).await? {
                self.forfeit(seat).await?;
            }
        }
        // Keep the match set aside, or the bot's fault would hand a win to whoever is left.
        if self.record.is_over() {
            return Err(Error::Broken("too few of its players are left".into()));
        }
        (self.record.away, self.record.lost) = (None, Vec::new());
        for player in self.record.members().collect::<Vec<_>>() {
            self.show_to(player).await?;
        }
        self.touch();
        Ok(())
    }
}
