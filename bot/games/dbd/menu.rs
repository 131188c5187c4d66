//! `/dbd perks`: four perks for each side, and an item with its add-on.

use turnstone_games::dbd::{AddOn, Config, Fits, Gear, Item, Perk};
use turnstone_render::Lang;
use turnstone_render::dbd::{add_on_name, add_on_text, item_name, item_text, perk_name, perk_text};

use super::content;
use super::profile::Profile;
use crate::chat::{Button, Screen, Style, Text};
use crate::i18n::t;
use crate::model::Tap;

const PAGES: [&str; 3] = ["survivor", "killer", "item"];
const NO_ITEM: &str = "none";
const ADVICE: [&str; 2] = ["advice_off", "advice_on"];

/// Shows a page of the menu. `words` are the page's name and, optionally, a perk or item to pick.
pub fn menu(words: &[&str], profile: &mut Profile, lang: Lang) -> Option<Screen> {
    let (page, pick) = (words.first().copied().unwrap_or(PAGES[0]), words.get(1).copied());
    let config = content::current();
    let switch = ADVICE.iter().position(|it| Some(*it) == pick);
    let pick = pick.filter(|_| switch.is_none());
    let mut entries = match page {
        "survivor" => perks(&Perk::SURVIVOR, &mut profile.survivor_perks, pick, &config, lang)?,
        "killer" => perks(&Perk::KILLER, &mut profile.killer_perks, pick, &config, lang)?,
        "item" => items(profile, pick, &config, lang)?,
        _ => return None,
    };
    profile.wants_advice = switch.map_or(profile.wants_advice, |state| state == 1);
    if page != "item" {
        let name = t!(lang, &format!("dbd-{}", ADVICE[usize::from(profile.wants_advice)]));
        let key = ADVICE[usize::from(!profile.wants_advice)];
        entries.push(Entry { key, name, effect: None, chosen: false });
    }

    let mut text = Text::titled(t!(lang, &format!("dbd-page-{page}")));
    let oldest = if page == "killer" { profile.killer_perks[0] } else { profile.survivor_perks[0] };
    text.line(match page {
        "item" => t!(lang, "dbd-items-how", points = profile.bloodpoints),
        _ => t!(lang, "dbd-perks-how", oldest = &perk_name(oldest, lang)),
    });
    let picks = list(entries, &format!("perks {page}"), text.gap());
    let others = PAGES.into_iter().filter(|other| *other != page);
    let tabs = others.map(|other| tab(other, &format!("perks {other}"), lang));
    Some(Screen::new(text).rows(3, picks).row(tabs.chain([tab("shop", "shop", lang)])))
}

/// Adds a line to `text` for each entry that has an effect, and returns a button for each entry.
/// A button's command is `command`, then the entry's key.
pub fn list(entries: Vec<Entry>, command: &str, text: &mut Text) -> Vec<Button> {
    let button = |Entry { key, name, effect, chosen }| {
        let (label, style) =
            if chosen { (format!("✓ {name}"), Style::Primary) } else { (name, Style::Plain) };
        text.lines(effect.map(|effect| format!("{label}: {effect}")));
        Button::new(label, Tap::Menu(format!("dbd {command} {key}"))).styled(style)
    };
    entries.into_iter().map(button).collect()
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
    AddOn::ALL.into_iter().filter(|add_on| add_on.fits() == base).map(entry).collect()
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

/// Applies `pick`, and lists a side's perks. A new pick replaces the oldest, so four stay chosen.
fn perks(
    side: &[Perk],
    taken: &mut [Perk; 4],
    pick: Option<&str>,
    config: &Config,
    lang: Lang,
) -> Option<Vec<Entry>> {
    if let Some(pick) = pick {
        let perk = Perk::from_key(pick).filter(|perk| side.contains(perk))?;
        let replaced = taken.iter().position(|held| *held == perk).unwrap_or(0);
        taken[replaced] = perk;
        taken[replaced..].rotate_left(1);
    }
    let entry = |&perk: &Perk| Entry {
        key: perk.key(),
        name: perk_name(perk, lang),
        effect: Some(perk_text(perk, config, lang)),
        chosen: taken.contains(&perk),
    };
    Some(side.iter().map(entry).collect())
}

fn items(
    profile: &mut Profile,
    pick: Option<&str>,
    config: &Config,
    lang: Lang,
) -> Option<Vec<Entry>> {
    match pick {
        Some(NO_ITEM) => profile.item = None,
        Some(pick) => match AddOn::from_key(pick) {
            Some(add_on) if matches!(add_on.fits(), Fits::Item(_)) => profile.toggle_add_on(add_on),
            _ => profile.item = Some(Item::from_key(pick)?),
        },
        None => {}
    }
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
    let extras = profile.item.iter().flat_map(|&it| add_ons(Fits::Item(it), profile, config, lang));
    Some(Item::ALL.into_iter().map(entry).chain([none]).chain(extras).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_perk_replaces_the_oldest_and_a_held_one_becomes_the_newest() {
        let mut profile = Profile::default();
        let [oldest, second, third, newest] = profile.survivor_perks;
        let page = menu(&["survivor", oldest.key()], &mut profile, Lang::En).unwrap();
        assert!(format!("{:?}", page.text).contains("replaces Sprint Burst"), "{:?}", page.text);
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
