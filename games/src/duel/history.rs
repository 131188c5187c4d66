//! What a duel remembers: the latest moves for the players, and totals for the simulator.

use serde::{Deserialize, Serialize};

use super::position::Position;
use super::{Event, Format};
use crate::Seat;

/// Of a longer run of one mage's actions, only the last are kept.
const MAX_RUN: usize = 8;
/// A winner who once trailed by this share of full health has made a comeback.
const COMEBACK_PERCENT: u32 = 20;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct History {
    recent: Vec<Entry>,
    /// By seat.
    tallies: Vec<Tally>,
}

/// One action and its results.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Entry {
    seat: Seat,
    events: Vec<Event>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Tally {
    casts: u32,
    extra_turns: u32,
    worst_deficit: u32,
}

impl History {
    pub fn new(seats: u8) -> Self {
        Self { recent: Vec::new(), tallies: vec![Tally::default(); seats.into()] }
    }

    /// Notes an action of `seat` that led to `position`.
    pub fn record(&mut self, seat: Seat, events: Vec<Event>, position: &Position) {
        self.tally(seat, &events, position);
        let run = self.recent.iter().rev().take_while(|entry| entry.seat == seat).count();
        if run == 0 {
            self.recent.retain(|entry| entry.seat != seat);
        } else if run == MAX_RUN {
            self.recent.remove(self.recent.len() - run);
        }
        self.recent.push(Entry { seat, events });
    }

    pub fn recent(&self) -> impl Iterator<Item = &Event> {
        self.recent.iter().flat_map(|entry| &entry.events)
    }

    pub fn figures(&self, position: &Position) -> Vec<(&'static str, f64)> {
        let mages = self.tallies.len() as f64;
        let per_mage = |count: fn(&Tally) -> u32| {
            f64::from(self.tallies.iter().map(count).sum::<u32>()) / mages
        };
        let came_back = position.winner().is_some_and(|winner| {
            let deficit = self.tallies[winner.index()].worst_deficit;
            deficit * 100 >= position.mage(winner).max_health * COMEBACK_PERCENT
        });
        let worn_out = matches!(self.recent().last(), Some(Event::Fatigue { .. }));
        let mut figures = vec![
            ("first_mover_wins", f64::from(position.winner() == Some(position.first))),
            ("moves_per_mage", f64::from(position.turn) / mages),
            ("casts_per_mage", per_mage(|tally| tally.casts)),
            ("extra_turns_per_mage", per_mage(|tally| tally.extra_turns)),
            ("fatigue_endings", f64::from(worn_out)),
        ];
        if position.format == Format::Single {
            figures.insert(4, ("comebacks", f64::from(came_back)));
        }
        figures
    }

    fn tally(&mut self, seat: Seat, events: &[Event], position: &Position) {
        let tally = &mut self.tallies[seat.index()];
        for event in events {
            match event {
                Event::Cast { .. } => tally.casts += 1,
                Event::ExtraTurn { .. } => tally.extra_turns += 1,
                _ => {}
            }
        }
        let best_health = position.mages.iter().map(|mage| mage.health).max().unwrap_or(0);
        for (tally, mage) in self.tallies.iter_mut().zip(&position.mages) {
            tally.worst_deficit = tally.worst_deficit.max(best_health - mage.health);
        }
    }
}
