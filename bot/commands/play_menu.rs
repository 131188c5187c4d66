//! `/play`: the games, the caller's unfinished matches, and the way to everything else.

use turnstone_games::Level;
use turnstone_render::Lang;

use super::Call;
use super::caller::Caller;
use super::matches::list;
use super::table::{lobby_line, solo_line};
use crate::chat::{Answer, Button, Screen, Style, Text};
use crate::game_api::{GameHandler, daily_game};
use crate::host::Error;
use crate::i18n::t;
use crate::model::{Match, MatchAction, Tap};
use crate::screens::title;
use crate::settings;

pub async fn show(caller: &Caller<'_>, call: &Call<'_>) -> Result<Answer, Error> {
    match call.words[..] {
        ["more"] => Ok(Answer::Card(more(caller))),
        _ => games(caller).await,
    }
}

pub async fn games(caller: &Caller<'_>) -> Result<Answer, Error> {
    let (lang, most_rows) = (caller.card_lang, caller.features().keyboard.rows);
    let mut screen = Screen::new(Text::titled(t!(lang, "play-title")));
    let mut tx = caller.app.store.read().await?;
    screen.text.lines(caller.games().next().is_none().then(|| t!(lang, "games-all-off")));
    let mut rows = Vec::new();
    for game in caller.games() {
        let (id, name) = (game.id(), title(game.id(), lang));
        screen.text.gap().heading(&name).line(t!(lang, &format!("{id}-pitch")));
        // A player meets the easy AI until they have won once.
        let has_won = tx.record(caller.player.id, id, None).await?.won > 0;
        let level = if has_won { Level::Normal } else { Level::Easy };
        let solo = Button::new(format!("▶ {name}"), Tap::Command(solo_line(game, level)));
        let others = friends_and_help(lobby_line(game), format!("help {id}"), lang);
        rows.push((solo.styled(Style::Primary), others));
    }
    // The last row is kept for the daily and unfinished matches.
    if rows.len() < most_rows {
        for (solo, [lobby, help]) in rows {
            screen = screen.row([solo, lobby, help]);
        }
    } else {
        let others = friends_and_help("join create".into(), "help".into(), lang);
        screen = screen.rows(3, rows.into_iter().map(|(solo, _)| solo)).row(others);
    }
    let daily = daily_game().filter(|game| settings::is_enabled(&caller.community, game.id()));
    let daily = daily.and_then(|game| game.info().daily_command());
    let daily = daily.map(|spec| Button::new(t!(lang, "play-daily"), Tap::Command(spec.line())));
    let others = daily
        .into_iter()
        .chain([Button::new(t!(lang, "play-more"), Tap::Menu("play more".into()))]);

    let unfinished = tx.matches_of(caller.player.id).await?;
    if !unfinished.is_empty() {
        screen.text.gap().heading(t!(lang, "play-unfinished"));
    }
    let resume = |record: &Match| Tap::Match(record.id, MatchAction::Show);
    let resume = list(caller, &mut tx, &unfinished, &mut screen.text, "resume", resume).await?;
    Ok(Answer::Card(match screen.buttons.len() + 2 <= most_rows {
        true => screen.row(others).row(resume),
        false => screen.row(others.chain(resume)),
    }))
}

fn friends_and_help(lobby: String, help: String, lang: Lang) -> [Button; 2] {
    [
        Button::new(t!(lang, "play-with-friends"), Tap::Command(lobby)),
        Button::new(t!(lang, "how-to-play"), Tap::Command(help)),
    ]
}

fn more(caller: &Caller<'_>) -> Screen {
    let lang = caller.card_lang;
    let mut text = Text::titled(t!(lang, "more-title"));
    text.line(t!(lang, "more-text"));
    let button = |label: &str, line: &str| Button::new(t!(lang, label), Tap::Command(line.into()));
    let specs = caller.games().flat_map(|game| game.info().commands);
    let searches = specs.filter(|spec| matches!(spec.handler, GameHandler::Find(_)));
    let mut buttons: Vec<_> = searches.map(|spec| button("find-button", &spec.line())).collect();
    buttons.extend([button("season-button", "top"), button("more-stats", "stats")]);
    if !caller.chat().place.direct {
        let shared = [
            ("more-night", "night"),
            ("more-lobbies", "join"),
            ("watch", "watch"),
            ("notify-title", "notify menu"),
        ];
        buttons.extend(shared.map(|(label, line)| button(label, line)));
    }
    Screen::new(text)
        .rows(2, buttons)
        .row([Button::new(t!(lang, "more-back"), Tap::Menu("play".into()))])
}
