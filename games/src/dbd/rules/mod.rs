//! The mechanics: how a round of orders changes the world. They name no perk.

mod body;
mod chase;
mod forecast;
mod generators;
mod hooks;
mod killer;
mod movement;
mod round;
mod senses;
mod survivor;
mod way_out;
