//! The rules, each tried on a scene set by hand.

mod brawler;
mod career;
mod creatures;
mod effects;
mod events;
mod floors;
mod gear;
mod jor;
mod orders;
mod pace;
mod party;
mod reaver;
mod talents;
mod ways;

use std::sync::Arc;

use super::body::{Active, Body, Unit};
use super::config::Strength;
use super::grid::Places;
use super::terrain::Terrain;
use super::*;
use crate::{Game, Seat, Status, Viewer};

const ANN: Seat = Seat(0);
const BOB: Seat = Seat(1);
const MIDDLE: Pos = Pos { x: 10, y: 7 };
/// Of the heroes of a scene, and of a dummy.
const HEALTH: u32 = 10_000;

fn id(name: &str) -> Id {
    name.parse().unwrap()
}

/// So far from the middle of the floor.
fn at(x: i32, y: i32) -> Pos {
    Pos { x: MIDDLE.x + x, y: MIDDLE.y + y }
}

fn stats(numbers: &[(Stat, u32)]) -> std::collections::BTreeMap<Stat, Growth> {
    numbers.iter().map(|&(stat, number)| (stat, Growth(number, 0))).collect()
}

#[derive(Clone)]
struct Scene {
    run: Run,
}

impl Scene {
    /// A hero in the middle of one open hall at depth 1, with 100 damage, and no armour, luck or
    /// regeneration. A `dummy` hits for 10, and a `champion` is a dummy that counts as a hero.
    fn new(kit: Kit) -> Self {
        Self::of(kit, 1, |_| {})
    }

    fn of(kit: Kit, seats: u8, change: impl FnOnce(&mut Content)) -> Self {
        let mut config = Config { kit, ..Config::default() };
        let content = Arc::make_mut(&mut config.content);
        content.kits.get_mut(&kit).unwrap().stats =
            stats(&[(Stat::Health, HEALTH), (Stat::Mana, 1000), (Stat::PhysicalDamage, 100)]);
        let dummy = Creature {
            stats: stats(&[(Stat::Health, HEALTH), (Stat::PhysicalDamage, 10)]),
            ..content.creatures[&id("whelp")].clone()
        };
        content.creatures.insert(id("champion"), Creature { class: Class::Hero, ..dummy.clone() });
        content.creatures.insert(id("dummy"), dummy);
        content.strength = Strength { health: 100, damage: 100 };
        (content.floors.experience, content.floors.gold) = (100, 100);
        change(content);

        let mut run = Run::start(config, seats, 1).unwrap();
        run.referee().enter(1, None);
        run.world.players.iter_mut().for_each(|player| player.ranks = [0; 4]);
        let floor = &mut run.world.floor;
        (floor.terrain, floor.monsters, floor.piles) = (Terrain::hall(), Vec::new(), Vec::new());
        (floor.seen, floor.hazards) = (Pos::all().collect(), Places::default());
        (0..seats).for_each(|seat| run.referee().place(Seat(seat), at(0, seat.into())));
        Self { run }
    }

    /// With one skill at this rank.
    fn skilled(kit: Kit, key: Key, rank: u32) -> Self {
        let mut scene = Self::new(kit);
        scene.run.world[ANN].ranks[key as usize] = rank;
        scene
    }

    fn with_stat(kit: Kit, stat: Stat, number: u32) -> Self {
        Self::of(kit, 1, |content| {
            content.kits.get_mut(&kit).unwrap().stats.insert(stat, Growth(number, 0));
        })
    }

    /// Each is a pack of its own, and its level is the depth.
    fn spawn(&mut self, kind: &str, pos: Pos) -> FoeId {
        let Run { config, world, .. } = &mut self.run;
        let (pack, heroes) = (world.floor.born, world.players.len());
        let creature = (id(kind), world.floor.depth);
        let foe = world.floor.spawn(&config.content, creature, pos, pack, heroes).id;
        self.settle();
        foe
    }

    /// Keeps a fight going, with an enemy who is out of sight and cannot move.
    fn besieged(mut self) -> Self {
        let foe = self.spawn("dummy", Pos { x: 19, y: 13 });
        self.run.referee().wake(foe);
        self.afflict(Unit::Foe(foe), Effect::Root, 999, 1);
        self
    }

    /// Lands a creature's wide attack on the hero's tile in the next turn.
    fn under_wide_attack(&mut self, kind: &str) -> FoeId {
        let foe = self.spawn(kind, at(1, 0));
        let monster = self.run.world.floor.monster_mut(foe).unwrap();
        monster.ready_at = [0, 99][..monster.ready_at.len()].to_vec();
        self.settle();
        assert!(self.view().is_marked(MIDDLE));
        foe
    }

    fn settle(&mut self) {
        let mut referee = self.run.referee();
        referee.refresh();
        referee.look_around();
        referee.plan();
    }

    fn afflict(&mut self, unit: Unit, effect: Effect, turns: u32, strength: u32) {
        self.run.referee().afflict(unit, Active::new(effect, turns, strength, Unit::Hero(ANN)));
        self.settle();
    }

    fn act(&mut self, action: Action) {
        self.run.act(ANN, &action).unwrap();
    }

    fn cast(&mut self, key: Key) {
        self.act(Action::Cast(key, None));
    }

    fn wait(&mut self, turns: u32) {
        (0..turns).for_each(|_| self.act(Action::Wait));
    }

    fn can(&self, action: Action) -> bool {
        self.run.legal(ANN).contains(&action)
    }

    fn view(&self) -> View {
        self.run.view(Viewer::Seat(ANN))
    }

    fn hero(&self) -> Hero {
        self.view().hero().clone()
    }

    fn stat(&self, stat: Stat) -> u32 {
        self.hero().stats[stat].current
    }

    fn me(&mut self) -> &mut Body {
        &mut self.run.world[ANN].body
    }

    fn foe(&mut self, foe: FoeId) -> &mut Body {
        self.run.world.body_mut(Unit::Foe(foe)).unwrap()
    }

    fn told(&self, event: Event) -> bool {
        self.run.world.recap.events.contains(&event)
    }

    /// What the last tap's hits of this cause came to.
    fn dealt(&self, wanted: Cause) -> u32 {
        let amount = |event: &Event| match *event {
            Event::Hurt { cause, amount, .. } if cause == wanted => amount,
            _ => 0,
        };
        self.run.world.recap.events.iter().map(amount).sum()
    }

    /// Waits an effect out, and gives the turns that it took.
    fn outlast(&mut self, unit: Unit, effect: Effect) -> u32 {
        let began = self.run.world.time;
        while self.run.world.body(unit).unwrap().has(effect) {
            self.wait(1);
        }
        self.run.world.time - began
    }

    fn asked(&self) -> Vec<Seat> {
        match self.run.status() {
            Status::Waiting(prompt) => prompt.seats,
            Status::Over(_) => Vec::new(),
        }
    }
}

const ME: Unit = Unit::Hero(ANN);
const MY_ATTACK: Cause = Cause::Attack(Who::Hero(ANN));
