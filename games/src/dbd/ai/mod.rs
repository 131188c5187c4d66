//! The AI of both sides. It gets a seat's view and nothing else.

mod chase;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{
    Action, Dial, Health, Order, Role, Signal, SurvivorView, Toggle, View, You, advice, legal,
};
use crate::{Level, Rng};

/// How many of the best orders an easy AI picks among when its mind wanders.
const EASY_SPREAD: usize = 4;

pub(super) fn choose(view: &View, legal: &[Action], level: Level, rng: &mut Rng) -> Action {
    let Some(you) = &view.you else { return legal[0] };
    let asides = asides(view, you, level);
    let aside = asides.into_iter().find(|action| legal.contains(action));
    let action = aside.or_else(|| answer(view, you, level, rng));
    action.filter(|action| legal.contains(action)).unwrap_or(legal[0])
}

/// Does nothing that it can avoid doing.
pub(super) fn passive(view: &View, legal: &[Action]) -> Action {
    let stays = |here| [Order::Hide(here), Order::Crawl(here), Order::Guard(here)];
    let mut idle = view.you.iter().flat_map(|you| stays(you.zone)).map(Action::Order);
    idle.find(|action| legal.contains(action)).unwrap_or(legal[0])
}

fn answer(view: &View, you: &You, level: Level, rng: &mut Rng) -> Option<Action> {
    match (&you.role, &you.chase) {
        (Role::Killer(_), Some(chase)) => return Some(chase::attack(view, you, chase, level, rng)),
        (Role::Survivor(_), Some(chase)) => {
            return Some(chase::evade(view, you, chase, level, rng));
        }
        _ => {}
    }
    let plans = plans(view, you);
    let wanders = level == Level::Easy && rng.random();
    let order =
        if wanders { plans[..plans.len().min(EASY_SPREAD)].choose(rng) } else { plans.first() };
    match skill_check(you) {
        Some(dial) if order.is_none_or(|&order| order == Order::Repair(you.zone)) => {
            Some(stop(dial, level, rng))
        }
        _ => order.copied().map(Action::Order),
    }
}

/// The legal orders, and going on with a repair that is waiting for a skill check; best first.
fn plans(view: &View, you: &You) -> Vec<Order> {
    let mut orders = legal::orders(view, you);
    orders.extend(skill_check(you).and(you.job).map(|job| job.order));
    advice::rank_among(view, you, orders).into_iter().map(|(order, _)| order).collect()
}

fn skill_check(you: &You) -> Option<Dial> {
    match &you.role {
        Role::Survivor(me) => me.skill_check,
        Role::Killer(_) => None,
    }
}

fn stop(dial: Dial, level: Level, rng: &mut Rng) -> Action {
    let skill = match level {
        Level::Easy => 80,
        Level::Normal => 90,
        Level::Hard => 97,
    };
    let passes = rng.random_ratio(skill, 100);
    let stops: Vec<_> = Dial::STOPS.into_iter().filter(|&it| dial.passes(it) == passes).collect();
    Action::Stop(*stops.choose(rng).expect("a dial has a right stop and wrong ones"))
}

/// The signals and toggles that go with the answer. They involve no chance, and each stops being
/// legal once it is played, so the AI always gets to its answer.
fn asides(view: &View, you: &You, level: Level) -> Vec<Action> {
    match &you.role {
        _ if level == Level::Easy => Vec::new(),
        Role::Killer(_) => killer_asides(view, you, level),
        Role::Survivor(me) if me.health.is_standing() => survivor_asides(view, you, me),
        Role::Survivor(_) => Vec::new(),
    }
}

fn killer_asides(view: &View, you: &You, level: Level) -> Vec<Action> {
    let Some(chase) = &you.chase else { return Vec::new() };
    // Breaking a pallet pays only where it leaves nothing to vault, and the down is far off.
    let goes_round =
        view.map.zone(you.zone).window || view.card(chase.survivor).health == Health::Injured;
    // While the last but one lies on the ground, the hatch stays shut.
    let inside = view.survivors.iter().filter(|card| card.health.is_inside()).count();
    let hook_would_kill = view.card(chase.survivor).hook_stage > 1;
    let hunts_on = inside == 2 && !view.gates_powered && (hook_would_kill || level == Level::Hard);
    vec![Action::Set(Toggle::LeavePallets, goes_round), Action::Set(Toggle::LeaveDowned, hunts_on)]
}

fn survivor_asides(view: &View, you: &You, me: &SurvivorView) -> Vec<Action> {
    if you.chase.is_some() {
        let warning = (you.seat, Signal::KillerHere, you.zone);
        let stands = me.signals.iter().any(|call| (call.from, call.signal, call.zone) == warning);
        return Vec::from_iter((!stands).then_some(Action::Signal(Signal::KillerHere)));
    }
    let Some(&order) = plans(view, you).first() else { return Vec::new() };
    let stays = match order {
        Order::Repair(zone) | Order::Cleanse(zone) | Order::Hide(zone) => zone == you.zone,
        Order::Heal(_) => true,
        _ => false,
    };
    // Hiding costs so much work that it pays only for someone whom the next hook would kill.
    let careful = stays && view.card(you.seat).hook_stage > 1;
    let mut asides = vec![Action::Set(Toggle::Careful, careful)];
    if matches!(order, Order::Rescue(_) | Order::Lift(_)) {
        asides.push(Action::Signal(Signal::Rescuing));
    }
    asides
}
