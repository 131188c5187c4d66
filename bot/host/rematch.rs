//! From a result card to the same table again.

use super::{Desk, Fault, Guest, Match, Opening, Phase, open};
use crate::caller::Caller;
use crate::words::refuse;

impl<'a> Desk<'a> {
    /// The first to ask opens the same table again, and the others join it.
    pub async fn rematch(mut self, caller: &Caller<'a>) -> Result<Self, Fault> {
        let (app, me) = (self.app, caller.player.id);
        if !self.record.is_over() {
            return Err(refuse!(caller.lang, "not-over"));
        }
        if self.record.seat_of(me).is_none() {
            return Err(refuse!(caller.lang, "not-your-match"));
        }
        if let Some(next) = self.record.rematch {
            match self.tx.lock_match(next).await?.map(|next| next.phase) {
                Some(Phase::Lobby) => {
                    let mut lobby = Desk::lock(app, self.tx, next).await?;
                    lobby.join(&caller.at(&lobby.record)).await?;
                    return Ok(lobby);
                }
                Some(Phase::Running) => return Err(refuse!(caller.lang, "rematch-running")),
                _ => {}
            }
        }

        let old = self.record.clone();
        let others = old.occupants.iter().filter_map(|sits| sits.player).filter(|p| *p != me);
        let guests: Vec<_> = others.map(Guest::Player).collect();
        let ai = old.occupants.iter().filter(|sits| sits.player.is_none()).map(|sits| sits.level);
        let opening = Opening {
            start_at_once: guests.is_empty(),
            guests,
            ai: ai.collect(),
            pace: old.pace,
            mode: old.mode.clone(),
            words: Vec::new(),
        };
        // Players who were sent to their direct chats meet again where they began.
        let from = if opening.start_at_once { caller.clone() } else { caller.at(&old) };
        let mut lobby = open(&from, self.tx, old.kind()?, opening).await?;
        let linked = Match { rematch: Some(lobby.record.id), ..old.clone() };
        lobby.tx.save_match(Some(&old), &linked).await?;
        Ok(lobby)
    }
}
