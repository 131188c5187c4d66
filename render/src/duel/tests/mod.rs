mod builds;
mod careers;
mod duels;
mod formats;
mod ladder;
mod pictures;
mod strip;
mod words;

use turnstone_games::Seat;
use turnstone_games::duel::{
    Cell, Charm, Energy, Event, Gravity, Rune, Skill, SkillState, Swap, View,
};

use crate::Name;

const BYTE_BUDGET: usize = 120_000;

const LEFT: Seat = Seat(0);
const RIGHT: Seat = Seat(1);

const STATES: [SkillState; 6] = [
    SkillState::Ready,
    SkillState::Short { missing: 14 },
    SkillState::Running { turns: 2 },
    SkillState::Cooling { turns: 2 },
    SkillState::Blocked,
    SkillState::Passive,
];

fn names(left: &str, right: &str) -> [Name; 2] {
    [left, right].map(|given| Name::new(given, "Mage"))
}

/// As long and as wide as chat platforms allow.
fn long_names() -> [Name; 2] {
    names(&"W".repeat(32), &"Щ".repeat(32))
}

fn opening() -> View {
    duels::views(1).swap_remove(0)
}

fn after(recent: impl Into<Vec<Event>>) -> View {
    let mut view = opening();
    view.events = recent.into();
    view
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn swapped(seat: Seat, one: &str, other: &str) -> Event {
    Event::Swapped { seat, swap: Swap::new(cell(one), cell(other)) }
}

fn charm(skill: Skill) -> Charm {
    Charm { skill, turns: 2, power: 3, curse: true }
}

fn hit(damage: u32) -> Event {
    Event::Hit { target: RIGHT, damage, raged: false, blocked: false }
}

/// One of each kind of event that has words of its own, to follow a swap.
fn sequels() -> Vec<Event> {
    vec![
        Event::Cast { seat: LEFT, skill: Skill::FrostSeal },
        hit(0),
        hit(21),
        Event::Hit { target: RIGHT, damage: 21, raged: true, blocked: false },
        Event::Hit { target: RIGHT, damage: 0, raged: false, blocked: true },
        Event::Healed { seat: LEFT, amount: 12 },
        Event::Gained { seat: LEFT, energy: Energy::Blood, amount: 12 },
        Event::Gained { seat: LEFT, energy: Energy::Moon, amount: 12 },
        Event::Gained { seat: LEFT, energy: Energy::Shade, amount: 12 },
        Event::Surge { seat: LEFT, amount: 2, spilt: [0; 3] },
        Event::ExtraTurn { seat: LEFT, lucky: false },
        Event::ExtraTurn { seat: LEFT, lucky: true },
        Event::Locked { cells: vec![cell("A1")] },
        Event::Silenced { target: RIGHT, turns: 2 },
        Event::Harmed { target: RIGHT, damage: 3, skill: Skill::Leech },
        Event::Ruled { target: LEFT, damage: 24 },
        Event::Ruled { target: RIGHT, damage: 12 },
        Event::Drained { target: RIGHT, energy: Energy::Moon, amount: 5 },
        Event::Unlocked { cells: vec![cell("A1")] },
        Event::Converted { cells: vec![cell("A1")], rune: Rune::Wild },
        Event::GravityTurned { gravity: Gravity::Left, turns: 2 },
        Event::Charmed { target: LEFT, skill: Skill::StoneWard, turns: 3, curse: false },
        Event::Charmed { target: RIGHT, skill: Skill::Doom, turns: 3, curse: true },
        Event::Cleansed { seat: LEFT },
        Event::Reshuffled,
        Event::GravityTurned { gravity: Gravity::Down, turns: 0 },
        Event::Targeted { seat: LEFT, target: RIGHT },
        Event::Passed { seat: RIGHT },
        Event::Thawed { seat: RIGHT },
        Event::Fell { seat: RIGHT },
        Event::Forfeited { seat: RIGHT },
        Event::Fatigue { seat: LEFT, damage: 12 },
        Event::Resigned { seat: RIGHT },
    ]
}

#[test]
fn the_stats_card_holds_the_invitation() {
    crate::stats::tests::assert_theme_fits(super::STATS_THEME);
}
