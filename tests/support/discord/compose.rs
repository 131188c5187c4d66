//! Checking the body of a send or an edit, and applying it to a message.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::errors::{check_length, error, invalid};
use super::{EPHEMERAL, LOADING, markdown};
use crate::support::http::{Fields, Reply, Upload};
use crate::support::message::{Button, File, Message, Picture};
use crate::support::world::{Chat, Id, World};

const STRING_SELECT: u64 = 3;
const LINK_STYLE: u64 = 5;
const MAX_FILE_BYTES: usize = 10 << 20;

/// A message's fields and the files that came with them.
#[derive(Clone, Copy)]
pub struct Draft<'a> {
    pub body: &'a Value,
    pub uploads: &'a [Upload],
}

impl Draft<'_> {
    pub fn is_ephemeral(self) -> bool {
        self.body["flags"].as_u64().is_some_and(|flags| flags & EPHEMERAL != 0)
    }
}

/// A message with nothing in it yet.
pub fn blank(world: &mut World, chat: Chat, only_for: Option<Id>) -> Message {
    let source = json!({"flags": if only_for.is_some() { EPHEMERAL } else { 0 }});
    Message { id: world.new_id(), chat, only_for, source, ..Message::default() }
}

pub fn is_loading(message: &Message) -> bool {
    message.source["flags"].as_u64().is_some_and(|flags| flags & LOADING != 0)
}

/// Posts a new message and returns its index.
pub fn post(
    world: &mut World,
    chat: Chat,
    only_for: Option<Id>,
    draft: Draft,
) -> Result<usize, Reply> {
    let mut message = blank(world, chat, only_for);
    apply(world, &mut message, draft)?;
    message.pings = pings(world, draft.body);
    world.messages.push(message);
    Ok(world.messages.len() - 1)
}

pub fn edit(world: &mut World, index: usize, draft: Draft) -> Result<(), Reply> {
    let mut message = world.messages[index].clone();
    apply(world, &mut message, draft)?;
    if is_loading(&message) {
        message.source["flags"] = json!(if message.only_for.is_some() { EPHEMERAL } else { 0 });
    } else {
        message.edits += 1;
    }
    world.messages[index] = message;
    Ok(())
}

fn apply(world: &mut World, message: &mut Message, draft: Draft) -> Result<(), Reply> {
    for field in ["content", "embeds", "components", "nonce"] {
        if let Some(value) = draft.body.get(field) {
            message.source[field] = value.clone();
        }
    }
    let source = &message.source;
    check_length("content", source["content"].length(), 0, 2000)?;
    check_length("nonce", source["nonce"].length(), 0, 25)?;
    let mut texts = vec![source["content"].text()];
    texts.extend(embed_texts(source["embeds"].items())?);
    texts.retain(|text| !text.is_empty());
    let shown = markdown::render(world, &texts.join("\n"));
    message.rows = rows(source["components"].items())?;
    message.show(shown);
    attach(world, message, draft)?;

    let has_embeds = !message.source["embeds"].items().is_empty();
    let has_extras = has_embeds || message.has_uploads() || !message.rows.is_empty();
    if message.text.trim().is_empty() && !has_extras {
        return Err(error(400, 50006, "Cannot send an empty message").blaming("an empty message"));
    }
    if !draft.body["allowed_mentions"].is_object() {
        world.violations.push(format!("no allowed_mentions in {}", draft.body));
    }
    Ok(())
}

/// `attachments` lists all that remains; without it, uploads join the files already there.
fn attach(world: &mut World, message: &mut Message, draft: Draft) -> Result<(), Reply> {
    let listed = &draft.body["attachments"];
    let entry = |id: Id| listed.items().iter().find(|entry| entry["id"].number() == Some(id));
    if listed.is_array() {
        message.pictures.retain(|picture| entry(picture.id).is_some());
        message.files.retain(|file| entry(file.id).is_some());
    }
    for upload in draft.uploads {
        if upload.bytes.len() > MAX_FILE_BYTES {
            return Err(error(413, 40005, "Request entity too large").blaming("a file over 10 MiB"));
        }
        let slot = upload.field.strip_prefix("files[").and_then(|rest| rest.strip_suffix(']'));
        let alt = slot.and_then(|slot| entry(slot.parse().ok()?)?["description"].as_str());
        check_length("attachments.description", alt.unwrap_or("").chars().count(), 0, 1024)?;
        if !upload.filename.ends_with(".png") {
            let (name, bytes) = (upload.filename.clone(), upload.bytes.clone());
            let animated = name.ends_with(".gif") && bytes.starts_with(b"GIF8");
            message.files.push(File { id: world.new_id(), name, bytes, animated });
            continue;
        }
        message.pictures.push(Picture {
            id: world.new_id(),
            filename: upload.filename.clone(),
            png: upload.bytes.clone(),
            alt: alt.map(str::to_owned),
        });
    }
    check_length("attachments", message.pictures.len() + message.files.len(), 0, 10)
}

fn embed_texts(embeds: &[Value]) -> Result<Vec<&str>, Reply> {
    check_length("embeds", embeds.len(), 0, 10)?;
    let mut parts = Vec::new();
    for embed in embeds {
        check_length("embeds.fields", embed["fields"].items().len(), 0, 25)?;
        parts.push(("embeds.author.name", &embed["author"]["name"], 256));
        parts.push(("embeds.title", &embed["title"], 256));
        parts.push(("embeds.description", &embed["description"], 4096));
        for field in embed["fields"].items() {
            parts.push(("embeds.fields.name", &field["name"], 256));
            parts.push(("embeds.fields.value", &field["value"], 1024));
        }
        parts.push(("embeds.footer.text", &embed["footer"]["text"], 2048));
    }
    for (field, text, most) in &parts {
        check_length(field, text.length(), 0, *most)?;
    }
    if parts.iter().map(|(_, text, _)| text.length()).sum::<usize>() > 6000 {
        let message = "Embed size exceeds maximum size of 6000";
        return Err(invalid("embeds", "MAX_EMBED_SIZE_EXCEEDED", message));
    }
    Ok(parts.into_iter().map(|(_, text, _)| text.text()).collect())
}

fn rows(components: &[Value]) -> Result<Vec<Vec<Button>>, Reply> {
    check_length("components", components.len(), 0, 5)?;
    let row = |row: &Value| {
        let buttons = row["components"].items();
        check_length("components.components", buttons.len(), 1, 5)?;
        match buttons {
            [only] if only["type"] == STRING_SELECT => select(only),
            _ => buttons.iter().map(button).collect(),
        }
    };
    let rows: Vec<Vec<Button>> = components.iter().map(row).collect::<Result<_, _>>()?;
    let mut seen = HashSet::new();
    let ids =
        components.iter().flat_map(|row| row["components"].items()).map(|it| &it["custom_id"]);
    if !ids.filter_map(Value::as_str).all(|id| seen.insert(id)) {
        let message = "Component custom id cannot be duplicated";
        return Err(invalid("components.custom_id", "COMPONENT_CUSTOM_ID_DUPLICATED", message));
    }
    Ok(rows)
}

fn button(component: &Value) -> Result<Button, Reply> {
    let Some(style @ 1..=LINK_STYLE) = component["style"].as_u64() else {
        let message = "The stand-in knows only buttons of styles 1 to 5.";
        return Err(invalid("components.style", "BASE_TYPE_CHOICES", message));
    };
    let emoji = component["emoji"]["name"].text();
    check_length("components.label", component["label"].length(), emoji.is_empty().into(), 80)?;
    let is_link = style == LINK_STYLE;
    if is_link {
        check_length("components.url", component["url"].length(), 1, 512)?;
        check_length("components.custom_id", component["custom_id"].length(), 0, 0)?;
    } else {
        check_length("components.custom_id", component["custom_id"].length(), 1, 100)?;
    }
    Ok(Button {
        label: format!("{emoji} {}", component["label"].text()).trim().to_owned(),
        data: component["custom_id"].text().to_owned(),
        url: is_link.then(|| component["url"].text().to_owned()),
        disabled: component["disabled"] == true,
        style: match style {
            1 => "primary",
            4 => "danger",
            _ => "",
        },
        menu: None,
    })
}

/// A select menu's options, which scenarios tap as they do buttons.
fn select(menu: &Value) -> Result<Vec<Button>, Reply> {
    let (id, options) = (&menu["custom_id"], menu["options"].items());
    let [least, most] =
        ["min_values", "max_values"].map(|it| menu[it].as_u64().unwrap_or(1) as usize);
    check_length("components.custom_id", id.length(), 1, 100)?;
    check_length("components.placeholder", menu["placeholder"].length(), 0, 150)?;
    check_length("components.options", options.len(), 1, 25)?;
    check_length("components.max_values", most, least.max(1), options.len())?;
    check_length(
        "components.default",
        options.iter().filter(|it| it["default"] == true).count(),
        0,
        most,
    )?;
    let mut seen = HashSet::new();
    let option = |option: &Value| {
        check_length("components.options.label", option["label"].length(), 1, 100)?;
        check_length("components.options.value", option["value"].length(), 1, 100)?;
        let (label, data) = (option["label"].text().to_owned(), option["value"].text().to_owned());
        if !seen.insert(data.clone()) {
            let message = "The specified option value is already used";
            return Err(invalid(
                "components.options.value",
                "SELECT_COMPONENT_OPTION_VALUE_DUPLICATED",
                message,
            ));
        }
        Ok(Button {
            label,
            data,
            url: None,
            disabled: false,
            style: "",
            menu: Some((id.text().to_owned(), least)),
        })
    };
    options.iter().map(option).collect()
}

/// Only the content can ping, and only as far as `allowed_mentions` lets it.
fn pings(world: &World, body: &Value) -> Vec<String> {
    let allowed = &body["allowed_mentions"];
    let parses = |kind| allowed.is_null() || allowed["parse"].items().contains(&json!(kind));
    let is_listed = |name: &str| {
        let mut people =
            allowed["users"].items().iter().filter_map(|id| world.find_person(id.number()?));
        people.any(|person| person.name == name)
    };
    let mut names = markdown::render(world, body["content"].text()).mentions;
    names.retain(|name| match name.as_str() {
        "everyone" | "here" => parses("everyone"),
        role if role.starts_with('&') => parses("roles"),
        user => parses("users") || is_listed(user),
    });
    names
}
