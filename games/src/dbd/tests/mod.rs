//! The rules, each played out on a small stage.

mod chase;
mod generators;
mod hindsight;
mod hooks;
mod items;
mod killer_perks;
mod secrets;
mod stage;
mod survivor_perks;
mod survivors;
mod turns;
mod way_out;
