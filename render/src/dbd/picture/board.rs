//! The map as one viewer knows it.

use turnstone_games::dbd::{HookState, Role, Stain, Trail, View, ZoneId, ZoneView};

use super::grid::{along, cell, crossroads, roads};
use super::marks::{SLOTS, marks};
use super::place::{Label, draw_place};
use super::signs::Sign;
use super::sprites::{Fog, SPRITES};
use super::{Brush, point};
use crate::dbd::words::Narrator;

pub(super) fn draw(brush: &mut Brush, narrator: &Narrator<'_>) {
    let (view, you) = (narrator.view, narrator.you());
    let map = &view.map;
    if let Some(you) = you {
        brush.sign(Sign::Lantern, cell(map.zone(you.zone)));
    }
    roads(brush, view);
    let stain = narrator.survivor().and_then(|me| me.stain);
    if let Some(stain) = stain {
        brush.sign(Sign::StainPool, crossroads(map.zone(stain.zone)).shifted(0, 4));
    }
    for id in map.ids() {
        place(brush, narrator, id);
    }
    let Some(you) = you else { return };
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

fn place(brush: &mut Brush, narrator: &Narrator<'_>, id: ZoneId) {
    let (view, you) = (narrator.view, narrator.you());
    let known = you.map_or_else(|| common_knowledge(view, id), |you| *you.known(id));
    let is_lit = view.generators_done.contains(&id);
    let (fog, label) = match you {
        None if is_lit => (Fog::Clear, Label::Known),
        None => (Fog::Remembered, Label::Known),
        Some(you) if you.zone == id => (Fog::Clear, Label::Here),
        Some(_) if known.seen_ago.is_some() => (Fog::Remembered, Label::Known),
        Some(_) => (Fog::Unvisited, Label::Unvisited),
    };
    let is_offered =
        you.is_some_and(|you| you.zone != id && you.choices.iter().any(|it| it.zone == Some(id)));
    draw_place(brush, narrator, id, &known, fog, if is_offered { Label::Offered } else { label });
}

/// What the public knows. Pallets are left out, because it cannot tell which are still there.
fn common_knowledge(view: &View, id: ZoneId) -> ZoneView {
    ZoneView { hook: view.map.zone(id).hook.then_some(HookState::Ready), ..ZoneView::default() }
}
