//! The pages of a hero's panel, and their text.

use std::fmt;

use turnstone_games::Id;
use turnstone_games::dungeon::{Action, Content, Event, Own, View, Ware};
use turnstone_render::Lang;
use turnstone_render::dungeon::{
    ability_line, build_name, goal_lines, hero_lines, item_gives, item_name, item_text,
    talent_lines,
};

use crate::i18n::t;

/// Items per shop page: as many as one caption can describe.
const WARES_PER_PAGE: usize = 4;

/// A page of the panel. Its `Display` form is both a button's code and the seat's stored draft.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Page {
    #[default]
    Main,
    /// The rarer orders.
    More,
    /// The direction pad.
    Walk,
    Aim,
    Skills,
    Talents,
    Hero,
    /// The items that the hero could work towards.
    Goal,
    /// A page of the shop, numbered from 0.
    Shop(usize),
    Sell,
    /// The page of a trade that has been picked, with a button that makes it. No other button
    /// trades, so a doubled tap cannot.
    Offer(Action),
    /// Asks the player to confirm a risky action.
    Confirm(Action),
}

const PLAIN: [(Page, &str); 9] = [
    (Page::Main, ""),
    (Page::More, "more"),
    (Page::Walk, "walk"),
    (Page::Aim, "aim"),
    (Page::Skills, "skills"),
    (Page::Talents, "talents"),
    (Page::Hero, "hero"),
    (Page::Goal, "goal"),
    (Page::Sell, "sell"),
];

pub fn shop_pages(own: &Own) -> Vec<&[Ware]> {
    own.shop.wares.chunks(WARES_PER_PAGE).collect()
}

impl Page {
    pub fn read(code: &str) -> Option<Self> {
        let name = code.strip_prefix('+')?;
        match name.split_once('.') {
            Some(("shop", index)) => index.parse().ok().map(Self::Shop),
            Some(("offer", action)) => action.parse().ok().map(Self::Offer),
            Some(("sure", action)) => action.parse().ok().map(Self::Confirm),
            _ => PLAIN.iter().find(|(_, plain)| *plain == name).map(|&(page, _)| page),
        }
    }

    /// The page that lists this trade.
    pub fn of_trade(action: Action, own: &Own) -> Self {
        let lists_it = |wares: &&[Ware]| wares.iter().any(|ware| action == Action::Buy(ware.item));
        match action {
            Action::Sell(_) => Self::Sell,
            _ => Self::Shop(shop_pages(own).iter().position(lists_it).unwrap_or(0)),
        }
    }

    /// The page's text, or `None` if the page keeps the board's usual text.
    pub fn lines(self, view: &View, lang: Lang) -> Option<Vec<String>> {
        let (own, hero) = (view.own.as_ref()?, view.hero());
        let described = |item, price, text: fn(Id, &Content, Lang) -> String| {
            format!("• {} 🪙{price}: {}", item_name(item, lang), text(item, &view.content, lang))
        };
        let shop = |wares: Vec<String>| {
            let state = if own.shop.open { "dungeon-shop-open" } else { "dungeon-shop-shut" };
            let heading = t!(lang, state, gold = hero.gold, build = &build_name(hero.build, lang));
            let trade = view.recap.events.iter().rev().find_map(|event| match *event {
                Event::Bought { seat, item, .. } if seat == own.seat => {
                    Some(("dungeon-bought", item))
                }
                Event::Sold { seat, item, .. } if seat == own.seat => Some(("dungeon-sold", item)),
                _ => None,
            });
            let trade = trade.map(|(key, item)| t!(lang, key, item = &item_name(item, lang)));
            trade.into_iter().chain([heading]).chain(wares).collect()
        };
        Some(match self {
            Self::Main | Self::More | Self::Walk | Self::Aim => return None,
            Self::Skills => {
                let lines = hero.abilities.iter().map(|ability| ability_line(ability, view, lang));
                [t!(lang, "dungeon-points")].into_iter().chain(lines).collect()
            }
            Self::Talents => talent_lines(view, lang),
            Self::Goal => goal_lines(view, lang),
            Self::Hero => hero_lines(view, lang),
            Self::Shop(index) => {
                let shop_pages = shop_pages(own);
                let wares = shop_pages
                    .get(index)?
                    .iter()
                    .map(|ware| described(ware.item, ware.price, item_text));
                shop(
                    wares
                        .chain([t!(
                            lang,
                            "dungeon-shop-page",
                            page = index + 1,
                            pages = shop_pages.len()
                        )])
                        .collect(),
                )
            }
            Self::Offer(action) => return Self::of_trade(action, own).lines(view, lang),
            Self::Sell => {
                let owned = own.shop.wares.iter().filter(|ware| hero.items.contains(&ware.item));
                shop(owned.map(|ware| described(ware.item, ware.resale, item_gives)).collect())
            }
            Self::Confirm(Action::GiveUp) => vec![t!(lang, "dungeon-sure-give-up")],
            Self::Confirm(_) => {
                vec![t!(lang, "dungeon-sure-surface", level = hero.level, theirs = view.orc_level)]
            }
        })
    }
}

impl fmt::Display for Page {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Shop(index) => write!(f, "+shop.{index}"),
            Self::Offer(action) => write!(f, "+offer.{action}"),
            Self::Confirm(action) => write!(f, "+sure.{action}"),
            plain => {
                write!(f, "+{}", PLAIN.iter().find(|(page, _)| page == plain).ok_or(fmt::Error)?.1)
            }
        }
    }
}
