//! The story's sentences about a fight.

use std::cmp::Reverse;

use turnstone_games::Id;
use turnstone_games::dungeon::{Cause, Event, Who, Work};

use super::story::each;
use super::triggers::source_name;
use super::{Narrator, listed, skill_name};
use crate::words::capitalised;

const MOST_CAUSES: usize = 2;

impl Narrator<'_> {
    pub(super) fn offence(&self, events: &[Event]) -> Vec<String> {
        let casts = each!(events, Event::Cast { seat, skill } if self.follows(seat) => skill);
        let triggered = each!(events, Event::Triggered { seat, source }
            if self.follows(seat) => source_name(source, self.lang));
        let casts = distinct(casts.map(|skill| skill_name(skill, self.lang)).chain(triggered));
        // A bomber's blast is none of the heroes' doing.
        let dealt = total(each!(events, Event::Hurt { amount, cause, .. }
            if !matches!(cause, Cause::Power { .. }) => amount));
        let crits = total(each!(events, Event::Hurt { crits, .. } => crits));
        // Once the fight is over, the kills say more.
        let dealt = (dealt > 0 && self.view.in_combat())
            .then(|| self.about_all("dealt", &[("n", dealt.into()), ("crits", crits.into())]));
        let thrown = each!(events, Event::Thrown { kind, crashed }
            => self.fill(if crashed { "crashed" } else { "thrown" }, &self.kind(kind)));
        let interrupted = each!(events, Event::Interrupted { kind, power }
            => self.power("interrupted", kind, power));
        let calmed = each!(events, Event::Calmed { seat }
            if self.follows(seat) => self.about(seat, "calmed", &[]));
        // An effect on a creature that has since died is no news.
        let afflicted = each!(events, Event::Afflicted { target: Who::Foe(kind), effect }
            => (kind, effect));
        let lasting = afflicted.filter(|&(kind, effect)| {
            let mut foes = self.view.foes.iter().filter(|foe| foe.kind == kind);
            foes.any(|foe| foe.conditions.iter().any(|it| it.effect == effect))
        });
        let lasting = distinct(lasting.map(|(_, effect)| self.effect(effect)));
        let opening = self.list("cast", listed(casts)).into_iter().chain(interrupted);
        let closing = self.list("foes-afflicted", listed(lasting));
        opening.chain(dealt).chain(thrown).chain(calmed).chain(closing).collect()
    }

    pub(super) fn defence(&self, events: &[Event]) -> Vec<String> {
        let missed = each!(events, Event::Missed { kind, power } => (kind, power));
        let missed = match missed.collect::<Vec<_>>()[..] {
            [] => None,
            [(kind, power)] => Some(self.power("missed", kind, power)),
            ref several => Some(self.fill("all-missed", several.len())),
        };
        let Some(you) = self.you() else {
            let losses = self.view.heroes.iter().filter_map(|hero| {
                let lost = total(each!(events, Event::Hurt { target, amount, .. }
                    if target == Who::Hero(hero.seat) => amount));
                (lost > 0).then(|| format!("{} −{lost}", self.name(hero.seat)))
            });
            return self.list("losses", listed(losses)).into_iter().chain(missed).collect();
        };
        let me = Who::Hero(you.seat);
        let mut hurts: Vec<_> = each!(events, Event::Hurt { target, cause, amount, .. }
            if target == me && amount > 0 => (cause, amount))
        .collect();
        hurts.sort_by_key(|&(_, amount)| Reverse(amount));
        let lost = total(hurts.iter().map(|&(_, amount)| amount));
        let causes = listed(hurts.iter().take(MOST_CAUSES).map(|&(cause, _)| self.cause(cause)));
        let causes =
            if hurts.len() > MOST_CAUSES { self.fill("and-more", &causes) } else { causes };
        let effects = each!(events, Event::Afflicted { target, effect }
            if target == me && self.view.in_combat() => effect);
        let effects = listed(distinct(effects.map(|effect| self.effect(effect))));
        let healed =
            total(each!(events, Event::Healed { target, amount } if target == me => amount));
        let dodged =
            total(each!(events, Event::Dodged { seat, times } if seat == you.seat => times));
        let sentences = [
            (lost > 0)
                .then(|| self.say("taken", &[("n", lost.into()), ("causes", (&causes).into())])),
            self.list("afflicted", capitalised(&effects)),
            (healed > 0).then(|| self.fill("healed", healed)),
            (dodged > 0).then(|| self.fill("dodged", dodged)),
        ];
        sentences.into_iter().flatten().chain(missed).collect()
    }

    pub(super) fn support(&self, events: &[Event]) -> Vec<String> {
        let avenged = each!(events, Event::Avenged { kind } => {
            let work = self.view.content.creatures.get(&kind).and_then(|it| it.on_death);
            self.deed("avenged", kind, &self.work_phrase(work))
        });
        let used = each!(events, Event::Used { kind, power }
            => self.deed("used", kind, &self.support_phrase(kind, power)));
        used.chain(avenged).filter(|_| self.view.in_combat()).collect()
    }

    /// Says what a creature does for its pack, which a power's name alone would not.
    fn deed(&self, key: &str, kind: Id, does: &str) -> String {
        self.say(key, &[("kind", (&self.kind(kind)).into()), ("does", does.into())])
    }

    /// Such as "heals an ally".
    pub(super) fn support_phrase(&self, kind: Id, power: Id) -> String {
        let creature = self.view.content.creatures.get(&kind);
        let power = creature.and_then(|it| it.powers.iter().find(|it| it.id == power));
        self.work_phrase(power.map(|power| power.work))
    }

    fn work_phrase(&self, work: Option<Work>) -> String {
        self.word(match work {
            Some(Work::Heal { .. }) => "work-heal",
            Some(Work::Summon { .. }) => "work-summon",
            Some(Work::Ward { .. }) => "work-ward",
            _ => "work-rally",
        })
    }
}

fn total(amounts: impl Iterator<Item = u32>) -> u64 {
    amounts.map(u64::from).sum()
}

fn distinct(names: impl Iterator<Item = String>) -> Vec<String> {
    let mut seen = Vec::new();
    for name in names {
        if !seen.contains(&name) {
            seen.push(name);
        }
    }
    seen
}
