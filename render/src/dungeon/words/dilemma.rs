//! A choice between fights, with all that is needed to judge it. The picture draws it as a card,
//! and text mode lists it.

use turnstone_games::Id;
use turnstone_games::dungeon::{
    ARTIFACT_SLOTS, Action, Artifact, Decision, Exit, Find, Odds, Own, Prize, Relic, Skill, View,
};

use super::caves::{
    choice_name, choice_text, event_name, event_scene, hazard_text, prize_name, region_name,
};
use super::gear::{boosts_text, item_gives};
use super::terms::ability_name;
use super::triggers::talent_text;
use super::{
    Narrator, artifact_name, artifact_text, creature_abilities, item_name, spaced, talent_name,
};
use crate::Lang;
use crate::words::capitalised;

pub(in crate::dungeon) struct Dilemma {
    pub title: String,
    /// A picture and a few words that set the scene.
    pub scene: Option<(Emblem, String)>,
    pub alternatives: Vec<Alternative>,
}

pub(in crate::dungeon) struct Alternative {
    pub emblem: Option<Emblem>,
    pub name: String,
    pub text: String,
    /// It can be taken now.
    pub open: bool,
}

#[derive(Clone, Copy)]
pub(in crate::dungeon) enum Emblem {
    Skill(Skill),
    Item(Id),
    Artifact(Artifact),
    Creature(Id),
    Event(Id),
    /// A way down, on the ground of its region.
    Way(Id, Option<Prize>),
    Supplies,
}

/// `None` while the floor itself is what the reader has to look at.
pub(in crate::dungeon) fn dilemma(view: &View, lang: Lang) -> Option<Dilemma> {
    let narrator = Narrator::new(view, &[], lang);
    match view.decision {
        _ if view.verdict.is_some() => None,
        Decision::Talent => view.own.as_ref().map(|own| narrator.talents(own)),
        Decision::Goal => view.own.as_ref().map(|own| narrator.goals(own)),
        Decision::Event => narrator.event(view.event?),
        Decision::Artifact => narrator.relic_underfoot().map(|relic| narrator.artifact(&relic)),
        Decision::Way => (!view.exits.is_empty()).then(|| narrator.ways()),
        Decision::Fight | Decision::Orcs | Decision::Onward | Decision::Follow => None,
    }
}

impl Dilemma {
    pub fn lines(&self) -> Vec<String> {
        let scene = self.scene.as_ref().map(|(_, text)| text.clone()).filter(|it| !it.is_empty());
        let heading = spaced([Some(format!("{}.", self.title)), scene]);
        [heading].into_iter().chain(self.alternatives.iter().map(Alternative::line)).collect()
    }
}

impl Alternative {
    fn new(emblem: Emblem, name: String, text: String) -> Self {
        Self { emblem: Some(emblem), name, text, open: true }
    }

    pub fn line(&self) -> String {
        format!("{} {}. {}", if self.open { "•" } else { "🔒" }, self.name, self.text)
    }
}

impl Narrator<'_> {
    fn talents(&self, own: &Own) -> Dilemma {
        let alternatives = own.talents.iter().map(|&id| self.talent(id)).collect();
        Dilemma { title: self.word("pick-talent"), scene: None, alternatives }
    }

    pub(super) fn talent(&self, id: Id) -> Alternative {
        let (content, lang) = (&self.view.content, self.lang);
        let skill = content.talents[&id].skill;
        let ability = ability_name(&self.view.hero().abilities[skill.key() as usize], lang);
        let name = format!("{} · {ability}", talent_name(id, lang));
        Alternative::new(Emblem::Skill(skill), name, talent_text(id, content, lang))
    }

    fn goals(&self, own: &Own) -> Dilemma {
        let alternatives = own.shop.goals.iter().map(|&id| self.goal(own, id)).collect();
        Dilemma { title: self.word("pick-goal"), scene: None, alternatives }
    }

    pub(super) fn goal(&self, own: &Own, id: Id) -> Alternative {
        let price = own.shop.wares.iter().find(|ware| ware.item == id).map_or(0, |it| it.price);
        let name = item_name(id, self.lang);
        let name = self.say("priced", &[("item", (&name).into()), ("n", price.into())]);
        let text = item_gives(id, &self.view.content, self.lang);
        Alternative::new(Emblem::Item(id), name, text + ".")
    }

    fn event(&self, id: Id) -> Option<Dilemma> {
        let (view, lang) = (self.view, self.lang);
        let choices = (0..).map(Action::Choose).zip(&view.content.events.get(&id)?.choices);
        let alternatives = choices.map(|(action, choice)| Alternative {
            emblem: None,
            name: choice_name(choice, lang),
            text: choice_text(choice, &view.content, view.depth, lang),
            open: view.own.as_ref().is_none_or(|own| own.can(action)),
        });
        let scene = Some((Emblem::Event(id), event_scene(id, lang).unwrap_or_default()));
        Some(Dilemma { title: event_name(id, lang), scene, alternatives: alternatives.collect() })
    }

    fn relic_underfoot(&self) -> Option<Relic> {
        if let Some(own) = &self.view.own {
            return Some(own.offer.as_ref()?.relic.clone());
        }
        let heroes = &self.view.heroes;
        self.view.loot.iter().find_map(|loot| match loot.find {
            Find::Artifact(artifact) if heroes.iter().any(|hero| hero.pos == loot.pos) => {
                self.view.content.relic(artifact)
            }
            _ => None,
        })
    }

    /// Those that are worn have the numbers of their buttons.
    fn artifact(&self, found: &Relic) -> Dilemma {
        let (worn, lang) = (&self.view.hero().artifacts, self.lang);
        let side = |key, boosts| Alternative {
            emblem: None,
            name: self.word(key),
            text: capitalised(&boosts_text(boosts, lang)) + ".",
            open: true,
        };
        let mut alternatives = vec![side("boon", &found.boon), side("curse", &found.curse)];
        alternatives.extend((1_u32..).zip(worn).map(|(number, relic)| {
            let name = artifact_name(relic.artifact, lang);
            let name = self.say("worn", &[("n", number.into()), ("name", (&name).into())]);
            Alternative::new(Emblem::Artifact(relic.artifact), name, artifact_text(relic, lang))
        }));
        let key = if worn.len() < ARTIFACT_SLOTS { "pick-artifact" } else { "pick-exchange" };
        let scene = Some((Emblem::Artifact(found.artifact), self.word(key)));
        Dilemma { title: artifact_name(found.artifact, lang), scene, alternatives }
    }

    fn ways(&self) -> Dilemma {
        let view = self.view;
        let boss = |exit: &Exit| view.content.boss_at(view.depth.saturating_add(1), exit.way);
        let common =
            boss(&view.exits[0]).filter(|&it| view.exits.iter().all(|way| boss(way) == Some(it)));
        let ways =
            view.exits.iter().map(|exit| self.way(exit, boss(exit).filter(|_| common.is_none())));
        let mut alternatives: Vec<_> = ways.collect();
        if view.may_rest() {
            let name = self.fill("rest", view.supplies);
            alternatives.push(Alternative::new(Emblem::Supplies, name, self.rest_text()));
        }
        if view.depth > 0 && view.bosses_left.is_none() {
            let (name, text) = (self.fill("orcs", view.orc_level), self.odds());
            let emblem = view.content.orc_leader().map(Emblem::Creature);
            alternatives.push(Alternative { emblem, name, text, open: view.may_climb() });
        }
        Dilemma {
            title: common.map_or_else(
                || self.word("pick-way"),
                |it| self.fill("boss-below", &self.kind(it)),
            ),
            scene: common.map(|kind| (Emblem::Creature(kind), creature_abilities(kind, self.lang))),
            alternatives,
        }
    }

    fn way(&self, &Exit { way, .. }: &Exit, boss: Option<Id>) -> Alternative {
        let (content, depth) = (&self.view.content, self.view.depth.saturating_add(1));
        let prize = format!("promise-{}", way.prize.map_or("none", Prize::name));
        let mut sentences = vec![Some(self.fill(&prize, content.hoard(depth)))];
        let mut name = prize_name(way.prize, self.lang);
        if self.view.region != Some(way.region) {
            name = format!("{} · {name}", region_name(way.region, self.lang));
            let hazard = content.regions.get(&way.region).and_then(|region| region.hazard);
            sentences.push(hazard.map(|it| hazard_text(it, content.level_at(depth), self.lang)));
        }
        sentences.push(boss.map(|kind| self.fill("boss-below", &self.kind(kind)) + "."));
        Alternative::new(Emblem::Way(way.region, way.prize), name, spaced(sentences))
    }

    pub(super) fn rest_text(&self) -> String {
        let rest = &self.view.content.rest;
        self.say("rest-gives", &[("health", rest.health.into()), ("n", rest.days.into())])
    }

    /// The party's chances against the orcs, and what waiting costs.
    pub(super) fn odds(&self) -> String {
        let odds = self.word(match self.view.odds {
            None | Some(Odds::Hopeless) => "odds-hopeless",
            Some(Odds::Poor) => "odds-poor",
            Some(Odds::Even) => "odds-even",
            Some(Odds::Good) => "odds-good",
        });
        let days = Some(self.view.content.days_per_orc_level()).filter(|&days| days > 0);
        spaced([Some(odds), days.map(|days| self.fill("orcs-grow", days))])
    }
}

/// The talents of the reader's hero, and then those on offer.
pub fn talent_lines(view: &View, lang: Lang) -> Vec<String> {
    let (narrator, hero) = (Narrator::new(view, &[], lang), view.hero());
    let line = |&id: &Id| narrator.talent(id).line();
    let mut lines: Vec<_> = hero.talents.iter().map(line).collect();
    match (
        view.own.as_ref().map(|own| &own.talents[..]),
        view.content.talent_levels().get(lines.len()),
    ) {
        (Some(on_offer @ [_, ..]), _) => {
            lines.push(narrator.word("pick-talent") + ":");
            lines.extend(on_offer.iter().map(line));
        }
        (_, next) => lines.extend(next.map(|&level| narrator.fill("next-talent", level))),
    }
    if hero.lasting != Default::default() {
        lines.push(narrator.fill("sheet-lasting", &boosts_text(&hero.lasting, lang)));
    }
    lines
}

/// The items that the reader's hero could work towards.
pub fn goal_lines(view: &View, lang: Lang) -> Vec<String> {
    let narrator = Narrator::new(view, &[], lang);
    let Some(own) = &view.own else { return Vec::new() };
    let goal = own.shop.goal.map(|item| narrator.fill("pursues", &item_name(item, lang)));
    let goals = own.shop.goals.iter().map(|&id| narrator.goal(own, id).line());
    [goal.unwrap_or_else(|| narrator.word("ask-goal"))].into_iter().chain(goals).collect()
}
