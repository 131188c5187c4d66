//! Where each player takes part from, which may be a chat other than the match's home.

use turnstone_render::Lang;

use super::{Guest, Match, PlayerId, Visitor};
use crate::chat::{Chat, Place};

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
    pub fn set_chat_of(&mut self, player: PlayerId, chat: &Chat, lang: Lang) {
        self.visitors.retain(|visitor| visitor.player != player);
        if *chat != self.home {
            let (chat, language) = (chat.clone(), lang.code().to_owned());
            self.visitors.push(Visitor { player, chat, language });
        }
    }
}
