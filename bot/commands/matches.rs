//! Commands about the matches that the caller is in.

use super::buttons::{on_match, play};
use super::caller::Caller;
use super::{Call, refuse};
use crate::chat::{Answer, Button, Screen, Style, Text};
use crate::host::Error;
use crate::i18n::t;
use crate::model::{Match, MatchAction, Phase, Tap};
use crate::screens::{leave_warnings, summary};
use crate::store::Tx;

/// The most matches in a list, so that their buttons fit one row beside two others.
const MATCHES_LISTED: usize = 3;

/// Writes a numbered line for each of the latest matches, and returns a button for each.
pub async fn list(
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

/// The caller's matches: those played in this chat first, then the latest first.
pub async fn own_matches(caller: &Caller<'_>, tx: &mut Tx) -> Result<Vec<Match>, Error> {
    let mut matches = tx.matches_of(caller.player.id).await?;
    matches.sort_by_key(|record| !is_here(record, caller));
    Ok(matches)
}

/// The open matches of the caller's server, then other servers' matches shown in this chat.
async fn matches_visible_here(caller: &Caller<'_>, tx: &mut Tx) -> Result<Vec<Match>, Error> {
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
    // Other people's private matches have no board to show.
    let is_shown = |(nth, record): &(usize, &Match)| {
        is_here(record, caller) && (*nth < own || !record.is_private())
    };
    let chosen = matches
        .iter()
        .enumerate()
        .find(is_shown)
        .map(|(_, record)| record)
        .or(matches[..own].first());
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
        let key = if game.is_some() { "nothing-to-leave-in-game" } else { "nothing-to-leave" };
        return Err(refuse!(caller.lang, key));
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
