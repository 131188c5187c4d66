//! Draws the first three on a podium, and the next few below it.

use super::parts::{Entry, Heading, PAGE, draw_row, draw_shield, page, write_name};
use super::sprites::{GOLD, INK, METALS, NIGHT, SLATE, SPRITES, WHITE};
use crate::paint::{Align, Canvas, Rect, point};

pub const PODIUM_ENTRIES: usize = 7;
/// The left edges of the steps, in the order of the entries that stand on them.
const STEPS: [i32; 3] = [250, 26, 474];
/// The height of a step for each of the first three places. Tied players stand equally high.
const HEIGHTS: [i32; 3] = [216, 156, 120];
const FLOOR: i32 = 686;
const OTHERS: Rect = Rect::new(8, 712, 704, 244);

pub fn draw_podium(heading: &Heading, entries: &[Entry]) -> Vec<u8> {
    paint(heading, entries).png()
}

pub(super) fn paint(heading: &Heading, entries: &[Entry]) -> Canvas<'static> {
    let mut canvas = page(heading);
    canvas.blit(SPRITES.stage, PAGE);
    for (nth, left) in STEPS.into_iter().enumerate() {
        let entry = entries.get(nth);
        let medal = entry.map_or(nth, |it| (it.place as usize).clamp(1, 3) - 1);
        let step = Rect::new(left, FLOOR - HEIGHTS[medal], 220, HEIGHTS[medal]);
        draw_step(&mut canvas, step, medal);
        let Some(entry) = entry else { continue };
        let (middle, is_first) = (step.centre().0, entry.place == 1);
        let shield = point(middle, step.y - 140).resized(112, 124);
        if is_first {
            canvas.blit(SPRITES.laurel, shield.shifted(0, 4));
            canvas.blit(SPRITES.crown, point(middle, shield.y - 28));
        }
        draw_shield(&mut canvas, &entry.name, shield, true);
        let name = Rect::new(step.x + 2, step.y - 62, step.width - 4, 44);
        let colour = if is_first { GOLD } else { WHITE };
        write_name(&mut canvas, &entry.name, name, &SPRITES.serif[2..], colour, Align::Centre);

        let mut front = step.inset(10);
        let plate = front.take_top(if step.height > 130 { 76 } else { 60 });
        canvas.blit(SPRITES.medals[medal], plate);
        canvas.write(&entry.place.to_string(), plate, SPRITES.line.style(INK, Align::Centre));
        let font = SPRITES.small.or_larger([&SPRITES.line], &entry.note, front.width);
        canvas.write(&entry.note, front.take_top(40), font.style(WHITE, Align::Centre));
    }
    canvas.tint(Rect { y: OTHERS.y - 4, ..PAGE }, INK, 190);
    let others = entries.iter().skip(STEPS.len());
    for (area, entry) in OTHERS.grid(1, (PODIUM_ENTRIES - STEPS.len()) as i32).zip(others) {
        let entry = Entry { note: String::new(), ..entry.clone() };
        draw_row(&mut canvas, &entry, area.resized(area.width - 12, area.height - 7));
    }
    canvas
}

fn draw_step(canvas: &mut Canvas<'_>, mut step: Rect, medal: usize) {
    let top = Rect::new(step.x - 2, step.y - 10, step.width + 4, 12);
    canvas.fill(step.inset(-2), INK);
    canvas.fill(step.inset(2), SLATE);
    canvas.fill(step.inset(2).take_right(22), NIGHT);
    canvas.fill(top.inset(-4), INK);
    canvas.fill(top, METALS[medal]);
    if medal == 0 {
        canvas.blit(SPRITES.star, step.take_bottom(94));
    }
}
