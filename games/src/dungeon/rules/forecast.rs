//! What the next turn may cost a hero, and what a whole fight may.

use super::Field;
use super::damage::{Damage, Hit};
use crate::dungeon::body::Unit;
use crate::dungeon::floor::Monster;
use crate::dungeon::player::Player;
use crate::dungeon::{Cause, Class, Effect, Intent, Perk, Stat, Who};
use crate::numbers::{raise, times};

#[derive(Clone, Copy, Default)]
pub(in crate::dungeon) struct Forecast {
    /// The most health that a hero who stays put can lose.
    pub worst: u32,
    /// The part of it that comes from marked tiles.
    pub avoidable: u32,
}

impl Field<'_> {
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
        Forecast {
            worst: all.saturating_add(player.body.perk(Perk::Drain)),
            avoidable: all - certain,
        }
    }

    pub fn is_in_peril(self, player: &Player) -> bool {
        self.forecast(player).worst >= player.body.health
    }

    /// Whether killing all in sight with auto-attacks alone, the weakest first, would cost much.
    pub fn is_outnumbered(self, player: &Player) -> bool {
        let bout = |monster: &Monster| {
            let damage = Damage::attack(&player.body);
            let cause = Cause::Attack(Who::Hero(player.seat));
            let dealt =
                self.soften(&Hit::new(player.unit(), Unit::Foe(monster.id), cause, damage)).0;
            let dealt = raise(dealt, player.body.max(Stat::CritChance).min(100));
            let turns = monster.body.health.div_ceil(dealt.max(1));
            (turns, self.soften(&self.bite(monster, player.seat)).0)
        };
        let mut bouts: Vec<(u32, u32)> = self.foes().map(bout).collect();
        bouts.sort_unstable();
        let (mut elapsed, mut toll) = (0_u32, 0_u32);
        for (turns, taken) in bouts {
            elapsed = elapsed.saturating_add(turns);
            toll = toll.saturating_add(times(taken, elapsed));
        }
        // Allies share both the work and the blows.
        let share = toll / (self.world.living().count() as u32).max(1).pow(2);
        u64::from(share) * 100
            >= u64::from(player.body.health) * u64::from(self.content.stops.dangerous)
    }

    pub fn is_in_danger(self, player: &Player) -> bool {
        self.foes().any(|monster| self.creature(monster).class == Class::Hero)
            || self.is_outnumbered(player)
    }
}
