//! Why play stopped, and what matters now.

use std::collections::BTreeSet;

use turnstone_games::dungeon::{
    ARTIFACT_SLOTS, Cause, Class, Danger, Event, Find, Hero, Own, Skill, Stat, Stop, View, Work,
};

use super::gear::tally;
use super::story::each;
use super::terms::ability_name;
use super::{
    Narrator, action_label, artifact_name, artifact_text, creature_abilities, effect_name,
    item_name, listed, spaced,
};
use crate::words::{length_limiter, shortened};
use crate::{Lang, Name};

const LONGEST: usize = 370;
const LONGEST_LINE: usize = 220;
const MOST_LINES: usize = 3;
/// A forecast is worth a warning from this percent of the health that is left.
const HEAVY: u64 = 33;
/// In percent of full health.
const LOW: u64 = 30;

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
        let own = self.view.own.as_ref();
        let offer = self.offer();
        let catch = offer.is_some().then(|| self.catch(you));
        let mut newcomers = self.newcomers();
        let newcomer = newcomers.next();
        let sighted = self.sighted().filter(|_| newcomer.is_none());
        vec![
            self.forecast(you),
            self.telegraph(Some(you)),
            you.risen_from.and_then(|cause| self.killer(you, "risen-cause", cause)),
            offer,
            catch,
            self.low_health(you),
            self.recast(you),
            self.stop(you),
            newcomer,
            newcomers.next(),
            sighted,
            self.points(you),
            own.and_then(|own| self.purchase(own)),
            self.waiting(you),
            self.orcs(),
        ]
    }

    fn for_party(&self) -> Vec<Option<String>> {
        let standing = self.view.heroes.iter().filter(|hero| hero.fallen.is_none());
        let imperilled = standing.filter(|hero| is_in_peril(hero));
        vec![
            self.list("party-peril", listed(imperilled.map(|hero| self.name(hero.seat)))),
            self.telegraph(None),
            self.offer(),
            self.newcomers().next().or_else(|| self.sighted()),
            self.stop(self.view.hero()).filter(|_| !self.view.in_combat()),
            self.orcs(),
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
        // What stays after a step aside. The telegraph's own line tells of the rest.
        let rest = you.forecast.saturating_sub(if self.can_escape() { you.avoidable } else { 0 });
        if is_in_peril(you) {
            let advice = if rest < health { "peril-step" } else { "peril-act" };
            let advice = (rest < health || self.view.in_combat()).then(|| self.word(advice));
            return Some(spaced([Some(self.say("peril", &args)), advice]));
        }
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
        let advice = if self.can_escape() { "step-aside" } else { "pinned" };
        Some(spaced([Some(warning), effects, (!is_in_peril(you)).then(|| self.word(advice))]))
    }

    fn can_escape(&self) -> bool {
        !self.view.escapes().is_empty()
    }

    /// The artifact underfoot.
    fn offer(&self) -> Option<String> {
        let (view, hero) = (self.view, self.view.hero());
        let relic = match &view.own {
            Some(own) => own.offer.clone()?.relic,
            None if hero.stop == Some(Stop::Artifact) => {
                match view.loot.iter().find(|loot| loot.pos == hero.pos)?.find {
                    Find::Artifact(artifact) => view.content.relic(artifact)?,
                    Find::Gold(_) => return None,
                }
            }
            None => return None,
        };
        let name = artifact_name(relic.artifact, self.lang);
        Some(format!("🔮 {name}. {}", artifact_text(&relic, self.lang)))
    }

    /// What taking the artifact would cost. The numbers are those of the buttons.
    fn catch(&self, you: &Hero) -> String {
        let worn = (1..).zip(&you.artifacts);
        let worn = worn.map(|(n, it)| format!("{n}. {}", artifact_name(it.artifact, self.lang)));
        let has_room = you.artifacts.len() < ARTIFACT_SLOTS;
        let exchange = if has_room { "offer-exchange-too" } else { "offer-exchange" };
        spaced([has_room.then(|| self.word("offer-binds")), self.list(exchange, listed(worn))])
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
        let is_low = u64::from(health.current) * 100 < u64::from(health.max()) * LOW;
        let is_news = matches!(you.stop, Some(Stop::LowHealth | Stop::BadlyHurt));
        let key = match self.view.in_combat() {
            true if is_news && self.forecast(you).is_none() => "hurt",
            false if is_low && !is_in_peril(you) => "hurt-rest",
            _ => return None,
        };
        Some(self.say(key, &[("n", health.current.into()), ("max", health.max().into())]))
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

    fn has_killed(&self) -> bool {
        self.view.recap.events.iter().any(|event| matches!(event, Event::Killed { .. }))
    }

    fn sighted(&self) -> Option<String> {
        let is_news = matches!(self.view.hero().stop, Some(Stop::Sighted(_)));
        let foes = self.view.foes.iter().filter(|_| is_news);
        self.list("sighted", tally(foes.map(|foe| self.kind(foe.kind))))
    }

    fn stop(&self, hero: &Hero) -> Option<String> {
        Some(match hero.stop? {
            Stop::Ready(key) => {
                self.fill("stop-ready", &ability_name(&hero.abilities[key as usize], self.lang))
            }
            Stop::Stairs => self.word("stop-stairs"),
            Stop::Explored => self.word("stop-explored"),
            Stop::Rested => self.word("stop-rested"),
            Stop::Stuck => self.word("stop-stuck"),
            Stop::Cleared if !self.has_killed() => self.word("stop-lost"),
            // Other lines tell of these, with their numbers.
            Stop::Peril | Stop::Marked | Stop::LowHealth | Stop::BadlyHurt => return None,
            Stop::Sighted(_) | Stop::Artifact | Stop::Cleared | Stop::Arrived => return None,
        })
    }

    fn points(&self, you: &Hero) -> Option<String> {
        let points = (you.points > 0).then(|| self.fill("points", you.points))?;
        let ranks = self.view.own.iter().flat_map(|own| &own.recommended_ranks);
        let ranks = ranks.map(|&key| ability_name(&you.abilities[key as usize], self.lang));
        Some(spaced([Some(points), self.list("points-advice", tally(ranks))]))
    }

    fn purchase(&self, own: &Own) -> Option<String> {
        let items = own.shop.recommended.iter().filter(|_| own.shop.open);
        self.list("purchase", tally(items.map(|&item| item_name(item, self.lang))))
    }

    /// At the start the premise says as much.
    fn orcs(&self) -> Option<String> {
        let view = self.view;
        let (level, theirs) = (view.hero().level, view.content.orc_level());
        match view.depth {
            0 => (view.deepest > 0 && !view.barred).then(|| self.word("orcs-wait")),
            _ if view.hero().stop != Some(Stop::Arrived) => None,
            _ if level >= theirs => Some(self.word("orcs-matched")),
            _ => (level >= view.content.ready_level()).then(|| self.fill("orcs-ahead", theirs)),
        }
    }
}

fn is_in_peril(hero: &Hero) -> bool {
    hero.forecast >= hero.stats[Stat::Health].current
}
