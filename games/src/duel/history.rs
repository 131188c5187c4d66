//! What a duel remembers: the latest moves for the players, and totals for feats and the
//! simulator.

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::position::Position;
use super::referee::Played;
use super::{Event, Format, Rune, Tile};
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
    /// For each event that opens a move, its board. Empty before snapshot version 3.
    #[serde(default)]
    boards: Vec<BoardText>,
}

/// A letter for each rune, in lower case if it is locked. It is short because the history is stored
/// at every tap.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct BoardText(String);

const LETTERS: [(char, Rune); 6] = [
    ('A', Rune::Attack),
    ('H', Rune::Heal),
    ('W', Rune::Wild),
    ('B', Rune::Blood),
    ('M', Rune::Moon),
    ('S', Rune::Shade),
];

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Tally {
    pub casts: u32,
    pub extra_turns: u32,
    /// In one move.
    pub most_cascades: u32,
    /// The most health that one move took from the enemy.
    pub best_blow: u32,
    pub burns: u32,
    pub smites: u32,
    worst_deficit: u32,
}

impl History {
    pub fn new(seats: u8) -> Self {
        Self { recent: Vec::new(), tallies: vec![Tally::default(); seats.into()] }
    }

    /// Notes an action of `seat` that led to `position`.
    pub fn record(&mut self, seat: Seat, Played { events, boards }: Played, position: &Position) {
        self.count(&events, position);
        let run = self.recent.iter().rev().take_while(|entry| entry.seat == seat).count();
        if run == 0 {
            self.recent.retain(|entry| entry.seat != seat);
        } else if run == MAX_RUN {
            self.recent.remove(self.recent.len() - run);
        }
        self.recent.push(Entry {
            seat,
            events,
            boards: boards.iter().map(BoardText::new).collect(),
        });
    }

    pub fn recent(&self) -> impl Iterator<Item = &Event> {
        self.recent.iter().flat_map(|entry| &entry.events)
    }

    /// For each recent event that opens a move, its board, if that was kept.
    pub fn boards(&self) -> impl Iterator<Item = Option<Vec<Tile>>> {
        self.recent.iter().flat_map(|entry| {
            let moves = entry.events.iter().filter_map(Event::opens_move).count();
            (0..moves).map(|nth| entry.boards.get(nth)?.tiles())
        })
    }

    pub fn tally(&self, seat: Seat) -> &Tally {
        &self.tallies[seat.index()]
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

    fn count(&mut self, events: &[Event], position: &Position) {
        for events in events.chunk_by(|_, next| next.opens_move().is_none()) {
            if let Some(seat) = events[0].opens_move() {
                self.tallies[seat.index()].add_move(seat, events);
            }
        }
        let best_health = position.mages.iter().map(|mage| mage.health).max().unwrap_or(0);
        for (tally, mage) in self.tallies.iter_mut().zip(&position.mages) {
            tally.worst_deficit = tally.worst_deficit.max(best_health - mage.health);
        }
    }
}

impl Tally {
    fn add_move(&mut self, seat: Seat, events: &[Event]) {
        let (mut steps, mut blow) = (0_u32, 0);
        for event in events {
            match *event {
                Event::Cast { .. } => self.casts += 1,
                Event::ExtraTurn { .. } => self.extra_turns += 1,
                Event::Destroyed { .. } => steps += 1,
                Event::Ruled { target, .. } if target == seat => self.burns += 1,
                Event::Ruled { damage, .. } => {
                    (self.smites, blow) = (self.smites + 1, blow + damage)
                }
                Event::Hit { target, damage, .. } | Event::Harmed { target, damage, .. }
                    if target != seat =>
                {
                    blow += damage;
                }
                _ => {}
            }
        }
        self.most_cascades = self.most_cascades.max(steps.saturating_sub(1));
        self.best_blow = self.best_blow.max(blow);
    }
}

impl BoardText {
    fn new(board: &Board) -> Self {
        let letter = |tile: Tile| {
            let (letter, _) = LETTERS[tile.rune as usize];
            if tile.locked > 0 { letter.to_ascii_lowercase() } else { letter }
        };
        Self(board.tiles().into_iter().map(letter).collect())
    }

    fn tiles(&self) -> Option<Vec<Tile>> {
        let tile = |letter: char| {
            let (_, rune) = LETTERS.into_iter().find(|it| it.0.eq_ignore_ascii_case(&letter))?;
            Some(Tile { rune, locked: letter.is_lowercase().into() })
        };
        self.0.chars().map(tile).collect()
    }
}
