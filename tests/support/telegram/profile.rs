//! The bot's command menus and descriptions.

use serde_json::{Value, json};

use super::errors::invalid;
use crate::support::http::{Fields, Reply};
use crate::support::world::World;

const SCOPES: [&str; 4] =
    ["default", "all_private_chats", "all_group_chats", "all_chat_administrators"];

pub fn set_commands(world: &mut World, body: &Value) -> Result<Value, Reply> {
    let (commands, scope) =
        (body["commands"].items(), body["scope"]["type"].as_str().unwrap_or(SCOPES[0]));
    if commands.len() > 100 {
        return Err(invalid("BOT_COMMANDS_TOO_MUCH"));
    }
    if !SCOPES.contains(&scope) {
        return Err(invalid("can't parse BotCommandScope: unsupported type specified"));
    }
    let allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_';
    for command in commands {
        let name = command["command"].text().trim_start_matches('/');
        if !(1..=32).contains(&name.len()) || !name.chars().all(allowed) {
            return Err(invalid("BOT_COMMAND_INVALID"));
        }
        if !(1..=256).contains(&command["description"].length()) {
            return Err(invalid("BOT_COMMAND_DESCRIPTION_INVALID"));
        }
    }
    store(world, scope, body, body["commands"].clone())
}

pub fn set_text(world: &mut World, body: &Value, field: &str, most: usize) -> Result<Value, Reply> {
    if body[field].length() > most {
        return Err(invalid("BOT_DESCRIPTION_INVALID"));
    }
    store(world, field, body, body[field].clone())
}

pub fn description(world: &World) -> Value {
    json!({"description": world.telegram.profile.get("description").map_or("", Fields::text)})
}

fn store(world: &mut World, name: &str, body: &Value, value: Value) -> Result<Value, Reply> {
    let language = body["language_code"].text();
    if ![0, 2].contains(&language.len()) {
        return Err(invalid("invalid language code specified"));
    }
    world.telegram.profile.insert(format!("{name} {language}").trim().to_owned(), value);
    Ok(json!(true))
}
