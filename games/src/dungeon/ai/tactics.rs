//! What the AI does in a fight.

use super::Style;
use crate::Rng;
use crate::dungeon::{
    Ability, Action, Build, Class, Condition, Dir, Effect, Foe, Hero, Intent, Key, Own, Pos,
    Reaction, Skill, Stat, Tile, View, Way,
};
use crate::numbers::{chance, scale};

/// An AI that flees runs for stairs this near when its health is below this percent.
const ESCAPE: (u32, u32) = (4, 25);
/// The turns in which it expects a wide attack from a boss that it cannot see.
const UNSEEN_DUE: u32 = 4;

struct Fight<'a> {
    view: &'a View,
    hero: &'a Hero,
    own: &'a Own,
}

/// The most wanted first. Some may not be legal.
pub(super) fn wishes(view: &View, own: &Own, style: &Style, rng: &mut Rng) -> Vec<Action> {
    let fight = Fight { view, hero: view.hero(), own };
    let hero = fight.hero;
    let mut wishes = Vec::new();
    if chance(rng, style.attention) {
        wishes.extend(fight.escape().filter(|_| style.flees));
        let is_marked = hero.avoidable >= fight.share(6).max(1);
        if is_marked && !hero.can_sidestep {
            wishes.extend(fight.answers());
        }
        if fight.is_worth_a_skill() {
            let skills = [Key::R, Key::E, Key::Q, Key::W].map(|key| &hero.abilities[key as usize]);
            let is_timely = |it: &Ability| {
                let action = Action::Cast(it.key, None);
                !(is_marked && hero.can_sidestep) || it.instant || own.answers.contains(&action)
            };
            let wanted = skills.into_iter().filter(|it| {
                is_timely(it)
                    && fight.wants(it)
                    && (it.recasts > 0 || !fight.spoils_plan(it.numbers.mana, Some(it)))
            });
            wishes.extend(wanted.map(|ability| Action::Cast(ability.key, None)));
            wishes.extend(own.choices.iter().copied().filter(|&it| fight.wants_item(it)));
        }
        wishes.extend(fight.holds().then_some(Action::Hold));
        wishes.extend(fight.pick_victim());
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

    fn near(&self, pos: Pos, reach: u32) -> impl Iterator<Item = &Foe> + Clone {
        self.view.foes.iter().filter(move |foe| foe.pos.distance(pos) <= reach)
    }

    fn is_melee(&self, foe: &Foe) -> bool {
        self.view.content.creatures[&foe.kind].range == 1
    }

    /// Ways to meet a heavy attack that no safe step leaves: break it off, step onto a hazard, or
    /// soften it.
    fn answers(&self) -> Vec<Action> {
        let here = self.hero.pos;
        let is_step = |&dir: &Dir| self.near(here.step(dir), 0).next().is_none();
        let steps = self.view.escapes().into_iter().filter(is_step).map(Action::Step);
        let softens = |it: &&Ability| matches!(it.skill, Skill::Evade | Skill::Whirl | Skill::Howl);
        let softeners =
            self.hero.abilities.iter().filter(softens).map(|it| Action::Cast(it.key, None));
        let shields = self.own.choices.iter().copied().filter(|&action| {
            self.reactions(action).iter().any(|reaction| matches!(reaction, Reaction::Gain { .. }))
        });
        self.own.answers.iter().copied().chain(steps).chain(softeners).chain(shields).collect()
    }

    /// Mana comes back after a fight, so only one that is all but won is not worth it.
    fn is_worth_a_skill(&self) -> bool {
        let left = self.view.foes.iter().map(|foe| u64::from(foe.stats[Stat::Health].current));
        let blow = u64::from(self.hero.stats[Stat::PhysicalDamage].current);
        self.view.unseen > 0 || self.hero.forecast >= self.share(10) || left.sum::<u64>() > blow
    }

    /// The turns until a wide attack is wound up. A boss who is not in sight yet may be coming.
    fn wide_attack_due(&self) -> Option<u32> {
        let view = self.view;
        let due = view.foes.iter().filter_map(|foe| Some(foe.coming()?.1)).min();
        let has_boss = view.region.is_none_or(|region| {
            view.content.boss_at(view.depth, Way { region, prize: None }).is_some()
        });
        let is_seen = view.foes.iter().any(|foe| foe.brewing.is_some());
        due.or((has_boss && !is_seen && view.unseen > 0).then_some(UNSEEN_DUE))
    }

    /// Whether spending this mana, on `cast` or on an item, would leave no answer
    /// to a wide attack that is coming.
    fn spoils_plan(&self, cost: u32, cast: Option<&Ability>) -> bool {
        let Some(due) = self.wide_attack_due() else { return false };
        let is_answer =
            |it: &&Ability| it.rank > 0 && it.ready_in <= due && it.skill.meets_wide_attacks();
        let mana = self.hero.stats[Stat::Mana].current
            + self.hero.stats[Stat::ManaRegen].current * due / 10;
        let left = mana.saturating_sub(cost);
        let mut answers = self.hero.abilities.iter().filter(is_answer);
        let has_one = answers.clone().any(|it| it.numbers.mana <= mana);
        let is_spent =
            |it: &Ability| cast.is_some_and(|cast| cast.key == it.key) && it.numbers.cooldown > due;
        let keeps_one = answers.any(|it| !is_spent(it) && it.numbers.mana <= left);
        has_one && !keeps_one && self.hero.forecast < self.health()
    }

    fn wants(&self, ability: &Ability) -> bool {
        let (hero, here) = (self.hero, self.hero.pos);
        let beside = self.near(here, 1).count();
        let foes = self.view.foes.len() + self.view.unseen;
        let attackers =
            self.view.foes.iter().filter(|it| it.intent == Intent::Attack(hero.seat)).count();
        let hero_near = self.near(here, 2).any(|foe| foe.class == Class::Hero);
        let blow = hero.stats[Stat::PhysicalDamage].current;
        let lasts = |foe: &Foe, blows: u32| foe.stats[Stat::Health].current / blows > blow;
        let pressed = hero.forecast >= self.health() / 8;
        let whirling = has(&hero.conditions, Effect::Whirl);
        let is_safe = |pos| !self.view.is_marked(pos) && !self.view.hazards.contains(&pos);
        match ability.skill {
            Skill::Evade => attackers >= 2 || (attackers > 0 && (pressed || hero_near)),
            Skill::Stagger => self.near(here, 1).any(|foe| lasts(foe, 4)),
            Skill::Snare => {
                beside > 0 && (self.near(here, ability.reach).count() >= 2.min(foes) || hero_near)
            }
            Skill::Rush => beside > 0 && (hero_near || foes >= 2),
            // In a crowd, a tank loses more with half its armour than it gains with twice its
            // damage.
            Skill::Rage if hero.build == Build::Tank => beside > 0 && !whirling && attackers <= 2,
            Skill::Rage => beside > 0 && !whirling && (hero_near || foes >= 2),
            Skill::Whirl => {
                beside > 0 && (pressed || (beside >= 2 && !has(&hero.conditions, Effect::Rage)))
            }
            Skill::Rhythm => self.health() < self.share(55) && ability.heals >= self.share(5),
            Skill::Vault => {
                let lands_safely = ability.targets.first().is_some_and(|it| is_safe(it.pos));
                let is_spare = self.hero.stats[Stat::Mana].current >= 3 * ability.numbers.mana;
                let is_worth = hero_near || ability.instant || whirling || is_spare;
                ability.recasts > 0 || (lands_safely && is_worth)
            }
            Skill::Dash => beside > 0,
            Skill::Rend => ability.targets.first().is_some_and(|it| {
                self.near(it.pos, 0).any(|foe| ability.instant || beside == 0 || lasts(foe, 2))
            }),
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

    /// What using an item would do. Empty for any other action.
    fn reactions(&self, action: Action) -> &[Reaction] {
        let Action::Use(item) = action else { return &[] };
        self.view.content.items[&item].boosts.active().map_or(&[], |(trigger, _)| &trigger.then)
    }

    fn wants_item(&self, action: Action) -> bool {
        let is_brewing = self.view.foes.iter().any(|foe| foe.brewing.is_some());
        let is_pressed = self.hero.forecast >= self.health() / 4;
        let is_crowded = |reach| {
            let mut near = self.near(self.hero.pos, reach);
            near.clone().count() >= 2 || near.any(|foe| foe.class == Class::Hero)
        };
        let Action::Use(item) = action else { return false };
        let cost = self.view.content.items[&item].boosts.active().map_or(0, |(_, mana)| mana);
        self.reactions(action).first().filter(|_| !self.spoils_plan(cost, None)).is_some_and(
            |&reaction| match reaction {
                Reaction::Inflict { reach, .. }
                | Reaction::Push { reach, .. }
                | Reaction::Pull { reach }
                    if reaction.interrupts().is_some() =>
                {
                    is_crowded(reach) && (is_pressed || !is_brewing)
                }
                Reaction::Damage { reach, .. } | Reaction::Inflict { reach, .. } => {
                    is_crowded(reach)
                }
                Reaction::Hurry(_) | Reaction::Reset(_) | Reaction::Mana(_) => {
                    self.hero.abilities.iter().filter(|it| it.ready_in > 3).count() >= 2
                }
                _ => is_pressed,
            },
        )
    }

    /// A narrow place is worth holding against a crowd, unless archers or a wide attack would
    /// have the hero at their mercy there.
    fn holds(&self) -> bool {
        let Some(stand) = self.own.stand else { return false };
        let shooters = self.view.foes.iter().filter(|foe| !self.is_melee(foe)).count();
        let melee = self.view.foes.len() + self.view.unseen - shooters;
        let has_hero = self.view.foes.iter().any(|foe| foe.class == Class::Hero);
        let is_in_time =
            stand.pos.distance(self.hero.pos) <= 1 || self.near(self.hero.pos, 1).next().is_none();
        is_in_time && !has_hero && melee > stand.fronts as usize && melee >= 3 * shooters
    }

    /// Goes for whoever does most harm for the turns that killing it takes.
    fn pick_victim(&self) -> Option<Action> {
        let here = self.hero.pos;
        let blow = self.hero.stats[Stat::PhysicalDamage].current
            + self.hero.stats[Stat::MagicDamage].current;
        let is_engaged = self.near(here, 1).next().is_some();
        let urgency = |foe: &Foe| {
            let creature = &self.view.content.creatures[&foe.kind];
            let damage =
                foe.stats[Stat::PhysicalDamage].current + foe.stats[Stat::MagicDamage].current;
            let supports =
                creature.supports() && (foe.class == Class::Minion || creature.range > 1);
            let weight = match (supports, creature.on_death) {
                (true, _) => 250,
                (false, Some(_)) => 50,
                (false, None) => 100,
            };
            let toughness = u64::from(foe.stats[Stat::Health].current)
                * u64::from(100 + foe.stats[Stat::PhysicalArmour].current);
            let walk = u64::from(foe.pos.distance(here).saturating_sub(1))
                * if is_engaged { 2 } else { 1 };
            let turns = toughness.div_ceil(100 * u64::from(blow.max(1))) + walk;
            u64::from(damage) * weight / turns.max(1)
        };
        let nearest = self.view.victim()?;
        let best = self.view.other_victims().into_iter().max_by_key(|foe| urgency(foe))?;
        (4 * urgency(best) > 5 * urgency(nearest)).then_some(Action::Attack(best.id))
    }

    fn escape(&self) -> Option<Action> {
        let (distance, health) = ESCAPE;
        let near = |pos: &Pos| pos.distance(self.hero.pos) <= distance;
        let stairs = Pos::all()
            .filter(near)
            .any(|pos| self.view.map.cell(pos).tile() == Some(Tile::StairsUp));
        (stairs && self.view.supplies > 0 && self.health() < self.share(health))
            .then_some(Action::Ascend)
    }
}
