//! House rules: what a rival of the ladder changes, for both mages. Like skills, they take part
//! through hooks, so the mechanics name none of them.

mod decree;
mod kinds;

use serde::{Deserialize, Serialize};

pub use self::decree::{Area, Decree, Ruling, Subject};
pub use self::kinds::HouseKind;
use super::cells::Cells;
use super::config::Stats;
use super::config::limits::{AMOUNT, invalid, within};
use super::mage::Mage;
use super::skills::Laws;
use super::{Gravity, Rune};
use crate::SetupError;

const MOST_RUNES: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HouseRule {
    pub kind: HouseKind,
    #[serde(default)]
    pub power: u32,
    /// The runes that the rule goes through, one a round.
    #[serde(default)]
    pub runes: Vec<Rune>,
}

/// None of these changes the duel, so the view and the AI can call them freely.
pub(super) trait Hooks {
    /// Changes both mages' stats.
    fn adjust(&self, _rule: &HouseRule, _stats: &mut Stats) {}

    /// Changes the rules of the board for both mages.
    fn bend(&self, _rule: &HouseRule, _laws: &mut Laws) {}

    /// What the rule makes of the mover's next swap.
    fn decree(&self, _rule: &HouseRule, _scene: &Scene) -> Option<Decree> {
        None
    }

    /// What happens to the board as each round after the first begins.
    fn open_round(&self, _round: u32) -> Option<Shift> {
        None
    }

    fn takes_runes(&self) -> bool {
        false
    }
}

/// What a house rule looks at.
pub(super) struct Scene<'a> {
    pub round: u32,
    pub mover: &'a Mage,
    pub enemy: &'a Mage,
}

/// A change to the board that lasts one round.
pub(super) enum Shift {
    Gravity(Gravity),
    Lock(Cells),
}

impl HouseRule {
    pub(super) fn validate(&self, key: &str) -> Result<(), SetupError> {
        within(&format!("{key}.power"), self.power, AMOUNT)?;
        let key = format!("{key}.runes");
        if !self.kind.hooks().takes_runes() {
            let fault = format!("means nothing to {}", self.kind.name());
            return if self.runes.is_empty() { Ok(()) } else { invalid(&key, &fault) };
        }
        if !(1..=MOST_RUNES).contains(&self.runes.len()) || self.runes.contains(&Rune::Wild) {
            return invalid(&key, &format!("must hold 1 to {MOST_RUNES} runes, and no wild"));
        }
        Ok(())
    }
}

/// The option that a round takes, when each round takes the next.
fn in_round<T: Copy>(options: &[T], round: u32) -> Option<T> {
    options.get((round.saturating_sub(1) as usize).checked_rem(options.len())?).copied()
}
