//! Sanitises names and other text from users.

use super::clip;

const LONGEST_NAME: usize = 32;
const WORD_JOINER: char = '\u{2060}';

/// Reduces a name to one short line with no control or direction characters. May return "".
pub fn clean_name(raw: &str) -> String {
    clip(&clean_line(raw), LONGEST_NAME)
}

/// Like [`clean_name`], but with no length limit.
pub fn clean_line(raw: &str) -> String {
    let visible: String = raw
        .chars()
        .map(|c| if c.is_whitespace() { ' ' } else { c })
        .filter(|&c| !c.is_control() && !is_invisible(c))
        .collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn is_invisible(c: char) -> bool {
    matches!(c,
        '\u{061c}' | '\u{115f}' | '\u{1160}' | '\u{200b}' | '\u{200e}' | '\u{200f}'
        | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{2800}' | '\u{3164}' | '\u{feff}')
}

/// Stops text from becoming a mention, command or link. Chat clients detect those even in escaped
/// text, so an invisible joiner goes after each character that could start one.
pub fn disable_mentions(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        out.push(c);
        if "@#$/:.".contains(c) && chars.peek().is_some_and(|next| *next != ' ') {
            out.push(WORD_JOINER);
        }
    }
    out
}

/// Replaces Cyrillic letters with their Latin look-alikes, since a user may retype a Latin word on
/// a Russian keyboard.
pub fn to_latin_lookalikes(typed: &str) -> String {
    const CYRILLIC: &str = "АВЕКМНОРСТУХавекмнорстух";
    const LATIN: &str = "ABEKMHOPCTYXabekmhopctyx";
    let read =
        |c| CYRILLIC.chars().zip(LATIN.chars()).find(|pair| pair.0 == c).map_or(c, |it| it.1);
    typed.chars().map(read).collect()
}

/// Shortens a user's word and makes it inert, so that a reply can repeat it.
pub fn quoted(word: &str) -> String {
    disable_mentions(&clip(&clean_name(word), 24))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_short_line() {
        assert_eq!(clean_name(" Ann\n\0\u{202e} Lee\t"), "Ann Lee");
        assert_eq!(clean_name(&"я".repeat(100)).chars().count(), 32);
        assert_eq!(clean_name("\u{3164}\u{200b}"), "");
    }

    #[test]
    fn mentions_and_links_are_broken_but_read_the_same() {
        for name in ["@everyone", "/leave", "example.com", "https://a", "#tag"] {
            let safe = disable_mentions(name);
            assert!(!safe.contains(name), "{name}");
            assert_eq!(safe.replace(WORD_JOINER, ""), name);
        }
        assert_eq!(disable_mentions("Dr. Ann"), "Dr. Ann");
    }
}
