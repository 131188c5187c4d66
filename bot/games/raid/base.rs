//! `/raid base`: a player's progress between raids, and the upgrade shop.

use std::sync::Arc;

use turnstone_games::Id;
use turnstone_games::raid::base::{Base, Denial, Goal, Progression};
use turnstone_games::raid::{Advice, Difficulty, Location};
use turnstone_render::Lang;
use turnstone_render::raid::{self as scene, BasePage, Thing, title, title_at};

use super::content::RaidContent;
use super::ware::{Ware, price_text};
use super::{roles, weekly};
use crate::chat::{Button, Menu, Screen, Style, Text};
use crate::game_api::{Card, CardPicture, menu_button};
use crate::i18n::t;
use crate::model::Tap;

const PAGES: [(&str, BasePage); 5] = [
    ("overview", BasePage::Overview),
    ("upgrades", BasePage::Upgrades),
    ("roles", BasePage::Roles),
    ("achievements", BasePage::Achievements),
    ("collection", BasePage::Collection),
];

const GOALS_IN_A_CAPTION: usize = 12;
/// The most rows of upgrades, where they are buttons and not a menu.
const ROWS_OF_UPGRADES: usize = 8;

/// Shows a page of the base. `words` are the page's name. `upgrades ID` and `roles ID` offer the
/// next rank, and buy it if that rank follows. `achievements N` turns to a later part of the list,
/// and `advice on` or `off` sets whether raids recommend a button.
pub fn menu(words: &[&str], base: &mut Base, raids: Arc<RaidContent>, lang: Lang) -> Option<Card> {
    let rules = &raids.rules;
    let (mut part, mut picked) = (0, None);
    let (name, news) = match *words {
        [] => (PAGES[0].0, None),
        [name] => (name, None),
        [name @ ("upgrades" | "roles"), id] => {
            picked = Some(id.parse::<Id>().ok()?);
            (name, None)
        }
        [name @ "upgrades", id, rank] => {
            (name, Some(buy(id.parse().ok()?, rank.parse().ok()?, base, rules, lang)?))
        }
        [name @ "roles", id, rank] => {
            (name, Some(roles::promote(id.parse().ok()?, rank.parse().ok()?, base, &raids, lang)?))
        }
        [name @ "achievements", number] => {
            part = number.parse::<usize>().ok()?.checked_sub(1)?;
            (name, None)
        }
        ["advice", switch @ ("on" | "off")] => {
            base.wants_advice = Some(switch == "on");
            (PAGES[0].0, Some(t!(lang, &format!("raid-advice-{switch}"))))
        }
        _ => return None,
    };
    let (menu, mut wares) = (Menu::new(t!(lang, "menu-pick")), Vec::new());
    let &(name, page) = PAGES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;

    let mut screen = Screen::new(Text::titled(t!(lang, &format!("raid-page-{name}"))));
    screen.text.lines(news).line(purse(base, rules, lang));
    let words = match page {
        BasePage::Overview => {
            screen.text.lines(weekly::line(&raids.config, false, lang));
            rules
                .all_locations()
                .into_iter()
                .map(|id| location_line(id, base, &raids, lang))
                .collect()
        }
        BasePage::Roles => {
            screen.text.line(t!(lang, "raid-ranks-how"));
            wares = roles::wares(base, &raids, lang);
            roles::lines(base, &raids, lang)
        }
        BasePage::Upgrades => {
            let upgrades = || rules.upgrades_by_price().into_iter().map(|(&id, _)| id);
            screen.text.line(t!(lang, "raid-upgrades-how"));
            screen.text.lines(upgrades().map(|id| upgrade_line(id, base, rules, lang)));
            wares.extend(upgrades().filter_map(|id| ware(id, base, rules, lang)));
            Vec::new()
        }
        BasePage::Achievements => {
            let lines = achievement_lines(base, &raids, lang);
            let parts = lines.len().div_ceil(GOALS_IN_A_CAPTION).max(1);
            let part = part % parts;
            screen
                .text
                .lines(lines.into_iter().skip(part * GOALS_IN_A_CAPTION).take(GOALS_IN_A_CAPTION));
            let label = t!(lang, "raid-more-goals", part = part + 1, parts = parts);
            let more = menu_button(label, format!("raid base achievements {}", part + 2));
            screen = screen.row((parts > 1).then_some(more));
            Vec::new()
        }
        BasePage::Collection => collection_lines(base, &raids, lang),
    };
    let width = wares.len().div_ceil(ROWS_OF_UPGRADES).max(2);
    screen = screen.menu(&menu, width, wares.iter().map(|ware| ware.pick_button(name)));
    let others = PAGES.iter().filter(|(other, _)| *other != name);
    screen = screen.row(others.map(|(other, _)| {
        menu_button(t!(lang, &format!("raid-page-{other}")), format!("raid base {other}"))
    }));
    let offered = wares.iter().find(|ware| Some(ware.id) == picked);
    screen = screen.offer(offered.map(|ware| ware.buy_button(name, lang)));
    if page == BasePage::Overview {
        let command_button =
            |label, line: &str| Button::new(t!(lang, label), Tap::Command(line.into()));
        let (label, switch) = match base.advice() {
            Advice::On => (t!(lang, "raid-advice-is-on"), "off"),
            Advice::Off => (t!(lang, "raid-advice-is-off"), "on"),
            Advice::FirstRaid => (t!(lang, "raid-advice-is-first"), "on"),
        };
        screen = screen.row([
            command_button("bestiary-title", "bestiary"),
            command_button("raid-prestige-title", "prestige"),
            menu_button(label, format!("raid base advice {switch}")),
        ]);
        let weekly = weekly::twist(&raids.config)
            .map(|_| command_button("raid-go-weekly", "raid ai weekly"));
        let go = command_button("raid-go", "raid ai").styled(Style::Primary);
        screen = screen.row(weekly.into_iter().chain([go]));
    }
    let base = base.clone();
    let draw =
        Box::new(move || scene::base_picture(&raids.config, &base, &raids.rules, page, lang));
    Some(Card { screen, art: Some(CardPicture { draw, words }) })
}

/// Buys an upgrade, and returns the outcome's text. `None` if there is no such upgrade.
fn buy(id: Id, rank: u32, base: &mut Base, rules: &Progression, lang: Lang) -> Option<String> {
    let name = title(Thing::Facility, id, lang);
    Some(match base.buy(id, rank, rules) {
        Ok(()) => t!(lang, "raid-bought", name = &name, rank = rank),
        Err(Denial::TooDear(price)) => {
            t!(lang, "raid-too-dear", name = &name, price = &price_text(price))
        }
        Err(Denial::Stale | Denial::Maxed) => t!(lang, "raid-bought-already"),
        Err(Denial::Unknown | Denial::NotEarned) => return None,
    })
}

fn purse(base: &Base, rules: &Progression, lang: Lang) -> String {
    let (level, career, points) = (base.level(rules), &base.career, base.points.to_string());
    t!(
        lang,
        "raid-purse",
        level = level,
        money = career.money,
        crystals = career.crystals,
        points = &points
    )
}

fn upgrade_line(id: Id, base: &Base, rules: &Progression, lang: Lang) -> String {
    let (name, effect) = (title(Thing::Facility, id, lang), scene::facility_text(id, rules, lang));
    let ranks = rules.upgrades[&id].ranks;
    format!("{name} {}/{ranks}: {effect}", base.rank(id).min(ranks))
}

fn ware(id: Id, base: &Base, rules: &Progression, lang: Lang) -> Option<Ware> {
    let rank = base.rank(id) + 1;
    Some(Ware {
        id,
        rank,
        name: title(Thing::Facility, id, lang),
        price: price_text(rules.upgrades[&id].price_of(rank)?),
        is_affordable: base.clone().buy(id, rank, rules).is_ok(),
    })
}

fn location_line(
    id: Id,
    base: &Base,
    RaidContent { config, rules }: &RaidContent,
    lang: Lang,
) -> String {
    let best =
        Difficulty::ALL.into_iter().filter_map(|it| Some((it, base.career.stars_at(id, it)?)));
    let stars =
        |(difficulty, stars)| format!("{} {stars}★", scene::difficulty_name(difficulty, lang));
    let state = match best.map(stars).collect::<Vec<_>>().join(", ") {
        stars if !stars.is_empty() => stars,
        _ if base.may_enter(id, Difficulty::Easy, rules) => t!(lang, "raid-not-cleared"),
        _ => t!(lang, "raid-locked"),
    };
    format!("{}: {state}", title_at(&config.locations, Thing::Location, id, lang))
}

/// A line per achievement: the nearest to completion first, and the completed ones last.
fn achievement_lines(
    base: &Base,
    RaidContent { config, rules }: &RaidContent,
    lang: Lang,
) -> Vec<String> {
    let line = |(&id, goal): (&Id, &Goal)| {
        let (name, text) = (
            title(Thing::Achievement, id, lang),
            scene::achievement_text(&config.locations, id, rules, lang),
        );
        let (done, needed) = goal.progress(&base.career);
        match base.career.achievements.contains(&id) {
            true => (u64::MAX, format!("✓ {name}: {text}")),
            false => (
                100 - (done * 100 / needed.max(1)).min(100),
                format!("{name} {done}/{needed}: {text}"),
            ),
        }
    };
    let mut lines: Vec<_> = rules.achievements.iter().map(line).collect();
    lines.sort_by_key(|(distance, _)| *distance);
    lines.into_iter().map(|(_, line)| line).collect()
}

fn collection_lines(
    base: &Base,
    RaidContent { config, .. }: &RaidContent,
    lang: Lang,
) -> Vec<String> {
    let line = |location: &Location| match base.collection.get(&location.drop) {
        Some(count) => {
            let name = title_at(&config.locations, Thing::Drop, location.drop, lang);
            format!(
                "{name} ×{count}: {}",
                scene::text_at(&config.locations, Thing::Drop, location.drop, lang)
            )
        }
        None => {
            t!(
                lang,
                "raid-drop-missing",
                location = &title_at(&config.locations, Thing::Location, location.id, lang)
            )
        }
    };
    config.locations.iter().map(line).collect()
}
