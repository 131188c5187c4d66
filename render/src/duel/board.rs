//! The runes, their coordinates, the marks on them, and the signs of changed rules.

use std::cmp::Ordering;

use turnstone_games::duel::{
    Cell, Decree, Gravity, Ruling, Rune, SIDE, Skill, Subject, Swap, Tile, View,
};

use super::describe::column_letter;
use super::house::ruling_sign;
use super::rules::{Rule, changed_rules};
use super::sprites::SPRITES;
use super::style::{ARCANE, EMBER, FONTS, GOLD, INK, TILE, WHITE};
use crate::Lang;
use crate::paint::{Align, Canvas, Rect, SpriteId, point};
use crate::words::capitalised;

pub(super) const BOARD: Rect = Rect::new(144, 319, TILE * SIDE as i32, TILE * SIDE as i32);
/// The width of the frame that bears the coordinates.
const MARGIN: i32 = 26;
/// The padlock of the ice, within its tile.
const PADLOCK: Rect = Rect::new(43, 46, 26, 23);
/// Over the lower edge of the frame.
const PLAQUES: Rect = Rect::new(64, 742, 592, 30);
/// The width of a plaque, without its words.
const PLAQUE: i32 = 44;

pub(super) fn draw_board(canvas: &mut Canvas<'_>, view: &View) {
    draw_coordinates(canvas);
    let rules = changed_rules(view);
    let playing = view.ending.is_none();
    for (cell, tile) in Cell::all().zip(&view.tiles) {
        let sprites = match tile.rune {
            Rune::Heal if rules.contains(&Rule::Blight) => &SPRITES.blighted,
            Rune::Heal if rules.contains(&Rule::Consecration) => &SPRITES.hallowed,
            rune => SPRITES.rune(rune),
        };
        canvas.blit(sprites.tile.bright_if(playing), place(cell));
        if playing {
            draw_lock(canvas, *tile, place(cell));
        }
    }
    draw_decrees(canvas, view);
    if playing && view.gravity != Gravity::Down {
        draw_gravity(canvas, view.gravity);
    }
    let mark = if view.free_swap { draw_stitch } else { draw_swap };
    for &swap in &view.swaps {
        mark(canvas, swap);
    }
}

/// A plaque for each changed rule. Those whose words have no room keep their signs.
pub(super) fn draw_rules(canvas: &mut Canvas<'_>, view: &View, lang: Lang) {
    let (rules, font) = (changed_rules(view), &FONTS.small);
    let mut spare = PLAQUES.width - PLAQUE * rules.len() as i32;
    let plaque = |rule: Rule| {
        let text = match rule {
            Rule::Gravity { turns: turns @ 1.., .. } => format!("{} · {turns}", rule.name(lang)),
            _ => rule.name(lang),
        };
        let text = capitalised(&text);
        let width = Some(font.width(&text) + 6).filter(|&width| width <= spare);
        spare -= width.unwrap_or(0);
        (sign(rule), width.map(|width| (text, width)))
    };
    let plaques: Vec<_> = rules.into_iter().map(plaque).collect();
    let mut row = PLAQUES.shifted(spare / 2, 0);
    for (sign, words) in plaques {
        let (text, width) = words.unwrap_or_default();
        let mut plaque = row.take_left(PLAQUE + width).resized(PLAQUE + width - 4, row.height);
        canvas.rounded_box(plaque, INK, ARCANE);
        canvas.blit(sign, plaque.take_left(PLAQUE - 4));
        canvas.write(&text, plaque.shifted(-2, 0), font.style(WHITE, Align::Left));
    }
}

fn sign(rule: Rule) -> SpriteId {
    match rule {
        Rule::Gravity { toward, .. } => SPRITES.signs.fall(toward),
        Rule::Blight => SPRITES.blighted.icon,
        Rule::Consecration => SPRITES.hallowed.icon,
        Rule::Diagonal => SPRITES.marks.swap_down_right,
        Rule::FreeSwap => SPRITES.skill(Skill::Sleight).icon,
        Rule::ExtraTurn => SPRITES.skill(Skill::Rampage).icon,
    }
}

fn draw_coordinates(canvas: &mut Canvas<'_>) {
    let [.., font] = &FONTS.serif;
    let style = font.style(GOLD, Align::Centre);
    for line in 0..SIDE {
        let along = i32::from(line) * TILE;
        let above = Rect::new(BOARD.x + along, BOARD.y - MARGIN - 2, TILE, MARGIN);
        canvas.write(&column_letter(line).to_string(), above, style);
        for x in [BOARD.x - MARGIN - 1, BOARD.right() + 1] {
            let beside = Rect::new(x, BOARD.y + along, MARGIN, TILE);
            canvas.write(&(line + 1).to_string(), beside, style);
        }
    }
}

/// Arrows between the coordinates, and a bright floor along the edge that runes fall to.
fn draw_gravity(canvas: &mut Canvas<'_>, toward: Gravity) {
    let mut rim = BOARD.inset(-4);
    let floor = match toward {
        Gravity::Down => rim.take_bottom(7),
        Gravity::Up => rim.take_top(7),
        Gravity::Left => rim.take_left(7),
        Gravity::Right => rim.take_right(7),
    };
    canvas.fill(floor, ARCANE);
    let frame = BOARD.inset(-MARGIN / 2 - 2);
    for along in (1..SIDE).map(|line| i32::from(line) * TILE) {
        let (x, y) = (BOARD.x + along, BOARD.y + along);
        for at in [point(x, frame.y), point(frame.x, y), point(frame.right(), y)] {
            canvas.blit(SPRITES.signs.fall(toward), at);
        }
    }
}

/// Frames the runes or the area that each decree is about, and puts its sign on them.
fn draw_decrees(canvas: &mut Canvas<'_>, view: &View) {
    for &Decree { subject, ruling } in &view.decrees {
        // The two kinds of sign take different corners, since one rune can have both.
        let (colour, corner) =
            if matches!(ruling, Ruling::Burn(_)) { (EMBER, 2) } else { (ARCANE, 42) };
        let covers = |&cell: &Cell| match subject {
            Subject::Rune(rune) | Subject::Three(rune) => view.tiles[cell.index()].rune == rune,
            Subject::Area(area) => area.contains(cell),
            Subject::Across | Subject::Upright | Subject::Length(_) => false,
        };
        if let Subject::Area(area) = subject {
            let (from, to) = (place(area.top_left), place(area.bottom_right));
            let whole = Rect::new(from.x, from.y, to.right() - from.x, to.bottom() - from.y);
            canvas.frame(whole, 4, colour);
        }
        for tile in Cell::all().filter(covers).map(place) {
            if !matches!(subject, Subject::Area(_)) {
                canvas.frame(tile.inset(1), 3, colour);
            }
            canvas.blit(ruling_sign(ruling), Rect::new(tile.x + corner, tile.y + 2, 28, 28));
        }
    }
}

fn draw_lock(canvas: &mut Canvas<'_>, tile: Tile, place: Rect) {
    if tile.locked > 0 {
        canvas.blit(SPRITES.marks.ice, place);
        let style = FONTS.small.style(INK, Align::Centre);
        canvas.write(&tile.locked.to_string(), PADLOCK.shifted(place.x, place.y), style);
    }
}

/// An arrow on the edge that the two cells share. Two diagonals can meet at one corner, so each
/// stops short of it.
fn draw_swap(canvas: &mut Canvas<'_>, swap: Swap) {
    let [from, to] = swap.cells().map(place);
    let (arrow, percent) = match to.x.cmp(&from.x) {
        _ if from.y == to.y => (SPRITES.marks.swap_right, 50),
        Ordering::Equal => (SPRITES.marks.swap_down, 50),
        Ordering::Greater => (SPRITES.marks.swap_down_right, 40),
        Ordering::Less => (SPRITES.marks.swap_down_left, 40),
    };
    let part = |distance: i32| distance * percent / 100;
    canvas.blit(arrow, from.shifted(part(to.x - from.x), part(to.y - from.y)));
}

/// With a free swap nearly every pair is legal, and so many arrows would hide the runes.
fn draw_stitch(canvas: &mut Canvas<'_>, swap: Swap) {
    let [(x, y), (to_x, to_y)] = swap.cells().map(|cell| place(cell).centre());
    let (middle, reach) = (((x + to_x) / 2, (y + to_y) / 2), |from: i32, to: i32| (to - from) / 14);
    let (across, down) = (reach(x, to_x), reach(y, to_y));
    let ends = [(middle.0 - across, middle.1 - down), (middle.0 + across, middle.1 + down)];
    canvas.line(&ends, 6, ARCANE);
}

fn place(cell: Cell) -> Rect {
    Rect::new(BOARD.x, BOARD.y, TILE, TILE)
        .shifted(i32::from(cell.column()) * TILE, i32::from(cell.row()) * TILE)
}
