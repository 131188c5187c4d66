//! The `/notify` ping for the players who asked to hear of a chat's lobbies.

use super::{MessageContext, title};
use crate::chat::{Button, Screen, Style, Text};
use crate::i18n::t;
use crate::model::{MatchAction, Tap};

/// Builds the ping, or returns `None` if nobody is waiting or the lobby is not open to them.
pub fn screen(context: &MessageContext) -> Option<Screen> {
    let (lang, wishes) = (context.lang(), Some(&context.pinged).filter(|it| !it.is_empty())?);
    let mut text = Text::from(t!(lang, "notify-ping", game = &title(&context.record.game, lang)));
    text.list(wishes.iter().map(|wish| context.mention(wish.player)));
    let join = context.button("join", MatchAction::Join).styled(Style::Primary);
    let has_standing_wish = wishes.iter().any(|wish| wish.games.is_some());
    let stop = has_standing_wish
        .then(|| Button::new(t!(lang, "notify-stop"), Tap::Command("notify off".into())));
    Some(Screen::new(text).row([join].into_iter().chain(stop)))
}
