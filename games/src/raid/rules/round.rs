//! The order of a round, and when to stop and ask.

use super::Referee;
use crate::Presence;
use crate::raid::world::Phase;
use crate::raid::{Event, Offer, Order, Player, Stat, Verdict, Wave};

impl Referee<'_> {
    pub fn open(&mut self) {
        self.enter_stage(0);
        self.take_break(false);
        self.ask();
    }

    /// All have answered. Plays until there is something to ask, or the raid is over.
    pub fn play_on(&mut self) {
        if self.world.phase == Phase::Orders {
            self.world.players.iter_mut().for_each(|player| player.alerts.clear());
            self.play_round();
        }
        while !matches!(self.world.phase, Phase::Over(_)) && !self.ask() {
            match self.world.current {
                Wave::Break => self.end_break(),
                _ => self.play_round(),
            }
        }
    }

    /// Offers come first, so that plans are made and orders given with the new weapon in hand.
    fn ask(&mut self) -> bool {
        for player in &mut self.world.players {
            match player.presence {
                Presence::Missed => player.postpone_offers(),
                Presence::Present | Presence::Absent => player.resume_offers(),
            }
        }
        // Companions pick their roles after the people, so that they can fill the gaps.
        let picks_role = |player: &Player| matches!(player.offers.first(), Some(Offer::Roles(_)));
        let field = self.field();
        let people_first = self.world.players.iter().any(|it| field.is_human(it) && picks_role(it));
        let is_asked = |phase, player: &Player| match phase {
            Phase::Offers if people_first && picks_role(player) => field.is_human(player),
            Phase::Offers => !player.offers.is_empty(),
            Phase::Tasks => player.time > 0,
            _ => self.world.current != Wave::Break && !player.alerts.is_empty(),
        };
        let mut phases = [Phase::Offers, Phase::Tasks, Phase::Orders].into_iter();
        let players = &self.world.players;
        let Some(phase) = phases.find(|&phase| players.iter().any(|it| is_asked(phase, it))) else {
            return false;
        };
        let asked: Vec<_> = players.iter().map(|player| is_asked(phase, player)).collect();
        self.world.players.iter_mut().zip(asked).for_each(|(player, asked)| player.asked = asked);
        self.world.phase = phase;
        self.world.prompt += 1;
        true
    }

    pub fn play_round(&mut self) {
        self.fight();
        self.follow_script();
        if !self.settle_end() {
            self.look_ahead();
        }
    }

    /// All of a round that takes place on the board.
    pub(super) fn fight(&mut self) {
        self.world.round += 1;
        self.world.wave_age += 1;
        self.world.blows.clear();
        if self.world.wave_age == self.field().patience() + 1 {
            self.world.tell(Event::Frenzy);
        }
        self.players_act();
        self.turrets_fire();
        self.fires_burn();
        self.horde_acts();
        self.ground_acts();
        self.tend_players();
        self.glow();
        self.world.sweep_dead();
    }

    /// Returns whether the raid is over, and if so leaves nobody anything to answer.
    pub(super) fn settle_end(&mut self) -> bool {
        if self.world.living().next().is_none() {
            self.world.phase = Phase::Over(Verdict::Defeated);
        }
        let is_over = matches!(self.world.phase, Phase::Over(_));
        for player in self.world.players.iter_mut().filter(|_| is_over) {
            player.alerts.clear();
            player.offers.clear();
            (player.time, player.asked) = (0, false);
        }
        is_over
    }

    fn glow(&mut self) {
        let (rules, world) = (&self.config.horde, &mut *self.world);
        if world.round.is_multiple_of(rules.glow_every) && world.zombies_left() < rules.glow_below {
            if world.packs.iter().any(|pack| pack.count > 0 && pack.is_invisible()) {
                world.tell(Event::Glow);
            }
            world.packs.iter_mut().for_each(|pack| pack.light_up());
        }
        for lantern in world.players.iter().filter(|each| each.boosts.of(Stat::Lantern) > 0) {
            let near = |sector| world.ground.distance(lantern.sector, sector) <= 1;
            world
                .packs
                .iter_mut()
                .filter(|pack| near(pack.sector))
                .for_each(|pack| pack.light_up());
        }
    }

    /// Settles what the zombies do next, and who should think about it.
    pub fn look_ahead(&mut self) {
        self.plan_horde();
        for seat in self.world.seats() {
            if !self.is_feasible(&self.world[seat]) {
                self.command(seat, Order::Hold);
            }
        }
        if self.world.current != Wave::Break {
            self.raise_alerts();
        }
    }
}
