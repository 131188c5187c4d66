//! What the AI does in a fight.

use super::Style;
use crate::Rng;
use crate::dungeon::{
    Ability, Action, Build, Class, Condition, Dir, Effect, Foe, Hero, Intent, Key, Pos, Skill,
    Stat, Tile, View,
};
use crate::numbers::{chance, scale};

/// A cunning AI runs for stairs this near when its health is below this percent.
const ESCAPE: (u32, u32) = (4, 30);

struct Fight<'a> {
    view: &'a View,
    hero: &'a Hero,
    legal: &'a [Action],
}

/// The most wanted first. Some may not be legal.
pub(super) fn wishes(view: &View, legal: &[Action], style: &Style, rng: &mut Rng) -> Vec<Action> {
    let fight = Fight { view, hero: view.hero(), legal };
    let hero = fight.hero;
    let mut wishes = Vec::new();
    if chance(rng, style.attention) {
        wishes.extend(fight.escape().filter(|_| style.cunning));
        let threatened = hero.avoidable >= fight.share(style.dodges).max(1)
            || (hero.avoidable > 0 && hero.forecast >= fight.health());
        if threatened {
            wishes.extend(fight.evasions());
        }
        if view.foes.iter().any(|foe| foe.dangerous) {
            let wanted = [Key::R, Key::E, Key::Q, Key::W].map(|key| &hero.abilities[key as usize]);
            let wanted = wanted.into_iter().filter(|ability| fight.wants(ability));
            wishes.extend(wanted.map(|ability| Action::Cast(ability.key, None)));
            wishes.extend(fight.pick_victim().filter(|_| style.cunning));
        }
    }
    wishes.push(Action::Fight);
    wishes
}

fn has(conditions: &[Condition], effect: Effect) -> bool {
    conditions.iter().any(|condition| condition.effect == effect)
}

impl Fight<'_> {
    fn health(&self) -> u32 {
        self.hero.stats[Stat::Health].current
    }

    fn share(&self, percent: u32) -> u32 {
        scale(self.hero.stats[Stat::Health].max(), percent)
    }

    fn near(&self, pos: Pos, reach: u32) -> impl Iterator<Item = &Foe> {
        self.view.foes.iter().filter(move |foe| foe.pos.distance(pos) <= reach)
    }

    fn danger_at(&self, pos: Pos) -> u64 {
        let dangers = self.view.dangers.iter().filter(|danger| danger.tiles.contains(&pos));
        dangers.map(|danger| u64::from(danger.damage)).sum()
    }

    /// Ways out of a heavy attack: a step that keeps an enemy in reach, or else a skill.
    fn evasions(&self) -> Vec<Action> {
        let here = self.hero.pos;
        let is_step = |&dir: &Dir| {
            self.legal.contains(&Action::Step(dir)) && self.near(here.step(dir), 0).next().is_none()
        };
        let cost = |&dir: &Dir| {
            let to = here.step(dir);
            let nearest = self.view.foes.iter().map(|foe| foe.pos.distance(to)).min();
            (self.danger_at(to), nearest, self.near(to, 1).count())
        };
        let step = Dir::ALL.into_iter().filter(is_step).min_by_key(cost);
        let step = step.filter(|&dir| self.danger_at(here.step(dir)) < self.danger_at(here));
        let saves = |ability: &&Ability| match ability.skill {
            Skill::Dash => ability.targets.first().is_some_and(|it| {
                self.danger_at(it.pos) == 0 || self.near(it.pos, 1).next().is_some()
            }),
            Skill::Vault => ability.targets.first().is_some_and(|it| self.danger_at(it.pos) == 0),
            Skill::Evade | Skill::Whirl | Skill::Howl => step.is_none(),
            _ => false,
        };
        let skills = self.hero.abilities.iter().filter(saves).map(|it| Action::Cast(it.key, None));
        step.map(Action::Step).into_iter().chain(skills).collect()
    }

    fn wants(&self, ability: &Ability) -> bool {
        let (hero, here) = (self.hero, self.hero.pos);
        let beside = self.near(here, 1).count();
        let attackers =
            self.view.foes.iter().filter(|it| it.intent == Intent::Attack(hero.seat)).count();
        let hero_near = self.near(here, 2).any(|foe| foe.class == Class::Hero);
        let blow = hero.stats[Stat::PhysicalDamage].current;
        let lasts = |foe: &Foe, blows: u32| foe.stats[Stat::Health].current / blows > blow;
        let pressed = hero.forecast >= self.health() / 6;
        let whirling = has(&hero.conditions, Effect::Whirl);
        match ability.skill {
            Skill::Evade => attackers >= 3 || (attackers > 0 && (pressed || hero_near)),
            Skill::Stagger => self.near(here, 1).any(|foe| lasts(foe, 4)),
            Skill::Snare => beside > 0 && (self.near(here, 2).count() >= 2 || hero_near),
            Skill::Rush => beside > 0 && (hero_near || self.view.foes.len() >= 3),
            // In a crowd, a tank loses more with half its armour than it gains with twice its damage.
            Skill::Rage if hero.build == Build::Tank => hero_near && self.view.foes.len() == 1,
            Skill::Rage => beside > 0 && !whirling && (hero_near || self.view.foes.len() >= 4),
            Skill::Whirl => {
                beside > 0 && (pressed || (beside >= 2 && !has(&hero.conditions, Effect::Rage)))
            }
            Skill::Rhythm => self.health() < self.share(55),
            Skill::Vault => {
                let lands_safely =
                    ability.targets.first().is_some_and(|it| self.danger_at(it.pos) == 0);
                ability.recasts > 0 || (lands_safely && hero_near && !whirling)
            }
            Skill::Dash => beside > 0,
            Skill::Rend => self.near(here, 1).any(|foe| lasts(foe, 2)),
            Skill::Howl => beside > 0 && pressed,
            Skill::Execute => ability.targets.first().is_some_and(|target| {
                self.near(target.pos, 0).any(|foe| {
                    let health = foe.stats[Stat::Health];
                    let extra = scale(health.max() - health.current, ability.numbers.power);
                    ability.numbers.damage + extra >= health.current
                        || hero.forecast >= self.health() / 2
                })
            }),
        }
    }

    /// Strikes at whoever does most harm for its health, when that is not the weakest.
    fn pick_victim(&self) -> Option<Action> {
        let here = self.hero.pos;
        let health = |foe: &&Foe| foe.stats[Stat::Health].current;
        let harm = |foe: &&Foe| {
            let damage =
                foe.stats[Stat::PhysicalDamage].current + foe.stats[Stat::MagicDamage].current;
            let toughness =
                u64::from(health(foe)) * u64::from(100 + foe.stats[Stat::PhysicalArmour].current);
            u64::from(damage) * 1_000_000 / toughness.max(1)
        };
        let (best, weakest) =
            (self.near(here, 1).max_by_key(harm)?, self.near(here, 1).min_by_key(health)?);
        (harm(&best) > 2 * harm(&weakest)).then(|| here.towards(best.pos).map(Action::Step))?
    }

    fn escape(&self) -> Option<Action> {
        let (distance, health) = ESCAPE;
        let near = |pos: &Pos| pos.distance(self.hero.pos) <= distance;
        let stairs = Pos::all()
            .filter(near)
            .any(|pos| self.view.map.cell(pos).tile() == Some(Tile::StairsUp));
        let mends = self.hero.stats[Stat::HealthRegen].current > 0;
        (stairs && mends && self.health() < self.share(health)).then_some(Action::Ascend)
    }
}
