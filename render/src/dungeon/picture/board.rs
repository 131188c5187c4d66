//! The floor around the hero, with all that is on it.

use turnstone_games::dungeon::{Cell, Foe, Hero, Pos, Tile, View};

use super::brush::{Brush, hero_art};
use super::camera::Camera;
use super::colours::{GREEN, SKY, WHITE};
use super::ground::Ground;
use super::signs::Sign;
use super::tileset::TILE;
use super::{camp, numbers, tokens};
use crate::dungeon::words::terms::foe_letter;
use crate::paint::{Rect, point};

pub(super) const WINDOW: Rect = Rect::new(0, 134, 10 * TILE, 8 * TILE);

pub(super) fn draw(brush: &mut Brush, view: &View, camera: Camera) {
    let ground = Ground { map: &view.map, depth: view.depth, region: view.region, camera };
    ground.draw(brush);
    // What is remembered is dimmed with its tile, and what is in sight stands out.
    features(brush, view, camera, false);
    ground.light(brush, &view.standing().map(|hero| hero.pos).collect::<Vec<_>>());
    let marked = view.dangers.iter().flat_map(|danger| &danger.tiles);
    for tile in marked.filter_map(|&pos| camera.shown(pos)) {
        tokens::danger(brush, tile);
    }
    let slain = view.recap.marks.iter().filter(|mark| mark.died && mark.foe.is_some());
    for tile in slain.filter_map(|mark| camera.shown(mark.pos)) {
        brush.sign(Sign::Slain, tile);
    }
    features(brush, view, camera, true);
    let stand = view.own.as_ref().and_then(|own| own.stand);
    if let Some(tile) = stand.and_then(|stand| camera.shown(stand.pos)) {
        brush.sign(Sign::Stand, tile);
    }
    camp::draw(brush, view, camera);
    bodies(brush, view, camera);
    badges(brush, view, camera);
    numbers::draw(brush, view, camera);
    pointers(brush, view, camera);
}

/// Stairs, hazards and loot.
fn features(brush: &mut Brush, view: &View, camera: Camera, in_sight: bool) {
    let lit = |pos| matches!(view.map.cell(pos), Cell::Lit(_));
    for (pos, tile) in camera.tiles().filter(|&(pos, _)| lit(pos) == in_sight) {
        let signs: &[Sign] = match view.map.cell(pos).tile() {
            Some(Tile::StairsUp) => &[Sign::StairsUp],
            Some(Tile::StairsDown) if view.barred => &[Sign::CaveMouth, Sign::Bars],
            Some(Tile::StairsDown) if view.depth == 0 => &[Sign::CaveMouth],
            Some(Tile::StairsDown) => &[Sign::StairsDown],
            _ => &[],
        };
        // The cave mouth towers over its tile.
        let rise = if view.depth == 0 { 20 } else { 0 };
        for &sign in signs {
            brush.sign(sign, tile.shifted(0, -rise));
        }
        let hazard = view.hazard().filter(|_| view.hazards.contains(&pos));
        if let Some(hazard) = hazard {
            tokens::hazard(brush, hazard.id, tile);
        }
        // Stairs and hazards fill their tile, and would hide that it is marked.
        if (!signs.is_empty() || hazard.is_some()) && view.is_marked(pos) {
            brush.sign(Sign::Hatching, tile);
        }
        for loot in view.loot.iter().filter(|loot| loot.pos == pos) {
            tokens::loot(brush, loot.find, tile);
        }
    }
}

fn bodies(brush: &mut Brush, view: &View, camera: Camera) {
    // The living stand over the fallen, and the picture's own hero over all.
    let mut heroes: Vec<_> = view.heroes.iter().collect();
    heroes.sort_by_key(|hero| (hero.fallen.is_none(), hero.seat == view.focus));
    let (fallen, standing) = heroes.split_at(heroes.partition_point(|it| it.fallen.is_some()));
    let party = |brush: &mut Brush, heroes: &[&Hero]| {
        for hero in heroes {
            if let Some(tile) = camera.shown(hero.pos) {
                tokens::hero(brush, hero_art(hero), hero.seat == view.focus, tile);
            }
        }
    };
    party(brush, fallen);
    for foe in &view.foes {
        if let Some(tile) = camera.shown(foe.pos) {
            tokens::foe(brush, foe, tile);
        }
    }
    party(brush, standing);
}

fn badges(brush: &mut Brush, view: &View, camera: Camera) {
    for hero in view.standing() {
        let Some(tile) = camera.shown(hero.pos) else { continue };
        let own = hero.seat == view.focus;
        if view.is_marked(hero.pos) {
            brush.sign(Sign::Brackets, tile);
        }
        if view.in_combat() {
            tokens::health(brush, &hero.stats, if own { GREEN } else { SKY }, tile);
        }
        if !own {
            tokens::effects(
                brush,
                hero.conditions.iter().filter(|it| it.effect.is_harmful()),
                tile,
            );
            brush.tag(&(hero.seat.index() + 1).to_string(), point(tile.x + 9, tile.y + 10), SKY);
        }
    }
    for foe in &view.foes {
        if let Some(tile) = camera.shown(foe.pos) {
            tokens::foe_badges(brush, foe, letter(view, foe), tile);
        }
    }
}

/// Each takes the free tile of the picture's edge that is nearest to its enemy.
fn pointers(brush: &mut Brush, view: &View, camera: Camera) {
    let inner = camera.window.inset(TILE);
    let at_edge = |tile: &Rect| {
        !(inner.x..inner.right()).contains(&tile.x) || !(inner.y..inner.bottom()).contains(&tile.y)
    };
    let is_free = |pos: Pos| {
        view.foes.iter().all(|foe| foe.pos != pos) && view.heroes.iter().all(|it| it.pos != pos)
    };
    let mut free: Vec<_> =
        camera.tiles().filter(|(pos, tile)| at_edge(tile) && is_free(*pos)).collect();
    for foe in view.foes.iter().filter(|foe| camera.shown(foe.pos).is_none()) {
        let span = |pos: Pos| (pos.x - foe.pos.x).pow(2) + (pos.y - foe.pos.y).pow(2);
        let Some(nearest) = (0..free.len()).min_by_key(|&nth| span(free[nth].0)) else { return };
        let (x, y) = free.remove(nearest).1.centre();
        let room = camera.window.inset(42);
        let at = point(x.clamp(room.x, room.right()), y.clamp(room.y, room.bottom()));
        tokens::pointer(brush, foe, at, camera.tile(foe.pos));
        if let Some(letter) = letter(view, foe) {
            brush.tag(&letter.to_string(), at.shifted(-20, -18), WHITE);
        }
    }
}

/// A lone enemy needs none.
pub(super) fn letter(view: &View, foe: &Foe) -> Option<char> {
    (view.foes.len() > 1).then(|| foe_letter(view, foe.id))
}
