//! The welcome card that the bot posts when it is added to a chat.

use turnstone_render::Lang;

use super::caller::community_of;
use crate::chat::{Button, Chat, Permission, Screen, Style, Text};
use crate::host::{AccessScope, check_boards};
use crate::i18n::t;
use crate::model::Tap;
use crate::runtime::App;
use crate::screens::lacking_text;
use crate::{settings, store};

/// Builds the welcome card, or returns `None` if this event was already handled.
pub async fn welcome(
    app: &App,
    event: &str,
    chat: &Chat,
    guess: Option<Lang>,
    missing_permissions: &[Permission],
) -> store::Result<Option<Screen>> {
    let community = community_of(app, chat, guess.unwrap_or_default()).await?;
    if let Some(id) = &chat.community
        && let Err(error) = check_boards(app, AccessScope::Community(id)).await
    {
        tracing::warn!("cannot bring back a chat's matches: {error}");
    }
    let Some(tx) = app.claim(chat.place.platform, event).await? else { return Ok(None) };
    tx.commit().await?;

    let lang = settings::language(&community.unwrap_or_default());
    let mut text = Text::titled("Turnstone");
    text.line(t!(lang, "welcome"));
    text.gap().line(t!(lang, "welcome-mornings"));
    if !missing_permissions.is_empty() {
        text.gap().line(lacking_text(missing_permissions, lang));
    }
    Ok(Some(
        Screen::new(text)
            .row([
                Button::new(t!(lang, "play"), Tap::Command("play".into())).styled(Style::Primary),
                Button::new("Language · Язык", Tap::Command("admin get language".into())),
            ])
            .row([Button::new(
                t!(lang, "welcome-post-here"),
                Tap::Command("admin set announcements here".into()),
            )]),
    ))
}
