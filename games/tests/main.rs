//! The crate as its users see it, in one test binary.

mod configure;
mod contract;
mod duel;
mod simulate;
