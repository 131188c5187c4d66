//! A game night as one chat is shown it, and the parts that its messages share.

use jiff::tz::TimeZone;
use turnstone_render::{Lang, Name};

use super::mention;
use crate::chat::{Button, Platform, Span, Text, disable_mentions};
use crate::game_api::setting::zones;
use crate::i18n::t;
use crate::model::night::{Format, Night};
use crate::model::{PlayerId, Tap};
use crate::screens::{picture_name, title};
use crate::settings;
use crate::store::{self, Attendee, Circle, Tx};
use crate::time::local_time;

pub struct NightView {
    pub night: Night,
    pub(super) attendees: Vec<Attendee>,
    pub(super) circle: Circle,
    /// The community that reads it, whose clocks and nicknames are used.
    pub(super) community: String,
    pub(super) zone: TimeZone,
    pub(super) has_own_zone: bool,
    pub(super) lang: Lang,
}

impl NightView {
    /// With no `community`, the night is shown as at its home.
    pub async fn read(
        tx: &mut Tx,
        night: Night,
        community: Option<&str>,
        lang: Lang,
    ) -> store::Result<Self> {
        let community = community.unwrap_or(night.community()).to_owned();
        let mut settings = tx.community(&community).await?.unwrap_or_default();
        // A partner that has named no time zone most likely shares the home's.
        if !settings::has_timezone(&settings) {
            settings = tx.settings_in(&night.home).await?;
        }
        Ok(Self {
            attendees: tx.attendees(night.id).await?,
            circle: tx.circle(night.community()).await?,
            zone: settings::timezone(&settings),
            has_own_zone: settings::has_timezone(&settings),
            community,
            lang,
            night,
        })
    }

    /// The organiser's title, unescaped, or else the default one.
    pub(super) fn title(&self) -> Name {
        let fallback = t!(self.lang, "night-title");
        Name::new(self.night.plan.title.clone().unwrap_or_else(|| fallback.clone()), fallback)
    }

    /// The game and the format, with an arena's length.
    pub(super) fn format(&self) -> String {
        let (plan, lang) = (&self.night.plan, self.lang);
        let game =
            plan.game.as_ref().map_or_else(|| t!(lang, "night-mix"), |game| title(game, lang));
        match plan.format {
            Format::Arena => t!(lang, "night-arena", game = &game, minutes = plan.minutes),
            Format::Knockout => t!(lang, "night-knockout", game = &game),
        }
    }

    pub(super) fn headline(&self) -> Text {
        Text::titled(format!("🎲 {} · {}", disable_mentions(&self.title().given), self.format()))
    }

    /// The time of the start, on a line of its own. Discord adds a countdown.
    pub(super) fn add_time(&self, text: &mut Text, key: &str) {
        let Some(at) = self.night.starts_at else { return };
        text.line(t!(self.lang, key, time = &local_time_text(at, &self.zone, self.lang)) + " ");
        text.push(Span::Countdown { text: String::new(), until: at / 1000 });
    }

    /// A button that runs `/night SUB` on this night.
    pub(super) fn button(&self, label: &str, sub: &str) -> Button {
        Button::new(
            t!(self.lang, label),
            Tap::Command(format!("night {sub} {}", self.night.id.key())),
        )
    }

    pub(super) fn player(&self, number: usize) -> PlayerId {
        self.attendees
            .iter()
            .find(|it| it.number == number)
            .map_or(PlayerId::FORGOTTEN, |it| it.player)
    }

    pub(super) async fn name(&self, tx: &mut Tx, number: usize) -> store::Result<Name> {
        Ok(picture_name(
            &tx.player_in(self.player(number), Some(&self.community)).await?,
            self.lang,
        ))
    }

    /// Those who joined from the reading community, and have not left.
    pub(super) fn locals(&self) -> impl Iterator<Item = &Attendee> {
        let is_in =
            |attendee: &Attendee| self.night.play.entrants[attendee.number].attendance.is_in();
        self.attendees
            .iter()
            .filter(move |attendee| attendee.community == self.community && is_in(attendee))
    }

    pub(super) async fn mentions(
        &self,
        tx: &mut Tx,
        on: Platform,
        players: Vec<PlayerId>,
    ) -> store::Result<Vec<Span>> {
        let mut spans = Vec::new();
        for player in players {
            spans.push(mention(tx, player, on, &self.community, self.lang).await?);
        }
        Ok(spans)
    }
}

/// A Unix time on a zone's clocks, such as "Fri 8 Jan, 20:00 (Berlin)".
pub fn local_time_text(at: i64, zone: &TimeZone, lang: Lang) -> String {
    let local = local_time(at, zone);
    let date = t!(lang, "date", day = i64::from(local.day()), month = i64::from(local.month()));
    let weekday = t!(lang, "weekday", number = i64::from(local.weekday().to_monday_one_offset()));
    let name = zones::show(zone.iana_name().unwrap_or("UTC"));
    let zone = name.rsplit('/').next().unwrap_or(&name).replace('_', " ");
    format!("{weekday} {date}, {} ({zone})", local.strftime("%H:%M"))
}
