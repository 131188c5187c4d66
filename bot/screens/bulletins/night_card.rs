//! A night's card, and its ping to check in.

use super::NightView;
use crate::chat::{Platform, Screen, Style, disable_mentions};
use crate::community::night::{CHECK_IN, PINGS_A_MESSAGE, winners};
use crate::i18n::t;
use crate::model::night::{Attendance, Format, Stage};
use crate::store::{self, Tx};
use crate::time::MINUTE;

const MOST_NAMES: usize = 30;

impl NightView {
    pub async fn card(&self, tx: &mut Tx) -> store::Result<Screen> {
        let (night, lang, mut text) = (&self.night, self.lang, self.headline());
        let mut buttons = vec![self.button("join", "join").styled(Style::Primary)];
        match night.play.stage {
            Stage::Planned | Stage::CheckIn => {}
            Stage::Running => {
                text.line(t!(lang, "night-under-way"));
                buttons.push(self.button("night-standings", "show"));
                return Ok(Screen::new(text).row(buttons));
            }
            Stage::Finished => {
                let names = self.names(tx, &winners(&night.play)).await?;
                text.line(t!(lang, "night-won", names = &names.join(", "), count = names.len()));
                return Ok(Screen::new(text));
            }
            Stage::CalledOff(reason) => {
                text.line(t!(lang, reason.into()));
                return Ok(Screen::new(text));
            }
        }
        self.add_time(
            &mut text,
            if night.plan.weekly.is_some() { "night-time-weekly" } else { "night-time" },
        );
        let notes = [
            (night.starts_at.is_none(), "night-waits-for-start"),
            (night.starts_at.is_some() && !self.has_own_zone, "night-no-zone"),
            (night.play.is_late, "night-late"),
            (night.plan.format == Format::Arena, "night-about-arena"),
            (night.plan.format == Format::Knockout, "night-about-knockout"),
            (night.play.stage == Stage::Planned, "night-how-to-join"),
            (night.play.stage == Stage::CheckIn, "night-how-to-check-in"),
        ];
        let notes = notes.into_iter().filter(|(applies, _)| *applies);
        text.lines(notes.map(|(_, key)| t!(lang, key, minutes = CHECK_IN / MINUTE)));

        let coming = night.play.numbers(Attendance::is_in);
        let mut names = self.names(tx, &coming[..coming.len().min(MOST_NAMES)]).await?;
        for (name, &number) in names.iter_mut().zip(&coming) {
            name.extend(
                (night.play.entrants[number].attendance == Attendance::Present).then_some(" ✅"),
            );
        }
        names.extend(
            (coming.len() > MOST_NAMES)
                .then(|| t!(lang, "and-more", count = coming.len() - MOST_NAMES)),
        );
        text.gap().line(t!(lang, "night-coming", count = coming.len(), names = &names.join(", ")));
        buttons.push(self.button("night-leave", "leave"));
        let start =
            night.starts_at.is_none().then(|| self.button("start", "start").styled(Style::Primary));
        Ok(Screen::new(text)
            .row(buttons)
            .row(start.into_iter().chain([self.button("night-manage", "manage")])))
    }

    /// The `nth` message of pings. `None` unless check-in is open.
    pub(super) async fn reminder(
        &self,
        tx: &mut Tx,
        on: Platform,
        nth: u8,
    ) -> store::Result<Option<Screen>> {
        let play = &self.night.play;
        if play.stage != Stage::CheckIn {
            return Ok(None);
        }
        let pinged = self.locals().skip(usize::from(nth) * PINGS_A_MESSAGE).take(PINGS_A_MESSAGE);
        let pinged = pinged.filter(|it| play.entrants[it.number].attendance == Attendance::Coming);
        let pinged = pinged.map(|attendee| attendee.player).collect();
        let mut text = self.headline();
        text.lines(play.is_late.then(|| t!(self.lang, "night-late")));
        self.add_time(&mut text, "night-reminder");
        text.list(self.mentions(tx, on, pinged).await?);
        Ok(Some(
            Screen::new(text).row([self.button("night-check-in", "join").styled(Style::Primary)]),
        ))
    }

    pub(super) async fn names(&self, tx: &mut Tx, numbers: &[usize]) -> store::Result<Vec<String>> {
        let mut names = Vec::new();
        for &number in numbers {
            names.push(disable_mentions(&self.name(tx, number).await?.given));
        }
        Ok(names)
    }
}
