//! From an empty table to the first turn.

use turnstone_games::{Level, Seat};

use super::{Closure, Desk, Fault, Guest, Logged, Match, MatchId, Occupant, Pace, Phase};
use crate::caller::Caller;
use crate::clock::SECOND;
use crate::games::{Kind, Started};
use crate::screens::name_of;
use crate::settings;
use crate::store::{PlayerId, Purpose, Tx, new_id};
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
    let others = room_for_another(caller, &mut tx).await?;
    let is_twin = |other: &Match| {
        other.host == host && other.home == home && now - other.opened_at < DOUBLE_TAP
    };
    if caller.tapped() && others.iter().any(|other| other.game == game.id() && is_twin(other)) {
        return Err(refuse!(caller.lang, "already-opened"));
    }

    let occupants = std::iter::once(Occupant::human(host, &home.place))
        .chain(opening.ai.into_iter().map(Occupant::ai))
        .collect();
    let record = Match {
        id: MatchId(new_id()),
        game: game.id().to_owned(),
        phase: Phase::Lobby,
        language: caller.shared_lang.code().to_owned(),
        occupants,
        host,
        locked: false,
        guests: opening.guests,
        pace: opening.pace,
        custom: false,
        away: None,
        turn: None,
        opened_at: now,
        touched_at: now,
        inputs: 0,
        rematch: None,
        home,
    };
    let mut desk = Desk::create(caller.app, tx, record).await?;
    desk.tx.post(desk.record.id, Purpose::Board, &caller.chat().place, now).await?;
    if opening.start_at_once {
        desk.begin_match(caller).await?;
    }
    Ok(desk)
}

/// The caller's open matches, if one more is allowed.
async fn room_for_another(caller: &Caller<'_>, tx: &mut Tx) -> Result<Vec<Match>, Fault> {
    tx.lock_players(vec![caller.player.id]).await?;
    let open = tx.matches_of(caller.player.id).await?;
    if open.len() >= MOST_OPEN_MATCHES {
        return Err(refuse!(caller.lang, "too-many-matches", count = MOST_OPEN_MATCHES));
    }
    Ok(open)
}

impl Match {
    /// Why the caller cannot join, as the key of a sentence.
    pub fn bars(&self, caller: &Caller<'_>) -> Option<&'static str> {
        let is_caller = |guest: &Guest| match guest {
            Guest::Player(player) => *player == caller.player.id,
            Guest::Handle(handle) => caller.player.handle.as_ref() == Some(handle),
        };
        let same_community =
            self.home.community.is_some() && self.home.community == caller.chat().community;
        if self.phase != Phase::Lobby {
            Some("lobby-gone")
        } else if self.seat_of(caller.player.id).is_some() {
            Some("already-joined")
        } else if !same_community {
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

    pub fn is_full(&self) -> bool {
        self.kind().is_ok_and(|game| self.occupants.len() >= *game.seats().end())
    }
}

impl<'a> Desk<'a> {
    pub async fn join(&mut self, caller: &Caller<'_>) -> Result<(), Fault> {
        if let Some(reason) = self.record.bars(caller) {
            return Err(refuse!(caller.lang, reason));
        }
        let (player, place) = (caller.player.id, &caller.chat().place);
        self.record.occupants.push(Occupant::human(player, place));
        self.tx.lock_players(self.record.members().collect()).await?;
        room_for_another(caller, &mut self.tx).await?;
        self.require_free(caller, player).await?;
        self.touch();

        if !self.has_post(Purpose::Board, place).await? {
            caller.require_permissions()?;
            self.tx.post(self.record.id, Purpose::Board, place, self.now).await?;
        }
        // A challenge or a rematch needs no Start once everybody has come.
        let guests = self.record.guests.len();
        if guests > 0 && self.record.members().count() > guests {
            self.begin_match(caller).await?;
        }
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
        if self.record.occupants.len() != seated {
            return Err(refuse!(caller.lang, "lobby-changed"));
        }
        self.record.occupants.push(Occupant::ai(level));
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
        self.as_host(caller)?.pace = Some(pace);
        Ok(())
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
        self.begin_match(caller).await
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

    async fn begin_match(&mut self, caller: &Caller<'_>) -> Result<(), Fault> {
        let game = self.kind()?;
        self.record.pace = Some(self.record.pace());
        self.record.guests.clear();
        let members: Vec<_> = self.record.members().collect();
        self.tx.lock_players(members.clone()).await?;
        for &player in &members {
            self.require_free(caller, player).await?;
        }
        let seats = self.record.occupants.len().max(*game.seats().start());
        self.record.occupants.resize(seats, Occupant::ai(Level::Normal));

        let community = match &self.record.home.community {
            Some(id) => self.tx.community(id).await?,
            None => None,
        };
        if let Some(community) = &community {
            settings::language(community).code().clone_into(&mut self.record.language);
        }
        let community = community.unwrap_or_default();
        let (seats, seed) = (u8::try_from(seats).unwrap_or(u8::MAX), rand::random());
        let Started { game: live, config, custom } =
            game.start(&community.settings, seats, seed).map_err(|cause| {
                refuse!(caller.lang, "cannot-start", cause = &cause.to_string())
            })?;
        self.record.custom = custom;

        for occupant in &mut self.record.occupants {
            let Some(player) = occupant.player else { continue };
            let here = self.record.home.community.as_deref();
            let is_new = self.tx.record(player, game.id(), here).await?.played == 0;
            occupant.hints = is_new.then(Vec::new);
        }
        self.choose_venue(&community).await?;
        self.begin(live, Logged::Start { config, seats, seed });
        Ok(())
    }

    /// Nobody plays two matches against the clock. The player must be locked.
    pub(super) async fn require_free(
        &mut self,
        caller: &Caller<'_>,
        player: PlayerId,
    ) -> Result<(), Fault> {
        if self.record.pace() != Pace::Live
            || !self.tx.plays_live_elsewhere(player, self.record.id).await?
        {
            return Ok(());
        }
        if player == caller.player.id {
            return Err(refuse!(caller.lang, "you-are-busy"));
        }
        let name = name_of(&self.tx.player(player).await?, caller.lang);
        Err(refuse!(caller.lang, "player-is-busy", name = &name))
    }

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
                    lobby.join_from_anywhere(caller).await?;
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
        let opening =
            Opening { start_at_once: guests.is_empty(), guests, ai: ai.collect(), pace: old.pace };
        // Players who were sent to their direct chats meet again where they began.
        let from = if opening.start_at_once { caller.clone() } else { caller.at(&old) };
        let mut lobby = open(&from, self.tx, old.kind()?, opening).await?;
        let linked = Match { rematch: Some(lobby.record.id), ..old.clone() };
        lobby.tx.save_match(Some(&old), &linked).await?;
        Ok(lobby)
    }

    async fn join_from_anywhere(&mut self, caller: &Caller<'_>) -> Result<(), Fault> {
        self.join(&caller.at(&self.record)).await
    }
}
