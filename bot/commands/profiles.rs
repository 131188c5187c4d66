//! A game's menu and stats commands, which work on the player's profile for that game.

use super::caller::Caller;
use super::player_argument::player_asked_about;
use super::{Call, refuse};
use crate::chat::{Answer, Button, Screen, Text, User};
use crate::game_api::{Card, MenuRequest, Sides, find_game};
use crate::host::{Error, ensure_alias};
use crate::i18n::t;
use crate::model::Phase;
use crate::screens::title;

pub async fn menu(caller: &Caller<'_>, game: &str, call: &Call<'_>) -> Result<Answer, Error> {
    let (game, lang) = (find_game(game).ok_or(Error::NoMatch)?, caller.card_lang);
    // In a game with secrets, a player's loadout is secret too.
    if game.info().sides == Sides::Secret && !caller.answers_are_private() {
        return show_own(caller, call, Screen::new(t!(lang, "menu-in-direct")).into()).await;
    }

    let (mut tx, player) = (caller.begin().await?, caller.player.id);
    tx.lock_players(vec![player]).await?;
    let mut profile = tx.profile(player, game.id()).await?;
    if !game.can_read(&profile) {
        return Err(refuse!(caller.lang, "profile-unreadable"));
    }
    let alias = &ensure_alias(&mut tx, player, game).await?.unwrap_or_default();
    let mut matches = tx.matches_of(player).await?;
    matches.retain(|it| it.game == game.id() && it.phase == Phase::Running);
    let running = &Vec::from_iter(matches.into_iter().map(|it| it.mode));
    let request =
        MenuRequest { menu: call.spec.last_word(), words: &call.words, alias, running, lang };
    let card = game.menu(&request, &mut profile);
    let card = card.ok_or_else(|| call.bad_argument(caller, &call.words.join(" ")))?;
    tx.set_profile(player, game.id(), &profile).await?;
    tx.commit().await?;
    show_own(caller, call, card).await
}

/// Shows a card about the caller. Where other people could tap its buttons, they are replaced by a
/// link to the direct chat.
pub async fn show_own(
    caller: &Caller<'_>,
    call: &Call<'_>,
    mut card: Card,
) -> Result<Answer, Error> {
    if !caller.answers_are_private() {
        let link = caller.client.direct_link(&call.spec.line().replace(' ', "-"));
        card.screen.buttons.clear();
        card.screen =
            card.screen.row(link.map(|it| Button::link(t!(caller.card_lang, "open-menu"), it)));
    }
    caller.draw(card).await
}

pub async fn stats(
    caller: &Caller<'_>,
    game: &str,
    call: &Call<'_>,
    named: Option<&User>,
) -> Result<Answer, Error> {
    let (game, lang) = (find_game(game).ok_or(Error::NoMatch)?, caller.card_lang);
    let player = player_asked_about(caller, call, named).await?;
    let mut tx = caller.app.store.read().await?;
    let name = caller.name_of(&mut tx, player, lang).await?;
    let record = tx.record(player, game.id(), caller.community_id()).await?;
    let mut text = Text::titled(title(game.id(), lang));
    text.line(t!(lang, "result-record", name = &name, won = record.won, played = record.played));
    let profile = tx.profile(player, game.id()).await?;
    text.lines(game.stats(&profile, record.tally.unsigned_abs(), player == caller.player.id, lang));
    Ok(Answer::Card(Screen::new(text)))
}
