//! Converts a `Screen` to Telegram's HTML and inline keyboard.

use serde_json::{Value, json};

use crate::chat::{Button, Screen, Span, Style, Target, Text};
use crate::commands::specs;

const LONGEST_CAPTION: usize = 1024;
const LONGEST_TEXT: usize = 4096;

/// Renders a screen's text as HTML. Pass `bot` in a group to write commands as `/command@bot`,
/// because a bare command may never reach the bot there.
pub fn html(screen: &Screen, bot: Option<&str>) -> String {
    let is_caption = screen.picture.is_some() || screen.file.is_some();
    let limit = if is_caption { LONGEST_CAPTION } else { LONGEST_TEXT };
    let span = |span: &Span| match span {
        Span::Plain { text } | Span::Countdown { text, .. } => escape(text),
        Span::Bold { text } => format!("<b>{}</b>", escape(text)),
        Span::Block { text } => format!("<pre>{}</pre>", escape(text)),
        Span::Mention { text, user } => {
            format!("<a href=\"tg://user?id={user}\">{}</a>", escape(text))
        }
    };
    let mut text = Text::default();
    for span in screen.text.spans() {
        text.push(match (span, bot) {
            (Span::Plain { text }, Some(bot)) => Span::Plain { text: address_commands(text, bot) },
            _ => span.clone(),
        });
    }
    text.clipped(limit).spans().iter().map(span).collect()
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn address_commands(text: &str, bot: &str) -> String {
    let address = |word: &str| {
        let command = word.strip_prefix('/').and_then(|rest| {
            let end = rest.find(|c: char| !c.is_ascii_lowercase()).unwrap_or(rest.len());
            Some(rest.split_at(end)).filter(|(name, _)| specs().any(|spec| spec.command == *name))
        });
        command.map_or_else(|| word.to_owned(), |(name, tail)| format!("/{name}@{bot}{tail}"))
    };
    text.split_inclusive(char::is_whitespace).map(address).collect()
}

pub fn keyboard(screen: &Screen) -> Value {
    let button = |source @ Button { target, style, .. }: &Button| {
        let mut button = json!({ "text": source.short_label() });
        match target {
            Target::Data(data) => button["callback_data"] = data.as_str().into(),
            Target::Link(url) => button["url"] = url.as_str().into(),
        }
        match style {
            Style::Plain => {}
            Style::Primary => button["style"] = "primary".into(),
            Style::Danger => button["style"] = "danger".into(),
        }
        button
    };
    let rows = screen.buttons.iter().map(|row| row.iter().map(button).collect::<Value>());
    json!({ "inline_keyboard": rows.collect::<Value>() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_name_the_bot_in_groups_and_text_stays_text() {
        let screen = Screen::new("Try /duel ai or /join. <b>&/play 1/2 /dance".to_owned());
        let escaped = "&lt;b&gt;&amp;/play 1/2 /dance";
        assert_eq!(html(&screen, None), format!("Try /duel ai or /join. {escaped}"));
        assert_eq!(html(&screen, Some("t")), format!("Try /duel@t ai or /join@t. {escaped}"));
    }
}
