//! Companions. They play from the view alone.

mod picks;
mod planning;
mod tactics;

use rand::seq::IndexedRandom;
use tactics::Tactician;

use super::{Action, Order, View};
use crate::numbers::chance;
use crate::{Level, Rng};

/// In percent: how often the easy AI overlooks a tactic, or picks at random.
const CARELESSNESS: u32 = 40;

pub(super) fn choose(view: &View, legal: &[Action], level: Level, rng: &mut Rng) -> Action {
    let Some(own) = &view.own else { return legal[0] };
    let me = &view.players[own.seat.index()];
    let careless = |rng: &mut Rng| level == Level::Easy && chance(rng, CARELESSNESS);

    match (legal[0], me.offers.first()) {
        (Action::Pick(_), Some(offer)) => {
            let whim = offer.choices().choose(rng).copied().filter(|_| careless(rng));
            return Action::Pick(whim.unwrap_or_else(|| picks::best(view, me, offer, rng)));
        }
        (Action::Task(_), _) => {
            let task =
                |action: &Action| if let Action::Task(task) = *action { Some(task) } else { None };
            let tasks: Vec<_> = legal.iter().filter_map(task).collect();
            let whim = tasks.choose(rng).copied().filter(|_| careless(rng));
            return Action::Task(whim.unwrap_or_else(|| planning::best(view, me, &tasks, level)));
        }
        _ => {}
    }
    let tactician = Tactician { view, own, me, legal, sharp: level == Level::Hard };
    let order = tactician.ideas().find(|_| !careless(rng));
    Action::Order(order.unwrap_or(Order::Hold))
}
