//! The round of a chase that has just been played: both choices, and the sum that they came to.

use turnstone_games::dbd::{Exchange, Guess, KILLER};

use super::Brush;
use super::cast::Size;
use super::signs::Sign;
use super::sprites::{
    AMBER, ASH, BLOOD, BRASS, GREEN, INK, MOSS, RED, SLATE, SPRITES, STEEL, WHITE,
};
use crate::dbd::words::Narrator;
use crate::dbd::words::terms::{attack_name, signed, tactic_name};
use crate::paint::{Align, Rect};

/// It needs about 120 px of height.
pub(super) fn draw(brush: &mut Brush, narrator: &Narrator<'_>, exchange: Exchange, area: Rect) {
    brush.rounded_box(area, SLATE, STEEL);
    let mut rest = area.inset(4);
    choices(brush, narrator, exchange, rest.take_top(50));
    sum(brush, narrator, exchange, rest);
}

/// The killer is on the left, as in the scene. Whoever guessed right is framed and ticked.
fn choices(brush: &mut Brush, narrator: &Narrator<'_>, exchange: Exchange, mut line: Rect) {
    let Exchange { moves, sum } = exchange;
    let half = (line.width - 90) / 2;
    let sides = [
        (KILLER, attack_name(moves.attack, narrator.lang), Guess::Killer, line.take_left(half)),
        (
            moves.survivor,
            tactic_name(moves.tactic, narrator.lang),
            Guess::Survivor,
            line.take_right(half),
        ),
    ];
    for (seat, choice, side, mut area) in sides {
        let won = sum.guess == side;
        brush.rounded_box(area, if won { BRASS } else { INK }, if won { AMBER } else { STEEL });
        brush.face(seat, Size::Token, area.take_left(56));
        if won {
            brush.sign(Sign::Healthy, area.take_right(44));
        }
        brush.number(&choice, area, if won { WHITE } else { ASH }, Align::Left);
    }
    brush.small(&narrator.word("versus"), line, ASH, Align::Centre);
}

fn sum(brush: &mut Brush, narrator: &Narrator<'_>, exchange: Exchange, mut line: Rect) {
    let sum = exchange.sum;
    let mut columns =
        vec![(narrator.count("metres", sum.before), narrator.word("sum-before"), WHITE)];
    columns.extend(sum.parts().map(|(term, metres)| {
        let colour = if (metres > 0) == narrator.is_killer() { RED } else { GREEN };
        (signed(metres), narrator.term(exchange, term), colour)
    }));
    let result = match sum.after() {
        0 => narrator.word("ending-hit"),
        gap => narrator.count("metres", gap),
    };
    let total = line.take_right(118).inset(4);
    let fill = if (sum.change() > 0) == narrator.is_killer() { BLOOD } else { MOSS };
    brush.rounded_box(total, fill, WHITE);
    brush.number(&result, total, WHITE, Align::Centre);
    brush.number("=", line.take_right(22), ASH, Align::Centre);

    let fonts = &SPRITES.fonts;
    let width = |(number, label, _): &(String, String, _)| {
        fonts.number.width(number).max(fonts.small.width(label))
    };
    let margin =
        (line.width - columns.iter().map(width).sum::<i32>()).max(0) / columns.len() as i32;
    for column in &columns {
        let mut area = line.take_left(width(column) + margin);
        brush.number(&column.0, area.take_top(36), column.2, Align::Centre);
        brush.small(&column.1, area, ASH, Align::Centre);
    }
}
