//! Who and what is in a place for now: players, sounds, signals and goals.

use turnstone_games::Seat;
use turnstone_games::dbd::{Health, KILLER, Order, Role, View, You, ZoneId};

use super::Brush;
use super::cast::Size;
use super::signs::Sign;
use crate::paint::Rect;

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

/// The most important first.
pub(super) fn marks(view: &View, you: &You, id: ZoneId) -> Vec<Mark> {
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
    pub(super) fn mark(&mut self, mark: Mark, at: Rect) {
        match mark {
            Mark::You(seat) => {
                self.sign(Sign::Pin, at.shifted(0, 6));
                self.face(seat, Size::Token, at);
            }
            Mark::Seen(KILLER) => {
                self.sign(Sign::Menace, at);
                self.face(KILLER, Size::Token, at);
            }
            Mark::Seen(seat) => self.face(seat, Size::Token, at),
            Mark::Helpless(seat, health) => {
                self.face(seat, Size::Token, at);
                self.sign(health.into(), at.shifted(16, 14));
            }
            Mark::SeenEarlier(seat) => {
                self.face_in_fog(seat, Size::Token, true, at);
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
