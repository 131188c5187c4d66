//! `/privacy`, `/mydata` and `/forget`.

use std::time::Duration;

use super::caller::Caller;
use super::{Call, refuse};
use crate::chat::{Answer, Attachment, Budget, Button, Input, Request, Screen, Style, Text};
use crate::community::night;
use crate::host::{self, Error};
use crate::i18n::t;
use crate::model::Tap;
use crate::runtime::App;

const LARGEST_FILE: usize = 10 << 20;
/// Exports are rate-limited, because each reads all of a player's matches.
const EXPORT_BURST: u32 = 2;
const EXPORT_EVERY: Duration = Duration::from_secs(60);

/// Answers with a link that runs `command` in the caller's direct chat with the bot.
pub fn redirect_to_direct_chat(caller: &Caller<'_>, command: &str) -> Answer {
    let (lang, link) = (caller.card_lang, caller.client.direct_link(command));
    let open = link.map(|link| Button::link(t!(lang, "open-menu"), link));
    Answer::Card(Screen::new(t!(lang, "private-in-direct")).row(open))
}

pub fn policy(caller: &Caller<'_>) -> Answer {
    let lang = caller.card_lang;
    let mut text = Text::titled(t!(lang, "privacy-title"));
    for part in ["privacy-stored", "privacy-shown", "privacy-rights"] {
        text.gap().line(t!(lang, part));
    }
    let own = caller.app.privacy_url.as_ref();
    let link = own.map(|url| Button::link(t!(lang, "privacy-link"), url.to_string()));
    let export = Button::new(t!(lang, "privacy-my-data"), Tap::Command("mydata".into()));
    Answer::Card(Screen::new(text).row(link.into_iter().chain([export])))
}

pub async fn my_data(caller: &Caller<'_>) -> Result<Answer, Error> {
    if !caller.answers_are_private() {
        return Ok(redirect_to_direct_chat(caller, "mydata"));
    }
    let key = format!("exports:{}", caller.player.id.0);
    if !caller.app.pacer.try_spend(&Budget { key, burst: EXPORT_BURST, every: EXPORT_EVERY }) {
        return Err(refuse!(caller.lang, "mydata-too-soon"));
    }
    let data = host::export(&mut caller.app.store.read().await?, caller.player.id).await?;
    let write = move || {
        let fitting = |text: String| (text.len() <= LARGEST_FILE).then_some(text);
        fitting(format!("{data:#}")).or_else(|| fitting(data.to_string()))
    };
    let text = tokio::task::spawn_blocking(write).await?;
    let bytes = text.ok_or_else(|| refuse!(caller.lang, "mydata-too-large"))?.into();
    let file =
        Attachment { name: "turnstone-data.json".into(), media_type: "application/json", bytes };
    Ok(Answer::Card(Screen {
        file: Some(file),
        ..Screen::new(t!(caller.card_lang, "mydata-here"))
    }))
}

/// `/forget`: deletes the caller's data after confirmation. The confirm button carries the player's
/// id, so that nobody else can use it.
pub async fn forget(caller: &Caller<'_>, call: &Call<'_>) -> Result<Answer, Error> {
    let (lang, me) = (caller.card_lang, caller.player.id);
    match call.words.first().filter(|_| caller.tapped()) {
        Some(asked) if *asked != me.0.to_string() => Err(refuse!(caller.lang, "not-your-button")),
        Some(_) => {
            let joined = caller.app.store.read().await?.nights_of(me).await?;
            host::forget(caller.app, caller.claim().await?, me).await?;
            night::refresh_nights(caller.app, joined).await?;
            Ok(Answer::Card(Screen::new(t!(lang, "forget-done"))))
        }
        None => {
            let mut text = Text::titled(t!(lang, "forget-question"));
            text.line(t!(lang, "forget-warning"));
            let confirm =
                Button::new(t!(lang, "forget-confirm"), Tap::Menu(format!("forget {}", me.0)));
            let cancel = Button::new(t!(lang, "cancel"), Tap::Cancel(me));
            Ok(Answer::Card(Screen::new(text).row([confirm.styled(Style::Danger), cancel])))
        }
    }
}

/// Answers a repeated tap on `/forget`'s confirm button, which would otherwise store the deleted
/// user again.
pub async fn already_forgotten(app: &App, request: &Request) -> Result<Option<Answer>, Error> {
    let (Input::Tap { data }, platform) = (&request.input, request.chat.place.platform) else {
        return Ok(None);
    };
    if !matches!(data.parse(), Ok(Tap::Menu(line)) if line.starts_with("forget "))
        || app.store.read().await?.player_of(platform, &request.user.id).await?.is_some()
    {
        return Ok(None);
    }
    app.claim(platform, &request.event).await?.ok_or(Error::Repeat)?.commit().await?;
    Ok(Some(Answer::Say(t!(request.user.lang.unwrap_or_default(), "forget-nothing"))))
}
