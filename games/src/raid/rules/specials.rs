//! Telegraphed attacks.

use rand::seq::IndexedRandom;

use super::body::Harm;
use super::{Field, Referee};
use crate::numbers::scale;
use crate::raid::{Aim, Event, Id, Intent, Item, Pack, PackId, Player, Power, Special, Twist};

impl Referee<'_> {
    /// Shows the pack's next special, if that is due and somebody is near.
    pub(super) fn wind_up(&mut self, id: PackId) {
        let (field, pack) = (self.field(), &self.world[id]);
        let creature = field.creature(pack);
        let due = pack.cooldown == 0 && pack.stunned == 0 && pack.intent.is_none();
        let near = |player| field.gap(player, pack) <= creature.reach.max(1);
        if creature.specials.is_empty() || !due || !self.world.living().any(near) {
            return;
        }
        let special = creature.specials[pack.specials_used % creature.specials.len()];
        let special =
            Special { damage: self.enraged(pack, field.grown_damage(special.damage)), ..special };
        let victim =
            self.world.weakest().filter(|_| special.aim == Aim::Weakest).map(|each| each.seat);
        let (from, pause) = (pack.sector, creature.pause);
        let sectors = self.aim(special.aim, from);

        let pack = &mut self.world[id];
        pack.intent = Some(Intent { special, sectors, victim });
        pack.specials_used += 1;
        pack.cooldown = pause;
    }

    fn aim(&mut self, aim: Aim, from: Id) -> Vec<Id> {
        let manned: Vec<_> = self.world.living().map(|player| player.sector).collect();
        let (manned, ground) = (manned.into_iter(), &self.world.ground);
        let headcount = |&sector: &Id| manned.clone().filter(|&each| each == sector).count();
        let crowd = manned.clone().max_by_key(headcount).unwrap_or(from);
        match aim {
            Aim::Crowd => vec![crowd],
            Aim::Line => {
                let farthest = manned.max_by_key(|&to| ground.distance(from, to)).unwrap_or(from);
                [from].into_iter().chain(ground.path(from, farthest)).collect()
            }
            Aim::Afar => ground.ids().filter(|&sector| sector != from).collect(),
            Aim::AllButOne => {
                let exits: Vec<_> = ground.exits(crowd).collect();
                let refuge = exits.choose(&mut self.world.rng).copied();
                ground.ids().filter(|&sector| Some(sector) != refuge).collect()
            }
            Aim::Weakest | Aim::Itself => Vec::new(),
        }
    }

    pub(super) fn unleash(&mut self, id: PackId, intent: &Intent) {
        let Pack { kind, sector, .. } = self.world[id];
        let Special { name, damage, twist, .. } = intent.special;
        self.world.tell(Event::Special { kind, name });
        let target =
            intent.victim.map(|seat| self.world[seat].sector).or(intent.sectors.last().copied());

        for seat in self.world.living_seats(|player| intent.hits(player, player.sector)) {
            // A guard can step in front of a blow meant for one, but not of a blast.
            let hit = if intent.victim.is_some() && damage > 0 {
                self.attack(seat, damage, Harm::Blast)
            } else {
                self.hurt(seat, damage, Harm::Blast);
                seat
            };
            match twist {
                Some(Twist::Wither) => self.wither(hit),
                Some(Twist::Pull) => self.world[hit].sector = sector,
                _ => {}
            }
        }
        match twist {
            Some(Twist::Ignite(rounds)) => {
                intent.sectors.iter().for_each(|&lit| self.world.ground[lit].fire = rounds + 1);
            }
            Some(Twist::Leap) => self.world[id].sector = target.unwrap_or(sector),
            Some(Twist::Vanish(rounds)) => self.world[id].vanished = rounds,
            Some(Twist::Mend(percent)) => {
                let pack = &mut self.world[id];
                pack.wound = pack.wound.saturating_sub(scale(pack.health, percent));
            }
            Some(Twist::Summon(brood)) => {
                self.reinforce(brood.kind, self.field().for_party(brood.count), sector);
            }
            Some(Twist::Wither | Twist::Pull | Twist::Mirror(_)) | None => {}
        }
    }

    pub(super) fn interrupt_mending(&mut self, id: PackId) {
        if matches!(self.world[id].twist(), Some(Twist::Mend(_))) {
            self.interrupt(id);
        }
    }

    /// The pack loses the special that it has shown, and the round.
    pub(super) fn interrupt(&mut self, id: PackId) {
        let pack = &mut self.world[id];
        if let Some(intent) = pack.intent.take() {
            pack.stunned = pack.stunned.max(1);
            let kind = pack.kind;
            self.world.tell(Event::Interrupted { kind, name: intent.special.name });
        }
    }
}

impl Field<'_> {
    pub(super) fn can_interrupt(self, player: &Player, pack: &Pack) -> bool {
        let power = player.ready_power(self.config);
        let can_throw = player.has(Item::Grenade)
            || player.has(Item::Water)
            || matches!(power, Some(Power::Blast(_) | Power::Stun(_)));
        matches!(power, Some(Power::Snipe(_)))
            || (can_throw && self.throw_target(player) == Some(pack.sector))
            || (player.has(Item::Mop) && player.sector == pack.sector)
    }
}
