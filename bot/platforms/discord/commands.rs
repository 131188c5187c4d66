//! Converts the command table to slash commands, and a received slash command to a command line.

use serde_json::{Value, json};
use serenity::all::Permissions;
use turnstone_render::Lang;

use super::types::{CommandOption, InteractionData, User};
use crate::commands::{Command, commands, specs};
use crate::game_api::{Param, Takes};

pub fn registration() -> Value {
    commands().iter().map(|specs| command(specs)).collect()
}

fn command(specs: &[&Command]) -> Value {
    const SUBCOMMAND: u8 = 1;
    let params = |spec: &Command| spec.params.iter().map(param).collect::<Value>();
    let subcommand = |spec: &&Command| {
        let mut sub = described(spec.sub, |lang| spec.description(lang));
        (sub["type"], sub["options"]) = (SUBCOMMAND.into(), params(spec));
        sub
    };

    let first = specs[0];
    let mut command = described(first.command, |lang| first.description(lang));
    command["options"] =
        if first.sub.is_empty() { params(first) } else { specs.iter().map(subcommand).collect() };
    // Context 0 is servers, and 1 is the bot's direct chat. A server can override who sees a
    // command, so dispatch checks admin rights again.
    command["contexts"] = json!([0, 1]);
    if specs.iter().all(|spec| spec.is_admin()) {
        command["contexts"] = json!([0]);
        command["default_member_permissions"] = Permissions::MANAGE_GUILD.bits().to_string().into();
    }
    command
}

fn param(param: &Param) -> Value {
    const STRING: u8 = 3;
    const USER: u8 = 6;
    let mut option = described(param.name, |lang| param.description(lang));
    option["required"] = param.required.into();
    option["type"] = if matches!(param.takes, Takes::Player) { USER } else { STRING }.into();
    if let Some(choices) = param.choices() {
        option["choices"] = choices.iter().map(|it| json!({ "name": it, "value": it })).collect();
    }
    option
}

fn described(name: &str, description: impl Fn(Lang) -> String) -> Value {
    let others = Lang::ALL.iter().filter(|lang| **lang != Lang::En);
    let localized: Value = others.map(|&lang| (lang.code(), description(lang))).collect();
    json!({ "name": name, "description": description(Lang::En), "description_localizations": localized })
}

/// Converts a slash command to a command line, and returns it with the user that it names.
pub fn typed<'a>(name: &str, data: &'a InteractionData) -> (String, Option<&'a User>) {
    let (sub, options) = match data.options.as_deref().unwrap_or_default() {
        [CommandOption { name, value: None, options }] => {
            (&**name, options.as_deref().unwrap_or_default())
        }
        options => ("", options),
    };
    // Options arrive in the order in which they were typed.
    let spec = specs().find(|spec| spec.command == name && spec.sub == sub);
    let (mut words, mut named) = (vec![name, sub], None);
    for param in spec.map_or(&[][..], |spec| spec.params) {
        let given = options.iter().find(|option| option.name == param.name);
        let Some(value) = given.and_then(|option| option.value.as_ref()?.as_str()) else {
            continue;
        };
        match param.takes {
            Takes::Player => {
                named = data.resolved.as_ref().and_then(|it| it.users.as_ref()?.get(value))
            }
            _ => words.push(value),
        }
    }
    (words.join(" "), named)
}
