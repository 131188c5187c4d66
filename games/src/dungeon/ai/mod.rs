//! The AI. It sees what a player sees.

mod gear;
mod tactics;

use super::{Action, Key, Stat, View};
use crate::numbers::scale;
use crate::{Level, Rng};

/// How an AI of one level plays.
struct Style {
    /// The level at which it climbs to the orcs.
    climbs_at: u32,
    /// It rests below these percents of health and mana.
    rests_below: (u32, u32),
    /// The chance that it thinks of its skills and of marked tiles in a turn.
    attention: u32,
    /// It steps out of a heavy attack that would take this percent of its health.
    dodges: u32,
    /// It picks its victims, and runs for the stairs from a fight that it is losing.
    cunning: bool,
}

impl Style {
    fn of(level: Level) -> Self {
        let (climbs_at, rests_below, attention, dodges, cunning) = match level {
            Level::Easy => (15, (55, 20), 65, 12, false),
            Level::Normal => (16, (75, 45), 100, 8, false),
            Level::Hard => (17, (90, 75), 100, 4, true),
        };
        Self { climbs_at, rests_below, attention, dodges, cunning }
    }
}

pub(super) fn choose(view: &View, legal: &[Action], level: Level, rng: &mut Rng) -> Action {
    let style = Style::of(level);
    let mut wishes = vec![Action::Recommended];
    wishes.extend(gear::bargain(view));
    if view.in_combat() && (view.depth > 0 || view.barred) {
        wishes.extend(tactics::wishes(view, legal, &style, rng));
    } else {
        wishes.extend(journey(view, &style));
    }
    wishes.push(Action::Wait);
    wishes.into_iter().find(|wish| legal.contains(wish)).unwrap_or(legal[0])
}

/// What to do between fights, the most wanted first.
fn journey(view: &View, style: &Style) -> Vec<Action> {
    let hero = view.hero();
    let strong = hero.level >= style.climbs_at || hero.next_level.is_none();
    let last_stand = view.depth == 0 && (strong || view.barred);
    let (health, mana) = if last_stand { (95, 95) } else { style.rests_below };
    let tired = view.heroes.iter().filter(|hero| hero.fallen.is_none()).any(|hero| {
        let below =
            |stat, percent| hero.stats[stat].current < scale(hero.stats[stat].max(), percent);
        below(Stat::Health, health) || below(Stat::Mana, mana)
    });
    let ultimate_spent = last_stand && hero.abilities[Key::R as usize].ready_in > 0;

    let mut wishes = Vec::new();
    wishes.extend((tired || ultimate_spent).then_some(Action::Rest));
    if last_stand {
        wishes.push(Action::Fight);
    } else if strong {
        wishes.push(Action::Surface);
    } else {
        wishes.extend([Action::Explore, Action::Return, Action::Descend]);
    }
    wishes
}
