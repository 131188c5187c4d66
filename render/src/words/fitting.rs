//! Shortening and joining text. Lengths are counted in characters.

use crate::Name;

pub(crate) fn length(text: &str) -> usize {
    text.chars().count()
}

/// `text`, cut with an ellipsis if it has more than `max_chars` characters.
pub fn shortened(text: &str, max_chars: usize) -> String {
    if length(text) <= max_chars {
        return text.to_owned();
    }
    let start: String = text.chars().take(max_chars.saturating_sub(1)).collect();
    start.trim_end().chars().chain(['…']).take(max_chars).collect()
}

/// Splits a name from the number at its end. That number may be all that tells two players apart,
/// so shortening keeps it.
pub(crate) fn split_number(name: &str) -> (&str, &str) {
    const MOST_DIGITS: usize = 3;
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    match name.len() - stem.len() {
        1..=MOST_DIGITS => name.split_at(stem.trim_end().len()),
        _ => (name, ""),
    }
}

pub(crate) fn short_name(name: &str, max_chars: usize) -> String {
    let (stem, number) = split_number(name);
    shortened(stem, max_chars.saturating_sub(length(number))) + number
}

/// A name on one line, cut to `max_chars` characters.
pub(crate) fn one_line_name(name: &Name, max_chars: usize) -> String {
    let spelt = |text: &str| {
        let words = text.split(|c: char| c.is_whitespace() || c.is_control());
        words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
    };
    let given = Some(spelt(&name.given)).filter(|given| !given.is_empty());
    short_name(&given.unwrap_or_else(|| spelt(&name.fallback)), max_chars)
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut rest = text.chars();
    rest.next().into_iter().flat_map(char::to_uppercase).chain(rest).collect()
}

/// Makes a name from the id of content that has no translation: `old_pump` becomes "old pump".
/// `None` if the id has only underscores.
pub(crate) fn readable(id: &str) -> Option<String> {
    Some(id.replace('_', " ").trim().to_owned()).filter(|words| !words.is_empty())
}

/// Joins the parts, skipping those that are `None`.
pub(crate) fn joined(
    parts: impl IntoIterator<Item = impl Into<Option<String>>>,
    separator: &str,
) -> String {
    parts.into_iter().filter_map(Into::into).collect::<Vec<_>>().join(separator)
}

/// A filter that accepts each text that still fits within a total of `characters`, counting one
/// separator between texts.
pub(crate) fn length_limiter(characters: usize) -> impl FnMut(&String) -> bool {
    let mut left = characters + 1;
    move |text| left.checked_sub(length(text) + 1).map(|rest| left = rest).is_some()
}
