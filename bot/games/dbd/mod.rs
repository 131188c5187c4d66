//! The 4 v 1 trial in chat.

mod commands;
mod content;
mod editor;
mod keys;
mod maps;
mod menu;
mod mode;
mod profile;
mod settings;
mod shop;
#[cfg(test)]
mod tests;
mod ui;

use turnstone_games::dbd::{Config, Health, KILLER, Trial};
use turnstone_games::{Game, Rng, Seat, Viewer};
use turnstone_render::{Source, dbd as scene, sources};

use self::mode::Mode;
use self::profile::Profile;
use crate::game_api::{
    Card, ChatGame, DynGame, Entrant, Extras, GameInfo, Lobby, MenuRequest, NightRules, Progress,
    Rewards, SeatStatus, SettlementTerms, Sides, erase,
};
use crate::model::Score;

pub const GAME: &dyn DynGame = erase::<Trial>();

const WORDS: &[Source] = sources![""];

impl ChatGame for Trial {
    const INFO: GameInfo = GameInfo {
        stats_theme: scene::STATS_THEME,
        content: Some(&content::CONTENT),
        sides: Sides::Secret,
        lobby: Lobby { modes: &[Mode::Drawn.word(), Mode::Survivor.word()], menu: Some("perks") },
        editor: Some(&editor::EDITOR),
        match_settings: settings::match_settings,
        night: Some(NightRules { seats: 5, mode: "drawn" }),
        ..GameInfo::new(5..=5, commands::COMMANDS, settings::TABLE, WORDS)
    };
    const EXTRAS: Extras<Self, Profile> = Extras {
        replay: Some(|trial, names, lang| {
            Some(scene::replay(&trial.start.hindsight(&trial.actions)?, names, lang))
        }),
        chronicle: Some(|trial, names, lang| {
            Some(scene::chronicle(&trial.start.hindsight(&trial.actions)?, names, lang))
        }),
        use_copy: Some(maps::use_copy),
        ..Extras::NONE
    };

    type Mode = Mode;
    type Ui = ui::Ui;
    type Profile = Profile;
    /// Whether the seat has been paid. A trial pays once, when the seat's part is over.
    type Earnings = bool;

    fn content() -> Config {
        Config::clone(&content::current())
    }

    fn seat(config: &mut Config, entrants: &mut [Entrant<Profile>], mode: Mode, rng: &mut Rng) {
        profile::seat(config, entrants, mode, rng);
    }

    fn seat_status(&self, seat: Seat) -> SeatStatus {
        let is_out = |health| matches!(health, Health::Dead | Health::Escaped);
        match seat != KILLER && is_out(self.view(Viewer::Public).card(seat).health) {
            true => SeatStatus::Out,
            false => SeatStatus::Playing,
        }
    }

    fn score(&self, seat: Seat) -> Score {
        Score { best: Trial::score(self, seat).bloodpoints, tally: profile::successes(self, seat) }
    }

    fn settle(
        &self,
        settled: &mut bool,
        &SettlementTerms { seat, progress, pays, .. }: &SettlementTerms<'_, Profile>,
        profile: &mut Profile,
    ) -> Result<Rewards, String> {
        if progress == Progress::Playing || std::mem::replace(settled, true) {
            return Ok(Rewards::default());
        }
        Ok(match progress {
            Progress::Cancelled => Rewards::of([("refund", profile.refund_gear(self, seat))]),
            _ if pays => Rewards::of([("bloodpoints", profile.collect(self, seat))]),
            _ => Rewards::default(),
        })
    }

    fn menu(
        &MenuRequest { menu, words, lang, .. }: &MenuRequest<'_>,
        profile: &mut Profile,
    ) -> Option<Card> {
        match menu {
            "shop" => shop::shop(words, profile, lang),
            _ => menu::menu(words, profile, lang).map(Card::from),
        }
    }
}
