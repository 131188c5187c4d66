//! Why play stopped, and what matters now.

use std::collections::BTreeSet;

use turnstone_games::dungeon::{
    Cause, Class, Danger, Decision, Event, Hero, Skill, Stat, Stop, View, Work,
};

use super::caves::hazard_text;
use super::dilemma::dilemma;
use super::gear::tally;
use super::story::each;
use super::terms::{ability_name, power_name};
use super::{Narrator, action_label, creature_abilities, effect_name, listed, spaced};
use crate::dungeon::is_opening;
use crate::words::{length_limiter, shortened};
use crate::{Lang, Name};

const LONGEST: usize = 370;
const LONGEST_LINE: usize = 220;
const MOST_LINES: usize = 3;
/// A forecast is worth a warning from this percent of the health that is left.
const HEAVY: u64 = 33;

/// At most 3 lines and 370 characters, the most urgent first. None when the run is over.
pub fn question(view: &View, names: &[Name], lang: Lang) -> Vec<String> {
    if view.verdict.is_some() {
        return Vec::new();
    }
    let narrator = Narrator::new(view, names, lang);
    let lines = match narrator.you() {
        Some(you @ &Hero { fallen: Some(cause), .. }) => {
            vec![narrator.killer(you, "lying-cause", cause), Some(narrator.word("lying"))]
        }
        Some(you) => narrator.for_hero(you),
        None => narrator.for_party(),
    };
    let lines = lines.into_iter().flatten().map(|line| shortened(&line, LONGEST_LINE));
    lines.filter(length_limiter(LONGEST)).take(MOST_LINES).collect()
}

impl Narrator<'_> {
    fn for_hero(&self, you: &Hero) -> Vec<Option<String>> {
        let mut newcomers = self.newcomers();
        let newcomer = newcomers.next();
        let sighted = self.sighted().filter(|_| newcomer.is_none());
        vec![
            self.forecast(you),
            self.telegraph(Some(you)),
            you.risen_from.and_then(|cause| self.killer(you, "risen-cause", cause)),
            self.coming(),
            self.recast(you),
            newcomer,
            newcomers.next(),
            sighted,
            self.low_health(you),
            self.hazard(you),
            self.stop(you),
            self.decision(),
            self.waiting(you),
        ]
    }

    fn for_party(&self) -> Vec<Option<String>> {
        let imperilled = self.view.heroes.iter().filter(|hero| hero.is_in_peril());
        vec![
            self.list("party-peril", listed(imperilled.map(|hero| self.name(hero.seat)))),
            self.telegraph(None),
            self.coming(),
            self.newcomers().next().or_else(|| self.sighted()),
            self.stop(self.view.hero()).filter(|_| !self.view.in_combat()),
            self.decision()
                .filter(|_| !matches!(self.view.decision, Decision::Talent | Decision::Goal)),
        ]
    }

    /// What killed the reader, once the story has moved on from it.
    fn killer(&self, you: &Hero, key: &str, cause: Cause) -> Option<String> {
        let is_news = self.view.recap.events.contains(&Event::Fell { seat: you.seat, cause });
        (!is_news).then(|| self.fill(key, &self.cause(cause)))
    }

    fn forecast(&self, you: &Hero) -> Option<String> {
        let health = you.stats[Stat::Health].current;
        let args = [("n", you.forecast.into()), ("health", health.into())];
        // What stays after a step aside.
        let rest = if self.can_escape() { you.unavoidable() } else { you.forecast };
        if you.is_in_peril() {
            let advice = match rest < health {
                true if you.can_sidestep => "sidestep",
                true => "peril-step",
                false => "peril-act",
            };
            let advice = (rest < health || self.view.in_combat()).then(|| self.word(advice));
            return Some(spaced([Some(self.say("peril", &args)), advice]));
        }
        // The telegraph's own line tells of the heavy attacks.
        let rest = you.unavoidable();
        (rest > 0 && u64::from(rest) * 100 >= u64::from(health) * HEAVY)
            .then(|| self.say("heavy", &args))
    }

    /// The heavy attacks on the reader's tile, or else the first of any.
    fn telegraph(&self, you: Option<&Hero>) -> Option<String> {
        let dangers = &self.view.dangers;
        let Some(you) = you.filter(|you| self.view.is_marked(you.pos)) else {
            return dangers.first().map(|it| self.power("wind-up", it.kind, it.power));
        };
        let overhead = dangers.iter().filter(|danger| danger.tiles.contains(&you.pos));
        let damage: u64 = overhead.clone().map(|danger| u64::from(danger.damage)).sum();
        let effect = |danger: &Danger| {
            let powers = &self.view.content.creatures.get(&danger.kind)?.powers;
            let Work::Strike(strike) = powers.iter().find(|it| it.id == danger.power)?.work else {
                return None;
            };
            Some(effect_name(strike.inflicts?.effect, self.lang).to_lowercase())
        };
        let effects = self.list("marked-effects", tally(overhead.clone().filter_map(effect)));
        let attacks = tally(overhead.map(|it| self.power("cause-power", it.kind, it.power)));
        let warning = self.say("marked", &[("attacks", (&attacks).into()), ("n", damage.into())]);
        let advice = match self.can_escape() {
            _ if you.can_sidestep => "sidestep",
            true => "step-aside",
            false => "pinned",
        };
        let has_answer = self.view.own.as_ref().is_some_and(|own| !own.answers.is_empty());
        Some(spaced([
            Some(warning),
            effects,
            (!you.is_in_peril()).then(|| self.word(advice)),
            has_answer.then(|| self.word("answers")),
        ]))
    }

    /// The wide attack that is due first, and the skills that could meet it.
    fn coming(&self) -> Option<String> {
        let attacks = self.view.foes.iter().filter_map(|foe| Some((foe.kind, foe.coming()?)));
        let (kind, (power, turns)) = attacks.min_by_key(|&(_, (_, turns))| turns)?;
        let (kind, power) = (self.kind(kind), power_name(power, self.lang));
        let args = [("kind", (&kind).into()), ("power", (&power).into()), ("turns", turns.into())];
        let skills = self.you().into_iter().flat_map(|you| &you.abilities);
        let skills = skills.filter(|it| it.rank > 0 && it.skill.meets_wide_attacks());
        let skills = listed(skills.map(|ability| ability_name(ability, self.lang)));
        // The reader needs the explanation as the fight opens and just before the blow.
        let is_explained =
            turns <= 1 || self.sighted().is_some() || self.newcomers().next().is_some();
        let advice = spaced([Some(self.word("too-wide")), self.list("wide-answers", skills)]);
        Some(spaced([Some(self.say("wide", &args)), is_explained.then_some(advice)]))
    }

    /// What the ground does, as a fight opens beside it or while the reader stands on it.
    fn hazard(&self, you: &Hero) -> Option<String> {
        let view = self.view;
        let reach = u32::from(matches!(you.stop, Some(Stop::Sighted(_))));
        let is_near = view.hazards.iter().any(|pos| pos.distance(you.pos) <= reach);
        let hazard = view.hazard().filter(|_| is_near && view.is_fight())?;
        let text = hazard_text(hazard, view.content.level_at(view.depth), self.lang);
        Some(self.fill("hazard", &text))
    }

    fn can_escape(&self) -> bool {
        !self.view.escapes().is_empty()
    }

    /// Why a member of a party is not being asked.
    fn waiting(&self, you: &Hero) -> Option<String> {
        match you.order {
            _ if you.asked => None,
            Some(order) => Some(self.fill("ordered", &action_label(&order, self.view, self.lang))),
            None => Some(self.fill("following", &self.name(self.view.leader))),
        }
    }

    fn low_health(&self, you: &Hero) -> Option<String> {
        let health = you.stats[Stat::Health];
        let is_news = matches!(you.stop, Some(Stop::LowHealth | Stop::BadlyHurt));
        let args = [("n", health.current.into()), ("max", health.max().into())];
        (is_news && self.view.in_combat() && self.forecast(you).is_none())
            .then(|| self.say("hurt", &args))
    }

    fn recast(&self, you: &Hero) -> Option<String> {
        let ability = you.abilities.iter().find(|it| it.recasts > 0 && self.view.in_combat())?;
        let key = if ability.skill == Skill::Vault { "recast-throw" } else { "recast" };
        let name = ability_name(ability, self.lang);
        Some(self.say(key, &[("skill", (&name).into()), ("n", ability.recasts.into())]))
    }

    /// What the creatures in sight do: a hero who was just met, and then each minion until one of
    /// its kind has been killed, the deepest dweller first.
    fn newcomers(&self) -> impl Iterator<Item = String> {
        let view = self.view;
        let mut met = each!(view.recap.events, Event::Met { kind } => kind);
        let hero = met.find(|&kind| view.foes.iter().any(|foe| foe.kind == kind));
        let minions = view.foes.iter().filter(|foe| foe.unfamiliar && foe.class != Class::Hero);
        let first_depth = |kind| view.content.creatures.get(&kind).map(|it| it.from);
        let minions: BTreeSet<_> = minions.map(|foe| (first_depth(foe.kind), foe.kind)).collect();
        let kinds = hero.into_iter().chain(minions.into_iter().rev().map(|(_, kind)| kind));
        kinds.map(|kind| format!("👁️ {}. {}", self.kind(kind), creature_abilities(kind, self.lang)))
    }

    fn sighted(&self) -> Option<String> {
        let is_news = matches!(self.view.hero().stop, Some(Stop::Sighted(_)));
        let foes = self.view.foes.iter().filter(|_| is_news);
        self.list("sighted", tally(foes.map(|foe| self.kind(foe.kind))))
    }

    /// Other lines tell of the other reasons to stop, with their numbers.
    fn stop(&self, hero: &Hero) -> Option<String> {
        match hero.stop? {
            Stop::Slain => Some(self.word("stop-slain")),
            Stop::Stuck => Some(self.word("stop-stuck")),
            _ => None,
        }
    }

    /// What is being decided between fights. The picture has the alternatives.
    fn decision(&self) -> Option<String> {
        let view = self.view;
        Some(match view.decision {
            _ if is_opening(view) => return None,
            Decision::Talent => self.word("ask-talent"),
            Decision::Goal => self.word("ask-goal"),
            Decision::Event | Decision::Artifact => {
                self.fill("ask-weigh", &dilemma(view, self.lang)?.title)
            }
            Decision::Way if view.may_climb() => self.word("ask-climb"),
            Decision::Orcs if !view.barred => {
                spaced([Some(self.word("orcs-wait")), Some(self.odds())])
            }
            Decision::Onward if view.may_rest() => self.fill("ask-rest", &self.rest_text()),
            _ => return None,
        })
    }
}
