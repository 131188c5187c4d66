//! The host's rules, on SQLite with no platform and a clock that the test moves.

mod clocks;
mod fixture;
mod leaving;
mod seats;
mod settlement;
