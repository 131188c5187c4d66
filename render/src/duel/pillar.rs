//! A mage's skills, in the niches beside the board.

use turnstone_games::duel::{Energy, MageView, Skill, SkillState};

use super::board::BOARD;
use super::side::Side;
use super::sprites::SPRITES;
use super::style::{ASH, FONTS, TILE, WHITE};
use crate::paint::{Align, Canvas, Rect, SpriteId, Style};

const FIRST_MEDAL: Rect = Rect::new(4, BOARD.y, 64, TILE);
const FIRST_CAPTION: Rect = Rect::new(66, BOARD.y + 8, 46, TILE - 16);
/// The top of the left pillar, for a sign of whose it is.
pub(super) const CAPITAL: Rect = Rect::new(0, 290, 116, 32);

/// What tells a skill's state beside its medal.
pub(super) struct Caption {
    pub sign: SpriteId,
    /// Empty if the state has no number.
    pub count: String,
    pub style: Style<'static>,
}

pub(super) fn draw_pillar(canvas: &mut Canvas<'_>, side: Side, mage: &MageView) {
    for (nth, slot) in (0..).zip(&mage.loadout) {
        let place = |first: Rect| side.place(first.shifted(0, nth * TILE));
        draw_medal(canvas, slot.card.skill, slot.state, place(FIRST_MEDAL));
        let energy = slot.card.cost.and_then(|cost| cost.energy);
        let Caption { sign, count, style } = Caption::new(energy, slot.state);
        let mut caption = place(FIRST_CAPTION);
        if !count.is_empty() {
            canvas.write(&count, caption.take_bottom(caption.height / 2), style);
        }
        canvas.blit(sign, caption);
    }
}

pub(super) fn draw_medal(canvas: &mut Canvas<'_>, skill: Skill, state: SkillState, place: Rect) {
    canvas.blit(SPRITES.skill(skill).medal.bright_if(is_lit(state)), place);
    if state == SkillState::Ready {
        canvas.blit(SPRITES.skill(skill).ready, place);
    }
}

impl Caption {
    /// `energy` is what the skill costs; `None` is sigma.
    pub fn new(energy: Option<Energy>, state: SkillState) -> Self {
        let signs = &SPRITES.states;
        let (sign, count) = match state {
            SkillState::Ready => (signs.ready, String::new()),
            SkillState::Short { missing } => {
                let lacking = energy.map_or(signs.sigma, |it| SPRITES.rune(it.rune()).icon);
                (lacking, format!("-{missing}"))
            }
            SkillState::Running { turns } => (signs.running, turns.to_string()),
            SkillState::Cooling { turns } => (signs.cooling, turns.to_string()),
            SkillState::Blocked => (signs.blocked, String::new()),
            SkillState::Passive => (signs.passive, String::new()),
        };
        let colour = if is_lit(state) { WHITE } else { ASH };
        Self { sign, count, style: FONTS.small.style(colour, Align::Centre) }
    }
}

fn is_lit(state: SkillState) -> bool {
    matches!(state, SkillState::Ready | SkillState::Running { .. } | SkillState::Passive)
}
