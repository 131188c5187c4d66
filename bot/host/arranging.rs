//! Starts a match with no lobby, for players whom a search or a game night has brought together.

use turnstone_games::Level;
use turnstone_render::Lang;

use super::{Error, MatchTx, Refusal};
use crate::chat::{Chat, Place};
use crate::game_api::DynGame;
use crate::model::{
    CloseReason, Match, MatchId, Notice, Occupant, Origin, Pace, Partner, Phase, PlayerId,
};
use crate::runtime::App;
use crate::store::{Tx, new_id};

/// A live-paced match under the standard rules.
pub struct Arrangement<'a> {
    pub game: &'a dyn DynGame,
    pub mode: &'a str,
    pub origin: Origin,
    pub home: Chat,
    pub lang: Lang,
    pub partner: Option<Partner>,
    /// At least one.
    pub players: Vec<Arranged>,
    /// The AI takes the seats that the players leave free.
    pub seats: usize,
}

pub struct Arranged {
    pub player: PlayerId,
    /// The chat that they take part from, and the language of its shared messages.
    pub chat: Chat,
    pub lang: Lang,
    /// Where to show their own board.
    pub private_chat: Option<Place>,
    /// They get the role that the game otherwise assigns at random.
    pub picked: bool,
}

/// Starts the match, and leaves the transaction open. The caller has locked the players, and has
/// checked that none is banned or in a live match.
pub async fn arrange(
    app: &App,
    tx: Tx,
    arrangement: Arrangement<'_>,
) -> Result<(Tx, MatchId), Error> {
    let Arrangement { game, mode, origin, home, lang, partner, players, seats } = arrangement;
    let (id, host) = (MatchId(new_id()), players[0].player);
    let mut record = Match {
        origin,
        partner,
        pace: Some(Pace::Live),
        mode: mode.to_owned(),
        ..Match::new(id, game.id(), home, lang, host, app.clock.now())
    };
    for &Arranged { player, ref chat, lang, picked, .. } in &players {
        record.set_chat_of(player, chat, lang);
        record.occupants.push(Occupant { picked, ..Occupant::human(player, &chat.place) });
    }
    record.occupants.resize(seats.max(players.len()), Occupant::ai(Level::Normal));
    let mut match_tx = MatchTx::create(app, tx, record).await?;
    for Arranged { player, private_chat, .. } in &players {
        match private_chat {
            Some(place) => match_tx.show_own(*player, place).await?,
            None => _ = match_tx.show_to(*player).await?,
        }
    }
    match_tx.start_game(None).await?.map_err(Refusal::CannotStart)?;
    // A new board in a shared chat notifies nobody.
    for occupant in &mut match_tx.record.occupants {
        if occupant.place.as_ref().is_some_and(|place| !place.direct) {
            occupant.notice.get_or_insert(Notice::Seated);
        }
    }
    Ok((match_tx.save().await?, id))
}

/// Ends a match that has taken too long, with no result, and leaves the transaction open.
pub async fn call_time(app: &App, tx: Tx, id: MatchId) -> Result<Tx, Error> {
    let mut match_tx = MatchTx::lock(app, tx, id).await?;
    if !match_tx.record.is_over() {
        match_tx.end(Phase::Closed(CloseReason::OutOfTime));
    }
    match_tx.save().await
}
