//! One skill on the tree: its medal, name, ranks and price.

use super::outlook::Node;
use super::sprites::{MEDAL, SPRITES};
use crate::Lang;
use crate::duel::skills::skill_title;
use crate::duel::style::{ARCANE, ASH, BRONZE, FONTS, GOLD, INK, IVORY, NIGHT, RIM, STONE, WHITE};
use crate::paint::{Align, Canvas, Rect};

pub(super) const NODE_WIDTH: i32 = 226;
pub(super) const NODE_HEIGHT: i32 = 110;
const NAME_HEIGHT: i32 = 30;

pub(super) fn draw_node(canvas: &mut Canvas<'_>, node: &Node, mut area: Rect, lang: Lang) {
    draw_name(canvas, node, area.take_bottom(NAME_HEIGHT), lang);
    let medal = area.resized(MEDAL + 12, MEDAL);
    draw_medal(canvas, node, node.rank > 0, medal);
    if node.rank == 0 && node.affordable() {
        canvas.blit(SPRITES.classes[&node.card.class].rim, medal);
    }
    if node.locked() {
        canvas.blit(SPRITES.signs.lock, medal.shifted(22, 20));
    }
    draw_ranks(canvas, node, Rect { x: medal.x - 22, width: 22, ..medal });

    let mut beside = Rect { x: medal.right(), width: 66, ..medal };
    canvas.blit(SPRITES.fuel(node.card.cost), beside.take_top(MEDAL / 2).take_left(30));
    let Some(next) = node.next else { return };
    if node.affordable() {
        canvas.rounded_box(beside, INK, ARCANE);
        canvas.blit(SPRITES.signs.raise, beside.shifted(18, -MEDAL / 2 + 4));
    }
    canvas.blit(SPRITES.signs.mastery, beside.take_left(30));
    let colour = if node.affordable() { WHITE } else { ASH };
    canvas.write(&next.mastery.to_string(), beside, FONTS.number.style(colour, Align::Left));
}

pub(super) fn draw_medal(canvas: &mut Canvas<'_>, node: &Node, bright: bool, area: Rect) {
    canvas.blit(SPRITES.medals[&node.card.skill].bright_if(bright), area);
}

/// A column of diamonds, lit from the bottom.
pub(super) fn draw_ranks(canvas: &mut Canvas<'_>, node: &Node, column: Rect) {
    for (rank, place) in (1..=node.ranks).rev().zip(column.grid(1, node.ranks.into())) {
        canvas.blit(SPRITES.signs.rank.bright_if(rank <= node.rank), place);
    }
}

fn draw_name(canvas: &mut Canvas<'_>, node: &Node, row: Rect, lang: Lang) {
    let [.., font] = &FONTS.serif;
    let title = skill_title(node.card.skill, lang);
    let sign = if node.equipped { 24 } else { 0 };
    let mut plate = row.resized(font.width(&title) + sign + 16, row.height);
    let (fill, rim, colour) = match node.rank {
        _ if node.equipped => (STONE, GOLD, IVORY),
        0 => (NIGHT, RIM, ASH),
        _ => (NIGHT, BRONZE, IVORY),
    };
    canvas.rounded_box(plate, fill, rim);
    if node.equipped {
        canvas.blit(SPRITES.signs.equipped, plate.take_left(sign).shifted(5, 0));
    }
    canvas.write(&title, plate, font.style(colour, Align::Centre));
}
