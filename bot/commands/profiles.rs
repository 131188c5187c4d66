//! What a game remembers about a player: its menu, and its stats.

use super::Call;
use super::naming::known_player;
use crate::caller::Caller;
use crate::chat::{Answer, Button, Screen, Text, User};
use crate::games;
use crate::host::Fault;
use crate::screens::{name_of, title};
use crate::words::t;

/// What a player brings is secret, so where a card cannot be private this leads to one that can.
pub async fn menu(caller: &Caller<'_>, game: &str, call: &Call<'_>) -> Result<Answer, Fault> {
    let (game, lang) = (games::find(game).ok_or(Fault::NoMatch)?, caller.card_lang);
    if !caller.features().private_cards && !caller.chat().place.direct {
        let link = caller.outlet.direct_link(&format!("{}-{}", game.id(), call.form.sub));
        let button = link.map(|link| Button::link(t!(lang, "open-menu"), link));
        return Ok(Answer::Card(Screen::new(t!(lang, "menu-in-direct")).row(button)));
    }

    let (mut tx, player) = (caller.begin().await?, caller.player.id);
    tx.lock_players(vec![player]).await?;
    let mut profile = tx.profile(player, game.id()).await?;
    let screen = game.menu(&call.words, &mut profile, lang);
    let screen = screen.ok_or_else(|| call.wrong(caller, &call.words.join(" ")))?;
    tx.set_profile(player, game.id(), &profile).await?;
    tx.commit().await?;
    Ok(Answer::Card(screen))
}

pub async fn stats(
    caller: &Caller<'_>,
    game: &str,
    call: &Call<'_>,
    named: Option<&User>,
) -> Result<Answer, Fault> {
    let (game, lang) = (games::find(game).ok_or(Fault::NoMatch)?, caller.card_lang);
    let player = known_player(caller, call, named).await?.unwrap_or(caller.player.id);
    let mut tx = caller.app.store.read().await?;
    let name = name_of(&tx.player(player).await?, lang);
    let record = tx.record(player, game.id(), caller.chat().community.as_deref()).await?;
    let mut text = Text::titled(title(game.id(), lang));
    text.line(t!(lang, "result-record", name = &name, won = record.won, played = record.played));
    text.lines(game.stats(&tx.profile(player, game.id()).await?, player == caller.player.id, lang));
    Ok(Answer::Card(Screen::new(text)))
}
