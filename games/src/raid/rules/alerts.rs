//! When holding stops. A player is asked only if there is something to weigh.

use super::{Field, Referee, Rehearsal};
use crate::numbers::{scale, times};
use crate::raid::{Alert, Id, Item, Order, Pack, Player, Power, Twist};

/// A swarm that a player has faced is asked about again once it is this many percent as bad.
const WORSE: u32 = 150;

impl Referee<'_> {
    pub(super) fn raise_alerts(&mut self) {
        for seat in self.world.living_seats(|_| true) {
            let (field, player) = (self.field(), &self.world[seat]);
            let low = field.is_low(player) && field.can_heal(player);
            let swarm = field.swarm(player);
            let alerts = [
                (low && !player.warned).then_some(Alert::LowHealth),
                swarm.map(|_| Alert::Swarmed),
                field.is_threatened(player).then_some(Alert::Telegraph),
                field.would_set_off_jumper(player).then_some(Alert::Jumpers),
            ];
            let player = &mut self.world[seat];
            player.warned = low;
            player.swarm_faced = swarm.unwrap_or(player.swarm_faced);
            alerts.into_iter().flatten().for_each(|alert| player.alert(alert));
        }
    }
}

impl Field<'_> {
    /// The damage that bites are about to do in a sector, if nothing is killed first.
    pub fn bites_at(self, sector: Id) -> u32 {
        let there = self.world.living().filter(|player| player.sector == sector).count() as u32;
        let bites =
            |pack: &Pack| times(pack.damage, pack.count.min(there * self.config.horde.crowd));
        let biters = self.world.seen().filter(|pack| self.is_about_to_bite(pack, sector));
        biters.map(bites).fold(0, u32::saturating_add)
    }

    fn is_about_to_bite(self, pack: &Pack, sector: Id) -> bool {
        let mut at = pack.sector;
        for &next in &pack.route {
            if self.is_blocked(pack, at, next) {
                return false;
            }
            at = next;
        }
        let is_free = pack.stunned == 0 && pack.intent.is_none() && pack.escapes_in.is_none();
        is_free
            && (pack.route.len() as u32) < self.steps(pack)
            && self.world.ground.distance(at, sector) <= self.creature(pack).reach
    }

    /// The damage that the player's sector takes in the coming round if all carry on, provided that
    /// it is much, and that the player has a way to meet it.
    fn swarm(self, player: &Player) -> Option<u32> {
        let power = self.usable_power(player);
        let has = |item| player.has(item) && self.can_use(player, item);
        if power.is_none() && ![Item::Grenade, Item::Water, Item::Mop].into_iter().any(has) {
            return None;
        }
        let there = self.world.living().filter(|each| each.sector == player.sector);
        let health = there.fold(0, |sum, each| each.health.saturating_add(sum));
        let bearable =
            scale(health, self.config.plan.swarmed).max(scale(player.swarm_faced, WORSE));
        // The bites alone are a cheap upper bound, which spares most rounds a rehearsal.
        let may_be_bad = player.shielded == 0 && self.bites_at(player.sector) > bearable;
        let rehearse = || Rehearsal::of_world(self.config, self.world).next_round(player.sector);
        may_be_bad.then(rehearse).filter(|&damage| damage > bearable)
    }

    fn can_heal(self, player: &Player) -> bool {
        let is_medic = matches!(player.ready_power(self.config), Some(Power::Heal(_)));
        is_medic || player.has(Item::Medkit) || player.has(Item::Food)
    }

    /// Where a holding player with nothing to attack steps to get out of harm's way.
    pub(super) fn sidestep(self, player: &Player) -> Option<Id> {
        let is_idle = || player.order == Order::Hold && self.hold_target(player).is_none();
        if !self.is_marked(player.sector) || self.is_pinned(player) || !is_idle() {
            return None;
        }
        let ground = &self.world.ground;
        let is_empty = |exit| self.world.seen().all(|pack| pack.sector != exit);
        let is_safe =
            |&exit: &Id| !self.is_marked(exit) && ground[exit].fire == 0 && is_empty(exit);
        ground.exits(player.sector).find(is_safe)
    }

    fn is_threatened(self, player: &Player) -> bool {
        let is_boarding = self.world.current.is_train();
        let is_hit =
            self.is_marked(player.sector) && (is_boarding || self.sidestep(player).is_none());
        // The victim can brace, and those beside them can guard if it would be deadly.
        let calls_for_guard = |pack: &Pack| {
            let Some(intent) = pack.intent.as_ref().filter(|it| it.special.damage > 0) else {
                return false;
            };
            intent.victim.map(|seat| &self.world[seat]).is_some_and(|victim| {
                let is_deadly =
                    victim.sector == player.sector && victim.health <= intent.special.damage;
                victim.seat == player.seat || is_deadly
            })
        };
        let calls_for_answer = |pack: &Pack| match pack.twist() {
            Some(Twist::Mirror(_)) => self.can_hit(player, pack),
            Some(Twist::Mend(_)) => self.can_interrupt(player, pack),
            _ => calls_for_guard(pack),
        };
        player.shielded == 0 && (is_hit || self.world.seen().any(calls_for_answer))
    }

    fn would_set_off_jumper(self, player: &Player) -> bool {
        let is_landing = |pack: &Pack| self.is_landing(pack);
        if player.reloading > 0 || !self.world.seen().any(is_landing) {
            return false;
        }
        let target = match player.order {
            Order::Attack(pack) => Some(pack).filter(|&id| self.can_hit(player, &self.world[id])),
            _ => self.hold_target(player),
        };
        target.is_some_and(|pack| is_landing(&self.world[pack]))
    }
}
