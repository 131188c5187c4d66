//! The rules for joining a lobby, alone or with a party.

use super::opening::{MOST_OPEN_MATCHES, require_match_quota};
use super::{Actor, Error, MatchTx, Refusal, require_enabled};
use crate::model::{Guest, Match, Occupant, Phase};
use crate::store::Party;

impl Match {
    /// Why the actor cannot join.
    pub fn why_cannot_join(&self, actor: Actor<'_>) -> Option<Refusal> {
        let here = actor.chat;
        let is_shown = self.is_partner(here) || self.is_visited_from(&here.place);
        self.join_refusal(actor, self.is_local(here) || is_shown)
    }

    fn join_refusal(&self, actor: Actor<'_>, within_reach: bool) -> Option<Refusal> {
        let is_actor = |guest| self.is_invitation_for(guest, actor);
        if self.phase != Phase::Lobby {
            Some(Refusal::LobbyGone)
        } else if self.seat_of(actor.player.id).is_some() {
            Some(Refusal::AlreadyJoined)
        } else if self.removed.contains(&actor.player.id) {
            Some(Refusal::LobbyRemoved)
        } else if !within_reach {
            Some(Refusal::LobbyElsewhere)
        } else if !self.guests.is_empty() && !self.guests.iter().any(is_actor) {
            Some(Refusal::LobbyReserved)
        } else if self.locked {
            Some(Refusal::LobbyLocked)
        } else if self.is_full() {
            Some(Refusal::LobbyFull)
        } else {
            None
        }
    }

    pub fn is_open_to_all(&self) -> bool {
        self.phase == Phase::Lobby && self.guests.is_empty() && !self.locked && !self.is_full()
    }

    pub fn is_full(&self) -> bool {
        self.occupants.len() >= self.capacity()
    }
}

impl MatchTx<'_> {
    pub async fn join(&mut self, actor: Actor<'_>) -> Result<(), Error> {
        match self.record.why_cannot_join(actor) {
            Some(reason) => Err(reason.into()),
            None => self.admit(actor).await,
        }
    }

    /// Seats the actor from any chat. Call it directly only for a join code or a rematch.
    pub async fn admit(&mut self, actor: Actor<'_>) -> Result<(), Error> {
        if let Some(reason) = self.record.join_refusal(actor, true) {
            return Err(reason.into());
        }
        self.require_cross_chat(actor.chat).await?;
        for chat in [&self.record.home, actor.chat] {
            require_enabled(&self.tx.settings_in(chat).await?, &self.record.game)?;
        }
        let (player, place) = (actor.player.id, &actor.chat.place);
        self.record.set_chat_of(player, actor.chat, actor.shared_lang);
        self.record.occupants.push(Occupant::human(player, place));
        self.record.vacated.clear();
        let is_theirs = |guest| self.record.is_invitation_for(guest, actor);
        if let Some(index) = self.record.guests.iter().position(is_theirs) {
            self.record.guests[index] = Guest::Player(player);
        }
        self.record.declined.retain(|it| *it != player);
        let party = self.tx.party_of(player).await?;
        self.tx.lock_players(self.record.members().chain(party.members()).collect()).await?;
        self.require_unbanned(actor, player).await?;
        // An invitation does not extend to the guest's party.
        if self.record.guests.is_empty() {
            self.seat_party(actor, party).await?;
        }
        require_match_quota(actor, &mut self.tx).await?;
        self.require_free(actor, player).await?;
        self.count_down(false);
        self.touch();

        if self.show_to(player).await? {
            actor.require_permissions()?;
            self.announce_in(place).await?;
        }
        // A challenge or a rematch starts automatically once every guest has joined.
        if self.record.starts_when_guests_join() && self.record.awaited_guests().next().is_none() {
            self.start_for(actor).await?;
        }
        Ok(())
    }

    /// If the actor leads `party`, seats all its members or refuses. The members must be locked.
    pub(super) async fn seat_party(
        &mut self,
        actor: Actor<'_>,
        mut party: Party,
    ) -> Result<(), Error> {
        let (Some(community), true) = (&actor.chat.community, party.leader == actor.player.id)
        else {
            return Ok(());
        };
        let size = party.size();
        party.followers.retain(|member| self.record.seat_of(*member).is_none());
        let free = self.record.capacity().saturating_sub(self.record.occupants.len());
        if party.followers.len() > free {
            let free = free + size - party.followers.len();
            return Err(Refusal::PartyNoRoom { size, free }.into());
        }
        let seated = party.followers.iter().map(|&it| Occupant::human(it, &actor.chat.place));
        self.record.occupants.extend(seated);
        for member in party.followers {
            self.record.set_chat_of(member, actor.chat, actor.shared_lang);
            let player = Box::new(self.tx.player_in(member, actor.community_id()).await?);
            if self.record.removed.contains(&member) {
                return Err(Refusal::PartyMemberRemoved(player).into());
            }
            if !self.tx.is_known_in(community, member).await? {
                return Err(Refusal::PartyMemberUnknownHere(player).into());
            }
            if self.tx.matches_of(member).await?.len() >= MOST_OPEN_MATCHES {
                return Err(Refusal::PartyMemberHasTooManyMatches(player).into());
            }
            self.require_unbanned(actor, member).await?;
            self.require_free(actor, member).await?;
        }
        self.count_down(false);
        Ok(())
    }
}
