//! `/dbd shop`: killers with their add-ons, and outfits.

use turnstone_games::dbd::{AddOn, Config, Fits, KillerKind, Outfit};
use turnstone_render::Lang;
use turnstone_render::dbd::{
    counter_text, killer_name, killers_picture, outfit_name, outfits_picture, power_text,
};

use super::content;
use super::menu::{Entry, NO_ADD_ON, add_ons, list, menu_of, tab};
use super::profile::Profile;
use crate::chat::{Screen, Text};
use crate::game_api::{Card, CardPicture, menu_button};
use crate::i18n::t;

const KILLERS: &str = "killers";
const OUTFITS: &str = "outfits";
const NO_OUTFIT: &str = "none";

/// Something that is bought once and kept.
#[derive(Clone, Copy)]
enum Ware {
    Killer(KillerKind),
    Outfit(Outfit),
}

/// Shows a page of the shop. `words` are the page's name, then perhaps a key to pick. A purchase
/// adds the balance that its button was made with, so that a doubled tap buys nothing more.
pub fn shop(words: &[&str], profile: &mut Profile, lang: Lang) -> Option<Card> {
    let (page, rest) = words.split_first().map_or((KILLERS, words), |(page, rest)| (*page, rest));
    let config = content::current();
    let (wares, other_page) = match page {
        KILLERS => (KillerKind::ALL.map(Ware::Killer).to_vec(), OUTFITS),
        OUTFITS => (Outfit::ALL.map(Ware::Outfit).to_vec(), KILLERS),
        _ => return None,
    };
    let find = |key: &str| wares.iter().copied().find(|ware| ware.key() == key);
    let (note, offer) = match *rest {
        [] => (None, None),
        [NO_ADD_ON] => {
            profile.set_add_on(Fits::Killer(profile.killer), None);
            (None, None)
        }
        [NO_OUTFIT] => {
            profile.outfit = None;
            (None, None)
        }
        [key] => match (find(key), AddOn::from_key(key)) {
            (Some(ware), _) => pick(ware, profile, &config, lang),
            (_, Some(add_on)) if matches!(add_on.fits(), Fits::Killer(_)) => {
                profile.set_add_on(add_on.fits(), Some(add_on));
                (None, None)
            }
            _ => return None,
        },
        [key, balance] => {
            (Some(buy(find(key)?, balance.parse().ok()?, profile, &config, lang)), None)
        }
        _ => return None,
    };

    let mut text = Text::titled(t!(lang, &format!("dbd-page-{page}")));
    text.line(t!(lang, &format!("dbd-{page}-how"), points = profile.bloodpoints)).lines(note);
    let command = format!("shop {page}");
    let entry = |ware: &Ware| {
        let lock = if ware.is_owned(profile, &config) { "" } else { "🔒 " };
        let name = format!("{lock}{}", ware.name(lang));
        Entry { key: ware.key(), name, effect: None, chosen: ware.is_chosen(profile) }
    };
    let (screen, mut shelf) = (Screen::new(text), Vec::from_iter(wares.iter().map(entry)));
    let screen = if page == KILLERS {
        let extras = add_ons(Fits::Killer(profile.killer), profile, &config, lang);
        let screen = list(screen, shelf, &command, &menu_of("killer", lang), 2);
        list(screen, extras, &command, &menu_of("add-on", lang), 3)
    } else {
        let (name, chosen) = (t!(lang, "dbd-no-outfit"), profile.outfit.is_none());
        shelf.push(Entry { key: NO_OUTFIT, name, effect: None, chosen });
        list(screen, shelf, &command, &menu_of("outfit", lang), 3)
    };
    let tabs = [tab("perks", "perks", lang), tab(other_page, &format!("shop {other_page}"), lang)];
    let purchase = offer.map(|ware| {
        let label = t!(lang, "dbd-buy", name = &ware.name(lang), price = ware.price(&config));
        let line = format!("dbd {command} {} {}", ware.key(), profile.bloodpoints);
        menu_button(label, line)
    });
    let screen = screen.row(tabs).offer(purchase);
    Some(Card { screen, art: Some(picture(&wares, profile, lang)) })
}

/// Chooses what is owned, and offers what is not. Returns a note, and what can be bought.
fn pick(
    ware: Ware,
    profile: &mut Profile,
    config: &Config,
    lang: Lang,
) -> (Option<String>, Option<Ware>) {
    if ware.is_owned(profile, config) {
        match ware {
            Ware::Killer(killer) => profile.killer = killer,
            Ware::Outfit(outfit) => profile.outfit = Some(outfit),
        }
        return (None, None);
    }
    match u64::from(ware.price(config)) <= profile.bloodpoints {
        true => (None, Some(ware)),
        false => (Some(too_dear(ware, profile, config, lang)), None),
    }
}

fn buy(ware: Ware, balance: u64, profile: &mut Profile, config: &Config, lang: Lang) -> String {
    if ware.is_owned(profile, config) {
        return t!(lang, "dbd-owned-already", name = &ware.name(lang));
    }
    if balance != profile.bloodpoints {
        return t!(lang, "dbd-balance-changed");
    }
    if !profile.spend(ware.price(config)) {
        return too_dear(ware, profile, config, lang);
    }
    match ware {
        Ware::Killer(killer) => {
            profile.killers.insert(killer);
            profile.killer = killer;
        }
        Ware::Outfit(outfit) => {
            profile.outfits.insert(outfit);
            profile.outfit = Some(outfit);
        }
    }
    t!(lang, "dbd-bought", name = &ware.name(lang))
}

fn too_dear(ware: Ware, profile: &Profile, config: &Config, lang: Lang) -> String {
    let lacking = u64::from(ware.price(config)).saturating_sub(profile.bloodpoints);
    t!(lang, "dbd-too-dear", name = &ware.name(lang), lacking = lacking)
}

fn picture(wares: &[Ware], profile: &Profile, lang: Lang) -> CardPicture {
    let config = content::current();
    let tag = |ware: &Ware| match (ware.is_chosen(profile), ware.is_owned(profile, &config)) {
        (true, _) => t!(lang, "dbd-tag-chosen"),
        (false, true) => t!(lang, "dbd-tag-owned"),
        (false, false) => ware.price(&config).to_string(),
    };
    let tags: Vec<_> = wares.iter().map(tag).collect();
    let line = |(ware, tag): (&Ware, &String)| match *ware {
        Ware::Killer(killer) => {
            let (power, counter) = (power_text(killer, &config, lang), counter_text(killer, lang));
            format!("{} ({tag}): {power} {counter}", ware.name(lang))
        }
        Ware::Outfit(_) => format!("{} ({tag})", ware.name(lang)),
    };
    let words = wares.iter().zip(&tags).map(line).collect();
    let draw: Box<dyn FnOnce() -> Vec<u8> + Send> = match wares.first() {
        Some(Ware::Killer(_)) => Box::new(move || killers_picture(&config, &tags, lang)),
        _ => Box::new(move || outfits_picture(&tags, lang)),
    };
    CardPicture { draw, words }
}

impl Ware {
    fn key(self) -> &'static str {
        match self {
            Self::Killer(killer) => killer.key(),
            Self::Outfit(outfit) => outfit.key(),
        }
    }

    fn name(self, lang: Lang) -> String {
        match self {
            Self::Killer(killer) => killer_name(killer, lang),
            Self::Outfit(outfit) => outfit_name(outfit, lang),
        }
    }

    fn price(self, config: &Config) -> u32 {
        match self {
            Self::Killer(killer) => config.killer_price(killer),
            Self::Outfit(outfit) => config.outfit_price(outfit),
        }
    }

    /// Everyone owns what is free, and the killer that they start with.
    fn is_owned(self, profile: &Profile, config: &Config) -> bool {
        self.price(config) == 0
            || match self {
                Self::Killer(killer) => {
                    killer == KillerKind::Stalker || profile.killers.contains(&killer)
                }
                Self::Outfit(outfit) => profile.outfits.contains(&outfit),
            }
    }

    fn is_chosen(self, profile: &Profile) -> bool {
        match self {
            Self::Killer(killer) => profile.killer == killer,
            Self::Outfit(outfit) => profile.outfit == Some(outfit),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with(bloodpoints: u64) -> Profile {
        let mut profile = Profile::default();
        profile.bloodpoints = bloodpoints;
        profile
    }

    fn said(words: &[&str], profile: &mut Profile) -> String {
        format!("{:?}", shop(words, profile, Lang::En).unwrap().screen)
    }

    #[test]
    fn a_killer_is_offered_then_bought_once_at_the_balance_that_was_shown() {
        let mut profile = with(60_000);
        assert!(said(&[KILLERS, "poacher"], &mut profile).contains("shop killers poacher 60000"));
        assert_eq!(profile, with(60_000));
        assert!(said(&[KILLERS, "poacher", "60000"], &mut profile).contains("Poacher is yours"));
        said(&[KILLERS, "poacher", "60000"], &mut profile);
        assert!(said(&[KILLERS, "phantom", "60000"], &mut profile).contains("balance has changed"));
        assert_eq!((profile.bloodpoints, profile.killer), (40_000, KillerKind::Poacher));
    }

    #[test]
    fn what_cannot_be_afforded_is_named_and_neither_bought_nor_chosen() {
        let mut profile = with(100);
        for words in [&[OUTFITS, "crown"][..], &[OUTFITS, "crown", "100"]] {
            assert!(said(words, &mut profile).contains("Crown costs 249900 more"));
        }
        said(&[KILLERS, "hurler"], &mut profile);
        assert_eq!(profile, with(100));
    }

    #[test]
    fn an_outfit_can_be_taken_off_and_a_killer_has_one_add_on() {
        let mut profile = with(8000);
        said(&[OUTFITS, "straw_hat", "8000"], &mut profile);
        assert_eq!(profile.outfit, Some(Outfit::StrawHat));
        said(&[OUTFITS, NO_OUTFIT], &mut profile);
        said(&[KILLERS, "spare_wire"], &mut profile);
        said(&[KILLERS, "rusty_teeth"], &mut profile);
        assert_eq!((profile.outfit, profile.add_ons), (None, [AddOn::RustyTeeth].into()));
    }

    #[test]
    fn words_that_name_nothing_on_the_page_change_nothing() {
        let mut profile = with(500_000);
        let lines: [&[&str]; 4] =
            [&["hats"], &[KILLERS, "crown"], &[KILLERS, "gauze"], &[KILLERS, "poacher", "all"]];
        assert!(lines.into_iter().all(|words| shop(words, &mut profile, Lang::En).is_none()));
        assert_eq!(profile, with(500_000));
    }
}
