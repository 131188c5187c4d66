//! A mage's skills, in the niches beside the board.

use turnstone_games::duel::{Energy, MageView, Skill, SkillState};

use super::board::BOARD;
use super::side::Side;
use super::sprites::SPRITES;
use super::style::{ASH, FONTS, TILE, WHITE};
use super::terms::rune_of;
use crate::paint::{Align, Canvas, Rect};

const FIRST_NICHE: Rect = Rect::new(0, BOARD.y, 64, TILE);
/// The top of the left pillar, for a sign of whose it is.
pub(super) const CAPITAL: Rect = Rect::new(0, 294, 64, 32);

pub(super) fn draw_pillar(canvas: &mut Canvas<'_>, side: Side, mage: &MageView) {
    for (nth, slot) in (0..).zip(&mage.loadout) {
        let niche = side.place(FIRST_NICHE.shifted(0, nth * TILE));
        let energy = slot.card.cost.and_then(|cost| cost.energy);
        draw_skill(canvas, slot.card.skill, energy, slot.state, niche);
    }
}

/// A medal, and under it a sign of its state. `energy` is what it costs; `None` is sigma.
pub(super) fn draw_skill(
    canvas: &mut Canvas<'_>,
    skill: Skill,
    energy: Option<Energy>,
    state: SkillState,
    niche: Rect,
) {
    let signs = &SPRITES.states;
    let (bright, sign, count) = match state {
        SkillState::Ready => (true, signs.ready, None),
        SkillState::Short { missing } => {
            let lacking = energy.map_or(signs.sigma, |energy| SPRITES.rune(rune_of(energy)).icon);
            (false, lacking, Some(format!("-{missing}")))
        }
        SkillState::Running { turns } => (true, signs.running, Some(turns.to_string())),
        SkillState::Cooling { turns } => (false, signs.cooling, Some(turns.to_string())),
        SkillState::Blocked => (false, signs.blocked, None),
        SkillState::Passive => (true, signs.passive, None),
    };
    let medal = Rect { height: 64, ..niche };
    canvas.blit(SPRITES.skill(skill).medal.bright_if(bright), medal);
    if state == SkillState::Ready {
        canvas.blit(SPRITES.skill(skill).ready, medal);
    }

    let count = count.unwrap_or_default();
    let font = &FONTS.small;
    let sign_width = 26;
    let mut caption = Rect::new(niche.x, niche.y + 60, niche.width, 26);
    caption.take_left(((niche.width - sign_width - font.width(&count)) / 2).max(0));
    canvas.blit(sign, caption.take_left(sign_width));
    canvas.write(&count, caption, font.style(if bright { WHITE } else { ASH }, Align::Left));
}
