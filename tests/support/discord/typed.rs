//! What Discord's client would send for a typed command, going by the registered ones.

use serde_json::{Value, json};

use super::commands::is_branch;
use super::payloads;
use crate::support::http::Fields;
use crate::support::world::World;

const STRING: u64 = 3;
const INTEGER: u64 = 4;
const BOOLEAN: u64 = 5;
const USER: u64 = 6;
const NUMBER: u64 = 10;

/// A command interaction's `data`, or why the client would not let the user send it.
pub fn parse(world: &World, text: &str, in_guild: bool) -> Result<Value, String> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let name = words.first().and_then(|word| word.strip_prefix('/')).ok_or("it is no command")?;
    let command = named(&world.discord.commands, name).ok_or("it is not registered")?;
    let context = json!(if in_guild { 0 } else { 1 });
    if command["contexts"].as_array().is_some_and(|contexts| !contexts.contains(&context)) {
        return Err("it is not offered in this kind of chat".to_owned());
    }
    let mut data = json!({"id": command["id"], "name": name, "type": 1});
    data["options"] = options(world, command, &words[1..])?.into();
    for person in words.iter().filter_map(|word| world.person_typed(word)) {
        let id = person.id.to_string();
        data["resolved"]["users"][&id] = payloads::user(person);
        if in_guild {
            let mut member = payloads::member(person);
            member.as_object_mut().expect("an object").remove("user");
            data["resolved"]["members"][&id] = member;
        }
    }
    Ok(data)
}

/// The same for a command whose last word is still being typed. That word may be empty.
pub fn partial(world: &World, text: &str, in_guild: bool) -> Result<Value, String> {
    let (start, last) = text.rsplit_once(' ').ok_or("it has no option")?;
    // Options that are required may be missing yet, so fillers follow the word until it parses.
    let filled = |fillers| parse(world, &format!("{start} _{}", " ~".repeat(fillers)), in_guild);
    let mut data = filled(0).or_else(|_| filled(1))?;
    let mut spec = named(&world.discord.commands, data["name"].text()).expect("it was parsed");
    let mut option = &mut data;
    while let Some(options) = option.get_mut("options").and_then(Value::as_array_mut) {
        options.retain(|option| option["value"] != "~");
        let inner = options.len() - 1;
        option = &mut option["options"][inner];
        spec = named(spec["options"].items(), option["name"].text()).expect("it was parsed");
    }
    (option["value"], option["focused"]) = (last.into(), true.into());

    if spec["autocomplete"] == true {
        Ok(data)
    } else {
        Err("its option has no suggestions".into())
    }
}

fn named<'a>(nodes: &'a [Value], name: &str) -> Option<&'a Value> {
    nodes.iter().find(|node| node["name"] == name)
}

fn options(world: &World, node: &Value, mut words: &[&str]) -> Result<Vec<Value>, String> {
    let declared = node["options"].items();
    if declared.iter().any(is_branch) {
        let typed =
            words.split_first().and_then(|(word, rest)| Some((named(declared, word)?, rest)));
        let bare = || Some((named(declared, "play").or_else(|| named(declared, "show"))?, words));
        let (branch, rest) = typed.or_else(bare).ok_or("it needs a subcommand")?;
        let options = options(world, branch, rest)?;
        return Ok(vec![
            json!({"name": branch["name"], "type": branch["type"], "options": options}),
        ]);
    }

    let mut given = Vec::new();
    for (position, option) in declared.iter().enumerate() {
        let takes_the_rest = position + 1 == declared.len() && option["type"] == STRING;
        let (taken, rest) =
            words.split_at(if takes_the_rest { words.len() } else { words.len().min(1) });
        match value(world, option, &taken.join(" ")) {
            Some(value) => {
                given.push(json!({"name": option["name"], "type": option["type"], "value": value}));
                words = rest;
            }
            None if option["required"] == true => {
                return Err(format!("it needs {}", option["name"]));
            }
            None => {}
        }
    }
    if words.is_empty() { Ok(given) } else { Err(format!("no option takes {words:?}")) }
}

fn value(world: &World, option: &Value, word: &str) -> Option<Value> {
    let choices = option["choices"].items();
    if !choices.is_empty() {
        let is_meant = |choice: &&Value| {
            [&choice["value"], &choice["name"]].iter().any(|v| v.text().eq_ignore_ascii_case(word))
        };
        return choices
            .iter()
            .find(is_meant)
            .filter(|_| !word.is_empty())
            .map(|c| c["value"].clone());
    }
    match option["type"].as_u64()? {
        STRING => (!word.is_empty()).then(|| word.into()),
        INTEGER => word.parse::<i64>().ok().map(Value::from),
        BOOLEAN => word.parse::<bool>().ok().map(Value::from),
        NUMBER => word.parse::<f64>().ok().map(Value::from),
        USER => world.person_typed(word).map(|person| person.id.to_string().into()),
        _ => None,
    }
}
