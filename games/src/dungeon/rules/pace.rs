//! What happens by itself, because it has only one sensible answer.

use super::Referee;
use crate::Presence;
use crate::dungeon::{Action, Decision, Event, Stat, Stop};

impl Referee<'_> {
    /// The party explores by itself from when it is sent down or onwards, until it turns back or
    /// is walked by hand.
    pub(super) fn note_pace(&mut self, action: Action) {
        use Action::*;
        let is_engaged = self.world.is_engaged();
        match action {
            Explore | Descend | Branch | Return | Rest => self.world.exploring = true,
            Ascend | Surface => self.world.exploring = false,
            Step(_) | Wait if !is_engaged => self.world.exploring = false,
            Fight | Attack(_) | Hold | Cast(..) | Use(_) | Step(_) | Wait if is_engaged => {
                self.world.fight.get_or_insert_default().real = true;
            }
            _ => {}
        }
    }

    /// When a fight ends, mana, skills and items come back, and harmful effects wear off. Health
    /// does not, so a tired party stops to be asked about a rest.
    pub(super) fn watch_fight(&mut self) {
        if self.world.is_engaged() {
            self.world.fight.get_or_insert_default();
            return;
        }
        let Some(fight) = self.world.fight.take() else { return };
        for player in &mut self.world.players {
            player.body.effects.retain(|active| !active.effect.is_harmful());
            player.body.mana = player.body.max(Stat::Mana);
            (player.ready_at, player.stance, player.wounded) = ([0; 4], None, false);
            player.used.clear();
            player.order.take_if(|order| order.action.is_fighting());
        }
        if let Some((kind, cause)) = fight.last_kill.filter(|_| fight.real) {
            self.tell(Event::Prevailed { kind, cause });
        }
        let tired = self.content.stops.tired;
        let is_tired = self.world.living().any(|it| it.body.health < it.body.share(tired));
        let has_foes_ahead = !self.world.floor.monsters.is_empty();
        if fight.real && is_tired && has_foes_ahead && self.world.supplies > 0 {
            self.world.exploring = false;
        }
    }

    /// Followers have no orders between fights, the AI's heroes make their picks at once, and at
    /// the ways down everybody buys towards their goal.
    pub(super) fn tend_heroes(&mut self) {
        let (field, leader) = (self.field(), self.world.leader().seat);
        let (at_stairs, is_stopover) = (field.is_at_stairs(), field.is_stopover());
        for seat in self.world.living_seats() {
            if seat != leader {
                if !self.world.is_engaged() && !self.field().in_combat() {
                    self.world[seat].order = None;
                }
                self.world[seat].browsing |= at_stairs;
            }
            if seat != leader && !self.world[seat].is_human() {
                while let Some(&talent) = self.field().talents_on_offer(&self.world[seat]).first() {
                    self.take_talent(seat, talent);
                }
                self.buy_recommended(seat);
            } else if is_stopover && self.world[seat].presence != Presence::Missed {
                self.buy_towards_goal(seat);
            }
        }
    }

    /// Gives the orders that need no asking: to win a harmless fight, to wait for enemies who are
    /// out of sight, to close in until there is a choice, and to explore on. A leader who has
    /// missed a turn leads nowhere.
    pub(super) fn go_on(&mut self) {
        let (field, leader) = (self.field(), self.world.leader());
        let is_stuck = self.world.living().any(|player| player.stop == Some(Stop::Stuck));
        if !self.world.exploring || is_stuck {
            return;
        }
        let (action, seats): (_, Vec<_>) = if self.world.is_engaged() {
            let is_easy = !field.in_combat() || field.is_harmless();
            let is_opening = !field.is_under_way()
                && self.world.living().all(|it| !field.opens_with_choice(it) && !it.was_hurt());
            let idle = self.world.living().filter(|player| {
                player.order.is_none() && (is_easy || is_opening) && field.alarm(player).is_none()
            });
            (Action::Fight, idle.map(|player| player.seat).collect())
        } else {
            let goes = leader.order.is_none()
                && leader.presence != Presence::Missed
                && field.decision(leader) == Decision::Onward
                && !field.is_in_peril(leader);
            (Action::Explore, goes.then_some(leader.seat).into_iter().collect())
        };
        for seat in seats {
            self.give_order(seat, action);
        }
    }
}
