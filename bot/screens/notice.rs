//! The ping for a player who is late, has missed a turn or cannot be reached.

use super::MessageContext;
use crate::chat::{Screen, Span, Style, Text};
use crate::game_api::Sides;
use crate::i18n::t;
use crate::model::{MatchAction, Notice, PlayerId};

pub fn screen(context: &MessageContext, player: PlayerId) -> Option<Screen> {
    let seat = context.record.seat_of(player)?;
    let occupant = &context.record.occupants[seat.index()];
    let meant_for_here = context.record.notice_place(occupant) == Some(&context.place)
        || (context.record.has_secret_ping(occupant) && context.place.direct);
    let notice = occupant.notice.filter(|_| meant_for_here)?;
    let has_links = context.client.direct_link("").is_some();
    let team_miss = format!("{}-missed", context.record.game);
    let key = match notice {
        Notice::Unreachable if context.record.night().is_some() => "notice-table-ready",
        Notice::Missed if context.record.night().is_some() => "notice-missed-night",
        Notice::Unreachable if !has_links => "notice-view-lapsed",
        Notice::Missed if context.record.is_rated() => "notice-missed-rated",
        Notice::Missed if context.record.sides() == Sides::Team => &team_miss,
        _ => notice.into(),
    };
    let mut text = Text::default();
    text.push(context.mention(player));
    text.push(Span::Plain { text: format!(", {}", t!(context.lang(), key)) });
    let button = match notice {
        Notice::Held | Notice::OnClock => {
            Some(context.button("im-back", MatchAction::Back).styled(Style::Primary))
        }
        Notice::Unreachable => Some(context.view_button()),
        Notice::YourTurn => Some(context.button("show-board", MatchAction::Show)),
        Notice::Nudge | Notice::Missed | Notice::Removed | Notice::Seated => None,
    };
    Some(Screen::new(text).row(button))
}
