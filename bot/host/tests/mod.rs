//! Tests of the host's rules, on SQLite with no platform and a clock that the test advances.

mod clocks;
mod fixture;
mod leaving;
mod seats;
mod settlement;
