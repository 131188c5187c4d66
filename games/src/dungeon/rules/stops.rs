//! When a standing order ends, because its player has a reason to think again.

use super::{Field, Referee};
use crate::Seat;
use crate::dungeon::player::{Order, Player, Stance};
use crate::dungeon::{Action, Key, Skill, Stop};

/// The most turns that one tap fights for, or stays helpless for.
const PATIENCE: u32 = 60;
/// The most turns that one tap walks on one floor for.
const LONG_PATIENCE: u32 = 2000;

/// What a turn brought that no later look at the world can tell.
#[derive(Clone, Copy)]
pub(super) struct News {
    pub sighting: Option<Stop>,
    pub took_stairs: bool,
}

impl<'a> Field<'a> {
    fn reason_to_stop(self, player: &'a Player, order: &Order, news: News) -> Option<Stop> {
        let (body, stops) = (&player.body, &self.content.stops);
        let (low, fights) = (body.share(stops.low_health), order.action.is_fighting());
        // Whoever marches on the orcs knows that they are there.
        let marches = fights && self.world.floor.depth == 0 && !self.is_barred();
        let in_sight =
            self.nearest(player).filter(|_| order.calm || self.opens_with_choice(player));
        let in_sight = in_sight.map(|monster| Stop::Sighted(monster.kind));
        let sighting = news.sighting.or(in_sight).filter(|_| self.in_combat() && !marches);
        // Only an order to fight steps out of a heavy attack.
        let alarm = match self.alarm(player) {
            None if !fights && self.is_in_peril(player) => Some(Stop::Peril),
            None if !fights && self.is_marked(body.pos) => Some(Stop::Marked),
            alarm => alarm,
        };
        if alarm == Some(Stop::Peril) {
            alarm
        } else if let Some(stop) = sighting.filter(|_| order.calm).or(alarm) {
            Some(stop)
        } else if body.health < low && order.health >= low {
            Some(Stop::LowHealth)
        } else if let Some(done) = self.outcome(player, order, news) {
            Some(done)
        } else if order.health.saturating_sub(body.health) >= body.share(stops.badly_hurt).max(1) {
            Some(Stop::BadlyHurt)
        } else {
            let patience = if fights { PATIENCE } else { LONG_PATIENCE };
            sighting.or((order.turns >= patience).then_some(Stop::Stuck))
        }
    }

    /// Whether the order has done what it was given for.
    fn outcome(self, player: &'a Player, order: &Order, news: News) -> Option<Stop> {
        let (floor, action) = (&self.world.floor, order.action);
        match action {
            _ if action.is_fighting() && !self.world.is_engaged() => {
                (floor.depth > 0).then_some(Stop::Cleared)
            }
            _ if action.is_fighting() && self.is_stance_over(player) => Some(Stop::Slain),
            _ if action.is_fighting() => {
                self.fresh_skill(player, &order.passed_over).map(Stop::Ready)
            }
            Action::Explore if self.event().is_some() && self.is_event_due() => Some(Stop::Found),
            Action::Explore if self.offer().is_some_and(|it| it.pos == player.body.pos) => {
                Some(Stop::Found)
            }
            Action::Explore => self.is_floor_done().then_some(Stop::Explored),
            Action::Surface if news.took_stairs && floor.depth > 0 => None,
            Action::Return if news.took_stairs && floor.depth < self.world.deepest => None,
            _ if news.took_stairs => Some(Stop::Arrived),
            _ => (!order.calm && self.way(player, action).is_none()).then_some(Stop::Stuck),
        }
    }

    /// Whether a real fight, in which no order has been given yet, now offers more than walking up
    /// to the enemy.
    pub fn opens_with_choice(self, player: &'a Player) -> bool {
        let first = self.foes().next().map(|monster| monster.kind);
        self.world.is_engaged()
            && !self.is_under_way()
            && !self.is_harmless()
            && (self.foes().any(|monster| Some(monster.kind) != first)
                || self.foes_within(player, 2).next().is_some()
                || self.stand(player).is_some())
    }

    /// Whether a player has given an order in this fight.
    pub fn is_under_way(self) -> bool {
        self.world.fight.is_some_and(|fight| fight.real)
    }

    /// The skills that an order given now declines. Whoever turns down one that would help turns
    /// down all that are ready, except an execution, whose moment is brief.
    pub fn passed_over(self, player: &'a Player) -> Vec<Key> {
        let declines = Key::ALL.into_iter().any(|key| self.is_opportune(player, key));
        let is_declined = |&key: &Key| match player.kit.skill(key) {
            Skill::Execute => self.is_opportune(player, key),
            _ => declines && self.allow_paying(player, key).is_ok(),
        };
        Key::ALL.into_iter().filter(is_declined).collect()
    }

    /// A skill that would help now, other than those that the player chose not to use.
    pub fn fresh_skill(self, player: &'a Player, passed_over: &[Key]) -> Option<Key> {
        let is_fresh = |key: &Key| !passed_over.contains(key) && self.is_opportune(player, *key);
        let key = Key::ALL.into_iter().find(is_fresh)?;
        (self.recasts(player, key) > 0 || self.is_in_danger(player)).then_some(key)
    }

    /// The picked enemy is dead, or nobody is left for a narrow place to keep out.
    fn is_stance_over(self, player: &Player) -> bool {
        match player.stance {
            Some(Stance::Attack(foe)) => self.world.floor.monster(foe).is_none(),
            Some(Stance::Hold(_)) => !self.awake().any(|monster| self.is_melee(monster)),
            _ => false,
        }
    }

    /// The hero holds a gap that nobody comes at, because the enemy has stopped at an ally.
    fn holds_in_vain(self, player: &Player) -> bool {
        let here = player.body.pos;
        matches!(player.stance, Some(Stance::Hold(post)) if post == here)
            && !self.is_beside_foe(here)
            && self.world.living().any(|ally| self.is_beside_foe(ally.body.pos))
    }

    /// With only one kind of enemy left, whom to attack next is no question.
    fn has_choice_of_enemy(self) -> bool {
        let mut kinds = self.awake().map(|monster| monster.kind);
        kinds.next().is_some_and(|first| kinds.any(|kind| kind != first))
    }
}

impl Referee<'_> {
    /// Ends a hero's order, or lets it stand. One who is helpless is asked only to be warned.
    pub(super) fn review(&mut self, seat: Seat, news: News) {
        let Some(mut order) = self.world[seat].order.take() else {
            self.world[seat].stop = news.sighting;
            return;
        };
        let field = self.field();
        let player = &self.world[seat];
        let moves_on = field.is_stance_over(player) && !field.has_choice_of_enemy();
        if moves_on || field.holds_in_vain(player) {
            self.world[seat].stance = Some(Stance::Fight);
        }
        let (field, player) = (self.field(), &self.world[seat]);
        order.turns += 1;
        order.health = order.health.max(player.body.health);
        if let Some(stance) = player.stance {
            if matches!(order.action, Action::Cast(..)) {
                order.passed_over.clear();
                order.action = stance.action();
            } else if order.action.is_fighting() {
                order.action = stance.action();
            }
        }
        let single = matches!(order.action, Action::Step(_) | Action::Wait | Action::Cast(..));
        let waits = player.body.is_helpless() && !news.took_stairs && order.turns < PATIENCE;
        if waits && !field.is_in_peril(player) {
            order.action = if single { Action::Wait } else { order.action };
            self.world[seat].order = Some(order);
        } else if !single {
            let stop = field.reason_to_stop(player, &order, news);
            let is_over = field.is_stance_over(player);
            let player = &mut self.world[seat];
            (player.stop, player.order) = (stop, stop.is_none().then_some(order));
            player.stance.take_if(|_| is_over);
        }
    }
}
