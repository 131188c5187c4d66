//! Registering slash commands.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::BOT;
use super::errors::{check_length, invalid};
use crate::support::http::{Fields, Reply};
use crate::support::world::World;

pub const SUBCOMMAND: u64 = 1;
pub const GROUP: u64 = 2;
pub const USER_COMMAND: u64 = 2;

const LOCALES: &str = "id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE \
                       vi tr cs el bg ru uk hi th zh-CN ja zh-TW ko";

pub fn replace_all(world: &mut World, body: &Value) -> Result<Reply, Reply> {
    let Some(commands) = body.as_array() else {
        return Err(invalid("commands", "LIST_TYPE_CONVERT", "Only iterables may be used."));
    };
    check_length("commands", commands.len(), 0, 100)?;
    check_unique(commands)?;
    let (for_users, typed): (Vec<_>, Vec<_>) =
        commands.iter().partition(|it| it["type"] == USER_COMMAND);
    check_length("user commands", for_users.len(), 0, 15)?;
    for command in for_users {
        check_text(command, "name", 32)?;
        check_length("description", command["description"].length(), 0, 0)?;
        check_length("options", command["options"].items().len(), 0, 0)?;
    }
    for command in typed {
        check_length("command", check(command, None)?, 0, 8000)?;
    }
    let mut commands = commands.clone();
    for command in &mut commands {
        command["id"] = json!(world.new_id().to_string());
        command["version"] = command["id"].clone();
        command["application_id"] = json!(BOT.to_string());
        command["type"] = json!(command["type"].as_u64().unwrap_or(1));
    }
    world.discord.commands.clone_from(&commands);
    Ok(Reply::new(200, commands.into()))
}

pub fn is_branch(option: &Value) -> bool {
    option["type"] == SUBCOMMAND || option["type"] == GROUP
}

/// Checks a command, or an option of type `kind`, and returns how many characters it counts as.
fn check(node: &Value, kind: Option<u64>) -> Result<usize, Reply> {
    let mut size = check_text(node, "name", 32)? + check_text(node, "description", 100)?;
    let allowed = |c: char| (c.is_alphanumeric() && !c.is_uppercase()) || "-_'".contains(c);
    if let Some(name) = variants(node, "name").find(|name| !name.text().chars().all(allowed)) {
        let message = format!("Command name {name} is invalid");
        return Err(invalid("name", "APPLICATION_COMMAND_INVALID_NAME", &message));
    }

    let choices = node["choices"].items();
    check_length("choices", choices.len(), 0, if node["autocomplete"] == true { 0 } else { 25 })?;
    for choice in choices {
        check_length("choices.value", choice["value"].length(), 0, 100)?;
        size += check_text(choice, "name", 100)? + choice["value"].length();
    }

    let options = node["options"].items();
    check_length("options", options.len(), 0, 25)?;
    check_unique(options)?;
    let nests_well = match kind {
        None => options.iter().all(is_branch) || !options.iter().any(is_branch),
        Some(GROUP) => options.iter().all(|option| option["type"] == SUBCOMMAND),
        Some(SUBCOMMAND) => !options.iter().any(is_branch),
        Some(3..=11) => options.is_empty(),
        Some(_) => false,
    };
    if !nests_well {
        let message = "Sub-command and sub-command group options are nested wrongly";
        return Err(invalid("options", "APPLICATION_COMMAND_OPTIONS_TYPE_INVALID", message));
    }
    if !options.is_sorted_by_key(|option| option["required"] != true) {
        let message = "Required options must be placed before non-required options";
        return Err(invalid("options", "APPLICATION_COMMAND_OPTIONS_REQUIRED_INVALID", message));
    }
    for option in options {
        size += check(option, Some(option["type"].as_u64().unwrap_or(0)))?;
    }
    Ok(size)
}

/// Checks a text with its translations, and returns the length of the longest.
fn check_text(node: &Value, field: &str, most: usize) -> Result<usize, Reply> {
    let is_known = |locale: &str| LOCALES.split(' ').any(|known| known == locale);
    if let Some((locale, _)) = translations(node, field).find(|(locale, _)| !is_known(locale)) {
        let message = format!("Value \"{locale}\" is not a valid enum value.");
        return Err(invalid(&format!("{field}_localizations"), "ENUM_TYPE_COERCE", &message));
    }
    variants(node, field).try_fold(0, |longest, text| {
        check_length(field, text.length(), 1, most).map(|()| longest.max(text.length()))
    })
}

fn translations<'a>(node: &'a Value, field: &str) -> impl Iterator<Item = (&'a String, &'a Value)> {
    node[format!("{field}_localizations")].as_object().into_iter().flatten()
}

fn variants<'a>(node: &'a Value, field: &str) -> impl Iterator<Item = &'a Value> {
    translations(node, field).map(|(_, text)| text).chain([&node[field]])
}

fn check_unique(nodes: &[Value]) -> Result<(), Reply> {
    let mut seen = HashSet::new();
    if nodes.iter().all(|node| seen.insert(node["name"].text())) {
        return Ok(());
    }
    let message = "Application command names must be unique";
    Err(invalid("name", "APPLICATION_COMMANDS_DUPLICATE_NAME", message))
}
