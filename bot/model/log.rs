//! The input log, from which a match can be replayed.

use serde::{Deserialize, Serialize};
use turnstone_games::{Presence, Seat};

/// One input to a match.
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
    /// The balance of the seat's player changed outside the match.
    Funds {
        seat: Seat,
        amount: u64,
    },
}
