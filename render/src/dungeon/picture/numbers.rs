//! What the last tap did, in numbers beside whoever it was done to.

use turnstone_games::dungeon::{Dir, Mark, Pos, View, Who};

use super::brush::Brush;
use super::camera::Camera;
use super::colours::{BLOOD, GOLD, GREEN, INK, RED, SKY, WHITE};
use super::short;
use super::signs::Sign;
use super::sprites::FONTS;
use super::tileset::TILE;
use crate::paint::{Align, Rect, point};

const LINE: i32 = 26;

pub(super) fn draw(brush: &mut Brush, view: &View, camera: Camera) {
    let mut taken: Vec<Pos> = view.foes.iter().map(|foe| foe.pos).collect();
    taken.extend(view.standing().map(|hero| hero.pos));
    let marks = view.recap.marks.iter().filter_map(|mark| Some((mark, camera.shown(mark.pos)?)));
    let (slain, living): (Vec<_>, Vec<_>) = marks.partition(|(mark, _)| match mark.who {
        Who::Foe(_) => mark.died,
        Who::Hero(seat) => view.heroes.get(seat.index()).is_none_or(|it| it.fallen.is_some()),
    });
    for (mark, tile) in slain {
        // On a tile that another has taken, it would pass for theirs.
        if !taken.contains(&mark.pos) {
            taken.push(mark.pos);
            write(brush, mark, point(tile.centre().0, tile.y + 16), LINE);
        }
    }
    for (mark, tile) in living {
        let is_free = |&dir: &Dir| {
            let beside = mark.pos.step(dir);
            !taken.contains(&beside) && camera.shown(beside).is_some()
        };
        let side = [Dir::N, Dir::S, Dir::W, Dir::E].into_iter().find(is_free);
        taken.extend(side.map(|dir| mark.pos.step(dir)));
        // With no room beside the body, it goes low on it, to leave the face clear.
        let (right, down) = match side {
            Some(Dir::N) => (0, -TILE / 2 - 16),
            Some(Dir::S) => (0, TILE / 2 + 16),
            Some(dir) => (dir.offset().0 * (TILE - 8), 0),
            None => (0, 12),
        };
        let onwards = if side == Some(Dir::S) { LINE } else { -LINE };
        write(brush, mark, tile.resized(0, 0).shifted(right, down), onwards);
    }
}

/// Damage, healing and dodges, each `onwards` pixels below the last.
fn write(brush: &mut Brush, mark: &Mark, mut line: Rect, onwards: i32) {
    if mark.damage > 0 {
        let text = format!("−{}", short(mark.damage));
        let fits = FONTS.number.width(&text) <= TILE - 6;
        let font = if fits { &FONTS.number } else { &FONTS.small };
        let area = line.resized(font.width(&text) + 12, LINE + 2);
        let on_hero = matches!(mark.who, Who::Hero(_));
        if mark.critical {
            brush.sign(Sign::Burst, line);
        } else if on_hero {
            brush.canvas.rounded_box(area, BLOOD, RED);
        }
        let style = font.style(if on_hero { WHITE } else { GOLD }, Align::Centre);
        brush.canvas.write_outlined(&text, area, style, INK);
        line.y += onwards;
    }
    if mark.healed > 0 {
        brush.tag(&format!("+{}", short(mark.healed)), line, GREEN);
        line.y += onwards;
    }
    if mark.dodged {
        brush.tag(&brush.word("dodged"), line, SKY);
    }
}
