//! The result card.

use turnstone_games::dbd::{Health, KILLER, ResultCard, ResultRow, Verdict};

use super::cast::Size;
use super::header::health_colour;
use super::signs::Sign;
use super::sprites::{
    AMBER, ASH, BLOOD, BONE, BRASS, GREEN, INK, MOSS, RED, SLATE, SPRITES, STEEL, WHITE, WIDTH,
};
use super::{Brush, fitted_name};
use crate::dbd::words::terms::health_key;
use crate::dbd::words::{Narrator, capitalised};
use crate::paint::{Align, Rect};

const SKY: Rect = Rect::new(0, 0, WIDTH, 240);
const BANNER: Rect = Rect::new(60, 176, WIDTH - 120, 132);
const FIRST_ROW: Rect = Rect::new(8, 318, WIDTH - 16, 110);
const LEGEND: Rect = Rect::new(12, 890, WIDTH - 24, 32);

const COLUMNS: [(Sign, &str); 4] = [
    (Sign::Generator, "column-generators"),
    (Sign::Rescue, "column-rescues"),
    (Sign::Hook, "column-hooks"),
    (Sign::Slash, "column-hits"),
];

pub(super) fn draw(brush: &mut Brush, narrator: &Narrator<'_>, card: &ResultCard) {
    banner(brush, narrator, card.verdict);
    for (nth, player) in (0..).zip(&card.rows) {
        row(brush, narrator, player, FIRST_ROW.shifted(0, nth * (FIRST_ROW.height + 4)));
    }
    let mut line = LEGEND;
    for (sign, key) in COLUMNS {
        brush.sign(sign, line.take_left(44));
        let taken = brush.small(&narrator.word(key), line, ASH, Align::Left);
        line.take_left(taken + 30);
    }
    let mut line = LEGEND.shifted(0, 34);
    brush.sign(Sign::Points, line.take_left(44));
    brush.small(&narrator.word("column-points"), line, ASH, Align::Left);
}

fn banner(brush: &mut Brush, narrator: &Narrator<'_>, verdict: Verdict) {
    let killer_won = verdict == Verdict::KillerWins;
    let died = |seat| seat != KILLER && narrator.view.card(seat).health == Health::Dead;
    let won_without = verdict == Verdict::SurvivorsWin && narrator.view.seat.is_some_and(died);
    let (title, fill, rim) = match narrator.view.seat {
        _ if verdict == Verdict::Draw => ("draw", SLATE, ASH),
        _ if won_without => ("team-wins", MOSS, GREEN),
        None => ("trial-over", SLATE, ASH),
        Some(seat) if (seat == KILLER) == killer_won => ("victory", BRASS, AMBER),
        Some(_) => ("defeat", BLOOD, RED),
    };
    brush.sign(if killer_won { Sign::BloodMoon } else { Sign::Dawn }, SKY);
    brush.rounded_box(BANNER.inset(-4), INK, INK);
    brush.rounded_box(BANNER, fill, rim);
    let style = SPRITES.fonts.title.style(WHITE, Align::Centre);
    brush.canvas.write(&narrator.word(title), Rect { height: 88, ..BANNER }, style);
    let line = Rect { y: BANNER.y + 84, height: 38, ..BANNER };
    let words = if won_without { narrator.word("without-you") } else { narrator.verdict(verdict) };
    brush.heading(&words, line, BONE, Align::Centre);
}

fn row(brush: &mut Brush, narrator: &Narrator<'_>, player: &ResultRow, area: Rect) {
    brush.rounded_box(
        area,
        SLATE,
        if narrator.view.seat == Some(player.seat) { BONE } else { STEEL },
    );
    let mut rest = area.inset(6);
    let is_dead = player.fate == Some(Health::Dead);
    let frame = rest.take_left(70);
    brush.face_in_fog(player.seat, Size::Medium, is_dead, frame);
    if let Some(fate) = player.fate {
        brush.sign(fate.into(), frame.shifted(18, 22));
    }
    rest.take_left(6);

    let mut top = Rect { height: 32, ..rest };
    let slot = top.take_left(top.width - 140);
    let name = fitted_name(narrator.name(player.seat), &SPRITES.fonts.number, slot.width);
    brush.number(&name, slot, WHITE, Align::Left);
    brush.sign(Sign::Points, top.shifted(54, 0));
    brush.number(&player.score.bloodpoints.to_string(), top.shifted(-36, 0), AMBER, Align::Right);

    let role = match player.fate {
        None => narrator.killer_title(),
        Some(fate) => {
            capitalised(&narrator.word(if is_dead { "fate-dead" } else { health_key(fate) }))
        }
    };
    let line = Rect { y: rest.y + 33, height: 26, ..rest };
    brush.small(&role, line, player.fate.map_or(RED, health_colour), Align::Left);

    let score = player.score;
    let counts = [score.generators, score.rescues, score.hooks, score.hits];
    let mut line = Rect { y: rest.y + 62, height: 36, ..rest };
    let survivors_only = if player.seat == KILLER { 2 } else { 0 };
    for ((sign, _), count) in COLUMNS.into_iter().zip(counts).skip(survivors_only) {
        brush.sign(sign, line.take_left(42));
        brush.number(&count.to_string(), line.take_left(52), WHITE, Align::Left);
    }
    let mut medals = Rect::new(rest.x + rest.width - 232, rest.y + 40, 232, 58);
    for &perk in &player.perks {
        brush.canvas.blit(SPRITES.perk(perk).ready, medals.take_left(58));
    }
}
