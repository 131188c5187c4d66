//! A view, a language and what each player may be called.

use std::ops::Deref;

use turnstone_games::dungeon::{Cause, Effect, Foe, Hero, View, Who};
use turnstone_games::{Id, Seat};

use super::caves::hazard_name;
use super::terms::{foe_letter, power_name};
use super::{CATALOG, creature_name, effect_name, fill};
use crate::words::Localizer;
use crate::{Arg, Lang, Name};

/// Four names must leave room for the facts.
const LONGEST_NAME: usize = 14;

pub(super) struct Narrator<'a> {
    pub view: &'a View,
    localizer: Localizer<'a>,
}

impl<'a> Deref for Narrator<'a> {
    type Target = Localizer<'a>;

    fn deref(&self) -> &Localizer<'a> {
        &self.localizer
    }
}

impl<'a> Narrator<'a> {
    pub fn new(view: &'a View, names: &'a [Name], lang: Lang) -> Self {
        let reader = (view.heroes.len() == 1 || view.own.is_some()).then_some(view.focus);
        let localizer =
            Localizer { catalog: &CATALOG, lang, names, longest_name: LONGEST_NAME, reader };
        Self { view, localizer }
    }

    pub fn is_solo(&self) -> bool {
        self.view.heroes.len() == 1
    }

    /// The hero who is spoken to. A party's shared view has none.
    pub fn you(&self) -> Option<&'a Hero> {
        self.view.heroes.get(self.reader?.index())
    }

    /// Whether a hero's small news belongs in this view.
    pub fn follows(&self, seat: Seat) -> bool {
        self.you().is_none_or(|you| you.seat == seat)
    }

    pub fn fill<'n>(&self, key: &str, value: impl Into<Arg<'n>>) -> String {
        fill(self.lang, key, value)
    }

    /// A sentence about all the heroes, who are "you" in a solo run.
    pub fn about_all(&self, key: &str, args: &[(&str, Arg<'_>)]) -> String {
        let who = if self.is_solo() { "you" } else { "party" };
        self.say(key, &[&[("who", who.into())], args].concat())
    }

    /// A sentence whose `$n` is a list. `None` if the list is empty.
    pub fn list(&self, key: &str, list: String) -> Option<String> {
        (!list.is_empty()).then(|| self.fill(key, &list))
    }

    pub fn kind(&self, id: Id) -> String {
        creature_name(id, self.lang)
    }

    /// Such as "A Stabber", as on the map.
    pub fn foe(&self, foe: &Foe) -> String {
        format!("{} {}", foe_letter(self.view, foe.id), self.kind(foe.kind))
    }

    /// A sentence about a creature's skill.
    pub fn power(&self, key: &str, kind: Id, power: Id) -> String {
        let (kind, power) = (self.kind(kind), power_name(power, self.lang));
        self.say(key, &[("kind", (&kind).into()), ("power", (&power).into())])
    }

    pub fn effect(&self, effect: Effect) -> String {
        effect_name(effect, self.lang).to_lowercase()
    }

    /// What hurt a hero.
    pub fn cause(&self, cause: Cause) -> String {
        match cause {
            Cause::Attack(Who::Foe(kind)) => self.kind(kind),
            Cause::Attack(Who::Hero(seat)) | Cause::Skill(seat, _) | Cause::Trigger(seat, _) => {
                self.name(seat)
            }
            Cause::Hazard(hazard) => hazard_name(hazard, self.lang).to_lowercase(),
            Cause::Power { kind, power } => self.power("cause-power", kind, power),
            Cause::Effect(effect) => self.effect(effect),
            Cause::Perk(_) => self.word("cause-curse"),
        }
    }
}
