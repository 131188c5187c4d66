//! Cards: messages outside a match, such as menus and help, that may have a picture.

use std::panic::{AssertUnwindSafe, catch_unwind};

use turnstone_render::Lang;

use crate::chat::{Picture, Screen, Text};
use crate::i18n::t;

/// A card whose picture is drawn later, with no lock held.
pub struct Card {
    pub screen: Screen,
    pub art: Option<CardPicture>,
}

pub struct CardPicture {
    pub draw: Box<dyn FnOnce() -> Vec<u8> + Send>,
    /// The picture's content as text, for text mode and for the alt text.
    pub words: Vec<String>,
}

impl From<Screen> for Card {
    fn from(screen: Screen) -> Self {
        Self { screen, art: None }
    }
}

impl Card {
    /// Draws the picture and returns the message. It blocks, so keep it off the async threads.
    pub fn finish(self, text_mode: bool) -> Screen {
        let Self { mut screen, art } = self;
        let Some(CardPicture { draw, words }) = art else { return screen };
        // If drawing panics, fall back to the text. The panic hook has already logged the cause.
        match (!text_mode).then(|| catch_unwind(AssertUnwindSafe(draw))) {
            Some(Ok(png)) => {
                screen.picture =
                    Some(Picture { png: png.into(), alt: words.join("\n"), is_reused: true })
            }
            Some(Err(_)) | None => _ = screen.text.lines(words),
        }
        screen
    }
}

/// A game's help card, from the messages `ID-title`, `ID-help` and `ID-help-picture` (the alt
/// text).
pub fn help_screen(game: &str, draw: fn(Lang) -> Vec<u8>, lang: Lang, text_mode: bool) -> Screen {
    let word = |key: &str| t!(lang, &format!("{game}-{key}"));
    let mut text = Text::titled(word("title"));
    text.line(word("help"));
    let art = CardPicture { draw: Box::new(move || draw(lang)), words: vec![word("help-picture")] };
    Card { screen: Screen::new(text), art: Some(art) }.finish(text_mode)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_card_whose_picture_panics_comes_in_words() {
        let art = CardPicture {
            draw: Box::new(|| panic!("a fault in drawing")),
            words: vec!["a map".into()],
        };
        let screen = Card { screen: Screen::new(Text::default()), art: Some(art) }.finish(false);
        assert!(screen.picture.is_none());
        assert!(screen.text.spans().iter().any(|span| span.text().contains("a map")));
    }
}
