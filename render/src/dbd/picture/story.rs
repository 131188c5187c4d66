//! The public board: everyone's figure in the state that all may know, and the latest events. It
//! never shows where anyone is.

use turnstone_games::Seat;
use turnstone_games::dbd::{Event, Health, KILLER, Noticed, SurvivorCard};

use super::cast::{Pose, Size};
use super::signs::Sign;
use super::sprites::{AMBER, ASH, BONE, INK, RED, SLATE, SPRITES, STEEL, WHITE, WIDTH};
use super::{Brush, fitted_name, point};
use crate::dbd::words::Narrator;
use crate::paint::{Align, Rect};

const STAGE: Rect = Rect::new(6, 160, WIDTH - 12, 250);
const GROUND: i32 = STAGE.y + 212;
const EVENTS: Rect = Rect::new(3, 414, WIDTH - 6, 372);
const MOST_EVENTS: usize = 6;
const KILLER_CARD: Rect = Rect::new(3, 790, WIDTH - 6, 100);
const GENERATORS: Rect = Rect::new(3, 893, WIDTH - 6, 64);

pub(super) fn draw(brush: &mut Brush, narrator: &Narrator<'_>) {
    stage(brush, narrator);
    events(brush, narrator);
    killer_card(brush, narrator);
    generators(brush, narrator);
}

/// The killer stands behind whoever is chased or carried, and else lurks at the edge.
fn stage(brush: &mut Brush, narrator: &Narrator<'_>) {
    let survivors = &narrator.view.survivors;
    let victim = survivors.iter().position(|card| card.chased || card.health == Health::Carried);
    let mut row: Vec<Option<&SurvivorCard>> = survivors.iter().map(Some).collect();
    row.insert(victim.unwrap_or(0), None);
    brush.sign(Sign::ChaseGround, Rect { y: GROUND - 104, height: 110, ..STAGE });
    for (card, slot) in row.into_iter().zip(STAGE.grid(5, 1)) {
        let feet = (slot.centre().0, GROUND);
        match card {
            Some(card) => figure(brush, card, feet),
            None => brush.killer(victim.is_none(), (feet.0 - 10, feet.1)),
        }
        let (seat, colour) = card.map_or((KILLER, RED), |card| (card.seat, WHITE));
        let line = Rect { y: GROUND + 8, height: 30, ..slot };
        let name =
            Some(narrator.name(seat)).filter(|it| SPRITES.fonts.small.width(it) <= line.width);
        let name =
            fitted_name(name.unwrap_or(narrator.bare_name(seat)), &SPRITES.fonts.small, line.width);
        if narrator.has_title(seat) {
            brush.canvas.title_frame(Rect { y: line.y - 4, height: line.height + 8, ..line });
        }
        brush.small(&name, line, colour, Align::Centre);
    }
}

fn figure(brush: &mut Brush, card: &SurvivorCard, (x, y): (i32, i32)) {
    match card.health {
        Health::Healthy | Health::Injured => {
            brush.survivor(card.seat, if card.chased { Pose::Run } else { Pose::Stand }, (x, y));
            if card.health == Health::Injured {
                brush.sign(Sign::Injured, point(x, y - 82));
            }
        }
        Health::Downed => brush.survivor(card.seat, Pose::Lie, (x, y)),
        Health::Carried => brush.survivor(card.seat, Pose::Lie, (x - 50, y - 80)),
        Health::Hooked => brush.survivor(card.seat, Pose::Hang, (x, y)),
        Health::Dead => brush.sign(Sign::Grave, point(x, y - 58)),
        Health::Escaped => {
            brush.sign(Sign::WayOut, point(x, y - 58));
            brush.face(card.seat, Size::Medium, point(x, y - 146));
        }
    }
}

/// The newest is at the top.
fn events(brush: &mut Brush, narrator: &Narrator<'_>) {
    brush.rounded_box(EVENTS, SLATE, STEEL);
    let told = narrator.view.events.iter().rev().filter_map(|it| Some((it, cast_of(it.event)?)));
    let mut lines = EVENTS.inset(6).grid(1, MOST_EVENTS as i32);
    for ((noticed, (actor, sign, subject)), mut line) in told.zip(&mut lines) {
        let &Noticed { round, event } = noticed;
        let is_news = narrator.is_news(noticed);
        brush.small(&round.to_string(), line.take_left(36), ASH, Align::Centre);
        let [first, middle, last] = [56, 46, 62].map(|width| line.take_left(width));
        for (seat, area) in [(actor, first), (subject, last)] {
            seat.into_iter().for_each(|seat| brush.face_in_fog(seat, Size::Medium, !is_news, area));
        }
        brush.sign(sign, middle);
        brush.paragraph(
            &narrator.placeless(event),
            line,
            if is_news { WHITE } else { ASH },
            Align::Left,
        );
    }
    if narrator.view.events.is_empty() {
        brush.paragraph(&narrator.word("opening"), EVENTS.inset(20), ASH, Align::Centre);
    }
}

/// Who did it, its sign, and to whom it was done. `None` for what is not worth a line.
fn cast_of(event: Event) -> Option<(Option<Seat>, Sign, Option<Seat>)> {
    let by_killer = |sign, seat| (Some(KILLER), sign, Some(seat));
    Some(match event {
        Event::KillerEntered => (Some(KILLER), Sign::Slash, None),
        Event::Chased(seat) => by_killer(Sign::Runner, seat),
        Event::Injured(seat) => by_killer(Sign::Slash, seat),
        Event::Downed(seat) => by_killer(Sign::Downed, seat),
        Event::Hooked { survivor, .. } => by_killer(Sign::Hook, survivor),
        Event::Struggling(seat) => (None, Sign::Hook, Some(seat)),
        Event::ChaseLost(seat) | Event::ChaseGivenUp(seat) | Event::WiggledFree(seat) => {
            (None, Sign::Runner, Some(seat))
        }
        Event::Unhooked(seat) | Event::BrokeFree(seat) | Event::Lifted(seat) => {
            (None, Sign::Rescue, Some(seat))
        }
        Event::Healed(seat) => (None, Sign::Healthy, Some(seat)),
        Event::Died(seat, _) => (None, Sign::Dead, Some(seat)),
        Event::Escaped(seat) => (None, Sign::Escaped, Some(seat)),
        Event::GeneratorDone(_) => (None, Sign::GeneratorLit, None),
        Event::GatesPowered => (None, Sign::Gate, None),
        Event::GateOpened(_) => (None, Sign::GateOpen, None),
        Event::HatchOpened => (None, Sign::HatchOpen, None),
        Event::HatchClosed => (Some(KILLER), Sign::Hatch, None),
        Event::CollapseBegan => (None, Sign::Blast, None),
        _ => return None,
    })
}

fn killer_card(brush: &mut Brush, narrator: &Narrator<'_>) {
    brush.rounded_box(KILLER_CARD, SLATE, STEEL);
    let mut area = KILLER_CARD.inset(6);
    brush.face(KILLER, Size::Medium, area.take_left(72));
    let Some(killer) = narrator.view.killer else {
        brush.heading(&narrator.word("killer-unknown"), area, RED, Align::Left);
        return;
    };
    if let Some(add_on) = killer.add_on {
        brush.canvas.blit(SPRITES.add_on(add_on), area.take_right(48));
    }
    brush.heading(&narrator.killer_title(), area.take_top(34), RED, Align::Left);
    brush.paragraph(
        &narrator.word(&format!("gist-{}", killer.kind.key())),
        area,
        BONE,
        Align::Left,
    );
}

fn generators(brush: &mut Brush, narrator: &Narrator<'_>) {
    let view = narrator.view;
    let needed = i32::from(view.generators_needed);
    let step = ((GENERATORS.width - 80) / needed.max(1)).min(96);
    let mut row = GENERATORS.resized(step * needed + 76, GENERATORS.height);
    for nth in 0..needed as usize {
        let (slot, is_done) = (row.take_left(step), nth < view.generators_done.len());
        brush.rounded_box(slot.inset(2), INK, if is_done { AMBER } else { STEEL });
        brush.sign(if is_done { Sign::GeneratorLit } else { Sign::Generator }, slot);
    }
    brush.sign(Sign::Choice, row.take_left(24));
    brush.sign(if view.open_gates.is_empty() { Sign::Gate } else { Sign::GateOpen }, row);
}
