//! Opens new matches, and limits how many can be open.

use std::time::Duration;

use turnstone_games::Level;

use super::match_settings::match_settings;
use super::{Actor, Error, MatchTx, Refusal, require_enabled};
use crate::chat::Budget;
use crate::game_api::DynGame;
use crate::model::{Code, Guest, Match, MatchId, Occupant, Pace, Partner, PreviousMatch};
use crate::runtime::App;
use crate::settings;
use crate::store::{Purpose, Tx, new_id};
use crate::time::SECOND;

/// The most lobbies and unfinished matches that one player may be in.
pub(super) const MOST_OPEN_MATCHES: usize = 20;
const MOST_OPEN_LOBBIES: i64 = 40;
/// How many matches an account may open at once, and how often it may then open another. Each is
/// stored for a month, so without a limit one account could fill the disk.
const STARTS_BURST: u32 = 40;
const START_EVERY: Duration = Duration::from_mins(2);
/// A second tap on a menu within this time counts as a double tap, and is refused.
const DOUBLE_TAP: i64 = 2 * SECOND;

#[derive(Default)]
pub struct Opening {
    pub guests: Vec<Guest>,
    pub ai: Vec<Level>,
    pub pace: Option<Pace>,
    pub mode: String,
    /// The mode options that the host typed, applied on top of `mode`.
    pub words: Vec<String>,
    pub start_at_once: bool,
    pub previous: Option<PreviousMatch>,
}

/// Opens a lobby in the actor's chat, with the actor as its host.
pub async fn open<'a>(
    app: &'a App,
    actor: Actor<'_>,
    mut tx: Tx,
    game: &dyn DynGame,
    opening: Opening,
) -> Result<MatchTx<'a>, Error> {
    actor.require_permissions()?;
    let (now, home, host) = (app.clock.now(), actor.chat.clone(), actor.player.id);
    let community = tx.settings_in(&home).await?;
    require_enabled(&community, game.id())?;
    let party = tx.party_of(host).await?;
    tx.lock_players(party.members().collect()).await?;
    let others = require_match_quota(actor, &mut tx).await?;
    if !opening.start_at_once {
        require_lobby_quota(actor, &mut tx).await?;
    }
    let is_duplicate = |other: &Match| {
        other.host == host && other.home == home && now - other.opened_at < DOUBLE_TAP
    };
    if actor.tapped && others.iter().any(|other| other.game == game.id() && is_duplicate(other)) {
        return Err(Refusal::AlreadyOpened.into());
    }

    let words: Vec<_> = opening.words.iter().map(String::as_str).collect();
    let mode = match opening.previous {
        Some(_) => Ok(opening.mode),
        None => game.choose(&opening.mode, &words, &tx.profile(host, game.id()).await?, actor.lang),
    };
    let occupants = std::iter::once(Occupant::human(host, &home.place))
        .chain(opening.ai.into_iter().map(Occupant::ai))
        .collect();
    let is_offered = !opening.start_at_once && opening.guests.is_empty();
    let record = Match {
        thread_of: actor.thread_of.map(str::to_owned),
        partner: if is_offered { partner_for(&mut tx, actor, game).await? } else { None },
        code: Some(Code::LOBBY.draw()),
        occupants,
        guests: opening.guests,
        previous: opening.previous,
        pace: opening.pace,
        mode: mode.map_err(Error::explained)?,
        settings: match_settings(&community, game),
        ..Match::new(MatchId(new_id()), game.id(), home, actor.shared_lang, host, now)
    };
    let key = format!("starts:{}:{}", actor.chat.place.platform.name(), actor.user);
    if !app.pacer.try_spend(&Budget { key, burst: STARTS_BURST, every: START_EVERY }) {
        return Err(Refusal::TooManyStarts.into());
    }
    let mut match_tx = MatchTx::create(app, tx, record).await?;
    match_tx.require_unbanned(actor, host).await?;
    if actor.chat.place.direct || !match_tx.record.is_private() {
        match_tx.tx.post(match_tx.record.id, Purpose::Board, &actor.chat.place, now).await?;
    }
    if opening.start_at_once {
        match_tx.start_for(actor).await?;
    } else if match_tx.record.guests.is_empty() {
        if match_tx.record.previous.is_none() {
            match_tx.seat_party(actor, party).await?;
        }
        match_tx.announce_in(&actor.chat.place).await?;
        if let Some(Partner { chat, .. }) = match_tx.record.partner.clone() {
            match_tx.tx.post(match_tx.record.id, Purpose::Board, &chat.place, now).await?;
            match_tx.announce_in(&chat.place).await?;
        }
    }
    Ok(match_tx)
}

/// The paired chat that is also shown the actor's lobby, unless it has turned the game off or has
/// banned the actor.
async fn partner_for(
    tx: &mut Tx,
    actor: Actor<'_>,
    game: &dyn DynGame,
) -> Result<Option<Partner>, Error> {
    let Some(community) = actor.community_id() else { return Ok(None) };
    let circle = tx.circle(community).await?;
    let Some(chat) = circle.partner.clone() else { return Ok(None) };
    let theirs = tx.settings_in(&chat).await?;
    if !settings::is_enabled(&theirs, game.id())
        || tx.is_banned_in(&circle, actor.player.id).await?
    {
        return Ok(None);
    }
    Ok(Some(Partner { chat, language: settings::language(&theirs).code().to_owned() }))
}

/// Returns the actor's open matches, or refuses if they are at the limit. The actor must be locked.
pub(super) async fn require_match_quota(
    actor: Actor<'_>,
    tx: &mut Tx,
) -> Result<Vec<Match>, Error> {
    let open = tx.matches_of(actor.player.id).await?;
    if open.len() >= MOST_OPEN_MATCHES {
        return Err(Refusal::TooManyMatches(MOST_OPEN_MATCHES).into());
    }
    Ok(open)
}

/// Refuses if the actor's server has reached its limit of open lobbies.
async fn require_lobby_quota(actor: Actor<'_>, tx: &mut Tx) -> Result<(), Error> {
    match &actor.chat.community {
        Some(here) if tx.count_lobbies(here).await? >= MOST_OPEN_LOBBIES => {
            Err(Refusal::TooManyLobbies(MOST_OPEN_LOBBIES).into())
        }
        _ => Ok(()),
    }
}
