//! A choice between fights, as a card in the board's place.

use turnstone_games::Id;

use super::board::WINDOW;
use super::brush::Brush;
use super::colours::{ASH, BONE, BRASS, DARK, GOLD, SLATE, STEEL, STONE};
use super::signs::Sign;
use super::sprites::{BOARD, FONTS, artifact_art};
use super::tileset::TILE;
use crate::dungeon::words::dilemma::{Alternative, Dilemma, Emblem};
use crate::paint::{Align, Font, Rect, Rgb};

const GAP: i32 = 6;
/// What a row's margins take from the width of its text.
const SIDES: i32 = 2 * GAP + 12;
/// How much taller than it needs to be a row can get.
const MOST_SPARE: i32 = 130;
const SMALL_LEADING: i32 = 26;
const TITLE: i32 = 44;
const NAME: i32 = 38;
const NICHE: i32 = 96;

pub(super) fn draw(brush: &mut Brush, dilemma: &Dilemma, region: Option<Id>) {
    let rocks = &BOARD.own.tiles.look(region).rocks;
    for (tile, &rock) in
        WINDOW.grid(WINDOW.width / TILE, WINDOW.height / TILE).zip(rocks.iter().cycle())
    {
        brush.canvas.blit(rock, tile);
    }
    let mut area = WINDOW.inset(GAP);
    let count = dilemma.alternatives.len().max(1) as i32;
    match &dilemma.scene {
        Some((emblem, text)) => {
            let mut scene = area.take_top(if count > 3 { 100 } else { 150 });
            let niche = scene.take_left(150);
            draw_emblem(brush, *emblem, niche.shifted(0, -2));
            brush.heading(&dilemma.title, scene.take_top(TITLE), GOLD, Align::Left);
            write(brush, text, scene, ASH);
        }
        None => _ = brush.heading(&dilemma.title, area.take_top(TITLE), GOLD, Align::Centre),
    }
    let least = |alternative: &Alternative| {
        let niche = if alternative.emblem.is_some() { NICHE } else { 0 };
        let lines = FONTS.small.wrap(&alternative.text, area.width - niche - SIDES).len() as i32;
        niche.max(NAME + lines * SMALL_LEADING) + 2 * GAP
    };
    let heights: Vec<i32> = dilemma.alternatives.iter().map(least).collect();
    let spare = (area.height - heights.iter().sum::<i32>()).div_euclid(count).min(MOST_SPARE);
    for (alternative, height) in dilemma.alternatives.iter().zip(heights) {
        let row = area.take_top(height + spare);
        draw_alternative(brush, alternative, row.resized(row.width, row.height - GAP));
    }
}

fn draw_alternative(brush: &mut Brush, alternative: &Alternative, card: Rect) {
    let (fill, rim, colour, ink) =
        if alternative.open { (SLATE, BRASS, GOLD, BONE) } else { (DARK, STEEL, ASH, ASH) };
    brush.canvas.rounded_box(card, fill, rim);
    let mut area = card.resized(card.width - 2 * GAP, card.height - GAP);
    if let Some(emblem) = alternative.emblem {
        let niche = area.take_left(NICHE).resized(NICHE, NICHE);
        brush.canvas.rounded_box(niche, STONE, STEEL);
        draw_emblem(brush, emblem, niche);
    }
    area.take_left(SIDES - 2 * GAP);
    let (_, _, height) = fitted(&alternative.text, Rect { height: area.height - NAME, ..area });
    let mut area = area.resized(area.width, area.height.min(NAME + height + 4));
    brush.heading(&alternative.name, area.take_top(NAME), colour, Align::Left);
    write(brush, &alternative.text, area, ink);
}

/// The largest font in which the text fits, its leading, and the text's height in it.
fn fitted(text: &str, area: Rect) -> (&'static Font, i32, i32) {
    let [large, small] = [(&FONTS.number, 31), (&FONTS.small, SMALL_LEADING)]
        .map(|(font, leading)| (font, leading, font.wrap(text, area.width).len() as i32 * leading));
    if large.2 <= area.height { large } else { small }
}

fn write(brush: &mut Brush, text: &str, area: Rect, colour: Rgb) {
    let (font, leading, _) = fitted(text, area);
    brush.canvas.paragraph(text, area, leading, font.style(colour, Align::Left));
}

fn draw_emblem(brush: &mut Brush, emblem: Emblem, area: Rect) {
    let (icons, art) = (brush.icons, &BOARD.own);
    let sprite = match emblem {
        Emblem::Skill(skill) => icons.skills.get(skill.name()),
        Emblem::Item(id) => art.large_items.get(id.as_str()),
        Emblem::Artifact(artifact) => artifact_art(&art.large_artifacts, artifact),
        Emblem::Creature(kind) => icons.creatures.get(kind.as_str()),
        Emblem::Event(id) => art.large_events.get(id.as_str()),
        Emblem::Supplies => icons.sign(Sign::Pack),
        Emblem::Way(region, prize) => {
            let floor = art.tiles.look(Some(region)).floors[0];
            brush.canvas.clipped(area.inset(3), |canvas| {
                for tile in area.resized(2 * TILE, 2 * TILE).grid(2, 2) {
                    canvas.blit(floor, tile);
                }
            });
            prize.map_or(icons.sign(Sign::StairsDown), |prize| art.prizes.get(prize.name()))
        }
    };
    brush.canvas.blit(sprite, area);
}
