//! Telegram's HTML, and the mentions and links that it finds in plain text by itself.

use crate::support::message::Rendered;
use crate::support::world::World;

const TAGS: &str =
    "a b strong i em u ins s strike del span tg-spoiler tg-emoji code pre blockquote";
/// Telegram knows every top-level domain; these are enough to catch a name shown unguarded.
const DOMAINS: [&str; 10] = ["com", "org", "net", "io", "me", "gg", "ru", "dev", "app", "рф"];

pub fn plain(world: &World, text: &str) -> Rendered {
    let mut shown = Rendered { text: text.trim().to_owned(), ..Rendered::default() };
    detect(world, text, &mut shown);
    shown
}

/// The error is what follows "can't parse entities: ".
pub fn parse(world: &World, html: &str) -> Result<Rendered, String> {
    let mut shown = Rendered::default();
    // The text outside code and links, where Telegram looks for more.
    let mut searched = String::new();
    let mut open: Vec<String> = Vec::new();
    let mut rest = html;
    loop {
        let (text, markup) = rest.split_at(rest.find('<').unwrap_or(rest.len()));
        let text = unescape(text);
        shown.text += &text;
        let is_shielded = open.iter().any(|tag| ["a", "code", "pre"].contains(&tag.as_str()));
        searched += if is_shielded { " " } else { &text };
        let Some(tag) = markup.strip_prefix('<') else { break };

        let offset = html.len() - markup.len();
        let (tag, after) =
            tag.split_once('>').ok_or(format!("Unclosed start tag at byte offset {offset}"))?;
        rest = after;
        let (name, attributes) = tag.split_once(char::is_whitespace).unwrap_or((tag, ""));
        let name = name.to_lowercase();
        if let Some(name) = name.strip_prefix('/') {
            let expected =
                open.pop().ok_or(format!("Unexpected end tag at byte offset {offset}"))?;
            if expected != name {
                return Err(format!(
                    "Unmatched end tag at byte offset {offset}, \
                     expected \"</{expected}>\", found \"</{name}>\""
                ));
            }
        } else if TAGS.split(' ').any(|known| known == name) {
            if name == "a" {
                link(world, attributes, &mut shown);
            }
            open.push(name);
        } else {
            return Err(format!("Unsupported start tag \"{name}\" at byte offset {offset}"));
        }
    }
    if let Some(name) = open.pop() {
        return Err(format!("Can't find end tag corresponding to start tag \"{name}\""));
    }
    shown.text = shown.text.trim().to_owned();
    detect(world, &searched, &mut shown);
    Ok(shown)
}

fn link(world: &World, attributes: &str, shown: &mut Rendered) {
    let Some(url) = attributes.trim().strip_prefix("href=") else { return };
    let url = unescape(url.trim_matches(['"', '\'']));
    match url.strip_prefix("tg://user?id=") {
        Some(id) => {
            let person = id.parse().ok().and_then(|id| world.find_person(id));
            shown.mentions.push(person.map_or(id, |person| &person.name).to_owned());
        }
        None => shown.links.push(url),
    }
}

fn unescape(text: &str) -> String {
    let mut pieces = text.split('&');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let known = piece.split_once(';').and_then(|(name, rest)| Some((entity(name)?, rest)));
        let (character, rest) = known.unwrap_or(('&', piece));
        plain.push(character);
        plain += rest;
    }
    plain
}

fn entity(name: &str) -> Option<char> {
    match name {
        "lt" => Some('<'),
        "gt" => Some('>'),
        "amp" => Some('&'),
        "quot" => Some('"'),
        _ => char::from_u32(match name.strip_prefix("#x") {
            Some(hex) => u32::from_str_radix(hex, 16).ok()?,
            None => name.strip_prefix('#')?.parse().ok()?,
        }),
    }
}

fn detect(world: &World, text: &str, shown: &mut Rendered) {
    let in_word = |c: char| c.is_alphanumeric() || c == '_';
    for (at, _) in text.match_indices('@').filter(|(at, _)| !text[..*at].ends_with(in_word)) {
        let username = text[at + 1..].split(|c| !in_word(c)).next().unwrap_or_default();
        if username.is_ascii() && (4..=32).contains(&username.len()) {
            let person = world.people.iter().find(|p| p.username.eq_ignore_ascii_case(username));
            shown.mentions.push(person.map_or(username, |person| &person.name).to_owned());
        }
    }
    for word in text.split(|c| !in_word(c) && !"./:?=&%#-".contains(c)) {
        let word = word.trim_matches(|c| !in_word(c));
        let address = word.split_once("://").map_or(word, |(_, address)| address);
        let host = address.split(['/', ':', '?']).next().unwrap_or_default().to_lowercase();
        let is_link = host.rsplit_once('.').is_some_and(|(name, domain)| {
            !name.is_empty() && (address != word || DOMAINS.contains(&domain))
        });
        if is_link {
            shown.links.push(word.to_owned());
        }
    }
}
