//! Players who take part from a chat other than the match's home, on any platform.

use serde::{Deserialize, Serialize};
use turnstone_render::Lang;

use super::{Error, Guest, Match, MatchTx};
use crate::caller::Caller;
use crate::chat::{Chat, Place};
use crate::settings;
use crate::store::{self, PlayerId, Purpose, Tx};
use crate::words::refuse;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Visitor {
    pub player: PlayerId,
    pub chat: Chat,
    /// The code of the language of that chat's shared messages.
    pub language: String,
}

impl Match {
    /// Whose direct chat its home is, if that is one.
    pub fn opener(&self) -> PlayerId {
        self.opened_by.unwrap_or(self.host)
    }

    /// The chat from which the player joined.
    pub fn chat_of(&self, player: PlayerId) -> &Chat {
        let visitor = self.visitors.iter().find(|visitor| visitor.player == player);
        visitor.map_or(&self.home, |visitor| &visitor.chat)
    }

    /// Whether the chat is its home, or another of the same server.
    pub fn is_local(&self, chat: &Chat) -> bool {
        *chat == self.home || (chat.community.is_some() && chat.community == self.home.community)
    }

    /// The language of its shared messages in this place.
    pub fn lang_in(&self, place: &Place) -> Lang {
        let visitor = self.foreigners_in(place).next();
        visitor.and_then(|it| Lang::from_tag(&it.language)).unwrap_or_else(|| self.lang())
    }

    /// The community that this one of its places is in, unless the place is private.
    pub fn community_in(&self, place: &Place) -> Option<&str> {
        let chat = self.foreigners_in(place).next().map_or(&self.home, |visitor| &visitor.chat);
        chat.community.as_deref().filter(|_| !place.direct)
    }

    /// Whether the player has a seat, or one is kept for them.
    pub fn expects(&self, player: PlayerId) -> bool {
        self.seat_of(player).is_some() || self.guests.contains(&Guest::Player(player))
    }

    /// Whether someone takes part from this place, which is not on the home server.
    pub fn is_visited_from(&self, place: &Place) -> bool {
        self.foreigners_in(place).any(|visitor| self.expects(visitor.player))
    }

    /// Whether the place had the lobby only for people who have since left it.
    pub fn is_deserted_in(&self, place: &Place) -> bool {
        if place.direct && *place == self.home.place {
            return !self.occupants.is_empty() && self.seat_of(self.opener()).is_none();
        }
        self.foreigners_in(place).next().is_some() && !self.is_visited_from(place)
    }

    fn foreigners_in(&self, place: &Place) -> impl Iterator<Item = &Visitor> {
        self.visitors.iter().filter(move |it| it.chat.place == *place && !self.is_local(&it.chat))
    }

    /// Notes where the player takes part from.
    pub(super) fn receive(&mut self, player: PlayerId, chat: &Chat, lang: Lang) {
        self.visitors.retain(|visitor| visitor.player != player);
        if *chat != self.home {
            let (chat, language) = (chat.clone(), lang.code().to_owned());
            self.visitors.push(Visitor { player, chat, language });
        }
    }
}

impl Tx {
    /// Whether the chat's admins allow matches that it shares with other servers.
    pub async fn allows_cross_chat(&mut self, chat: &Chat) -> store::Result<bool> {
        let Some(id) = &chat.community else { return Ok(true) };
        Ok(self.community(id).await?.as_ref().is_none_or(settings::cross_chat))
    }
}

impl MatchTx<'_> {
    /// Refuses if the admins at either end keep their matches to themselves.
    pub(super) async fn require_welcome(
        &mut self,
        caller: &Caller<'_>,
        from: &Chat,
    ) -> Result<(), Error> {
        if self.record.is_local(from) {
            Ok(())
        } else if !self.tx.allows_cross_chat(&self.record.home).await? {
            Err(refuse!(caller.lang, "cross-chat-off-there"))
        } else if !self.tx.allows_cross_chat(from).await? {
            Err(refuse!(caller.lang, "cross-chat-off-here"))
        } else {
            Ok(())
        }
    }

    /// Posts the lobby in the player's chat, unless it is there. Returns whether it did.
    pub(super) async fn show_to(&mut self, player: PlayerId) -> Result<bool, Error> {
        let place = self.record.chat_of(player).place.clone();
        let is_own = place.direct && place != self.record.home.place;
        let purpose = if is_own { Purpose::Own(player) } else { Purpose::Board };
        if self.has_post(purpose, &place).await? {
            return Ok(false);
        }
        self.tx.post(self.record.id, purpose, &place, self.now).await?;
        Ok(true)
    }

    /// Has those pinged who are waiting for a lobby in this place.
    pub(super) async fn announce_in(&mut self, place: &Place) -> Result<(), Error> {
        if self.record.is_open_to_all() && !self.tx.awaiting_ping(place).await?.is_empty() {
            self.tx.post(self.record.id, Purpose::Ping, place, self.now + 1).await?;
        }
        Ok(())
    }
}
