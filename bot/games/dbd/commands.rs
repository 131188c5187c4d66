//! The trial's commands.

use super::editor;
use super::mode::Mode;
use crate::game_api::{CommandSpec, GameHandler, Param};

pub const COMMANDS: &[CommandSpec] = &[
    CommandSpec::new("dbd", "play", GameHandler::Lobby),
    CommandSpec::new("dbd", "ai", GameHandler::Solo).with(&[
        Param::choice("side", || vec![Mode::Killer.word(), Mode::Survivor.word()]),
        Param::LEVEL,
    ]),
    CommandSpec::new("dbd", "join", GameHandler::Join),
    CommandSpec::new("dbd", "leave", GameHandler::Leave),
    CommandSpec::new("dbd", "perks", GameHandler::Menu),
    CommandSpec::new("dbd", "shop", GameHandler::Menu),
    CommandSpec::new("dbd", "map", GameHandler::Edit).with(&[editor::MAP]),
    CommandSpec::new("dbd", "setspawn", GameHandler::Edit).with(&[editor::WHO, editor::ZONE]),
    CommandSpec::new("dbd", "setgen", GameHandler::Edit).with(&[editor::NUMBER, editor::ZONE]),
    CommandSpec::new("dbd", "sethook", GameHandler::Edit).with(&[editor::NUMBER, editor::ZONE]),
    CommandSpec::new("dbd", "setgate", GameHandler::Edit).with(&[editor::NUMBER, editor::ZONE]),
    CommandSpec::new("dbd", "sethatch", GameHandler::Edit).with(&[editor::ZONE]),
    CommandSpec::new("dbd", "addgen", GameHandler::Edit).with(&[editor::ZONE]),
    CommandSpec::new("dbd", "removegen", GameHandler::Edit).with(&[editor::NUMBER]),
    CommandSpec::new("dbd", "resetmap", GameHandler::Edit),
    CommandSpec::new("dbd", "reload", GameHandler::Reload),
    CommandSpec::new("dbd", "stats", GameHandler::Stats).with(&[Param::player("player")]),
    CommandSpec::new("dbd", "forcestart", GameHandler::ForceStart).with(&[Param::MATCH]),
    CommandSpec::new("dbd", "stop", GameHandler::Stop).with(&[Param::MATCH]),
    CommandSpec::new("dbd", "setkiller", GameHandler::Pick).with(&[Param::MEMBER]),
];
