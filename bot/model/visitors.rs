//! Where each player takes part from, which may be a chat other than the match's home.

use turnstone_render::Lang;

use super::{Guest, Match, Phase, PlayerId, Visitor};
use crate::chat::{Chat, Place};

impl Match {
    /// The player who opened the match. If the home chat is a direct chat, it is this player's.
    pub fn opener(&self) -> PlayerId {
        self.opened_by.unwrap_or(self.host)
    }

    /// The chat from which the player joined.
    pub fn chat_of(&self, player: PlayerId) -> &Chat {
        let visitor = self.visitors.iter().find(|visitor| visitor.player == player);
        visitor.map_or(&self.home, |visitor| &visitor.chat)
    }

    /// Whether `chat` is the match's home chat, or is on the same server.
    pub fn is_local(&self, chat: &Chat) -> bool {
        *chat == self.home || (chat.community.is_some() && chat.community == self.home.community)
    }

    /// The language of the match's shared messages in `place`.
    pub fn lang_in(&self, place: &Place) -> Lang {
        let language = self.remote_chat(place).map(|(_, language)| language);
        language.and_then(Lang::from_tag).unwrap_or_else(|| self.lang())
    }

    /// The community of one of the match's places. `None` if the place is private.
    pub fn community_in(&self, place: &Place) -> Option<&str> {
        let chat = self.remote_chat(place).map_or(&self.home, |(chat, _)| chat);
        chat.community.as_deref().filter(|_| !place.direct)
    }

    /// Whether the player is seated or invited.
    pub fn is_seated_or_invited(&self, player: PlayerId) -> bool {
        self.seat_of(player).is_some() || self.guests.contains(&Guest::Player(player))
    }

    /// Whether `place` is outside the home server and has a seated or invited player.
    pub fn is_visited_from(&self, place: &Place) -> bool {
        self.remote_visitors_in(place).any(|visitor| self.is_seated_or_invited(visitor.player))
    }

    /// Whether all the players for whom the lobby was posted in `place` have left.
    pub fn is_deserted_in(&self, place: &Place) -> bool {
        if place.direct && *place == self.home.place {
            return !self.occupants.is_empty() && self.seat_of(self.opener()).is_none();
        }
        let is_offered = self.phase == Phase::Lobby
            && self.partner.as_ref().is_some_and(|it| it.chat.place == *place);
        self.remote_chat(place).is_some() && !self.is_visited_from(place) && !is_offered
    }

    /// Whether `chat` is on the server that the home server is paired with.
    pub fn is_partner(&self, chat: &Chat) -> bool {
        self.partner.as_ref().is_some_and(|partner| partner.chat.community == chat.community)
    }

    /// The chat outside the home server that `place` is, with its language code.
    fn remote_chat(&self, place: &Place) -> Option<(&Chat, &str)> {
        let visitor = self.remote_visitors_in(place).next().map(|it| (&it.chat, &*it.language));
        let partner = self.partner.as_ref().filter(|partner| partner.chat.place == *place);
        visitor.or(partner.map(|it| (&it.chat, &*it.language)))
    }

    fn remote_visitors_in(&self, place: &Place) -> impl Iterator<Item = &Visitor> {
        self.visitors.iter().filter(move |it| it.chat.place == *place && !self.is_local(&it.chat))
    }

    /// Records the chat that the player takes part from.
    pub fn set_chat_of(&mut self, player: PlayerId, chat: &Chat, lang: Lang) {
        self.visitors.retain(|visitor| visitor.player != player);
        if *chat != self.home {
            let (chat, language) = (chat.clone(), lang.code().to_owned());
            self.visitors.push(Visitor { player, chat, language });
        }
    }
}
