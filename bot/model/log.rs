//! The input log, from which a match can be played again.

use serde::{Deserialize, Serialize};
use turnstone_games::{Presence, Seat};

/// A line of the input log, from which a match can be played again.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LogEntry {
    Start {
        config: serde_json::Value,
        seats: u8,
        seed: u64,
    },
    Act {
        seat: Seat,
        action: String,
        by_ai: bool,
    },
    Leave {
        seat: Seat,
    },
    Grant {
        favour: String,
    },
    Presence {
        seat: Seat,
        presence: Presence,
    },
    /// What the seat's player has to spend has changed outside the match.
    Funds {
        seat: Seat,
        amount: u64,
    },
}
