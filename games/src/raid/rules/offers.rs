//! Roles, abilities, weapons and upgrades to pick from.

use rand::seq::IndexedRandom;

use super::Referee;
use crate::Seat;
use crate::numbers::draw;
use crate::raid::{Boosts, Event, Id, Offer, Player, Stat, Unlock};

const UPGRADES_OFFERED: usize = 3;
/// One row of buttons.
const MOST_WEAPONS_OFFERED: usize = 5;
/// How likely an offer is to hold a plain upgrade, one of a family, and one of a family for each
/// that the player has of it.
const PLAIN_WEIGHT: u32 = 2;
const FAMILY_WEIGHT: u32 = 3;
const DEPTH_WEIGHT: u32 = 2;

impl Referee<'_> {
    /// Weapons found together make one question.
    pub(super) fn offer_weapon(&mut self, seat: Seat) -> Option<Id> {
        let player = &mut self.world.players[seat.index()];
        player.resume_offers();
        let held = player.offers.iter().find(|offer| matches!(offer, Offer::Weapons(_)));
        let held = held.map_or(std::slice::from_ref(&player.weapon), Offer::choices);
        let has_room = held.len() < MOST_WEAPONS_OFFERED;
        let new = self.config.weapons.iter().filter(|(id, _)| has_room && !held.contains(id));
        let id = draw(&mut self.world.rng, new.map(|(&id, weapon)| (id, weapon.weight)))?;
        player.offer_weapon(id);
        Some(id)
    }

    /// The three are of different families, the plain upgrades counting as one, if there are
    /// enough.
    pub fn offer_upgrades(&mut self, seat: Seat) {
        self.world[seat].resume_offers();
        let (config, player) = (self.config, &self.world.players[seat.index()]);
        let loadout = &config.party[seat.index()];
        let reloads = config.weapons[&player.weapon].ammo.is_some();
        let is_of_use = |boosts: &Boosts| {
            reloads || boosts.0.keys().any(|stat| !matches!(stat, Stat::Ammo | Stat::Thrift))
        };
        let is_open = |Unlock { role, rank }| loadout.rank(role) >= rank;
        let is_pending = |&id: &Id| player.is_offered(id);

        let mut pools = Vec::new();
        for (&name, family) in &config.families {
            let open = family.upgrades.iter().filter(|&(id, upgrade)| {
                let is_new = !player.upgrades.contains_key(id) && !is_pending(id);
                let is_hidden = config.upgrades.contains_key(id);
                let is_open = !is_hidden && upgrade.unlock.is_none_or(is_open);
                is_new && is_open && is_of_use(&upgrade.boosts)
            });
            let weight = FAMILY_WEIGHT + DEPTH_WEIGHT * config.depth(player, name);
            let open: Vec<_> = open.map(|(&id, _)| id).collect();
            pools.extend(open.choose(&mut self.world.rng).map(|&id| (id, weight)));
        }
        let mut choices = Vec::new();
        let mut has_plain = false;
        for _ in 0..UPGRADES_OFFERED {
            let plain = config
                .upgrades
                .iter()
                .filter(|(id, it)| !choices.contains(*id) && is_of_use(&it.boosts));
            let plain = draw(&mut self.world.rng, plain.map(|(&id, upgrade)| (id, upgrade.weight)));
            let left = pools.iter().copied().filter(|(id, _)| !choices.contains(id));
            let options = left.chain(plain.filter(|_| !has_plain).map(|id| (id, PLAIN_WEIGHT)));
            let drawn = draw(&mut self.world.rng, options).or(plain);
            has_plain |= drawn == plain;
            choices.extend(drawn);
        }
        // An empty offer would be a question that nobody can answer.
        if !choices.is_empty() {
            self.world[seat].offers.push(Offer::Upgrades(choices));
        }
    }

    pub fn pick(&mut self, seat: Seat, choice: Id) {
        let player = &mut self.world[seat];
        match player.offers.remove(0) {
            Offer::Roles(_) => self.take_role(seat, choice),
            Offer::Abilities(_) => player.ability = Some(choice),
            Offer::Weapons(offered) => {
                if choice != player.weapon {
                    player.weapon = choice;
                    player.reload();
                }
                player.unarmed = false;
                self.hand_down(seat, offered.into_iter().filter(|&id| id != choice));
            }
            Offer::Upgrades(_) => {
                let gain = self.config.gain(player, choice);
                *player.upgrades.entry(choice).or_default() += 1;
                player.strengthen(&gain.boosts);
                player.strengthen(&gain.bonus);
            }
        }
        self.world.tell(Event::Picked { seat, choice });
    }

    fn take_role(&mut self, seat: Seat, role: Id) {
        let (config, player) = (self.config, &mut self.world[seat]);
        let loadout = &config.party[seat.index()];
        player.role = Some(role);
        player.strengthen(&config.roles[&role].boosts);
        match config.abilities_of(role, loadout) {
            &[only] => player.ability = Some(only),
            several => player.offers.insert(0, Offer::Abilities(several.into())),
        }
        if loadout.rank(role) >= config.ranks.head_start {
            self.offer_upgrades(seat);
        }
    }

    /// Each found weapon that a person leaves is offered to the worst-armed companion.
    fn hand_down(&mut self, from: Seat, spare: impl Iterator<Item = Id>) {
        if !self.field().is_human(&self.world[from]) {
            return;
        }
        let (config, is_first) = (self.config, |id: &Id| self.config.team.weapons.contains(id));
        for weapon in spare.filter(|id| !is_first(id)) {
            let takes =
                |it: &&Player| config.party[it.seat.index()].companion && it.weapon != weapon;
            let takers = self
                .world
                .living()
                .filter(takes)
                .filter(|it| !it.unarmed && !it.is_offered(weapon));
            let taker = takers.min_by_key(|it| config.weapons[&it.weapon].firepower());
            if let Some(seat) = taker.map(|player| player.seat) {
                self.world[seat].offer_weapon(weapon);
            }
        }
    }
}
