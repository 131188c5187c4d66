//! What the AI does between fights: events, rests, the way down and when to climb.

use super::Style;
use super::gear::worth;
use crate::dungeon::{Action, Choice, Consequence, Decision, Exit, Odds, Prize, Stat, View};

/// Once the goblins are of this level, it settles for even odds.
const DEEP: u32 = 20;
/// Once they are of this one, the orcs gain more than the hero does, and it climbs at any odds.
const TOO_DEEP: u32 = 25;
/// Before a boss it rests when this many percent healthier than it otherwise would.
const BEFORE_A_BOSS: u32 = 15;

/// The most wanted first. Some may not be legal.
pub(super) fn wishes(view: &View, legal: &[Action], style: &Style) -> Vec<Action> {
    let health = health(view);
    let mut wishes = Vec::new();
    match view.decision {
        Decision::Event => {
            wishes.extend(best_choice(view, legal).into_iter().chain([Action::Leave]))
        }
        Decision::Artifact => wishes.push(Action::Leave),
        Decision::Orcs if view.barred || climbs(view, style) => wishes.push(Action::Fight),
        Decision::Way if view.depth > 0 && climbs(view, style) => wishes.push(Action::Surface),
        Decision::Way => {
            let exit = view.exits.iter().rev().max_by_key(|exit| appeal(view, exit));
            let has_boss =
                exit.is_some_and(|it| view.content.boss_at(view.depth + 1, it.way).is_some());
            let has_camp = exit.is_some_and(|it| it.way.prize == Some(Prize::Camp));
            let enough = style.rests_below + if has_boss { BEFORE_A_BOSS } else { 0 };
            wishes.extend((health < enough && !has_camp).then_some(Action::Rest));
            wishes.extend(exit.map(|exit| exit.action));
        }
        _ => wishes.extend((health < style.rests_below && view.depth > 0).then_some(Action::Rest)),
    }
    wishes.extend([Action::Explore, Action::Return, Action::Descend]);
    wishes
}

/// Of the most hurt hero, in percent.
fn health(view: &View) -> u32 {
    let shares = view.standing().map(|hero| hero.stats[Stat::Health]);
    let shares = shares.map(|it| u64::from(it.current) * 100 / u64::from(it.max().max(1)));
    shares.min().unwrap_or(0) as u32
}

fn climbs(view: &View, style: &Style) -> bool {
    let Some(odds) = view.odds else { return false };
    let is_spent = view.supplies == 0 && health(view) < style.rests_below;
    let level = view.content.level_at(view.deepest);
    odds >= style.climbs_at
        || odds >= Odds::Even && (level >= DEEP || is_spent)
        || odds >= Odds::Poor && level >= DEEP && is_spent
        || level >= TOO_DEEP
}

fn appeal(view: &View, exit: &Exit) -> u32 {
    let health = health(view);
    match exit.way.prize {
        Some(Prize::Camp) => 120 - health,
        Some(Prize::Hero) => health.saturating_sub(35),
        Some(Prize::Hoard) => health.saturating_sub(40),
        Some(Prize::Shrine) => 50,
        Some(Prize::Stranger) => 45,
        None => 0,
    }
}

fn best_choice(view: &View, legal: &[Action]) -> Option<Action> {
    let choices = &view.content.events.get(&view.event?)?.choices;
    let rated = (0..).map(Action::Choose).zip(choices).filter(|(action, _)| legal.contains(action));
    let rated = rated.map(|(action, choice)| (action, expected(view, choice)));
    rated.filter(|&(_, value)| value > 0).max_by_key(|&(_, value)| value).map(|(action, _)| action)
}

/// In hundredths of the percents by which the hero would be stronger.
fn expected(view: &View, choice: &Choice) -> i64 {
    let chance = choice.gamble.as_ref().map_or(0, |gamble| i64::from(gamble.chance));
    let total = |lucky| choice.consequences(lucky).map(|it| value(view, it)).sum::<i64>();
    chance * total(true) + (100 - chance) * total(false)
}

fn value(view: &View, consequence: &Consequence) -> i64 {
    let (hero, health) = (view.hero(), i64::from(health(view)));
    match *consequence {
        Consequence::Gold(piles) => i64::from(piles),
        Consequence::Health(percent) => {
            let change = i64::from(percent).min(100 - health);
            change / if health + change.min(0) < 50 { 3 } else { 8 }
        }
        Consequence::Supplies(count) => i64::from(count) * if view.supplies < 2 { 8 } else { 5 },
        Consequence::Days(days) => -3 * i64::from(days),
        Consequence::Experience(percent) => i64::from(percent) / 12,
        Consequence::Lasting(ref boosts) => worth(hero, boosts),
        Consequence::Artifact => 10 - 3 * hero.artifacts.len() as i64,
        Consequence::Sacrifice => {
            hero.artifacts.first().map_or(0, |it| -worth(hero, &it.boon) - worth(hero, &it.curse))
        }
    }
}
