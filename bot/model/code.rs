//! Random codes that people type: to join a lobby, link two accounts or pair two servers.

use crate::chat::to_latin_lookalikes;

/// The alphabet of codes. It has no vowels, so that no code spells a word, and no look-alikes.
pub const ALPHABET: &[u8] = b"23456789BCDFGHJKMNPQRSTVWXZ";

#[derive(Clone, Copy)]
pub struct Code {
    length: usize,
}

impl Code {
    pub const LOBBY: Self = Self { length: 8 };
    pub const PAIR: Self = Self { length: 10 };
    pub const LINK: Self = Self { length: 12 };

    pub fn draw(self) -> String {
        (0..self.length)
            .map(|_| char::from(ALPHABET[rand::random_range(..ALPHABET.len())]))
            .collect()
    }

    /// Converts typed text to a code's stored form. `None` if it is not shaped like a code.
    pub fn read(self, typed: &str) -> Option<String> {
        let typed = to_latin_lookalikes(typed);
        let fits = typed.len() == self.length && typed.bytes().all(|it| it.is_ascii_alphanumeric());
        fits.then(|| typed.to_ascii_uppercase())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn there_are_as_many_codes_as_the_docs_say() {
        let signs: BTreeSet<_> = (0..500).flat_map(|_| Code::LOBBY.draw().into_bytes()).collect();
        assert_eq!((signs.len(), Code::LOBBY.draw().len(), Code::LINK.draw().len()), (27, 8, 12));
    }

    #[test]
    fn a_code_is_read_in_any_case_and_nothing_else_is() {
        assert_eq!(Code::LOBBY.read("bcdf23Gh").as_deref(), Some("BCDF23GH"));
        assert_eq!(Code::LOBBY.read("ВсКмНрТх").as_deref(), Some("BCKMHPTX"));
        for word in ["", "BCDF23G", "BCDF23GHJ", "BCDF%3GH", "кодд"] {
            assert_eq!(Code::LOBBY.read(word), None, "{word}");
        }
    }
}
