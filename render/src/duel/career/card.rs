//! The panel under the tree: the selected skill, or else how to read the tree.

use turnstone_games::duel::Class;

use super::node::draw_medal;
use super::outlook::Node;
use super::sprites::{MEDAL, SPRITES};
use super::words::{about_class, prospect, rank_text};
use crate::Lang;
use crate::duel::skills::{skill_effect, skill_facts, skill_title};
use crate::duel::style::{ARCANE, ASH, FONTS, GOLD, IVORY, WHITE};
use crate::duel::terms::say;
use crate::paint::{Align, Canvas, Rect};

const LEADING: i32 = 25;

pub(super) fn draw_card(canvas: &mut Canvas<'_>, node: &Node, mut area: Rect, lang: Lang) {
    let ([_, medium, small], sans) = (&FONTS.serif, &FONTS.small);
    let mut head = area.take_top(32 + 2 * LEADING);
    draw_medal(canvas, node, true, head.take_left(MEDAL));
    head.take_left(12);
    let title = head.take_top(32);
    canvas.write(&skill_title(node.card.skill, lang), title, medium.style(IVORY, Align::Left));
    canvas.write(&rank_text(node, lang), title, sans.style(GOLD, Align::Right));
    // A line may break only after a dot.
    let facts = skill_facts(&node.card, lang).replace(' ', "\u{a0}").replace("·\u{a0}", "· ");
    canvas.paragraph(&facts, head, LEADING, sans.style(ASH, Align::Left));

    let colour = if node.affordable() { ARCANE } else { GOLD };
    canvas.write(&prospect(node, lang), area.take_bottom(28), small.style(colour, Align::Left));
    let effect = skill_effect(&node.card, lang);
    canvas.paragraph(&effect, area, LEADING, sans.style(WHITE, Align::Left));
}

pub(super) fn draw_key(canvas: &mut Canvas<'_>, class: Class, mut area: Rect, lang: Lang) {
    let ([.., serif], sans) = (&FONTS.serif, &FONTS.small);
    let signs = [
        (SPRITES.signs.equipped, "node-equipped"),
        (SPRITES.signs.raise, "node-open"),
        (SPRITES.signs.lock, "node-locked"),
        (SPRITES.signs.rank.bright_if(true), "legend-rank"),
        (SPRITES.signs.mastery, "legend-price"),
        (SPRITES.fuel(None), "state-passive"),
    ];
    for ((sign, key), mut place) in signs.into_iter().zip(area.take_bottom(80).grid(3, 2)) {
        canvas.blit(sign, place.take_left(40));
        canvas.write(&say(lang, key, &[]), place, sans.style(WHITE, Align::Left));
    }
    let hint = say(lang, "tree-hint", &[]);
    canvas.write(&hint, area.take_bottom(44), sans.style(ASH, Align::Centre));
    let about = about_class(class, lang);
    let area = area.resized(area.width, 28 * serif.wrap(&about, area.width).len() as i32);
    canvas.paragraph(&about, area, 28, serif.style(IVORY, Align::Centre));
}
