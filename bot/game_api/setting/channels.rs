//! Settings whose values are channels. The list of allowed channels holds Discord channel ids or
//! Telegram topic ids, which stay the same when a group's own id changes.

use turnstone_render::Lang;

use super::Context;
use crate::chat::{Chat, Place, Platform};
use crate::i18n::t;

pub const ALL: &str = "all";
/// The id for the part of a Telegram group that is outside any topic.
const MAIN: &str = "main";
const MOST_CHANNELS: usize = 15;

/// The channel id that settings use for a place. A thread counts as its parent channel.
pub fn channel_id<'a>(place: &'a Place, thread_of: Option<&'a str>) -> &'a str {
    thread_of.unwrap_or_else(|| id_of(place))
}

fn id_of(place: &Place) -> &str {
    match place.platform {
        Platform::Discord => &place.chat,
        // Comments under a Telegram channel's post count as the main part of its discussion group.
        _ if place.topic.parse::<u32>().is_err() => MAIN,
        _ => &place.topic,
    }
}

pub fn listed(value: &str) -> Vec<&str> {
    value.split_whitespace().filter(|id| *id != ALL).collect()
}

pub fn is_here(word: &str) -> bool {
    matches!(word.to_lowercase().as_str(), "here" | "здесь" | "тут")
}

/// Parses a list of channels. With a leading `+` or `-` it edits the current list, and otherwise
/// replaces it.
pub fn read(typed: &str, context: &Context<'_>) -> Option<String> {
    let typed = typed.to_lowercase().replace(',', " ").replace('>', "> ");
    if matches!(typed.as_str(), ALL | "все" | "везде") {
        return Some(ALL.to_owned());
    }
    let words: Vec<_> = typed.split_whitespace().collect();
    let amends = words.first()?.starts_with(['+', '-']);
    let mut ids = if amends { listed(context.current) } else { Vec::new() };
    for word in words {
        let name = word.trim_start_matches(['+', '-', '<', '#']).trim_end_matches('>');
        let is_id = match context.chat.place.platform {
            Platform::Discord => name.parse::<u64>().is_ok(),
            Platform::Telegram => name == MAIN || name.parse::<u32>().is_ok(),
            Platform::Playground => false,
        };
        let id = if is_here(name) { context.here } else { is_id.then_some(name)? };
        ids.retain(|each| *each != id);
        ids.extend((!word.starts_with('-')).then_some(id));
    }
    (1..=MOST_CHANNELS).contains(&ids.len()).then(|| ids.join(" "))
}

pub fn choices(&Context { here, current, lang, .. }: &Context<'_>) -> Vec<(String, String)> {
    let ids = listed(current);
    let (has_here, has_others) = (ids.contains(&here), ids.iter().any(|id| *id != here));
    let offers = [
        (ALL, "channels-all", true),
        ("here", "channels-only-here", current != here),
        ("+here", "channels-also-here", has_others && !has_here),
        ("-here", "channels-not-here", has_others && has_here),
    ];
    let offered = offers.into_iter().filter(|&(.., applies)| applies);
    offered.map(|(word, label, _)| (word.to_owned(), t!(lang, label))).collect()
}

pub fn show(value: &str, chat: &Chat, lang: Lang) -> String {
    let links: Vec<_> = listed(value).into_iter().map(|id| link(id, chat, lang)).collect();
    if links.is_empty() { ALL.to_owned() } else { links.join(" · ") }
}

pub fn show_place(value: &str, chat: &Chat, lang: Lang) -> String {
    parse_place(value).map_or_else(|| value.to_owned(), |place| link(id_of(&place), chat, lang))
}

/// A link to a channel or topic. Discord's client shows it as the channel's name.
fn link(id: &str, chat: &Chat, lang: Lang) -> String {
    match chat.place.platform {
        Platform::Discord => {
            let server = chat.community.as_deref().and_then(|it| it.rsplit(':').next());
            format!("https://discord.com/channels/{}/{id}", server.unwrap_or_default())
        }
        _ if id == MAIN => t!(lang, "channel-main"),
        _ => format!("https://t.me/c/{}/{id}", chat.place.chat.replacen("-100", "", 1)),
    }
}

pub fn format_place(place: &Place) -> String {
    format!("{}:{}:{}", place.platform.name(), place.chat, place.topic)
}

pub fn parse_place(stored: &str) -> Option<Place> {
    let (platform, rest) = stored.split_once(':')?;
    let (chat, topic) = rest.rsplit_once(':')?;
    Some(Place { topic: topic.to_owned(), ..Place::new(platform.parse().ok()?, chat, false) })
}
