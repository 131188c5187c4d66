//! An entrant's private status at a night.

use super::NightView;
use crate::chat::{Screen, Style};
use crate::community::night::{CHECK_IN, STREAK_TO_DOUBLE, ranking};
use crate::i18n::t;
use crate::model::PlayerId;
use crate::model::night::{Attendance, Format, Stage};
use crate::time::MINUTE;

impl NightView {
    pub(super) fn seat(&self, reader: PlayerId) -> Option<Screen> {
        let (play, lang, mut text) = (&self.night.play, self.lang, self.headline());
        let number = self.attendees.iter().find(|attendee| attendee.player == reader)?.number;
        let (entrant, ranking) = (&play.entrants[number], ranking(play));
        let place = ranking.iter().find(|&&(_, it)| it == number).map(|&(place, _)| place);
        let is_arena = self.night.plan.format == Format::Arena;
        let is_out = play.bracket.as_ref().is_some_and(|bracket| !bracket.is_still_in(number));
        if let Some((place, last)) = place.zip(entrant.last_points) {
            let all = ranking.len();
            text.lines(
                is_arena.then(|| t!(lang, "seat-points", last = last, points = entrant.points)),
            );
            text.lines(
                (if is_arena { entrant.points > 0 } else { is_out || !self.night.is_open() })
                    .then(|| t!(lang, "seat-place", place = place, all = all)),
            );
        }
        if matches!(play.stage, Stage::Planned | Stage::CheckIn) {
            self.add_time(&mut text, "night-time");
        }
        let status = match (play.stage, entrant.attendance) {
            (Stage::CalledOff(reason), _) => reason.into(),
            (Stage::Finished, _) => "seat-over",
            (_, Attendance::Removed) => "seat-barred",
            (_, Attendance::Left) => "seat-gone",
            _ if is_out => "seat-knocked-out",
            (_, Attendance::Silent) => "seat-silent",
            (_, Attendance::SittingOut) => "seat-sitting-out",
            (Stage::Planned, _) => "seat-joined",
            (_, Attendance::Coming) => "seat-check-in",
            (Stage::Running, _) if play.current_game.is_none() => "seat-last-tables",
            _ if entrant.last_points.is_none() => "seat-checked-in",
            _ if !is_arena => "seat-next-round",
            _ if entrant.streak >= STREAK_TO_DOUBLE => "seat-streak",
            _ => "seat-next-table",
        };
        text.line(t!(lang, status, minutes = CHECK_IN / MINUTE));
        // The start does not redraw this message, so the wait is explained from check-in on.
        let has_tables_to_come = play.stage == Stage::CheckIn || play.current_game.is_some();
        let is_waiting =
            is_arena && has_tables_to_come && entrant.attendance == Attendance::Present;
        text.lines(is_waiting.then(|| t!(lang, "seat-waiting")));

        // The buttons keep their places, so that a doubled tap cannot undo the first.
        let mut screen = Screen::new(text);
        if self.night.is_open() && !is_out && entrant.attendance != Attendance::Removed {
            let is_in = matches!(
                (play.stage, entrant.attendance),
                (_, Attendance::Present) | (Stage::Planned, Attendance::Coming)
            );
            let join = self.button(
                if play.stage == Stage::Planned { "night-going" } else { "night-playing" },
                "join",
            );
            let sit_out = self
                .button("night-sit-out", "sitout")
                .ticked(entrant.attendance == Attendance::SittingOut);
            let leave =
                self.button("night-leave", "leave").ticked(entrant.attendance == Attendance::Left);
            let sit_out = Some(sit_out).filter(|_| is_arena && play.stage != Stage::Planned);
            screen = screen.row(
                [join.styled(Style::Primary).ticked(is_in)]
                    .into_iter()
                    .chain(sit_out)
                    .chain([leave]),
            );
        }
        Some(
            screen.row(
                (place.is_some() && entrant.last_points.is_some())
                    .then(|| self.button("night-standings", "show")),
            ),
        )
    }
}
