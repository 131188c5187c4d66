//! The kinds of house rule. `ladder.toml` says what each does.

use serde::{Deserialize, Serialize};

use super::{Area, Decree, Hooks, HouseRule, Ruling, Scene, Shift, Subject, in_round};
use crate::duel::cells::Cells;
use crate::duel::config::Stats;
use crate::duel::skills::Laws;
use crate::duel::{Cell, Energy, Gravity, Rune, SIDE};

macro_rules! kinds {
    ($($kind:ident = $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum HouseKind {
            $(#[serde(rename = $name)] $kind,)*
        }

        $(struct $kind;)*

        impl HouseKind {
            pub const ALL: &[Self] = &[$(Self::$kind,)*];

            /// As in the content file.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$kind => $name,)*
                }
            }

            pub(in crate::duel) fn hooks(self) -> &'static dyn Hooks {
                match self {
                    $(Self::$kind => &$kind,)*
                }
            }
        }
    };
}

kinds! {
    KeenEdge = "keen_edge",
    Wellspring = "wellspring",
    WildGrowth = "wild_growth",
    Quickening = "quickening",
    Blunt = "blunt",
    Famine = "famine",
    Crooked = "crooked",
    Tide = "tide",
    Frost = "frost",
    Taboo = "taboo",
    Favour = "favour",
    Embers = "embers",
    Pyre = "pyre",
    Vortex = "vortex",
    Rift = "rift",
    Altar = "altar",
    Grain = "grain",
    Brittle = "brittle",
    Monotony = "monotony",
    Envy = "envy",
    Echo = "echo",
    Hunger = "hunger",
    Hubris = "hubris",
    Tithe = "tithe",
}

impl Hooks for KeenEdge {
    fn adjust(&self, rule: &HouseRule, stats: &mut Stats) {
        stats.damage += rule.power;
    }
}

impl Hooks for Wellspring {
    fn adjust(&self, rule: &HouseRule, stats: &mut Stats) {
        for gain in [&mut stats.blood_gain, &mut stats.moon_gain, &mut stats.shade_gain] {
            *gain += rule.power;
        }
    }
}

impl Hooks for WildGrowth {
    fn bend(&self, rule: &HouseRule, laws: &mut Laws) {
        laws.more_wilds_percent += rule.power;
    }
}

impl Hooks for Quickening {
    fn decree(&self, _: &HouseRule, _: &Scene) -> Option<Decree> {
        Some(Decree { subject: Subject::Length(4), ruling: Ruling::ExtraTurn })
    }
}

impl Hooks for Blunt {
    fn bend(&self, _: &HouseRule, laws: &mut Laws) {
        laws.attack_runes_fail = true;
    }
}

impl Hooks for Famine {
    fn bend(&self, _: &HouseRule, laws: &mut Laws) {
        laws.heal_runes_fail = true;
    }
}

impl Hooks for Crooked {
    fn bend(&self, _: &HouseRule, laws: &mut Laws) {
        laws.diagonal_swaps = true;
    }
}

impl Hooks for Tide {
    fn open_round(&self, round: u32) -> Option<Shift> {
        let ways = [Gravity::Down, Gravity::Left, Gravity::Up, Gravity::Right];
        in_round(&ways, round).map(Shift::Gravity)
    }
}

impl Hooks for Frost {
    fn open_round(&self, round: u32) -> Option<Shift> {
        in_round(&[Cells::column(SIDE - 1), Cells::column(0)], round).map(Shift::Lock)
    }
}

impl Hooks for Taboo {
    fn decree(&self, rule: &HouseRule, scene: &Scene) -> Option<Decree> {
        burn(rule, Subject::Rune(in_round(&rule.runes, scene.round)?))
    }

    fn takes_runes(&self) -> bool {
        true
    }
}

impl Hooks for Favour {
    fn decree(&self, rule: &HouseRule, scene: &Scene) -> Option<Decree> {
        smite(rule, Subject::Rune(in_round(&rule.runes, scene.round)?))
    }

    fn takes_runes(&self) -> bool {
        true
    }
}

impl Hooks for Embers {
    fn decree(&self, rule: &HouseRule, scene: &Scene) -> Option<Decree> {
        burn(rule, band(Cells::row, scene.round)?)
    }
}

impl Hooks for Pyre {
    fn decree(&self, rule: &HouseRule, scene: &Scene) -> Option<Decree> {
        burn(rule, band(Cells::column, scene.round)?)
    }
}

impl Hooks for Vortex {
    fn decree(&self, rule: &HouseRule, scene: &Scene) -> Option<Decree> {
        burn(rule, corner(SIDE / 2, scene.round)?)
    }
}

impl Hooks for Rift {
    fn decree(&self, rule: &HouseRule, scene: &Scene) -> Option<Decree> {
        let middles = [Cells::row, Cells::column].map(|stretch| pair(stretch, SIDE / 2 - 1));
        burn(rule, Subject::Area(Area::around(in_round(&middles, scene.round)?)?))
    }
}

impl Hooks for Altar {
    fn decree(&self, rule: &HouseRule, scene: &Scene) -> Option<Decree> {
        smite(rule, corner(2, scene.round)?)
    }
}

impl Hooks for Grain {
    fn decree(&self, rule: &HouseRule, scene: &Scene) -> Option<Decree> {
        burn(rule, in_round(&[Subject::Across, Subject::Upright], scene.round)?)
    }
}

impl Hooks for Brittle {
    fn decree(&self, rule: &HouseRule, _: &Scene) -> Option<Decree> {
        burn(rule, Subject::Three(Rune::Attack))
    }
}

impl Hooks for Monotony {
    fn decree(&self, rule: &HouseRule, scene: &Scene) -> Option<Decree> {
        burn(rule, Subject::Rune(scene.mover.last_match?))
    }
}

impl Hooks for Envy {
    fn decree(&self, rule: &HouseRule, scene: &Scene) -> Option<Decree> {
        burn(rule, Subject::Rune(scene.enemy.last_match?))
    }
}

impl Hooks for Echo {
    fn decree(&self, rule: &HouseRule, scene: &Scene) -> Option<Decree> {
        smite(rule, Subject::Rune(scene.enemy.last_match?))
    }
}

impl Hooks for Hunger {
    fn decree(&self, rule: &HouseRule, scene: &Scene) -> Option<Decree> {
        let emptiest = Energy::ALL.into_iter().min_by_key(|&it| scene.mover.energy[it as usize])?;
        smite(rule, Subject::Rune(emptiest.rune()))
    }
}

impl Hooks for Hubris {
    fn decree(&self, rule: &HouseRule, scene: &Scene) -> Option<Decree> {
        let leads = scene.mover.health > scene.enemy.health;
        burn(rule, Subject::Rune(Rune::Attack)).filter(|_| leads)
    }
}

impl Hooks for Tithe {
    fn decree(&self, rule: &HouseRule, scene: &Scene) -> Option<Decree> {
        let has_paid = scene.mover.last_match == Some(Rune::Blood);
        burn(rule, Subject::Rune(Rune::Attack)).filter(|_| !has_paid)
    }
}

fn burn(rule: &HouseRule, subject: Subject) -> Option<Decree> {
    (rule.power > 0).then_some(Decree { subject, ruling: Ruling::Burn(rule.power) })
}

fn smite(rule: &HouseRule, subject: Subject) -> Option<Decree> {
    (rule.power > 0).then_some(Decree { subject, ruling: Ruling::Smite(rule.power) })
}

/// Two rows or columns that move on by two every round.
fn band(stretch: fn(u8) -> Cells, round: u32) -> Option<Subject> {
    Area::around(pair(stretch, in_round(&[0, 2, 4], round)?)).map(Subject::Area)
}

/// A square of this side, in a corner that moves clockwise every round.
fn corner(side: u8, round: u32) -> Option<Subject> {
    let far = SIDE - side;
    let (column, row) = in_round(&[(0, 0), (far, 0), (far, far), (0, far)], round)?;
    let (top_left, bottom_right) =
        (Cell::new(column, row)?, Cell::new(column + side - 1, row + side - 1)?);
    Some(Subject::Area(Area { top_left, bottom_right }))
}

fn pair(stretch: fn(u8) -> Cells, first: u8) -> Cells {
    stretch(first) | stretch(first + 1)
}
