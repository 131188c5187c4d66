//! Carrying out the players' orders.

use super::Referee;
use crate::Seat;
use crate::raid::{Id, Item, Order, Pack, Player, Sector, Stat};

impl Referee<'_> {
    pub fn command(&mut self, seat: Seat, order: Order) {
        let player = &mut self.world[seat];
        player.order = order;
        player.order_age = 0;
    }

    /// Whether there is still something to do about the player's order.
    pub(super) fn is_feasible(&self, player: &Player) -> bool {
        let (world, ground) = (&*self.world, &self.world.ground);
        let there = |sector, wanted: fn(&Sector) -> bool| ground.get(sector).is_some_and(wanted);
        match player.order {
            Order::Hold => true,
            Order::Move(sector) => sector != player.sector && ground.get(sector).is_some(),
            Order::Guard(ally) if ally == player.seat => player.order_age == 0,
            Order::Guard(ally) => {
                let fresh = player.is_ghost() || player.order_age < self.config.team.guard_rounds;
                fresh && !world[ally].is_ghost()
            }
            Order::Attack(pack) => world.pack(pack).is_some_and(|pack| !pack.is_invisible()),
            Order::Use(item) => player.has(item),
            Order::Loot(sector) => there(sector, Sector::has_loot),
            Order::Pry(sector) => there(sector, Sector::has_shut_door) && player.has(Item::Crowbar),
            Order::Press(sector) => there(sector, Sector::has_ready_switch),
            Order::Ability => player.ready_power(self.config).is_some(),
        }
    }

    /// Everyone walks, guards last so that they keep up. Whoever did not walk then acts.
    pub(super) fn players_act(&mut self) {
        let mut seats: Vec<_> = self.world.seats().collect();
        seats.sort_by_key(|&seat| matches!(self.world[seat].order, Order::Guard(_)));
        seats.retain(|&seat| !self.walk(seat));
        self.spring_ambushes();
        // Items and abilities go first, so that a throw lands where its thrower was shown.
        seats
            .sort_by_key(|&seat| !matches!(self.world[seat].order, Order::Use(_) | Order::Ability));
        let busy: Vec<_> = self.world.living_seats(|player| player.reloading > 0);
        for seat in seats {
            if !self.world[seat].is_ghost() {
                self.work(seat);
            }
        }
        for seat in busy {
            let player = &mut self.world[seat];
            player.reloading = player.reloading.saturating_sub(1);
        }
        self.world.players.iter_mut().for_each(|player| player.order_age += 1);
    }

    fn walk(&mut self, seat: Seat) -> bool {
        let start = self.world[seat].sector;
        for _ in 0..=self.world[seat].boosts.of(Stat::Stride) {
            let Some(step) = self.next_step(&self.world[seat]) else { break };
            self.world[seat].sector = step;
        }
        self.world[seat].sector != start
    }

    fn next_step(&self, player: &Player) -> Option<Id> {
        let (field, ground) = (self.field(), &self.world.ground);
        let step = ground.path(player.sector, self.destination(player)?).next()?;
        // Nobody walks into plain danger unless told to go there.
        let heedless =
            player.is_ghost() || matches!(player.order, Order::Move(_) | Order::Guard(_));
        let safe = heedless || !(field.is_marked(step) || ground[step].fire > 0);
        (safe && !field.is_pinned(player)).then_some(step)
    }

    fn destination(&self, player: &Player) -> Option<Id> {
        let (field, world) = (self.field(), &*self.world);
        match player.order {
            Order::Hold if world.current.is_train() => Some(world.post),
            Order::Hold if player.is_ghost() => None,
            Order::Hold if self.is_outside_the_wall(player) => Some(world.post),
            Order::Hold if field.hold_target(player).is_some() => None,
            Order::Hold => {
                field.sidestep(player).or_else(|| self.fight_to_join(player)).or(Some(world.post))
            }
            Order::Attack(pack) => {
                world.pack(pack).filter(|pack| !field.can_hit(player, pack)).map(|pack| pack.sector)
            }
            Order::Guard(ally) => Some(world[ally].sector),
            Order::Move(sector)
            | Order::Loot(sector)
            | Order::Pry(sector)
            | Order::Press(sector) => Some(sector),
            Order::Use(_) | Order::Ability => None,
        }
    }

    /// Whether the player fights a pack that the post's barricade would keep off them, and that
    /// they could as well strike over it.
    fn is_outside_the_wall(&self, player: &Player) -> bool {
        let (field, post) = (self.field(), self.world.post);
        let is_kept_off = |pack: &Pack| {
            let creature = field.creature(pack);
            let is_plain = !creature.shielded && !creature.breaks_through();
            is_plain && pack.sector == player.sector && field.is_blocked(pack, pack.sector, post)
        };
        player.sector != post && !field.is_marked(post) && self.world.seen().any(is_kept_off)
    }

    /// Where a pack is that attacks the player from beyond their reach, or attacks an ally.
    fn fight_to_join(&self, player: &Player) -> Option<Id> {
        let (field, world) = (self.field(), &*self.world);
        let attacks = |pack: &Pack, victim| field.gap(victim, pack) <= field.standoff(pack);
        let attackers = world.seen().filter(|pack| {
            (pack.damage > 0 || field.creature(pack).summons.is_some()) && !pack.is_invisible()
        });
        let fights = attackers.filter(|pack| world.living().any(|victim| attacks(pack, victim)));
        let nearest = fights.min_by_key(|pack| (!attacks(pack, player), field.gap(player, pack)));
        nearest.map(|pack| pack.sector)
    }

    /// An order that cannot be worked on here and now leaves the player fighting.
    fn work(&mut self, seat: Seat) {
        let player = &self.world[seat];
        let here = player.sector;
        match if self.is_feasible(player) { player.order } else { Order::Hold } {
            Order::Attack(pack) if self.field().can_hit(player, &self.world[pack]) => {
                self.fire(seat, pack);
            }
            Order::Use(item) => {
                self.command(seat, Order::Hold);
                self.use_item(seat, item);
            }
            Order::Guard(ally) if self.world[ally].sector == here => {}
            Order::Loot(sector) if sector == here => self.loot(seat, sector),
            Order::Pry(sector) if sector == here => self.pry(seat, sector),
            Order::Press(sector) if sector == here => self.press(seat),
            Order::Ability => {
                self.command(seat, Order::Hold);
                self.use_ability(seat);
            }
            _ => {
                if let Some(pack) = self.field().hold_target(player) {
                    self.fire(seat, pack);
                }
            }
        }
    }
}
