//! Carries out taps, and plays turns until somebody has a reason to think again.

use super::{Field, Referee};
use crate::Seat;
use crate::dungeon::player::{Order, Player};
use crate::dungeon::{Action, Effect, Event, Key, Recap, Skill, Stop, Verdict};

/// The most turns that one tap fights for, or stays helpless for.
const PATIENCE: u32 = 60;
/// The most turns that one tap rests for, or walks on one floor for.
const LONG_PATIENCE: u32 = 2000;

/// What a turn brought that no later look at the world can tell.
#[derive(Clone, Copy)]
struct News {
    sighting: Option<Stop>,
    found_stairs: bool,
    took_stairs: bool,
}

impl Field<'_> {
    fn reason_to_stop(self, player: &Player, order: &Order, news: News) -> Option<Stop> {
        let (body, stops, forecast) = (&player.body, &self.content.stops, self.forecast(player));
        let low = body.share(stops.low_health);
        let in_sight =
            || self.foes().min_by_key(|monster| monster.body.pos.squared_distance(body.pos));
        let sighting = news
            .sighting
            .or_else(|| in_sight().filter(|_| order.calm).map(|it| Stop::Sighted(it.kind)));
        let patience = if order.action == Action::Fight { PATIENCE } else { LONG_PATIENCE };
        if forecast.worst >= body.health {
            Some(Stop::Peril)
        } else if let Some(sighting) = sighting.filter(|_| order.calm && self.in_combat()) {
            Some(sighting)
        } else if forecast.avoidable >= body.share(stops.marked).max(1) {
            Some(Stop::Marked)
        } else if body.health < low && order.health >= low {
            Some(Stop::LowHealth)
        } else if let Some(done) = self.outcome(player, order, news) {
            Some(done)
        } else if order.health.saturating_sub(body.health) >= body.share(stops.badly_hurt).max(1) {
            Some(Stop::BadlyHurt)
        } else {
            sighting
                .filter(|_| self.in_combat())
                .or((order.turns >= patience).then_some(Stop::Stuck))
        }
    }

    /// Whether the order has done what it was given for.
    fn outcome(self, player: &Player, order: &Order, news: News) -> Option<Stop> {
        let (floor, action) = (&self.world.floor, order.action);
        let has_way = || self.way(player, action).is_some();
        match action {
            Action::Fight if self.in_combat() => {
                let fresh =
                    |key: &Key| !order.passed_over.contains(key) && self.is_opportune(player, *key);
                Key::ALL
                    .into_iter()
                    .find(fresh)
                    .filter(|_| self.is_in_danger(player))
                    .map(Stop::Ready)
            }
            Action::Fight => (floor.depth > 0 || !order.calm).then_some(Stop::Cleared),
            Action::Rest => (!self.needs_rest()).then_some(Stop::Rested),
            Action::Explore if self.offer().is_some_and(|it| it.pos == player.body.pos) => {
                Some(Stop::Artifact)
            }
            Action::Explore if self.is_explored() => Some(Stop::Explored),
            // Before their first kill, a hero has no use for stairs.
            Action::Explore => {
                (news.found_stairs && !player.kills.is_empty()).then_some(Stop::Stairs)
            }
            Action::Surface if news.took_stairs && floor.depth > 0 => None,
            Action::Return if news.took_stairs && floor.depth < self.world.deepest => None,
            _ if news.took_stairs => Some(Stop::Arrived),
            _ => (!order.calm && !has_way()).then_some(Stop::Stuck),
        }
    }
}

impl Referee<'_> {
    pub fn open(&mut self) {
        for seat in self.world.living_seats() {
            self.place(seat, self.world[seat].body.pos);
        }
        self.look_around();
        self.plan();
        self.play_on();
    }

    /// The action has been allowed.
    pub fn obey(&mut self, seat: Seat, action: Action) {
        self.world[seat].stop = None;
        self.world[seat].risen_from = None;
        match action {
            Action::Learn(key) => self.learn(seat, key),
            Action::LearnRecommended => self.learn_recommended(seat),
            Action::BuyRecommended => self.buy_recommended(seat),
            Action::Recommended => self.take_recommended(seat),
            Action::Buy(item) => self.buy(seat, item),
            Action::Sell(item) => self.sell(seat, item),
            Action::Follow(build) => {
                self.world[seat].build = build;
                self.tell(Event::Follows { seat, build });
            }
            Action::Wear => self.wear(seat, None),
            Action::Exchange(place) => self.wear(seat, Some(place.into())),
            Action::Leave => self.decline(),
            Action::Cancel => {
                self.world[seat].body.effects.retain(|active| active.effect != Effect::Rage);
                self.refresh();
                self.tell(Event::Calmed { seat });
            }
            Action::GiveUp => self.world.verdict = Some(Verdict::GaveUp),
            Action::Cast(key, aim) if self.world[seat].kit.skill(key) == Skill::Dash => {
                self.world[seat].browsing = false;
                self.dash(seat, key, aim);
            }
            _ => self.command(seat, action),
        }
        self.play_on();
    }

    fn take_recommended(&mut self, seat: Seat) {
        self.learn_recommended(seat);
        self.buy_recommended(seat);
    }

    fn command(&mut self, seat: Seat, action: Action) {
        let (field, player) = (self.field(), &self.world[seat]);
        let passed_over =
            Key::ALL.into_iter().filter(|&key| field.is_opportune(player, key)).collect();
        let (health, calm) = (player.body.health, !field.in_combat());
        if action == Action::Explore && field.offer().is_some_and(|it| it.pos == player.body.pos) {
            self.decline();
        }
        self.world[seat].browsing = false;
        self.world[seat].order = Some(Order { action, health, calm, passed_over, turns: 0 });
    }

    pub fn play_on(&mut self) {
        let began = self.world.time;
        while self.world.verdict.is_none() {
            self.tend_followers();
            if self.field().asked().next().is_some() {
                return;
            }
            if self.world.time == began {
                self.world.recap = Recap::default();
            }
            self.play_turn();
        }
        self.world.players.iter_mut().for_each(|player| player.order = None);
    }

    /// Out of combat followers are not asked, so they have no orders, and the AI's spend at once.
    fn tend_followers(&mut self) {
        let (leader, fighting) = (self.world.leader().seat, self.field().in_combat());
        for seat in self.world.living_seats().into_iter().filter(|&seat| seat != leader) {
            if !fighting {
                self.world[seat].order = None;
            }
            self.world[seat].browsing |= self.field().is_at_stairs();
            if !self.world[seat].is_human() {
                self.take_recommended(seat);
            }
        }
    }

    fn play_turn(&mut self) {
        let knows_stairs = |referee: &Self| {
            let floor = &referee.world.floor;
            floor.seen.contains(floor.terrain.down)
        };
        let (knew_stairs, leader) = (knows_stairs(self), self.world.leader().seat);
        let mut sighting = self.step();
        let took_stairs = self.world.verdict.is_none() && self.take_stairs();
        if took_stairs {
            sighting = None;
            self.refresh();
        }
        if self.world.verdict.is_none() && self.field().is_at_stairs() {
            self.raise_the_fallen();
        }
        sighting = self.look_around().or(sighting);
        self.plan();
        if leader != self.world.leader().seat {
            self.world[leader].order = None;
        }
        let news = News { sighting, took_stairs, found_stairs: !knew_stairs && knows_stairs(self) };
        for seat in self.world.living_seats() {
            self.review(seat, news);
        }
    }

    /// Ends a hero's order, or lets it stand. One who is helpless is asked only to be warned.
    fn review(&mut self, seat: Seat, news: News) {
        let order = self.world[seat].order.take();
        let (field, player) = (self.field(), &self.world[seat]);
        let Some(mut order) = order else {
            self.world[seat].stop = news.sighting;
            return;
        };
        order.turns += 1;
        order.health = order.health.max(player.body.health);
        let single = matches!(order.action, Action::Step(_) | Action::Wait | Action::Cast(..));
        let waits = player.body.is_helpless() && !news.took_stairs && order.turns < PATIENCE;
        if waits && !field.is_in_peril(player) {
            order.action = if single { Action::Wait } else { order.action };
            self.world[seat].order = Some(order);
        } else if !single {
            let stop = field.reason_to_stop(player, &order, news);
            let player = &mut self.world[seat];
            (player.stop, player.order) = (stop, stop.is_none().then_some(order));
        }
    }
}
