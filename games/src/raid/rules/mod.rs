//! The rules. A [`Referee`] changes the world; a [`Field`] only answers questions about it.

mod abilities;
mod alerts;
mod body;
mod bonus;
mod breaks;
mod builds;
mod burning;
mod field;
mod forecast;
mod hits;
mod horde;
mod items;
mod loot;
mod offers;
mod orders;
mod rehearsal;
mod round;
mod script;
mod specials;
mod stages;
mod train;
mod waves;

pub(super) use field::Field;
pub(super) use items::healing;
pub(super) use rehearsal::Rehearsal;

use super::Config;
use super::world::World;

pub(super) struct Referee<'a> {
    pub config: &'a Config,
    pub world: &'a mut World,
}

impl Referee<'_> {
    fn field(&self) -> Field<'_> {
        Field { config: self.config, world: self.world }
    }
}
