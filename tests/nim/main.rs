//! The bot with a fifth game. It shows that a game needs nothing outside its own folder but a line
//! in the registry, and is the smallest example of one.

mod chat;
mod picture;
#[path = "../../games/tests/nim.rs"]
mod rules;

use std::process::ExitCode;

use turnstone::games::BUILT_IN;

fn main() -> ExitCode {
    turnstone::cli::main(&[BUILT_IN, &[chat::GAME]].concat())
}
