//! Converts the command table to slash commands, and a received slash command to a command line.

use serde_json::{Value, json};
use serenity::all::Permissions;
use turnstone_render::Lang;

use super::payload::MOST_OPTIONS;
use super::types::{CommandOption, InteractionData, User};
use crate::chat::{clean_line, clip};
use crate::commands::{Command, challenge_spec, commands, specs};
use crate::game_api::{Param, Takes};
use crate::i18n::{LONGEST_DESCRIPTION, LONGEST_MENU_NAME, t};

/// The locales that Discord accepts. It refuses the whole list of commands for any other.
const LOCALES: &str = "bg cs da de el en-GB en-US es-419 es-ES fi fr hi hr hu id it ja ko lt nl no pl \
                       pt-BR ro ru sv-SE th tr uk vi zh-CN zh-TW";

pub fn registration() -> Value {
    commands().iter().map(|specs| command(specs)).chain(challenge()).collect()
}

/// The entry in a user's context menu.
fn challenge() -> Option<Value> {
    const USER_COMMAND: u8 = 2;
    challenge_spec()?;
    let (name, localized) =
        in_each_language(|lang| clip(&clean_line(&t!(lang, "menu-challenge")), LONGEST_MENU_NAME));
    Some(
        json!({ "type": USER_COMMAND, "name": name, "name_localizations": localized, "contexts": [0] }),
    )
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
    let mut command = described(first.command, |lang| first.group_description(lang));
    command["options"] =
        if first.sub.is_empty() { params(first) } else { specs.iter().map(subcommand).collect() };
    // Context 0 is servers, and 1 is the bot's direct chat. A server can override who sees a
    // command, so dispatch checks admin rights again.
    command["contexts"] = json!([0, 1]);
    if specs.iter().all(|spec| spec.is_listed_for_admins()) {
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
    match param.choices() {
        Some(choices) if choices.len() <= MOST_OPTIONS => {
            option["choices"] =
                choices.iter().map(|it| json!({ "name": it, "value": it })).collect();
        }
        None if !matches!(param.takes, Takes::Suggested) => {}
        _ => option["autocomplete"] = true.into(),
    }
    option
}

fn described(name: &str, description: impl Fn(Lang) -> String) -> Value {
    let (description, localized) =
        in_each_language(|lang| clip(&clean_line(&description(lang)), LONGEST_DESCRIPTION));
    json!({ "name": name, "description": description, "description_localizations": localized })
}

/// A text in English, and in the other languages by Discord's locales.
fn in_each_language(text: impl Fn(Lang) -> String) -> (String, Value) {
    let translated = |locale: &'static str| {
        let text = text(Lang::from_tag(locale).filter(|lang| *lang != Lang::En)?);
        (!text.is_empty()).then_some((locale, text))
    };
    (text(Lang::En), LOCALES.split(' ').filter_map(translated).collect())
}

/// Converts a command to a command line, and returns it with the user that it names. An option that
/// is still being typed is left out.
pub fn typed<'a>(name: &str, data: &'a InteractionData) -> (String, Option<&'a User>) {
    let user = |id: &str| data.resolved.as_ref()?.users.as_ref()?.get(id);
    if let Some((target, spec)) = data.target_id.as_deref().zip(challenge_spec()) {
        return (spec.line(), user(target));
    }
    let (sub, options) = options_of(data);
    // Options arrive in the order in which they were typed.
    let spec = specs().find(|spec| spec.command == name && spec.sub == sub);
    let (mut words, mut named) = (vec![name, sub], None);
    for param in spec.map_or(&[][..], |spec| spec.params) {
        let given = options.iter().find(|it| it.name == param.name && it.focused != Some(true));
        let Some(value) = given.and_then(|option| option.value.as_ref()?.as_str()) else {
            continue;
        };
        match param.takes {
            Takes::Player => named = user(value),
            _ => words.push(value),
        }
    }
    (words.join(" "), named)
}

/// The name of the option that is being typed, and its text so far.
pub fn focused(data: &InteractionData) -> Option<(&str, &str)> {
    let option = options_of(data).1.iter().find(|option| option.focused == Some(true))?;
    Some((&option.name, option.value.as_ref()?.as_str()?))
}

/// The subcommand, which may be empty, and its options.
fn options_of(data: &InteractionData) -> (&str, &[CommandOption]) {
    match data.options.as_deref().unwrap_or_default() {
        [CommandOption { name, value: None, options, .. }] => {
            (name, options.as_deref().unwrap_or_default())
        }
        options => ("", options),
    }
}
