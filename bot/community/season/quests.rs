//! The three quests of each week, which are the same for everyone.

use std::collections::BTreeSet;

use crate::game_api::main_games;
use crate::model::{Deed, Difficulty};
use crate::store::{Earning, Source};

pub const QUEST_POINTS: i64 = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quest {
    /// Win matches of the game with this id.
    Win(&'static str),
    Company,
    /// Finish a match of three or more people.
    Crowd,
    BeatPeople,
    Dailies,
    /// Finish a match of each of several games.
    Variety,
    /// Win against the AI on hard or above.
    Hard,
}

impl Quest {
    /// One quest for a game, one for company, and one that can be done alone.
    pub(super) fn of_week(week: i64) -> [Self; 3] {
        let games: Vec<_> = main_games().map(|game| Self::Win(game.id())).collect();
        let pick = |among: &[Self], turn: i64| among[turn.rem_euclid(among.len() as i64) as usize];
        [
            pick(&games, week),
            pick(&[Self::Company, Self::BeatPeople, Self::Crowd], week),
            pick(&[Self::Dailies, Self::Variety, Self::Hard], week + week / 3),
        ]
    }

    pub fn goal(self) -> usize {
        match self {
            Self::Crowd | Self::Hard => 1,
            Self::Win(_) | Self::BeatPeople => 2,
            Self::Company | Self::Variety => 3,
            Self::Dailies => 4,
        }
    }

    pub(super) fn done(self, deeds: &[&Deed]) -> usize {
        let count = |fits: &dyn Fn(&Deed) -> bool| deeds.iter().filter(|deed| fits(deed)).count();
        let done = match self {
            Self::Win(game) => count(&|deed| deed.won && deed.game == game),
            Self::Company => count(&|deed| deed.people > 1),
            Self::Crowd => count(&|deed| deed.people > 2),
            Self::BeatPeople => {
                count(&|deed| deed.won && deed.people > 1 && deed.difficulty.is_none())
            }
            Self::Dailies => count(&|deed| deed.is_daily),
            Self::Variety => BTreeSet::from_iter(deeds.iter().map(|deed| &deed.game)).len(),
            Self::Hard => count(&|deed| deed.won && deed.difficulty >= Some(Difficulty::Hard)),
        };
        done.min(self.goal())
    }
}

/// Each of the week's quests, with how much of it a player with these earnings has done.
pub fn progress(week: i64, earnings: &[Earning]) -> [(Quest, usize); 3] {
    let deeds: Vec<_> = earnings
        .iter()
        .filter_map(|earning| match &earning.source {
            Source::Match(_, deed) => Some(deed),
            Source::Quest(_) => None,
        })
        .collect();
    Quest::of_week(week).map(|quest| (quest, quest.done(&deeds)))
}
