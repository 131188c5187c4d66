//! The six bonus waves.

use rand::seq::IndexedRandom;

use super::Referee;
use crate::raid::{Bonus, Brood, Event, Id, Wave};

impl Referee<'_> {
    pub fn start_bonus(&mut self, bonus: Bonus) {
        self.begin(Wave::Bonus(bonus));
        self.world.tell(Event::BonusWave(bonus));
        let rules = &self.config.bonus;
        match bonus {
            Bonus::Rain => {
                let count = self.field().for_party(rules.rain.count);
                for sector in self.world.ground.ids().collect::<Vec<_>>() {
                    self.spawn(rules.rain.kind, count, sector);
                }
            }
            // Two packs out of step, so that there is always a right one and a wrong one.
            Bonus::Tnt => {
                let sector = self.draw_spawner();
                for airborne in [true, false] {
                    let pack =
                        self.spawn(rules.tnt.kind, self.field().for_party(rules.tnt.count), sector);
                    self.world[pack].airborne = airborne;
                }
            }
            // The escort makes greed cost something.
            Bonus::Pinata => {
                let beside = self.world.weakest().map(|player| player.sector);
                let sector = beside.unwrap_or_else(|| self.draw_spawner());
                self.spawn(rules.pinata, 1, sector);
                self.send_pack(50);
            }
            Bonus::Pollution => {
                self.world.polluted = true;
                self.send_brood(rules.pollution);
            }
            Bonus::Slaughterhouse => {
                rules.slaughterhouse.iter().for_each(|&herd| self.send_brood(herd))
            }
            Bonus::MiniBoss => {
                let sector = self.draw_spawner();
                if let Some(&kind) = rules.mini_bosses.choose(&mut self.world.rng) {
                    self.spawn(kind, 1, sector);
                }
            }
        }
    }

    fn send_brood(&mut self, brood: Brood) {
        let sector = self.draw_spawner();
        self.spawn(brood.kind, self.field().for_party(brood.count), sector);
    }

    pub(super) fn soil(&mut self, sector: Id) {
        let muck = &mut self.world.ground[sector].muck;
        *muck = (*muck + 1).min(self.config.bonus.most_muck);
    }

    pub(super) fn scatter_muck(&mut self, sector: Id) {
        self.soil(sector);
        let exits: Vec<_> = self.world.ground.exits(sector).collect();
        if let Some(&exit) = exits.choose(&mut self.world.rng) {
            self.soil(exit);
        }
    }
}
