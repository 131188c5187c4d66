//! The picture of one class's part of the tree.

use turnstone_games::duel::{Career, Class, Config, Skill};

use super::card::{draw_card, draw_key};
use super::node::{NODE_HEIGHT, NODE_WIDTH, draw_medal, draw_node, draw_ranks};
use super::outlook::{Node, branches};
use super::purse::{draw_level, draw_wealth};
use super::sprites::{MEDAL, SPRITES};
use super::words::class_name;
use crate::Lang;
use crate::duel::style::{BRONZE, FONTS, GOLD, INK, IVORY, NIGHT, RIM, STONE, WHITE};
use crate::duel::terms::say;
use crate::paint::{Align, Canvas, Point, Rect};

const HEADER: Rect = Rect::new(6, 6, 708, 50);
const BANNER: Rect = Rect::new(160, 60, 400, 48);
const BRANCHES: Rect = Rect::new(6, 124, 708, 512);
const CARD: Rect = Rect::new(6, 636, 708, 202);
/// The panel, the slots and the heading of the actives, and then of the passives.
const LOADOUT: [(Rect, i32, &str); 2] = [
    (Rect::new(6, 842, 466, 114), 4, "loadout-actives"),
    (Rect::new(476, 842, 238, 114), 2, "loadout-passives"),
];

/// One class's branches with the mage's ranks, the card of the `selected` skill, and the loadout,
/// as a PNG of 720×960. With no skill selected it explains its own signs.
pub fn tree_picture(
    career: &Career,
    rules: &Config,
    class: Class,
    selected: Option<Skill>,
    lang: Lang,
) -> Vec<u8> {
    paint(career, rules, class, selected, lang).png()
}

pub(in crate::duel) fn paint(
    career: &Career,
    rules: &Config,
    class: Class,
    selected: Option<Skill>,
    lang: Lang,
) -> Canvas<'static> {
    let mut canvas = SPRITES.canvas();
    canvas.rounded_box(HEADER, NIGHT, BRONZE);
    let mut header = HEADER.resized(HEADER.width - 24, HEADER.height);
    draw_wealth(&mut canvas, career, rules, header.take_right(240));
    header.take_right(16);
    draw_level(&mut canvas, career, rules, header, lang);

    draw_branches(&mut canvas, &branches(career, rules, class), selected, lang);
    let [large, ..] = &FONTS.serif;
    canvas.blit(SPRITES.classes[&class].banner, BANNER);
    canvas.write(&class_name(class, lang), BANNER, large.style(IVORY, Align::Centre));

    canvas.rounded_box(CARD, NIGHT, BRONZE);
    let inside = CARD.resized(CARD.width - 24, CARD.height - 14);
    match selected.and_then(|skill| Node::new(skill, career, rules)) {
        Some(node) => draw_card(&mut canvas, &node, inside, lang),
        None => draw_key(&mut canvas, class, inside, lang),
    }
    draw_loadout(&mut canvas, career, rules, lang);
    canvas
}

fn draw_branches(
    canvas: &mut Canvas<'_>,
    branches: &[Vec<Node>],
    selected: Option<Skill>,
    lang: Lang,
) {
    let steps = branches.iter().map(Vec::len).max().unwrap_or(0) as i32;
    let mut placed = Vec::new();
    for (branch, column) in branches.iter().zip(BRANCHES.grid(branches.len() as i32, 1)) {
        let (x, _) = column.centre();
        let (_, root) = BANNER.centre();
        let bend = 24 * (BANNER.centre().0 - x).signum();
        let mut bough = vec![BANNER.centre(), (x + bend, root), (x, root + bend.abs())];
        for (node, cell) in branch.iter().zip(column.grid(1, steps)) {
            let place = Rect { y: cell.y, ..cell.resized(NODE_WIDTH, NODE_HEIGHT) };
            let medal = (x, place.y + MEDAL / 2);
            bough.push(medal);
            if selected == Some(node.card.skill) {
                canvas.rounded_box(place.inset(-4), STONE, WHITE);
            }
            draw_bough(canvas, &bough, node.rank > 0);
            bough = vec![medal];
            placed.push((node, place));
        }
    }
    for (node, place) in placed {
        draw_node(canvas, node, place, lang);
    }
}

/// Thick and golden as far as skills are learned.
fn draw_bough(canvas: &mut Canvas<'_>, points: &[Point], grown: bool) {
    let (width, colour) = if grown { (10, GOLD) } else { (6, RIM) };
    canvas.line(points, width + 4, INK);
    canvas.line(points, width, colour);
}

fn draw_loadout(canvas: &mut Canvas<'_>, career: &Career, rules: &Config, lang: Lang) {
    let nodes =
        career.loadout(rules).into_iter().filter_map(|skill| Node::new(skill, career, rules));
    let kinds: (Vec<_>, Vec<_>) = nodes.partition(|node| node.card.cost.is_some());
    let [.., font] = &FONTS.serif;
    for ((panel, slots, key), nodes) in LOADOUT.into_iter().zip(<[_; 2]>::from(kinds)) {
        canvas.rounded_box(panel, NIGHT, BRONZE);
        let mut inside = panel.inset(4);
        canvas.write(&say(lang, key, &[]), inside.take_top(28), font.style(GOLD, Align::Centre));
        for (nth, slot) in inside.grid(slots, 1).enumerate() {
            let mut slot = slot.resized(MEDAL + 24, MEDAL);
            let ranks = slot.take_left(24);
            match nodes.get(nth) {
                Some(node) => {
                    draw_ranks(canvas, node, ranks);
                    draw_medal(canvas, node, true, slot);
                }
                None => canvas.rounded_box(slot.inset(6), INK, RIM),
            }
        }
    }
}
