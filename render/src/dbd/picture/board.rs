//! The map: places in their fog, the roads between them, and what the viewer knows of each.

use turnstone_games::Seat;
use turnstone_games::dbd::{
    Chest, GeneratorView, Hatch, Health, HookState, KILLER, Order, Pallet, Role, Stain, Totem,
    Trail, View, You, Zone, ZoneId, ZoneView,
};

use super::kit::{AMBER, ASH, BONE, CELL, Fog, INK, KIT, Pointer, RED, SLATE, STEEL, WHITE};
use super::signs::Sign;
use super::{Brush, point};
use crate::dbd::words::Teller;
use crate::paint::{Align, Rect};

const TOP: i32 = 156;
/// Where roads meet, from the corner of a cell.
const CROSSROADS: (i32, i32) = (90, 88);
/// Where marks go in a cell, in the order in which they fill up. The right is the generator's.
pub(super) const SLOTS: [(i32, i32); 7] =
    [(31, 28), (24, 76), (78, 24), (66, 62), (156, 98), (104, 62), (110, 24)];
/// A survivor who was seen or heard longer ago than this, in seconds, could be anywhere.
const STALE: u32 = 60;

/// Something that is in a place for now.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mark {
    You(Seat),
    Seen(Seat),
    Helpless(Seat, Health),
    SeenEarlier(Seat),
    Heard(Sign),
    Plain(Sign),
}

/// How a place's name is set off.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Label {
    Here,
    /// A button leads there.
    Offered,
    Known,
    Unvisited,
}

pub(super) fn draw(brush: &mut Brush, teller: &Teller<'_>) {
    let (view, you) = (teller.view, teller.you());
    let map = &view.map;
    if let Some(you) = you {
        brush.sign(Sign::Lantern, cell(map.zone(you.zone)));
    }
    roads(brush, view);
    let stain = teller.survivor().and_then(|me| me.stain);
    if let Some(stain) = stain {
        brush.sign(Sign::StainPool, crossroads(map.zone(stain.zone)).shifted(0, 4));
    }
    for id in map.ids() {
        place(brush, teller, id);
    }
    let Some(you) = you else { return };
    if let Role::Killer(me) = &you.role {
        // Blood and marks on one road would hide each other, and blood says more.
        let is_bloody = |trail: &Trail| me.trails.contains(&Trail { blood: true, ..*trail });
        for trail in &me.trails {
            let pointer = if is_bloody(trail) { &KIT.blood } else { &KIT.marks };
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
        along(brush, view, &KIT.stain, zone, facing);
    }
}

pub(super) fn roads(brush: &mut Brush, view: &View) {
    for from in view.map.ids() {
        for &to in view.map.zone(from).links.iter().filter(|&&to| from < to) {
            let is_open = view.you.as_ref().is_some_and(|you| you.zone == from || you.zone == to);
            along(brush, view, if is_open { &KIT.open_road } else { &KIT.road }, from, to);
        }
    }
}

pub(super) fn cell(zone: &Zone) -> Rect {
    Rect::new(i32::from(zone.x) * CELL.0, TOP + i32::from(zone.y) * CELL.1, CELL.0, CELL.1)
}

pub(super) fn crossroads(zone: &Zone) -> Rect {
    let cell = cell(zone);
    point(cell.x + CROSSROADS.0, cell.y + CROSSROADS.1)
}

/// Draws `pointer` halfway along a link.
pub(super) fn along(brush: &mut Brush, view: &View, pointer: &Pointer, from: ZoneId, to: ZoneId) {
    between(brush, pointer, view.map.zone(from), view.map.zone(to));
}

pub(super) fn between(brush: &mut Brush, pointer: &Pointer, from: &Zone, to: &Zone) {
    let [from, to] = [from, to].map(crossroads);
    if let Some(sprite) = pointer.towards(to.x - from.x, to.y - from.y) {
        brush.canvas.stamp(sprite, point((from.x + to.x) / 2, (from.y + to.y) / 2));
    }
}

fn place(brush: &mut Brush, teller: &Teller<'_>, id: ZoneId) {
    let (view, you) = (teller.view, teller.you());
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
    draw_place(brush, teller, id, &known, fog, if is_offered { Label::Offered } else { label });
}

pub(super) fn draw_place(
    brush: &mut Brush,
    teller: &Teller<'_>,
    id: ZoneId,
    known: &ZoneView,
    fog: Fog,
    label: Label,
) {
    let (view, you) = (teller.view, teller.you());
    let (zone, is_lit) = (view.map.zone(id), view.generators_done.contains(&id));
    let cell = cell(zone);
    let look = view.map.places.get(&zone.key).and_then(|place| place.look.as_ref());
    brush.place(look.unwrap_or(&zone.key), fog, cell);
    let unfinished = known.generator.filter(|_| !is_lit && !view.gates_powered);
    if unfinished.is_some() && teller.is_killer() {
        tether(brush, cell);
    }
    brush.label(&teller.place(id), label, cell);

    feature_row(brush, view, id, known);
    if is_lit {
        brush.sign(Sign::GeneratorLit, point(cell.x + 148, cell.y + 32));
    } else if let Some(generator) = unfinished {
        let way = you.filter(|_| teller.is_killer()).map(|you| teller.metres_between(you.zone, id));
        let way = way.filter(|&metres| metres > 0).map(|metres| teller.count("metres", metres));
        gauge(brush, generator, way, cell);
    }
}

/// Those beyond the next place are faded, so that the eye goes to what is within reach.
fn feature_row(brush: &mut Brush, view: &View, id: ZoneId, known: &ZoneView) {
    let zone = view.map.zone(id);
    let cell = cell(zone);
    let features = features(zone, known, view.open_gates.contains(&id));
    let is_near = view.you.as_ref().is_none_or(|you| view.map.distance(you.zone, id) <= 1);
    let count = features.len() as i32;
    let step = (150 / count.max(1)).min(33);
    for (nth, sign) in (0..).zip(features) {
        let at = point(cell.x + CROSSROADS.0 + (2 * nth + 1 - count) * step / 2, cell.y + 96);
        let stands_out = match sign {
            Sign::Gate => view.gates_powered,
            Sign::GateOpen | Sign::HatchOpen | Sign::TotemHex => true,
            _ => false,
        };
        let sprite = if is_near || stands_out { KIT.sign(sign) } else { KIT.faded(sign) };
        brush.canvas.stamp(sprite, at);
        if sign == Sign::Gate && known.gate.is_some_and(|gate| gate.blocked) {
            brush.sign(Sign::Thorns, at);
        }
    }
    if let Some(gate) = known.gate.filter(|gate| (1..100).contains(&gate.progress)) {
        brush.bar(Rect::new(cell.x + 54, cell.y + 64, 72, 15), gate.progress, AMBER);
    }
}

/// What the public knows. Pallets are left out, because it cannot tell which are still there.
fn common_knowledge(view: &View, id: ZoneId) -> ZoneView {
    ZoneView { hook: view.map.zone(id).hook.then_some(HookState::Ready), ..ZoneView::default() }
}

/// What is used up is left out: it would only be in the way.
fn features(zone: &Zone, known: &ZoneView, gate_is_open: bool) -> Vec<Sign> {
    let hook = known.hook.map(|hook| match hook {
        _ if zone.basement => Sign::Basement,
        HookState::Ready if known.scourge => Sign::HookScourge,
        HookState::Ready => Sign::Hook,
        HookState::Sabotaged | HookState::Broken => Sign::HookBroken,
    });
    let features = [
        zone.gate.then_some(if gate_is_open { Sign::GateOpen } else { Sign::Gate }),
        known.hatch.map(|hatch| if hatch == Hatch::Open { Sign::HatchOpen } else { Sign::Hatch }),
        zone.window.then_some(Sign::Window),
        (known.pallet == Some(Pallet::Standing)).then_some(Sign::Pallet),
        (known.pallet == Some(Pallet::Dropped)).then_some(Sign::PalletDown),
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
    brush.plate(plate, INK, STEEL);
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

/// The most important first.
fn marks(view: &View, you: &You, id: ZoneId) -> Vec<Mark> {
    let mut marks = Vec::from_iter((you.zone == id).then_some(Mark::You(you.seat)));
    for sighting in you.sightings.iter().filter(|sighting| sighting.zone == id) {
        match sighting.seconds_ago {
            0 if sighting.seat != KILLER && !view.card(sighting.seat).health.is_standing() => {
                marks.push(Mark::Helpless(sighting.seat, view.card(sighting.seat).health));
            }
            0 => marks.push(Mark::Seen(sighting.seat)),
            ago if ago <= STALE || sighting.seat == KILLER => {
                marks.push(Mark::SeenEarlier(sighting.seat));
            }
            _ => {}
        }
    }
    let marks_killer = marks.contains(&Mark::Seen(KILLER));
    let mut add = |mark| {
        if !marks.contains(&mark) {
            marks.push(mark);
        }
    };
    if let Role::Survivor(me) = &you.role {
        let is_only_heard = you.zone == id && !marks_killer;
        if let Some(heartbeat) = me.heartbeat.filter(|_| is_only_heard) {
            add(Mark::Plain(heartbeat.into()));
        }
        for call in me.signals.iter().filter(|call| call.zone == id) {
            add(Mark::Plain(call.signal.into()));
        }
    }
    for sound in you.sounds.iter().filter(|sound| sound.zone == id) {
        add(Mark::Heard(sound.kind.into()));
    }
    if you.zone != id && destination(you) == Some(id) {
        add(Mark::Plain(Sign::Goal));
    }
    if marks.is_empty() && you.known(id).lead_ago.is_some_and(|ago| ago <= STALE) {
        marks.push(Mark::Plain(Sign::Lead));
    }
    marks
}

/// Where the answer just given leads, or else the standing job.
fn destination(you: &You) -> Option<ZoneId> {
    let Some(answer) = you.answer else {
        return you.job.filter(|job| job.order != Order::Patrol).map(|job| job.zone);
    };
    you.choices.iter().chain(&you.elsewhere).find(|choice| choice.action == answer)?.zone
}

impl Brush {
    pub(super) fn place(&mut self, key: &str, fog: Fog, cell: Rect) {
        self.canvas.stamp(KIT.place(key, fog), Rect { height: 128, ..cell });
    }

    pub(super) fn label(&mut self, name: &str, label: Label, cell: Rect) {
        let (fill, rim, ink) = match label {
            Label::Here => (BONE, INK, INK),
            Label::Offered => (INK, AMBER, AMBER),
            Label::Known => (INK, STEEL, BONE),
            Label::Unvisited => (INK, SLATE, ASH),
        };
        let arrow = if label == Label::Offered { 14 } else { 0 };
        let width = (KIT.fonts.small.width(name) + arrow + 16).min(cell.width - 4);
        let plate = Rect::new(cell.x + (cell.width - width) / 2, cell.y + 111, width, 28);
        self.plate(plate, fill, rim);
        let mut line = Rect { x: plate.x + 8, width: width - 16, ..plate };
        if label == Label::Offered {
            self.sign(Sign::Choice, line.take_left(arrow).shifted(-2, 0));
        }
        self.small(name, line, ink, Align::Centre);
    }

    pub(super) fn mark(&mut self, mark: Mark, at: Rect) {
        match mark {
            Mark::You(seat) => {
                self.sign(Sign::Pin, at.shifted(0, 6));
                self.canvas.stamp(KIT.face(seat).token, at);
            }
            Mark::Seen(KILLER) => {
                self.sign(Sign::Menace, at);
                self.canvas.stamp(KIT.face(KILLER).token, at);
            }
            Mark::Seen(seat) => self.canvas.stamp(KIT.face(seat).token, at),
            Mark::Helpless(seat, health) => {
                self.canvas.stamp(KIT.face(seat).token, at);
                self.sign(health.into(), at.shifted(16, 14));
            }
            Mark::SeenEarlier(seat) => {
                self.canvas.stamp(KIT.face(seat).token_faded, at);
                self.sign(Sign::Earlier, at.shifted(14, 12));
            }
            Mark::Heard(source) => {
                self.sign(Sign::Sound, at);
                self.sign(source, at);
            }
            Mark::Plain(sign) => self.sign(sign, at),
        }
    }
}
