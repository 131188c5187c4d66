//! A skill check: the dial of its odds, and what is at stake.

use turnstone_games::dbd::{Action, SkillCheck};

use super::Brush;
use super::signs::Sign;
use super::sprites::{AMBER, ASH, DIAL_STEP, GREEN, SPRITES, WHITE};
use crate::dbd::words::Narrator;
use crate::paint::{Align, Rect};

pub(super) fn dial(brush: &mut Brush, odds: u8, area: Rect) {
    brush.sign(Sign::Dial, area);
    for &arc in SPRITES.arcs.iter().take(((odds + DIAL_STEP / 2) / DIAL_STEP).into()) {
        brush.canvas.blit(arc, area);
    }
    brush.number(&format!("{odds}%"), area, WHITE, Align::Centre);
}

/// The two answers, and below them what moved the odds.
pub(super) fn terms(brush: &mut Brush, narrator: &Narrator<'_>, check: SkillCheck, mut area: Rect) {
    if let Some(causes) = narrator.odds_causes(check) {
        brush.small(&causes, area.take_bottom(30), ASH, Align::Left);
    }
    let answer = narrator.you().and_then(|you| you.answer);
    let answers = check.answers().into_iter().zip(narrator.wager_terms(check));
    for (((wager, text), colour), line) in answers.zip([AMBER, WHITE]).zip(area.grid(1, 2)) {
        let colour = if answer == Some(Action::Wager(wager)) { GREEN } else { colour };
        brush.paragraph(&text, line, colour, Align::Left);
    }
}
