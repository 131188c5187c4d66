//! The rules, one at a time, on boards laid by hand.

mod ai;
mod board;
mod config;
mod skills;
mod stats;
mod turns;

use super::*;
use crate::configure;

const ME: Seat = Seat(0);
const FOE: Seat = Seat(1);

/// On these boards the swap `c1d1` makes one line of three.
const ATTACK: &[&str] = &["AA.A.."];
const HEAL: &[&str] = &["HH.H.."];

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
fn duel(settings: &[&str], rows: &[&str]) -> Duel {
    let no_dice = ["stats.rage_percent=0", "stats.luck_percent=0", "stats.block_percent=0"];
    let config = config(&[&no_dice, &["head_start=0"][..], settings].concat());
    let mut duel = Duel::start(config, 2, 0).unwrap();
    (duel.state.position.first, duel.state.position.mover) = (ME, ME);
    duel.lay(rows);
    duel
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

    fn skill(&self, seat: Seat, id: SkillId) -> SkillState {
        self.seen().mages[seat.index()].skills.iter().find(|skill| skill.id == id).unwrap().state
    }

    /// Plays for the mover, with the first luck under which the action's events are `wanted`.
    fn play_until(&mut self, text: &str, wanted: impl Fn(&[Event]) -> bool) -> Vec<Event> {
        for seed in 0..1000 {
            let mut duel = self.clone();
            duel.state.rng = Rng::seed_from_u64(seed);
            duel.act(self.state.position.mover, &action(text)).unwrap();
            let mut events = duel.seen().recent;
            let opens = |event: &Event| matches!(event, Event::Swapped { .. } | Event::Cast { .. });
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

    fn refusal(&mut self, seat: Seat, text: &str) -> Refusal {
        let before = self.save();
        let refusal = self.act(seat, &action(text)).unwrap_err();
        assert_eq!(self.save(), before, "a refusal changes nothing");
        refusal
    }
}
