//! Health, death, ghosts and favours.

use rand::seq::IndexedRandom;

use super::Referee;
use crate::Seat;
use crate::numbers::{damage_after_armour, scale, scale_up, times};
use crate::raid::{Alert, Blow, Event, Favour, Feat, Order, Stat};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Harm {
    /// Bites, fire, muck and withering.
    Plain,
    /// Reflexes soften it too.
    Blast,
}

impl Referee<'_> {
    /// Hurts a player, or whoever guards them. Returns who took the hit.
    pub(super) fn attack(&mut self, seat: Seat, damage: u32, harm: Harm) -> Seat {
        let sector = self.world[seat].sector;
        let guard = self
            .world
            .living()
            .find(|ally| ally.order == Order::Guard(seat) && ally.sector == sector);
        let Some(guard) = guard.map(|guard| guard.seat) else {
            self.hurt(seat, damage, harm);
            return seat;
        };
        if guard != seat {
            self.count_feat(guard, Feat::HitGuarded);
        }
        self.hurt(guard, scale(damage, self.config.team.guard_damage), harm);
        guard
    }

    pub(super) fn hurt(&mut self, seat: Seat, damage: u32, harm: Harm) {
        let cover = self.field().best_in(self.world[seat].sector, Stat::Cover);
        let player = &mut self.world[seat];
        if damage == 0 || player.is_ghost() || player.shielded > 0 {
            return;
        }
        let reflexes = if harm == Harm::Blast { player.boosts.of(Stat::Reflexes) } else { 0 };
        let armour = player.boosts.of(Stat::Armour).saturating_add(reflexes).saturating_add(cover);
        let damage = damage_after_armour(damage, armour).min(player.health);
        player.health -= damage;
        player.score.damage_taken = player.score.damage_taken.saturating_add(damage);
        let died = player.is_ghost();
        self.world.blows.push(Blow::Taken { by: seat, damage });
        if died && !self.defy(seat) {
            self.die(seat);
        }
    }

    /// Returns whether the player, who has just taken a deadly blow, stays up.
    fn defy(&mut self, seat: Seat) -> bool {
        let player = &mut self.world[seat];
        let percent = player.boosts.of(Stat::Defiance).min(100);
        if percent == 0 || std::mem::replace(&mut player.defied, true) {
            return false;
        }
        (player.health, player.warned) = (scale_up(player.max_health, percent), false);
        self.world.tell(Event::Defied(seat));
        true
    }

    pub(super) fn die(&mut self, seat: Seat) {
        self.command(seat, Order::Hold);
        let world = &mut *self.world;
        let (respawns, post) = (world.lives > 0, world.post);
        let player = &mut world[seat];
        player.score.deaths += 1;
        player.withering = 0;
        player.health = if respawns { player.max_health } else { 0 };
        player.alerts = if respawns { Vec::new() } else { vec![Alert::Fate] };
        if respawns {
            player.sector = post;
            player.reload();
            world.lives -= 1;
            world.stars = world.stars.saturating_sub(1);
        }
        world.tell(if respawns { Event::Respawned(seat) } else { Event::BecameGhost(seat) });
    }

    pub fn grant(&mut self, favour: Favour, buyer: Option<Seat>) {
        let world = &mut *self.world;
        world.tell(Event::Favour { favour, buyer });
        match favour {
            Favour::AddLife => world.lives = world.lives.saturating_add(1),
            Favour::Revive => {
                let ghosts: Vec<_> = world.seats().filter(|&seat| world[seat].is_ghost()).collect();
                if let Some(&seat) = ghosts.choose(&mut world.rng) {
                    world[seat].health = world[seat].max_health;
                    world.tell(Event::Revived(seat));
                    self.command(seat, Order::Hold);
                }
            }
        }
    }

    pub(super) fn wither(&mut self, seat: Seat) {
        if !self.world[seat].is_ghost() {
            self.world[seat].withering = self.config.horde.wither_rounds;
        }
    }

    /// What every round does to the living.
    pub(super) fn tend_players(&mut self) {
        let config = self.config;
        for seat in self.world.living_seats(|_| true) {
            let player = &self.world[seat];
            let sector = &self.world.ground[player.sector];
            let haunting = self
                .world
                .players
                .iter()
                .filter(|ally| ally.is_ghost() && ally.sector == sector.id);
            let healing = config.team.ghost_heal * haunting.count() as u32
                + self.field().best_in(sector.id, Stat::Aid);
            let damage = times(config.bonus.muck_damage, sector.muck)
                + if sector.fire > 0 { config.horde.fire_damage } else { 0 }
                + if player.withering > 0 { config.horde.wither_damage } else { 0 };

            self.hurt(seat, self.field().grown_damage(damage), Harm::Plain);
            let player = &mut self.world[seat];
            player.heal(healing);
            player.withering = player.withering.saturating_sub(1);
            player.fed = player.fed.saturating_sub(1);
            player.cooldown = player.cooldown.saturating_sub(1);
        }
        for player in &mut self.world.players {
            player.shielded = player.shielded.saturating_sub(1);
        }
    }
}
