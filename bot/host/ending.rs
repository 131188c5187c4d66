//! Passes on that a match has ended: to its chats, and to whatever counts results.

use super::{Error, MatchTx};
use crate::model::{Phase, PlayerId};
use crate::store::Purpose;

impl MatchTx<'_> {
    /// Does nothing unless the match ended in this transaction.
    pub(super) async fn announce_end(&mut self) -> Result<(), Error> {
        let record = &self.record;
        if self.before.phase != Phase::Running || !record.is_over() {
            return Ok(());
        }
        self.tx.add_ended_match(record.id).await?;
        let is_decided = matches!(record.phase, Phase::Finished { .. });
        if !is_decided || record.human_seats().len() < 2 || record.is_private() {
            return Ok(());
        }
        // The result card is an edit, which notifies nobody and may be far up the chat.
        for player in record.players().filter(|player| *player != PlayerId::FORGOTTEN) {
            let place = &record.chat_of(player).place;
            self.tx.post(record.id, Purpose::Result, place, self.now + 1).await?;
        }
        Ok(())
    }
}
