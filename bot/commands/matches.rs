//! Commands about the matches that the caller is in.

use turnstone_games::Level;
use turnstone_render::Lang;

use super::buttons::{on_match, play};
use super::caller::Caller;
use super::table::{lobby_line, solo_line};
use super::{Call, Command, Handler, bestiary, find, profiles, refuse};
use crate::chat::{Answer, Button, Screen, Style, Text};
use crate::game_api::GameHandler;
use crate::host::Error;
use crate::i18n::t;
use crate::model::{Match, MatchAction, MatchId, Phase, Tap};
use crate::screens::{leave_warnings, summary, title};
use crate::store::Tx;

/// The most matches in a list, so that their buttons fit one row.
const MATCHES_LISTED: usize = 4;

pub async fn play_menu(caller: &Caller<'_>) -> Result<Answer, Error> {
    let lang = caller.card_lang;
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
    // The last row is kept for unfinished matches.
    if rows.len() < caller.features().keyboard.rows {
        for (solo, [lobby, help]) in rows {
            screen = screen.row([solo, lobby, help]);
        }
    } else {
        screen = (screen.rows(3, rows.into_iter().map(|(solo, _)| solo))).row(friends_and_help(
            "join create".into(),
            "help".into(),
            lang,
        ));
    }

    let unfinished = tx.matches_of(caller.player.id).await?;
    if !unfinished.is_empty() {
        screen.text.gap().heading(t!(lang, "play-unfinished"));
    }
    let resume = |record: &Match| Tap::Match(record.id, MatchAction::Show);
    let buttons = list(caller, &mut tx, &unfinished, &mut screen.text, "resume", resume).await?;
    Ok(Answer::Card(screen.row(buttons)))
}

fn friends_and_help(lobby: String, help: String, lang: Lang) -> [Button; 2] {
    [
        Button::new(t!(lang, "play-with-friends"), Tap::Command(lobby)),
        Button::new(t!(lang, "how-to-play"), Tap::Command(help)),
    ]
}

/// Writes a numbered line for each of the latest matches, and returns a button for each.
async fn list(
    caller: &Caller<'_>,
    tx: &mut Tx,
    matches: &[Match],
    text: &mut Text,
    label: &str,
    tap: impl Fn(&Match) -> Tap,
) -> Result<Vec<Button>, Error> {
    let (lang, mut buttons) = (caller.card_lang, Vec::new());
    for (number, listed) in (1..).zip(matches.iter().take(MATCHES_LISTED)) {
        let summary =
            summary(tx, listed, Some(caller.player.id), caller.community_id(), lang).await?;
        let (mut line, mut label) = (summary, t!(lang, label));
        if matches.len() > 1 {
            (line, label) = (format!("{number}. {line}"), format!("{label} {number}"));
        }
        text.line(line);
        buttons.push(Button::new(label, tap(listed)));
    }
    if let Some(more @ 1..) = matches.len().checked_sub(MATCHES_LISTED) {
        text.line(t!(lang, "and-more", count = more));
    }
    Ok(buttons)
}

/// `/start`, which a link to the direct chat sends. Its payload is a match's key, or a menu command
/// with `-` in place of the space.
pub async fn start(caller: &Caller<'_>, call: &Call<'_>) -> Result<Answer, Error> {
    let payload = call.words.first().copied().unwrap_or_default();
    if let Some(id) = MatchId::from_key(payload).filter(|_| !caller.request.anonymous) {
        return on_match(caller, id, MatchAction::Show).await;
    }
    match find(&payload.replace('-', " ")) {
        Some((spec @ &Command { handler: Handler::Game(game, GameHandler::Menu), .. }, _)) => {
            profiles::menu(caller, game, &Call { spec, words: Vec::new() }).await
        }
        Some((spec @ Command { handler: Handler::Link | Handler::MyData, .. }, _))
            if caller.chat().place.direct =>
        {
            super::run(caller, spec.command, None).await
        }
        Some((spec @ &Command { handler: Handler::Bestiary, .. }, _)) => {
            bestiary::show(caller, &Call { spec, words: Vec::new() }).await
        }
        _ => play_menu(caller).await,
    }
}

/// The caller's matches: those played in this chat first, then the latest first.
pub async fn own_matches(caller: &Caller<'_>, tx: &mut Tx) -> Result<Vec<Match>, Error> {
    let mut matches = tx.matches_of(caller.player.id).await?;
    matches.sort_by_key(|record| !is_here(record, caller));
    Ok(matches)
}

/// The open matches of the caller's server, then other servers' matches shown in this chat.
pub async fn matches_visible_here(caller: &Caller<'_>, tx: &mut Tx) -> Result<Vec<Match>, Error> {
    let Some(community) = &caller.chat().community else { return Ok(Vec::new()) };
    let mut matches = tx.matches_in(community, i64::MIN).await?;
    let shown = tx.matches_shown_in(&caller.chat().place).await?;
    matches.extend(shown.into_iter().filter(|record| !record.is_local(caller.chat())));
    Ok(matches)
}

pub fn is_here(record: &Match, caller: &Caller<'_>) -> bool {
    let here = &caller.chat().place;
    let seat = record.seat_of(caller.player.id).map(|seat| &record.occupants[seat.index()]);
    let is_shown = record.home.place == *here || record.is_visited_from(here);
    is_shown || seat.is_some_and(|occupant| occupant.place.as_ref() == Some(here))
}

/// `/board`: shows the caller's match in this chat, else any match in this chat, else the caller's
/// match from another chat.
pub async fn board(caller: &Caller<'_>) -> Result<Answer, Error> {
    let mut tx = caller.app.store.read().await?;
    let mut matches = tx.matches_of(caller.player.id).await?;
    let own = matches.len();
    matches.extend(matches_visible_here(caller, &mut tx).await?);
    drop(tx);
    let chosen = matches.iter().find(|record| is_here(record, caller)).or(matches[..own].first());
    let chosen = chosen.ok_or_else(|| refuse!(caller.lang, "no-match-here"))?;
    on_match(caller, chosen.id, MatchAction::Show).await
}

pub async fn typed_move(caller: &Caller<'_>, game: &str, call: &Call<'_>) -> Result<Answer, Error> {
    let code = format!("/{}", call.words.join(" "));
    play(caller, running_match(caller, game).await?.id, None, &code).await
}

pub async fn pause(caller: &Caller<'_>, game: &str) -> Result<Answer, Error> {
    on_match(caller, running_match(caller, game).await?.id, MatchAction::Pause).await
}

/// The caller's running match of this game that a typed command applies to. Refuses if there is
/// none, or if the choice is ambiguous.
pub async fn running_match(caller: &Caller<'_>, game: &str) -> Result<Match, Error> {
    let mut matches = own_matches(caller, &mut caller.app.store.read().await?).await?;
    matches.retain(|record| record.game == game && record.phase == Phase::Running);
    if matches.iter().any(|record| is_here(record, caller)) {
        matches.retain(|record| is_here(record, caller));
    }
    let me = caller.player.id;
    let waits = |record: &Match| {
        record.seat_of(me).is_some_and(|seat| record.awaited_humans().contains(&seat))
    };
    let chosen = match (
        &matches[..],
        &matches.iter().filter(|record| waits(record)).collect::<Vec<_>>()[..],
    ) {
        ([], _) => return Err(refuse!(caller.lang, "no-match-to-move", game = game)),
        ([first, ..], []) => first,
        (_, &[only]) => only,
        ([first, ..], _) if is_here(first, caller) => {
            return Err(refuse!(caller.lang, "several-matches"));
        }
        _ => return Err(refuse!(caller.lang, "which-match")),
    };
    Ok(chosen.clone())
}

pub async fn leave(caller: &Caller<'_>, game: Option<&str>) -> Result<Answer, Error> {
    let mut tx = caller.app.store.read().await?;
    let mut matches = own_matches(caller, &mut tx).await?;
    matches.retain(|record| game.is_none_or(|game| record.game == game));
    if matches.is_empty() {
        return Err(refuse!(caller.lang, "nothing-to-leave"));
    }
    ask_to_leave(caller, &mut tx, &matches).await
}

pub async fn ask_to_leave(
    caller: &Caller<'_>,
    tx: &mut Tx,
    matches: &[Match],
) -> Result<Answer, Error> {
    let (lang, me) = (caller.card_lang, caller.player.id);
    let mut text = Text::titled(t!(lang, "leave-question", count = matches.len()));
    let confirm = |record: &Match| Tap::Match(record.id, MatchAction::ConfirmLeave(me));
    let buttons = list(caller, tx, matches, &mut text, "leave-confirm", confirm).await?;
    text.lines(leave_warnings(matches, me, lang));
    let buttons = buttons.into_iter().map(|button| button.styled(Style::Danger));
    let stay = Button::new(t!(lang, "stay"), Tap::Cancel(me));
    Ok(Answer::Card(Screen::new(text).row(buttons.chain([stay]))))
}
