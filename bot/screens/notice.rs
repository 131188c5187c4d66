//! The ping for a player who is late, has missed a turn or cannot be reached.

use super::Subject;
use crate::chat::{Screen, Span, Style, Text};
use crate::games::Sides;
use crate::host::Notice;
use crate::store::PlayerId;
use crate::tap::Verb;
use crate::words::t;

pub fn screen(subject: &Subject, player: PlayerId) -> Option<Screen> {
    let seat = subject.record.seat_of(player)?;
    let occupant = &subject.record.occupants[seat.index()];
    let meant_for_here = subject.record.notice_place(occupant) == Some(&subject.place);
    let notice = occupant.notice.filter(|_| meant_for_here)?;
    let has_links = subject.outlet.direct_link("").is_some();
    let team_miss = format!("{}-missed", subject.record.game);
    let key = match notice {
        Notice::Unreachable if !has_links => "notice-view-lapsed",
        Notice::Missed if subject.record.is_rated() => "notice-missed-rated",
        Notice::Missed if subject.record.sides() == Sides::Team => &team_miss,
        _ => notice.into(),
    };
    let mut text = Text::default();
    text.push(subject.mention(player));
    text.push(Span::Plain { text: format!(", {}", t!(subject.lang(), key)) });
    let button = match notice {
        Notice::Held | Notice::OnClock => {
            Some(subject.button("im-back", Verb::Back).styled(Style::Primary))
        }
        Notice::Unreachable => Some(subject.view_button()),
        Notice::Nudge | Notice::Missed | Notice::Removed => None,
    };
    Some(Screen::new(text).row(button))
}
