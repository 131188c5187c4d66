//! Draws a knockout's bracket, a column for each round.

use super::parts::{Heading, PAGE, page, write_name};
use super::sprites::{ASH, GOLD, INK, NIGHT, SLATE, SPRITES, STEEL, WHITE};
use crate::Name;
use crate::paint::{Align, Canvas, Rect, point};

/// The most slots in the first round that is drawn.
pub const BRACKET_SLOTS: usize = 16;
const TITLES: Rect = Rect::new(4, 158, 712, 34);
const COLUMNS: Rect = Rect::new(4, 196, 712, 752);
const SLOT_HEIGHT: i32 = 42;

/// A round, whose slots are in pairs. Each has half as many as the one before, and the last has 2.
#[derive(Clone, Debug)]
pub struct Round {
    pub title: String,
    pub slots: Vec<Slot>,
}

#[derive(Clone, Debug)]
pub enum Slot {
    /// The match that fills the slot is not over.
    Undecided,
    /// Nobody is here, so the other of the pair goes through.
    Bye,
    Waiting(Name),
    Playing(Name),
    Won(Name),
    Lost(Name),
}

pub fn draw_bracket(heading: &Heading, rounds: &[Round]) -> Vec<u8> {
    paint(heading, rounds).png()
}

pub(super) fn paint(heading: &Heading, rounds: &[Round]) -> Canvas<'static> {
    let (mut canvas, count) = (page(heading), rounds.len() as i32);
    canvas.tint(Rect { y: TITLES.y, ..PAGE }, INK, 190);
    canvas.fill(Rect { x: 0, width: PAGE.width, ..TITLES }, INK);
    for (nth, ((round, column), title)) in
        (1..).zip(rounds.iter().zip(COLUMNS.grid(count, 1)).zip(TITLES.grid(count, 1)))
    {
        canvas.write(&round.title, title, SPRITES.small.style(GOLD, Align::Centre));
        let pairs = column.grid(1, round.slots.len() as i32 / 2);
        for (index, (slots, area)) in round.slots.chunks(2).zip(pairs).enumerate() {
            let pair = area.resized((area.width - 14).min(320), 2 * SLOT_HEIGHT);
            if nth < count {
                // The line leads to the top or the bottom of the next round's pair.
                let (x, y) = (pair.right() + 20 + (area.width - pair.width), pair.centre().1);
                let to = if index % 2 == 0 { area.bottom() } else { area.y };
                let is_decided = slots.iter().any(|slot| matches!(slot, Slot::Won(_)));
                let path = [(pair.right(), y), (x, y), (x, to)];
                canvas.line(&path, 4, if is_decided { GOLD } else { STEEL });
            } else {
                canvas.blit(SPRITES.cup, point(pair.centre().0 + 14, pair.y - 70));
            }
            canvas.rounded_box(pair.inset(-2), INK, INK);
            for (slot, area) in slots.iter().zip(pair.grid(1, 2)) {
                draw_slot(&mut canvas, slot, area);
            }
        }
    }
    canvas
}

fn draw_slot(canvas: &mut Canvas<'_>, slot: &Slot, area: Rect) {
    let (name, fill, rim, colour) = match slot {
        Slot::Undecided | Slot::Bye => (None, NIGHT, STEEL, ASH),
        Slot::Waiting(name) | Slot::Playing(name) => (Some(name), SLATE, STEEL, WHITE),
        Slot::Won(name) => (Some(name), SLATE, GOLD, GOLD),
        Slot::Lost(name) => (Some(name), NIGHT, STEEL, ASH),
    };
    canvas.rounded_box(area, fill, rim);
    let mut rest = area.resized(area.width - 14, area.height);
    let Some(name) = name else {
        let sign = if matches!(slot, Slot::Bye) { "—" } else { "?" };
        canvas.write(sign, rest, SPRITES.small.style(STEEL, Align::Centre));
        return;
    };
    if matches!(slot, Slot::Playing(_)) {
        canvas.blit(SPRITES.marks[0], rest.take_right(30));
    }
    write_name(canvas, name, rest, &SPRITES.serif[3..], colour, Align::Left);
    if matches!(slot, Slot::Lost(_)) {
        canvas.fill(rest.resized(rest.width, 2), ASH);
    }
}
