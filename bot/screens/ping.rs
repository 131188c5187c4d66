//! The `/notify` ping for the players who asked to hear of a chat's next lobby.

use super::{MessageContext, title};
use crate::chat::{Screen, Span, Style, Text};
use crate::i18n::t;
use crate::model::MatchAction;

/// Builds the ping, or returns `None` if nobody is waiting or the lobby is not open to them.
pub fn screen(context: &MessageContext) -> Option<Screen> {
    let (lang, (first, rest)) = (context.lang(), context.pinged.split_first()?);
    let mut text = Text::from(t!(lang, "notify-ping", game = &title(&context.record.game, lang)));
    text.span_line(context.mention(*first));
    for player in rest {
        text.push(Span::Plain { text: ", ".into() }).push(context.mention(*player));
    }
    Some(Screen::new(text).row([context.button("join", MatchAction::Join).styled(Style::Primary)]))
}
