//! Runs matches. Every change is one transaction on a [`Desk`]; the process holds nothing else.

mod access;
mod conduct;
mod desk;
mod fault;
mod house;
mod identity;
mod invitations;
mod joining;
mod lobby;
mod naming;
mod opening;
mod oversight;
mod participation;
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
mod whereabouts;

pub use access::{Whereabouts, move_group, try_boards};
pub use conduct::Conduct;
pub use desk::Desk;
pub use fault::{Fault, guarded};
pub use house::House;
pub use identity::{export, forget, merge};
pub use opening::{Opening, open};
pub use oversight::expel;
pub use participation::{Participation, Reason, SeatResult, TURNS_TO_COUNT, Verdict};
pub use rating::FREE_DODGES;
pub use record::{
    Away, Closure, Control, Daily, Guest, Logged, Match, MatchId, Notice, Occupant, Pace, Phase,
};
pub use revival::revive_set_aside;
pub use scheduler::run;
pub use seating::PreviousMatch;
pub use visitors::Visitor;
