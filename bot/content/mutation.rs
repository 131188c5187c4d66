//! Random changes to a content file, for tests.

use std::ops::Range;

use rand::RngExt;
use rand::seq::IndexedRandom;
use turnstone_games::Rng;

const NUMBERS: [&str; 12] =
    ["0", "0", "1", "-1", "0.001", "100", "255", "1000", "1000", "65535", "100000", "4294967295"];

/// The byte ranges of the numbers, or of the quoted names, outside comments.
fn tokens(text: &[u8], names: bool) -> Vec<Range<usize>> {
    let (mut found, mut start, mut in_comment) = (Vec::new(), 0, false);
    let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || b"_.\"".contains(byte);
    for run in text.chunk_by(|a, b| is_word(a) && is_word(b)) {
        in_comment = run == b"#" || (in_comment && run != b"\n");
        let is_name = run.len() > 2 && run.starts_with(b"\"") && run.ends_with(b"\"");
        if !in_comment && if names { is_name } else { run[0].is_ascii_digit() } {
            found.push(start..start + run.len());
        }
        start += run.len();
    }
    found
}

/// Makes one random change, and returns a description of it.
pub fn mutate(text: &mut Vec<u8>, rng: &mut Rng) -> String {
    let at = rng.random_range(0..text.len());
    let (numbers, names) = (tokens(text, false), tokens(text, true));
    let line_end = text[at..].iter().position(|&byte| byte == b'\n').map_or(at, |end| at + end);
    let line_start = text[..at].iter().rposition(|&byte| byte == b'\n').unwrap_or(0);
    let (range, new) = match (rng.random_range(0..12), numbers.choose(rng), names.choose(rng)) {
        (0..7, Some(number), _) => (number.clone(), NUMBERS.choose(rng).unwrap().as_bytes().into()),
        (..9, _, Some(name)) => (name.clone(), text[names.choose(rng).unwrap().clone()].into()),
        (9, ..) => (line_start..line_end, vec![]),
        (10, ..) => (at + 1..text.len(), vec![]),
        _ => (at..at + 1, vec![rng.random::<u8>()]),
    };
    let before = String::from_utf8_lossy(&text[range.start.saturating_sub(30)..range.start]);
    let done = format!(
        "after {before:?}, {} bytes became {:?}",
        range.len(),
        String::from_utf8_lossy(&new)
    );
    text.splice(range, new);
    done
}
