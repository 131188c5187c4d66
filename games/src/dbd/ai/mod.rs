//! The AI of both sides. It gets a seat's view and nothing else.

mod chase;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{
    Action, Health, Heartbeat, KillerKind, Order, Plight, Role, Signal, SkillCheck, Stake,
    SurvivorView, Toggle, View, Wager, You, advice, legal,
};
use crate::{Level, Rng};

/// How many of the best orders an easy AI picks among when its mind wanders.
const EASY_SPREAD: usize = 4;

pub(super) fn choose(view: &View, legal: &[Action], level: Level, rng: &mut Rng) -> Action {
    let Some(you) = &view.you else { return legal[0] };
    let level = if you.faces_newcomer && level == Level::Normal { Level::Easy } else { level };
    let asides = asides(view, you, level);
    let aside = asides.into_iter().find(|action| legal.contains(action));
    let action = aside.or_else(|| answer(view, you, level, rng));
    action.filter(|action| legal.contains(action)).unwrap_or(legal[0])
}

/// The hard AI's answer, which is the same whenever the view is.
pub(super) fn advise(view: &View, you: &You) -> Option<Action> {
    answer(view, you, Level::Hard, &mut Rng::seed_from_u64(view.round.into()))
}

/// Does nothing that it can avoid doing.
pub(super) fn passive(view: &View, legal: &[Action]) -> Action {
    let stays = |here| [Order::Hide(here), Order::Crawl(here), Order::Guard(here)];
    let mut idle = view.you.iter().flat_map(|you| stays(you.zone)).map(Action::Order);
    let safe = Some(Action::Wager(Wager::HoldOn)).filter(|action| legal.contains(action));
    safe.or_else(|| idle.find(|action| legal.contains(action))).unwrap_or(legal[0])
}

fn answer(view: &View, you: &You, level: Level, rng: &mut Rng) -> Option<Action> {
    match (&you.role, &you.chase) {
        (Role::Killer(_), Some(chase)) => return Some(chase::attack(view, you, chase, level, rng)),
        (Role::Survivor(_), Some(chase)) => {
            return Some(chase::evade(view, you, chase, level, rng));
        }
        (Role::Survivor(SurvivorView { plight: Some(plight), .. }), None) => {
            return Some(Action::Wiggle(wiggles(*plight, rng)));
        }
        _ => {}
    }
    let plans = plans(view, you);
    let wanders = level == Level::Easy && rng.random();
    let order =
        if wanders { plans[..plans.len().min(EASY_SPREAD)].choose(rng) } else { plans.first() };
    match skill_check(you) {
        Some(check) if order.is_none_or(|&order| order == Order::Repair(you.zone)) => {
            let [risky, safe] = check.answers();
            let dares = if wanders { rng.random() } else { is_worth_the_risk(view, you, check) };
            Some(Action::Wager(if dares { risky } else { safe }))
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

fn skill_check(you: &You) -> Option<SkillCheck> {
    you.survivor()?.skill_check
}

fn is_worth_the_risk(view: &View, you: &You, check: SkillCheck) -> bool {
    let odds = u32::from(check.odds);
    let help_is_coming = advice::is_rescue_claimed(view, you, you.zone);
    match check.stake {
        Stake::Repair { gain, loss, seconds } => {
            // A second of repair is worth about a percent, and being heard about five.
            let is_heard = you.survivor().is_some_and(|me| me.heartbeat >= Some(Heartbeat::Far));
            let loss = u32::from(loss) + if is_heard { 5 } else { 0 };
            odds * u32::from(gain) + 100 * seconds >= (100 - odds) * loss
        }
        Stake::HookTime { .. } => odds >= 15 && !help_is_coming,
        Stake::Life => {
            let is_last_round = view.card(you.seat).seconds_left.is_some_and(|left| left <= 20);
            is_last_round && !help_is_coming
        }
    }
}

/// With a hook too near to wiggle free, neither answer is clearly the better.
fn wiggles(plight: Plight, rng: &mut Rng) -> bool {
    plight.limp_bonus.is_none() || 2 * plight.nearest_hook >= plight.wiggle_time || rng.random()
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
    let hides = stays && view.card(you.seat).hook_stage > 1;
    // A generator that was begun and left is where a snare would be.
    let was_left = |zone| you.known(zone).generator.is_some_and(|it| it.progress > 0);
    let fears_snare = view.killer.is_some_and(|it| it.kind == KillerKind::Poacher)
        && matches!(order, Order::Repair(zone) if view.map.distance(you.zone, zone) == 1 && was_left(zone));
    let careful = hides || fears_snare;
    let mut asides = vec![Action::Set(Toggle::Careful, careful)];
    if matches!(order, Order::Rescue(_) | Order::Lift(_)) {
        asides.push(Action::Signal(Signal::Rescuing));
    }
    asides
}
