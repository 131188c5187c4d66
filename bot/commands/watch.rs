//! `/watch`: lists the community's running matches, and shows the public board of one in private.

use super::caller::Caller;
use super::{Call, refuse};
use crate::chat::{Answer, Button, Screen, Text, clip};
use crate::host::Error;
use crate::i18n::t;
use crate::model::{Match, MatchId, Phase, Tap};
use crate::screens::summary;
use crate::store::Tx;
use crate::time::DAY;

const MOST_LISTED: usize = 12;
const LONGEST_SUMMARY: usize = 120;

pub async fn run(caller: &Caller<'_>, call: &Call<'_>) -> Result<Answer, Error> {
    if call.words == ["stop"] {
        let mut tx = caller.begin().await?;
        tx.stop_watching(caller.player.id).await?;
        tx.commit().await?;
        return Ok(Answer::Say(t!(caller.lang, "watch-stopped")));
    }
    match call.optional(caller, MatchId::from_watch_key)? {
        Some(id) => open(caller, id).await,
        None => list(caller).await,
    }
}

/// Every daily is the same for everyone, so watching one would spoil it.
fn is_watchable(record: &Match) -> bool {
    record.phase == Phase::Running && record.daily.is_none()
}

async fn list(caller: &Caller<'_>) -> Result<Answer, Error> {
    let here = caller.community_id().ok_or_else(|| refuse!(caller.lang, "watch-in-direct"))?;
    let (lang, mut tx, mut matches) =
        (caller.card_lang, caller.app.store.read().await?, Vec::new());
    let circle = tx.circle(here).await?;
    for community in circle.ids() {
        matches.extend(tx.matches_in(community, caller.app.clock.now() - DAY).await?);
    }
    matches.extend(tx.matches_shown_in(&caller.chat().place).await?);
    matches.retain(|record| is_watchable(record) && !record.is_paused());
    matches.sort_by_key(|record| (record.members().count() < 2, -record.touched_at, record.id.0));
    matches.dedup_by_key(|record| record.id);

    let (mut text, mut buttons) = (Text::titled(t!(lang, "watch-title")), Vec::new());
    for (number, record) in (1usize..).zip(matches.iter().take(MOST_LISTED)) {
        let summary = summary(&mut tx, record, None, Some(here), lang).await?;
        text.line(format!("{number}) {}", clip(&summary, LONGEST_SUMMARY)));
        buttons.push(Button::new(
            format!("👁 {number}"),
            Tap::Command(format!("watch {}", record.id.watch_key())),
        ));
    }
    text.lines(matches.is_empty().then(|| t!(lang, "watch-none")));
    let refresh = Button::new(t!(lang, "refresh"), Tap::Menu("watch".into()));
    Ok(Answer::Card(Screen::new(text).rows(4, buttons).row([refresh])))
}

pub async fn open(caller: &Caller<'_>, id: MatchId) -> Result<Answer, Error> {
    let mut tx = caller.begin().await?;
    let record = tx.find_match(id).await?.ok_or(Error::NoMatch)?;
    if !is_known_around(caller, &mut tx, &record).await? {
        return Err(Error::NoMatch);
    }
    if !is_watchable(&record) {
        return Err(refuse!(caller.lang, "watch-over"));
    }
    let place = caller.ready_private_place();
    if let Some(place) = &place {
        tx.watch(id, caller.player.id, place, None, caller.app.clock.now()).await?;
    }
    tx.commit().await?;
    caller.app.wake();
    Ok(place.map_or_else(
        || caller.lead_to_view(id.watch_key()),
        |_| Answer::Done(t!(caller.lang, "see-below")),
    ))
}

/// Whether the bot has seen the caller on a server that the match is played from, or on its partner.
async fn is_known_around(caller: &Caller<'_>, tx: &mut Tx, record: &Match) -> Result<bool, Error> {
    let chats = record.visitors.iter().map(|visitor| &visitor.chat).chain([&record.home]);
    for community in chats.filter_map(|chat| chat.community.as_deref()).collect::<Vec<_>>() {
        for side in tx.circle(community).await?.ids() {
            if tx.is_known_in(side, caller.player.id).await? {
                return Ok(true);
            }
        }
    }
    Ok(false)
}
