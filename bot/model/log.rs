//! The input log, from which a match can be replayed.

use serde::{Deserialize, Serialize};
use turnstone_games::{Presence, Seat};

/// One input to a match.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LogEntry {
    Start {
        /// The config, without its `content`.
        config: serde_json::Value,
        /// What many matches share of the config. The store keeps it apart.
        #[serde(skip)]
        content: Option<String>,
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
