//! One turn, in its fixed order.

use super::Referee;
use super::damage::Hit;
use crate::Seat;
use crate::dungeon::Stop;
use crate::dungeon::player::Recast;

impl Referee<'_> {
    /// Gives a reason to stop if the party has seen somebody new.
    pub fn step(&mut self) -> Option<Stop> {
        let casts = self.begin_casts();
        self.refresh();

        let throws = self.leap_and_throw(&casts);
        self.react();
        if self.world.verdict.is_some() {
            return None;
        }
        self.move_heroes();
        self.move_monsters();
        let news = self.look_around();

        let mut hits = self.auto_attacks();
        let effect_hits = self.field().effect_hits(&hits);
        hits.extend(effect_hits.into_iter().chain(throws));
        hits.extend(casts.iter().flat_map(|cast| self.field().skill_hits(cast)));
        hits.extend(self.strikes());

        let landed = self.absorb(hits);
        // What the hits leave behind starts with the next turn, so a stun of 1 costs one whole turn.
        self.tick();
        self.apply(landed);
        self.finish_powers();
        self.cue_the_wounded();
        self.react();
        self.regenerate();
        self.refresh();
        news
    }

    /// Lands hits that take no time.
    pub fn resolve(&mut self, by: Seat, hits: Vec<Hit>) {
        let landed = self.absorb(hits);
        self.apply(landed);
        self.interrupt_the_afflicted(by);
        self.refresh();
    }

    /// Ends the effects whose time has come, clears all bonuses, and adds them again.
    pub fn refresh(&mut self) {
        let (now, heroes) = (self.world.time, self.world.players.len());
        for player in &mut self.world.players {
            player.body.expire(now);
            player.refresh(self.content);
        }
        for monster in self.world.floor.monsters.iter_mut().filter(|monster| monster.awake) {
            monster.body.expire(now);
            monster.refresh(self.content, heroes);
        }
    }

    fn tick(&mut self) {
        self.world.time = self.world.time.saturating_add(1);
        self.world.recap.turns += 1;
        for player in &mut self.world.players {
            player.recast.take_if(|recast| {
                let (Recast::Dash { until, .. } | Recast::Throw { until, .. }) = recast;
                *until <= self.world.time
            });
        }
    }

    fn regenerate(&mut self) {
        let in_fight = self.world.is_engaged();
        let world = &mut *self.world;
        let heroes =
            world.players.iter_mut().filter(|it| it.fallen.is_none()).map(|it| &mut it.body);
        let monsters = world.floor.monsters.iter_mut().map(|monster| &mut monster.body);
        heroes.chain(monsters).for_each(|body| body.regenerate(world.time, in_fight));
    }
}
