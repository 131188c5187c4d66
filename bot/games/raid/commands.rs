//! The raid's commands, and what they take.

use turnstone_games::Game;
use turnstone_games::raid::Raid;

use super::{editor, plan, plan_words};
use crate::commands::{CommandSpec, Handler, Param, Takes};

const PLAN: &[Param] = &[
    Param { name: "location", takes: Takes::Content(plan::locations), required: false },
    Param::choice("difficulty", || plan_words::DIFFICULTIES.map(|(word, _)| word).to_vec()),
    Param::choice("mode", || plan_words::MODES.map(|(word, _)| word).to_vec()),
];
const PAYMENT: &[Param] = &[Param::choice("payment", || vec!["paid", "free"])];

pub const COMMANDS: &[CommandSpec] = &[
    CommandSpec::new("raid", "play", Handler::Lobby(Raid::ID)).with(PLAN),
    CommandSpec::new("raid", "ai", Handler::Solo(Raid::ID)).with(PLAN),
    CommandSpec::new("raid", "base", Handler::Menu(Raid::ID)),
    CommandSpec::new("raid", "pause", Handler::Pause(Raid::ID)),
    CommandSpec::new("raid", "stats", Handler::Stats(Raid::ID)).with(&[Param::player("player")]),
    CommandSpec::new("raid", "edit", Handler::Edit(Raid::ID)).with(&[editor::SITE, editor::STAGE]),
    CommandSpec::new("raid", "resetlocation", Handler::Edit(Raid::ID)).with(&[editor::SITE]),
    CommandSpec::new("launch", "", Handler::Lobby(Raid::ID)).with(PLAN),
    CommandSpec::new("gamesettings", "", Handler::Choose(Raid::ID)).with(PLAN),
    CommandSpec::new("forcestart", "", Handler::QuickJoin(Raid::ID)),
    CommandSpec::new("revive", "", Handler::Favour(Raid::ID)).with(PAYMENT),
    CommandSpec::new("addlife", "", Handler::Favour(Raid::ID)).with(PAYMENT),
    CommandSpec::new("prestige", "", Handler::Menu(Raid::ID)),
    CommandSpec::new("setspawns", "", Handler::Edit(Raid::ID)).with(&[
        editor::SITE,
        editor::STAGE,
        editor::SECTOR,
    ]),
    CommandSpec::new("getchest", "", Handler::Edit(Raid::ID)).with(&[
        editor::CONTAINER,
        editor::SITE,
        editor::SECTOR,
    ]),
    CommandSpec::new("choosestructurechanges", "", Handler::Edit(Raid::ID))
        .with(&[editor::SITE, editor::STAGE]),
    CommandSpec::new("setstructurechanges", "", Handler::Edit(Raid::ID)),
];
