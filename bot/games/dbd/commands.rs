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
    CommandSpec::new("dbd", "stats", GameHandler::Stats).with(&[Param::player("player")]),
    CommandSpec::new("dbdadmin", "map", GameHandler::Edit).with(&[editor::MAP]),
    CommandSpec::new("dbdadmin", "setspawn", GameHandler::Edit).with(&[editor::WHO, editor::ZONE]),
    CommandSpec::new("dbdadmin", "setgen", GameHandler::Edit).with(&[editor::NUMBER, editor::ZONE]),
    CommandSpec::new("dbdadmin", "sethook", GameHandler::Edit)
        .with(&[editor::NUMBER, editor::ZONE]),
    CommandSpec::new("dbdadmin", "setgate", GameHandler::Edit)
        .with(&[editor::NUMBER, editor::ZONE]),
    CommandSpec::new("dbdadmin", "sethatch", GameHandler::Edit).with(&[editor::ZONE]),
    CommandSpec::new("dbdadmin", "addgen", GameHandler::Edit).with(&[editor::ZONE]),
    CommandSpec::new("dbdadmin", "removegen", GameHandler::Edit).with(&[editor::NUMBER]),
    CommandSpec::new("dbdadmin", "resetmap", GameHandler::Edit),
    CommandSpec::new("dbdadmin", "reload", GameHandler::Reload),
    CommandSpec::new("dbdadmin", "forcestart", GameHandler::ForceStart).with(&[Param::MATCH]),
    CommandSpec::new("dbdadmin", "stop", GameHandler::Stop).with(&[Param::MATCH]),
    CommandSpec::new("dbdadmin", "setkiller", GameHandler::Pick).with(&[Param::MEMBER]),
];
