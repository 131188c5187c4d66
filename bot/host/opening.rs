//! A new match, and the limits on how many there may be.

use turnstone_games::Level;

use super::{
    Error, Guest, Match, MatchId, MatchSettings, MatchTx, Occupant, Pace, Phase, PreviousMatch,
};
use crate::caller::Caller;
use crate::clock::SECOND;
use crate::code::Code;
use crate::games::DynGame;
use crate::store::{Purpose, Tx, new_id};
use crate::words::refuse;

/// Lobbies and unfinished matches that one player may be in.
pub(super) const MOST_OPEN_MATCHES: usize = 20;
const MOST_OPEN_LOBBIES: i64 = 40;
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
    pub previous: Option<PreviousMatch>,
}

/// Opens a lobby in the caller's chat, with the caller as its host.
pub async fn open<'a>(
    caller: &Caller<'a>,
    mut tx: Tx,
    game: &dyn DynGame,
    opening: Opening,
) -> Result<MatchTx<'a>, Error> {
    caller.require_permissions()?;
    let (now, home, host) = (caller.app.clock.now(), caller.chat().clone(), caller.player.id);
    let community = tx.settings_in(&home).await?;
    caller.require_enabled(&community, game.id())?;
    let party = tx.party_of(host).await?;
    tx.lock_players(party.members().collect()).await?;
    let others = room_for_another(caller, &mut tx).await?;
    if !opening.start_at_once {
        room_for_a_lobby(caller, &mut tx).await?;
    }
    let is_twin = |other: &Match| {
        other.host == host && other.home == home && now - other.opened_at < DOUBLE_TAP
    };
    if caller.tapped() && others.iter().any(|other| other.game == game.id() && is_twin(other)) {
        return Err(refuse!(caller.lang, "already-opened"));
    }

    let words: Vec<_> = opening.words.iter().map(String::as_str).collect();
    let mode = match opening.previous {
        Some(_) => Ok(opening.mode),
        None => {
            game.choose(&opening.mode, &words, &tx.profile(host, game.id()).await?, caller.lang)
        }
    };
    let occupants = std::iter::once(Occupant::human(host, &home.place))
        .chain(opening.ai.into_iter().map(Occupant::ai))
        .collect();
    let record = Match {
        id: MatchId(new_id()),
        game: game.id().to_owned(),
        phase: Phase::Lobby,
        language: caller.shared_lang.code().to_owned(),
        thread_of: caller.request.thread_of.clone(),
        visitors: Vec::new(),
        code: Some(Code::LOBBY.draw()),
        opened_by: Some(host),
        occupants,
        host,
        locked: false,
        guests: opening.guests,
        declined: Vec::new(),
        removed: Vec::new(),
        previous: opening.previous,
        pace: opening.pace,
        mode: mode.map_err(Error::Refused)?,
        starts_at: None,
        custom: false,
        settings: MatchSettings::new(&community, game),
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
    let mut match_tx = MatchTx::create(caller.app, tx, record).await?;
    match_tx.require_unbanned(caller, host).await?;
    match_tx.tx.post(match_tx.record.id, Purpose::Board, &caller.chat().place, now).await?;
    if opening.start_at_once {
        match_tx.start_for(caller).await?;
    } else if match_tx.record.guests.is_empty() {
        if match_tx.record.previous.is_none() {
            match_tx.seat_party(caller, party).await?;
        }
        match_tx.announce_in(&caller.chat().place).await?;
    }
    Ok(match_tx)
}

/// The caller's open matches, if one more is allowed. The caller must be locked.
pub(super) async fn room_for_another(
    caller: &Caller<'_>,
    tx: &mut Tx,
) -> Result<Vec<Match>, Error> {
    let open = tx.matches_of(caller.player.id).await?;
    if open.len() >= MOST_OPEN_MATCHES {
        return Err(refuse!(caller.lang, "too-many-matches", count = MOST_OPEN_MATCHES));
    }
    Ok(open)
}

/// Refuses if the caller's server has all the lobbies that it may.
async fn room_for_a_lobby(caller: &Caller<'_>, tx: &mut Tx) -> Result<(), Error> {
    match &caller.chat().community {
        Some(here) if tx.count_lobbies(here).await? >= MOST_OPEN_LOBBIES => {
            Err(refuse!(caller.lang, "too-many-lobbies", count = MOST_OPEN_LOBBIES))
        }
        _ => Ok(()),
    }
}
