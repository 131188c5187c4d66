//! `/admin pair` and `/admin unpair`: two servers or groups that play as one.

use super::community_id;
use crate::chat::{Answer, Button, Chat, Platform, Screen, Span, Style, Text};
use crate::commands::caller::Caller;
use crate::commands::codes::CodeAttempt;
use crate::commands::{Call, refuse};
use crate::community::night::refresh_nights_in;
use crate::host::Error;
use crate::i18n::t;
use crate::model::{Bulletin, Code, Tap};
use crate::store::new_id;
use crate::time::MINUTE;

const CODE_MINUTES: i64 = 15;
const HERE: &str = "here";
const CONFIRMED: &str = "yes";

pub async fn pair(caller: &Caller<'_>, call: &Call<'_>) -> Result<Answer, Error> {
    if caller.chat().place.platform == Platform::Playground {
        return Err(refuse!(caller.lang, "pair-playground"));
    }
    let partner = caller.app.store.read().await?.circle(community_id(caller)).await?.partner;
    if let (Some(partner), []) = (&partner, &call.words[..]) {
        return Ok(status(caller, partner));
    }
    // This chat is about to be shown the other side's lobbies and nights.
    caller.require_channel()?;
    caller.with_bot_permissions().await?.actor().require_permissions()?;
    match (partner, &call.words[..]) {
        (Some(_), [HERE]) => move_here(caller).await,
        (Some(_), _) => Err(refuse!(caller.lang, "pair-already")),
        (None, []) => offer(caller).await,
        (None, words) => {
            let typed = words.concat();
            accept(
                caller,
                &Code::PAIR.read(&typed).ok_or_else(|| call.bad_argument(caller, &typed))?,
            )
            .await
        }
    }
}

fn status(caller: &Caller<'_>, partner: &Chat) -> Answer {
    let lang = caller.card_lang;
    let here = Button::new(t!(lang, "pair-move"), Tap::Menu(format!("admin pair {HERE}")));
    let unpair =
        Button::new(t!(lang, "unpair"), Tap::Menu("admin unpair".into())).styled(Style::Danger);
    Answer::Card(
        Screen::new(t!(lang, "pair-done", platform = partner.place.platform.name()))
            .row([here, unpair]),
    )
}

async fn offer(caller: &Caller<'_>) -> Result<Answer, Error> {
    let (lang, code, mut tx) = (caller.card_lang, Code::PAIR.draw(), caller.begin().await?);
    tx.set_pair_code(caller.chat(), &code, caller.app.clock.now() + CODE_MINUTES * MINUTE).await?;
    tx.commit().await?;
    let mut text = Text::titled(t!(lang, "pair-title"));
    text.line(t!(lang, "pair-how", minutes = CODE_MINUTES));
    text.span_line(Span::Block { text: format!("/admin pair {code}") })
        .line(t!(lang, "pair-shares"));
    Ok(Answer::Card(Screen::new(text)))
}

async fn accept(caller: &Caller<'_>, code: &str) -> Result<Answer, Error> {
    let (here, now, unknown) = (community_id(caller), caller.app.clock.now(), || {
        refuse!(caller.lang, "pair-code-unknown")
    });
    let mut attempt = CodeAttempt::begin(caller).await?;
    let found = attempt.tx.pair_code_owner(code, now).await?;
    let other = attempt.finish(found).await?.ok_or_else(unknown)?;
    let there = other.community.as_deref().unwrap_or_default();
    if there == here {
        return Err(refuse!(caller.lang, "pair-same"));
    }
    let mut tx = caller.begin().await?;
    for community in [here.min(there), here.max(there)] {
        tx.lock_community(community).await?;
    }
    // Pairing uses up both sides' codes, so a code that is still there has a free owner.
    tx.pair_code_owner(code, now).await?.ok_or_else(unknown)?;
    if tx.circle(here).await?.partner.is_some() {
        return Err(refuse!(caller.lang, "pair-already"));
    }
    tx.save_pair_side(caller.chat(), there).await?;
    tx.save_pair_side(&other, here).await?;
    tx.post_bulletin(Bulletin::Paired(new_id()), &other, now).await?;
    caller.log_action(&mut tx, "admin pair").await?;
    let circle = tx.circle(here).await?;
    tx.commit().await?;
    caller.app.wake();
    refresh_nights_in(caller.app, &circle).await?;
    Ok(status(caller, &other))
}

async fn move_here(caller: &Caller<'_>) -> Result<Answer, Error> {
    let mut tx = caller.begin().await?;
    tx.lock_community(community_id(caller)).await?;
    let circle = tx.circle(community_id(caller)).await?;
    circle.partner.as_ref().ok_or_else(|| refuse!(caller.lang, "pair-none"))?;
    tx.save_pair_side(caller.chat(), circle.ids()[1]).await?;
    tx.commit().await?;
    Ok(Answer::Say(t!(caller.lang, "pair-moved")))
}

pub async fn unpair(caller: &Caller<'_>, call: &Call<'_>) -> Result<Answer, Error> {
    let (lang, mut tx) = (caller.card_lang, caller.begin().await?);
    let circle = tx.circle(community_id(caller)).await?;
    circle.partner.as_ref().ok_or_else(|| refuse!(caller.lang, "pair-none"))?;
    if call.words != [CONFIRMED] {
        let confirm =
            Button::new(t!(lang, "unpair"), Tap::Menu(format!("admin unpair {CONFIRMED}")));
        let cancel = Button::new(t!(lang, "cancel"), Tap::Cancel(caller.player.id));
        return Ok(Answer::Card(
            Screen::new(t!(lang, "unpair-question")).row([confirm.styled(Style::Danger), cancel]),
        ));
    }
    let [here, there] = circle.ids();
    for community in [here.min(there), here.max(there)] {
        tx.lock_community(community).await?;
    }
    tx.unpair(&circle).await?;
    caller.log_action(&mut tx, "admin unpair").await?;
    tx.commit().await?;
    refresh_nights_in(caller.app, &circle).await?;
    Ok(Answer::Card(Screen::new(t!(lang, "unpair-done"))))
}
