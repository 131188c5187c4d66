//! An organiser's changes to a night.

use super::attending::lock;
use super::planning::{done, read_phrase, time_or_question};
use super::{find, refusal};
use crate::chat::{Answer, Button, Screen, Style, Text, clean_line};
use crate::commands::caller::Caller;
use crate::commands::handler::Night as What;
use crate::commands::refuse;
use crate::community::night::{ARENA_MINUTES, LONGEST_TITLE, NightRefusal};
use crate::game_api::setting::read_switch;
use crate::host::Error;
use crate::i18n::t;
use crate::model::Tap;
use crate::model::night::{Format, Night, Stage, Weekly};
use crate::screens::local_time_text;
use crate::settings;

const OFFERED_MINUTES: [i64; 4] = [30, 60, 90, 120];
const THIS_ONE: &str = "once";
const ALL: &str = "all";

pub async fn run(
    caller: &Caller<'_>,
    what: What,
    night: &Night,
    words: &[&str],
) -> Result<Answer, Error> {
    let is_planner =
        night.planner == Some(caller.player.id) && settings::anyone_runs_nights(&caller.community);
    if caller.community_id() != Some(night.community()) {
        return Err(refuse!(caller.lang, "night-manage-there"));
    } else if !is_planner && !caller.is_admin().await? {
        return Err(refuse!(caller.lang, "night-organisers-only"));
    } else if !night.is_open() {
        return Err(refusal(caller, NightRefusal::Over));
    }
    match what {
        What::Start => start(caller, night).await,
        What::Move => move_it(caller, night, words).await,
        What::Cancel => cancel(caller, night, words).await,
        What::Title => retitle(caller, night, words).await,
        What::Length => set_length(caller, night, words).await,
        _ => menu(caller, night).await,
    }
}

async fn menu(caller: &Caller<'_>, night: &Night) -> Result<Answer, Error> {
    let (lang, key, stage) = (caller.card_lang, night.id.key(), night.play.stage);
    let mut text = Text::titled(t!(lang, "night-manage"));
    // A command with no key means the next night.
    let is_next = find(caller, None).await?.0.is_some_and(|next| next.id == night.id);
    let command = format!("/nightadmin title {}", if is_next { "" } else { &key });
    text.line(t!(lang, "night-manage-how", command = command.trim_end(), longest = LONGEST_TITLE));
    let button =
        |label: String, line: String| Button::new(label, Tap::Menu(format!("night {line}")));
    let length = |minutes: i64| {
        let label = t!(lang, "night-minutes", minutes = minutes);
        button(label, format!("length {key} {minutes}")).ticked(minutes == night.plan.minutes)
    };
    let repeat = |(label, word, is_weekly): (&str, &str, bool)| {
        button(t!(lang, label), format!("move {key} {word}"))
            .ticked(night.plan.weekly.is_some() == is_weekly)
    };
    let mut screen = Screen::new(text);
    if stage != Stage::Running {
        let lengths = OFFERED_MINUTES.into_iter().filter(|_| night.plan.format == Format::Arena);
        let repeats = [("night-once", "once", false), ("night-weekly", "weekly", true)];
        let start = (stage == Stage::CheckIn)
            .then(|| button(t!(lang, "night-start-now"), format!("start {key}")));
        screen = screen.row(lengths.map(length));
        screen = screen.row(repeats.into_iter().filter(|_| night.starts_at.is_some()).map(repeat));
        screen = screen
            .row([button(t!(lang, "night-move"), format!("move {key}"))].into_iter().chain(start));
    }
    let cancel = t!(lang, if stage == Stage::Running { "night-end" } else { "night-cancel" });
    // The question is a new message, or a doubled tap could land on its answer.
    let cancel = Button::new(cancel, Tap::Command(format!("night cancel {key}")));
    Ok(Answer::Card(screen.row([cancel.styled(Style::Danger)])))
}

async fn start(caller: &Caller<'_>, night: &Night) -> Result<Answer, Error> {
    lock(caller, night.id)
        .await?
        .start_now()
        .await?
        .map_err(|it| refusal(caller, it))?
        .commit()
        .await?;
    Ok(Answer::Done(t!(caller.lang, "see-below")))
}

/// Moves the night. The word `weekly` or `once` alone changes only whether it repeats.
async fn move_it(caller: &Caller<'_>, night: &Night, words: &[&str]) -> Result<Answer, Error> {
    let phrase = read_phrase(caller, words)?;
    let kept = night.starts_at.filter(|_| phrase.weekly.is_some() && !phrase.has_time());
    let at = match kept.map_or_else(
        || time_or_question(caller, &phrase, &format!("night move {}", night.id.key())),
        |at| Ok(Ok(at)),
    )? {
        Ok(at) => at,
        Err(question) => return Ok(Answer::Card(question)),
    };
    let mut night_tx = lock(caller, night.id).await?;
    night_tx.require_unstarted().map_err(|it| refusal(caller, it))?;
    let is_weekly = phrase.weekly.unwrap_or(night_tx.night.plan.weekly.is_some());
    night_tx.night.plan.weekly =
        is_weekly.then(|| Weekly::new(at, &settings::timezone(&caller.community)));
    if night_tx.night.starts_at != Some(at) {
        night_tx.move_to(at).await?;
        caller.log_action(&mut night_tx.tx, "nightadmin move").await?;
    }
    let (changed, has_moved) = (night_tx.night.clone(), night.starts_at != Some(at));
    night_tx.commit().await?;
    if has_moved { Ok(done(caller, "night-moved")) } else { menu(caller, &changed).await }
}

async fn cancel(caller: &Caller<'_>, night: &Night, words: &[&str]) -> Result<Answer, Error> {
    let (lang, is_running) = (caller.card_lang, night.play.stage == Stage::Running);
    if let [word @ (THIS_ONE | ALL)] = *words {
        let mut night_tx = lock(caller, night.id).await?;
        if !night_tx.night.is_open() {
            return Err(refusal(caller, NightRefusal::Over));
        }
        caller.log_action(&mut night_tx.tx, "nightadmin cancel").await?;
        night_tx.cancel(word == THIS_ONE).await?.commit().await?;
        return Ok(Answer::Card(Screen::new(t!(
            lang,
            if is_running { "night-ended" } else { "night-off-cancelled" }
        ))));
    }
    let button = |label: &str, word| {
        Button::new(t!(lang, label), Tap::Menu(format!("night cancel {} {word}", night.id.key())))
            .styled(Style::Danger)
    };
    let buttons = match (&night.plan.weekly, is_running) {
        (Some(_), _) => {
            vec![button("night-cancel-this", THIS_ONE), button("night-cancel-all", ALL)]
        }
        (None, true) => vec![button("night-end", ALL)],
        (None, false) => vec![button("night-cancel", ALL)],
    };

    let keep = Button::new(t!(lang, "night-keep"), Tap::Cancel(caller.player.id));
    let question =
        t!(lang, if is_running { "night-end-question" } else { "night-cancel-question" });
    let (mut screen, zone) = (Screen::new(question), settings::timezone(&caller.community));
    screen.text.lines(night.starts_at.map(|at| local_time_text(at, &zone, lang)));
    Ok(Answer::Card(screen.row(buttons).row([keep])))
}

async fn retitle(caller: &Caller<'_>, night: &Night, words: &[&str]) -> Result<Answer, Error> {
    let title = clean_line(&words.join(" "));
    let length = title.chars().count();
    if !(1..=LONGEST_TITLE).contains(&length) {
        return Err(refuse!(caller.lang, "title-length", longest = LONGEST_TITLE, length = length));
    }
    let mut night_tx = lock(caller, night.id).await?;
    night_tx.night.plan.title = Some(title).filter(|title| read_switch(title) != Some(false));
    caller.log_action(&mut night_tx.tx, "nightadmin title").await?;
    night_tx.commit().await?;
    Ok(Answer::Say(t!(caller.lang, "night-retitled")))
}

async fn set_length(caller: &Caller<'_>, night: &Night, words: &[&str]) -> Result<Answer, Error> {
    let minutes = words.first().map(|word| word.trim_end_matches(char::is_alphabetic).parse());
    let minutes = minutes
        .and_then(Result::ok)
        .filter(|it| ARENA_MINUTES.contains(it) && night.plan.format == Format::Arena);
    let (least, most) = ARENA_MINUTES.into_inner();
    let minutes = minutes
        .ok_or_else(|| refuse!(caller.lang, "night-bad-length", least = least, most = most))?;
    let mut night_tx = lock(caller, night.id).await?;
    night_tx.require_unstarted().map_err(|it| refusal(caller, it))?;
    night_tx.night.plan.minutes = minutes;
    let changed = night_tx.night.clone();
    night_tx.commit().await?;
    menu(caller, &changed).await
}
