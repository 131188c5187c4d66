//! The updates that users' actions cause.

use serde_json::{Value, json};

use super::USERNAME;
use super::payloads::{self, merged};
use crate::support::world::{Chat, Id, World, unix_time};

const FIRST_UPDATE: Id = 500_000_000;

pub fn announce_membership(world: &mut World, chat: Id, by: Id) {
    let room = &world.rooms[&chat];
    let before = match (room.shut_out, room.person) {
        (true, _) => "member",
        (false, Some(_)) => "kicked",
        (false, None) => "left",
    };
    let change = json!({
        "chat": payloads::chat(world, chat), "from": payloads::user(world.person(by)),
        "date": unix_time(), "new_chat_member": payloads::bot_member(room),
        "old_chat_member": {"status": before, "user": payloads::bot(), "until_date": 0},
    });
    enqueue(world, "my_chat_member", change);
}

pub fn announce_upgrade(world: &mut World, chat: Chat, by: Id) {
    let to = world.rooms[&chat.id].moved_to;
    let from = world.rooms.iter().find(|(_, it)| it.moved_to == Some(chat.id)).map(|(id, _)| id);
    let news = json!({"migrate_to_chat_id": to, "migrate_from_chat_id": from});
    let message = payloads::envelope(world, chat, 1, payloads::user(world.person(by)));
    enqueue(world, "message", merged(message, news));
}

pub fn send(world: &mut World, user: Id, chat: Chat, typed: &str) -> usize {
    let room = world.room_mut(chat.id);
    let in_group = room.person.is_none();
    if !in_group {
        room.joined.get_or_insert_with(unix_time);
    }
    assert!(room.joined.is_some(), "the bot has not been added to {:?}", room.name);
    room.last_message += 1;
    let id = room.last_message;

    let person = world.person(user);
    let mut message = payloads::envelope(world, chat, id, payloads::user(person));
    if in_group && person.anonymous {
        message["sender_chat"] = message["chat"].clone();
        message["from"] = json!({
            "id": 1_087_968_824, "is_bot": true, "first_name": "Group",
            "username": "GroupAnonymousBot",
        });
    }
    let message = merged(message, compose(world, typed, in_group));
    let input = world.new_input(user, chat, None);
    // In privacy mode a bot hears nothing but commands in a group.
    if !in_group || typed.starts_with('/') {
        world.inputs[input].payload = enqueue(world, "message", message);
    }
    input
}

/// The text and entities that a client makes of what was typed, picking from its suggestions.
fn compose(world: &World, typed: &str, in_group: bool) -> Value {
    let units = |text: &str| text.encode_utf16().count();
    let mut words = Vec::new();
    let mut entities = Vec::new();
    let mut offset = 0;
    for word in typed.split(' ') {
        let (word, entity) = match world.person_typed(word) {
            Some(person) if person.hides_username => {
                let entity = json!({"type": "text_mention", "user": payloads::user(person)});
                (person.name.clone(), Some(entity))
            }
            Some(person) => (format!("@{}", person.username), Some(json!({"type": "mention"}))),
            None if offset == 0 && word.starts_with('/') => {
                let is_bare = in_group && !word.contains('@');
                let word = if is_bare { format!("{word}@{USERNAME}") } else { word.to_owned() };
                (word, Some(json!({"type": "bot_command"})))
            }
            None if word.starts_with('@') => (word.to_owned(), Some(json!({"type": "mention"}))),
            None => (word.to_owned(), None),
        };
        let span = json!({"offset": offset, "length": units(&word)});
        entities.extend(entity.map(|entity| merged(entity, span)));
        offset += units(&word) + 1;
        words.push(word);
    }
    json!({"text": words.join(" "), "entities": (!entities.is_empty()).then_some(entities)})
}

pub fn tap(world: &mut World, user: Id, message: usize, data: &str) -> usize {
    let (chat, id) = (world.messages[message].chat, world.messages[message].id);
    let input = world.new_input(user, chat, Some(id));
    let message = match &world.messages[message] {
        message if message.deleted || message.source["date"] == 0 => {
            json!({"message_id": id, "chat": payloads::chat(world, chat.id), "date": 0})
        }
        message => payloads::message(world, message),
    };
    let query = json!({
        "id": world.inputs[input].id.to_string(), "from": payloads::user(world.person(user)),
        "message": message, "chat_instance": chat.id.to_string(), "data": data,
    });
    world.inputs[input].payload = enqueue(world, "callback_query", query);
    input
}

pub fn deliver_again(world: &mut World, input: usize) {
    world.telegram.repeats.push(world.inputs[input].payload.clone());
}

fn enqueue(world: &mut World, kind: &str, mut content: Value) -> Value {
    if let Some(rewrite) = world.mishaps.rewrite.take() {
        rewrite(&mut content);
    }
    let state = &mut world.telegram;
    state.updates += 1;
    let update = json!({"update_id": FIRST_UPDATE + state.updates, kind: content});
    if state.allowed_updates.is_empty() || state.allowed_updates.contains(&json!(kind)) {
        state.pending.push_back(update.clone());
    }
    update
}
