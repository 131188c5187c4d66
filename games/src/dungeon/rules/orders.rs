//! Carries out taps, and plays turns until somebody is asked.

use super::Referee;
use super::stops::News;
use crate::Seat;
use crate::dungeon::player::{Order, Stance};
use crate::dungeon::{Action, Effect, Event, Recap, Verdict};

impl Referee<'_> {
    pub fn open(&mut self) {
        for seat in self.world.living_seats() {
            self.place(seat, self.world[seat].body.pos);
        }
        self.spend_all_points();
        self.world.recap = Recap::default();
        self.look_around();
        self.plan();
        self.play_on();
    }

    /// The action has been allowed.
    pub fn obey(&mut self, seat: Seat, action: Action) {
        let old_news = self.world.recap.events.len();
        self.world[seat].stop = None;
        self.world[seat].risen_from = None;
        self.note_pace(action);
        match action {
            Action::Learn(key) => self.world[seat].favoured = Some(key),
            Action::Talent(talent) => self.take_talent(seat, talent),
            Action::Pursue(item) => self.pursue(seat, item),
            Action::Save => self.save_gold(seat),
            Action::Recommended => self.buy_recommended(seat),
            Action::Buy(item) => self.buy(seat, item),
            Action::Sell(item) => self.sell(seat, item),
            Action::Follow(build) => {
                self.world[seat].build = build;
                self.tell(Event::Follows { seat, build });
            }
            Action::Rest => self.rest(),
            Action::Choose(index) => self.choose(seat, index),
            Action::Wear => self.wear(seat, None),
            Action::Exchange(place) => self.wear(seat, Some(place.into())),
            Action::Leave => self.walk_away(),
            Action::Cancel => {
                self.world[seat].body.effects.retain(|active| active.effect != Effect::Rage);
                self.refresh();
                self.tell(Event::Calmed { seat });
            }
            Action::GiveUp => self.world.verdict = Some(Verdict::GaveUp),
            Action::Use(item) => {
                self.use_item(seat, item);
                self.resume(seat);
            }
            Action::Cast(key, aim)
                if self.world[seat].is_instant(self.content, self.world[seat].kit.skill(key)) =>
            {
                self.cast_at_once(seat, key, aim);
                self.resume(seat);
            }
            _ => self.command(seat, action),
        }
        self.play_from(old_news);
    }

    fn walk_away(&mut self) {
        if self.field().event().is_some() { self.leave_event() } else { self.decline() }
    }

    fn command(&mut self, seat: Seat, action: Action) {
        let (field, player) = (self.field(), &self.world[seat]);
        let stance = match action {
            Action::Fight => Some(Stance::Fight),
            Action::Attack(foe) => Some(Stance::Attack(foe)),
            Action::Hold => field.stand(player).map(|stand| Stance::Hold(stand.pos)),
            Action::Cast(..) => player.stance,
            _ => None,
        };
        let is_underfoot = field.offer().is_some_and(|it| it.pos == player.body.pos);
        if action == Action::Explore && (is_underfoot || field.event().is_some()) {
            self.walk_away();
        }
        let player = &mut self.world[seat];
        (player.browsing, player.stance) = (false, stance);
        self.give_order(seat, action);
    }

    pub fn give_order(&mut self, seat: Seat, action: Action) {
        let (field, player) = (self.field(), &self.world[seat]);
        let passed_over = field.passed_over(player);
        let (health, calm) = (player.body.health, !field.in_combat() && !field.is_under_way());
        let player = &mut self.world[seat];
        player.stop = None;
        player.order = Some(Order { action, health, calm, passed_over, turns: 0 });
    }

    /// After something that took no time, a hero with nothing more to weigh fights on as before.
    fn resume(&mut self, seat: Seat) {
        self.world[seat].browsing = false;
        let (field, player) = (self.field(), &self.world[seat]);
        let is_settled = self.world.is_engaged()
            && player.order.is_none()
            && field.alarm(player).is_none()
            && field.fresh_skill(player, &[]).is_none();
        if let Some(stance) = player.stance.filter(|_| is_settled) {
            self.give_order(seat, stance.action());
        }
    }

    pub fn play_on(&mut self) {
        self.play_from(self.world.recap.events.len());
    }

    /// The recap's first `old_news` events give way once time moves on.
    fn play_from(&mut self, old_news: usize) {
        let began = self.world.time;
        while self.world.verdict.is_none() {
            self.watch_fight();
            self.tend_heroes();
            self.go_on();
            if self.field().asked().next().is_some() {
                return;
            }
            if self.world.time == began && (old_news > 0 || self.world.recap.turns > 0) {
                let recap = &mut self.world.recap;
                let events = recap.events.split_off(old_news.min(recap.events.len()));
                *recap = Recap { events, ..Recap::default() };
            }
            self.play_turn();
        }
        self.world.players.iter_mut().for_each(|player| player.order = None);
    }

    fn play_turn(&mut self) {
        let leader = self.world.leader().seat;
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
        for seat in self.world.living_seats() {
            self.review(seat, News { sighting, took_stairs });
        }
    }
}
