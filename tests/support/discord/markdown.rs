//! What Discord's client makes of a message's markdown.

use crate::support::message::Rendered;
use crate::support::world::World;

/// Longest first, so that `**` is not taken for two `*`.
const STYLES: [&str; 7] = ["***", "**", "__", "~~", "||", "*", "_"];
const LINE_MARKS: [&str; 6] = [">>> ", "> ", "### ", "## ", "# ", "-# "];

pub fn render(world: &World, source: &str) -> Rendered {
    let mut renderer = Renderer { world, shown: Rendered::default() };
    renderer.push(source);
    renderer.shown
}

struct Renderer<'a> {
    world: &'a World,
    shown: Rendered,
}

impl Renderer<'_> {
    fn push(&mut self, mut source: &str) {
        while let Some(first) = source.chars().next() {
            source = self.markup(source).unwrap_or_else(|| {
                self.shown.text.push(first);
                &source[first.len_utf8()..]
            });
        }
    }

    /// Renders the construct that `source` starts with, if any, and returns what follows it.
    fn markup<'s>(&mut self, source: &'s str) -> Option<&'s str> {
        self.escape(source)
            .or_else(|| self.line_mark(source))
            .or_else(|| self.code(source))
            .or_else(|| self.tag(source))
            .or_else(|| self.mass_mention(source))
            .or_else(|| self.masked_link(source))
            .or_else(|| self.bare_link(source))
            .or_else(|| self.style(source))
    }

    fn escape<'s>(&mut self, source: &'s str) -> Option<&'s str> {
        let mut rest = source.strip_prefix('\\')?.chars();
        let escaped = rest.next().filter(|c| !c.is_ascii_alphanumeric() && !c.is_whitespace())?;
        self.shown.text.push(escaped);
        Some(rest.as_str())
    }

    fn line_mark<'s>(&self, source: &'s str) -> Option<&'s str> {
        let rest = LINE_MARKS.iter().find_map(|mark| source.strip_prefix(mark))?;
        self.shown.text.chars().last().is_none_or(|last| last == '\n').then_some(rest)
    }

    fn code<'s>(&mut self, source: &'s str) -> Option<&'s str> {
        let (code, rest) = ["```", "``", "`"]
            .iter()
            .find_map(|fence| source.strip_prefix(fence)?.split_once(fence))?;
        self.shown.text += code.trim_matches('\n');
        Some(rest)
    }

    /// A mention of a user, a role or a command. Timestamps stay as they were written.
    fn tag<'s>(&mut self, source: &'s str) -> Option<&'s str> {
        let (tag, rest) = source.strip_prefix('<')?.split_once('>')?;
        if tag.starts_with('/') {
            self.shown.text += tag.rsplit_once(':')?.0;
        } else if let Some(role) = tag.strip_prefix("@&") {
            self.mention(&format!("&{}", role.parse::<u64>().ok()?));
        } else {
            let id = tag.strip_prefix('@')?.trim_start_matches('!').parse().ok()?;
            self.mention(self.world.find_person(id).map_or("unknown-user", |person| &person.name));
        }
        Some(rest)
    }

    fn mass_mention<'s>(&mut self, source: &'s str) -> Option<&'s str> {
        let source = source.strip_prefix('@')?;
        let name = ["everyone", "here"].into_iter().find(|name| source.starts_with(name))?;
        self.mention(name);
        Some(&source[name.len()..])
    }

    fn mention(&mut self, name: &str) {
        self.shown.text.extend(["@", name]);
        self.shown.mentions.push(name.to_owned());
    }

    fn masked_link<'s>(&mut self, source: &'s str) -> Option<&'s str> {
        let (label, rest) = split_unescaped(source.strip_prefix('[')?, "]")?;
        let (url, rest) = rest.strip_prefix('(')?.split_once(')')?;
        self.shown.links.push(is_link(url).then(|| url.to_owned())?);
        self.push(label);
        Some(rest)
    }

    fn bare_link<'s>(&mut self, source: &'s str) -> Option<&'s str> {
        let url = source.split(char::is_whitespace).next().filter(|word| is_link(word))?;
        self.shown.links.push(url.to_owned());
        self.shown.text += url;
        Some(&source[url.len()..])
    }

    fn style<'s>(&mut self, source: &'s str) -> Option<&'s str> {
        let (inner, rest) = STYLES.iter().find_map(|&mark| {
            let (inner, rest) = split_unescaped(source.strip_prefix(mark)?, mark)?;
            let in_word = mark == "_" && rest.starts_with(char::is_alphanumeric);
            let spaced = mark == "*" && inner.starts_with(' ');
            (!inner.is_empty() && !in_word && !spaced).then_some((inner, rest))
        })?;
        self.push(inner);
        Some(rest)
    }
}

fn is_link(text: &str) -> bool {
    ["https://", "http://", "discord.gg/"].iter().any(|start| text.starts_with(start))
}

fn split_unescaped<'s>(source: &'s str, mark: &str) -> Option<(&'s str, &'s str)> {
    let mut characters = source.char_indices();
    while let Some((at, character)) = characters.next() {
        if character == '\\' {
            characters.next();
        } else if let Some(rest) = source[at..].strip_prefix(mark) {
            return Some((&source[..at], rest));
        }
    }
    None
}
