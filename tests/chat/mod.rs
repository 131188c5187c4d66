//! Scenarios that run on both platforms and both databases.

mod admin;
mod budget;
mod clocks;
mod duel;
mod lobby;
mod menus;
mod operator;
mod party;
mod raid;
mod raid_base;
mod raid_team;
mod records;
mod recovery;
mod saves;
mod table;
mod tavern;
mod text;
mod trial;
mod trial_views;
