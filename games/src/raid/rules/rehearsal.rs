//! Plays ahead from what a view shows: for alerts, for the outlook and for the AI's plans.

use rand::SeedableRng;

use super::Referee;
use crate::numbers::scale;
use crate::raid::world::World;
use crate::raid::{Blow, Config, Id, Outlook, Rank, Task, View};
use crate::{Rng, Seat};

/// Health that every player is lent, so that nobody dies and all wounds can be counted.
const CREDIT: u32 = 1_000_000;
/// A wave is played for no longer than this, which covers the opening of a fight with the boss.
const MOST_ROUNDS: u32 = 8;
/// A player with less than this many percent of their health could well die.
const DANGER: u32 = 35;
/// How many ordinary wounds a point of health below that is worth.
const DANGER_COST: u64 = 4;

/// The health that one player lacks: at first, at the worst moment, and at the end.
struct Wounds {
    seat: Seat,
    deadly: u32,
    first: u32,
    worst: u32,
    last: u32,
}

#[derive(Clone)]
pub(in crate::raid) struct Rehearsal<'a> {
    config: &'a Config,
    world: World,
}

impl<'a> Rehearsal<'a> {
    /// It has dice of its own, and knows of no lurkers.
    pub fn of(view: &'a View) -> Self {
        let world = World {
            round: view.round - 1,
            stage: view.stage,
            wave: view.wave,
            current: view.current,
            ground: view.ground.clone(),
            post: view.post,
            coming: view.coming.iter().cloned().collect(),
            players: view.players.clone(),
            packs: view.packs.clone(),
            packs_made: view.packs.iter().map(|pack| pack.id.0 + 1).max().unwrap_or(0),
            custom: true,
            ..World::new(&view.config, 0)
        };
        Self { config: &view.config, world }
    }

    /// As [`Rehearsal::of`], so that the outlook gives nothing hidden away.
    pub fn of_world(config: &'a Config, world: &World) -> Self {
        let mut world = World { rng: Rng::seed_from_u64(0), custom: true, ..world.clone() };
        world.packs.retain(|pack| !pack.lurking);
        Self { config, world }
    }

    pub fn tasks(&mut self) -> Vec<Task> {
        self.referee().field().tasks()
    }

    pub fn after(&self, seat: Seat, task: Task) -> Self {
        let mut next = self.clone();
        next.world[seat].time += 1;
        next.referee().do_task(seat, task);
        next
    }

    /// What the stretch would cost a team that only holds: the wounds that it ends with, and more
    /// for each time that somebody comes near to death.
    pub fn cost(self) -> u64 {
        let cost = |it: &Wounds| {
            let danger = it.worst.saturating_sub(scale(it.deadly, 100 - DANGER));
            u64::from(it.last) + DANGER_COST * u64::from(danger)
        };
        self.play().iter().map(cost).sum()
    }

    pub fn outlook(self) -> Outlook {
        let wounds = self.play();
        let total = |of: fn(&Wounds) -> u32| wounds.iter().map(of).fold(0, u32::saturating_add);
        Outlook {
            health: total(|it| it.deadly - it.first),
            loss: total(|it| it.last).saturating_sub(total(|it| it.first)),
            deadly: wounds.iter().any(|it| it.worst >= it.deadly),
        }
    }

    /// The damage that those in a sector take in the coming round, on their standing orders.
    pub fn next_round(mut self, sector: Id) -> u32 {
        let there = self.world.living_seats(|player| player.sector == sector);
        self.referee().fight();
        let taken = self.world.blows.iter().filter_map(|blow| match *blow {
            Blow::Taken { by, damage } if there.contains(&by) => Some(damage),
            Blow::Taken { .. } | Blow::Dealt { .. } => None,
        });
        taken.fold(0, u32::saturating_add)
    }

    /// Holds through the stretch, and returns each living player's wounds.
    fn play(mut self) -> Vec<Wounds> {
        let mut all = Vec::new();
        for player in self.world.players.iter_mut().filter(|player| !player.is_ghost()) {
            let (seat, deadly, first) =
                (player.seat, player.max_health, player.max_health - player.health);
            all.push(Wounds { seat, deadly, first, worst: first, last: first });
            player.health += CREDIT;
            player.max_health += CREDIT;
        }
        let note = |all: &mut [Wounds], world: &World| {
            for wounds in all {
                wounds.last = world[wounds.seat].max_health - world[wounds.seat].health;
                wounds.worst = wounds.worst.max(wounds.last);
            }
        };
        while !self.world.coming.is_empty() {
            self.referee().release_wave();
            self.world.sweep_dead();
            while self.world.seen().next().is_some() && self.world.wave_age < MOST_ROUNDS {
                self.referee().plan_horde();
                self.referee().fight();
                self.dodge();
                note(&mut all, &self.world);
            }
            self.referee().rest();
        }
        note(&mut all, &self.world);
        all
    }

    /// A real team steps out of most special attacks, so common zombies make none here.
    fn dodge(&mut self) {
        let is_common = |kind| self.config.creatures[&kind].rank == Rank::Common;
        self.world
            .packs
            .iter_mut()
            .filter(|pack| is_common(pack.kind))
            .for_each(|pack| pack.cooldown = 2);
    }

    fn referee(&mut self) -> Referee<'_> {
        Referee { config: self.config, world: &mut self.world }
    }
}
