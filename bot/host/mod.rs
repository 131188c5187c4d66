//! Runs matches. Every change is one transaction on a [`MatchTx`]; the process holds nothing else.

mod access;
mod conduct;
mod error;
mod identity;
mod invitations;
mod joining;
mod lobby;
mod match_settings;
mod match_tx;
mod naming;
mod opening;
mod oversight;
mod participation;
mod placement;
mod play;
mod presence;
mod rating;
mod record;
mod rematch;
mod reports;
mod results;
mod revival;
mod scheduler;
mod seating;
mod start;
mod timers;
mod turn;
mod views;
mod visitors;

pub use access::{AccessScope, check_boards, move_group};
pub use conduct::Conduct;
pub use error::{Error, guarded};
pub use identity::{export, forget, merge};
pub use match_settings::MatchSettings;
pub use match_tx::MatchTx;
pub use opening::{Opening, open};
pub use oversight::expel;
pub use participation::{Participation, Reason, SeatResult, TURNS_TO_COUNT, Verdict};
pub use rating::FREE_DODGES;
pub use record::{
    Away, Closure, Control, Daily, Guest, LogEntry, Match, MatchId, Notice, Occupant, Pace, Phase,
};
pub use revival::revive_set_aside;
pub use scheduler::run;
pub use seating::PreviousMatch;
pub use visitors::Visitor;
