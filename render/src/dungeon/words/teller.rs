//! A view, a language and what each player may be called.

use std::iter::successors;

use turnstone_games::dungeon::{Action, Cause, Dir, Effect, Foe, Hero, Pos, Stat, Tile, View, Who};
use turnstone_games::{Id, Seat};

use super::terms::{foe_letter, power_name};
use super::{creature_name, effect_name, fill, say, word};
use crate::words::written;
use crate::{Arg, Lang, Name};

/// Four names must leave room for the facts.
const LONGEST_NAME: usize = 14;

pub(super) struct Teller<'a> {
    pub view: &'a View,
    pub lang: Lang,
    names: &'a [Name],
}

impl<'a> Teller<'a> {
    pub fn new(view: &'a View, names: &'a [Name], lang: Lang) -> Self {
        Self { view, lang, names }
    }

    pub fn name(&self, seat: Seat) -> String {
        let name = self.names.get(seat.index()).map(|name| written(name, LONGEST_NAME));
        name.filter(|name| !name.is_empty())
            .unwrap_or_else(|| self.fill("unnamed", seat.index() + 1))
    }

    pub fn is_solo(&self) -> bool {
        self.view.heroes.len() == 1
    }

    /// The hero who is spoken to. A party's shared view has none.
    pub fn you(&self) -> Option<&'a Hero> {
        (self.is_solo() || self.view.own.is_some()).then(|| self.view.hero())
    }

    pub fn is_you(&self, seat: Seat) -> bool {
        self.you().is_some_and(|you| you.seat == seat)
    }

    /// Whether a hero's small news belongs in this view.
    pub fn follows(&self, seat: Seat) -> bool {
        self.you().is_none_or(|you| you.seat == seat)
    }

    pub fn say(&self, key: &str, args: &[(&str, Arg<'_>)]) -> String {
        say(self.lang, key, args)
    }

    pub fn word(&self, key: &str) -> String {
        word(self.lang, key)
    }

    pub fn fill<'n>(&self, key: &str, value: impl Into<Arg<'n>>) -> String {
        fill(self.lang, key, value)
    }

    /// A sentence about a player, in the second person if they are the one who reads it.
    pub fn about(&self, seat: Seat, key: &str, args: &[(&str, Arg<'_>)]) -> String {
        let (name, who) = (self.name(seat), if self.is_you(seat) { "you" } else { "other" });
        self.say(key, &[&[("name", (&name).into()), ("who", who.into())], args].concat())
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
            Cause::Attack(Who::Hero(seat)) | Cause::Skill(seat, _) => self.name(seat),
            Cause::Power { kind, power } => self.power("cause-power", kind, power),
            Cause::Effect(effect) => self.effect(effect),
            Cause::Perk(_) => self.word("cause-curse"),
        }
    }

    pub fn is_marked(&self, pos: Pos) -> bool {
        self.view.dangers.iter().any(|danger| danger.tiles.contains(&pos))
    }

    /// Whether the focus hero stands on a marked tile after a step. A fast one runs on over marks
    /// for as long as the way is open.
    pub fn ends_marked(&self, dir: Dir) -> bool {
        let (view, hero) = (self.view, self.view.hero());
        let is_open = |&pos: &Pos| {
            view.map.cell(pos).tile().is_some_and(Tile::is_walkable)
                && view.foes.iter().all(|foe| foe.pos != pos)
                && view.heroes.iter().all(|ally| ally.pos != pos || ally.fallen.is_some())
        };
        let ray = successors(Some(hero.pos), |pos| Some(pos.step(dir))).skip(1);
        let pace = hero.stats[Stat::MoveSpeed].max() as usize;
        let mut stride = ray.take(pace).take_while(is_open).peekable();
        match stride.peek() {
            Some(_) => stride.all(|pos| self.is_marked(pos)),
            None => self.is_marked(hero.pos),
        }
    }

    /// The steps that take the focus hero off a marked tile.
    pub fn escapes(&self) -> Vec<Dir> {
        let holds = |effect| matches!(effect, Effect::Root | Effect::Stun | Effect::Fear);
        let is_legal = |dir| match &self.view.own {
            Some(own) => own.can(Action::Step(dir)),
            None => !self.view.hero().conditions.iter().any(|it| holds(it.effect)),
        };
        Dir::ALL.into_iter().filter(|&dir| is_legal(dir) && !self.ends_marked(dir)).collect()
    }
}
