//! Packs on fire.

use super::Referee;
use super::hits::Strike;
use crate::Seat;
use crate::numbers::{CEILING, scale};
use crate::raid::{Burn, PackId, Stat};

/// Percent of a fire's damage that is left for the next round.
const AFTERGLOW: u32 = 67;

impl Referee<'_> {
    /// Adds to a pack's fire, which then covers at least this many zombies.
    pub(super) fn ignite(&mut self, id: PackId, by: Seat, amount: u32, zombies: u32) {
        if amount == 0 || self.field().is_exempt(&self.world[id]) {
            return;
        }
        let added = self.field().grown(amount);
        let burn = self.world[id].burn.get_or_insert(Burn { damage: 0, zombies, by });
        *burn = Burn {
            damage: (burn.damage + added).min(CEILING),
            zombies: burn.zombies.max(zombies),
            by,
        };
    }

    pub(super) fn fires_burn(&mut self) {
        let burning = self.world.pack_ids(|pack| pack.burn.is_some());
        if burning.is_empty() {
            return;
        }
        let [spread, embers] = [Stat::Spread, Stat::Embers].map(|stat| self.field().team(stat));
        for id in burning {
            let (sector, Some(burn)) = (self.world[id].sector, self.world[id].burn) else {
                continue;
            };
            let zombies = burn.zombies.saturating_add(spread);
            let kills = self.strike(id, Strike::piercing(burn.by, burn.damage, zombies));
            self.world.tally.fire_kills = self.world.tally.fire_kills.saturating_add(kills);

            let left = Some(Burn { damage: scale(burn.damage, AFTERGLOW), zombies, ..burn });
            let left = left.filter(|burn| burn.damage > 0);
            self.world[id].burn = left;
            let field = self.field();
            let caught = self.world.pack_ids(|pack| {
                embers > 0 && pack.sector == sector && pack.burn.is_none() && !field.is_exempt(pack)
            });
            caught.into_iter().for_each(|other| self.world[other].burn = left);
        }
        self.world.players.iter_mut().for_each(|each| each.heal(each.boosts.of(Stat::Warmth)));
    }
}
