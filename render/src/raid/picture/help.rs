//! The picture that teaches the board.

use super::brush::{BONE, Brush, GOLD, INK, PAGE, RED, WHITE};
use super::figures::feet;
use super::marks::Mark;
use super::room::{Badge, Decor};
use super::sprites::{CREATURE_SIZES, PLAYER_SIZES, SPRITES};
use crate::paint::{Align, Rect, point};

const WALL: i32 = 92;

const LEGEND: [(Mark, &str); 22] = [
    (Mark::Life, "help-lives"),
    (Mark::Star, "help-stars"),
    (Mark::Glow, "help-glow"),
    (Mark::Eyes, "help-unseen"),
    (Mark::Spawner, "help-spawner"),
    (Mark::Post, "help-post"),
    (Mark::SmallTrap, "help-trap"),
    (Mark::Climbs, "help-climbs"),
    (Mark::Ranged, "help-ranged"),
    (Mark::Chest, "help-chest"),
    (Mark::Door, "help-door"),
    (Mark::Switch, "help-switch"),
    (Mark::Warning, "help-intent"),
    (Mark::Target, "help-target"),
    (Mark::Rocks, "help-fall"),
    (Mark::Muck, "help-muck"),
    (Mark::Airborne, "help-airborne"),
    (Mark::Landing, "help-landing"),
    (Mark::Fleeing, "help-fleeing"),
    (Mark::Withering, "help-withering"),
    (Mark::Waiting, "help-waiting"),
    (Mark::Ready, "help-ready"),
];

pub(super) fn draw(brush: &mut Brush) {
    let mut page = PAGE;
    brush.heading(&brush.word("help-title"), page.take_top(46), BONE, Align::Centre);
    sample(brush, page.take_top(204));
    let captions = ["help-you", "help-pack", "help-danger"];
    for (key, cell) in captions.into_iter().zip(page.take_top(108).grid(3, 1)) {
        brush.paragraph(&brush.word(key), cell.inset(4), GOLD, Align::Centre);
    }
    brush.panel(page.inset(3));
    for ((mark, key), mut cell) in LEGEND.into_iter().zip(page.inset(8).grid(2, 11)) {
        brush.mark(mark, cell.take_left(54));
        brush.passage(&brush.word(key), cell, WHITE, Align::Left);
    }
}

/// Three rooms: a player's, one that a pack is leaving, and one that is about to be hit.
fn sample(brush: &mut Brush, row: Rect) {
    let rooms: Vec<_> = row.grid(3, 1).map(|cell| cell.inset(6)).collect();
    for (&room, sector) in rooms.iter().zip(["lobby", "reception", "emergency"]) {
        brush.interior(Decor { location: "hospital", area: "", sector }, room, WALL);
    }
    brush.cordon(rooms[2]);
    brush.badge(&Badge::alarming(Mark::Blast, 22), &mut Rect { height: 30, ..rooms[2] });
    let door = |room: Rect| (room.x - 6, room.y + WALL + 8);
    for (x, y) in [door(rooms[1]), door(rooms[2])] {
        brush.mark(Mark::Doorway, point(x, y));
    }

    let standing = |room: Rect, size| room.resized(size, size).shifted(0, 28);
    let me = standing(rooms[0], PLAYER_SIZES[2]);
    brush.canvas.silhouette(SPRITES.raider(Some(0), 2), me, 3, WHITE);
    brush.canvas.blit(SPRITES.raider(Some(0), 2), me);
    brush.mark(Mark::You, point(me.centre().0, me.y - 8));

    let [walkers, brute] = [rooms[1], rooms[2]].map(|room| standing(room, CREATURE_SIZES[2]));
    let (x, y) = door(rooms[1]);
    brush.trail(&[walkers.centre(), (x + 44, y + 6)], RED);
    brush.canvas.arrowhead((x + 44, y + 6), (x + 38, y + 5), 26, RED, INK);
    brush.barricade("90", point(x, y), true);
    for (area, kind, letter, count) in [(walkers, "walker", 'A', "5"), (brute, "brute", 'B', "1")] {
        brush.canvas.blit(SPRITES.creatures[2].get(kind), area);
        brush.tag(letter, count, feet(area));
    }
    brush.mark(Mark::Warning, point(brute.right() - 12, brute.y + 12));
}
