//! What the killer's orders are worth.

use super::{URGENT, age, bonus, distance};
use crate::dbd::{Hatch, Health, KillerView, Order, Spot, View, You, ZoneId};

pub(super) fn worth(view: &View, you: &You, me: &KillerView, order: Order) -> i32 {
    let away = |zone| distance(view, you.zone, zone);
    match order {
        Order::Search(zone) => promise(view, you, zone) - 5 * away(zone),
        Order::Patrol => 45,
        Order::Guard(zone) => {
            let gate = view.gates_powered && you.known(zone).gate.is_some();
            let hook = hooked_in(view, you, zone);
            bonus(hook, 35) + bonus(hook && view.gates_powered, 60) + bonus(gate, 25)
                - 6 * away(zone)
        }
        Order::PickUp(seat) => {
            let zone = you.sighting(seat).map_or(you.zone, |sighting| sighting.zone);
            // For someone who lies here, the choice of a hook says it all.
            bonus(zone != you.zone, bonus(!me.leaves_downed, 90) + 60 - 15 * away(zone))
        }
        Order::Hook(zone) => {
            // Carrying takes about four and a half seconds a zone.
            let in_reach = me.grip.is_some_and(|grip| 9 * away(zone) < 2 * grip as i32);
            let scourge = you.known(zone).scourge && !view.gates_powered;
            let extras = bonus(scourge, 15) + bonus(view.map.zone(zone).basement, 5);
            let is_wanted = me.carrying.is_some() || !me.leaves_downed;
            30 + bonus(is_wanted, 50 + bonus(in_reach, 50 + extras)) - 10 * away(zone)
        }
        Order::Trap(zone, spot) => {
            let laid = you.zones.iter().filter(|it| it.trap.is_some()).count();
            let generator = you.known(zone).generator.filter(|it| it.progress < 100);
            let lure = match spot {
                Spot::Generator => generator.map_or(0, |it| 12 + i32::from(it.progress) / 2),
                Spot::Loop => bonus(generator.is_some() || hooked_in(view, you, zone), 25),
            };
            bonus(laid < me.most_traps.into(), 55) + lure - 15 * away(zone)
        }
        Order::Restock(zone) => {
            let is_empty = me.ammo.is_some_and(|(left, _)| left == 0);
            65 + bonus(is_empty, 45) - 20 * away(zone)
        }
        Order::Break(zone) => 30 - 15 * away(zone),
        Order::CloseHatch(zone) => URGENT + 40 - 5 * away(zone),
        _ => 0,
    }
}

/// How likely a search there is to pay.
fn promise(view: &View, you: &You, zone: ZoneId) -> i32 {
    let known = you.known(zone);
    let unwatched = age(known.seen_ago, 40);
    let lead = 95 - 4 * age(known.lead_ago, 24);
    let generator =
        known.generator.filter(|it| it.progress < 100 && !it.blocked && !view.gates_powered);
    let generator = generator.map_or(0, |it| {
        let progress = i32::from(it.progress);
        let unkicked = !it.sparking && zone == you.zone && progress > 0;
        10 + unwatched + progress * unwatched / 100 + bonus(unkicked, 40 + progress)
    });
    let gate = bonus(view.gates_powered && known.gate.is_some(), 30 + 2 * unwatched);
    let hook = bonus(hooked_in(view, you, zone), 3 * unwatched.min(20));
    let hatch = bonus(known.hatch == Some(Hatch::Open), 20);
    lead.max(generator).max(gate).max(hook) + hatch + unwatched / 4
}

fn hooked_in(view: &View, you: &You, zone: ZoneId) -> bool {
    you.sightings.iter().any(|it| it.zone == zone && view.card(it.seat).health == Health::Hooked)
}
