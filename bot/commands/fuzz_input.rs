//! Seeded random input for testing the command and button parsers.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use turnstone_games::Rng;

use super::{find, specs};
use crate::game_api::Takes;
use crate::model::Tap;

const LINES: usize = 3000;
const JUNK: &[&str] = &[
    "",
    "@",
    "@ann",
    "#",
    "+",
    "-1",
    "0",
    "256",
    "99999999999999999999",
    "я",
    "İ",
    "💀",
    "\0",
    "\n",
    "\u{202e}",
    "p",
    "m",
    "o",
    "c",
    "r",
    "x",
    "a",
    "replay",
    "ai",
    "remove",
    "pace",
    "lock",
    "true",
];

/// Random lines of one to five words, taken from the command table and from `JUNK`.
pub fn lines() -> Vec<String> {
    let mut known = Vec::new();
    for spec in specs() {
        known.extend([spec.command, spec.sub]);
        for param in spec.params {
            if let Takes::Choice(choices) = param.takes {
                known.extend(choices());
            }
        }
    }
    let mut rng = Rng::seed_from_u64(1);
    let mut word = || *[&known[..], JUNK].choose(&mut rng).unwrap().choose(&mut rng).unwrap();
    (0..LINES).map(|line| (0..=line % 5).map(|_| word()).collect::<Vec<_>>().join(" ")).collect()
}

#[test]
fn a_line_finds_a_form_only_by_its_first_word_and_loses_none_of_the_rest() {
    let mut found = 0;
    for line in lines() {
        let Some((spec, words)) = find(&line) else { continue };
        let all: Vec<_> = line.split_whitespace().collect();
        let mut names = [spec.command].into_iter().chain(spec.tool_of());
        assert!(names.any(|name| all[0].eq_ignore_ascii_case(name)), "{line:?}");
        assert!(words == all[1..] || (all[1] == spec.sub && words == all[2..]), "{line:?}");
        found += 1;
    }
    assert!(found > LINES / 10, "{found}");
}

#[test]
fn button_data_that_can_be_read_is_written_back_to_mean_the_same() {
    let mut read = 0;
    for line in lines() {
        for start in ["", "p:1:", "m:1:", "m:1:ai:", "m:1:remove:", "o:", "a:"] {
            if let Ok(tap) = format!("{start}{}", line.replace(' ', ":")).parse::<Tap>() {
                assert_eq!(tap.to_string().parse(), Ok(tap));
                read += 1;
            }
        }
    }
    assert!(read > LINES / 20, "{read}");
}
