//! Players who take part from a chat other than the match's home, on any platform.

use super::{Error, MatchTx, Refusal};
use crate::chat::{Chat, Place};
use crate::model::PlayerId;
use crate::settings;
use crate::store::Purpose;

impl MatchTx<'_> {
    /// Refuses a player from another server if either side has turned off cross-chat play.
    pub(super) async fn require_cross_chat(&mut self, from: &Chat) -> Result<(), Error> {
        if self.record.is_local(from) || self.is_paired_with(from).await? {
            Ok(())
        } else if !settings::cross_chat(&self.tx.settings_in(&self.record.home).await?) {
            Err(Refusal::CrossChatOffThere.into())
        } else if !settings::cross_chat(&self.tx.settings_in(from).await?) {
            Err(Refusal::CrossChatOffHere.into())
        } else {
            Ok(())
        }
    }

    async fn is_paired_with(&mut self, chat: &Chat) -> Result<bool, Error> {
        let (Some(home), Some(other)) = (&self.record.home.community, &chat.community) else {
            return Ok(false);
        };
        Ok(self.tx.circle(home).await?.contains(other))
    }

    /// Posts the match in the player's chat, unless it is already there. Returns whether it posted.
    pub(super) async fn show_to(&mut self, player: PlayerId) -> Result<bool, Error> {
        let place = self.record.chat_of(player).place.clone();
        if self.record.is_private() && !place.direct {
            return Ok(false);
        }
        let is_own = place.direct && place != self.record.home.place;
        let purpose = if is_own { Purpose::Own(player) } else { Purpose::Board };
        if self.has_post(purpose, &place).await? {
            return Ok(false);
        }
        self.tx.post(self.record.id, purpose, &place, self.now).await?;
        Ok(true)
    }

    /// Queues a ping for the players who asked to hear of the next open lobby in `place`.
    pub(super) async fn announce_in(&mut self, place: &Place) -> Result<(), Error> {
        if self.record.is_open_to_all()
            && !self.tx.awaiting_ping(place, &self.record.game).await?.is_empty()
        {
            self.tx.post(self.record.id, Purpose::Ping, place, self.now + 1).await?;
        }
        Ok(())
    }
}
