//! `/admin check`: does in this chat what a match would, and reports what the platform said.

use crate::chat::{
    Answer, Button, Permission, Picture, Screen, SendError, Sent, Text, clip, disable_mentions,
};
use crate::commands::caller::Caller;
use crate::game_api::main_games;
use crate::host::Error;
use crate::i18n::t;
use crate::model::Tap;
use crate::runtime::paced;
use crate::screens::lacking_text;

const LONGEST_CAUSE: usize = 300;

pub async fn run(caller: &Caller<'_>) -> Result<Answer, Error> {
    caller.claim().await?.commit().await?;
    let lang = caller.card_lang;
    let (steps, missing) = (try_a_picture(caller).await?, missing_permissions(caller).await);
    let all_worked = steps.iter().all(|(_, result)| result.is_ok());

    let mut text = Text::titled(t!(lang, "check-title"));
    for (step, result) in &steps {
        let step = t!(lang, &format!("check-{step}"));
        text.line(match result {
            Ok(()) => format!("✅ {step}"),
            Err(error) => {
                let cause = disable_mentions(&clip(&error.to_string(), LONGEST_CAUSE));
                format!("❌ {}", t!(lang, "check-refused", step = &step, cause = &cause))
            }
        });
    }
    text.line(match missing.as_deref() {
        None => t!(lang, "platform-silent"),
        Some([]) if all_worked => t!(lang, "permissions-fine"),
        Some([]) => t!(lang, "check-unexplained"),
        Some(missing) => lacking_text(missing, lang),
    });
    let report = Screen::new(text);
    // Where the answer is an ordinary message, a chat that refuses the bot would refuse that too.
    if !all_worked && !caller.answers_are_private() {
        let direct = caller.client.direct_place(&caller.request.user.id);
        let send = || caller.client.send(&direct, &report, &caller.request.event);
        paced(caller.app, caller.client, &direct, send).await.ok();
    }
    Ok(Answer::Card(report))
}

async fn missing_permissions(caller: &Caller<'_>) -> Option<Vec<Permission>> {
    match &caller.request.rights.missing_permissions {
        Some(missing) => Some(missing.clone()),
        None => caller.client.missing_permissions(&caller.chat().place).await.ok(),
    }
}

/// Posts a picture, replaces it with another and deletes it. Returns each step that was tried.
async fn try_a_picture(
    caller: &Caller<'_>,
) -> Result<Vec<(&'static str, Result<(), SendError>)>, Error> {
    let (app, client, here, lang) =
        (caller.app, caller.client, &caller.chat().place, caller.shared_lang);
    let draw = move || {
        let mut pictures = main_games().filter_map(|game| game.help(lang, false).picture);
        [(); 2].map(|()| {
            // A board is always uploaded, so these are too.
            let picture = pictures.next().map(|it| Picture { is_reused: false, ..it });
            let card = Screen::new(t!(lang, "check-caption"));
            Screen { picture, ..card.row([Button::new("✓", Tap::Placeholder(0))]) }
        })
    };
    let [first, second] = tokio::task::spawn_blocking(draw).await?;
    let sent =
        match paced(app, client, here, || client.send(here, &first, &caller.request.event)).await {
            Ok(id) => Sent { id, has_picture: true },
            Err(error) => return Ok(vec![("post", Err(error))]),
        };
    let edited = paced(app, client, here, || client.edit(here, &sent, &second)).await;
    let deleted = paced(app, client, here, || client.delete(here, &sent.id)).await;
    Ok(vec![("post", Ok(())), ("edit", edited), ("delete", deleted)])
}
