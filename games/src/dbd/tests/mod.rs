//! The rules, each played out on a small stage.

mod add_ons;
mod chase;
mod generators;
mod hindsight;
mod hooks;
mod items;
mod killer_perks;
mod powers;
mod secrets;
mod stage;
mod survivor_perks;
mod survivors;
mod turns;
mod wagers;
mod way_out;
