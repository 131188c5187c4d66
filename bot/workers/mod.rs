//! The background workers. Each finds its work in the database or in a queue.

pub mod community;
pub mod delivery;
pub mod monitor;
pub mod pruning;
pub mod replays;
pub mod scheduler;
