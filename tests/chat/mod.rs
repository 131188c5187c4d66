//! Scenarios that run on both platforms and both databases.

mod admin;
mod budget;
mod clocks;
mod codes;
mod duel;
mod duel_career;
mod dungeon;
mod fleet;
mod link;
mod lobby;
mod menus;
mod notify;
mod operator;
mod party;
mod privacy;
mod raid;
mod raid_base;
mod raid_team;
mod records;
mod recovery;
mod saves;
mod table;
pub mod tavern;
mod text;
mod trial;
mod trial_views;
mod two_platforms;
