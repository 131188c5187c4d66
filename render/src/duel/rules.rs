//! The rules of the board that skills have changed for the mover.

use turnstone_games::duel::{Gravity, Skill, View};

use super::house::decree_text;
use super::terms::say;
use crate::Lang;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rule {
    Gravity { toward: Gravity, turns: u8 },
    Blight,
    FreeSwap,
    Diagonal,
    Consecration,
    ExtraTurn,
}

/// What house rules and skills make of the next swap, as one sentence. `None` if nothing.
pub fn board_rules(view: &View, lang: Lang) -> Option<String> {
    let told = changed_rules(view).into_iter().map(|rule| match rule {
        Rule::Gravity { toward, turns: turns @ 1.. } => gravity_for(toward, turns, lang),
        _ => rule.name(lang),
    });
    let decrees = view.decrees.iter().map(|&decree| decree_text(decree, lang));
    let rules = decrees.chain(told).collect::<Vec<_>>().join(", ");
    (!rules.is_empty()).then(|| say(lang, "rules", &[("rules", (&rules).into())]))
}

/// The costliest to overlook comes first.
pub(super) fn changed_rules(view: &View) -> Vec<Rule> {
    let charms = &view.mages[view.mover.index()].charms;
    let bears = |skill| charms.iter().any(|charm| charm.skill == skill);
    let gravity = Rule::Gravity { toward: view.gravity, turns: view.gravity_turns };
    let rules = [
        (gravity, view.gravity != Gravity::Down),
        (Rule::Blight, bears(Skill::Blight)),
        (Rule::FreeSwap, view.free_swap),
        (Rule::Diagonal, view.diagonal_swaps),
        (Rule::Consecration, bears(Skill::Consecration)),
        (Rule::ExtraTurn, view.extra_turn),
    ];
    let playing = view.ending.is_none();
    rules.into_iter().filter_map(|(rule, holds)| (holds && playing).then_some(rule)).collect()
}

pub(super) fn gravity_for(toward: Gravity, turns: u8, lang: Lang) -> String {
    let rule = Rule::Gravity { toward, turns }.name(lang);
    say(lang, "did-gravity", &[("rule", (&rule).into()), ("turns", turns.into())])
}

impl Rule {
    /// A few words in lower case.
    pub fn name(self, lang: Lang) -> String {
        let key = match self {
            Self::Gravity { toward: Gravity::Down, .. } => "rule-down",
            Self::Gravity { toward: Gravity::Up, .. } => "rule-up",
            Self::Gravity { toward: Gravity::Left, .. } => "rule-left",
            Self::Gravity { toward: Gravity::Right, .. } => "rule-right",
            Self::Blight => "rule-blight",
            Self::FreeSwap => "rule-free-swap",
            Self::Diagonal => "rule-diagonal",
            Self::Consecration => "rule-consecration",
            Self::ExtraTurn => "rule-extra-turn",
        };
        say(lang, key, &[])
    }
}
