//! `/admin log`: what has happened in a match. It never shows a seed, since a daily one is still in
//! use, nor anything by seat while a match with secrets is running.

use std::time::Duration;

use turnstone_games::{Presence, Snapshot};
use turnstone_render::{Lang, Name};

use super::matches::{describe, named};
use crate::chat::{Answer, Attachment, Budget, Screen, Text, disable_mentions};
use crate::commands::caller::Caller;
use crate::commands::{Call, refuse};
use crate::game_api::REFUND;
use crate::host::{DAILY_GRACE, Error};
use crate::i18n::t;
use crate::model::{LogEntry, Match, Phase};
use crate::screens::read_seat_names;
use crate::time::{DAY, unix_now};

/// The longest log, in characters, that is shown in the message. A longer log is sent as a file.
const LONGEST_INLINE: usize = 1200;
/// Logs are rate-limited, because rendering one replays the whole match.
const LOG_BURST: u32 = 6;
const LOG_EVERY: Duration = Duration::from_secs(10);

pub async fn show(caller: &Caller<'_>, here: &str, call: &Call<'_>) -> Result<Answer, Error> {
    let (lang, id) = (caller.card_lang, named(caller, here, call.words[0]).await?.id);
    let budget = Budget { key: format!("logs:{here}"), burst: LOG_BURST, every: LOG_EVERY };
    if !caller.app.pacer.try_spend(&budget) {
        return Err(refuse!(caller.lang, "log-too-soon"));
    }
    // Read the record again, in the log's transaction, so that the two are consistent.
    let mut tx = caller.app.store.read().await?;
    let record = tx.find_match(id).await?.ok_or(Error::NoMatch)?;
    let mut text = Text::titled(describe(&mut tx, &record, lang).await?);
    let (log, end) = (tx.input_log(id).await?, tx.snapshot(id).await?);
    let obstacle = match () {
        () if record.inputs == 0 => Some("log-not-started"),
        () if record.is_secret() && !record.is_over() => Some("log-secret"),
        () if record.daily.is_some_and(|it| unix_now() < (it.day + 1) * DAY + DAILY_GRACE) => {
            Some("log-daily")
        }
        () if i64::try_from(log.len()) != Ok(record.inputs) => Some("log-pruned"),
        () => None,
    };
    if let Some(reason) = obstacle {
        text.line(t!(lang, reason));
        return Ok(Answer::Card(Screen::new(text)));
    }

    let names = read_seat_names(&mut tx, &record, caller.community_id(), lang).await?;
    drop(tx);
    let render_log = move || render_log(&record, &log, end.as_ref(), &names, lang).join("\n");
    let log_text = tokio::task::spawn_blocking(render_log).await?;
    if log_text.chars().count() <= LONGEST_INLINE {
        text.line(disable_mentions(&log_text));
        return Ok(Answer::Card(Screen::new(text)));
    }
    text.line(t!(lang, "log-in-file"));
    let (name, media_type) = (format!("match-{}.txt", id.name()), "text/plain; charset=utf-8");
    let file = Attachment { name, media_type, bytes: log_text.into() };
    Ok(Answer::Card(Screen { file: Some(file), ..Screen::new(text) }))
}

/// Renders the log: each seat's conduct counts, the game's chronicle if any, then every input.
fn render_log(
    record: &Match,
    log: &[LogEntry],
    end: Option<&Snapshot>,
    names: &[Name],
    lang: Lang,
) -> Vec<String> {
    let name = |seat: turnstone_games::Seat| names.get(seat.index()).map_or("?", |it| &it.given);
    let mut lines = Vec::new();
    for (seat, occupant) in record.seats() {
        let conduct = &occupant.conduct;
        let counts = [
            ("log-missed", conduct.missed),
            ("log-needless-deaths", conduct.needless_deaths),
            ("log-forged", conduct.forged),
            ("log-hasty", conduct.rate_limit_hits),
            ("log-removed", conduct.removed.into()),
        ];
        for (key, count) in counts.into_iter().filter(|(_, count)| *count > 0) {
            lines.push(t!(lang, key, name = name(seat), count = count));
        }
    }
    if let (Phase::Finished { .. }, Ok(game), Some(end)) = (&record.phase, record.dyn_game(), end)
        && record.is_secret()
    {
        let account = game.chronicle(log, end, names, lang);
        lines.extend(account.unwrap_or_else(|| vec![t!(lang, "log-rules-changed")]));
        lines.push(String::new());
    }
    let labels =
        record.dyn_game().map(|game| game.move_labels(log, names, lang)).unwrap_or_default();
    for (number, input) in log.iter().enumerate() {
        let line = match input {
            LogEntry::Start { .. } => t!(lang, "log-start"),
            LogEntry::Act { seat, action, by_ai } => {
                let is_stand_in = *by_ai && record.human_seats().contains(seat);
                let key = if is_stand_in { "log-act-by-ai" } else { "log-act" };
                let label = labels.get(number).and_then(Option::as_ref);
                t!(lang, key, name = name(*seat), action = label.unwrap_or(action))
            }
            LogEntry::Leave { seat } => t!(lang, "log-leave", name = name(*seat)),
            LogEntry::Funds { seat, amount } => {
                t!(lang, "log-funds", name = name(*seat), amount = *amount)
            }
            LogEntry::Presence { seat, presence } => {
                let key = match presence {
                    Presence::Present => "log-present",
                    Presence::Missed => "log-missed-turn",
                    Presence::Absent => "log-absent",
                };
                t!(lang, key, name = name(*seat))
            }
            LogEntry::Grant { favour } if favour == REFUND => t!(lang, "log-refund"),
            LogEntry::Grant { favour } => t!(lang, "log-favour", favour = favour),
        };
        lines.push(format!("{number}) {line}"));
    }
    lines
}
