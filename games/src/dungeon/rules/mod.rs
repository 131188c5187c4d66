//! The rules. A [`Field`] answers questions about the world, and a [`Referee`] changes it.

mod aims;
mod answers;
mod attacks;
mod choices;
mod damage;
mod deaths;
mod events;
mod field;
mod forecast;
mod growth;
mod look;
mod minds;
mod moves;
mod orders;
mod pace;
mod positions;
mod powers;
mod reports;
mod shop;
mod skills;
mod step;
mod stops;
mod travel;
mod triggers;

use super::world::World;
use super::{Content, Event};

#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    pub content: &'a Content,
    pub world: &'a World,
}

pub(super) struct Referee<'a> {
    pub content: &'a Content,
    pub world: &'a mut World,
}

impl Referee<'_> {
    fn field(&self) -> Field<'_> {
        Field { content: self.content, world: self.world }
    }

    fn tell(&mut self, event: Event) {
        self.world.recap.tell(event);
    }
}
