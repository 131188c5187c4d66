//! The ping for a player who is late, has missed a turn or cannot be reached.

use super::Subject;
use crate::chat::{Screen, Span, Style, Text};
use crate::host::Notice;
use crate::store::PlayerId;
use crate::tap::Verb;
use crate::words::t;

pub fn screen(subject: &Subject, player: PlayerId) -> Option<Screen> {
    let seat = subject.record.seat_of(player)?;
    let notice = subject.record.occupants[seat.index()].notice?;
    let mut text = Text::default();
    text.push(subject.mention(player));
    text.push(Span::Plain { text: format!(", {}", t!(subject.lang(), notice.into())) });
    let button = match notice {
        Notice::Held => Some(subject.button("im-back", Verb::Back).styled(Style::Primary)),
        Notice::Unreachable => subject.direct_button("open-direct"),
        Notice::Nudge | Notice::Missed => None,
    };
    Some(Screen::new(text).row(button))
}
