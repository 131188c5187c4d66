//! The raid's commands, and what they take.

use turnstone_games::Game;
use turnstone_games::raid::Raid;

use super::{editor, plan, plan_words};
use crate::commands::{Does, Form, Param, Takes};

const PLAN: &[Param] = &[
    Param { name: "location", takes: Takes::Content(plan::locations), required: false },
    Param::choice("difficulty", || plan_words::DIFFICULTIES.map(|(word, _)| word).to_vec()),
    Param::choice("mode", || plan_words::MODES.map(|(word, _)| word).to_vec()),
];
const PAYMENT: &[Param] = &[Param::choice("payment", || vec!["paid", "free"])];

pub const FORMS: &[Form] = &[
    Form::new("raid", "play", Does::Lobby(Raid::ID)).with(PLAN),
    Form::new("raid", "ai", Does::Solo(Raid::ID)).with(PLAN),
    Form::new("raid", "base", Does::Menu(Raid::ID)),
    Form::new("raid", "pause", Does::Pause(Raid::ID)),
    Form::new("raid", "stats", Does::Stats(Raid::ID)).with(&[Param::player("player")]),
    Form::new("raid", "edit", Does::Edit(Raid::ID)).with(&[editor::SITE, editor::STAGE]),
    Form::new("raid", "resetlocation", Does::Edit(Raid::ID)).with(&[editor::SITE]),
    Form::new("launch", "", Does::Lobby(Raid::ID)).with(PLAN),
    Form::new("gamesettings", "", Does::Choose(Raid::ID)).with(PLAN),
    Form::new("forcestart", "", Does::QuickJoin(Raid::ID)),
    Form::new("revive", "", Does::Favour(Raid::ID)).with(PAYMENT),
    Form::new("addlife", "", Does::Favour(Raid::ID)).with(PAYMENT),
    Form::new("prestige", "", Does::Menu(Raid::ID)),
    Form::new("setspawns", "", Does::Edit(Raid::ID)).with(&[
        editor::SITE,
        editor::STAGE,
        editor::SECTOR,
    ]),
    Form::new("getchest", "", Does::Edit(Raid::ID)).with(&[
        editor::CONTAINER,
        editor::SITE,
        editor::SECTOR,
    ]),
    Form::new("choosestructurechanges", "", Does::Edit(Raid::ID))
        .with(&[editor::SITE, editor::STAGE]),
    Form::new("setstructurechanges", "", Does::Edit(Raid::ID)),
];
