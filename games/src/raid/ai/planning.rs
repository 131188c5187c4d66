//! Choosing a task, by rehearsing the coming stretch with each.

use crate::Level;
use crate::raid::rules::Rehearsal;
use crate::raid::{Id, Mode, Player, Task, View};

/// What loot is worth at the start of a raid, in points of a team of three's health.
const CHEST: u64 = 130;
const DOOR: u64 = 110;
const BARREL: u64 = 35;
const CLEANING: u64 = 200;
/// A build that the stretch does not use up still serves the next.
const LEFTOVER: u64 = 15;

pub(super) fn best(view: &View, me: &Player, tasks: &[Task], level: Level) -> Task {
    let planner = Planner { view, me };
    let now = Rehearsal::of(view);
    let idle = now.clone().cost();
    let has_more_time = view.forecast.as_ref().is_some_and(|forecast| forecast.time > 1);
    let worth = |task: Task| {
        let mut worth = planner.worth(&now, idle, task);
        if !has_more_time {
            return worth;
        }
        // A post is worth little by itself, and much with the right thing built at it.
        if level == Level::Hard || matches!(task, Task::Post(_)) {
            let mut then = now.after(me.seat, task);
            let cost = then.clone().cost();
            let is_sequel = |next: &Task| match next {
                Task::Post(_) => false,
                _ => level == Level::Hard || matches!(next, Task::Barricade(_) | Task::Patch),
            };
            let sequels = then.tasks().into_iter().filter(is_sequel);
            let sequel = sequels.map(|next| planner.worth(&then, cost, next)).max().unwrap_or(0);
            worth = if level == Level::Hard {
                worth + sequel
            } else {
                worth.max((worth + sequel) * 3 / 5)
            };
        }
        worth
    };
    // Reversed, so that a tie goes to the first.
    tasks.iter().copied().rev().max_by_key(|&task| worth(task)).expect("there is always a task")
}

struct Planner<'a> {
    view: &'a View,
    me: &'a Player,
}

impl Planner<'_> {
    /// `idle` is the cost of the stretch if nothing more is done.
    fn worth(&self, now: &Rehearsal<'_>, idle: u64, task: Task) -> i64 {
        let saved = || idle.cast_signed() - now.after(self.me.seat, task).cost().cast_signed();
        let (saved, lasting) = match task {
            Task::Barricade(_) | Task::Trap(_) => (saved(), LEFTOVER),
            Task::Patch => (saved(), 0),
            Task::Fetch(sector) => (0, self.loot(sector)),
            Task::Door(_) => (0, self.over_the_raid(DOOR)),
            Task::Clean => (0, if self.view.polluted { CLEANING } else { LEFTOVER }),
            Task::Post(sector) => (saved(), self.loot(sector)),
        };
        saved + (lasting * (self.view.players.len() as u64 + 1) / 4).cast_signed()
    }

    fn loot(&self, sector: Id) -> u64 {
        match &self.view.ground[sector] {
            sector if sector.has_full_chest() => self.over_the_raid(CHEST),
            sector if sector.has_loot() => BARREL,
            _ => 0,
        }
    }

    /// Gear is worth less the less of the raid is left, down to half.
    fn over_the_raid(&self, worth: u64) -> u64 {
        let done = if self.view.config.mode == Mode::Endless { 0 } else { self.view.progress };
        worth * u64::from(200 - done) / 200
    }
}
