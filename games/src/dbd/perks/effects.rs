//! All that a perk, a power or an add-on can do to the world.

use rand::seq::IndexedRandom;

use super::Stat;
use crate::Seat;
use crate::dbd::units::{Millis, Share};
use crate::dbd::world::Burst;
use crate::dbd::{Event, Health, KILLER, SoundKind, Spot, Totem, Trial, ZoneId};

pub(super) enum Effect {
    Burst(Seat, Burst),
    Endurance(Seat, Millis),
    Immunity(Seat, Millis),
    /// Healthy at once.
    Recover(Seat),
    Warn(Seat),
    /// Shows a survivor to the killer.
    Reveal(Seat, Millis),
    /// The killer hears this from anywhere.
    Alert(SoundKind, ZoneId),
    Undetectable(Millis),
    BlockGenerator(ZoneId, Millis),
    BlockGates(Millis),
    SetBack(ZoneId, Share),
    /// A setback that is heard.
    Blast(ZoneId, Share),
    /// Ties the perk to a totem. With none left, the perk is spent.
    LightTotem,
    /// For the item that the survivor holds.
    AddUses(Seat, u8),
    /// On loops picked at random, among those beside a generator.
    LayHalfTheTraps,
}

impl Trial {
    /// `source` is the perk's place in the world's list.
    pub(super) fn apply(&mut self, effect: Effect, source: usize) {
        let now = self.world.now;
        match effect {
            Effect::Burst(seat, burst) => self.world.survivor_mut(seat).burst = Some(burst),
            Effect::Endurance(seat, time) => self.grant_endurance(seat, time),
            Effect::Immunity(seat, time) => self.world.survivor_mut(seat).immune_until = now + time,
            Effect::Recover(seat) => {
                self.set_health(seat, Health::Healthy);
                self.announce(Event::Healed(seat));
            }
            Effect::Warn(seat) => {
                self.world[seat].memory.warned = true;
                self.world[seat].memory.has_news = true;
            }
            Effect::Reveal(seat, time) => {
                let until = &mut self.world.survivor_mut(seat).revealed_until;
                *until = (now + time).max(*until);
            }
            Effect::Alert(kind, zone) => self.hear(KILLER, kind, zone),
            Effect::Undetectable(time) => self.world.killer.undetectable_until = now + time,
            Effect::BlockGenerator(zone, time) => {
                if let Some(generator) = &mut self.world[zone].generator {
                    generator.blocked_until = generator.blocked_until.max(now + time);
                }
            }
            Effect::BlockGates(time) => self.world.way_out.gates_blocked_until = now + time,
            Effect::SetBack(zone, amount) => self.set_back(zone, amount),
            Effect::Blast(zone, amount) => self.blast(zone, amount),
            Effect::LightTotem => self.light_totem(source),
            Effect::AddUses(seat, more) => {
                if let Some(held) = &mut self.world.survivor_mut(seat).item {
                    held.uses = held.uses.map(|uses| uses.saturating_add(more));
                }
            }
            Effect::LayHalfTheTraps => self.lay_half_the_traps(),
        }
    }

    fn lay_half_the_traps(&mut self) {
        let sites = self.world.generators().map(|(zone, _)| zone);
        let loops: Vec<_> = sites.filter(|&zone| self.loop_at(zone).is_usable()).collect();
        let count = self.stat(Stat::Traps, 0) as usize / 2;
        let picked = loops.sample(&mut self.world.rng, count);
        self.world.traps = picked.map(|&zone| (zone, Spot::Loop)).collect();
    }

    fn light_totem(&mut self, source: usize) {
        let is_dull = |zone: &ZoneId| self.world[*zone].totem == Some(Totem::Dull);
        let dull: Vec<_> = self.map().ids().filter(is_dull).collect();
        let lit = dull.choose(&mut self.world.rng).copied();
        self.world.perks[source].totem = lit;
        match lit {
            Some(zone) => self.world[zone].totem = Some(Totem::Hex),
            None => self.world.perks[source].spent = true,
        }
    }
}
