//! From an empty table to a full one.

use turnstone_games::{Level, Seat};

use super::{Closure, Desk, Fault, Guest, House, Match, MatchId, Occupant, Pace, Phase};
use crate::caller::Caller;
use crate::clock::SECOND;
use crate::code::Code;
use crate::games::{Choices, Kind};
use crate::screens::name_of;
use crate::store::{Party, PlayerId, Purpose, Tx, new_id};
use crate::words::refuse;

/// Lobbies and unfinished matches that one player may be in.
const MOST_OPEN_MATCHES: usize = 20;
/// A second tap on a menu within this time is the same tap.
const DOUBLE_TAP: i64 = 2 * SECOND;

#[derive(Default)]
pub struct Opening {
    pub guests: Vec<Guest>,
    pub ai: Vec<Level>,
    pub pace: Option<Pace>,
    pub mode: String,
    /// What the host asked for beyond `mode`.
    pub words: Vec<String>,
    pub start_at_once: bool,
}

/// Opens a lobby in the caller's chat, with the caller as its host.
pub async fn open<'a>(
    caller: &Caller<'a>,
    mut tx: Tx,
    game: &dyn Kind,
    opening: Opening,
) -> Result<Desk<'a>, Fault> {
    caller.require_permissions()?;
    let (now, home, host) = (caller.app.clock.now(), caller.chat().clone(), caller.player.id);
    let community = tx.settings_in(&home).await?;
    caller.require_enabled(&community, game.id())?;
    let party = tx.party_of(host).await?;
    tx.lock_players(party.members().collect()).await?;
    let others = room_for_another(caller, &mut tx).await?;
    if !opening.start_at_once {
        super::oversight::room_for_a_lobby(caller, &mut tx).await?;
    }
    let is_twin = |other: &Match| {
        other.host == host && other.home == home && now - other.opened_at < DOUBLE_TAP
    };
    if caller.tapped() && others.iter().any(|other| other.game == game.id() && is_twin(other)) {
        return Err(refuse!(caller.lang, "already-opened"));
    }

    let words: Vec<_> = opening.words.iter().map(String::as_str).collect();
    let mode = game.choose(&opening.mode, &words, &tx.profile(host, game.id()).await?, caller.lang);
    let occupants = std::iter::once(Occupant::human(host, &home.place))
        .chain(opening.ai.into_iter().map(Occupant::ai))
        .collect();
    let record = Match {
        id: MatchId(new_id()),
        game: game.id().to_owned(),
        phase: Phase::Lobby,
        language: caller.shared_lang.code().to_owned(),
        visitors: Vec::new(),
        code: Some(Code::LOBBY.draw()),
        opened_by: Some(host),
        occupants,
        host,
        locked: false,
        guests: opening.guests,
        pace: opening.pace,
        mode: mode.map_err(Fault::Refused)?,
        starts_at: None,
        custom: false,
        house: House::of(&community, game),
        daily: None,
        away: None,
        lost: Vec::new(),
        turn: None,
        opened_at: now,
        touched_at: now,
        inputs: 0,
        rematch: None,
        home,
    };
    let mut desk = Desk::create(caller.app, tx, record).await?;
    desk.require_unbanned(caller, host).await?;
    desk.tx.post(desk.record.id, Purpose::Board, &caller.chat().place, now).await?;
    if opening.start_at_once {
        desk.start_for(caller).await?;
    } else if desk.record.guests.is_empty() {
        desk.seat_party(caller, party).await?;
        desk.announce_in(&caller.chat().place).await?;
    }
    Ok(desk)
}

/// The caller's open matches, if one more is allowed. The caller must be locked.
async fn room_for_another(caller: &Caller<'_>, tx: &mut Tx) -> Result<Vec<Match>, Fault> {
    let open = tx.matches_of(caller.player.id).await?;
    if open.len() >= MOST_OPEN_MATCHES {
        return Err(refuse!(caller.lang, "too-many-matches", count = MOST_OPEN_MATCHES));
    }
    Ok(open)
}

impl Match {
    /// Why the caller cannot join, as the key of a sentence.
    pub fn bars(&self, caller: &Caller<'_>) -> Option<&'static str> {
        let here = caller.chat();
        self.bars_from(caller, self.is_local(here) || self.is_visited_from(&here.place))
    }

    fn bars_from(&self, caller: &Caller<'_>, within_reach: bool) -> Option<&'static str> {
        let is_caller = |guest: &Guest| match guest {
            Guest::Player(player) => *player == caller.player.id,
            // On another platform the same @name is someone else.
            Guest::Handle(handle) => {
                caller.chat().place.platform == self.home.place.platform
                    && caller.player.handle.as_ref() == Some(handle)
            }
        };
        if self.phase != Phase::Lobby {
            Some("lobby-gone")
        } else if self.seat_of(caller.player.id).is_some() {
            Some("already-joined")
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

impl Desk<'_> {
    pub async fn join(&mut self, caller: &Caller<'_>) -> Result<(), Fault> {
        match self.record.bars(caller) {
            Some(reason) => Err(refuse!(caller.lang, reason)),
            None => self.admit(caller).await,
        }
    }

    /// Joins from any chat, for a caller who has the code or played the match before.
    pub async fn admit(&mut self, caller: &Caller<'_>) -> Result<(), Fault> {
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
        let guests = self.record.guests.len();
        if guests > 0 && self.record.members().count() > guests {
            self.start_for(caller).await?;
        }
        Ok(())
    }

    /// If the caller leads this party, seats all of it or refuses. Its members must be locked.
    async fn seat_party(&mut self, caller: &Caller<'_>, mut party: Party) -> Result<(), Fault> {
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
            let name = name_of(&self.tx.player(member).await?, lang);
            if !self.tx.is_regular(community, member).await? {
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

    pub(super) fn leave_lobby(&mut self, seat: Seat) {
        let left = self.record.occupants.remove(seat.index()).player;
        let heir = self.record.members().next();
        match heir {
            None => self.end(Phase::Closed(Closure::EveryoneLeft)),
            Some(heir) if left == Some(self.record.host) => {
                self.record.host = heir;
                self.record.guests.clear();
            }
            Some(_) => {}
        }
        self.count_down(true);
        self.touch();
    }

    /// `seated` is how many the button saw, so that a double tap adds one.
    pub fn add_ai(
        &mut self,
        caller: &Caller<'_>,
        level: Level,
        seated: usize,
    ) -> Result<(), Fault> {
        self.as_host(caller)?;
        if self.record.is_full() {
            return Err(refuse!(caller.lang, "lobby-full"));
        }
        if self.record.is_rated() {
            return Err(refuse!(caller.lang, "rated-needs-people"));
        }
        if self.record.occupants.len() != seated {
            return Err(refuse!(caller.lang, "lobby-changed"));
        }
        self.record.occupants.push(Occupant::ai(level));
        self.count_down(false);
        Ok(())
    }

    /// `who` is the player that the button saw in the seat, or `None` for an AI.
    pub fn remove(
        &mut self,
        caller: &Caller<'_>,
        seat: Seat,
        who: Option<PlayerId>,
    ) -> Result<(), Fault> {
        self.as_host(caller)?;
        if self.record.occupants.get(seat.index()).is_none_or(|sits| sits.player != who) {
            return Err(refuse!(caller.lang, "lobby-changed"));
        }
        self.leave_lobby(seat);
        Ok(())
    }

    pub fn set_pace(&mut self, caller: &Caller<'_>, pace: Pace) -> Result<(), Fault> {
        if self.as_host(caller)?.is_rated() && pace == Pace::Free {
            return Err(refuse!(caller.lang, "rated-needs-clock"));
        }
        self.record.pace = Some(pace);
        Ok(())
    }

    pub fn set_mode(&mut self, caller: &Caller<'_>, number: usize) -> Result<(), Fault> {
        let mode = self.kind()?.lobby().modes.get(number);
        let mode = mode.ok_or_else(|| refuse!(caller.lang, "unknown-button"))?;
        self.as_host(caller)?.mode = (*mode).to_owned();
        Ok(())
    }

    /// Applies the host's words, if any, and returns what is then chosen.
    pub async fn choose(&mut self, caller: &Caller<'_>, words: &[&str]) -> Result<Choices, Fault> {
        let game = self.as_host(caller)?.kind()?;
        let host = self.tx.profile(caller.player.id, game.id()).await?;
        let mode = game.choose(&self.record.mode, words, &host, caller.lang);
        self.record.mode = mode.map_err(Fault::Refused)?;
        let (most, record) = (*self.record.seat_range().end(), &mut self.record);
        if record.occupants.len() > most {
            return Err(refuse!(caller.lang, "mode-no-room", count = most));
        }
        if record.is_rated() {
            record.occupants.retain(|occupant| occupant.player.is_some());
            record.pace.take_if(|pace| *pace == Pace::Free);
        }
        let choices = game.choices(&self.record.mode, &host, caller.card_lang);
        choices.ok_or_else(|| refuse!(caller.lang, "unknown-button"))
    }

    /// Unlocking a challenge opens it to everyone.
    pub fn set_locked(&mut self, caller: &Caller<'_>, locked: bool) -> Result<(), Fault> {
        let record = self.as_host(caller)?;
        record.locked = locked;
        record.guests.clear();
        Ok(())
    }

    pub async fn start(&mut self, caller: &Caller<'_>) -> Result<(), Fault> {
        self.as_host(caller)?;
        caller.require_permissions()?;
        self.start_for(caller).await
    }

    fn as_host(&mut self, caller: &Caller<'_>) -> Result<&mut Match, Fault> {
        if self.record.phase != Phase::Lobby {
            return Err(refuse!(caller.lang, "lobby-gone"));
        }
        if self.record.host != caller.player.id {
            return Err(refuse!(caller.lang, "host-only"));
        }
        self.touch();
        Ok(&mut self.record)
    }
}
