//! Puts into the recap as much of a fight as the party sees.

use super::Referee;
use super::damage::Hit;
use crate::dungeon::body::Unit;
use crate::dungeon::{Event, Mark, Who};

impl Referee<'_> {
    pub fn report_hit(&mut self, hit: &Hit, amount: u32) {
        let note = |mark: &mut Mark| {
            mark.damage = mark.damage.saturating_add(amount);
            mark.critical |= hit.critical;
        };
        let (cause, crits) = (hit.cause, hit.critical.into());
        self.report(hit.target, note, |target| Event::Hurt {
            target,
            cause,
            amount,
            hits: 1,
            crits,
        });
    }

    /// Who it is, if the party sees it.
    pub fn witness(&self, unit: Unit) -> Option<Who> {
        match unit {
            Unit::Hero(seat) => Some(Who::Hero(seat)),
            Unit::Foe(id) => {
                let monster = self.world.floor.monster(id)?;
                self.field().sees(monster).then_some(Who::Foe(monster.kind))
            }
        }
    }

    pub fn report(
        &mut self,
        unit: Unit,
        note: impl FnOnce(&mut Mark),
        event: impl FnOnce(Who) -> Event,
    ) {
        if let Some(who) = self.mark(unit, note) {
            self.tell(event(who));
        }
    }

    /// Notes something over a unit's tile, if the party sees it.
    pub fn mark(&mut self, unit: Unit, note: impl FnOnce(&mut Mark)) -> Option<Who> {
        let (who, pos) = (self.witness(unit)?, self.world.body(unit)?.pos);
        let foe = if let Unit::Foe(id) = unit { Some(id) } else { None };
        note(self.world.recap.mark(who, foe, pos));
        Some(who)
    }
}
