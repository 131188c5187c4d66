//! The raid's commands, and what they take.

use super::{editor, plan, plan_words};
use crate::game_api::{CommandSpec, GameHandler, Param, Takes};

const PLAN: &[Param] = &[
    Param { name: "location", takes: Takes::Content(plan::locations), required: false },
    Param::choice("difficulty", || plan_words::DIFFICULTIES.map(|(word, _)| word).to_vec()),
    Param::choice("mode", || plan_words::MODES.map(|(word, _)| word).to_vec()),
    Param::choice("twist", || vec![plan_words::WEEKLY]),
];
const PAYMENT: &[Param] = &[Param::choice("payment", || vec!["paid", "free"])];

pub const COMMANDS: &[CommandSpec] = &[
    CommandSpec::new("raid", "play", GameHandler::Lobby).with(PLAN),
    CommandSpec::new("raid", "ai", GameHandler::Solo).with(PLAN),
    CommandSpec::new("raid", "base", GameHandler::Menu),
    CommandSpec::new("raid", "pause", GameHandler::Pause),
    CommandSpec::new("raid", "stats", GameHandler::Stats).with(&[Param::player("player")]),
    CommandSpec::new("raidadmin", "edit", GameHandler::Edit).with(&[editor::SITE, editor::STAGE]),
    CommandSpec::new("raidadmin", "resetlocation", GameHandler::Edit).with(&[editor::SITE]),
    CommandSpec::new("launch", "", GameHandler::Lobby).with(PLAN),
    CommandSpec::new("gamesettings", "", GameHandler::Choose).with(PLAN.split_at(3).0),
    CommandSpec::new("forcestart", "", GameHandler::QuickJoin),
    CommandSpec::new("revive", "", GameHandler::Favour).with(PAYMENT),
    CommandSpec::new("addlife", "", GameHandler::Favour).with(PAYMENT),
    CommandSpec::new("prestige", "", GameHandler::Menu),
    CommandSpec::new("setspawns", "", GameHandler::Edit).with(&[
        editor::SITE,
        editor::STAGE,
        editor::SECTOR,
    ]),
    CommandSpec::new("getchest", "", GameHandler::Edit).with(&[
        editor::CONTAINER,
        editor::SITE,
        editor::SECTOR,
    ]),
    CommandSpec::new("choosestructurechanges", "", GameHandler::Edit)
        .with(&[editor::SITE, editor::STAGE]),
    CommandSpec::new("setstructurechanges", "", GameHandler::Edit),
];
