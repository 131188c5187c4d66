//! Answering an interaction: its one callback, and then its token's webhook.

use std::time::Duration;

use serde_json::{Value, json};

use super::compose::{self, Draft};
use super::errors::{check_length, error, invalid, refused, unknown_message};
use super::events::AUTOCOMPLETE;
use super::{EPHEMERAL, INTERACTION_TOKEN_PREFIX, LOADING, payloads};
use crate::support::http::{Fields, Reply};
use crate::support::world::{Id, Input, World};

const DEADLINE: Duration = Duration::from_secs(3);
const TOKEN_LIFE: Duration = Duration::from_mins(15);

const MESSAGE: u64 = 4;
const DEFERRED_MESSAGE: u64 = 5;
const DEFERRED_UPDATE: u64 = 6;
const UPDATE: u64 = 7;
const SUGGESTIONS: u64 = 8;

pub fn token(interaction: Id) -> String {
    format!("{INTERACTION_TOKEN_PREFIX}{interaction}")
}

fn find(world: &World, given: &str) -> Option<usize> {
    let id: Id = given.strip_prefix(INTERACTION_TOKEN_PREFIX)?.parse().ok()?;
    world.inputs.iter().position(|input| input.id == id)
}

pub fn callback(world: &mut World, id: Id, token: &str, request: Draft) -> Result<Reply, Reply> {
    let unknown = || error(404, 10062, "Unknown interaction");
    let input = find(world, token).filter(|&input| world.inputs[input].id == id);
    let input = input.ok_or_else(|| unknown().blaming("a callback to no interaction"))?;
    let Input { user, chat, tapped, at, deliveries, acknowledged, .. } = world.inputs[input];
    if acknowledged {
        let refusal = error(400, 40060, "Interaction has already been acknowledged.");
        return Err(refusal
            .blaming_if(deliveries == 1 && !world.mishaps.lost_an_answer, "a second callback"));
    }
    if world.now() > at + DEADLINE {
        return Err(unknown().blaming("a callback after more than 3 s"));
    }

    if world.inputs[input].payload["type"] == AUTOCOMPLETE {
        return suggest(world, input, request.body);
    }
    let draft = Draft { body: &request.body["data"], ..request };
    let only_for = draft.is_ephemeral().then_some(user);
    let tapped = tapped.and_then(|message| world.locate(chat.id, message));
    let original = match (request.body["type"].as_u64(), tapped) {
        (Some(MESSAGE), _) => {
            let index = compose::post(world, chat, only_for, draft)?;
            answer(world, input, Some(index));
            index
        }
        (Some(DEFERRED_MESSAGE), _) => {
            let mut message = compose::blank(world, chat, only_for);
            message.source["flags"] = json!(LOADING | only_for.map_or(0, |_| EPHEMERAL));
            world.messages.push(message);
            world.messages.len() - 1
        }
        (Some(DEFERRED_UPDATE), Some(index)) => {
            answer(world, input, None);
            index
        }
        (Some(UPDATE), Some(index)) => {
            compose::edit(world, alive(world, index)?, draft)?;
            answer(world, input, None);
            index
        }
        _ => return Err(invalid("type", "BASE_TYPE_CHOICES", "Not a type for this interaction.")),
    };
    world.inputs[input].acknowledged = true;
    world.discord.originals.insert(input, original);
    Ok(Reply::new(204, Value::Null))
}

/// The user reads suggestions as a toast, with a line `value: name` for each.
fn suggest(world: &mut World, input: usize, body: &Value) -> Result<Reply, Reply> {
    if body["type"] != SUGGESTIONS {
        return Err(invalid("type", "BASE_TYPE_CHOICES", "Not a type for this interaction."));
    }
    let (choices, mut lines) = (body["data"]["choices"].items(), String::new());
    check_length("choices", choices.len(), 0, 25)?;
    for choice in choices {
        check_length("choices.name", choice["name"].length(), 1, 100)?;
        check_length("choices.value", choice["value"].length(), 0, 100)?;
        lines += &format!("{}: {}\n", choice["value"].text(), choice["name"].text());
    }
    let input = &mut world.inputs[input];
    (input.acknowledged, input.answered, input.toast) = (true, true, Some(lines));
    Ok(Reply::new(204, Value::Null))
}

pub fn follow_up(world: &mut World, token: &str, draft: Draft) -> Result<Reply, Reply> {
    let input = authorise(world, token)?;
    admit(world, input, format!("send {}", draft.body))?;
    let original = world.discord.originals[&input];
    let deferred = &world.messages[original];
    let index = if compose::is_loading(deferred) && !deferred.deleted {
        // It becomes the deferred response, whose audience is already fixed.
        if draft.is_ephemeral() && deferred.only_for.is_none() {
            world.violations.push("an ephemeral follow-up to a public deferral is public".into());
        }
        compose::edit(world, original, draft)?;
        original
    } else {
        let Input { user, chat, .. } = world.inputs[input];
        compose::post(world, chat, draft.is_ephemeral().then_some(user), draft)?
    };
    world.discord.follow_ups.insert(index, input);
    answer(world, input, Some(index));
    Ok(Reply::new(200, payloads::message(&world.messages[index])))
}

pub fn get(world: &World, token: &str, message: &str) -> Result<Reply, Reply> {
    let (_, index) = resolve(world, token, message)?;
    Ok(Reply::new(200, payloads::message(&world.messages[index])))
}

pub fn edit(world: &mut World, token: &str, message: &str, draft: Draft) -> Result<Reply, Reply> {
    let (input, index) = resolve(world, token, message)?;
    admit(world, input, format!("edit {index}"))?;
    let was_loading = compose::is_loading(&world.messages[index]);
    compose::edit(world, index, draft)?;
    answer(world, input, was_loading.then_some(index));
    Ok(Reply::new(200, payloads::message(&world.messages[index])))
}

pub fn delete(world: &mut World, token: &str, message: &str) -> Result<Reply, Reply> {
    let (input, index) = resolve(world, token, message)?;
    world.messages[index].deleted = true;
    answer(world, input, None);
    Ok(Reply::new(204, Value::Null))
}

fn answer(world: &mut World, input: usize, reply: Option<usize>) {
    let input = &mut world.inputs[input];
    input.answered = true;
    input.reply = input.reply.or(reply);
}

fn authorise(world: &World, token: &str) -> Result<usize, Reply> {
    let input = find(world, token).filter(|&input| world.inputs[input].acknowledged);
    let input = input.ok_or_else(|| {
        error(404, 10015, "Unknown Webhook").blaming("a token used before its callback")
    })?;
    if input < world.discord.expired_inputs || world.now() > world.inputs[input].at + TOKEN_LIFE {
        return Err(error(401, 50027, "Invalid Webhook Token"));
    }
    Ok(input)
}

/// The input that a token belongs to, and the index of the message that the path names.
fn resolve(world: &World, token: &str, message: &str) -> Result<(usize, usize), Reply> {
    let input = authorise(world, token)?;
    let original = world.discord.originals[&input];
    let is_own =
        |index: &usize| *index == original || world.discord.follow_ups.get(index) == Some(&input);
    let index = match message {
        "@original" | "%40original" => Some(original),
        id => id.parse().ok().and_then(|id| world.locate(world.inputs[input].chat.id, id)),
    };
    Ok((input, alive(world, index.filter(is_own).ok_or_else(unknown_message)?)?))
}

fn alive(world: &World, index: usize) -> Result<usize, Reply> {
    if world.messages[index].deleted { Err(unknown_message()) } else { Ok(index) }
}

/// Interaction routes are outside the channel's limit, but injected faults reach them.
fn admit(world: &mut World, input: usize, call: String) -> Result<(), Reply> {
    let now = world.now();
    world.flood.admit(now, world.inputs[input].id, &[], call).map_err(refused)
}
