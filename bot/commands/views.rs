//! The two ways into a private view: a link to the direct chat, and a private answer to a tap. Both
//! carry a key, which names a match to play, a match to watch or a game night.

use super::buttons::on_match;
use super::caller::{Caller, player_for};
use super::{Call, Command, Handler, bestiary, find, night, play_menu, profiles, watch};
use crate::chat::{Answer, Place, Request};
use crate::community::night::NightTx;
use crate::game_api::GameHandler;
use crate::host::{Error, MatchTx, retry_through_outage};
use crate::model::{MatchAction, MatchId, NightId};
use crate::runtime::App;

/// The private message with which an adapter has answered an [`Answer::View`].
#[derive(Clone, Copy)]
pub struct OpenedView<'a> {
    pub key: &'a str,
    pub place: &'a Place,
    pub message: &'a str,
    /// The message shows the view as it was last delivered.
    pub is_current: bool,
}

/// `/start`, which a link to the direct chat sends. Its payload is a key, or a menu command with
/// `-` in place of the space.
pub async fn start(caller: &Caller<'_>, call: &Call<'_>) -> Result<Answer, Error> {
    let payload = call.words.first().copied().unwrap_or_default();
    let key = if caller.request.anonymous { "" } else { payload };
    if let Some(id) = MatchId::from_key(key) {
        return on_match(caller, id, MatchAction::Show).await;
    } else if let Some(id) = MatchId::from_watch_key(key) {
        return watch::open(caller, id).await;
    } else if let Some(id) = NightId::from_key(key) {
        return night::join(caller, id).await;
    }
    match find(&payload.replace('-', " ")) {
        Some((spec @ &Command { handler: Handler::Game(game, GameHandler::Menu), .. }, _)) => {
            profiles::menu(caller, game, &Call { spec, words: Vec::new(), has_sub: true }).await
        }
        Some((spec @ Command { handler: Handler::Link | Handler::MyData, .. }, _))
            if caller.chat().place.direct =>
        {
            super::run(caller, spec.command, None).await
        }
        Some((spec @ &Command { handler: Handler::Bestiary, .. }, _)) => {
            bestiary::show(caller, &Call { spec, words: Vec::new(), has_sub: true }).await
        }
        _ => play_menu::games(caller).await,
    }
}

/// Records the message that now shows a player's view.
pub async fn view_opened(app: &App, request: &Request, view: OpenedView<'_>) {
    if let Err(error) = retry_through_outage(app, || adopt(app, request, view)).await {
        tracing::warn!("cannot open a player's view: {error}");
    }
}

async fn adopt(app: &App, request: &Request, view: OpenedView<'_>) -> Result<(), Error> {
    let OpenedView { key, place, message, is_current } = view;
    let player = player_for(app, &request.chat, &request.user).await?.id;
    let mut tx = app.store.write().await?;
    if let Some(id) = NightId::from_key(key) {
        let mut night_tx = NightTx::lock(app, tx, id).await?;
        night_tx.arrive(player, place, Some(message)).await?;
        return night_tx.commit().await;
    }
    if let Some(id) = MatchId::from_watch_key(key) {
        tx.watch(id, player, place, Some(message), app.clock.now()).await?;
        tx.commit().await?;
        app.wake();
        return Ok(());
    }
    let mut match_tx =
        MatchTx::lock(app, tx, MatchId::from_key(key).ok_or(Error::NoMatch)?).await?;
    match_tx.view_opened(player, place, message, is_current).await?;
    let night = match_tx.record.night();
    match_tx.commit().await?;
    // This comes after the match's lock is released, because a night is locked before its matches.
    if let Some(night) = night {
        let mut tx = app.store.write().await?;
        tx.set_private_chat(night, player, place).await?;
        tx.commit().await?;
    }
    Ok(())
}
