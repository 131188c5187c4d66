//! `/notify`: a ping when a lobby opens in this chat, once or as a standing wish for some games.

use super::caller::Caller;
use super::{Call, refuse};
use crate::chat::{Answer, Button, Screen, Text};
use crate::game_api::main_games;
use crate::host::Error;
use crate::i18n::t;
use crate::model::Tap;
use crate::screens::title;
use crate::store::PINGS_A_DAY;

/// The most players on a chat's ping list. This many mentions fit one message on every platform.
const MOST_WAITING: usize = 50;
const ALL: &str = "all";
const OFF: &str = "off";

pub fn wishes() -> Vec<&'static str> {
    main_games().map(|game| game.id()).chain([ALL, OFF]).collect()
}

pub async fn run(caller: &Caller<'_>, call: &Call<'_>) -> Result<Answer, Error> {
    let (here, me, lang) = (&caller.chat().place, caller.player.id, caller.lang);
    if here.direct {
        return Err(refuse!(lang, "notify-in-direct"));
    }
    if call.words == ["menu"] {
        return Ok(Answer::Card(menu(caller)));
    }
    let (words, mut tx) = (call.choices(caller)?, caller.begin().await?);
    let wishes = tx.ping_wishes(here).await?;
    let own = wishes.iter().find(|wish| wish.player == me);
    let says = |word: &str| words.iter().any(|it| it == word);
    if says(OFF) || (words.is_empty() && own.is_some()) {
        tx.stop_awaiting_ping(here, me).await?;
        tx.commit().await?;
        return Ok(Answer::Say(t!(lang, "notify-off")));
    }
    if own.is_none() && wishes.len() >= MOST_WAITING {
        return Err(refuse!(lang, "notify-full", count = MOST_WAITING));
    }
    let had =
        |game: &str| own.iter().flat_map(|wish| wish.games.iter().flatten()).any(|it| it == game);
    let games = main_games().map(|game| game.id().to_owned());
    let games: Vec<_> = games.filter(|game| says(ALL) || says(game) || had(game)).collect();
    tx.await_ping(here, me, Some(games.as_slice()).filter(|games| !games.is_empty())).await?;
    tx.commit().await?;
    let titles: Vec<_> = games.iter().map(|game| title(game, lang)).collect();
    Ok(Answer::Say(match titles.is_empty() {
        true => t!(lang, "notify-on"),
        false => t!(lang, "notify-standing", games = &titles.join(", "), count = PINGS_A_DAY),
    }))
}

fn menu(caller: &Caller<'_>) -> Screen {
    let lang = caller.card_lang;
    let mut text = Text::titled(t!(lang, "notify-title"));
    text.line(t!(lang, "notify-how", count = PINGS_A_DAY));
    let button =
        |label: String, word: &str| Button::new(label, Tap::Command(format!("notify {word}")));
    let games = caller.games().map(|game| button(title(game.id(), lang), game.id()));
    let others = [button(t!(lang, "all-games"), ALL), button(t!(lang, "notify-stop"), OFF)];
    Screen::new(text).rows(2, games).row(others)
}
