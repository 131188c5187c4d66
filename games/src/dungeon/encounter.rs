//! Events with a choice. `content/events.toml` has them all.

use serde::{Deserialize, Serialize};

use super::{Boosts, Content, Id, Prize};
use crate::numbers::times;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Encounter {
    /// The ways down that lead to it: to a shrine, a stranger or a camp.
    pub place: Prize,
    /// The party can also walk away.
    pub choices: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    /// The key to its name.
    pub id: Id,
    /// What it surely brings. The leader must have what it takes of gold, supplies and artifacts.
    #[serde(default)]
    pub gives: Vec<Consequence>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gamble: Option<Gamble>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gamble {
    /// Of a win, in percent.
    pub chance: u32,
    pub win: Vec<Consequence>,
    #[serde(default)]
    pub lose: Vec<Consequence>,
}

/// Gold and artifacts are taken from the leader alone. All else is for the whole party.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Consequence {
    /// In piles, which grow with depth.
    Gold(i32),
    /// In percent of full health. It never kills.
    Health(i32),
    Supplies(i32),
    Days(i32),
    /// In percent of what the next level costs.
    Experience(u32),
    /// For the rest of the run.
    Lasting(Boosts),
    /// A named artifact is put on offer.
    Artifact,
    /// The first artifact that the leader wears is destroyed.
    Sacrifice,
}

impl Choice {
    /// What it brings, given how its gamble turned out.
    pub fn consequences(&self, lucky: bool) -> impl Iterator<Item = &Consequence> {
        let gambled = self.gamble.iter().flat_map(move |it| if lucky { &it.win } else { &it.lose });
        self.gives.iter().chain(gambled)
    }
}

impl Content {
    /// The gold in so many piles at this depth.
    pub fn gold_in(&self, piles: u32, depth: u32) -> u32 {
        times(self.floors.pile_gold.at(self.level_at(depth)), piles)
    }
}
