//! `/link`: merges a Discord account and a Telegram account into one player.

use super::caller::Caller;
use super::codes::CodeAttempt;
use super::privacy::redirect_to_direct_chat;
use super::{Call, refuse};
use crate::chat::{Answer, Button, Platform, Screen, Span, Style, Text, disable_mentions};
use crate::host::{self, Error};
use crate::i18n::t;
use crate::model::{Code, PlayerId, Tap};
use crate::screens::message_name;
use crate::time::MINUTE;

const CODE_MINUTES: i64 = 10;
const CONFIRMED: &str = "yes";

pub async fn run(caller: &Caller<'_>, call: &Call<'_>) -> Result<Answer, Error> {
    let (me, here) = (caller.player.id, caller.chat().place.platform);
    let there = match here {
        Platform::Discord => "Telegram",
        Platform::Telegram => "Discord",
        Platform::Playground => return Err(refuse!(caller.lang, "link-playground")),
    };
    if caller.app.store.read().await?.accounts(me).await?.len() > 1 {
        return Err(refuse!(caller.lang, "link-already"));
    }
    let Some(code) = call.optional(caller, |word| Code::LINK.read(word))? else {
        return offer(caller, there).await;
    };

    let mut guess = CodeAttempt::begin(caller).await?;
    let found = guess.tx.link_code_owner(&code, caller.app.clock.now()).await?;
    let owner =
        guess.finish(found).await?.ok_or_else(|| refuse!(caller.lang, "link-code-unknown"))?;
    if !caller.answers_are_private() {
        let mut tx = caller.begin().await?;
        tx.use_link_code(owner, &code).await?;
        tx.commit().await?;
        return Ok(Answer::Say(t!(caller.lang, "link-code-exposed")));
    }
    if caller.app.store.read().await?.account(owner, here).await?.is_some() {
        return Err(refuse!(caller.lang, "link-same-platform"));
    }
    if !caller.tapped() || call.words.get(1) != Some(&CONFIRMED) {
        return ask(caller, owner, there, &code).await;
    }
    host::merge(caller.app, caller.claim().await?, me, owner, &code).await?;
    Ok(Answer::Card(Screen::new(t!(caller.card_lang, "link-done"))))
}

async fn offer(caller: &Caller<'_>, there: &str) -> Result<Answer, Error> {
    if !caller.answers_are_private() {
        return Ok(redirect_to_direct_chat(caller, "link"));
    }
    let (lang, code, mut tx) = (caller.card_lang, Code::LINK.draw(), caller.begin().await?);
    let expires_at = caller.app.clock.now() + CODE_MINUTES * MINUTE;
    tx.set_link_code(caller.player.id, &code, expires_at).await?;
    tx.commit().await?;
    let mut text = Text::titled(t!(lang, "link-title"));
    text.line(t!(lang, "link-how", platform = there, minutes = CODE_MINUTES));
    text.span_line(Span::Block { text: format!("/link {code}") }).line(t!(lang, "link-secret"));
    Ok(Answer::Card(Screen::new(text)))
}

async fn ask(
    caller: &Caller<'_>,
    owner: PlayerId,
    there: &str,
    code: &str,
) -> Result<Answer, Error> {
    let (lang, owner) = (caller.card_lang, caller.app.store.read().await?.player(owner).await?);
    // Show the @handle too, because anyone can copy a display name.
    let handle = owner.handle.as_ref().map(|handle| disable_mentions(&format!(" (@{handle})")));
    let name = message_name(&owner, lang) + &handle.unwrap_or_default();
    let mut text = Text::titled(t!(lang, "link-question", name = &name, platform = there));
    text.line(t!(lang, "link-warning"));
    let confirm =
        Button::new(t!(lang, "link-confirm"), Tap::Menu(format!("link {code} {CONFIRMED}")));
    let cancel = Button::new(t!(lang, "cancel"), Tap::Cancel(caller.player.id));
    Ok(Answer::Card(Screen::new(text).row([confirm.styled(Style::Primary), cancel])))
}
