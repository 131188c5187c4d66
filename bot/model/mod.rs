//! The plain data that the other layers pass around and store. Nothing here does I/O or depends on
//! a particular game.

mod code;
mod community;
mod ids;
mod log;
mod occupant;
mod participation;
mod record;
mod tap;
mod turn;
mod visitors;

pub use code::Code;
pub use community::{Community, Copies};
pub use ids::{MatchId, PlayerId};
pub use log::LogEntry;
pub use occupant::{ConductCounts, Control, Notice, Occupant};
pub use participation::{
    Gains, Participation, PlayerTotals, Reason, Score, SeatResult, Turns, Verdict,
};
pub use record::{
    CloseReason, Daily, Guest, Match, MatchSettings, Pace, Phase, PlayLocation, PreviousMatch,
    Visitor,
};
pub use tap::{LEVELS, MatchAction, Tap, level_name, read_level};
pub use turn::{Turn, time_lost};
