//! Using items and pressing switches.

use super::Referee;
use super::hits::Strike;
use crate::Seat;
use crate::numbers::{raise, scale};
use crate::raid::{Config, Device, Event, Id, Item, Player, Rank, Stat};

pub(in crate::raid) fn healing(config: &Config, player: &Player, item: Item) -> u32 {
    let plain = match item {
        Item::Medkit => config.items.medkit_heal,
        Item::Food => config.items.food_heal,
        Item::Grenade | Item::Water | Item::Mop | Item::Crowbar => 0,
    };
    raise(plain, player.boosts.of(Stat::Medicine))
}

impl Referee<'_> {
    pub(super) fn use_item(&mut self, seat: Seat, item: Item) {
        let target = self.field().throw_target(&self.world[seat]);
        let thrown = matches!(item, Item::Grenade | Item::Water);
        // An ally's throw left nothing to throw at.
        if thrown && target.is_none() {
            return;
        }
        self.world.tell(Event::Used { seat, item });
        let player = &mut self.world[seat];
        match item {
            Item::Mop => return self.mop(seat),
            Item::Medkit => player.withering = 0,
            Item::Food => player.fed = self.config.items.food_rounds + 1,
            Item::Grenade | Item::Water | Item::Crowbar => {}
        }
        player.spend(item);
        // One who has healed and is brought low again in the same round is asked again.
        player.warned &= thrown;
        player.heal(healing(self.config, player, item));
        if let Some(sector) = target.filter(|_| thrown) {
            self.throw(seat, item, sector, 100);
        }
    }

    pub(super) fn throw(&mut self, by: Seat, item: Item, sector: Id, percent: u32) {
        let rules = &self.config.items;
        for id in self.world.pack_ids(|pack| pack.sector == sector) {
            let (field, pack) = (self.field(), &self.world[id]);
            let (damage, targets) = match (item, field.creature(pack).rank) {
                (Item::Water, Rank::Common) => (pack.health, pack.count),
                (Item::Water, _) => (field.grown(rules.water_damage), pack.count),
                _ => {
                    let blast = self.world[by].boosts.of(Stat::Blast);
                    (raise(field.grown(rules.grenade_damage), blast), rules.grenade_targets)
                }
            };
            self.interrupt_mending(id);
            self.strike(id, Strike::piercing(by, scale(damage, percent), targets));
            if item == Item::Grenade {
                self.firebomb(by, id);
            }
        }
    }

    /// Bosses are too heavy to shift, but glow like the rest.
    fn mop(&mut self, seat: Seat) {
        let (here, ground) = (self.world[seat].sector, &self.world.ground);
        let farthest = ground.ids().max_by_key(|&sector| ground.distance(here, sector));
        let way = ground.path(here, farthest.unwrap_or(here));
        let landing = way.take(self.config.items.mop_knockback as usize).last().unwrap_or(here);
        for id in self.world.pack_ids(|pack| pack.sector == here) {
            self.interrupt_mending(id);
            let light = self.field().creature(&self.world[id]).rank != Rank::Boss;
            let pack = &mut self.world[id];
            pack.light_up();
            if light {
                pack.sector = landing;
                pack.intent = None;
                pack.stunned = pack.stunned.max(1);
            }
        }
    }

    pub fn press(&mut self, seat: Seat) {
        let sector = self.world[seat].sector;
        let Some(switch) = &mut self.world.ground[sector].switch else { return };
        switch.ready = false;
        let (name, effect) = (switch.name, switch.effect);
        self.world.tell(Event::Pressed { seat, switch: name });
        match effect {
            Device::Heal(amount) => {
                self.world.players.iter_mut().for_each(|each| each.heal(amount))
            }
            Device::Floodlights => self.world.packs.iter_mut().for_each(|pack| pack.light_up()),
            Device::Shock(damage) => {
                let damage = self.field().grown(damage);
                for id in self.world.pack_ids(|_| true) {
                    self.strike(id, Strike::piercing(seat, damage, u32::MAX));
                }
            }
            Device::Stun(rounds) => {
                for pack in &mut self.world.packs {
                    pack.stunned = rounds;
                    pack.intent = None;
                }
            }
        }
    }
}
