//! The run's commands.

use turnstone_games::dungeon::Kit;

use crate::game_api::{CommandSpec, DAILY, GameHandler, Param};

pub const COMMANDS: &[CommandSpec] = &[
    CommandSpec::new("dungeon", "play", GameHandler::ResumeOrStart("")),
    CommandSpec::new("dungeon", "daily", GameHandler::ResumeOrStart(DAILY)),
    CommandSpec::new("dungeon", "party", GameHandler::Lobby),
    CommandSpec::new("dungeon", "kit", GameHandler::Menu)
        .with(&[Param::choice("kit", || Kit::ALL.map(Kit::name).to_vec())]),
    CommandSpec::new("dungeon", "difficulty", GameHandler::Menu)
        .with(&[Param::text("tier").optional()]),
    CommandSpec::new("dungeon", "feats", GameHandler::Menu),
    CommandSpec::new("dungeon", "stats", GameHandler::Stats).with(&[Param::player("player")]),
];
