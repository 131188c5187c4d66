//! `/night`: game nights. A command acts on the night whose key is its first word, as on buttons, or
//! else on the next one.

mod attending;
mod managing;
mod planning;

pub use attending::join;
pub use planning::game_words;

use super::caller::Caller;
use super::handler::Night as What;
use super::{Call, refuse};
use crate::chat::{Answer, Button, Screen, Style, Text};
use crate::community::night::{MOST_ENTRANTS, MOST_NIGHTS, NightRefusal};
use crate::host::Error;
use crate::i18n::t;
use crate::model::night::{Attendance, Night, Stage};
use crate::model::{NightId, Tap};
use crate::screens::{NightView, local_time_text};
use crate::settings;

/// A key is longer than this, which keeps a title such as "n5" from being taken for one.
const SHORTEST_KEY: usize = 8;

pub async fn run(caller: &Caller<'_>, what: What, call: &Call<'_>) -> Result<Answer, Error> {
    if caller.request.anonymous && matches!(what, What::Join | What::SitOut | What::Leave) {
        return Err(refuse!(caller.lang, "anonymous"));
    }
    if matches!(what, What::Plan | What::Now) {
        return planning::plan(caller, call, what == What::Now).await;
    }
    let key = call
        .words
        .first()
        .filter(|word| word.len() > SHORTEST_KEY)
        .and_then(|it| NightId::from_key(it));
    let words = &call.words[usize::from(key.is_some())..];
    if let (What::Show, [word, ..]) = (what, words) {
        return Err(call.bad_argument(caller, word));
    }
    let (night, others) = find(caller, key).await?;
    match (what, night) {
        (What::Show, None) => Ok(Answer::Card(no_night(caller))),
        (_, None) => Err(refuse!(
            caller.lang,
            if key.is_some() { "night-refused-over" } else { "night-none" }
        )),
        (What::Show, Some(night)) => show(caller, night, &others).await,
        (What::Join, Some(night)) => join(caller, night.id).await,
        (What::SitOut, Some(night)) => {
            attending::withdraw(caller, night.id, Attendance::SittingOut).await
        }
        (What::Leave, Some(night)) => attending::withdraw(caller, night.id, Attendance::Left).await,
        (_, Some(night)) => managing::run(caller, what, &night, words).await,
    }
}

/// The night that a command means, and the other open ones. The caller sees their community's and
/// its partner's, or in a direct chat those that they have joined.
async fn find(
    caller: &Caller<'_>,
    key: Option<NightId>,
) -> Result<(Option<Night>, Vec<Night>), Error> {
    let mut tx = caller.app.store.read().await?;
    let circle = match caller.community_id() {
        Some(here) => Some(tx.circle(here).await?),
        None => None,
    };
    let mut others = match &circle {
        Some(circle) => tx.open_nights(circle).await?,
        None => tx.nights_of(caller.player.id).await?,
    };
    let night = match key {
        Some(id) => {
            let has_joined = tx.attendees(id).await?.iter().any(|it| it.player == caller.player.id);
            let is_near =
                |night: &Night| circle.as_ref().is_some_and(|it| it.contains(night.community()));
            tx.find_night(id).await?.filter(|night| has_joined || is_near(night))
        }
        None => others.first().cloned(),
    };
    others.retain(|other| night.as_ref().is_none_or(|night| night.id != other.id));
    Ok((night, others))
}

async fn show(caller: &Caller<'_>, night: Night, others: &[Night]) -> Result<Answer, Error> {
    let (lang, mut tx) = (caller.card_lang, caller.app.store.read().await?);
    let has_begun = matches!(night.play.stage, Stage::Running | Stage::Finished);
    let view = NightView::read(&mut tx, night, caller.community_id(), lang).await?;
    let mut card =
        if has_begun { view.standings(&mut tx).await? } else { view.card(&mut tx).await?.into() };
    drop(tx);
    let zone = settings::timezone(&caller.community);
    let other = |night: &Night| {
        let label = night
            .starts_at
            .map_or_else(|| t!(lang, "night-now-button"), |at| local_time_text(at, &zone, lang));
        Button::new(label, Tap::Menu(format!("night {}", night.id.key())))
    };
    let plan = (!caller.chat().place.direct && !has_begun).then(|| plan_button(caller));
    card.screen = card.screen.rows(2, others.iter().take(MOST_NIGHTS).map(other).chain(plan));
    caller.draw(card).await
}

fn no_night(caller: &Caller<'_>) -> Screen {
    let mut text = Text::titled(t!(caller.card_lang, "night-title"));
    let is_direct = caller.chat().place.direct;
    text.line(t!(caller.card_lang, if is_direct { "night-in-direct" } else { "night-none" }));
    Screen::new(text).row((!is_direct).then(|| plan_button(caller).styled(Style::Primary)))
}

fn plan_button(caller: &Caller<'_>) -> Button {
    Button::new(t!(caller.card_lang, "night-plan"), Tap::Command("night plan".into()))
}

fn refusal(caller: &Caller<'_>, refusal: NightRefusal) -> Error {
    refuse!(caller.lang, refusal.into(), players = MOST_ENTRANTS, nights = MOST_NIGHTS)
}
