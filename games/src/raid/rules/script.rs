//! What comes after each wave: its rewards, and the next wave, stage or boss.

use rand::seq::{IndexedMutRandom, IndexedRandom};

use super::Referee;
use crate::numbers::{CEILING, chance, scale};
use crate::raid::world::Phase;
use crate::raid::{Bonus, Clear, Event, Feat, Item, Mode, Rank, Sector, Stat, Verdict, Wave};

/// A large party gets more chests refilled, or its players would go short.
const PLAYERS_PER_CHEST: usize = 3;

impl Referee<'_> {
    /// Lurkers do not hold up a wave: they wait through the next ones.
    pub(super) fn follow_script(&mut self) {
        let field = self.field();
        let boss_lives = self.world.seen().any(|pack| field.creature(pack).rank == Rank::Boss);
        let quiet = self.world.seen().next().is_none();
        match self.world.current {
            _ if self.world.living().next().is_none() => {}
            Wave::Train { boarding, rounds } => self.wait_for_riders(boarding, rounds - 1),
            Wave::Boss if boss_lives => {}
            Wave::Boss if self.config.mode == Mode::Normal => self.win(),
            _ if !quiet => {}
            Wave::Boss => {
                self.rest();
                self.world.upgrades_due += 1;
                self.take_break(false);
            }
            Wave::Break => {}
            Wave::Ordinary => self.finish_wave(),
            Wave::Bonus(_) => {
                self.world.seats().for_each(|seat| self.count_feat(seat, Feat::BonusWave));
                self.rest();
                self.move_on();
            }
        }
    }

    fn finish_wave(&mut self) {
        let (config, wave) = (self.config, self.world.wave);
        self.rest();
        for seat in self.world.seats() {
            self.pay(seat, config.pay.wave_money);
            let role = self.world[seat].role;
            self.earn(seat, |earnings| {
                role.into_iter()
                    .for_each(|role| *earnings.role_waves.entry(role).or_default() += 1);
                earnings.experience += u64::from(config.pay.wave_experience);
                earnings.endless_wave = if config.mode == Mode::Endless { wave } else { 0 };
            });
        }
        let living = self.world.living_seats(|_| true);
        // Upgrades multiply each other, so without an end to them they would outgrow any horde.
        if wave.is_multiple_of(config.waves.upgrade_every) && wave <= config.waves.largest_at {
            self.world.upgrades_due += 1;
        }
        if wave.is_multiple_of(config.waves.restock_every) {
            let chests = self.world.players.len().div_ceil(PLAYERS_PER_CHEST);
            (0..chests).for_each(|_| self.restock_one());
        }
        if chance(&mut self.world.rng, config.waves.crowbar_chance)
            && let Some(&seat) = living.choose(&mut self.world.rng)
        {
            self.find_item(seat, Item::Crowbar);
        }
        let lucky = chance(&mut self.world.rng, config.bonus.chance);
        match Bonus::ALL.choose(&mut self.world.rng).filter(|_| lucky) {
            Some(&bonus) => self.start_bonus(bonus),
            None => self.move_on(),
        }
    }

    pub(super) fn rest(&mut self) {
        self.repair_builds();
        for player in &mut self.world.players {
            let growth = player.boosts.of(Stat::Growth);
            player.max_health = (player.max_health + growth).min(CEILING);
            player.heal(growth);
            player.heal(self.config.team.recovery + player.boosts.of(Stat::Recovery));
            player.reload();
        }
    }

    fn restock_one(&mut self) {
        let has_room = |sector: &&mut Sector| !sector.chests.is_empty() && !sector.has_loot();
        let mut emptied: Vec<_> = self.world.ground.sectors.iter_mut().filter(has_room).collect();
        if let Some(sector) = emptied.choose_mut(&mut self.world.rng) {
            sector.chests[0].full = true;
            let sector = sector.id;
            self.world.tell(Event::Restocked(sector));
        }
    }

    fn move_on(&mut self) {
        let (site, wave, next) = (self.config.site(), self.world.wave, self.world.stage + 1);
        if !self.world.coming.is_empty() {
            return self.next_wave();
        }
        if let Some(stage) = site.stages.get(next).filter(|_| wave == site.waves_through(next)) {
            self.finish_collapses();
            match stage.train {
                Some(train) => return self.call_train(train.boarding),
                None => self.enter_stage(next),
            }
        }
        let overtime = wave.checked_sub(site.waves());
        self.take_break(overtime.is_some_and(|it| it.is_multiple_of(self.config.waves.boss_every)));
    }

    fn win(&mut self) {
        let (config, site) = (self.config, self.config.site());
        let (difficulty, stars) = (config.difficulty, self.world.stars);
        self.world.phase = Phase::Over(Verdict::Cleared);
        for seat in self.world.seats() {
            self.pay(seat, scale(config.pay.clear_money, site.factor));
            self.earn(seat, |earnings| {
                earnings.experience += u64::from(config.pay.clear_experience);
                earnings.crystals += u64::from(config.scaling().crystals);
                earnings.clear =
                    Some(Clear { location: site.id, difficulty, stars, drop: site.drop });
            });
        }
    }
}
