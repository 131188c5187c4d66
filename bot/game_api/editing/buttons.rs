//! The buttons and paging that the editors' cards share.

use turnstone_render::Lang;

use crate::chat::{Button, Screen, Style, Target};
use crate::game_api::Card;
use crate::i18n::t;
use crate::model::Tap;

/// Discord allows five rows, and the last holds the buttons for paging and going back.
const ROWS_ON_A_PAGE: usize = 4;
/// The most bytes that Telegram allows in a button's data.
const LONGEST_DATA: usize = 64;

/// A button that runs a command, and replaces its own card with the command's.
pub fn menu_button(label: impl Into<String>, line: impl Into<String>) -> Button {
    Button::new(label, Tap::Menu(line.into()))
}

/// The card that asks before edits are thrown away.
pub fn confirm_reset(mut card: Card, title: &str, [yes, no]: [String; 2], lang: Lang) -> Card {
    card.screen = Screen::new(t!(lang, "edits-reset-question", name = title)).row([
        menu_button(t!(lang, "reset"), yes).styled(Style::Danger),
        menu_button(t!(lang, "cancel"), no),
    ]);
    card
}

/// Reads the word that [`paged`] puts after a command.
pub fn page_of(word: &str) -> Option<usize> {
    word.strip_prefix("page:")?.parse().ok()
}

/// The page that holds the button at `index`, in rows of `width`.
pub fn page_with(index: usize, width: usize) -> usize {
    index / (width * ROWS_ON_A_PAGE)
}

/// Adds one page of `buttons` in rows of `width`, and then `last_row`. If there are more pages,
/// that row also gets a button that runs `line` for the next page.
pub fn paged(
    screen: Screen,
    mut buttons: Vec<Button>,
    width: usize,
    (page, line): (usize, &str),
    mut last_row: Vec<Button>,
) -> Screen {
    // Drop buttons whose data is too long. The admin can still type those names.
    buttons.retain(|it| !matches!(&it.target, Target::Data(data) if data.len() > LONGEST_DATA));
    let size = width * ROWS_ON_A_PAGE;
    let pages = buttons.len().div_ceil(size).max(1);
    let page = page % pages;
    if pages > 1 {
        let next = format!("{line} page:{}", (page + 1) % pages);
        last_row.insert(0, menu_button(format!("{}/{pages} ›", page + 1), next));
    }
    screen.rows(width, buttons.into_iter().skip(page * size).take(size)).row(last_row)
}
