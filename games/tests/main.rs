//! The crate as its users see it, in one test binary.

mod configure;
mod contract;
mod dbd;
mod duel;
mod duel_habits;
mod dungeon;
mod nim;
mod raid;
mod raid_balance;
mod simulate;
mod snapshots;
mod support;
