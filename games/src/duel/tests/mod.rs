//! The rules, one at a time, on boards laid by hand.

mod ai;
mod board;
mod career;
mod config;
mod forecast;
mod formats;
mod house;
mod ladder;
mod learning;
mod occultist;
mod rated;
mod reaver;
mod skills;
mod stats;
mod swaps;
mod turns;
mod warden;

use std::time::Duration;

use rand::SeedableRng;

use super::*;
use crate::{Game, Level, Outcome, Prompt, Rng, Seat, Status, Viewer, configure};

const ME: Seat = Seat(0);
const FOE: Seat = Seat(1);

/// On these boards the swap `c1d1` makes one line of three.
const ATTACK: &[&str] = &["AA.A.."];
const HEAL: &[&str] = &["HH.H.."];
const BLOOD: &[&str] = &["BBABAH"];
const SHADE: &[&str] = &["SSASAH"];

/// The built-in config with `settings`, each written as `key=value`.
fn config(settings: &[&str]) -> Config {
    let mut config = Config::default();
    for setting in settings {
        let (key, value) = setting.split_once('=').unwrap();
        configure(&mut config, key, value).unwrap();
    }
    config
}

/// A duel in which `ME` opens, nobody has energy, and no stat rolls dice unless `settings` say so.
/// Both mages can lock and silence.
fn duel(settings: &[&str], rows: &[&str]) -> Duel {
    duel_of(2, settings, rows)
}

fn duel_of(seats: u8, settings: &[&str], rows: &[&str]) -> Duel {
    let no_dice = ["stats.rage_percent=0", "stats.luck_percent=0", "stats.block_percent=0"];
    let skills = "loadout.actives=['blood_lance', 'frost_seal', 'hush', 'reaping']";
    let config = config(&[&no_dice, &["head_start=0", skills][..], settings].concat());
    let mut duel = Duel::start(config, seats, 0).unwrap();
    (duel.state.position.first, duel.state.position.mover) = (ME, ME);
    duel.lay(rows);
    duel
}

/// A duel in which the pools are full, `ME` has only these skills, and `FOE` has none.
fn armed(skills: &[Skill], rows: &[&str]) -> Duel {
    let mut duel = duel(&[&entrants(&[skills, &[]])], rows);
    duel.mage(ME).energy = [15; 3];
    duel.mage(FOE).energy = [15; 3];
    duel
}

/// The setting that gives each seat its skills, at rank 1.
fn entrants(seats: &[&[Skill]]) -> String {
    let entrant = |skills: &&[Skill]| {
        let ranked: Vec<_> =
            skills.iter().map(|skill| format!("['{}', 1]", skill.name())).collect();
        format!("{{ loadout = [{}] }}", ranked.join(", "))
    };
    format!("entrants=[{}]", seats.iter().map(entrant).collect::<Vec<_>>().join(", "))
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn cells(names: &str) -> Vec<Cell> {
    names.split(' ').map(cell).collect()
}

fn action(text: &str) -> Action {
    text.parse().unwrap()
}

fn hit(target: Seat, damage: u32) -> Event {
    Event::Hit { target, damage, raged: false, blocked: false }
}

fn harmed(target: Seat, damage: u32, skill: Skill) -> Event {
    Event::Harmed { target, damage, skill }
}

fn destroyed(names: &str, collected: &[(Rune, u32)]) -> Event {
    Event::Destroyed { cells: cells(names), collected: collected.to_vec() }
}

fn steps(events: &[Event]) -> usize {
    events.iter().filter(|event| matches!(event, Event::Destroyed { .. })).count()
}

impl Duel {
    /// Lays runes by their initials, from the top. Dots and missing rows become diagonal stripes
    /// of blood, moon and shade, which hold no line and no swap.
    fn lay(&mut self, rows: &[&str]) {
        for cell in Cell::all() {
            let row = rows.get(usize::from(cell.row())).unwrap_or(&"......");
            let stripe = b"BMS"[usize::from(cell.column() + cell.row()) % 3];
            let letter = row.as_bytes()[usize::from(cell.column())];
            self.state.position.board[cell] = match if letter == b'.' { stripe } else { letter } {
                b'A' => Rune::Attack,
                b'H' => Rune::Heal,
                b'W' => Rune::Wild,
                b'B' => Rune::Blood,
                b'M' => Rune::Moon,
                b'S' => Rune::Shade,
                other => panic!("no rune starts with {}", char::from(other)),
            };
        }
    }

    fn lock(&mut self, names: &str) {
        self.state.position.board.lock(cells(names).into(), ME, 9);
    }

    fn mage(&mut self, seat: Seat) -> &mut mage::Mage {
        self.state.position.mage_mut(seat)
    }

    fn seen(&self) -> View {
        self.view(Viewer::Public)
    }

    fn prompt(&self) -> Prompt {
        let Status::Waiting(prompt) = self.status() else { panic!("the duel is over") };
        prompt
    }

    fn skill(&self, seat: Seat, id: Skill) -> SkillState {
        self.seen().mages[seat.index()]
            .loadout
            .iter()
            .find(|slot| slot.card.skill == id)
            .unwrap()
            .state
    }

    /// Plays for the mover, with the first luck under which the action's events are `wanted`.
    fn play_until(&mut self, text: &str, wanted: impl Fn(&[Event]) -> bool) -> Vec<Event> {
        for seed in 0..1000 {
            let mut duel = self.clone();
            duel.state.rng = Rng::seed_from_u64(seed);
            duel.act(self.state.position.mover, &action(text)).unwrap();
            let mut events = duel.seen().events;
            let opens = |event: &Event| {
                event.opens_move().is_some() && !matches!(event, Event::Thawed { .. })
            };
            let events = events.split_off(events.iter().rposition(opens).unwrap());
            if wanted(&events) {
                *self = duel;
                return events;
            }
        }
        panic!("`{text}` never went as wanted");
    }

    /// Plays for the mover, with new runes that set off no cascade and no reshuffle.
    fn play(&mut self, text: &str) -> Vec<Event> {
        self.play_until(text, |events| steps(events) <= 1 && !events.contains(&Event::Reshuffled))
    }

    /// Spends the mover's turn on a line of heal runes.
    fn pass(&mut self) -> Vec<Event> {
        self.lay(HEAL);
        self.play("c1d1")
    }

    /// Spends this many turns, and returns what skills took at the end of each.
    fn harm_over(&mut self, turns: usize) -> Vec<u32> {
        let harm = |event: &Event| match *event {
            Event::Harmed { damage, .. } => damage,
            _ => 0,
        };
        (0..turns).map(|_| self.pass().iter().map(harm).sum()).collect()
    }

    fn refusal(&mut self, seat: Seat, text: &str) -> Refusal {
        let before = self.save();
        let refusal = self.act(seat, &action(text)).unwrap_err();
        assert_eq!(self.save(), before, "a refusal changes nothing");
        refusal
    }
}
