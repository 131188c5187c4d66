//! Scenarios that run on both platforms and both databases.

mod admin;
mod budget;
mod clocks;
mod duel;
mod lobby;
mod menus;
mod operator;
mod recovery;
mod tavern;
mod text;
