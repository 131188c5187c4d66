//! `/bestiary`: one book of every game's creatures, filled in by the caller's kills.

use turnstone_games::bestiary::{Entry, Fact};
use turnstone_render::{Lang, bestiary as book};

use super::caller::Caller;
use super::profiles::show_own;
use super::{Call, refuse};
use crate::chat::{Answer, Button, Screen, Text, quoted};
use crate::game_api::{Card, CardPicture, games};
use crate::host::Error;
use crate::i18n::t;
use crate::model::{PlayerId, Tap};
use crate::store::Tx;

/// Entries per contents page: four rows of buttons, leaving one row for paging.
const ENTRIES_PER_PAGE: usize = 20;

pub async fn show(caller: &Caller<'_>, call: &Call<'_>) -> Result<Answer, Error> {
    let entries = entries(&mut caller.app.store.read().await?, caller.player.id).await?;
    let (asked, lang) = (call.words.join(" "), caller.card_lang);
    let card = match call.words[..] {
        [] => {
            let first_known = entries.iter().position(|entry| entry.knows(Fact::Name));
            Some(contents(&entries, first_known.unwrap_or(0), lang))
        }
        ["from", number] => find(&entries, number).map(|index| contents(&entries, index, lang)),
        _ => find(&entries, &asked).map(|index| page(&entries, index, lang)),
    };
    let unknown =
        || refuse!(caller.lang, "bestiary-unknown", word = &quoted(&asked), pages = entries.len());
    show_own(caller, call, card.ok_or_else(unknown)?).await
}

pub async fn entries(tx: &mut Tx, player: PlayerId) -> Result<Vec<Entry>, Error> {
    let mut entries = Vec::new();
    for game in games() {
        entries.extend(game.bestiary(&tx.profile(player, game.id()).await?));
    }
    Ok(entries)
}

/// Finds an entry's index by its number, or by its name in any language if the player has
/// discovered it.
fn find(entries: &[Entry], asked: &str) -> Option<usize> {
    if let Ok(number) = asked.parse::<usize>() {
        return number.checked_sub(1).filter(|&index| index < entries.len());
    }
    let asked = asked.to_lowercase();
    let named = |fits: &dyn Fn(&str) -> bool| {
        let fits = |entry: &Entry| {
            Lang::all().into_iter().any(|lang| fits(&book::name(entry, lang).to_lowercase()))
        };
        entries.iter().position(|entry| entry.knows(Fact::Name) && fits(entry))
    };
    named(&|name| name == asked).or_else(|| named(&|name| name.contains(&asked)))
}

/// The contents page that lists the entry at `index`.
fn contents(entries: &[Entry], index: usize, lang: Lang) -> Card {
    let first = index - index % ENTRIES_PER_PAGE;
    let shown: Vec<_> = entries.iter().skip(first).take(ENTRIES_PER_PAGE).copied().collect();
    let numbered = || (first + 1..).zip(&shown);
    let met = entries.iter().filter(|entry| entry.knows(Fact::Name)).count();
    let mut text = Text::titled(t!(lang, "bestiary-title"));
    text.line(t!(lang, "bestiary-met", met = met, all = entries.len()));

    let pages = numbered().map(|(number, _)| bestiary_button(number.to_string(), number));
    let others = (0..entries.len()).step_by(ENTRIES_PER_PAGE).filter(|&other| other != first);
    let page_ranges = others.map(|other| {
        let last = entries.len().min(other + ENTRIES_PER_PAGE);
        bestiary_button(format!("{}–{last}", other + 1), format!("from {}", other + 1))
    });
    let screen = Screen::new(text).rows(5, pages).row(page_ranges.take(5));
    let words =
        numbered().map(|(number, it)| format!("{number}. {}", book::name(it, lang))).collect();
    let draw = Box::new(move || book::contents(&shown, first + 1, lang));
    Card { screen, art: Some(CardPicture { draw, words }) }
}

fn page(entries: &[Entry], index: usize, lang: Lang) -> Card {
    let (entry, number, count) = (entries[index], index + 1, entries.len());
    let screen = Screen::new(Text::titled(t!(lang, "bestiary-page", number = number, all = count)))
        .row([
            bestiary_button("‹".into(), (index + count - 1) % count + 1),
            bestiary_button(t!(lang, "bestiary-contents"), format!("from {number}")),
            bestiary_button("›".into(), number % count + 1),
        ]);
    let draw = Box::new(move || book::page(&entry, number, count, lang));
    Card { screen, art: Some(CardPicture { draw, words: book::text(&entry, lang) }) }
}

fn bestiary_button(label: String, words: impl std::fmt::Display) -> Button {
    Button::new(label, Tap::Menu(format!("bestiary {words}")))
}
