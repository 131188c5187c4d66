//! What a survivor's orders are worth.

use super::{age, bonus, distance};
use crate::Seat;
use crate::dbd::{
    Health, Heartbeat, Item, KILLER, Order, Pallet, Role, Signal, SurvivorView, Totem, View, You,
    ZoneId, legal,
};

pub(super) fn worth(view: &View, you: &You, me: &SurvivorView, order: Order) -> i32 {
    let away = |zone| distance(view, you.zone, zone);
    let cost = |zone| 6 * away(zone) + danger(view, you, me, zone);
    let place_of = |seat| you.sighting(seat).map_or(you.zone, |sighting| sighting.zone);
    let threatened = me.heartbeat >= Some(Heartbeat::Near);
    let side_job = |points| bonus(!view.gates_powered, points);
    let under_way = you.job.is_some_and(|job| job.order == order);
    let worth = match order {
        Order::Repair(zone) => {
            let known = you.known(zone);
            let generator = known.generator.unwrap_or_default();
            let blocked = bonus(generator.blocked, 90 - age(known.seen_ago, 60));
            // Progress seen long ago has probably been kicked away.
            let progress = i32::from(generator.progress) * (120 - age(known.seen_ago, 90)) / 120;
            let crowd = you.sightings.iter().filter(|it| it.seconds_ago == 0 && it.zone == zone);
            55 + progress / 2
                - blocked
                - cost(zone)
                - bonus(progress < 20, 12 * crowd.count() as i32)
        }
        Order::Explore => bonus(!knows_every_generator(me), 42) - bonus(threatened, 10),
        Order::Scout(zone) => side_job(bonus(!knows_every_generator(me), 44)) - cost(zone),
        Order::Hide(zone) if zone == you.zone => {
            let being_healed = bonus(me.tended.is_some(), 85 - danger(view, you, me, zone));
            2 + being_healed + bonus(threatened, 30) + bonus(me.warned, 10)
        }
        Order::Hide(zone) => bonus(me.heartbeat.is_some(), 30) - cost(zone),
        Order::Rescue(ally) | Order::Lift(ally) => aid(view, you, me, ally, place_of(ally)),
        Order::Heal(patient) => {
            let zone = place_of(patient);
            let seen_now = you.sighting(patient).is_none_or(|it| it.seconds_ago == 0);
            let called =
                me.signals.iter().any(|it| it.from == patient && it.signal == Signal::Come);
            30 + side_job(bonus(seen_now || called, 55)) - 2 * cost(zone)
        }
        Order::Cleanse(zone) => {
            side_job(20 + bonus(you.known(zone).totem == Some(Totem::Hex), 65)) - cost(zone)
        }
        Order::Loot(zone) => side_job(10 + bonus(me.item.is_none(), 55)) - 2 * cost(zone),
        Order::Sabotage(zone) => {
            let ally_down = view
                .survivors
                .iter()
                .any(|card| matches!(card.health, Health::Downed | Health::Carried));
            8 + bonus(ally_down, 35) - 8 * away(zone)
        }
        Order::Gate(zone) => {
            let progress = you.known(zone).gate.map_or(0, |gate| gate.progress.into());
            85 + progress / 4 - cost(zone)
        }
        Order::Hatch(zone) => 140 - cost(zone),
        Order::Crawl(zone) => {
            let allies = you.sightings.iter().filter(|it| it.seat != KILLER && it.zone == zone);
            30 + bonus(allies.count() > 0, 15) - cost(zone) / 3
        }
        _ => 0,
    };
    worth + bonus(under_way, 5)
}

fn knows_every_generator(me: &SurvivorView) -> bool {
    me.holds(Item::Map)
}

fn aid(view: &View, you: &You, me: &SurvivorView, ally: Seat, zone: ZoneId) -> i32 {
    let (card, away) = (view.card(ally), distance(view, you.zone, zone));
    let urgency = bonus(card.seconds_left.is_some_and(|left| left <= 40), 25);
    let too_late = view.collapse.is_some_and(|left| (left as i32) < 35 + 8 * away);
    let frail =
        bonus(me.health == Health::Injured, 5 + 8 * i32::from(view.card(you.seat).hook_stage));
    // While there is time, those who are far leave it to those who are near.
    let patience = bonus(card.seconds_left.is_some_and(|left| left > 40), 15 * (away - 1).max(0));
    115 + urgency
        - patience
        - 5 * away
        - danger(view, you, me, zone)
        - frail
        - bonus(is_rescue_claimed(view, you, zone), 85)
        - bonus(too_late, 100)
}

/// Whether an ally who is no farther from `zone` has said that they will go.
pub(in crate::dbd) fn is_rescue_claimed(view: &View, you: &You, zone: ZoneId) -> bool {
    let Role::Survivor(me) = &you.role else { return false };
    let needy =
        view.survivors.iter().filter(|card| matches!(card.health, Health::Hooked | Health::Downed));
    let claims = me.signals.iter().filter(|call| {
        call.signal == Signal::Rescuing
            && call.from != you.seat
            && view.card(call.from).health.is_standing()
            && distance(view, call.zone, zone) <= distance(view, you.zone, zone) + 2
    });
    claims.count() >= needy.count()
}

/// How close to `zone` the killer is thought to be.
fn danger(view: &View, you: &You, me: &SurvivorView, zone: ZoneId) -> i32 {
    let from = |killer: ZoneId, seconds_ago: i32| {
        let closeness = [45, 25, 8].get(view.map.distance(killer, zone) as usize).copied();
        closeness.unwrap_or(0) * (30 - seconds_ago) / 30
    };
    let seen = you.sighting(KILLER).map(|it| from(it.zone, age(Some(it.seconds_ago), 30)));
    let calls = me.signals.iter().filter(|call| call.signal == Signal::KillerHere);
    let reported = calls.map(|call| from(call.zone, bonus(call.round < view.round, 20)));
    reported.chain(seen).max().unwrap_or(0)
}

/// Where to run in a chase; `None` is through the way out in this zone.
pub(in crate::dbd) fn best_run(view: &View, you: &You) -> Option<ZoneId> {
    if legal::has_open_exit(view, you, you.zone) {
        return None;
    }
    let appeal = |&zone: &ZoneId| {
        let known = you.known(zone);
        let exits = view.map.ids().filter(|&exit| legal::has_open_exit(view, you, exit));
        let way_out = exits.map(|exit| 100 - 30 * distance(view, zone, exit)).max().unwrap_or(0);
        let there = view.loop_at(zone, known);
        let cover = bonus(there.is_usable(), 10 + 6 * i32::from(there.strength))
            + bonus(there.pallet == Some(Pallet::Standing), 5);
        let allies_work = known.generator.is_some_and(|it| (1..100).contains(&it.progress));
        way_out + cover - bonus(allies_work, 8)
    };
    view.map.zone(you.zone).links.iter().copied().max_by_key(appeal)
}
