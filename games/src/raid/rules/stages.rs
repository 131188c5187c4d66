//! How the ground changes: sectors open, burn and come down.

use rand::seq::IndexedMutRandom;

use super::Referee;
use super::body::Harm;
use crate::raid::location::Effect;
use crate::raid::{Event, Fall, Id, Rank};

impl Referee<'_> {
    pub(super) fn enter_stage(&mut self, number: usize) {
        let site = self.config.site();
        let stage = &site.stages[number];
        self.world.stage = number;
        self.world.ground.link(&stage.build);
        for &sector in &stage.open {
            self.world.ground.open(sector, site);
            if number > 0 {
                self.world.tell(Event::Opened(sector));
            }
        }
        let damage = self.field().grown_damage(self.config.horde.collapse_damage);
        for collapse in &stage.collapses {
            let fall = Some(Fall { rounds: collapse.after, damage, collapse: true });
            collapse.sectors.iter().for_each(|&sector| self.world.ground[sector].fall = fall);
        }
        stage.close.iter().for_each(|&sector| self.close(sector));

        let restock = stage.effects.contains(&Effect::Restock);
        for sector in &mut self.world.ground.sectors {
            sector.spawner = stage.spawners.contains(&sector.id);
            sector.switch.iter_mut().for_each(|switch| switch.ready = true);
            sector.chests.iter_mut().for_each(|chest| chest.full |= restock);
        }
        self.world.post = self.refuge(self.world.post);
    }

    /// The nearest sector that is not coming down.
    fn refuge(&self, from: Id) -> Id {
        self.world.ground.nearest(from, |sector| !sector.is_doomed()).unwrap_or(from)
    }

    /// Whoever is in the sector is pushed out, but for common zombies, which are buried.
    fn close(&mut self, sector: Id) {
        self.world.ground[sector].fall = Some(Fall { rounds: 0, damage: 0, collapse: true });
        let refuge = self.refuge(sector);
        let shift = |place: &mut Id| *place = if *place == sector { refuge } else { *place };
        self.world.players.iter_mut().for_each(|player| shift(&mut player.sector));
        shift(&mut self.world.post);
        let is_common = |kind| self.config.creatures[&kind].rank == Rank::Common;
        self.world.packs.retain(|pack| pack.sector != sector || !is_common(pack.kind));
        for pack in &mut self.world.packs {
            shift(&mut pack.sector);
            pack.intent.iter_mut().for_each(|intent| intent.sectors.retain(|&each| each != sector));
        }
        let took_muck = self.world.ground[sector].muck > 0;
        self.world.ground.close(sector);
        if took_muck && self.world.ground.sectors.iter().all(|sector| sector.muck == 0) {
            self.world.polluted = false;
        }
        self.world.tell(Event::Closed(sector));
    }

    /// A stage may be over before its warnings have run out.
    pub(super) fn finish_collapses(&mut self) {
        let doomed = self.world.ground.sectors.iter().filter(|sector| sector.is_doomed());
        for sector in doomed.map(|sector| sector.id).collect::<Vec<_>>() {
            self.close(sector);
        }
    }

    pub(super) fn ground_acts(&mut self) {
        for id in self.world.ground.ids().collect::<Vec<_>>() {
            let sector = &mut self.world.ground[id];
            sector.fire = sector.fire.saturating_sub(1);
            sector.fall.iter_mut().for_each(|fall| fall.rounds -= 1);
            let Some(fall) = sector.fall.take_if(|fall| fall.rounds == 0) else { continue };
            for seat in self.world.living_seats(|player| player.sector == id) {
                self.hurt(seat, fall.damage, Harm::Blast);
            }
            if fall.collapse {
                self.close(id);
            }
        }
        for effect in &self.config.site().stages[self.world.stage].effects {
            if let Effect::Plaster { every, damage } = *effect
                && self.world.round.is_multiple_of(every)
            {
                let plaster =
                    Fall { rounds: 1, damage: self.field().grown_damage(damage), collapse: false };
                if let Some(sector) = self.world.ground.sectors.choose_mut(&mut self.world.rng) {
                    sector.fall.get_or_insert(plaster);
                }
            }
        }
    }
}
