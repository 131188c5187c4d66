//! The rules. A [`Referee`] changes the world; a [`Field`] only answers questions about it.

mod body;
mod bonus;
mod field;
mod hits;
mod horde;
mod items;
mod loot;
mod orders;
mod round;
mod script;
mod specials;
mod stages;
mod train;
mod waves;

pub(super) use field::Field;
pub(super) use items::healing;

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
