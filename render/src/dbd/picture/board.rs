//! The map as one viewer knows it.

use turnstone_games::dbd::{Role, Stain, Trail, You, ZoneId};

use super::grid::{along, cell, crossroads, roads};
use super::marks::{SLOTS, marks};
use super::place::{Label, draw_place};
use super::signs::Sign;
use super::sprites::{Fog, SPRITES};
use super::{Brush, point};
use crate::dbd::words::Narrator;

pub(super) fn draw(brush: &mut Brush, narrator: &Narrator<'_>, you: &You) {
    let (view, map) = (narrator.view, &narrator.view.map);
    brush.sign(Sign::Lantern, cell(map.zone(you.zone)));
    roads(brush, view);
    let stain = narrator.survivor().and_then(|me| me.stain);
    if let Some(stain) = stain {
        brush.sign(Sign::StainPool, crossroads(map.zone(stain.zone)).shifted(0, 4));
    }
    for id in map.ids() {
        place(brush, narrator, you, id);
    }
    if let Role::Killer(me) = &you.role {
        // Blood and marks on one road would hide each other, and blood says more.
        let is_bloody = |trail: &Trail| me.trails.contains(&Trail { blood: true, ..*trail });
        for trail in &me.trails {
            let pointer = if is_bloody(trail) { &SPRITES.blood } else { &SPRITES.marks };
            along(brush, view, pointer, trail.zone, trail.toward);
        }
    }
    for id in map.ids() {
        let corner = cell(map.zone(id));
        // Backwards, so that what matters most lies on top.
        for (mark, (x, y)) in marks(view, you, id).into_iter().zip(SLOTS).rev() {
            brush.mark(mark, point(corner.x + x, corner.y + y));
        }
    }
    if let Some(Stain { zone, facing: Some(facing) }) = stain {
        along(brush, view, &SPRITES.stain, zone, facing);
    }
}

fn place(brush: &mut Brush, narrator: &Narrator<'_>, you: &You, id: ZoneId) {
    let known = you.known(id);
    let (fog, label) = match known.seen_ago {
        _ if you.zone == id => (Fog::Clear, Label::Here),
        Some(_) => (Fog::Remembered, Label::Known),
        None => (Fog::Unvisited, Label::Unvisited),
    };
    let is_offered = you.zone != id && you.choices.iter().any(|it| it.zone == Some(id));
    draw_place(brush, narrator, id, known, fog, if is_offered { Label::Offered } else { label });
}
