//! `/dbd perks`: four perks for each side, and an item.

use turnstone_games::dbd::{Config, Item, Perk};
use turnstone_render::Lang;
use turnstone_render::dbd::{item_name, item_text, perk_name, perk_text};

use super::content;
use super::profile::Profile;
use crate::chat::{Button, Screen, Style, Text};
use crate::i18n::t;
use crate::model::Tap;

const PAGES: [&str; 3] = ["survivor", "killer", "item"];
const NO_ITEM: &str = "none";

/// Shows a page of the menu. `words` are the page's name and, optionally, a perk or item to pick.
pub fn menu(words: &[&str], profile: &mut Profile, lang: Lang) -> Option<Screen> {
    let (page, pick) = (words.first().copied().unwrap_or(PAGES[0]), words.get(1).copied());
    let config = content::current();
    let entries = match page {
        "survivor" => perks(&Perk::SURVIVOR, &mut profile.survivor_perks, pick, &config, lang)?,
        "killer" => perks(&Perk::KILLER, &mut profile.killer_perks, pick, &config, lang)?,
        "item" => items(profile, pick, &config, lang)?,
        _ => return None,
    };

    let mut text = Text::titled(t!(lang, &format!("dbd-page-{page}")));
    text.line(match page {
        "item" => t!(lang, "dbd-items-how", points = profile.bloodpoints),
        _ => t!(lang, "dbd-perks-how"),
    });
    let button = |label, chosen, words: String| {
        let style = if chosen { Style::Primary } else { Style::Plain };
        Button::new(label, Tap::Menu(format!("dbd perks {words}"))).styled(style)
    };
    let mut picks = Vec::new();
    text.gap();
    for Entry { key, name, effect, chosen } in entries {
        let label = if chosen { format!("✓ {name}") } else { name };
        text.lines(effect.map(|effect| format!("{label}: {effect}")));
        picks.push(button(label, chosen, format!("{page} {key}")));
    }
    let others = PAGES.into_iter().filter(|other| *other != page);
    let tabs = others
        .map(|other| button(t!(lang, &format!("dbd-page-{other}")) + " ›", false, other.into()));
    Some(Screen::new(text).rows(3, picks).row(tabs))
}

struct Entry {
    key: &'static str,
    name: String,
    effect: Option<String>,
    chosen: bool,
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
        Some(pick) => profile.item = Some(Item::from_key(pick)?),
        None => {}
    }
    let entry = |item: Item| {
        let price = config.item(item).price;
        let key = if u64::from(price) <= profile.bloodpoints {
            "dbd-price"
        } else {
            "dbd-price-too-high"
        };
        let effect = format!("{} {}", item_text(item, config, lang), t!(lang, key, price = price));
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
    Some(Item::ALL.into_iter().map(entry).chain([none]).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_perk_replaces_the_oldest_and_a_held_one_becomes_the_newest() {
        let mut profile = Profile::default();
        let [oldest, second, third, newest] = profile.survivor_perks;
        menu(&["survivor", oldest.key()], &mut profile, Lang::En).unwrap();
        menu(&["survivor", "dead_hard"], &mut profile, Lang::En).unwrap();
        assert_eq!(profile.survivor_perks, [third, newest, oldest, Perk::DeadHard]);
        assert!(!profile.survivor_perks.contains(&second));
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
