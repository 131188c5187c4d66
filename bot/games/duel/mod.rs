//! The rune duel in chat.

mod commands;
mod content;
mod input;
mod keys;
mod labels;
mod ladder;
mod mode;
mod profile;
mod settings;
mod sheet;
mod tree;
mod ui;

use turnstone_games::duel::{Config, Duel, Ending, made_up_name};
use turnstone_games::{Game, Rng, Seat, Viewer};
use turnstone_render::{Source, duel as scene, sources};

use self::mode::Mode;
use self::profile::Profile;
use crate::game_api::{
    Card, ChatGame, DynGame, Entrant, Extras, GameInfo, Lobby, MenuRequest, NightRules, Rewards,
    SeatStatus, SettlementTerms, erase,
};
use crate::model::Score;

pub const GAME: &dyn DynGame = erase::<Duel>();

const WORDS: &[Source] = sources![""];

impl ChatGame for Duel {
    const INFO: GameInfo = GameInfo {
        stats_theme: scene::STATS_THEME,
        content: Some(&content::CONTENT),
        lobby: Lobby { menu: Some("tree"), ..Lobby::PLAIN },
        make_alias: Some(made_up_name),
        night: Some(NightRules { seats: 2, mode: "levelled" }),
        ..GameInfo::new(2..=4, commands::COMMANDS, settings::TABLE, WORDS)
    };
    const EXTRAS: Extras<Self, Profile> = Extras {
        replay: Some(|duel, names, lang| Some(scene::replay(&duel.views, names, lang))),
        ..Extras::NONE
    };

    type Mode = Mode;
    type Ui = ui::Ui;
    type Profile = Profile;
    type Earnings = ();

    fn content() -> Config {
        Config::clone(&content::current())
    }

    fn seat(config: &mut Config, entrants: &mut [Entrant<Profile>], mode: Mode, _: &mut Rng) {
        mode.seat(config, entrants);
    }

    fn seat_status(&self, seat: Seat) -> SeatStatus {
        match &self.view(Viewer::Public).mages[seat.index()] {
            mage if mage.resigned => SeatStatus::Resigned,
            mage if mage.health == 0 => SeatStatus::Out,
            _ => SeatStatus::Playing,
        }
    }

    fn settle(
        &self,
        (): &mut (),
        terms: &SettlementTerms<'_, Profile>,
        profile: &mut Profile,
    ) -> Result<Rewards, String> {
        Ok(profile.settle(&self.view(Viewer::Public), terms))
    }

    fn menu(request: &MenuRequest<'_>, profile: &mut Profile) -> Option<Card> {
        let career = &mut profile.career;
        match request.menu {
            "ladder" => ladder::menu(request, profile),
            "tree" => tree::menu(request, career),
            "train" => sheet::train(request, career),
            _ => sheet::prestige(request, career).map(Card::from),
        }
    }

    /// Remaining health scores only after a defeat, so that an early resignation sets no record.
    fn score(&self, seat: Seat) -> Score {
        let view = self.view(Viewer::Public);
        let was_fought_out = matches!(view.ending, Some(Ending::Defeated { .. }));
        let best = if was_fought_out { view.mages[seat.index()].health } else { 0 };
        Score { best, tally: view.round }
    }
}
