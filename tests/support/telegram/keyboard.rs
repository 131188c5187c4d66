//! Inline keyboards and their limits.

use serde_json::Value;

use super::errors::invalid;
use crate::support::http::{Fields, Reply};
use crate::support::message::Button;

/// Clients show no more than this, and Telegram cuts off the rest without a word.
const ROW_WIDTH: usize = 8;
const BUTTONS: usize = 100;

pub fn parse(markup: &Value) -> Result<Vec<Vec<Button>>, Reply> {
    if !markup.is_null() && !markup["inline_keyboard"].is_array() {
        return Err(invalid("inline keyboard expected"));
    }
    let rows = markup["inline_keyboard"].items().iter().map(Fields::items);
    if rows.clone().any(|row| row.len() > ROW_WIDTH) || rows.clone().flatten().count() > BUTTONS {
        return Err(invalid("reply markup is too long"));
    }
    rows.filter(|row| !row.is_empty()).map(|row| row.iter().map(button).collect()).collect()
}

fn button(button: &Value) -> Result<Button, Reply> {
    let unparsable = |why| invalid(&format!("can't parse inline keyboard button: {why}"));
    let (data, url) = (button["callback_data"].text(), button["url"].as_str());
    let has_scheme =
        |url: &str| ["https://", "http://", "tg://"].iter().any(|s| url.starts_with(s));
    let style = match &button["style"] {
        Value::Null => Some(""),
        style => ["danger", "success", "primary"].into_iter().find(|known| style == known),
    };
    let style = style.ok_or_else(|| unparsable("Invalid button style specified"))?;
    match url {
        _ if button["text"].text().is_empty() => Err(unparsable("Can't find field \"text\"")),
        Some(url) if !has_scheme(url) => Err(invalid("BUTTON_URL_INVALID")),
        None if data.is_empty() => {
            Err(unparsable("Text buttons are unallowed in the inline keyboard"))
        }
        _ if data.len() > 64 => Err(invalid("BUTTON_DATA_INVALID")),
        _ => Ok(Button {
            label: button["text"].text().to_owned(),
            data: data.to_owned(),
            url: url.map(str::to_owned),
            disabled: false,
            style,
            menu: None,
        }),
    }
}
