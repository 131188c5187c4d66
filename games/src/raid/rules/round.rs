//! The order of a round, and when to stop and ask.

use super::Referee;
use crate::numbers::scale;
use crate::raid::world::Phase;
use crate::raid::{Alert, Event, Order, Player, Stat, Twist, Verdict};
use crate::{Presence, Seat};

impl Referee<'_> {
    pub fn open(&mut self) {
        self.enter_stage(0);
        self.next_wave();
        self.look_ahead();
        // The first wave is a warm-up: choosing a weapon is question enough.
        self.world
            .players
            .iter_mut()
            .for_each(|player| player.alerts.retain(|&alert| alert == Alert::Loot));
        self.ask();
    }

    /// All have answered. Plays until there is something to ask, or the raid is over.
    pub fn play_on(&mut self) {
        if self.world.phase == Phase::Orders {
            self.world.players.iter_mut().for_each(|player| player.alerts.clear());
            self.play_round();
        }
        while !matches!(self.world.phase, Phase::Over(_)) && !self.ask() {
            self.play_round();
        }
    }

    /// Offers come first, so that orders are given with the new weapon in hand.
    fn ask(&mut self) -> bool {
        let world = &mut *self.world;
        for player in &mut world.players {
            match player.presence {
                Presence::Missed => player.postpone_offers(),
                Presence::Present | Presence::Absent => player.resume_offers(),
            }
        }
        let has_offer = |player: &Player| !player.offers.is_empty();
        let offers = world.players.iter().any(has_offer);
        for player in &mut world.players {
            player.asked = if offers { has_offer(player) } else { !player.alerts.is_empty() };
        }
        let asked = world.players.iter().any(|player| player.asked);
        if asked {
            world.phase = if offers { Phase::Offers } else { Phase::Orders };
            world.prompt += 1;
        }
        asked
    }

    pub fn play_round(&mut self) {
        self.world.round += 1;
        self.world.wave_age += 1;
        self.world.blows.clear();
        if self.world.wave_age == self.field().patience() + 1 {
            self.world.tell(Event::Frenzy);
        }

        self.players_act();
        self.horde_acts();
        self.ground_acts();
        self.tend_players();
        self.glow();
        self.world.packs.retain(|pack| pack.count > 0);
        self.reward_cleaning();
        self.follow_script();

        if self.world.living().next().is_none() {
            self.world.phase = Phase::Over(Verdict::Defeated);
        }
        if matches!(self.world.phase, Phase::Over(_)) {
            for player in &mut self.world.players {
                player.alerts.clear();
                player.offers.clear();
            }
        } else {
            self.look_ahead();
        }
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
        self.notice_kinds();
        for seat in self.world.seats() {
            if !self.is_feasible(&self.world[seat]) {
                self.command(seat, Order::Hold);
            }
        }
        for seat in self.world.living_seats(|_| true) {
            let player = &self.world[seat];
            let low = player.health <= scale(player.max_health, self.config.team.low_health);
            let alerts = [
                (low && !player.warned).then_some(Alert::LowHealth),
                self.is_threatened(player).then_some(Alert::Telegraph),
                self.would_set_off_jumper(player).then_some(Alert::Jumpers),
            ];
            let player = &mut self.world[seat];
            player.warned = low;
            alerts.into_iter().flatten().for_each(|alert| player.alert(alert));
        }
    }

    fn notice_kinds(&mut self) {
        let kinds: Vec<_> = self.world.seen().map(|pack| pack.kind).collect();
        for kind in kinds {
            if self.world.kinds_seen.insert(kind) {
                self.world.alert_living(Alert::NewKind(kind));
            }
        }
    }

    fn is_threatened(&self, player: &Player) -> bool {
        let field = self.field();
        field.is_marked(player.sector)
            || self.world.seen().any(|pack| match pack.twist() {
                Some(Twist::Mirror(_)) => field.can_hit(player, pack),
                Some(Twist::Mend(_)) => field.can_interrupt(player, pack),
                // The victim can brace, and those beside them can guard.
                _ => pack.intent.as_ref().is_some_and(|intent| {
                    let beside = |victim: Seat| self.world[victim].sector == player.sector;
                    intent.special.damage > 0 && intent.victim.is_some_and(beside)
                }),
            })
    }

    fn would_set_off_jumper(&self, player: &Player) -> bool {
        let field = self.field();
        let target = match player.order {
            Order::Attack(pack) => Some(pack).filter(|&id| field.can_hit(player, &self.world[id])),
            _ => field.hold_target(player),
        };
        player.reloading == 0 && target.is_some_and(|pack| field.is_landing(&self.world[pack]))
    }
}
