//! One line under the board: the thing that matters most now.

use turnstone_games::dungeon::{Event, Foe, Stat, View};

use super::board::WINDOW;
use super::brush::Brush;
use super::colours::{
    ASH, BLOOD, BONE, BRASS, CRIMSON, GOLD, GREEN, LEAF, MOSS, RED, SLATE, STONE, UMBER, WHITE,
    WINE,
};
use super::signs::Sign;
use super::{label, short};
use crate::dungeon::creature_name;
use crate::dungeon::words::caves::region_name;
use crate::dungeon::words::terms::power_name;
use crate::paint::{Align, Rect};

pub(super) const AREA: Rect = Rect::new(4, WINDOW.bottom() + 9, 712, 42);

/// A wide attack that is due within this many turns matters more than any news.
const IMMINENT: u32 = 3;

enum Tone {
    Deadly,
    Warning,
    Hostile,
    Good,
    Calm,
}

pub(super) fn draw(brush: &mut Brush, view: &View) {
    let (tone, text) = threat(brush, view)
        .or_else(|| countdown(brush, view, IMMINENT))
        .or_else(|| news(brush, view))
        .or_else(|| countdown(brush, view, u32::MAX))
        .unwrap_or_else(|| situation(brush, view));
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
    if hero.is_in_peril() {
        let can_dodge =
            hero.unavoidable() < hero.stats[Stat::Health].current && !view.escapes().is_empty();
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
        Event::Interrupted { power, .. } if view.in_combat() => {
            Some((Tone::Good, brush.phrase("broken-off", &power_name(power, brush.lang))))
        }
        Event::Prevailed { kind, .. } if !view.in_combat() => {
            Some((Tone::Good, about("prevailed", kind)))
        }
        Event::LevelledUp { seat, .. } if seat == view.focus => {
            Some((Tone::Good, brush.phrase("levelled", view.hero().level)))
        }
        _ => None,
    })
}

/// Of the first wide attack, if that is due `within` so many turns.
fn countdown(brush: &Brush, view: &View, within: u32) -> Option<(Tone, String)> {
    let (power, turns) = view.foes.iter().filter_map(Foe::coming).min_by_key(|it| it.1)?;
    let power = power_name(power, brush.lang);
    let args = [("power", (&power).into()), ("n", turns.min(99).into())];
    (turns <= within).then(|| (Tone::Hostile, label(brush.lang, "coming", &args)))
}

fn situation(brush: &Brush, view: &View) -> (Tone, String) {
    match view.region {
        _ if view.in_combat() => {
            let args = [("n", view.foes.len().into()), ("unseen", view.unseen.into())];
            (
                Tone::Hostile,
                label(
                    brush.lang,
                    if view.unseen > 0 { "enemies-unseen" } else { "enemies" },
                    &args,
                ),
            )
        }
        Some(region) => (Tone::Calm, region_name(region, brush.lang)),
        None => (Tone::Calm, brush.word("shore")),
    }
}
