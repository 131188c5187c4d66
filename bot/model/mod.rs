//! The plain data that the other layers pass around and store. Nothing here does I/O or depends on
//! a particular game.

mod bracket;
mod bulletin;
mod code;
mod community;
mod ids;
mod log;
pub mod night;
mod occupant;
mod participation;
mod record;
mod season;
mod tap;
mod turn;
mod visitors;

pub use bracket::{Bracket, Node};
pub use bulletin::{Bulletin, NightPost};
pub use code::Code;
pub use community::{Community, Copies};
pub use ids::{MatchId, NightId, PlayerId};
pub use log::LogEntry;
pub use occupant::{ConductCounts, Control, Notice, Occupant};
pub use participation::{
    Gains, Participation, PlayerTotals, Reason, Score, SeatResult, Turns, Verdict,
};
pub use record::{
    CloseReason, Daily, Guest, Match, MatchSettings, Origin, Pace, Partner, Phase, PlayLocation,
    PreviousMatch, Visitor,
};
pub use season::{Deed, Difficulty, Title};
pub use tap::{LEVELS, MatchAction, Tap, level_name, read_level};
pub use turn::{Turn, time_lost};
