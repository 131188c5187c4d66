//! What comes after each wave: rewards, stages, collapses, the train and the boss.

use rand::seq::{IndexedMutRandom, IndexedRandom};

use super::Referee;
use super::body::Harm;
use crate::numbers::{chance, scale};
use crate::raid::location::Effect;
use crate::raid::world::Phase;
use crate::raid::{
    Alert, Bonus, Clear, Event, Fall, Feat, Id, Item, Mode, Order, Rank, Sector, Stat, Verdict,
    Wave,
};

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
                self.world
                    .living_seats(|_| true)
                    .into_iter()
                    .for_each(|seat| self.offer_upgrades(seat));
                self.next_wave();
            }
            Wave::Ordinary => self.finish_wave(),
            Wave::Bonus(bonus) => {
                self.world.seats().for_each(|seat| self.note(seat, Feat::BonusWave));
                if bonus == Bonus::Pollution && self.world.polluted {
                    self.world.alert_living(Alert::Muck);
                }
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
            self.earn(seat, |earnings| {
                earnings.experience += u64::from(config.pay.wave_experience);
                earnings.endless_wave = if config.mode == Mode::Endless { wave } else { 0 };
            });
        }
        let living = self.world.living_seats(|_| true);
        // Upgrades multiply each other, so without an end to them they would outgrow any horde.
        if wave.is_multiple_of(config.waves.upgrade_every) && wave <= config.waves.largest_at {
            living.iter().for_each(|&seat| self.offer_upgrades(seat));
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

    fn rest(&mut self) {
        for player in &mut self.world.players {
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
            self.world.alert_living(Alert::Loot);
        }
    }

    fn move_on(&mut self) {
        let (site, wave, next) = (self.config.site(), self.world.wave, self.world.stage + 1);
        let overtime = wave.checked_sub(site.waves());
        if overtime.is_some_and(|waves| waves.is_multiple_of(self.config.waves.boss_every)) {
            self.begin(Wave::Boss);
            self.spawn(site.boss, 1, site.boss_sector);
            self.world.tell(Event::BossCame(site.boss));
            return self.world.alert_living(Alert::Boss);
        }
        if let Some(stage) = site.stages.get(next).filter(|_| wave == site.waves_through(next)) {
            self.finish_collapses();
            match stage.train {
                Some(train) => return self.call_train(train.boarding),
                None => self.enter_stage(next),
            }
        }
        self.next_wave();
    }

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
        let damage = self.field().harm(self.config.horde.collapse_damage);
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
        for seat in self.world.seats() {
            self.world[seat].post = self.refuge(self.world[seat].post);
        }
        self.world.alert_living(if number > 0 { Alert::Stage } else { Alert::Loot });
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
        for player in &mut self.world.players {
            shift(&mut player.sector);
            shift(&mut player.post);
        }
        let is_common = |kind| self.config.creatures[&kind].rank == Rank::Common;
        self.world.packs.retain(|pack| pack.sector != sector || !is_common(pack.kind));
        for pack in &mut self.world.packs {
            shift(&mut pack.sector);
            pack.intent.iter_mut().for_each(|intent| intent.sectors.retain(|&each| each != sector));
        }
        self.world.ground.close(sector);
        self.world.tell(Event::Closed(sector));
    }

    /// A stage may be over before its warnings have run out.
    fn finish_collapses(&mut self) {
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
                    Fall { rounds: 1, damage: self.field().harm(damage), collapse: false };
                if let Some(sector) = self.world.ground.sectors.choose_mut(&mut self.world.rng) {
                    sector.fall.get_or_insert(plaster);
                }
            }
        }
    }

    pub(super) fn is_boarding(&self) -> bool {
        matches!(self.world.current, Wave::Train { .. })
    }

    /// Holding heads for the train, so the question is what to grab on the way.
    fn call_train(&mut self, boarding: Id) {
        self.begin(Wave::Train { boarding, rounds: self.config.waves.train_rounds });
        self.send_pack(self.wave_size());
        for seat in self.world.seats() {
            self.world[seat].post = boarding;
            self.command(seat, Order::Hold);
        }
        self.world.tell(Event::TrainCame(boarding));
        self.world.alert_living(Alert::Train);
    }

    fn wait_for_riders(&mut self, boarding: Id, rounds: u32) {
        let late = self.world.living_seats(|player| player.sector != boarding);
        if rounds > 0 && !late.is_empty() {
            self.world.current = Wave::Train { boarding, rounds };
            // The last moment at which running still gets them there.
            for seat in late {
                if self.world.ground.distance(self.world[seat].sector, boarding) == rounds {
                    self.world[seat].alert(Alert::Train);
                }
            }
            return;
        }
        for seat in late {
            self.world.tell(Event::MissedTrain(seat));
            self.die(seat);
        }
        self.ride();
    }

    fn ride(&mut self) {
        let next = self.world.stage + 1;
        let train = self.config.site().stages[next].train.expect("the train was called for it");
        for seat in self.world.seats() {
            (self.world[seat].sector, self.world[seat].post) = (train.arrival, train.arrival);
            self.command(seat, Order::Hold);
        }
        self.world.packs.clear();
        self.world.ground.sectors.clear();
        self.world.polluted = false;
        self.world.tell(Event::TrainLeft { to: train.arrival });
        self.enter_stage(next);
        if self.world.living().next().is_some() {
            self.next_wave();
        }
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
