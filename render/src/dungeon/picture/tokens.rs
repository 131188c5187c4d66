//! What stands or lies on one tile.

use turnstone_games::Id;
use turnstone_games::dungeon::{Class, Condition, Find, Foe, Sheet, Stat};

use super::brush::Brush;
use super::colours::{GOLD, INK, RED, WHITE, WINE};
use super::signs::Sign;
use super::sprites::{BOARD, artifact_art};
use crate::dungeon::words::terms::effect_key;
use crate::paint::{Align, Rect, Rgb, point};

pub(super) fn loot(brush: &mut Brush, find: Find, tile: Rect) {
    match find {
        Find::Gold(_) => brush.sign(Sign::Gold, tile),
        Find::Event(id) => brush.canvas.blit(BOARD.own.events.get(id.as_str()), tile),
        Find::Artifact(artifact) => {
            brush.sign(Sign::Glow, tile);
            brush.canvas.blit(artifact_art(&brush.icons.artifacts, artifact), tile);
        }
    }
}

pub(super) fn hazard(brush: &mut Brush, id: Id, tile: Rect) {
    brush.canvas.blit(BOARD.own.hazards.get(id.as_str()), tile);
}

pub(super) fn danger(brush: &mut Brush, tile: Rect) {
    brush.canvas.fill(tile, WINE);
    brush.sign(Sign::Hatching, tile);
}

pub(super) fn foe(brush: &mut Brush, foe: &Foe, tile: Rect) {
    brush.sign(if foe.class == Class::Hero { Sign::Halo } else { Sign::Shadow }, tile);
    brush.canvas.blit(brush.icons.creatures.get(foe.kind.as_str()), tile.shifted(0, -4));
}

/// Drawn after every body, so that no neighbour hides it.
pub(super) fn foe_badges(brush: &mut Brush, foe: &Foe, letter: Option<char>, tile: Rect) {
    health(brush, &foe.stats, RED, tile);
    effects(brush, foe.conditions.iter(), tile);
    if foe.class == Class::Hero {
        brush.sign(Sign::Crown, point(tile.x + 8, tile.bottom() - 8));
    }
    brush.sign(foe.intent.into(), point(tile.right() - 11, tile.y + 11));
    if let Some((_, turns)) = foe.coming() {
        timer(brush, turns, point(tile.right() - 16, tile.bottom() - 22));
    }
    if let Some(letter) = letter {
        brush.tag(&letter.to_string(), point(tile.x + 9, tile.y + 10), WHITE);
    }
}

/// The turns until a wide attack.
pub(super) fn timer(brush: &mut Brush, turns: u32, at: Rect) {
    brush.canvas.rounded_box(at.resized(34, 28), GOLD, INK);
    brush.small(&turns.min(99).to_string(), at.resized(34, 28), INK, Align::Centre);
}

pub(super) fn hero(brush: &mut Brush, art: &str, own: bool, tile: Rect) {
    let (sprite, body) = (BOARD.own.heroes.get(art), tile.shifted(0, -6));
    brush.sign(if own { Sign::OwnRing } else { Sign::AllyRing }, tile);
    if own {
        brush.canvas.silhouette(sprite, body, 2, WHITE);
    }
    brush.canvas.blit(sprite, body);
}

pub(super) fn health(brush: &mut Brush, stats: &Sheet, colour: Rgb, tile: Rect) {
    let bar = Rect::new(tile.x + 5, tile.bottom() - 10, tile.width - 10, 11);
    let health = stats[Stat::Health];
    brush.canvas.fill(bar, INK);
    brush.canvas.fill(bar.inset(2), WINE);
    brush.canvas.bar(bar.inset(2), health.current.into(), health.max().into(), colour);
}

/// A tile has room for three. The harmful come first.
pub(super) fn effects<'a>(
    brush: &mut Brush,
    conditions: impl Iterator<Item = &'a Condition>,
    tile: Rect,
) {
    let mut effects: Vec<_> = conditions.map(|it| it.effect).collect();
    effects.sort_by_key(|&effect| (!effect.is_harmful(), effect));
    for (effect, (right, down)) in effects.into_iter().zip([(61, 46), (11, 46), (36, 50)]) {
        let sprite = BOARD.own.small_effects.get(effect_key(effect));
        let at = point(tile.x + right, tile.y + down);
        brush.canvas.silhouette(sprite, at, 2, INK);
        brush.canvas.blit(sprite, at);
    }
}

/// For an enemy that is in sight but beyond the picture's edge.
pub(super) fn pointer(brush: &mut Brush, foe: &Foe, at: Rect, towards: Rect) {
    let (from, to) = (at.centre(), towards.centre());
    let far = (to.0 - from.0).abs().max((to.1 - from.1).abs()).max(1);
    let tip = (from.0 + (to.0 - from.0) * 28 / far, from.1 + (to.1 - from.1) * 28 / far);
    let rim = if foe.class == Class::Hero { GOLD } else { RED };
    brush.canvas.arrowhead(from, tip, 20, rim, INK);
    brush.canvas.rounded_box(at.resized(46, 46), WINE, rim);
    brush.canvas.blit(BOARD.own.small_creatures.get(foe.kind.as_str()), at);
}
