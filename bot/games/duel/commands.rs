//! The duel's commands.

use super::content;
use crate::game_api::{CommandSpec, GameHandler, Param, Takes};

const RIVAL: Param = Param { name: "rival", takes: Takes::Content(rival_numbers), required: false };

pub const COMMANDS: &[CommandSpec] = &[
    CommandSpec::new("duel", "play", GameHandler::Lobby).with(&[Param::player("opponent")]),
    // `/play` runs the first command that starts a match at once.
    CommandSpec::new("duel", "rival", GameHandler::ResumeOrStart("ladder")).with(&[RIVAL]),
    CommandSpec::new("duel", "ladder", GameHandler::Menu).with(&[RIVAL]),
    CommandSpec::new("duel", "ai", GameHandler::Solo)
        .with(&[Param::LEVEL, Param::choice("format", || vec!["teams", "champion"])]),
    CommandSpec::new("duel", "teams", GameHandler::LobbyInMode),
    CommandSpec::new("duel", "champion", GameHandler::LobbyInMode),
    CommandSpec::new("duel", "rated", GameHandler::LobbyInMode).with(&[Param::player("opponent")]),
    CommandSpec::new("duel", "find", GameHandler::Find("rated")),
    CommandSpec::new("duel", "tree", GameHandler::Menu),
    CommandSpec::new("duel", "train", GameHandler::Menu),
    CommandSpec::new("duel", "prestige", GameHandler::Menu),
    CommandSpec::new("duel", "name", GameHandler::Alias).with(&[Param::text("name").optional()]),
    CommandSpec::new("swap", "", GameHandler::Move).with(&[Param::text("runes")]),
];

fn rival_numbers() -> Vec<String> {
    (1..=content::current().rivals().len()).map(|number| number.to_string()).collect()
}
