//! Runs matches. Every change is one transaction on a [`Desk`]; the process holds nothing else.

mod desk;
mod fault;
mod house;
mod identity;
mod lobby;
mod play;
mod record;
mod rematch;
mod results;
mod scheduler;
mod start;
mod timers;
mod views;
mod visitors;
mod whereabouts;

pub use desk::Desk;
pub use fault::{Fault, guarded};
pub use house::House;
pub use identity::{export, forget, merge};
pub use lobby::{Opening, open};
pub use record::{
    Away, Closure, Control, Daily, Guest, Logged, Match, MatchId, Notice, Occupant, Pace, Phase,
    Verdict,
};
pub use scheduler::run;
pub use visitors::Visitor;
