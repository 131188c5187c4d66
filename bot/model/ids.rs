//! The ids of players, game nights and matches, and a match's short name, which an admin can type.

use serde::{Deserialize, Serialize};

use super::code::ALPHABET;
use crate::chat::to_latin_lookalikes;

const LENGTH: u32 = 5;
const BASE: i64 = ALPHABET.len() as i64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub i64);

impl PlayerId {
    /// Replaces the id of a deleted player in old matches. It has no database row.
    pub const FORGOTTEN: Self = Self(0);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct NightId(pub i64);

impl NightId {
    /// The id in a form that can go in a link or a command.
    pub fn key(self) -> String {
        format!("n{}", self.0)
    }

    pub fn from_key(key: &str) -> Option<Self> {
        key.strip_prefix('n')?.parse().ok().map(Self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct MatchId(pub i64);

impl MatchId {
    /// The id in a form that can go in a link.
    pub fn key(self) -> String {
        format!("m{}", self.0)
    }

    pub fn from_key(key: &str) -> Option<Self> {
        key.strip_prefix('m')?.parse().ok().map(Self)
    }

    /// The same for a link that leads a spectator to the match.
    pub fn watch_key(self) -> String {
        format!("w{}", self.0)
    }

    pub fn from_watch_key(key: &str) -> Option<Self> {
        key.strip_prefix('w')?.parse().ok().map(Self)
    }

    /// The match's short name: the last five base-27 digits of its id, in the alphabet of codes.
    pub fn name(self) -> String {
        let digit =
            |place| char::from(ALPHABET[(self.0 / BASE.pow(place)).rem_euclid(BASE) as usize]);
        (0..LENGTH).rev().map(digit).collect()
    }

    /// Parses a short name into the match's id modulo 27⁵.
    pub fn read_name(typed: &str) -> Option<i64> {
        let typed = to_latin_lookalikes(typed);
        let mut signs = Some(&typed).filter(|it| it.len() == LENGTH as usize)?.bytes();
        signs.try_fold(0, |number, sign| {
            let (digit, _) = (0..).zip(ALPHABET).find(|(_, it)| it.eq_ignore_ascii_case(&sign))?;
            Some(number * BASE + digit)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_reads_back_as_the_remainder_that_the_index_holds() {
        for id in [1, 14_348_906, 14_348_907, (1 << 53) - 1] {
            let name = MatchId(id).name().to_lowercase();
            assert_eq!(MatchId::read_name(&name), Some(id % 14_348_907), "{name}");
        }
        assert_eq!(MatchId::read_name("ВсК2х"), MatchId::read_name("BCK2X"));
        for word in ["", "BCDF", "BCDFGH", "BCDFA", "яяB"] {
            assert_eq!(MatchId::read_name(word), None, "{word}");
        }
    }
}
