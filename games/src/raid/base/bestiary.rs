//! How many kills it takes to learn each thing about a creature, of any game.

use crate::raid::Rank;

/// A line on a creature's page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    Name,
    Health,
    Damage,
    Difficulty,
    Abilities,
    Lore,
}

impl Fact {
    /// In the order in which they are learnt.
    pub const ALL: [Self; 6] =
        [Self::Name, Self::Health, Self::Damage, Self::Difficulty, Self::Abilities, Self::Lore];

    /// The kills still needed, which is 0 once it is known.
    pub fn kills_to_go(self, rank: Rank, kills: u64) -> u64 {
        let thresholds: [u64; 6] = match rank {
            Rank::Common => [1, 50, 75, 100, 250, 1000],
            Rank::MiniBoss | Rank::Boss => [1, 5, 7, 10, 15, 25],
        };
        thresholds[self as usize].saturating_sub(kills)
    }
}
