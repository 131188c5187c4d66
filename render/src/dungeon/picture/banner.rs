//! One line under the board: the thing that matters most now.

use turnstone_games::dungeon::{Event, Hero, Stat, View};

use super::board::WINDOW;
use super::brush::Brush;
use super::colours::{
    ASH, BLOOD, BONE, BRASS, CRIMSON, GOLD, GREEN, LEAF, MOSS, RED, SLATE, STONE, UMBER, WHITE,
    WINE,
};
use super::signs::Sign;
use super::tileset::place_name;
use super::{label, short};
use crate::dungeon::creature_name;
use crate::dungeon::words::terms::power_name;
use crate::paint::{Align, Rect};

pub(super) const AREA: Rect = Rect::new(4, WINDOW.bottom() + 9, 712, 42);

enum Tone {
    Deadly,
    Warning,
    Hostile,
    Good,
    Calm,
}

pub(super) fn in_peril(hero: &Hero) -> bool {
    hero.fallen.is_none() && hero.forecast >= hero.stats[Stat::Health].current.max(1)
}

pub(super) fn draw(brush: &mut Brush, view: &View) {
    let (tone, text) =
        threat(brush, view).or_else(|| news(brush, view)).unwrap_or_else(|| situation(brush, view));
    let (fill, rim, colour, sign) = match tone {
        Tone::Deadly => (CRIMSON, WHITE, WHITE, Some(Sign::Skull)),
        Tone::Warning => (UMBER, GOLD, GOLD, Some(Sign::Strike)),
        Tone::Hostile => (WINE, BLOOD, BONE, None),
        Tone::Good => (MOSS, LEAF, GREEN, None),
        Tone::Calm => (SLATE, STONE, ASH, None),
    };
    if let Tone::Deadly = tone {
        brush.canvas.frame(WINDOW.resized(WINDOW.width, WINDOW.height + 16), 9, RED);
    }
    brush.canvas.rounded_box(AREA, fill, rim);
    let mut row = AREA;
    for end in [row.take_left(48), row.take_right(48)] {
        match sign {
            Some(sign) => brush.sign(sign, end),
            None => brush.canvas.rounded_box(end.resized(10, 10), BRASS, BRASS),
        }
    }
    brush.heading(&text, row, colour, Align::Centre);
}

fn threat(brush: &Brush, view: &View) -> Option<(Tone, String)> {
    let hero = view.hero();
    if hero.fallen.is_some() {
        return Some((Tone::Hostile, brush.word("fallen")));
    }
    if in_peril(hero) {
        let unavoidable = hero.forecast.saturating_sub(hero.avoidable);
        let can_dodge = unavoidable < hero.stats[Stat::Health].current;
        return Some((Tone::Deadly, brush.word(if can_dodge { "peril-marked" } else { "peril" })));
    }
    let overhead = view.dangers.iter().filter(|danger| danger.tiles.contains(&hero.pos));
    let damage = overhead.clone().fold(0, |sum: u32, danger| sum.saturating_add(danger.damage));
    let key = if overhead.clone().count() > 1 { "marked-by-several" } else { "marked" };
    let (power, damage) = (power_name(overhead.clone().next()?.power, brush.lang), short(damage));
    let args = [("power", (&power).into()), ("damage", (&damage).into())];
    Some((Tone::Warning, label(brush.lang, key, &args)))
}

fn news(brush: &Brush, view: &View) -> Option<(Tone, String)> {
    let about = |key, kind| brush.phrase(key, &creature_name(kind, brush.lang));
    view.recap.events.iter().rev().find_map(|event| match *event {
        Event::Roused => Some((Tone::Warning, brush.word("roused"))),
        Event::Ambushed { kind } if view.in_combat() => {
            Some((Tone::Warning, about("ambush", kind)))
        }
        Event::Met { kind } if view.in_combat() => Some((Tone::Warning, about("met", kind))),
        Event::Reborn { seat } if seat == view.focus => Some((Tone::Good, brush.word("reborn"))),
        Event::LevelledUp { seat, .. } if seat == view.focus => {
            Some((Tone::Good, brush.phrase("levelled", view.hero().level)))
        }
        _ => None,
    })
}

fn situation(brush: &Brush, view: &View) -> (Tone, String) {
    let points = view.hero().points;
    if view.in_combat() {
        (Tone::Hostile, brush.phrase("enemies", view.foes.len()))
    } else if points > 0 {
        (Tone::Good, brush.phrase("points", points))
    } else if view.own.as_ref().is_some_and(|own| own.shop.open) {
        (Tone::Calm, brush.word("shop"))
    } else if view.explored && view.depth > 0 {
        (Tone::Calm, brush.word("explored"))
    } else {
        (Tone::Calm, brush.word(place_name(view.depth)))
    }
}
