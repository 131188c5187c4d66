//! Sending, editing and deleting messages.

use std::time::Duration;

use serde_json::{Value, json};

use super::errors::{bad_request, error, forbidden, invalid, refused};
use super::{html, keyboard, payloads};
use crate::support::flood::Limit;
use crate::support::http::{Fields, Incoming, Reply};
use crate::support::message::{File, Message, Picture};
use crate::support::world::{Chat, Id, Input, Permission, World, unix_time};

/// About one a second: Telegram lets short bursts pass.
const IN_ANY_CHAT: Limit = Limit::Sliding(4, Duration::from_secs(3));
const IN_A_GROUP: Limit = Limit::Sliding(20, Duration::from_secs(60));

const NOT_MODIFIED: &str = "message is not modified: specified new message content and reply \
    markup are exactly the same as a current content and reply markup of the message";

#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    Text,
    Photo,
    Animation,
    Document,
}

#[derive(Clone, Copy)]
pub enum Edit {
    Text,
    Caption,
    Media,
    Keyboard,
}

/// The chat that a call names, if the bot can reach it.
pub fn reach(world: &World, body: &Value) -> Result<Id, Reply> {
    let id = body["chat_id"].number().ok_or_else(|| invalid("chat_id is empty"))?;
    let room = world.rooms.get(&id).ok_or_else(|| bad_request("chat not found"))?;
    if let Some(new) = room.moved_to {
        let mut reply = bad_request("group chat was upgraded to a supergroup chat");
        reply.body["parameters"] = json!({"migrate_to_chat_id": new});
        return Err(reply);
    }
    let shut_out = room.shut_out || room.denied.contains(&Permission::View);
    match (room.person, room.joined) {
        (Some(_), _) if shut_out => Err(forbidden("bot was blocked by the user")),
        (Some(_), None) => Err(forbidden("bot can't initiate conversation with a user")),
        (None, _) if shut_out => Err(forbidden("bot was kicked from the supergroup chat")),
        (None, None) => Err(bad_request("chat not found")),
        (_, Some(_)) => Ok(id),
    }
}

pub fn send(world: &mut World, request: &Incoming, content: Content) -> Result<Value, Reply> {
    let body = &request.body;
    let chat = Chat { id: reach(world, body)?, topic: body["message_thread_id"].number() };
    require_rights(world, chat.id, content)?;
    if world.rooms[&chat.id].deleted.contains(&chat) {
        return Err(bad_request("message thread not found"));
    }
    if chat.topic.is_some_and(|topic| !world.rooms[&chat.id].topics.contains(&topic)) {
        return Err(invalid("message thread not found"));
    }
    let replied_to = replied_to(world, chat.id, body)?;
    let chat =
        Chat { topic: chat.topic.or_else(|| comments_of(world, chat.id, replied_to?)), ..chat };
    let mut message = Message {
        chat,
        source: json!({"date": unix_time(), "reply_to": replied_to}),
        ..Message::default()
    };
    match content {
        Content::Text => {}
        Content::Photo => message.pictures = vec![photo(world, request, &body["photo"], "photo")?],
        Content::Animation => message.files = vec![file(world, request, "animation")?],
        Content::Document => message.files = vec![file(world, request, "document")?],
    }
    write(world, &mut message, body)?;
    set_keyboard(&mut message, body)?;
    admit(world, chat.id, format!("send {}", message.text))?;

    let room = world.room_mut(chat.id);
    room.last_message += 1;
    message.id = room.last_message;
    message.pings = message.mentions.clone();
    let sent = payloads::message(world, &message);
    world.messages.push(message);
    credit_reply(world, chat, replied_to);
    Ok(sent)
}

pub fn edit(world: &mut World, request: &Incoming, edit: Edit) -> Result<Value, Reply> {
    let body = &request.body;
    let index = find(world, body, "edit")?;
    let mut message = world.messages[index].clone();
    match (edit, !message.has_uploads()) {
        (Edit::Text, false) => return Err(invalid("there is no text in the message to edit")),
        (Edit::Caption, true) => return Err(invalid("there is no caption in the message to edit")),
        (Edit::Text | Edit::Caption, _) => write(world, &mut message, body)?,
        (Edit::Media, _) if body["media"]["type"] != "photo" => {
            return Err(invalid("can't parse InputMedia: the stand-in knows only photos"));
        }
        (Edit::Media, _) => {
            require_rights(world, message.chat.id, Content::Photo)?;
            message.pictures = vec![photo(world, request, &body["media"]["media"], "")?];
            write(world, &mut message, &body["media"])?;
        }
        (Edit::Keyboard, _) => {}
    }
    set_keyboard(&mut message, body)?;
    admit(world, message.chat.id, format!("edit {}", message.id))?;

    for input in world.inputs.iter_mut().filter(|it| awaits_reply(it) && may_only_edit(it)) {
        input.answered |= input.chat == message.chat;
    }
    let old = &world.messages[index];
    let is_same = old.source["text"] == message.source["text"] && old.rows == message.rows;
    if is_same && old.pictures == message.pictures {
        return Err(bad_request(NOT_MODIFIED));
    }
    message.edits += 1;
    world.messages[index] = message;
    Ok(payloads::message(world, &world.messages[index]))
}

pub fn show_action(world: &World, body: &Value) -> Result<Value, Reply> {
    reach(world, body)?;
    match body["action"].text() {
        "typing" | "upload_photo" => Ok(json!(true)),
        _ => Err(invalid("wrong parameter action in request")),
    }
}

pub fn delete(world: &mut World, body: &Value) -> Result<Value, Reply> {
    let index = find(world, body, "delete")?;
    world.messages[index].deleted = true;
    Ok(json!(true))
}

fn find(world: &World, body: &Value, verb: &str) -> Result<usize, Reply> {
    let chat = reach(world, body)?;
    let index = body["message_id"].number().and_then(|id| world.locate(chat, id));
    index
        .filter(|&index| !world.messages[index].deleted)
        .ok_or_else(|| bad_request(&format!("message to {verb} not found")))
}

fn require_rights(world: &World, chat: Id, content: Content) -> Result<(), Reply> {
    let lacks = |permission| world.rooms[&chat].denied.contains(&permission);
    match content {
        Content::Text if lacks(Permission::Send) => {
            Err(bad_request("not enough rights to send text messages to the chat"))
        }
        Content::Photo if lacks(Permission::Send) || lacks(Permission::Pictures) => {
            Err(bad_request("not enough rights to send photos to the chat"))
        }
        Content::Animation | Content::Document if lacks(Permission::Send) => {
            Err(bad_request("not enough rights to send documents to the chat"))
        }
        _ => Ok(()),
    }
}

fn replied_to(world: &World, chat: Id, body: &Value) -> Result<Option<Id>, Reply> {
    let parameters = &body["reply_parameters"];
    let Some(id) = parameters["message_id"].number() else { return Ok(None) };
    let is_deleted = world.locate(chat, id).is_some_and(|index| world.messages[index].deleted);
    let exists = id <= world.rooms[&chat].last_message && !is_deleted;
    if !exists && parameters["allow_sending_without_reply"] != true {
        return Err(bad_request("message to be replied not found"));
    }
    Ok(exists.then_some(id))
}

/// The channel's post that this message of its group is, or is a comment under.
fn comments_of(world: &World, chat: Id, message: Id) -> Option<Id> {
    let is_it =
        |input: &&Input| input.chat.id == chat && input.payload["message"]["message_id"] == message;
    let thread = world.inputs.iter().find(is_it).map_or(Some(message), |input| input.chat.topic);
    thread.filter(|post| world.rooms[&chat].posts.contains(post))
}

/// Sets the text, or the caption if the message has an upload.
fn write(world: &World, message: &mut Message, fields: &Value) -> Result<(), Reply> {
    let is_caption = message.has_uploads();
    let source = fields[if is_caption { "caption" } else { "text" }].text();
    let shown = match fields["parse_mode"].text().to_lowercase().as_str() {
        "" => html::plain(world, source),
        "html" => html::parse(world, source)
            .map_err(|why| invalid(&format!("can't parse entities: {why}")))?,
        _ => return Err(invalid("unsupported parse_mode")),
    };
    match shown.text.chars().count() {
        1025.. if is_caption => return Err(invalid("message caption is too long")),
        0 if !is_caption => return Err(invalid("message text is empty")),
        4097.. => return Err(invalid("message is too long")),
        _ => {}
    }
    message.source["text"] = json!(source.trim());
    message.show(shown);
    Ok(())
}

/// An edit that leaves the keyboard out removes it.
fn set_keyboard(message: &mut Message, body: &Value) -> Result<(), Reply> {
    message.rows = keyboard::parse(&body["reply_markup"])?;
    message.source["reply_markup"] = body["reply_markup"].clone();
    Ok(())
}

/// The photo that `reference` attaches or names by id, or else the one uploaded as `field`.
fn photo(
    world: &mut World,
    request: &Incoming,
    reference: &Value,
    field: &str,
) -> Result<Picture, Reply> {
    if let Some(known) = world.telegram.files.get(reference.text()) {
        return Ok(known.clone());
    }
    if request.uploads.is_empty()
        && !reference.text().is_empty()
        && !reference.text().contains("://")
    {
        return Err(bad_request("wrong file identifier/HTTP URL specified"));
    }
    let field = reference.text().strip_prefix("attach://").unwrap_or(field);
    let upload = request.uploads.iter().find(|upload| upload.field == field);
    let upload = upload.ok_or_else(|| invalid("there is no photo in the request"))?;
    if upload.bytes.len() > 10 << 20 {
        return Err(invalid("file is too big for a photo"));
    }
    let (png, filename) = (upload.bytes.clone(), upload.filename.clone());
    let picture = Picture { id: world.new_id(), png, filename, alt: None };
    let (width, height) = picture.size().ok_or_else(|| invalid("IMAGE_PROCESS_FAILED"))?;
    if width + height > 10_000 || width.max(height) > 20 * width.min(height) {
        return Err(invalid("PHOTO_INVALID_DIMENSIONS"));
    }
    world.telegram.files.insert(payloads::file_id(&picture), picture.clone());
    Ok(picture)
}

fn file(world: &mut World, request: &Incoming, kind: &str) -> Result<File, Reply> {
    let field = request.body[kind].text().strip_prefix("attach://").unwrap_or(kind);
    let upload = request.uploads.iter().find(|upload| upload.field == field);
    let upload = upload.ok_or_else(|| invalid(&format!("there is no {kind} in the request")))?;
    match upload.bytes.len() {
        0 => return Err(invalid("file must be non-empty")),
        size if size > 50 << 20 => {
            return Err(error(413, "Request Entity Too Large").blaming("a file over 50 MB"));
        }
        _ => {}
    }
    let animated = kind == "animation" && upload.bytes.starts_with(b"GIF8");
    let (name, bytes) = (upload.filename.clone(), upload.bytes.clone());
    Ok(File { id: world.new_id(), name, bytes, animated })
}

fn admit(world: &mut World, chat: Id, call: String) -> Result<(), Reply> {
    let is_group = world.rooms[&chat].person.is_none();
    let limits: &[Limit] = if is_group { &[IN_ANY_CHAT, IN_A_GROUP] } else { &[IN_ANY_CHAT] };
    let now = world.now();
    world.flood.admit(now, chat, limits, call).map_err(refused)
}

fn awaits_reply(input: &Input) -> bool {
    input.tapped.is_none() && input.deliveries > 0 && input.reply.is_none()
}

/// Whether a command may get no answer but an edit of its match's message. Any other command must
/// not be taken as answered by the edit that an earlier tap caused.
fn may_only_edit(input: &Input) -> bool {
    const ACTIONS: [&str; 6] = ["board", "forcestart", "join", "launch", "start", "swap"];
    let text = input.payload["message"]["text"].as_str().unwrap_or_default().to_lowercase();
    text.split(['/', ' ', '@']).any(|word| ACTIONS.contains(&word))
}

/// Pressing Start lets in a view that was already on its way, even before the bot hears of it.
fn opens_a_view(input: &Input) -> bool {
    let text = input.payload["message"]["text"].as_str().unwrap_or_default();
    text.strip_prefix("/start m").is_some_and(|key| key.parse::<u64>().is_ok())
}

/// Telegram ties no answer to a command, so the newest message is read as a user would read it:
/// as the answer to the command that it quotes, or else to the latest one in its chat, or else to
/// the latest by the user whose direct chat it is in. An answer in the command's own chat wins.
fn credit_reply(world: &mut World, chat: Chat, replied_to: Option<Id>) {
    if world.messages.last().is_some_and(Message::announces_a_result) {
        return;
    }
    let latest = |fits: &dyn Fn(&Input) -> bool| {
        let is_command =
            |input: &Input| input.tapped.is_none() && (input.deliveries > 0 || opens_a_view(input));
        let found = world.inputs.iter().rposition(|input| is_command(input) && fits(input));
        found.filter(|&input| {
            let Input { chat: asked_in, reply, .. } = &world.inputs[input];
            let is_elsewhere = |reply: usize| world.messages[reply].chat.id != asked_in.id;
            reply.is_none_or(|reply| asked_in.id == chat.id && is_elsewhere(reply))
        })
    };
    let command = match replied_to {
        Some(id) => latest(&|input| {
            input.chat.id == chat.id && input.payload["message"]["message_id"] == id
        }),
        None => latest(&|input| input.chat == chat).or_else(|| latest(&|i| i.user == chat.id)),
    };
    if let Some(command) = command {
        let input = &mut world.inputs[command];
        (input.answered, input.reply) = (true, Some(world.messages.len() - 1));
    }
}
