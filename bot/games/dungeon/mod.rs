//! The dungeon run in chat.

mod career;
mod commands;
mod conduct;
mod content;
mod input;
mod keys;
mod mode;
mod page;
mod profile;
mod settings;
#[cfg(test)]
mod tests;
mod ui;

use std::time::Duration;

use turnstone_games::dungeon::{self, Action, Config, Kit, MAX_SEATS, Run, View};
use turnstone_games::{Game, Rng, Seat, Viewer};
use turnstone_render::{Source, dungeon as scene, sources};

use self::mode::Mode;
use self::profile::{Earned, Profile};
use crate::game_api::{
    Card, ChatGame, Conduct, DynGame, Entrant, Extras, GameInfo, Lobby, MenuRequest, NightRules,
    Rewards, SettlementTerms, Sides, TimeoutRules, erase,
};
use crate::model::Score;

pub const GAME: &dyn DynGame = erase::<Run>();

const WORDS: &[Source] = sources![""];

impl ChatGame for Run {
    const INFO: GameInfo = GameInfo {
        stats_theme: scene::STATS_THEME,
        content: Some(&content::CONTENT),
        sides: Sides::Team,
        timeouts: TimeoutRules {
            last_call: Some(Duration::from_secs(15)),
            passive_on_timeout: false,
        },
        lobby: Lobby { menu: Some("kit"), ..Lobby::PLAIN },
        night: Some(NightRules { seats: 2, mode: mode::SHORT }),
        ..GameInfo::new(1..=MAX_SEATS as usize, commands::COMMANDS, settings::TABLE, WORDS)
    };
    const EXTRAS: Extras<Self, Profile> = Extras {
        conduct: Some(Conduct { reckless: conduct::reckless, deaths: conduct::deaths }),
        stand_in_choices: Some(stand_in_choices),
        ..Extras::NONE
    };

    type Mode = Mode;
    type Ui = ui::Ui;
    type Profile = Profile;
    type Earnings = Earned;

    fn content() -> Config {
        Config::clone(&content::current())
    }

    fn seat(config: &mut Config, entrants: &mut [Entrant<Profile>], mode: Mode, _: &mut Rng) {
        let enter = |entrant: &Entrant<Profile>| match &entrant.profile {
            Some(profile) => dungeon::Entrant {
                kit: profile.kit,
                companion: false,
                newcomer: profile.is_newcomer(),
                feats: profile.ever.feats.clone(),
            },
            None => dungeon::Entrant {
                kit: Kit::ALL[entrant.number % Kit::ALL.len()],
                companion: true,
                ..dungeon::Entrant::default()
            },
        };
        config.party = entrants.iter().map(enter).collect();
        (config.daily, config.bosses_to_win) = (mode == Mode::Daily, mode.bosses_to_win());
        let profiles = entrants.iter().filter_map(|entrant| entrant.profile.as_ref());
        let easiest = profiles.map(Profile::difficulty).min().filter(|_| !config.daily);
        config.difficulty = easiest.unwrap_or(0);
    }

    fn score(&self, seat: Seat) -> Score {
        let view = self.view(Viewer::Public);
        let kills = view.heroes[seat.index()].kills;
        Score { best: view.deepest, tally: kills.try_into().unwrap_or(u32::MAX) }
    }

    fn earnings(&self, seat: Seat) -> Earned {
        self.deeds(seat).into()
    }

    fn settle(
        &self,
        settled: &mut Earned,
        terms: &SettlementTerms<'_, Profile>,
        profile: &mut Profile,
    ) -> Result<Rewards, String> {
        let mut rewards = Rewards::default();
        if terms.pays {
            let earned = self.earnings(terms.seat);
            rewards.awards = profile.collect(settled, &earned);
            *settled = earned;
        }
        Ok(rewards)
    }

    fn menu(request: &MenuRequest<'_>, profile: &mut Profile) -> Option<Card> {
        career::menu(request, profile)
    }
}

/// The actions open to the AI that covers a missed turn. It may fight or wait, but spends nothing,
/// changes no gear and does not lead the party anywhere.
fn stand_in_choices(view: &View, mut legal: Vec<Action>) -> Vec<Action> {
    legal.retain(|action| match action {
        Action::Step(_) | Action::Cast(..) | Action::Use(_) | Action::Cancel => view.is_fight(),
        _ if action.is_fighting() => view.is_fight(),
        _ => *action == Action::Wait,
    });
    legal
}
