//! `/dbd perks`: four perks for each side, and an item with its add-on.

use std::collections::BTreeSet;

use turnstone_games::dbd::{AddOn, Config, Fits, Gear, Item, Perk};
use turnstone_render::Lang;
use turnstone_render::dbd::{add_on_name, add_on_text, item_name, item_text, perk_name, perk_text};

use super::content;
use super::profile::Profile;
use crate::chat::{Button, Menu, Screen, Text};
use crate::game_api::menu_button;
use crate::i18n::t;
use crate::model::Tap;

const PAGES: [&str; 3] = ["survivor", "killer", "item"];
const NO_ITEM: &str = "none";
const ADVICE: [&str; 2] = ["advice_off", "advice_on"];

pub const NO_ADD_ON: &str = "no_add_on";
/// Comes before a perk that is only looked at, or before all four that are chosen at once.
const SEE: &str = "see";

/// Shows a page of the menu. `words` are the page's name and, optionally, what to pick.
pub fn menu(words: &[&str], profile: &mut Profile, lang: Lang) -> Option<Screen> {
    let (page, mut picks) =
        words.split_first().map_or((PAGES[0], words), |(page, rest)| (*page, rest));
    if !PAGES.contains(&page) {
        return None;
    }
    if let Some(state) = ADVICE.iter().position(|it| picks == [*it]) {
        (profile.wants_advice, picks) = (state == 1, &[]);
    }
    let (config, command) = (content::current(), format!("perks {page}"));
    let mut screen = Screen::new(Text::titled(t!(lang, &format!("dbd-page-{page}"))));
    let others = PAGES.into_iter().filter(|other| *other != page);
    let tabs = others.map(|other| tab(other, &format!("perks {other}"), lang));
    let tabs = tabs.chain([tab("shop", "shop", lang)]);
    let wants_advice = profile.wants_advice;
    let (side, taken): (&[Perk], _) = match page {
        "survivor" => (&Perk::SURVIVOR, &mut profile.survivor_perks),
        "killer" => (&Perk::KILLER, &mut profile.killer_perks),
        "item" => {
            pick_item(profile, picks)?;
            screen.text.line(t!(lang, "dbd-items-how", points = profile.bloodpoints)).gap();
            let screen =
                list(screen, items(profile, &config, lang), &command, &menu_of("item", lang), 3);
            let extras = profile.item.map(|it| add_ons(Fits::Item(it), profile, &config, lang));
            return Some(
                list(screen, extras.unwrap_or_default(), &command, &menu_of("add-on", lang), 3)
                    .row(tabs),
            );
        }
        _ => return None,
    };
    let offered = pick_perks(side, taken, picks)?;
    let oldest = perk_name(taken[0], lang);
    screen.text.line(t!(lang, "dbd-perks-how")).gap();
    let entry = |&perk: &Perk| Entry {
        key: perk.key(),
        name: perk_name(perk, lang),
        effect: Some(perk_text(perk, &config, lang)),
        chosen: taken.contains(&perk),
    };
    let menu = Menu { picks: taken.len(), ..menu_of("perks", lang) };
    let screen =
        list(screen, side.iter().map(entry).collect(), &format!("{command} {SEE}"), &menu, 3);
    let advice = t!(lang, &format!("dbd-{}", ADVICE[usize::from(wants_advice)]));
    let advice =
        menu_button(advice, format!("dbd {command} {}", ADVICE[usize::from(!wants_advice)]));
    let swap = offered.map(|perk| {
        let label = t!(lang, "dbd-swap-perk", new = &perk_name(perk, lang), old = &oldest);
        menu_button(label, format!("dbd {command} {}", perk.key()))
    });
    Some(screen.row([advice]).row(tabs).offer(swap))
}

pub fn menu_of(what: &str, lang: Lang) -> Menu {
    Menu::new(t!(lang, &format!("dbd-pick-{what}")))
}

/// Adds the entries as a menu, and a line for each that has an effect. An entry's command is
/// `command`, then its key.
pub fn list(
    mut screen: Screen,
    entries: Vec<Entry>,
    command: &str,
    menu: &Menu,
    width: usize,
) -> Screen {
    let button = |Entry { key, name, effect, chosen }| {
        let button = menu_button(name, format!("dbd {command} {key}")).ticked(chosen);
        screen.text.lines(effect.map(|effect| format!("{}: {effect}", button.label)));
        button
    };
    let buttons: Vec<_> = entries.into_iter().map(button).collect();
    screen.menu(menu, width, buttons)
}

/// A button that opens another page.
pub fn tab(page: &str, command: &str, lang: Lang) -> Button {
    Button::new(t!(lang, &format!("dbd-page-{page}")) + " ›", Tap::Menu(format!("dbd {command}")))
}

/// The add-ons that fit an item or a killer.
pub fn add_ons(base: Fits, profile: &Profile, config: &Config, lang: Lang) -> Vec<Entry> {
    let entry = |add_on: AddOn| {
        let price = price(Gear::AddOn(add_on), profile, config, lang);
        Entry {
            key: add_on.key(),
            name: format!("+ {}", add_on_name(add_on, lang)),
            effect: Some(format!("{} {price}", add_on_text(add_on, config, lang))),
            chosen: profile.add_on_for(base) == Some(add_on),
        }
    };
    let (name, chosen) = (t!(lang, "dbd-no-add-on"), profile.add_on_for(base).is_none());
    let fitting = AddOn::ALL.into_iter().filter(|add_on| add_on.fits() == base);
    fitting.map(entry).chain([Entry { key: NO_ADD_ON, name, effect: None, chosen }]).collect()
}

fn price(gear: Gear, profile: &Profile, config: &Config, lang: Lang) -> String {
    let price = config.gear_price(gear);
    let can_pay = u64::from(price) <= profile.bloodpoints;
    t!(lang, if can_pay { "dbd-price" } else { "dbd-price-too-high" }, price = price)
}

pub struct Entry {
    pub key: &'static str,
    pub name: String,
    pub effect: Option<String>,
    pub chosen: bool,
}

/// Applies `picks`, and returns the perk that they only ask about. A perk that is taken replaces
/// the oldest, and one that is held becomes the newest. `None` if they are not this side's.
fn pick_perks(side: &[Perk], taken: &mut [Perk; 4], picks: &[&str]) -> Option<Option<Perk>> {
    let (is_looking, keys) = picks.strip_prefix(&[SEE]).map_or((false, picks), |keys| (true, keys));
    let perks = keys.iter().map(|key| Perk::from_key(key).filter(|perk| side.contains(perk)));
    match perks.collect::<Option<Vec<_>>>()?[..] {
        [] => {}
        [perk] if is_looking && !taken.contains(&perk) => return Some(Some(perk)),
        [perk] => {
            let replaced = taken.iter().position(|held| *held == perk).unwrap_or(0);
            taken[replaced] = perk;
            taken[replaced..].rotate_left(1);
        }
        [a, b, c, d] if BTreeSet::from([a, b, c, d]).len() == 4 => *taken = [a, b, c, d],
        _ => return None,
    }
    Some(None)
}

fn pick_item(profile: &mut Profile, picks: &[&str]) -> Option<()> {
    match *picks {
        [] => {}
        [NO_ITEM] => profile.item = None,
        [NO_ADD_ON] => profile.set_add_on(Fits::Item(profile.item?), None),
        [key] => match AddOn::from_key(key).filter(|it| matches!(it.fits(), Fits::Item(_))) {
            Some(add_on) => profile.set_add_on(add_on.fits(), Some(add_on)),
            None => profile.item = Some(Item::from_key(key)?),
        },
        _ => return None,
    }
    Some(())
}

fn items(profile: &Profile, config: &Config, lang: Lang) -> Vec<Entry> {
    let entry = |item: Item| {
        let price = price(Gear::Item(item), profile, config, lang);
        let effect = format!("{} {price}", item_text(item, config, lang));
        Entry {
            key: item.key(),
            name: item_name(item, lang),
            effect: Some(effect),
            chosen: profile.item == Some(item),
        }
    };
    let none = Entry {
        key: NO_ITEM,
        name: t!(lang, "dbd-no-item"),
        effect: None,
        chosen: profile.item.is_none(),
    };
    Item::ALL.into_iter().map(entry).chain([none]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_perk_replaces_the_oldest_and_a_held_one_becomes_the_newest() {
        let mut profile = Profile::default();
        let [oldest, second, third, newest] = profile.survivor_perks;
        menu(&["survivor", SEE, oldest.key()], &mut profile, Lang::En).unwrap();
        let page = menu(&["survivor", SEE, "dead_hard"], &mut profile, Lang::En).unwrap();
        assert_eq!(page.buttons.last().unwrap()[0].label, "Take Dead Hard, drop Sprint Burst");
        menu(&["survivor", "dead_hard"], &mut profile, Lang::En).unwrap();
        assert_eq!(profile.survivor_perks, [third, newest, oldest, Perk::DeadHard]);
        assert!(!profile.survivor_perks.contains(&second));
    }

    #[test]
    fn advice_can_be_turned_back_on_and_off() {
        let mut profile = Profile::default();
        for (word, wanted) in [("advice_on", true), ("advice_on", true), ("advice_off", false)] {
            menu(&["killer", word], &mut profile, Lang::En).unwrap();
            assert_eq!(profile.wants_advice, wanted);
        }
    }

    #[test]
    fn a_pick_that_is_not_on_the_page_changes_nothing() {
        let mut profile = Profile::default();
        for words in
            [["survivor", "hex_ruin"], ["killer", "kindred"], ["item", "sword"], ["hat", "key"]]
        {
            assert!(menu(&words, &mut profile, Lang::En).is_none(), "{words:?}");
        }
        assert_eq!(profile, Profile::default());
    }
}
