//! The runes that fall into each column, in a fixed order.

use super::{PREVIEW, Rune, SIDE};
use crate::Rng;

/// The length of a column's queue, after which it repeats. A puzzle uses about 20.
const LENGTH: usize = 127;

#[derive(Clone)]
pub(super) enum Supply {
    Whole(Box<[[Rune; LENGTH]; SIDE as usize]>),
    /// Only what a player sees. The cells that later runes would fill stay blank.
    Preview([[Rune; PREVIEW]; SIDE as usize]),
}

impl Supply {
    pub fn draw(wild_percent: u32, rng: &mut Rng) -> Self {
        let mut rune = || Rune::draw(wild_percent, rng);
        Self::Whole(Box::new(std::array::from_fn(|_| std::array::from_fn(|_| rune()))))
    }

    /// The rune that falls into `column` after `fallen` others.
    pub fn get(&self, column: usize, fallen: usize) -> Option<Rune> {
        match self {
            Self::Whole(columns) => Some(columns[column][fallen % LENGTH]),
            Self::Preview(columns) => columns[column].get(fallen).copied(),
        }
    }
}
