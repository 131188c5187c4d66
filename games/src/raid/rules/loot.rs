//! Chests, doors and pay.

use rand::seq::IndexedRandom;

use super::Referee;
use crate::Seat;
use crate::numbers::{chance, draw, raise, scale};
use crate::raid::gear::Prize;
use crate::raid::{Earnings, Event, Feat, Find, Hoard, Id, Item, Stat};

impl Referee<'_> {
    pub(super) fn loot(&mut self, seat: Seat, sector: Id) {
        let chests = self.world.ground[sector].chests.iter_mut();
        let emptied =
            chests.filter_map(|chest| std::mem::take(&mut chest.full).then_some(chest.kind));
        for container in emptied.collect::<Vec<_>>() {
            self.count_feat(seat, Feat::ChestLooted);
            self.roll_loot(seat, container.hoard());
        }
    }

    pub(super) fn pry(&mut self, seat: Seat, sector: Id) {
        let Some(door) = &mut self.world.ground[sector].door else { return };
        door.open = chance(&mut self.world.rng, self.config.items.pry_chance);
        let (opened, artifacts) = (door.open, door.artifacts);
        self.world[seat].spend(Item::Crowbar);
        self.world.tell(Event::Pried { seat, sector, opened });
        if opened {
            self.count_feat(seat, Feat::DoorOpened);
            (0..artifacts).for_each(|_| self.award(seat, Prize::Artifact));
            self.roll_loot(seat, Hoard::Vault);
        }
    }

    pub fn roll_loot(&mut self, seat: Seat, hoard: Hoard) {
        let table = &self.config.loot[&hoard];
        table.sure.iter().for_each(|&prize| self.award(seat, prize));
        for _ in 0..table.rolls {
            if let Some(prize) = draw(&mut self.world.rng, table.prizes.iter().copied()) {
                self.award(seat, prize);
            }
        }
    }

    fn award(&mut self, seat: Seat, prize: Prize) {
        let seat = if matches!(prize, Prize::Artifact) { self.keeper(seat) } else { seat };
        let find = match prize {
            Prize::Item(item) => return self.find_item(seat, item),
            Prize::Upgrade => return self.offer_upgrades(seat),
            Prize::Money(amount) => Some(Find::Money(self.pay(seat, amount))),
            Prize::Crystals(count) => {
                self.earn(seat, |earnings| earnings.crystals += u64::from(count));
                Some(Find::Crystals(count))
            }
            Prize::Weapon => self.offer_weapon(seat).map(Find::Weapon),
            Prize::Artifact => self.give_artifact(seat).map(Find::Artifact),
        };
        if let Some(find) = find {
            self.world.tell(Event::Found { seat, find });
        }
    }

    pub(super) fn find_item(&mut self, seat: Seat, item: Item) {
        let seat = if item == Item::Crowbar { self.keeper(seat) } else { seat };
        self.world[seat].give(item, 1);
        self.world.tell(Event::Found { seat, find: Find::Item(item) });
    }

    /// Who keeps a treasure that this seat finds: a companion hands it to a living human.
    fn keeper(&mut self, finder: Seat) -> Seat {
        if !self.config.party[finder.index()].companion {
            return finder;
        }
        let humans = self.world.living_seats(|each| self.field().is_human(each));
        humans.choose(&mut self.world.rng).copied().unwrap_or(finder)
    }

    /// Nobody gets the same one twice.
    fn give_artifact(&mut self, seat: Seat) -> Option<Id> {
        let player = &mut self.world.players[seat.index()];
        let new = self.config.artifacts.iter().filter(|(id, _)| !player.artifacts.contains(id));
        let id = draw(&mut self.world.rng, new.map(|(&id, artifact)| (id, artifact.weight)))?;
        player.artifacts.push(id);
        player.strengthen(&self.config.artifacts[&id].boosts);
        self.count_feat(seat, Feat::ArtifactFound);
        Some(id)
    }

    /// Returns what the amount came to, with the difficulty and the player's greed.
    pub(super) fn pay(&mut self, seat: Seat, money: u32) -> u32 {
        let greed = self.world[seat].boosts.of(Stat::Greed);
        let money = scale(money, raise(self.config.scaling().pay, greed));
        self.earn(seat, |earnings| earnings.money += u64::from(money));
        money
    }

    pub(super) fn count_feat(&mut self, seat: Seat, feat: Feat) {
        self.earn(seat, |earnings| *earnings.feats.entry(feat).or_default() += 1);
    }

    /// All that is earned goes through here.
    pub(super) fn earn(&mut self, seat: Seat, add: impl FnOnce(&mut Earnings)) {
        if !self.world.custom && !self.world[seat].left {
            add(&mut self.world[seat].earnings);
        }
    }
}
