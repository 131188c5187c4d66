//! What the next turn may cost a hero, and what a whole fight may.

use super::Field;
use super::damage::{Damage, Hit};
use crate::dungeon::body::Unit;
use crate::dungeon::floor::Monster;
use crate::dungeon::player::Player;
use crate::dungeon::{Cause, Effect, Intent, Perk, Stat, Stop, Who};
use crate::numbers::{raise, times};

#[derive(Clone, Copy, Default)]
pub(in crate::dungeon) struct Forecast {
    /// The most health that a hero who stays put can lose.
    pub worst: u32,
    /// The part of it that comes from marked tiles.
    pub avoidable: u32,
}

impl<'a> Field<'a> {
    pub fn forecast(self, player: &Player) -> Forecast {
        if player.fallen.is_some() || self.world.verdict.is_some() {
            return Forecast::default();
        }
        let sum = |sum: u32, hit: Hit| sum.saturating_add(self.soften(&hit).0);
        let monsters = || self.world.floor.monsters.iter();
        let attackers = monsters().filter(|monster| monster.intent == Intent::Attack(player.seat));
        let attacks = attackers.map(|monster| {
            let hit = self.bite(monster, player.seat);
            if monster.body.max(Stat::CritChance) > 0 { self.critical(hit) } else { hit }
        });
        let wounds = self.wounds(player.unit(), &player.body).into_iter();
        let certain =
            attacks.chain(wounds.filter(|hit| hit.cause != Cause::Perk(Perk::Drain))).fold(0, sum);
        let strikers = monsters().filter(|monster| monster.marked.contains(&player.body.pos));
        let all =
            strikers.filter_map(|monster| self.blow(monster, player.unit())).fold(certain, sum);

        let shield = player.body.strength(Effect::Shield);
        let [certain, all] = [certain, all].map(|damage| damage.saturating_sub(shield));
        let drain = if self.world.is_engaged() { player.body.perk(Perk::Drain) } else { 0 };
        Forecast { worst: all.saturating_add(drain), avoidable: all - certain }
    }

    pub fn is_in_peril(self, player: &Player) -> bool {
        self.forecast(player).worst >= player.body.health
    }

    /// Whether the hero should not be left to an order to fight: the next turn could kill, or a
    /// heavy attack that matters cannot be stepped out of.
    pub fn alarm(self, player: &Player) -> Option<Stop> {
        let Forecast { worst, avoidable } = self.forecast(player);
        let escapes = avoidable > 0 && self.sidestep(player).is_some();
        let (worst, avoidable) = if escapes { (worst - avoidable, 0) } else { (worst, avoidable) };
        if worst >= player.body.health {
            Some(Stop::Peril)
        } else {
            (avoidable >= player.body.share(self.content.stops.marked).max(1))
                .then_some(Stop::Marked)
        }
    }

    /// What killing every awake creature with auto-attacks alone, the weakest first, would cost,
    /// in percent of the hero's health.
    fn toll(self, player: &Player) -> u64 {
        let bout = |monster: &Monster| {
            let (damage, cause) =
                (Damage::attack(&player.body), Cause::Attack(Who::Hero(player.seat)));
            let dealt =
                self.soften(&Hit::new(player.unit(), Unit::Foe(monster.id), cause, damage)).0;
            let dealt = raise(dealt, player.body.max(Stat::CritChance).min(100));
            let turns = monster.body.health.div_ceil(dealt.max(1));
            (turns, self.soften(&self.bite(monster, player.seat)).0)
        };
        let mut bouts: Vec<(u32, u32)> = self.awake().map(bout).collect();
        bouts.sort_unstable();
        let (mut elapsed, mut toll) = (0_u32, 0_u32);
        for (turns, taken) in bouts {
            elapsed = elapsed.saturating_add(turns);
            toll = toll.saturating_add(times(taken, elapsed));
        }
        // Allies share both the work and the blows.
        let share = toll / (self.world.living().count() as u32).max(1).pow(2);
        u64::from(share) * 100 / u64::from(player.body.health.max(1))
    }

    pub fn awake(self) -> impl Iterator<Item = &'a Monster> + Clone {
        self.world.floor.monsters.iter().filter(|monster| monster.awake)
    }

    fn faces_hero(self) -> bool {
        self.awake().any(|monster| self.is_hero(monster))
    }

    /// Whether the fight is worth a skill.
    pub fn is_in_danger(self, player: &Player) -> bool {
        self.faces_hero() || self.toll(player) >= self.content.stops.dangerous.into()
    }

    /// Whether the fight can be left to play itself.
    pub fn is_harmless(self) -> bool {
        let is_cheap = |player| self.toll(player) < self.content.stops.harmless.into();
        !self.faces_hero() && self.world.living().all(is_cheap)
    }
}
