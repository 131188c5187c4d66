//! Scenarios that run on both platforms and both databases.

mod admin;
mod budget;
mod clocks;
mod codes;
mod duel;
mod link;
mod lobby;
mod menus;
mod notify;
mod operator;
mod party;
mod privacy;
mod recovery;
mod table;
mod tavern;
mod text;
mod trial;
mod trial_views;
mod two_platforms;
