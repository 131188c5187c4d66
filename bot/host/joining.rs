//! Who may take a seat in a lobby, and who comes with them.

use super::opening::{MOST_OPEN_MATCHES, room_for_another};
use super::{Error, Guest, Match, MatchTx, Occupant, Phase};
use crate::caller::Caller;
use crate::screens::name_of;
use crate::store::Party;
use crate::words::refuse;

impl Match {
    /// Why the caller cannot join, as the key of a sentence.
    pub fn bars(&self, caller: &Caller<'_>) -> Option<&'static str> {
        let here = caller.chat();
        self.bars_from(caller, self.is_local(here) || self.is_visited_from(&here.place))
    }

    fn bars_from(&self, caller: &Caller<'_>, within_reach: bool) -> Option<&'static str> {
        let is_caller = |guest| self.is_invitation_for(guest, caller);
        if self.phase != Phase::Lobby {
            Some("lobby-gone")
        } else if self.seat_of(caller.player.id).is_some() {
            Some("already-joined")
        } else if self.removed.contains(&caller.player.id) {
            Some("lobby-removed")
        } else if !within_reach {
            Some("lobby-elsewhere")
        } else if !self.guests.is_empty() && !self.guests.iter().any(is_caller) {
            Some("lobby-reserved")
        } else if self.locked {
            Some("lobby-locked")
        } else if self.is_full() {
            Some("lobby-full")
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
    pub async fn join(&mut self, caller: &Caller<'_>) -> Result<(), Error> {
        match self.record.bars(caller) {
            Some(reason) => Err(refuse!(caller.lang, reason)),
            None => self.admit(caller).await,
        }
    }

    /// Joins from any chat, for a caller who has the code or played the match before.
    pub async fn admit(&mut self, caller: &Caller<'_>) -> Result<(), Error> {
        if let Some(reason) = self.record.bars_from(caller, true) {
            return Err(refuse!(caller.lang, reason));
        }
        self.require_welcome(caller, caller.chat()).await?;
        for chat in [&self.record.home, caller.chat()] {
            caller.require_enabled(&self.tx.settings_in(chat).await?, &self.record.game)?;
        }
        let (player, place) = (caller.player.id, &caller.chat().place);
        self.record.receive(player, caller.chat(), caller.shared_lang);
        self.record.occupants.push(Occupant::human(player, place));
        let is_theirs = |guest| self.record.is_invitation_for(guest, caller);
        if let Some(index) = self.record.guests.iter().position(is_theirs) {
            self.record.guests[index] = Guest::Player(player);
        }
        self.record.declined.retain(|it| *it != player);
        let party = self.tx.party_of(player).await?;
        self.tx.lock_players(self.record.members().chain(party.members()).collect()).await?;
        self.require_unbanned(caller, player).await?;
        // An invitation is for the one who was invited.
        if self.record.guests.is_empty() {
            self.seat_party(caller, party).await?;
        }
        room_for_another(caller, &mut self.tx).await?;
        self.require_free(caller, player).await?;
        self.count_down(false);
        self.touch();

        if self.show_to(player).await? {
            caller.require_permissions()?;
            self.announce_in(place).await?;
        }
        // A challenge or a rematch needs no Start once everybody has come.
        if self.record.starts_when_guests_join() && self.record.awaited_guests().next().is_none() {
            self.start_for(caller).await?;
        }
        Ok(())
    }

    /// If the caller leads this party, seats all of it or refuses. Its members must be locked.
    pub(super) async fn seat_party(
        &mut self,
        caller: &Caller<'_>,
        mut party: Party,
    ) -> Result<(), Error> {
        let (Some(community), true) = (&caller.chat().community, party.leader == caller.player.id)
        else {
            return Ok(());
        };
        let (size, lang) = (party.size(), caller.lang);
        party.followers.retain(|member| self.record.seat_of(*member).is_none());
        let free = self.record.capacity().saturating_sub(self.record.occupants.len());
        if party.followers.len() > free {
            let free = free + size - party.followers.len();
            return Err(refuse!(lang, "party-no-room", count = size, free = free));
        }
        let seated = party.followers.iter().map(|&it| Occupant::human(it, &caller.chat().place));
        self.record.occupants.extend(seated);
        for member in party.followers {
            self.record.receive(member, caller.chat(), caller.shared_lang);
            let name = name_of(&self.tx.player_in(member, caller.community_id()).await?, lang);
            if self.record.removed.contains(&member) {
                return Err(refuse!(lang, "party-member-removed", name = &name));
            }
            if !self.tx.is_known_in(community, member).await? {
                return Err(refuse!(lang, "party-not-here", name = &name));
            }
            if self.tx.matches_of(member).await?.len() >= MOST_OPEN_MATCHES {
                return Err(refuse!(lang, "party-member-swamped", name = &name));
            }
            self.require_unbanned(caller, member).await?;
            self.require_free(caller, member).await?;
        }
        self.count_down(false);
        Ok(())
    }
}
