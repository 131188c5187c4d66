//! The roles' abilities.

use super::Referee;
use super::hits::Strike;
use crate::Seat;
use crate::numbers::scale;
use crate::raid::{Event, Item, Pack, PackId, Power, Stat};

impl Referee<'_> {
    /// An ability that the allies have left nothing to do is kept.
    pub(super) fn use_ability(&mut self, seat: Seat) {
        let player = &self.world[seat];
        let power = self.field().usable_power(player);
        let (Some(ability), Some(power)) = (player.ability, power) else { return };
        let here = player.sector;
        self.world[seat].cooldown = self.config.abilities[&ability].cooldown;
        self.world.tell(Event::UsedAbility { seat, ability });

        let living = self.world.players.iter_mut().filter(|each| !each.is_ghost());
        match power {
            Power::Heal(percent) => living.for_each(|each| each.cure(percent)),
            Power::Rally(rounds) => living.for_each(|each| {
                each.fed = each.fed.max(rounds);
                each.reload();
            }),
            Power::Shield(rounds) => {
                living.filter(|each| each.sector == here).for_each(|each| each.shielded = rounds);
            }
            Power::Stun(rounds) => {
                let is_near = |pack: &Pack| self.world.ground.distance(here, pack.sector) <= 1;
                for id in self.world.pack_ids(|pack| !pack.lurking && is_near(pack)) {
                    self.interrupt(id);
                    self.world[id].stunned = self.world[id].stunned.max(rounds);
                    self.firebomb(seat, id);
                }
            }
            Power::Barrage(percent) => {
                for id in self.world.pack_ids(|pack| self.field().is_fair_game(seat, pack)) {
                    self.hit(seat, id, percent);
                    self.firebomb(seat, id);
                }
                self.world[seat].reload();
            }
            Power::Snipe(percent) => self.snipe(seat, percent),
            Power::Blast(percent) => {
                if let Some(sector) = self.field().throw_target(&self.world[seat]) {
                    self.throw(seat, Item::Grenade, sector, percent);
                }
            }
            Power::Fortify(percent) => {
                for exit in self.world.ground.exits(here).collect::<Vec<_>>() {
                    self.build_barricade(seat, [here, exit], percent);
                }
            }
        }
    }

    fn snipe(&mut self, seat: Seat, percent: u32) {
        let visible = self.world.seen().filter(|pack| !pack.is_invisible());
        let Some(id) = visible.max_by_key(|pack| pack.health).map(|pack| pack.id) else { return };
        let player = &self.world[seat];
        let weapon = player.wielding(player.weapon, self.config);
        self.interrupt(id);
        self.strike(id, Strike::piercing(seat, scale(weapon.damage, percent), weapon.targets));
        self.firebomb(seat, id);
    }

    pub(super) fn firebomb(&mut self, seat: Seat, id: PackId) {
        self.ignite(id, seat, self.world[seat].boosts.of(Stat::Firebomb), self.world[id].count);
    }
}
