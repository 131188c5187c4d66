//! What a player may do. It is worked out from their view, so a button cannot give a secret away.

use super::{
    Action, ChaseView, Chest, Hatch, Health, HookState, Item, KillerView, Order, Pallet, Role,
    Signal, Spot, SurvivorView, Toggle, Totem, View, You, ZoneId,
};

/// How long an injured ally is worth looking for where they were seen, in seconds.
const PATIENT_STAYS: u32 = 20;
/// Traps are offered only this many zones away, to keep the list of orders short.
const TRAP_RANGE: u32 = 1;

/// Answers first, then signals and toggles.
pub(super) fn actions(view: &View) -> Vec<Action> {
    let Some(you) = &view.you else { return Vec::new() };
    let mut actions = prompted(view, you);
    actions.extend(orders(view, you).into_iter().map(Action::Order));
    match &you.role {
        Role::Killer(killer) => actions.extend([
            Action::Set(Toggle::LeavePallets, !killer.leaves_pallets),
            Action::Set(Toggle::LeaveDowned, !killer.leaves_downed),
        ]),
        Role::Survivor(me) => {
            if !me.signals.iter().any(|call| call.from == you.seat && call.round == view.round) {
                let someone_needs_help = view.survivors.iter().any(|card| card.health.needs_help());
                let fits = |signal: &Signal| {
                    *signal != Signal::Rescuing || (me.health.is_standing() && someone_needs_help)
                };
                actions.extend(Signal::ALL.into_iter().filter(fits).map(Action::Signal));
            }
            if me.health.is_standing() {
                actions.push(Action::Set(Toggle::Careful, !me.careful));
            }
        }
    }
    actions
}

/// The answers to a chase, a skill check or a fall.
pub(super) fn prompted(view: &View, you: &You) -> Vec<Action> {
    match (&you.role, &you.chase) {
        (Role::Killer(_), Some(chase)) => {
            chase.attacks.iter().copied().map(Action::Attack).chain([Action::GiveUp]).collect()
        }
        (Role::Survivor(_), Some(chase)) => evasions(view, you, chase),
        (Role::Survivor(me), None) if me.plight.is_some() => {
            [true, false].map(Action::Wiggle).to_vec()
        }
        (Role::Survivor(me), None) => {
            let mut answers =
                Vec::from_iter(me.skill_check.iter().flat_map(|check| check.answers()));
            // On the hook, the first button must not be the one that can kill.
            if me.health == Health::Hooked {
                answers.reverse();
            }
            answers.into_iter().map(Action::Wager).collect()
        }
        (Role::Killer(_), None) => Vec::new(),
    }
}

fn evasions(view: &View, you: &You, chase: &ChaseView) -> Vec<Action> {
    let mut actions = Vec::new();
    for tactic in chase.forecast.iter().map(|row| row.tactic) {
        let runs = tactic.runs();
        if !runs || has_open_exit(view, you, you.zone) {
            actions.push(Action::Evade(tactic, None));
        }
        if runs {
            let links = &view.map.zone(you.zone).links;
            actions.extend(links.iter().map(|&zone| Action::Evade(tactic, Some(zone))));
        }
    }
    actions
}

pub(super) fn has_open_exit(view: &View, you: &You, zone: ZoneId) -> bool {
    view.open_gates.contains(&zone) || you.known(zone).hatch == Some(Hatch::Open)
}

pub(super) fn orders(view: &View, you: &You) -> Vec<Order> {
    match &you.role {
        Role::Killer(killer) => killer_orders(view, you, killer),
        Role::Survivor(me) if me.health == Health::Downed => {
            view.map.ids().map(Order::Crawl).collect()
        }
        Role::Survivor(me) if me.health.is_standing() && you.chase.is_none() => {
            survivor_orders(view, you, me)
        }
        Role::Survivor(_) => Vec::new(),
    }
}

fn survivor_orders(view: &View, you: &You, me: &SurvivorView) -> Vec<Order> {
    let mut orders = Vec::new();
    for zone in view.map.ids() {
        let known = you.known(zone);
        let unfinished = known.generator.is_some_and(|it| it.progress < 100);
        let unknown = known.seen_ago.is_none() && known.generator.is_none();
        let hatch = known.hatch == Some(Hatch::Open)
            || (known.hatch == Some(Hatch::Closed) && me.holds(Item::Key));
        let breakable = known.hook == Some(HookState::Ready) && !view.map.zone(zone).basement;
        // At a skill check, the order to keep working is an answer to it.
        let checking = zone == you.zone && me.skill_check.is_some();
        let possible = [
            (Order::Repair(zone), unfinished && !view.gates_powered && !checking),
            (Order::Scout(zone), unknown),
            (Order::Hide(zone), true),
            (Order::Cleanse(zone), matches!(known.totem, Some(Totem::Dull | Totem::Hex))),
            (Order::Loot(zone), known.chest == Some(Chest::Shut)),
            (Order::Sabotage(zone), breakable && me.can_sabotage),
            (Order::Gate(zone), known.gate.is_some() && view.gates_powered),
            (Order::Hatch(zone), hatch),
        ];
        orders.extend(possible.into_iter().filter_map(|(order, can)| can.then_some(order)));
    }
    if !view.gates_powered && orders.iter().any(|order| matches!(order, Order::Scout(_))) {
        orders.push(Order::Explore);
    }
    for card in &view.survivors {
        let seen_lately = you.sighting(card.seat).is_some_and(|it| it.seconds_ago <= PATIENT_STAYS);
        orders.extend(match card.health {
            Health::Hooked => Some(Order::Rescue(card.seat)),
            Health::Downed => Some(Order::Lift(card.seat)),
            Health::Injured if seen_lately || (card.seat == you.seat && me.can_heal_self) => {
                Some(Order::Heal(card.seat))
            }
            _ => None,
        });
    }
    orders
}

fn killer_orders(view: &View, you: &You, killer: &KillerView) -> Vec<Order> {
    let seen_as = |health| {
        let survivors = you.sightings.iter();
        survivors.filter(move |sighting| view.card(sighting.seat).health == health)
    };
    let is_free = |&zone: &ZoneId| {
        view.map.zone(zone).basement
            || (you.known(zone).hook == Some(HookState::Ready)
                && seen_as(Health::Hooked).all(|hooked| hooked.zone != zone))
    };
    let hooks = view.map.ids().filter(is_free).map(Order::Hook);
    if killer.carrying.is_some() {
        return hooks.collect();
    }
    let mut orders = Vec::from_iter(you.chase.is_none().then_some(Order::Patrol));
    if killer.grip.is_some() && you.chase.is_none() {
        orders.extend(hooks);
    }
    let lacks_ammo = killer.ammo.is_some_and(|(left, most)| left < most);
    for zone in view.map.ids() {
        let known = you.known(zone);
        let (place, away) = (view.map.zone(zone), view.map.distance(you.zone, zone));
        let can_trap = killer.most_traps > 0 && known.trap.is_none() && away <= TRAP_RANGE;
        let unfinished = known.generator.is_some_and(|it| it.progress < 100) && !view.gates_powered;
        let possible = [
            (Order::Trap(zone, Spot::Loop), can_trap && view.loop_at(zone, known).is_usable()),
            (Order::Trap(zone, Spot::Generator), can_trap && unfinished),
            (Order::Restock(zone), lacks_ammo && (place.basement || place.gate)),
            (Order::Search(zone), true),
            (Order::Guard(zone), is_worth_guarding(view, you, zone)),
            (Order::Break(zone), known.pallet == Some(Pallet::Dropped)),
            (Order::CloseHatch(zone), known.hatch == Some(Hatch::Open)),
        ];
        orders.extend(possible.into_iter().filter_map(|(order, can)| can.then_some(order)));
    }
    orders.extend(seen_as(Health::Downed).map(|downed| Order::PickUp(downed.seat)));
    orders
}

/// Where survivors will have to come, and where the killer stands.
fn is_worth_guarding(view: &View, you: &You, zone: ZoneId) -> bool {
    let known = you.known(zone);
    let mut helpless = you.sightings.iter().filter(|it| !view.card(it.seat).health.is_standing());
    zone == you.zone
        || (view.gates_powered && known.gate.is_some())
        || known.totem == Some(Totem::Hex)
        || helpless.any(|sighting| sighting.zone == zone)
}
