//! What things are called.

use std::sync::LazyLock;

use turnstone_games::raid::{
    Bonus, Config, Difficulty, Item, Location, Mode, Offer, Order, PackId, Player, Raid, View,
};
use turnstone_games::{Game, Id};

use super::{CATALOG, say};
use crate::Lang;
pub(in crate::raid) use crate::words::in_language;
use crate::words::{capitalised, creature_words, letter, readable};

/// Without I and O, which pass for digits.
const LETTERS: &[u8] = b"ABCDEFGHJKLMNPQRSTUVWXYZ";

/// The kind of content that an id names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Creature,
    Weapon,
    /// Picked between waves.
    Upgrade,
    Family,
    Role,
    Ability,
    /// A twist of the week.
    Twist,
    Artifact,
    Item,
    /// A lasting upgrade of the base.
    Facility,
    Achievement,
    Drop,
    Location,
    Variation,
    /// Also the floor, building or station that sectors are part of.
    Sector,
    Switch,
    /// A telegraphed attack.
    Special,
}

impl Thing {
    pub(in crate::raid) fn prefix(self) -> &'static str {
        match self {
            Self::Creature => "creature",
            Self::Weapon => "weapon",
            Self::Upgrade => "upgrade",
            Self::Family => "family",
            Self::Role => "role",
            Self::Ability => "ability",
            Self::Twist => "twist",
            Self::Artifact => "artifact",
            Self::Item => "item",
            Self::Facility => "facility",
            Self::Achievement => "achievement",
            Self::Drop => "drop",
            Self::Location => "location",
            Self::Variation => "variation",
            Self::Sector => "sector",
            Self::Switch => "switch",
            Self::Special => "special",
        }
    }
}

pub(in crate::raid) static BUILT_IN: LazyLock<Config> = LazyLock::new(Config::default);

/// Content that has no words reads as its id: `old_pump` is "Old pump".
pub fn title(thing: Thing, id: Id, lang: Lang) -> String {
    title_in(&BUILT_IN, thing, id, lang)
}

pub(in crate::raid) fn title_in(config: &Config, thing: Thing, id: Id, lang: Lang) -> String {
    title_at(&config.locations, thing, id, lang)
}

/// As [`title`], but the words in these locations' files come first.
pub fn title_at(sites: &[Location], thing: Thing, id: Id, lang: Lang) -> String {
    let own = sites.iter().find_map(|site| match thing {
        Thing::Location => (site.id == id).then_some(&site.title),
        Thing::Sector | Thing::Variation | Thing::Switch | Thing::Drop => site.names.get(&id),
        // A sector may share its id with a built-in weapon or creature.
        _ => site.names.get(&id).filter(|_| words_for(thing.prefix(), id, lang).is_none()),
    });
    (own.map(|words| in_language(words, lang)).filter(|title| !title.is_empty()))
        .or_else(|| words_for(thing.prefix(), id, lang))
        .unwrap_or_else(|| capitalised(&readable(id.as_str()).unwrap_or_else(|| id.to_string())))
}

/// A drop's description, or else what a variation changes. The words in these locations' files come
/// first.
pub fn text_at(sites: &[Location], thing: Thing, id: Id, lang: Lang) -> String {
    match sites.iter().find_map(|site| site.texts.get(&id)) {
        Some(words) => in_language(words, lang),
        None if thing == Thing::Drop => drop_text(id, lang),
        None => variation_text(id, lang),
    }
}

pub fn is_built_in_creature(id: Id) -> bool {
    CATALOG.find(Lang::En, &format!("creature-{id}"), &[]).is_some()
}

pub(in crate::raid) fn words_for(prefix: &str, id: Id, lang: Lang) -> Option<String> {
    creature_words(Raid::ID, prefix, id, lang)
        .or_else(|| CATALOG.find(lang, &format!("{prefix}-{id}"), &[]))
}

/// The words under `key` serve for all content that has none of its own.
fn text(key: &str, id: Id, lang: Lang) -> String {
    words_for(key, id, lang).unwrap_or_else(|| say(lang, key, &[]))
}

/// What it does, and what to do about it. At most 130 characters.
pub(crate) fn creature_abilities(id: Id, lang: Lang) -> String {
    text("abilities", id, lang)
}

/// At most 230 characters.
pub(crate) fn creature_lore(id: Id, lang: Lang) -> String {
    text("lore", id, lang)
}

pub(in crate::raid) fn drop_text(id: Id, lang: Lang) -> String {
    text("trophy", id, lang)
}

/// What a variation changes in its location.
pub(in crate::raid) fn variation_text(id: Id, lang: Lang) -> String {
    text("changes", id, lang)
}

pub fn difficulty_name(difficulty: Difficulty, lang: Lang) -> String {
    let key = match difficulty {
        Difficulty::Easy => "easy",
        Difficulty::Normal => "normal",
        Difficulty::Hard => "hard",
        Difficulty::Nightmare => "nightmare",
    };
    say(lang, key, &[])
}

pub fn mode_name(mode: Mode, lang: Lang) -> String {
    let key = match mode {
        Mode::Normal => "mode-normal",
        Mode::Endless => "mode-endless",
    };
    say(lang, key, &[])
}

pub(in crate::raid) fn item_name(item: Item, lang: Lang) -> String {
    say(lang, &format!("item-{}", item.name()), &[])
}

pub(in crate::raid) fn bonus_name(bonus: Bonus, lang: Lang) -> String {
    say(lang, &format!("bonus-{}", bonus_key(bonus)), &[])
}

pub(super) fn bonus_key(bonus: Bonus) -> &'static str {
    match bonus {
        Bonus::Rain => "rain",
        Bonus::Tnt => "tnt",
        Bonus::Pinata => "pinata",
        Bonus::Pollution => "pollution",
        Bonus::Slaughterhouse => "slaughterhouse",
        Bonus::MiniBoss => "mini-boss",
    }
}

/// The kind of content that an offer holds.
pub(in crate::raid) fn offered(offer: &Offer) -> Thing {
    match offer {
        Offer::Roles(_) => Thing::Role,
        Offer::Abilities(_) => Thing::Ability,
        Offer::Upgrades(_) => Thing::Upgrade,
        Offer::Weapons(_) => Thing::Weapon,
    }
}

/// A player's standing order in a word or two.
pub(in crate::raid) fn order_name(player: &Player, lang: Lang) -> String {
    let key = match player.order {
        Order::Use(item) => return item_name(item, lang),
        Order::Hold => "order-hold",
        Order::Attack(_) => "order-attack",
        Order::Move(_) => "order-move",
        Order::Guard(ally) if ally == player.seat => "order-brace",
        Order::Guard(_) => "order-guard",
        Order::Loot(_) => "order-loot",
        Order::Pry(_) => "order-pry",
        Order::Press(_) => "order-press",
        Order::Ability => "order-ability",
    };
    say(lang, key, &[])
}

pub(in crate::raid) fn pack_letter(view: &View, pack: PackId) -> char {
    letter(LETTERS, pack.0, &Vec::from_iter(view.packs.iter().map(|pack| pack.id.0)))
}
