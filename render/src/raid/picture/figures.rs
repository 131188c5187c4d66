//! Players and packs on the map.

use turnstone_games::bestiary::Rank;
use turnstone_games::raid::{Creature, Order, Pack, Player};

use super::Scene;
use super::brush::{Brush, FONTS, GOLD, GREEN, INK, MOSS, PLUM, RED, SLATE, WHITE, figure};
use super::crowd::{Figure, Standing};
use super::marks::Mark;
use super::party::is_low;
use super::sprites::SPRITES;
use crate::paint::{Align, Rect, SpriteId, point};
use crate::raid::words::terms::pack_letter;

/// How far a jumper is off the ground.
const LEAP: i32 = 16;

pub(super) fn body(brush: &mut Brush, scene: &Scene<'_>, standing: &Standing<'_>) {
    let &Standing { figure, size, area, .. } = standing;
    brush.mark(Mark::Shadow, feet(area).shifted(0, -4));
    match figure {
        Figure::Player(player) => {
            let sprite = SPRITES.player(player, size);
            if scene.is_viewer(player) {
                brush.canvas.silhouette(sprite, area, 3, WHITE);
            }
            brush.canvas.blit(sprite, area);
        }
        Figure::Incoming { kind, .. } => {
            let sprite = SPRITES.creatures[size].get(kind.as_str());
            brush.canvas.silhouette(sprite, area, 3, RED);
            brush.canvas.blit(sprite, area);
        }
        Figure::Pack(pack) => {
            let sprite = SPRITES.creatures[size].get(pack.kind.as_str());
            let area = area.shifted(0, if pack.airborne { -LEAP } else { 0 });
            if pack.is_invisible() {
                return brush.apparition(sprite, area);
            }
            // Smaller followers make a pack look like one.
            if let Some(smaller) = size.checked_sub(1).filter(|_| pack.count > 1) {
                let follower = SPRITES.creatures[smaller].get(pack.kind.as_str());
                for side in [1, -1].into_iter().take(pack.count as usize - 1) {
                    brush.canvas.blit(follower, area.shifted(side * area.width / 4, -2));
                }
            }
            if pack.glowing {
                brush.glow(sprite, area);
            }
            brush.canvas.blit(sprite, area);
        }
    }
}

/// Drawn after all bodies, so that a crowd hides none.
pub(super) fn labels(brush: &mut Brush, scene: &Scene<'_>, standing: &Standing<'_>) {
    match standing.figure {
        Figure::Player(player) => player_labels(brush, scene, player, standing.area),
        Figure::Pack(pack) => pack_labels(brush, scene, pack, standing.area),
        Figure::Incoming { kind, .. } => {
            incoming_labels(brush, &scene.view.config.creatures[&kind], standing.area);
        }
    }
}

/// Drawn last of all, so that nothing hides a count, or the letter by which a button is found.
pub(super) fn tag(brush: &mut Brush, scene: &Scene<'_>, standing: &Standing<'_>) {
    let (view, feet) = (scene.view, feet(standing.area));
    match standing.figure {
        Figure::Pack(pack) => {
            let is_alone = pack.count == 1 && view.creature(pack).rank != Rank::Common;
            let count = if is_alone { String::new() } else { figure(pack.count) };
            brush.tag(pack_letter(view, pack.id), &count, feet);
        }
        Figure::Incoming { kind, count, .. }
            if view.config.creatures[&kind].rank == Rank::Common =>
        {
            brush.chip(&format!("×{}", figure(count)), feet.resized(110, 28), WHITE);
        }
        Figure::Incoming { .. } | Figure::Player(_) => {}
    }
}

/// How those who will come get the better of a barricade.
fn incoming_labels(brush: &mut Brush, creature: &Creature, area: Rect) {
    let habits = [
        (creature.lurks, Mark::Eyes),
        (creature.climbs, Mark::Climbs),
        (creature.reach > 0, Mark::Ranged),
        (creature.breaks_through(), Mark::Blast),
    ];
    if let Some((_, mark)) = habits.into_iter().find(|&(holds, _)| holds) {
        let corner = point(area.right() - 14, area.y + 10);
        brush.canvas.rounded_box(corner.resized(38, 34), PLUM, WHITE);
        brush.mark(mark, corner);
    }
}

fn player_labels(brush: &mut Brush, scene: &Scene<'_>, player: &Player, area: Rect) {
    if !player.is_ghost() {
        let bar = feet(area).shifted(0, 4).resized(area.width * 6 / 10, 11);
        brush.canvas.fill(bar, INK);
        let colour = if is_low(player) { RED } else { GREEN };
        brush.canvas.bar(bar.inset(2), player.health.into(), player.max_health.into(), colour);
    }
    if (matches!(player.order, Order::Guard(_)) || player.shielded > 0) && !player.is_ghost() {
        brush.mark(Mark::Guarding, feet(area).shifted(area.width / 4, -16));
    }
    if scene.is_hunted(player) {
        brush.mark(Mark::Target, area);
    }
    if scene.is_viewer(player) {
        brush.mark(Mark::You, point(area.centre().0, area.y - 8));
    }
}

fn pack_labels(brush: &mut Brush, scene: &Scene<'_>, pack: &Pack, area: Rect) {
    let creature = scene.view.creature(pack);
    let states = [
        (pack.intent.is_some(), Mark::Warning, None),
        (pack.stunned > 0, Mark::Stunned, None),
        (pack.burn.is_some(), Mark::Fire, None),
        (pack.airborne, Mark::Airborne, Some(MOSS)),
        (pack.is_landing(creature), Mark::Landing, Some(RED)),
    ];
    let mut corner = point(area.right() - 14, area.y + 10);
    for (_, mark, plate) in states.into_iter().filter(|&(holds, ..)| holds) {
        if let Some(fill) = plate {
            brush.canvas.rounded_box(corner.resized(38, 34), fill, WHITE);
        }
        brush.mark(mark, corner);
        corner.x -= 30;
    }
    if let Some(item) = pack.stolen {
        brush.canvas.blit(SPRITES.items.get(item.name()), point(area.x + 10, area.centre().1));
    }
    if let Some(rounds) = pack.escapes_in {
        let mut plate = corner.shifted(-10, -4).resized(52, 28);
        brush.canvas.rounded_box(plate, PLUM, WHITE);
        brush.mark(Mark::Fleeing, plate.take_left(28));
        brush.small(&rounds.min(99).to_string(), plate.shifted(-2, 0), WHITE, Align::Centre);
    }
}

pub(super) fn feet(area: Rect) -> Rect {
    point(area.centre().0, area.bottom())
}

impl Brush {
    /// A pack's letter, as on its Attack button.
    pub(super) fn letter(&mut self, letter: char, area: Rect) {
        self.canvas.rounded_box(area, GOLD, INK);
        self.small(&letter.to_string(), area, INK, Align::Centre);
    }

    pub(super) fn tag(&mut self, letter: char, count: &str, at: Rect) {
        let room = if count.is_empty() { 0 } else { FONTS.small.width(count) + 7 };
        let mut plate = at.resized(26 + room, 28);
        self.canvas.rounded_box(plate, INK, INK);
        self.letter(letter, plate.take_left(26));
        self.small(count, plate.shifted(-1, 0), WHITE, Align::Centre);
    }

    /// Goes behind the sprite.
    pub(super) fn glow(&mut self, sprite: SpriteId, area: Rect) {
        self.canvas.silhouette(sprite, area, 5, GOLD);
        self.canvas.silhouette(sprite, area, 2, WHITE);
    }

    /// A creature of which only the eyes show.
    pub(super) fn apparition(&mut self, sprite: SpriteId, area: Rect) {
        self.canvas.silhouette(sprite, area, 2, PLUM);
        self.canvas.silhouette(sprite, area, 0, SLATE);
        self.mark(Mark::Eyes, area.shifted(0, -area.height / 4));
    }
}
