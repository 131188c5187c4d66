//! Converts a `Screen` to a Discord message body.

use serde_json::{Value, json};

use super::rest::Body;
use crate::chat::{
    Attachment, Button, KeyboardLimits, Menu, Screen, Span, Style, Target, Text, clip,
};
use crate::commands::Suggestion;

pub const EPHEMERAL: u64 = 64;
const LONGEST_CONTENT: usize = 2000;
/// The most options in a select menu or a list of suggestions, and the most characters in each.
pub const MOST_OPTIONS: usize = 25;
const LONGEST_OPTION: usize = 100;

/// Builds a message body. Every field is set, so that an edit leaves nothing of the old message.
pub fn message(screen: &Screen) -> Body {
    let pinged: Vec<_> = (screen.text.spans().iter())
        .filter_map(|span| match span {
            Span::Mention { user, .. } => Some(user),
            _ => None,
        })
        .collect();
    let file = screen.file.clone().or_else(|| screen.picture.as_ref().map(Attachment::from));
    let alt = screen.picture.as_ref().map(|picture| clip(&picture.alt, 1000));
    let attachments: Vec<_> = (file.iter())
        .map(|file| match &alt {
            Some(alt) => json!({ "id": 0, "filename": file.name, "description": alt }),
            None => json!({ "id": 0, "filename": file.name }),
        })
        .collect();
    let json = json!({
        "content": content(&screen.text),
        "allowed_mentions": { "parse": [], "users": pinged },
        "attachments": attachments,
        "components": components(&screen.buttons),
    });
    Body { json, file }
}

/// Builds an ephemeral message body, which only the interaction's user sees.
pub fn private(screen: &Screen) -> Body {
    let mut body = message(screen);
    body.json["flags"] = EPHEMERAL.into();
    body
}

/// Renders the text as Markdown, clipped until it fits. Discord's limit counts markup and escapes.
fn content(text: &Text) -> String {
    let mut shorter = (0..=LONGEST_CONTENT).rev().step_by(100).map(|n| markdown(&text.clipped(n)));
    shorter.find(|it| it.chars().count() <= LONGEST_CONTENT).unwrap_or_default()
}

/// The rows of buttons, with a select menu in place of the rows that make up a menu.
fn components(rows: &[Vec<Button>]) -> Vec<Value> {
    let mut components = Vec::new();
    for group in KeyboardLimits::SMALL.shown_rows(rows, |it| it.menu.as_ref()) {
        let buttons = group.concat();
        match &buttons[0].menu {
            None => components.push(buttons.iter().map(button).collect()),
            Some(menu) => {
                for options in buttons.chunks(MOST_OPTIONS) {
                    components.push(vec![select(menu, options, components.len())]);
                }
            }
        }
    }
    components.into_iter().map(|row| json!({ "type": 1, "components": row })).collect()
}

fn select(menu: &Menu, options: &[Button], number: usize) -> Value {
    let option = |button: &Button| {
        let (Target::Data(value) | Target::Link(value)) = &button.target;
        // A single option that is shown as picked could not be picked again.
        let is_picked = menu.picks > 1 && button.style == Style::Primary;
        json!({ "label": button.short_label(), "value": value, "default": is_picked })
    };
    json!({
        "type": 3,
        "custom_id": format!("menu:{number}"),
        "placeholder": clip(&menu.prompt, 150),
        "min_values": menu.picks,
        "max_values": menu.picks,
        "options": options.iter().map(option).collect::<Value>(),
    })
}

/// The tap that these options of a select menu stand for. See [`Menu::picks`].
pub fn picked(values: &[String]) -> String {
    let others = values.iter().skip(1).filter_map(|value| value.rsplit(' ').next());
    Vec::from_iter(values.first().map(String::as_str).into_iter().chain(others)).join(" ")
}

pub fn choices(suggestions: &[Suggestion]) -> Body {
    let fits = |it: &&Suggestion| it.value.chars().count() <= LONGEST_OPTION;
    let choice =
        |it: &Suggestion| json!({ "name": clip(&it.label, LONGEST_OPTION), "value": it.value });
    let choices: Value = suggestions.iter().filter(fits).take(MOST_OPTIONS).map(choice).collect();
    Body { json: json!({ "choices": choices }), file: None }
}

fn button(button: &Button) -> Value {
    let label = button.short_label();
    let style = match button.style {
        Style::Primary => 1,
        Style::Plain => 2,
        Style::Danger => 4,
    };
    match &button.target {
        Target::Data(data) => {
            json!({ "type": 2, "style": style, "label": label, "custom_id": data })
        }
        Target::Link(url) => json!({ "type": 2, "style": 5, "label": label, "url": url }),
    }
}

fn markdown(text: &Text) -> String {
    let span = |span: &Span| match span {
        Span::Plain { text } => escape(text),
        Span::Bold { text } => format!("**{}**", escape(text)),
        // Nothing can be escaped in a block, and a translator's backticks would end it.
        Span::Block { text } => format!("```\n{}\n```", text.replace('`', "'")),
        Span::Mention { user, .. } => format!("<@{user}>"),
        Span::Countdown { until, .. } => format!("<t:{until}:R>"),
    };
    text.spans().iter().map(span).collect()
}

fn escape(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for c in text.chars() {
        let starts_list = c == '-' && (out.is_empty() || out.ends_with('\n'));
        if starts_list || "\\*_~`|<>#[]".contains(c) {
            out.push('\\');
        }
        out.push(c);
    }
    out
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_spans_make_markup_and_only_mentions_ping() {
        let mut text = Text::titled("**a**");
        text.line("- [x](y) <@1> `c`").push(Span::Mention { text: "Bo".into(), user: "2".into() });
        let json = message(&Screen::new(text)).json;
        assert_eq!(json["content"], "**\\*\\*a\\*\\***\n\\- \\[x\\](y) \\<@1\\> \\`c\\`<@2>");
        assert_eq!(json["allowed_mentions"], json!({ "parse": [], "users": ["2"] }));
    }
}
