//! One place on the map: its art, its name, and what stands there for good.

use std::collections::BTreeMap;

use turnstone_games::dbd::{
    Chest, GeneratorView, Hatch, HookState, Landmark, Loop, Pallet, Spot, Totem, View, ZoneId,
    ZoneView,
};

use super::grid::{CROSSROADS, cell};
use super::signs::Sign;
use super::sprites::{AMBER, ASH, BONE, Fog, INK, RED, SLATE, SPRITES, STEEL, WHITE};
use super::{Brush, point};
use crate::dbd::words::Narrator;
use crate::paint::assets::{TRIAL_PLACES, has_own_picture};
use crate::paint::{Align, Rect};

/// How a place's name is set off.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Label {
    Here,
    /// A button leads there.
    Offered,
    Known,
    Unvisited,
}

pub(super) fn draw_place(
    brush: &mut Brush,
    narrator: &Narrator<'_>,
    id: ZoneId,
    known: &ZoneView,
    fog: Fog,
    label: Label,
) {
    let (view, you) = (narrator.view, narrator.you());
    let (zone, is_lit) = (view.map.zone(id), view.generators_done.contains(&id));
    let cell = cell(zone);
    brush.place(look_of(view, id), fog, cell);
    let unfinished = known.generator.filter(|_| !is_lit && !view.gates_powered);
    if unfinished.is_some() && narrator.is_killer() {
        tether(brush, cell);
    }
    brush.label(&narrator.place(id), label, cell);

    feature_row(brush, view, id, known);
    if is_lit {
        brush.sign(Sign::GeneratorLit, point(cell.x + 148, cell.y + 32));
    } else if let Some(generator) = unfinished {
        let way =
            you.filter(|_| narrator.is_killer()).map(|you| narrator.metres_between(you.zone, id));
        let way = way.filter(|&metres| metres > 0).map(|metres| narrator.count("metres", metres));
        gauge(brush, generator, way, cell);
        if known.trap == Some(Spot::Generator) {
            brush.sign(Sign::Snare, point(cell.x + 110, cell.y + 20));
        }
    }
}

/// The key of a zone's art.
pub(super) fn look_of(view: &View, id: ZoneId) -> &str {
    art_key(&view.map.places, &view.map.zone(id).key)
}

/// A place's own picture comes before the `look` that it borrows.
pub(super) fn art_key<'a>(places: &'a BTreeMap<String, Landmark>, key: &'a str) -> &'a str {
    let look = places.get(key).and_then(|place| place.look.as_deref());
    look.filter(|_| !has_own_picture(TRIAL_PLACES, key)).unwrap_or(key)
}

pub(super) fn loop_signs(there: Loop) -> [Option<Sign>; 2] {
    let pallet = there.pallet.and_then(|pallet| match pallet {
        Pallet::Standing => Some(Sign::Pallet),
        Pallet::Dropped => Some(Sign::PalletDown),
        Pallet::Broken => None,
    });
    [there.window.map(|left| if left > 0 { Sign::Window } else { Sign::WindowBlocked }), pallet]
}

/// Those beyond the next place are faded, so that the eye goes to what is within reach.
fn feature_row(brush: &mut Brush, view: &View, id: ZoneId, known: &ZoneView) {
    let zone = view.map.zone(id);
    let cell = cell(zone);
    let features = features(view, id, known);
    let is_near = view.you.as_ref().is_none_or(|you| view.map.distance(you.zone, id) <= 1);
    let count = features.len() as i32;
    let step = (150 / count.max(1)).min(33);
    for (nth, sign) in (0..).zip(features) {
        let at = point(cell.x + CROSSROADS.0 + (2 * nth + 1 - count) * step / 2, cell.y + 96);
        let stands_out = match sign {
            Sign::Gate => view.gates_powered,
            Sign::GateOpen | Sign::HatchOpen | Sign::TotemHex | Sign::Snare => true,
            _ => false,
        };
        let sprite = if is_near || stands_out { SPRITES.sign(sign) } else { SPRITES.faded(sign) };
        brush.canvas.blit(sprite, at);
        if sign == Sign::Gate && known.gate.is_some_and(|gate| gate.blocked) {
            brush.sign(Sign::Thorns, at);
        }
    }
    if let Some(gate) = known.gate.filter(|gate| (1..100).contains(&gate.progress)) {
        brush.bar(Rect::new(cell.x + 54, cell.y + 64, 72, 15), gate.progress, AMBER);
    }
}

/// What is used up is left out: it would only be in the way.
fn features(view: &View, id: ZoneId, known: &ZoneView) -> Vec<Sign> {
    let (zone, gate_is_open) = (view.map.zone(id), view.open_gates.contains(&id));
    let [window, pallet] = loop_signs(view.loop_at(id, known));
    let hook = known.hook.map(|hook| match hook {
        _ if zone.basement => Sign::Basement,
        HookState::Ready if known.scourge => Sign::HookScourge,
        HookState::Ready => Sign::Hook,
        HookState::Sabotaged | HookState::Broken => Sign::HookBroken,
    });
    let features = [
        zone.gate.then_some(if gate_is_open { Sign::GateOpen } else { Sign::Gate }),
        known.hatch.map(|hatch| if hatch == Hatch::Open { Sign::HatchOpen } else { Sign::Hatch }),
        window,
        pallet,
        (known.trap == Some(Spot::Loop)).then_some(Sign::Snare),
        hook,
        (known.totem == Some(Totem::Dull)).then_some(Sign::Totem),
        (known.totem == Some(Totem::Hex)).then_some(Sign::TotemHex),
        (known.chest == Some(Chest::Shut)).then_some(Sign::Chest),
    ];
    features.into_iter().flatten().collect()
}

/// Ties a generator's plate to its place's name, for on the killer's map plates stand close.
fn tether(brush: &mut Brush, cell: Rect) {
    brush.canvas.fill(Rect::new(cell.x + 160, cell.y + 56, 4, 71), AMBER);
    brush.canvas.fill(Rect::new(cell.x + CROSSROADS.0, cell.y + 123, 74, 4), AMBER);
}

/// An unfinished generator, with its progress and perhaps the way to it.
fn gauge(brush: &mut Brush, generator: GeneratorView, way: Option<String>, cell: Rect) {
    let plate = Rect::new(cell.x + 116, cell.y + 1, 62, if way.is_some() { 79 } else { 59 });
    let line = |y| Rect::new(plate.x - 2, plate.y + y, plate.width + 4, 20);
    brush.rounded_box(plate, INK, STEEL);
    brush.sign(Sign::Generator, line(9));
    if generator.blocked {
        brush.sign(Sign::Thorns, line(9));
    } else if generator.sparking {
        brush.sign(Sign::Sparks, line(3).shifted(20, 0));
    }
    let colour = if generator.sparking { RED } else { AMBER };
    brush.small(&format!("{}%", generator.progress), line(35), colour, Align::Centre);
    if let Some(way) = way {
        brush.small(&way, line(55), WHITE, Align::Centre);
    }
}

impl Brush {
    pub(super) fn place(&mut self, key: &str, fog: Fog, cell: Rect) {
        self.canvas.blit(SPRITES.place(key, fog), Rect { height: 128, ..cell });
    }

    pub(super) fn label(&mut self, name: &str, label: Label, cell: Rect) {
        let (fill, rim, ink) = match label {
            Label::Here => (BONE, INK, INK),
            Label::Offered => (INK, AMBER, AMBER),
            Label::Known => (INK, STEEL, BONE),
            Label::Unvisited => (INK, SLATE, ASH),
        };
        let arrow = if label == Label::Offered { 14 } else { 0 };
        let width = (SPRITES.fonts.small.width(name) + arrow + 16).min(cell.width - 4);
        let plate = Rect::new(cell.x + (cell.width - width) / 2, cell.y + 111, width, 28);
        self.rounded_box(plate, fill, rim);
        let mut line = Rect { x: plate.x + 8, width: width - 16, ..plate };
        if label == Label::Offered {
            self.sign(Sign::Choice, line.take_left(arrow).shifted(-2, 0));
        }
        self.small(name, line, ink, Align::Centre);
    }
}
