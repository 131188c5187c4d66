//! Zombies of one kind that move and fight together.

use serde::{Deserialize, Serialize};

use super::{Creature, Id, Item, Player, Special, Twist};
use crate::Seat;
use crate::numbers::{scale_up, times};

/// Never used twice in a raid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PackId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pack {
    pub id: PackId,
    pub kind: Id,
    pub sector: Id,
    pub count: u32,
    /// How many there were at first.
    pub size: u32,
    /// Of each zombie, unhurt.
    pub health: u32,
    /// What the front one has taken. Hits land on it until it dies.
    pub wound: u32,
    /// Of each zombie's bite.
    pub damage: u32,
    /// Where it walks in the coming round, unless somebody comes within its reach first.
    pub route: Vec<Id>,
    /// What it does in the coming round instead.
    pub intent: Option<Intent>,
    pub glowing: bool,
    /// A jumper that can safely be hit in the coming round.
    pub airborne: bool,
    /// Rounds for which only its eyes show.
    pub vanished: u32,
    /// Rounds that it will lose.
    pub stunned: u32,
    /// It is running, and gone after this many rounds.
    pub escapes_in: Option<u32>,
    /// Its killer gets this.
    pub stolen: Option<Item>,

    pub burn: Option<Burn>,
    /// It has lost its one round to a staggering hit.
    #[serde(default)]
    pub(super) staggered: bool,
    pub(super) lurking: bool,
    /// A ghost cost it the last round, so it gets the next.
    pub(super) lagged: bool,
    pub(super) age: u32,
    pub(super) specials_used: usize,
    /// Ordinary rounds before the next special.
    pub(super) cooldown: u32,
}

/// A fire on a pack. It burns each round, through armour, and then dies down by a third.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Burn {
    /// To each zombie that burns.
    pub damage: u32,
    pub zombies: u32,
    /// Its kills are theirs.
    pub(super) by: Seat,
}

/// A telegraphed attack.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Intent {
    /// With the damage that it will do in this raid.
    pub special: Special,
    pub sectors: Vec<Id>,
    /// It follows this player, wherever they go.
    pub victim: Option<Seat>,
}

impl Intent {
    /// Whether it hits the player if they are in `sector` by then.
    pub fn hits(&self, player: &Player, sector: Id) -> bool {
        self.victim == Some(player.seat) || self.sectors.contains(&sector)
    }
}

impl Pack {
    /// A jumper on the ground, which explodes if it is hit.
    pub fn is_landing(&self, creature: &Creature) -> bool {
        creature.jumps.is_some() && !self.airborne
    }

    /// Whether an attack on it would hurt the attacker.
    pub(super) fn backfires(&self, creature: &Creature) -> bool {
        self.is_landing(creature) || matches!(self.twist(), Some(Twist::Mirror(_)))
    }

    pub fn health_left(&self) -> u32 {
        times(self.health, self.count).saturating_sub(self.wound)
    }

    /// Weapons cannot be aimed at it.
    pub fn is_invisible(&self) -> bool {
        self.lurking || (self.vanished > 0 && !self.glowing)
    }

    pub fn twist(&self) -> Option<Twist> {
        self.intent.as_ref()?.special.twist
    }

    pub(super) fn light_up(&mut self) {
        self.glowing = true;
        self.lurking = false;
    }

    /// Lands hits of equal strength, and returns how many died. What a hit does beyond a kill is
    /// lost. A zombie dies once a hit leaves it no more than `spared` percent of its health.
    pub(super) fn take(&mut self, damage: u32, hits: u32, spared: u32) -> u32 {
        let lethal = scale_up(self.health, 100_u32.saturating_sub(spared)).max(1);
        let for_front = lethal.saturating_sub(self.wound).div_ceil(damage).max(1);
        let Some(spare) = hits.checked_sub(for_front) else {
            self.wound += damage * hits;
            return 0;
        };
        let for_each = lethal.div_ceil(damage);
        let dead = (1 + spare / for_each).min(self.count);
        self.count -= dead;
        self.wound = if self.count > 0 { spare % for_each * damage } else { 0 };
        dead
    }
}
