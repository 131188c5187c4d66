//! Players' names, and how they are reduced to what a font can draw.

use turnstone_games::Seat;
use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategoryGroup, UnicodeGeneralCategory};

use crate::paint::Font;
use crate::words::{capitalised, split_number};

/// The most characters of a name that are read. No picture has room for more.
const LONGEST: usize = 128;

/// A player's display name.
#[derive(Clone, Debug)]
pub struct Name {
    /// The name as the player gave it. Pictures leave out the characters that their fonts lack.
    pub given: String,
    /// The name to draw when the font lacks too much of `given`.
    pub fallback: String,
    /// The player wears a title, and so gets a gold frame.
    pub has_title: bool,
}

impl Name {
    pub fn new(given: impl Into<String>, fallback: impl Into<String>) -> Self {
        Self { given: given.into(), fallback: fallback.into(), has_title: false }
    }

    pub(crate) fn drawable(&self, font: &Font) -> String {
        let given = plain(&self.given);
        let shown = shown(&given, font);
        let letters = |text: &str| text.chars().filter(|c| c.is_alphanumeric()).count();
        let recognisable = match letters(&shown) {
            0 => !shown.is_empty() && shown == given,
            kept => 2 * kept >= letters(&given),
        };
        if recognisable { shown } else { self::shown(&plain(&self.fallback), font) }
    }
}

/// Whether the player in `seat` wears a title.
pub(crate) fn has_title(names: &[Name], seat: Seat) -> bool {
    names.get(seat.index()).is_some_and(|name| name.has_title)
}

/// The name's first letter or digit as a capital, or `?` if it has none.
pub(crate) fn initial(name: &str) -> String {
    capitalised(&name.chars().find(|c| c.is_alphanumeric()).unwrap_or('?').to_string())
}

/// Shortens a name to `width` pixels, keeping the number at its end if it has one.
pub(crate) fn fitted_name(name: &str, font: &Font, width: i32) -> String {
    if font.width(name) <= width {
        return name.to_owned();
    }
    let (stem, number) = split_number(name);
    // Widths are rounded, so the parts may add up to a pixel less than the whole.
    format!("{}{number}", font.fit(stem, width - font.width(number) - 1))
}

/// Joins accents to their letters, turns 𝓯𝓪𝓷𝓬𝔂 letters into common ones, and drops the marks and
/// controls that are left.
fn plain(text: &str) -> String {
    use GeneralCategoryGroup::{Mark, Other};
    let composed = text.chars().take(LONGEST).nfkc();
    composed
        .filter(|c| c.is_whitespace() || !matches!(c.general_category_group(), Mark | Other))
        .collect()
}

fn shown(text: &str, font: &Font) -> String {
    let kept: String = text.chars().filter(|&c| c.is_whitespace() || font.shows(c)).collect();
    kept.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paint::Face;

    #[test]
    fn a_name_keeps_what_can_be_drawn_or_falls_back() {
        let font = Font::new(Face::Serif, 24);
        for (given, drawn) in [
            ("Морриган", "Морриган"),
            ("X", "X"),
            ("^_^", "^_^"),
            ("🔥 Ann 🔥 Lee", "Ann Lee"),
            ("Ann\n\tLee\0", "Ann Lee"),
            ("\u{202e}Ann\u{200f}\u{200d}", "Ann"),
            ("Zoe\u{308}", "Zoë"),
            ("B\u{336}\u{35c}\u{34f}\u{489}ob", "Bob"),
            ("𝓐𝓷𝓷", "Ann"),
            ("", "Mage"),
            (" \u{2800}\u{3164} ", "Mage"),
            ("🔥_🔥", "Mage"),
            ("山田太郎 7", "Mage"),
            ("محمد", "Mage"),
        ] {
            let name = Name::new(given, "Mage 🔥");
            assert_eq!(name.drawable(&font), drawn, "{given:?}");
        }
    }
}
