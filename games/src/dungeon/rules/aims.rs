//! Whether a skill can be cast, and where it is best aimed.

use std::cmp::Reverse;

use super::Field;
use crate::dungeon::floor::Monster;
use crate::dungeon::player::{Player, Recast};
use crate::dungeon::{Aim, Dir, Effect, Key, Pos, Refusal, Skill, Target};
use crate::numbers::scale;

/// A skill that strengthens its caster is worth a stop with an enemy this near.
const CLOSE: u32 = 1;
/// Rhythm is worth a stop when it would heal this percent of health.
const GOOD_HEAL: u32 = 10;
/// Puts a dash that only moves below every one that tells, and as far again if it ends on a mark.
const ONLY_MOVES: i64 = 1000;

/// Puts the enemy that the player picked above any that is nearer.
const PICKED: i64 = 100;

/// Where a thrown creature comes down.
pub(in crate::dungeon) struct Flight {
    pub landing: Pos,
    /// The place of what it hits.
    pub obstacle: Option<Pos>,
}

impl<'a> Field<'a> {
    pub fn reach(self, player: &Player, skill: Skill) -> u32 {
        player.reach(self.content, skill)
    }

    /// How many more times the skill can be cast for nothing.
    pub fn recasts(self, player: &Player, key: Key) -> u32 {
        match (player.kit.skill(key), &player.recast) {
            (Skill::Dash, Some(Recast::Dash { left, .. })) => *left,
            (Skill::Vault, _) => self.held(player).is_some().into(),
            _ => 0,
        }
    }

    /// The creature that the Brawler has leapt over and can still throw, and which way.
    pub fn held(self, player: &Player) -> Option<(&'a Monster, Dir)> {
        let Some(Recast::Throw { foe, dir, .. }) = player.recast else { return None };
        let monster = self.world.floor.monster(foe)?;
        (monster.body.pos.distance(player.body.pos) == 1).then_some((monster, dir))
    }

    pub fn allow_paying(self, player: &Player, key: Key) -> Result<(), Refusal> {
        let numbers =
            player.numbers_at(self.content, key, player.rank(key)).ok_or(Refusal::NotLearnt)?;
        let turns = player.ready_at[key as usize].saturating_sub(self.world.time);
        if player.body.is_helpless() || player.fallen.is_some() {
            Err(Refusal::Helpless)
        } else if !player.body.can_use_skills() {
            Err(Refusal::Silenced)
        } else if self.recasts(player, key) > 0 {
            Ok(())
        } else if turns > 0 {
            Err(Refusal::Cooldown { turns })
        } else if player.body.mana < numbers.mana {
            Err(Refusal::NoMana { mana: numbers.mana })
        } else {
            Ok(())
        }
    }

    pub fn allow_cast(self, player: &'a Player, key: Key) -> Result<(), Refusal> {
        use Skill::*;
        self.allow_paying(player, key)?;
        let of_use = match player.kit.skill(key) {
            Evade | Stagger | Rush | Whirl | Rage | Howl => self.in_combat(),
            Rhythm => self.in_combat() && self.rhythm_heal(player) > 0,
            Snare => self.foes_within(player, self.reach(player, Snare)).next().is_some(),
            Vault | Dash | Rend | Execute => !self.targets(player, key).is_empty(),
        };
        if of_use { Ok(()) } else { Err(Refusal::NoTarget) }
    }

    /// Whether casting it now would do some good at once.
    pub fn is_opportune(self, player: &'a Player, key: Key) -> bool {
        use Skill::*;
        self.allow_cast(player, key).is_ok()
            && match player.kit.skill(key) {
                Evade | Stagger | Rush | Whirl | Rage | Howl | Snare | Dash | Rend => {
                    self.foes_within(player, CLOSE).next().is_some()
                }
                Rhythm => self.rhythm_heal(player) >= player.body.share(GOOD_HEAL),
                Vault => true,
                Execute => self
                    .foes_within(player, self.reach(player, Execute))
                    .any(|it| self.is_doomed(player, it)),
            }
    }

    pub fn rhythm_heal(self, player: &Player) -> u32 {
        let numbers = player.numbers(self.content, Skill::Rhythm).unwrap_or_default();
        let recent = player
            .crits
            .iter()
            .filter(|(time, _)| self.world.time.saturating_sub(*time) < numbers.turns);
        let dealt = recent.fold(0_u32, |sum, &(_, amount)| sum.saturating_add(amount));
        scale(dealt, numbers.power).min(player.body.missing_health())
    }

    pub fn execution(self, player: &Player, monster: &Monster) -> u32 {
        let numbers = player.numbers(self.content, Skill::Execute).unwrap_or_default();
        numbers.damage + scale(monster.body.missing_health(), numbers.power)
    }

    fn is_doomed(self, player: &Player, monster: &Monster) -> bool {
        self.is_hero(monster) && self.execution(player, monster) >= monster.body.health
    }

    /// The sensible aims of a skill that can be paid for, the best first.
    pub fn targets(self, player: &'a Player, key: Key) -> Vec<Target> {
        if !self.in_combat() || self.allow_paying(player, key).is_err() {
            return Vec::new();
        }
        let (skill, here) = (player.kit.skill(key), player.body.pos);
        let at = |monster: &Monster| Target { aim: Aim::At(monster.id), pos: monster.body.pos };
        let in_reach = self.foes_within(player, self.reach(player, skill));
        let mut rated: Vec<(Target, i64)> = match (skill, self.held(player)) {
            (Skill::Vault, Some((monster, _))) => vec![(at(monster), 0)],
            (Skill::Vault, None) => {
                Dir::ALL.into_iter().filter_map(|dir| self.rate_leap(player, dir)).collect()
            }
            (Skill::Dash, _) => {
                Dir::ALL.into_iter().filter_map(|dir| self.rate_dash(player, dir)).collect()
            }
            (Skill::Rend, _) => in_reach
                .map(|it| {
                    let picked = PICKED * i64::from(player.quarry() == Some(it.id));
                    (
                        at(it),
                        picked + i64::from(self.is_hero(it))
                            - 2 * i64::from(it.body.pos.distance(here)),
                    )
                })
                .collect(),
            (Skill::Execute, _) => in_reach
                .filter(|it| self.is_hero(it))
                .map(|it| {
                    (at(it), i64::from(self.execution(player, it)) - i64::from(it.body.health))
                })
                .collect(),
            _ => Vec::new(),
        };
        rated.sort_by_key(|&(_, rating)| Reverse(rating));
        rated.into_iter().map(|(target, _)| target).collect()
    }

    fn rate_leap(self, player: &Player, dir: Dir) -> Option<(Target, i64)> {
        let monster = self.foe_at(player.body.pos.step(dir))?;
        let pos = monster.body.pos.step(dir);
        if !self.looks_free(pos) || player.body.has(Effect::Root) {
            return None;
        }
        let known_obstacle = |pos| self.world.floor.seen.contains(pos) && !self.looks_free(pos);
        let obstacle = pos
            .ray(dir)
            .take(self.reach(player, Skill::Vault) as usize)
            .find(|&pos| known_obstacle(pos));
        let crash = obstacle.map_or(0, |pos| 2 + i64::from(self.foe_at(pos).is_some()));
        let hero = i64::from(self.is_hero(monster));
        Some((
            Target { aim: Aim::Towards(dir), pos },
            crash + hero - 5 * i64::from(self.is_marked(pos)) - 3 * i64::from(self.is_hazard(pos)),
        ))
    }

    /// A creature with no room to fly stays where it is, and still hits what is in the way.
    pub fn flight_over(self, player: &Player, monster: &Monster, dir: Dir) -> Flight {
        let mut landing = monster.body.pos;
        for pos in player.body.pos.ray(dir).take(self.reach(player, Skill::Vault) as usize) {
            if !self.world.is_free(pos) && pos != monster.body.pos {
                return Flight { landing, obstacle: Some(pos) };
            }
            landing = pos;
        }
        Flight { landing, obstacle: None }
    }

    /// Where a dash ends. A rooted Reaver dashes on the spot.
    pub fn dash_end(self, player: &Player, dir: Dir) -> Pos {
        let reach = if player.body.has(Effect::Root) { 0 } else { self.reach(player, Skill::Dash) };
        let run = player.body.pos.ray(dir).take(reach as usize);
        run.take_while(|&pos| self.looks_free(pos)).last().unwrap_or(player.body.pos)
    }

    /// Whether a dash to `pos` hurts somebody, or gets the Reaver out from under a heavy attack.
    pub fn dash_tells(self, player: &Player, pos: Pos) -> bool {
        self.is_beside_foe(pos) || (self.is_marked(player.body.pos) && !self.is_marked(pos))
    }

    /// To the nearest enemy.
    pub fn gap(self, pos: Pos) -> u32 {
        self.foes().map(|monster| monster.body.pos.distance(pos)).min().unwrap_or(0)
    }

    /// Any way that is open will do. Of those that only move, the best closes in most.
    fn rate_dash(self, player: &Player, dir: Dir) -> Option<(Target, i64)> {
        let (here, pos) = (player.body.pos, self.dash_end(player, dir));
        let (target, ahead) = (Target { aim: Aim::Towards(dir), pos }, self.foe_at(pos.step(dir)));
        if pos == here && ahead.is_none() {
            return None;
        }
        if !self.dash_tells(player, pos) {
            let nearest =
                self.foes().map(|monster| monster.body.pos.squared_distance(pos)).min()?;
            let faults = 1 + i64::from(!self.is_safe(pos));
            return Some((target, -ONLY_MOVES * faults - i64::from(nearest)));
        }
        let struck =
            self.foes().filter(|monster| monster.body.pos.distance(pos) == 1).count() as i64;
        let rammed = ahead.filter(|_| pos == here);
        let stops_strike = rammed.is_some_and(|monster| monster.marked.contains(&here));
        let head_on = match rammed {
            Some(monster) if self.is_hero(monster) => 5,
            Some(_) => 0,
            None => 3 * i64::from(ahead.is_some()),
        };
        let exposed = self.is_marked(pos) && !stops_strike;
        let faults = 20 * i64::from(exposed) + 6 * i64::from(self.is_hazard(pos));
        Some((target, 3 * struck + head_on - faults))
    }
}
