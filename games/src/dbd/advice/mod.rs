//! What each order is worth, judged from a view alone.
//!
//! One judgement sorts the menu, fills a player's leftover seconds and guides the AI. Worth is in
//! points: about 50 is ordinary work, and 0 or less is not worth showing.

mod killer;
mod survivor;

use std::cmp::Reverse;

pub(super) use self::survivor::{best_run, is_rescue_claimed};
use super::{Heartbeat, Order, Role, View, You, ZoneId, legal};

/// Worth leaving a chase for.
pub(super) const URGENT: i32 = 120;

/// Every legal order with its worth, best first.
pub(super) fn rank(view: &View, you: &You) -> Vec<(Order, i32)> {
    rank_among(view, you, legal::orders(view, you))
}

pub(super) fn rank_among(view: &View, you: &You, orders: Vec<Order>) -> Vec<(Order, i32)> {
    let worth = |order| match &you.role {
        Role::Killer(me) => killer::worth(view, you, me, order),
        Role::Survivor(me) => survivor::worth(view, you, me, order),
    };
    let mut ranked: Vec<_> = orders.into_iter().map(|order| (order, worth(order))).collect();
    ranked.sort_by_key(|&(_, worth)| Reverse(worth));
    ranked
}

/// How a survivor with no job spends the seconds until they are asked: on work where they stand,
/// or else in cover. Where to go next is for the player to say.
pub(super) fn routine(view: &View) -> Order {
    let you = you(view);
    let known = you.known(you.zone);
    let threatened =
        matches!(&you.role, Role::Survivor(me) if me.heartbeat >= Some(Heartbeat::Near));
    let fitting = |order| match order {
        Order::Hide(zone) if threatened => (zone != you.zone).then_some(order),
        _ if threatened || order.zone() != Some(you.zone) => None,
        Order::Repair(_) => known.generator.filter(|it| !it.blocked).map(|_| order),
        Order::Gate(_) => known.gate.filter(|it| it.progress < 100).map(|_| order),
        _ => None,
    };
    best(view, fitting).unwrap_or(Order::Hide(you.zone))
}

pub(super) fn best_order(view: &View) -> Option<Order> {
    best(view, Some)
}

/// Where a patrol goes next.
pub(super) fn next_stop(view: &View) -> ZoneId {
    let stop = |order| match order {
        Order::Search(zone) | Order::CloseHatch(zone) => Some(zone),
        _ => None,
    };
    best(view, stop).expect("a killer with free hands can search anywhere")
}

pub(super) fn best_hook(view: &View) -> ZoneId {
    best(view, Order::zone).expect("the basement always has a hook")
}

fn best<T>(view: &View, pick: impl Fn(Order) -> Option<T>) -> Option<T> {
    rank(view, you(view)).into_iter().find_map(|(order, _)| pick(order))
}

fn you(view: &View) -> &You {
    view.you.as_ref().expect("only players still in the trial have jobs")
}

/// In zones.
fn distance(view: &View, from: ZoneId, to: ZoneId) -> i32 {
    view.map.distance(from, to) as i32
}

/// Seconds, counted no further than `limit`.
fn age(seconds_ago: Option<u32>, limit: u32) -> i32 {
    seconds_ago.map_or(limit, |seconds| seconds.min(limit)) as i32
}

fn bonus(applies: bool, points: i32) -> i32 {
    if applies { points } else { 0 }
}
