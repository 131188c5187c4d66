//! The ping for those who asked to hear of a chat's next lobby.

use super::{Subject, title};
use crate::chat::{Screen, Span, Style, Text};
use crate::tap::Verb;
use crate::words::t;

/// `None` if nobody is waiting, or the lobby has no seat for them any more.
pub fn screen(subject: &Subject) -> Option<Screen> {
    let (lang, (first, rest)) = (subject.lang(), subject.pinged.split_first()?);
    let mut text = Text::from(t!(lang, "notify-ping", game = &title(&subject.record.game, lang)));
    text.span_line(subject.mention(*first));
    for player in rest {
        text.push(Span::Plain { text: ", ".into() }).push(subject.mention(*player));
    }
    Some(Screen::new(text).row([subject.button("join", Verb::Join).styled(Style::Primary)]))
}
