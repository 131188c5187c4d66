//! Finds the entries of a Fluent file that cannot be parsed, and takes them out.

use std::collections::BTreeSet;

use fluent_syntax::parser::{ParserError, parse};

use super::shortened;

const LONGEST_KEY: usize = 64;
/// The parser recurses into brackets, so deeper ones could overflow the stack.
const DEEPEST: usize = 32;

pub(super) struct SyntaxError {
    /// From 1.
    pub line: usize,
    /// Empty unless the error costs a sentence.
    pub key: String,
    pub message: String,
}

/// Returns the text with blank lines in place of what is not valid, and the errors.
///
/// Each entry is parsed alone, or a bracket that one leaves open would swallow the next.
pub(super) fn remove_errors(text: &str) -> (String, Vec<SyntaxError>) {
    let lines = Vec::from_iter(text.split_inclusive('\n'));
    let (mut valid, mut errors, mut first_line) = (String::new(), Vec::new(), 1);
    for lines in lines.chunk_by(|_, next| !starts_entry(next)) {
        let entry = lines.concat();
        let (kept, found) = errors_in(&entry);
        valid += &entry[..kept];
        valid.extend(entry[kept..].matches('\n'));
        let lost = lines[0].split_once('=').filter(|_| kept == 0 && starts_entry(lines[0]));
        let key = lost.map_or("", |(key, _)| key.trim());
        errors.extend(found.into_iter().map(|(index, message)| SyntaxError {
            line: first_line + index,
            key: shortened(key, LONGEST_KEY),
            message,
        }));
        first_line += lines.len();
    }
    (valid, errors)
}

/// The entries of a valid text that start at these lines, counted from 1.
pub(super) fn entries_at(text: &str, first_lines: &BTreeSet<usize>) -> String {
    let lines = Vec::from_iter((1..).zip(text.split_inclusive('\n')));
    let entries = lines.chunk_by(|_, (_, next)| !starts_entry(next));
    let kept = entries.filter(|entry| first_lines.contains(&entry[0].0));
    kept.flatten().map(|&(_, line)| line).collect()
}

fn starts_entry(line: &str) -> bool {
    line.starts_with(|sign: char| sign.is_alphabetic() || sign == '-') && line.contains('=')
}

/// The length of the entry's valid start, and each error with the index of its line.
fn errors_in(entry: &str) -> (usize, Vec<(usize, String)>) {
    if is_too_deep(entry) {
        return (0, vec![(0, format!("it has more than {DEEPEST} open brackets"))]);
    }
    let Err((_, errors)) = parse(entry) else { return (entry.len(), Vec::new()) };
    let kept = errors.first().and_then(|error| error.slice.as_ref()).map_or(0, |junk| junk.start);
    let line_ends = Vec::from_iter(entry.match_indices('\n').map(|(offset, _)| offset));
    let lines = Vec::from_iter(entry.lines());
    // An error is found where its entry stops making sense, which can be past its last line.
    let locate = |error: &ParserError| {
        let junk_end = error.slice.as_ref().map_or(entry.len(), |junk| junk.end);
        let offset = error.pos.start.min(entry[..junk_end].trim_end().len());
        let index = line_ends.partition_point(|&end| end < offset);
        (index, explain(lines.get(index).unwrap_or(&""), error))
    };
    (kept, errors.iter().map(locate).collect())
}

fn is_too_deep(entry: &str) -> bool {
    let mut depth = 0_usize;
    entry.chars().any(|sign| {
        depth += usize::from("{(".contains(sign));
        depth = depth.saturating_sub(usize::from("})".contains(sign)));
        depth > DEEPEST
    })
}

/// The parser's own words help only those who know the syntax.
fn explain(line: &str, error: &ParserError) -> String {
    let advice = match line.chars().find(|sign| sign.is_whitespace() && *sign != ' ') {
        Some(space) => format!("put a plain space in place of U+{:04X}", u32::from(space)),
        None if line.contains(['{', '}']) => {
            "close each `{`, and mark one variant of each choice with `*`".to_owned()
        }
        None => "write `key = text`, indent a further line of it, and begin a comment with `# `"
            .to_owned(),
    };
    format!("it is not valid Fluent ({error}); {advice}")
}
