//! The streams of chance that a seed gives. Each purpose has its own, so that nothing a player
//! does in a fight changes what lies ahead, and a daily run is the same for everyone.

use rand::SeedableRng;

use crate::Rng;

#[derive(Clone, Copy)]
pub(super) enum Purpose {
    /// A floor's rock, creatures and common loot.
    Floor,
    /// A floor's hazards, and what its way promised.
    Prize,
    Ways,
    /// The order in which events come.
    Events,
    /// How the gamble of a floor's event turns out, and the artifact that it gives.
    Luck,
    Talents,
    Wares,
}

/// Stream 0 is left to the dice of the run's fights.
pub(super) fn stream(seed: u64, purpose: Purpose, index: u32) -> Rng {
    let mut rng = Rng::seed_from_u64(seed);
    rng.set_stream(((purpose as u64) << 40) + u64::from(index) + 1);
    rng
}
