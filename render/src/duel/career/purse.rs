//! Level, experience, mastery points and gold, as both of a career's pictures show them.

use turnstone_games::duel::{Career, Config};

use super::sprites::SPRITES;
use crate::Lang;
use crate::duel::style::{BRONZE, CLOTHS, FONTS, INK, IVORY, WHITE};
use crate::duel::terms::say;
use crate::paint::{Align, Canvas, Rect, SpriteId};

pub(super) fn draw_level(
    canvas: &mut Canvas<'_>,
    career: &Career,
    rules: &Config,
    mut row: Rect,
    lang: Lang,
) {
    let [_, medium, _] = &FONTS.serif;
    let level = say(lang, "level", &[("level", career.level(rules).into())]);
    let written = canvas.write(&level, row, medium.style(IVORY, Align::Left));
    row.take_left(written + 12);

    let bar = row.resized(row.width, 32);
    canvas.fill(bar, BRONZE);
    canvas.fill(bar.inset(2), INK);
    let progress = career.progress(rules);
    let (gathered, needed) = progress.unwrap_or((1, 1));
    let [_, [_, blue]] = CLOTHS;
    canvas.bar(bar.inset(4), gathered, needed, blue);
    let text = match progress {
        Some(_) => format!("{gathered} / {needed}"),
        None => say(lang, "level-top", &[]),
    };
    canvas.write(&text, bar, FONTS.small.style(WHITE, Align::Centre));
}

pub(super) fn draw_wealth(canvas: &mut Canvas<'_>, career: &Career, rules: &Config, mut row: Rect) {
    draw_signed(
        canvas,
        SPRITES.signs.mastery,
        &count(career.mastery(rules).into()),
        row.take_left(96),
    );
    draw_signed(canvas, SPRITES.signs.gold, &count(career.gold), row);
}

pub(super) fn draw_signed(canvas: &mut Canvas<'_>, sign: SpriteId, text: &str, mut row: Rect) {
    canvas.blit(sign, row.take_left(32));
    row.take_left(4);
    canvas.write(text, row, FONTS.number.style(WHITE, Align::Left));
}

/// In at most seven characters.
fn count(amount: u64) -> String {
    const MOST: u64 = 999_999;
    if amount > MOST { format!("{MOST}+") } else { amount.to_string() }
}
