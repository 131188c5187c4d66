//! What a game supplies so that admins can have their own copies of its maps, and what its editor's
//! cards share.

#[cfg(test)]
mod tests;

use std::path::Path;

use turnstone_render::Lang;

use crate::chat::latin;
use crate::chat::{Button, Screen, Style, Target};
use crate::commands::quoted;
use crate::games::Card;
use crate::store::{Community, Copies};
use crate::tap::Tap;
use crate::words::t;

/// Discord allows five, and the last is for getting away.
const ROWS_ON_A_PAGE: usize = 4;
const LONGEST_DATA: usize = 64;

/// A name, and the JSON that is stored under it.
pub type NamedCopy = (String, String);

/// Its button is the sentence `ID-editor`. Every error is a reason for the admin.
pub struct Editor {
    /// The command line of its first card.
    pub home: &'static str,
    /// Of its files, in a community's folder.
    pub folder: &'static str,
    /// Checks a file, which problems call by the second argument.
    pub read: fn(&Path, &str) -> Result<NamedCopy, String>,
    /// All that can be played: the operator's, and the community's own.
    pub places: fn(&Copies) -> Vec<Named>,
    /// Each reason why these settings and copies could not be played as they are.
    pub flaws: fn(&Community, &Copies, Lang) -> Vec<String>,
    /// Runs a command, by its last word.
    pub run: fn(&str, &[&str], &mut Bench<'_>) -> Result<Card, String>,
}

/// What an editor works on. Its copies are saved unless the command is refused.
pub struct Bench<'a> {
    pub community: &'a Community,
    pub copies: Copies,
    pub lang: Lang,
    /// The command that would make the same edit, for the admins' log.
    pub done: Option<String>,
}

/// What came of a community's copies at the start of a match.
#[derive(Clone, Debug, PartialEq)]
pub enum Adopted {
    Nothing,
    Copy,
    /// The copy of this name no longer fits the operator's content.
    Skipped(String),
}

/// A map, zone, location or sector, as an admin may call it.
#[derive(Clone)]
pub struct Named {
    pub key: String,
    titles: Vec<(Lang, String)>,
}

impl Named {
    pub fn new(key: &str, title: &dyn Fn(Lang) -> String) -> Self {
        Self { key: key.to_owned(), titles: Lang::ALL.iter().map(|&it| (it, title(it))).collect() }
    }

    pub fn title(&self, lang: Lang) -> &str {
        self.titles.iter().find(|(of, _)| *of == lang).map_or(&self.key, |(_, title)| title)
    }

    fn likeness(&self, typed: &str) -> f64 {
        let names = self.titles.iter().map(|(_, title)| title).chain([&self.key]);
        let likeness = |name: &String| strsim::normalized_damerau_levenshtein(&folded(name), typed);
        names.map(likeness).fold(0.0, f64::max)
    }
}

fn folded(name: &str) -> String {
    latin(&name.to_lowercase().replace('_', " ").replace('ё', "е"))
}

/// The index of the one that is meant: by key, by title in any language, or by its number from 1,
/// as buttons do. `what` completes the sentence `no-such-WHAT`.
pub fn pick(among: &[Named], typed: &str, what: &str, lang: Lang) -> Result<usize, String> {
    let by_key = among.iter().position(|it| it.key == typed);
    if let Some(index) = by_key.or(ordinal(typed, among.len())) {
        return Ok(index);
    }
    let wanted = folded(typed);
    let rated = among.iter().map(|it| it.likeness(&wanted)).enumerate();
    let (index, likeness) = rated.min_by(|a, b| b.1.total_cmp(&a.1)).unwrap_or_default();
    if likeness == 1.0 {
        return Ok(index);
    }
    let nearest = among.get(index).map(|it| format!("{} ({})", it.title(lang), it.key));
    let key = format!("no-such-{what}");
    Err(t!(lang, &key, word = &quoted(typed), nearest = &nearest.unwrap_or_default()))
}

/// The index that a number from 1 to `count` stands for.
pub fn ordinal(typed: &str, count: usize) -> Option<usize> {
    typed.parse::<usize>().ok().filter(|number| (1..=count).contains(number)).map(|it| it - 1)
}

/// A button whose command's card takes the place of its own.
pub fn opens(label: impl Into<String>, line: impl Into<String>) -> Button {
    Button::new(label, Tap::Menu(line.into()))
}

/// The card that asks before edits are thrown away.
pub fn confirm_reset(mut card: Card, title: &str, [yes, no]: [String; 2], lang: Lang) -> Card {
    card.screen = Screen::new(t!(lang, "edits-reset-question", name = title))
        .row([opens(t!(lang, "reset"), yes).styled(Style::Danger), opens(t!(lang, "cancel"), no)]);
    card
}

/// Reads the word that [`paged`] puts after a command.
pub fn page_of(word: &str) -> Option<usize> {
    word.strip_prefix("page:")?.parse().ok()
}

/// The page that a button is on.
pub fn page_with(index: usize, width: usize) -> usize {
    index / (width * ROWS_ON_A_PAGE)
}

/// Adds one page of `buttons` in rows of `width`, and then `last_row`. If there are more pages, that
/// row also gets a button that runs `line` for the next.
pub fn paged(
    screen: Screen,
    mut buttons: Vec<Button>,
    width: usize,
    (page, line): (usize, &str),
    mut last_row: Vec<Button>,
) -> Screen {
    // A name from a file may be too long for a button, and can still be typed.
    buttons.retain(|it| !matches!(&it.target, Target::Data(data) if data.len() > LONGEST_DATA));
    let size = width * ROWS_ON_A_PAGE;
    let pages = buttons.len().div_ceil(size).max(1);
    let page = page % pages;
    if pages > 1 {
        let next = format!("{line} page:{}", (page + 1) % pages);
        last_row.insert(0, opens(format!("{}/{pages} ›", page + 1), next));
    }
    screen.rows(width, buttons.into_iter().skip(page * size).take(size)).row(last_row)
}
