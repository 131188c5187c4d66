//! A finished trial with the fog lifted.

use super::{Action, Event, KILLER, Noticed, Order, SEATS, Trial, View, ZoneId, ZoneView};
use crate::Seat;

/// All that was hidden in a trial.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hindsight {
    pub rounds: Vec<Unfogged>,
    /// The public's result card.
    pub end: View,
    /// Every event, round by round.
    pub events: Vec<Witnessed>,
    /// The signals, the toggles and the answers given while a round was paused, each with its round.
    pub asides: Vec<(u32, Seat, Action)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Witnessed {
    pub round: u32,
    /// `None` if everyone was told.
    pub witness: Option<Seat>,
    pub event: Event,
}

/// The start of one round, once everyone has answered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unfogged {
    /// What the public saw.
    pub board: View,
    /// Each zone as it really was, in the order of the map's.
    pub zones: Vec<ZoneView>,
    /// By seat.
    pub figures: Vec<Figure>,
    /// Where the killer was looking.
    pub facing: Option<ZoneId>,
}

/// Where one player was, and what they meant to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    pub seat: Seat,
    /// `None` before the killer enters, and after a survivor's death or escape.
    pub zone: Option<ZoneId>,
    /// The round's answer, or else the standing order.
    pub doing: Option<Action>,
    pub hidden: bool,
    /// Whether they passed this round's skill check, if they risked one.
    pub passed_check: Option<bool>,
    /// In metres, for both who are in the chase.
    pub gap: Option<u32>,
}

impl Trial {
    /// Plays `actions` on from here. `None` unless all are accepted and they finish the trial, so
    /// nothing can be learnt of one that is still running.
    pub fn hindsight(mut self, actions: &[(Seat, Action)]) -> Option<Hindsight> {
        let (mut rounds, mut events, mut asides) = (Vec::new(), Vec::new(), Vec::new());
        for &(seat, action) in actions {
            let is_aside = !action.is_answer() || self.world.ticks_left > 0;
            asides.extend(is_aside.then_some((self.world.round, seat, action)));
            let watch = |now: &Self| {
                rounds.extend((now.world.ticks_left == 0).then(|| now.unfogged()));
                now.gather_events(&mut events);
            };
            self.act_watched(seat, &action, watch).ok()?;
        }
        self.gather_events(&mut events);
        for told in &events {
            if let (Event::SkillCheck { passed }, Some(seat)) = (told.event, told.witness)
                && let Some(round) = rounds.iter_mut().find(|it| it.board.round == told.round)
            {
                round.figures[seat.index()].passed_check = Some(passed);
            }
        }
        self.world.is_over().then(|| Hindsight { rounds, end: self.board(), events, asides })
    }

    /// Adds those that are new, before the next round makes the players forget them.
    fn gather_events(&self, known: &mut Vec<Witnessed>) {
        let own = SEATS.map(|seat| (Some(seat), &self.world[seat].memory.events));
        for (witness, noticed) in [(None, &self.world.announced)].into_iter().chain(own) {
            for &Noticed { round, event } in noticed {
                let mut since = known.iter().rev().take_while(|it| it.round >= round);
                let is_known = since.any(|it| {
                    (it.round, it.event) == (round, event) && [None, witness].contains(&it.witness)
                });
                if !is_known {
                    known.push(Witnessed { round, witness, event });
                }
            }
        }
    }

    fn unfogged(&self) -> Unfogged {
        let zone_view = |zone: ZoneId| ZoneView {
            trap: self.world.trap_in(zone),
            scourge: self.world[zone].hook.is_some_and(|hook| hook.scourge),
            ..self.true_zone_view(zone)
        };
        Unfogged {
            board: self.board(),
            zones: self.map().ids().map(zone_view).collect(),
            figures: SEATS.map(|seat| self.figure(seat)).to_vec(),
            facing: self.world.killer.facing,
        }
    }

    fn figure(&self, seat: Seat) -> Figure {
        let (world, player) = (&self.world, &self.world[seat]);
        let survivor = (seat != KILLER).then(|| world.survivor(seat));
        let is_inside = survivor.map_or(self.killer_has_entered(), |it| it.health.is_inside());
        let standing = player.job.map(Action::Order);
        let doing = player.answer.or(standing);
        let chase = world.chase.filter(|chase| seat == KILLER || seat == chase.survivor);
        let means_to_hide = matches!(doing, Some(Action::Order(Order::Hide(_))));
        Figure {
            seat,
            zone: is_inside.then_some(player.zone),
            doing,
            // A new order ends the hiding.
            hidden: survivor.is_some_and(|it| it.is_hidden())
                && (means_to_hide || doing == standing),
            passed_check: None,
            gap: chase.and_then(|_| self.chase_view(seat)).map(|chase| chase.gap),
        }
    }
}
