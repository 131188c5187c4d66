//! Questions that the rules, the menu and the view all ask.

use std::cmp::Reverse;

use crate::numbers::{raise, scale, times};
use crate::raid::world::World;
use crate::raid::{Bonus, Config, Creature, Id, Pack, PackId, Player, Stat, Wave};

#[derive(Clone, Copy)]
pub(in crate::raid) struct Field<'a> {
    pub config: &'a Config,
    pub world: &'a World,
}

impl<'a> Field<'a> {
    pub fn creature(self, pack: &Pack) -> &'a Creature {
        &self.config.creatures[&pack.kind]
    }

    pub fn is_human(self, player: &Player) -> bool {
        !player.left && !self.config.party[player.seat.index()].companion
    }

    pub fn gap(self, player: &Player, pack: &Pack) -> u32 {
        self.world.ground.distance(player.sector, pack.sector)
    }

    /// Whether the player's weapon can hurt the pack from where they stand.
    pub fn can_hit(self, player: &Player, pack: &Pack) -> bool {
        let reach = self.config.weapons[&player.weapon].reach + player.boosts.of(Stat::Reach);
        let in_reach = || self.is_walled_off(player, pack) || self.gap(player, pack) <= reach;
        !pack.is_invisible()
            && (pack.sector == player.sector || (!self.creature(pack).shielded && in_reach()))
    }

    /// Whether there is only a barricade between them.
    pub fn is_walled_off(self, player: &Player, pack: &Pack) -> bool {
        self.world.ground.barricade(player.sector, pack.sector).is_some()
    }

    /// The sum of a stat over the team.
    pub fn team(self, stat: Stat) -> u32 {
        self.world.players.iter().fold(0, |sum, each| each.boosts.of(stat).saturating_add(sum))
    }

    pub fn best(self, stat: Stat) -> u32 {
        self.world.players.iter().map(|each| each.boosts.of(stat)).max().unwrap_or(0)
    }

    /// The highest of a stat among the living in a sector.
    pub fn best_in(self, sector: Id, stat: Stat) -> u32 {
        let there = self.world.living().filter(|each| each.sector == sector);
        there.map(|each| each.boosts.of(stat)).max().unwrap_or(0)
    }

    pub fn is_low(self, player: &Player) -> bool {
        player.health <= scale(player.max_health, self.config.team.low_health)
    }

    /// Whether a harmful special follows the player wherever they go.
    pub fn is_singled_out(self, player: &Player) -> bool {
        let mut intents = self.world.seen().filter_map(|pack| pack.intent.as_ref());
        intents.any(|intent| intent.victim == Some(player.seat) && intent.special.damage > 0)
    }

    /// Whether an attack on this pack would hurt the attacker.
    pub fn backfires(self, pack: &Pack) -> bool {
        pack.backfires(self.creature(pack))
    }

    /// The nearest pack, and of several, the one that bites hardest.
    pub fn hold_target(self, player: &Player) -> Option<PackId> {
        let in_reach = self.world.seen().filter(|pack| self.can_hit(player, pack));
        let urgency =
            |pack: &&Pack| (self.gap(player, pack), Reverse(times(pack.damage, pack.count)));
        in_reach.min_by_key(urgency).map(|pack| pack.id)
    }

    /// The packs that can be attacked, the best first.
    pub fn targets(self, player: &Player) -> Vec<PackId> {
        let mut packs: Vec<_> = self.world.seen().filter(|pack| !pack.is_invisible()).collect();
        packs.sort_by_cached_key(|pack| {
            let danger = Reverse(self.creature(pack).danger);
            (self.is_landing(pack), !self.can_hit(player, pack), danger, self.gap(player, pack))
        });
        packs.into_iter().map(|pack| pack.id).collect()
    }

    /// The sector within a throw that has the most zombie in it.
    pub fn throw_target(self, player: &Player) -> Option<Id> {
        let mass = |sector| -> u64 {
            let there = self.world.seen().filter(|pack| pack.sector == sector);
            there.map(|pack| u64::from(pack.health_left())).sum()
        };
        let near =
            self.world.seen().filter(|pack| self.gap(player, pack) <= self.config.items.throw);
        near.map(|pack| pack.sector).max_by_key(|&sector| mass(sector))
    }

    pub fn is_landing(self, pack: &Pack) -> bool {
        pack.is_landing(self.creature(pack))
    }

    pub fn is_pinned(self, player: &Player) -> bool {
        let pins = |pack: &Pack| pack.sector == player.sector && self.creature(pack).pins;
        !player.is_ghost() && self.world.seen().any(pins)
    }

    /// Whether something is shown to land on the sector in the coming round.
    pub fn is_marked(self, sector: Id) -> bool {
        let mut intents = self.world.seen().filter_map(|pack| pack.intent.as_ref());
        self.world.ground[sector].fall.is_some_and(|fall| fall.rounds == 1)
            || intents.any(|intent| intent.sectors.contains(&sector))
    }

    /// Percent more damage. It grows without end, so no wave can go on for ever.
    pub fn frenzy(self) -> u32 {
        times(self.config.horde.frenzy, self.world.wave_age.saturating_sub(self.patience()))
    }

    pub fn patience(self) -> u32 {
        match self.world.current {
            Wave::Boss | Wave::Bonus(Bonus::MiniBoss) => self.config.horde.boss_patience,
            _ => self.config.horde.patience,
        }
    }

    /// A pack comes this near and no nearer.
    pub fn standoff(self, pack: &Pack) -> u32 {
        if self.frenzy() > 0 { 0 } else { self.creature(pack).reach }
    }

    /// Each is a sector walked, or the bite.
    pub fn steps(self, pack: &Pack) -> u32 {
        if self.frenzy() > 0 { u32::MAX } else { 1 + self.creature(pack).haste }
    }

    /// Grows as the zombies' health does, which keeps grenades and traps worth using.
    pub fn grown(self, amount: u32) -> u32 {
        self.config.grown(amount, self.world.wave)
    }

    /// Damage to players at this wave and difficulty.
    pub fn grown_damage(self, damage: u32) -> u32 {
        let percent = raise(
            self.config.scaling().damage,
            times(self.config.waves.damage_growth, self.world.wave),
        );
        scale(damage, percent).max(damage.min(1))
    }

    /// An amount meant for one player, for the whole party.
    pub fn for_party(self, amount: u32) -> u32 {
        raise(amount, self.config.waves.per_player * (self.world.players.len() as u32 - 1))
    }
}
