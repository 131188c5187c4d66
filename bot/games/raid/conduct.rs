//! Detects a raider's deaths and reckless orders, for judging a player's conduct.

use turnstone_games::raid::{Action, Alert, Item, Order, Phase, Raid, View};
use turnstone_games::{Game, Seat, Viewer};

use super::keys::advice;
use crate::game_api::Deaths;

pub fn deaths(raid: &Raid, seat: Seat) -> Deaths {
    let raider = &raid.view(Viewer::Public).players[seat.index()];
    Deaths { count: raider.score.deaths, is_down: raider.is_ghost() }
}

/// The orders that do not move, heal or guard, if the raider has been warned of an attack or low
/// health and the hard AI would move, heal or brace.
pub fn reckless(view: &View) -> Vec<Action> {
    let Some(own) = &view.own else { return Vec::new() };
    let me = &view.players[own.seat.index()];
    let is_way_out = |action: &Action| match action {
        Action::Order(Order::Move(_) | Order::Use(Item::Medkit | Item::Food)) => true,
        Action::Order(Order::Guard(ally)) => *ally == own.seat,
        _ => false,
    };
    let is_warned = me.alerts.iter().any(|it| matches!(it, Alert::Telegraph | Alert::LowHealth));
    if !is_warned
        || view.phase != Phase::Orders
        || me.is_ghost()
        || !is_way_out(&advice(view, &own.choices))
    {
        return Vec::new();
    }
    // Guarding an ally or using an ability is a deliberate choice, so neither counts as reckless.
    let is_reckless = |action: &Action| match action {
        Action::Order(order) => {
            !is_way_out(action) && !matches!(order, Order::Guard(_) | Order::Ability)
        }
        Action::Task(_) | Action::Pick(_) | Action::Buy(_) => false,
    };
    own.choices.iter().copied().filter(is_reckless).collect()
}
