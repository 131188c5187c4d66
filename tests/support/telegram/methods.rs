//! Routing, authorising and logging calls, and the methods that touch no message.

use std::time::Duration;

use axum::extract::{Request, State};
use serde_json::{Value, json};

use super::errors::{bad_request, error, invalid};
use super::messages::{self, Content, Edit};
use super::{BOT, payloads, polling, profile, start_payload, token, webhook};
use crate::support::http::{Fields, Incoming, Reply};
use crate::support::hub::Hub;
use crate::support::world::World;

const QUERY_LIFE: Duration = Duration::from_secs(15);

/// Fields that a form carries as JSON in a string.
const NESTED: [&str; 6] =
    ["reply_markup", "reply_parameters", "media", "commands", "scope", "allowed_updates"];

type Method = fn(&mut World, &Incoming) -> Result<Value, Reply>;

const METHODS: &[(&str, Method)] = &[
    ("getMe", |_, _| Ok(payloads::me())),
    ("getWebhookInfo", |world, _| Ok(webhook_info(world))),
    ("setWebhook", |world, call| webhook::set(world, &call.body)),
    ("deleteWebhook", |world, call| Ok(delete_webhook(world, &call.body))),
    ("setMyCommands", |world, call| profile::set_commands(world, &call.body)),
    ("getMyDescription", |world, _| Ok(profile::description(world))),
    ("setMyDescription", |world, call| profile::set_text(world, &call.body, "description", 512)),
    ("setMyShortDescription", |world, call| {
        profile::set_text(world, &call.body, "short_description", 120)
    }),
    ("sendChatAction", |world, call| messages::show_action(world, &call.body)),
    ("sendMessage", |world, call| messages::send(world, call, Content::Text)),
    ("sendPhoto", |world, call| messages::send(world, call, Content::Photo)),
    ("sendAnimation", |world, call| messages::send(world, call, Content::Animation)),
    ("sendDocument", |world, call| messages::send(world, call, Content::Document)),
    ("editMessageText", |world, call| messages::edit(world, call, Edit::Text)),
    ("editMessageCaption", |world, call| messages::edit(world, call, Edit::Caption)),
    ("editMessageMedia", |world, call| messages::edit(world, call, Edit::Media)),
    ("editMessageReplyMarkup", |world, call| messages::edit(world, call, Edit::Keyboard)),
    ("deleteMessage", |world, call| messages::delete(world, &call.body)),
    ("answerCallbackQuery", |world, call| answer_query(world, &call.body)),
    ("getChat", |world, call| Ok(payloads::full_chat(world, messages::reach(world, &call.body)?))),
    ("getChatAdministrators", |world, call| administrators(world, &call.body)),
    ("getChatMember", |world, call| member(world, &call.body)),
];

pub async fn handle(State(hub): State<Hub>, request: Request) -> Reply {
    let mut request = Incoming::read(request).await;
    for field in NESTED {
        if let Ok(nested) = serde_json::from_str(request.body[field].text()) {
            request.body[field] = nested;
        }
    }
    let (bot, called) = request.path.rsplit_once('/').unwrap_or_default();
    let method = METHODS.iter().find(|(name, _)| name.eq_ignore_ascii_case(called));
    let is_poll = called.eq_ignore_ascii_case("getUpdates");
    let name = if is_poll { "getUpdates" } else { method.map_or(called, |(name, _)| name) };
    let conclude = |world: &mut World, outcome: Result<Value, Reply>| {
        let success = |result| Reply::new(200, json!({"ok": true, "result": result}));
        let (Ok(reply) | Err(reply)) = outcome.map(success);
        world.record(name.to_owned(), request.body.clone(), &reply);
        reply
    };
    let outcome = if bot.replace("%3A", ":") != format!("/bot{}", token()) {
        Err(error(401, "Unauthorized"))
    } else if request.body.is_null() {
        // No blame: a bot that is killed in mid-upload leaves such a body.
        Err(bad_request("can't parse the request"))
    } else if is_poll {
        polling::get_updates(&hub, &request.body).await
    } else if let Some((_, method)) = method {
        // Under one lock, so that whoever sees a call's effect also finds it in the log.
        return hub.write(|world| {
            let outcome = method(world, &request);
            conclude(world, outcome)
        });
    } else {
        Err(error(404, "Not Found").blaming("a method that the stand-in lacks"))
    };
    hub.write(|world| conclude(world, outcome))
}

fn webhook_info(world: &World) -> Value {
    let state = &world.telegram;
    let (url, pending) = (state.webhook.as_ref().map_or("", |it| &it.url), state.pending.len());
    let failed_at = state.webhook_failed_at;
    payloads::merged(
        json!({"url": url, "has_custom_certificate": false, "pending_update_count": pending}),
        json!({"last_error_date": failed_at, "last_error_message": failed_at.map(|_| "Connection refused")}),
    )
}

fn delete_webhook(world: &mut World, body: &Value) -> Value {
    world.telegram.webhook = None;
    if body["drop_pending_updates"] == true {
        world.telegram.pending.clear();
    }
    json!(true)
}

fn answer_query(world: &mut World, body: &Value) -> Result<Value, Reply> {
    let too_old =
        || bad_request("query is too old and response timeout expired or query ID is invalid");
    let (now, id) = (world.now(), body["callback_query_id"].number());
    let input = world.inputs.iter_mut().find(|input| Some(input.id) == id);
    let input = input.ok_or_else(|| too_old().blaming("an answer to no query"))?;
    if input.acknowledged {
        let breach = format!(
            "a second answer to a query, after {:?}",
            input.toast.as_deref().unwrap_or_default()
        );
        return Err(too_old().blaming_if(input.deliveries == 1, breach));
    }
    // No blame: the tap may have waited out a restart.
    if now > input.at + QUERY_LIFE {
        return Err(too_old());
    }
    if body["text"].length() > 200 {
        return Err(invalid("MESSAGE_TOO_LONG"));
    }
    let link = body["url"].as_str().filter(|url| !url.is_empty());
    if link.is_some_and(|link| start_payload(link).is_none()) {
        return Err(invalid("URL_INVALID"));
    }
    (input.acknowledged, input.answered) = (true, true);
    input.toast = body["text"].as_str().map(str::to_owned);
    input.link = link.map(str::to_owned);
    Ok(json!(true))
}

fn administrators(world: &World, body: &Value) -> Result<Value, Reply> {
    let room = &world.rooms[&messages::reach(world, body)?];
    if room.person.is_some() {
        return Err(invalid("there are no administrators in the private chat"));
    }
    let admins = world.people.iter().filter(|it| it.admin || room.admins.contains(&it.id));
    Ok(admins.map(payloads::administrator).collect())
}

fn member(world: &World, body: &Value) -> Result<Value, Reply> {
    let chat = messages::reach(world, body)?;
    match body["user_id"].number() {
        Some(BOT) => Ok(payloads::bot_member(&world.rooms[&chat])),
        Some(id) if world.rooms[&chat].banned.contains(&id) => Ok(
            json!({"status": "kicked", "user": payloads::user(world.person(id)), "until_date": 0}),
        ),
        id => (id.and_then(|id| world.find_person(id)).map(payloads::member))
            .ok_or_else(|| bad_request("member not found")),
    }
}
