//! The picture's facts as text.

use turnstone_games::dungeon::{
    Ability, Class, Condition, Dir, Effect, Find, Foe, Hero, Intent, Pos, Stat, Tile, View,
};

use super::dilemma::dilemma;
use super::labels::lacks_mana;
use super::terms::{ability_name, power_name};
use super::{Narrator, kit_name, listed};
use crate::dungeon::is_opening;
use crate::words::length_limiter;
use crate::{Lang, Name};

const LONGEST_FORM: usize = 900;
const LONGEST_ALT: usize = 700;
/// Further enemies come last, so that a crowd cannot push out the skills.
const NEAREST: usize = 4;

/// What only the picture would show, in at most 900 characters. With the story, the question and
/// the buttons it is enough to play from, even without [`text_map`](super::text_map).
pub fn text_form(view: &View, names: &[Name], lang: Lang) -> Vec<String> {
    let narrator = Narrator::new(view, names, lang);
    let legend = shows_floor(view).then(|| narrator.legend());
    let lines = narrator.facts().into_iter().chain(legend);
    lines.filter(length_limiter(LONGEST_FORM)).collect()
}

/// Whether the floor is what the reader has to look at, and not a choice between fights.
pub fn shows_floor(view: &View) -> bool {
    view.verdict.is_none() && dilemma(view, Lang::default()).is_none()
}

/// At most 700 characters.
pub fn alt_text(view: &View, names: &[Name], lang: Lang) -> String {
    let narrator = Narrator::new(view, names, lang);
    let lines = view.verdict.map_or_else(|| narrator.facts(), |verdict| narrator.ending(verdict));
    lines.into_iter().filter(length_limiter(LONGEST_ALT)).collect::<Vec<_>>().join(" ")
}

impl Narrator<'_> {
    /// In order of need, so that what a crowded view loses is what matters least.
    fn facts(&self) -> Vec<String> {
        let (view, hero) = (self.view, self.view.hero());
        let mut foes = view.foes.iter().map(|foe| self.enemy(foe));
        let mut lines = vec![self.standing(hero), self.bars(hero)];
        if let Some(dilemma) = dilemma(view, self.lang) {
            // The opening's story lists the ways in.
            lines.extend(dilemma.lines().into_iter().filter(|_| !is_opening(view)));
            return lines;
        }
        lines.extend(self.list("list-effects", self.conditions(&hero.conditions)));
        lines.extend(self.safe_steps(hero));
        lines.extend(foes.by_ref().take(NEAREST));
        lines.extend((view.unseen > 0).then(|| self.fill("unseen", view.unseen)));
        let learnt = hero.abilities.iter().filter(|ability| ability.rank > 0);
        lines.extend(self.list("list-skills", clauses(learnt.map(|it| self.readiness(it)))));
        let allies = view.heroes.iter().filter(|ally| ally.seat != hero.seat);
        lines.extend(self.list("list-party", clauses(allies.map(|ally| self.ally(ally)))));
        lines.extend(foes);
        lines.extend(self.list("list-places", clauses(self.places())));
        lines
    }

    fn standing(&self, hero: &Hero) -> String {
        let kit = kit_name(hero.kit, self.lang);
        let who = if self.is_solo() { kit } else { format!("{} ({kit})", self.name(hero.seat)) };
        let args = [
            ("depth", self.view.depth.into()),
            ("hero", (&who).into()),
            ("level", hero.level.into()),
            ("gold", hero.gold.into()),
            ("day", self.view.days.into()),
            ("supplies", self.view.supplies.into()),
        ];
        self.say("standing", &args)
    }

    fn bars(&self, hero: &Hero) -> String {
        let (health, mana) = (hero.stats[Stat::Health], hero.stats[Stat::Mana]);
        let args = [
            ("health", health.current.into()),
            ("most_health", health.max().into()),
            ("mana", mana.current.into()),
            ("most_mana", mana.max().into()),
        ];
        let bars = self.say("bars", &args);
        match hero.forecast {
            0 => bars,
            forecast => format!("{bars} {}", self.fill("incoming", forecast)),
        }
    }

    fn conditions(&self, conditions: &[Condition]) -> String {
        listed(conditions.iter().map(|condition| {
            let name = match condition.effect {
                Effect::Shield => format!("{} {}", self.effect(Effect::Shield), condition.strength),
                effect => self.effect(effect),
            };
            self.say("lasting", &[("effect", (&name).into()), ("turns", condition.turns.into())])
        }))
    }

    fn safe_steps(&self, hero: &Hero) -> Option<String> {
        let safe = listed(self.view.escapes().into_iter().map(|dir| self.compass(dir)));
        self.view
            .is_marked(hero.pos)
            .then(|| self.list("safe-steps", safe).unwrap_or_else(|| self.word("no-safe-step")))
    }

    fn enemy(&self, foe: &Foe) -> String {
        let intent = match foe.intent {
            Intent::Idle => self.word("intent-idle"),
            Intent::Approach => self.word("intent-approach"),
            Intent::Retreat => self.word("intent-retreat"),
            Intent::Attack(seat) => self.about(seat, "intent-attack", &[]),
            Intent::Strike(power) => self.fill("intent-strike", &power_name(power, self.lang)),
            Intent::Support(power) => self.support_phrase(foe.kind, power),
        };
        let health = foe.stats[Stat::Health];
        let facts = [
            (foe.class == Class::Hero).then(|| self.word("class-hero")),
            Some(self.bearing(foe.pos)),
            Some(format!("{}/{}", health.current, health.max())),
            Some(intent),
            foe.coming().map(|(power, turns)| {
                let power = power_name(power, self.lang);
                self.say("coming", &[("power", (&power).into()), ("turns", turns.into())])
            }),
        ];
        let effects = foe.conditions.iter().map(|condition| self.effect(condition.effect));
        format!("{}: {}.", self.foe(foe), listed(facts.into_iter().flatten().chain(effects)))
    }

    fn readiness(&self, ability: &Ability) -> String {
        let state = match ability {
            Ability { recasts: left @ 1.., .. } => self.fill("state-recasts", *left),
            Ability { ready_in: turns @ 1.., .. } => {
                self.say("state-cooling", &[("turns", (*turns).into())])
            }
            _ if lacks_mana(ability, self.view) => self.word("state-no-mana"),
            _ => self.fill("state-ready", ability.numbers.mana),
        };
        format!("{}, {state}", ability_name(ability, self.lang))
    }

    fn ally(&self, ally: &Hero) -> String {
        let health = ally.stats[Stat::Health];
        let state = match ally.fallen {
            Some(_) => self.word("ally-fallen"),
            None => format!("{}, {}/{}", self.bearing(ally.pos), health.current, health.max()),
        };
        format!("{} ({}), {state}", self.name(ally.seat), ally.seat.index() + 1)
    }

    fn places(&self) -> impl Iterator<Item = String> {
        let view = self.view;
        let stairs = [(Tile::StairsDown, "sign-down"), (Tile::StairsUp, "sign-up")];
        let stairs = stairs.into_iter().filter_map(|(tile, key)| {
            Some((key, Pos::all().find(|&pos| view.map.cell(pos).tile() == Some(tile))?))
        });
        let artifacts = view.loot.iter().filter(|loot| matches!(loot.find, Find::Artifact(_)));
        let places = stairs.chain(artifacts.map(|loot| ("sign-artifact", loot.pos)));
        places.map(|(key, pos)| format!("{}, {}", self.word(key), self.bearing(pos)))
    }

    /// Such as "3 north-east": the steps to a place, and the nearest point of the compass.
    fn bearing(&self, to: Pos) -> String {
        let from = self.view.hero().pos;
        let (x, y) = (to.x - from.x, to.y - from.y);
        let lean = |along: i32, across: i32| {
            if 2 * along.abs() < across.abs() { 0 } else { along.signum() }
        };
        match Dir::ALL.into_iter().find(|dir| dir.offset() == (lean(x, y), lean(y, x))) {
            Some(dir) => {
                let dir = self.compass(dir);
                self.say("bearing", &[("n", from.distance(to).into()), ("dir", (&dir).into())])
            }
            None => self.word("here"),
        }
    }

    fn compass(&self, dir: Dir) -> String {
        self.word(&format!("compass-{}", dir.name()))
    }
}

fn clauses(parts: impl Iterator<Item = String>) -> String {
    parts.collect::<Vec<_>>().join("; ")
}
