//! The AI. It sees what a player sees.

mod gear;
mod journey;
mod tactics;

use super::{Action, Decision, Odds, View};
use crate::{Level, Rng};

/// How an AI of one level plays.
struct Style {
    /// The odds at which it climbs to the orcs while it could still grow.
    climbs_at: Odds,
    /// It rests below this percent of health.
    rests_below: u32,
    /// The chance that it thinks of its skills, its enemies and its footing in a turn.
    attention: u32,
    /// It runs for the stairs from a fight that it is losing.
    flees: bool,
}

impl Style {
    fn of(level: Level) -> Self {
        let (climbs_at, rests_below, attention, flees) = match level {
            Level::Easy => (Odds::Poor, 35, 65, false),
            Level::Normal => (Odds::Good, 55, 100, false),
            Level::Hard => (Odds::Good, 60, 100, true),
        };
        Self { climbs_at, rests_below, attention, flees }
    }
}

pub(super) fn choose(view: &View, legal: &[Action], level: Level, rng: &mut Rng) -> Action {
    let style = Style::of(level);
    let mut wishes = Vec::new();
    if let Some(own) = &view.own {
        wishes.extend(match view.decision {
            Decision::Talent => gear::talent(view, &own.talents, rng).map(Action::Talent),
            Decision::Goal => own.shop.goals.first().copied().map(Action::Pursue),
            Decision::Artifact => gear::bargain(view),
            _ => None,
        });
        wishes.extend(match view.is_fight() {
            true => tactics::wishes(view, own, &style, rng),
            false => journey::wishes(view, legal, &style),
        });
    }
    wishes.push(Action::Wait);
    wishes.into_iter().find(|wish| legal.contains(wish)).unwrap_or(legal[0])
}
