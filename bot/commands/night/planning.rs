//! `/nightadmin plan` and `/nightadmin now`, which ask with buttons for whatever is missing or
//! unclear.

use super::refusal;
use crate::chat::{Answer, Button, Screen, Text, quoted, to_latin_lookalikes};
use crate::commands::caller::Caller;
use crate::commands::{Call, refuse};
use crate::community::night::when::{Doubt, Phrase, Reading, suggestions};
use crate::community::night::{self, FURTHEST_AHEAD, night_games};
use crate::game_api::{DynGame, Sides, find_game};
use crate::host::{Error, require_enabled};
use crate::i18n::t;
use crate::model::night::{Format, Plan, Weekly};
use crate::model::{Community, Tap};
use crate::screens::{local_time_text, title};
use crate::settings;
use crate::time::{DAY, SECOND, unix_now};

const MIX: &str = "mix";
const ARENA_MINUTES: i64 = 60;

pub fn game_words() -> Vec<&'static str> {
    night_games(&Community::default()).map(DynGame::id).chain([MIX]).collect()
}

/// A knockout needs a game of two opponents.
fn has_knockout(game: &dyn DynGame) -> bool {
    game.info().sides != Sides::Team && game.info().night.is_some_and(|rules| rules.seats == 2)
}

pub async fn plan(caller: &Caller<'_>, call: &Call<'_>, is_now: bool) -> Result<Answer, Error> {
    if caller.chat().place.direct {
        return Err(refuse!(caller.lang, "night-in-direct"));
    }
    if !settings::anyone_runs_nights(&caller.community) && !caller.is_admin().await? {
        return Err(refuse!(caller.lang, "night-admins-only"));
    }
    let Some((word, rest)) = call.words.split_first() else {
        return Ok(ask_for_game(caller, call));
    };
    let known = [word.to_lowercase(), to_latin_lookalikes(&word.to_lowercase())];
    let name = game_words().into_iter().find(|name| known.iter().any(|word| word == name));
    let name = name
        .or((known[0] == "микс").then_some(MIX))
        .ok_or_else(|| call.bad_argument(caller, word))?;
    let (game, phrase) = (find_game(name), read_phrase(caller, rest)?);
    match game {
        Some(game) => require_enabled(&caller.community, game.id())?,
        None => {
            _ = night_games(&caller.community)
                .next()
                .ok_or_else(|| refuse!(caller.lang, "games-all-off"))?
        }
    }
    let format = phrase.format.unwrap_or(Format::Arena);
    if format == Format::Knockout && !game.is_some_and(has_knockout) {
        return Err(refuse!(caller.lang, "night-no-knockout"));
    }
    let starts_at = if is_now && !phrase.has_time() {
        None
    } else {
        let options = format!("{name} {}", <&str>::from(format));
        match time_or_question(caller, &phrase, &format!("night plan {options}"))? {
            Ok(at) => Some(at),
            Err(question) if phrase.has_time() => return Ok(Answer::Card(question)),
            Err(question) => {
                let now = Button::new(
                    t!(caller.card_lang, "night-now-button"),
                    Tap::Menu(format!("night now {options}")),
                );
                return Ok(Answer::Card(question.row([now])));
            }
        }
    };
    let weekly = starts_at.filter(|_| phrase.weekly == Some(true));
    let plan = Plan {
        game: game.map(|game| game.id().to_owned()),
        format,
        minutes: ARENA_MINUTES,
        title: None,
        weekly: weekly.map(|at| Weekly::new(at, &settings::timezone(&caller.community))),
    };
    caller.with_bot_permissions().await?.actor().require_permissions()?;
    let planned = night::plan(
        caller.app,
        caller.begin().await?,
        caller.chat(),
        caller.player.id,
        plan,
        starts_at,
    )
    .await?;
    let mut night_tx = planned.map_err(|it| refusal(caller, it))?;
    caller.log_action(&mut night_tx.tx, &format!("{} {name}", call.spec.line())).await?;
    night_tx.commit().await?;
    Ok(done(caller, "night-planned"))
}

/// The answer to a change that shows in the night's card. A question that led to it is cleared
/// away.
pub(super) fn done(caller: &Caller<'_>, key: &str) -> Answer {
    match caller.tapped() {
        true => Answer::Card(Screen::new(t!(caller.card_lang, key))),
        false => Answer::Done(t!(caller.lang, key)),
    }
}

pub(super) fn read_phrase(caller: &Caller<'_>, words: &[&str]) -> Result<Phrase, Error> {
    Phrase::read(words)
        .map_err(|word| refuse!(caller.lang, "night-bad-time", word = &quoted(&word)))
}

/// The Unix time that the phrase means, or else a question whose buttons add a time to `line`.
pub(super) fn time_or_question(
    caller: &Caller<'_>,
    phrase: &Phrase,
    line: &str,
) -> Result<Result<i64, Screen>, Error> {
    let (lang, now, zone) = (caller.card_lang, unix_now(), settings::timezone(&caller.community));
    let is_too_far = |at: &i64| at - now > FURTHEST_AHEAD;
    let too_far = || refuse!(caller.lang, "night-too-far", days = FURTHEST_AHEAD / DAY);
    let (doubt, offers) = match phrase.resolve(now, &zone) {
        _ if !phrase.has_time() => (Doubt::NoTime, suggestions(now, &zone)),
        Reading::At(at) if is_too_far(&at) => return Err(too_far()),
        Reading::Ask(_, times) if times.iter().min().is_some_and(is_too_far) => {
            return Err(too_far());
        }
        Reading::At(at) => return Ok(Ok(at)),
        Reading::Ask(doubt, times) => (doubt, times.into_iter().map(|at| (at, false)).collect()),
    };
    let mut text = Text::titled(t!(lang, doubt.into()));
    text.line(t!(lang, "night-time-examples"));
    let button = |(nth, (at, is_weekly)): (usize, (i64, bool))| {
        let weekly = phrase.weekly.or(is_weekly.then_some(true));
        let time = local_time_text(at, &zone, lang);
        let label = match (doubt, weekly) {
            (Doubt::Repeated, _) => t!(lang, "night-repeated-time", time = &time, nth = nth + 1),
            (_, Some(true)) => t!(lang, "night-every-week", time = &time),
            _ => time,
        };
        let word = weekly.map_or("", |weekly| if weekly { "weekly" } else { "once" });
        Button::new(label, Tap::Menu(format!("{line} @{} {word}", at / SECOND)))
    };
    Ok(Err(Screen::new(text).rows(1, offers.into_iter().enumerate().map(button))))
}

fn ask_for_game(caller: &Caller<'_>, call: &Call<'_>) -> Answer {
    let lang = caller.card_lang;
    let button =
        |label, words: &str| Button::new(label, Tap::Menu(format!("{} {words}", call.spec.line())));
    let games: Vec<_> = night_games(&caller.community).collect();
    let mut buttons: Vec<_> =
        games.iter().map(|game| button(title(game.id(), lang), game.id())).collect();
    buttons.push(button(t!(lang, "night-mix"), MIX));
    for game in games.into_iter().filter(|game| has_knockout(*game)) {
        let label = t!(lang, "night-knockout", game = &title(game.id(), lang));
        buttons.push(button(label, &format!("{} knockout", game.id())));
    }
    let mut text = Text::titled(t!(lang, "night-ask-game"));
    text.line(t!(lang, "night-about-arena"));
    Answer::Card(Screen::new(text).rows(2, buttons))
}
