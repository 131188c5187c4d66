//! A mage's half of the hall: name, window, health, energy, effects and the pillar of skills.

use turnstone_games::Seat;
use turnstone_games::duel::{Effect, Energy, MageView, SkillId, SkillState};

use super::board::BOARD;
use super::kit::{
    ASH, BRONZE, DANGER, ENERGIES, HEALTH, HEALTH_SHINE, INK, IVORY, KIT, STONE, TILE, WHITE, WIDTH,
};
use super::terms::rune_of;
use crate::paint::{Align, Canvas, Rect};

// Places on the left side. `Side::place` mirrors them.
const NAME: Rect = Rect::new(12, 6, 280, 40);
const WINDOW: Rect = Rect::new(4, 50, 140, 196);
const HEALTH_BAR: Rect = Rect::new(158, 139, 190, 38);
const POOLS: Rect = Rect::new(156, 186, 195, 50);
const FIRST_EFFECT: Rect = Rect::new(10, 204, 64, 38);
const FIRST_NICHE: Rect = Rect::new(0, BOARD.y, 64, TILE);

#[derive(Clone, Copy)]
pub(super) enum Side {
    Left,
    Right,
}

impl Side {
    pub fn of(seat: Seat) -> Self {
        if seat.index().is_multiple_of(2) { Self::Left } else { Self::Right }
    }

    fn place(self, left: Rect) -> Rect {
        match self {
            Self::Left => left,
            Self::Right => Rect { x: WIDTH - left.x - left.width, ..left },
        }
    }

    fn outwards(self) -> Align {
        match self {
            Self::Left => Align::Left,
            Self::Right => Align::Right,
        }
    }
}

/// The window of the mage in `focus` is lit.
pub(super) fn draw_mage(
    canvas: &mut Canvas<'_>,
    side: Side,
    mage: &MageView,
    name: &str,
    focus: bool,
) {
    let font = KIT.fonts.serif_for(name, NAME.width);
    let style = font.style(if focus { IVORY } else { ASH }, side.outwards());
    canvas.write(&font.fit(name, NAME.width), side.place(NAME), style);
    canvas.stamp(KIT.sides[side as usize].portrait.bright_if(focus), side.place(WINDOW));
    draw_health(canvas, mage, side.place(HEALTH_BAR));
    draw_pools(canvas, mage, side.place(POOLS));
    for (nth, &effect) in (0..).zip(&mage.effects) {
        let (right, up) = (nth % 2 * FIRST_EFFECT.width, nth / 2 * FIRST_EFFECT.height);
        draw_effect(canvas, effect, side.place(FIRST_EFFECT.shifted(right, -up)));
    }
    for (nth, skill) in (0..).zip(&mage.skills) {
        let niche = side.place(FIRST_NICHE.shifted(0, nth * TILE));
        let energy = skill.cost.and_then(|cost| cost.energy);
        draw_skill(canvas, skill.id, energy, skill.state, niche);
    }
}

/// A medal, and under it a sign of its state. `energy` is what it costs; `None` is sigma.
pub(super) fn draw_skill(
    canvas: &mut Canvas<'_>,
    skill: SkillId,
    energy: Option<Energy>,
    state: SkillState,
    niche: Rect,
) {
    let signs = &KIT.states;
    let (bright, sign, count) = match state {
        SkillState::Ready => (true, signs.ready, None),
        SkillState::Short { missing } => {
            let lacking = energy.map_or(signs.sigma, |energy| KIT.rune(rune_of(energy)).icon);
            (false, lacking, Some(format!("-{missing}")))
        }
        SkillState::Running { turns } => (true, signs.running, Some(turns.to_string())),
        SkillState::Cooling { turns } => (false, signs.cooling, Some(turns.to_string())),
        SkillState::Blocked => (false, signs.blocked, None),
        SkillState::Passive => (true, signs.passive, None),
    };
    let medal = Rect { height: 64, ..niche };
    canvas.stamp(KIT.skill(skill).medal.bright_if(bright), medal);
    canvas.stamp(if state == SkillState::Ready { signs.ring_ready } else { signs.ring }, medal);

    let count = count.unwrap_or_default();
    let font = &KIT.fonts.small;
    let sign_width = 26;
    let mut caption = Rect::new(niche.x, niche.y + 60, niche.width, 26);
    caption.take_left(((niche.width - sign_width - font.width(&count)) / 2).max(0));
    canvas.stamp(sign, caption.take_left(sign_width));
    canvas.write(&count, caption, font.style(if bright { WHITE } else { ASH }, Align::Left));
}

fn draw_health(canvas: &mut Canvas<'_>, mage: &MageView, bar: Rect) {
    canvas.fill(bar, BRONZE);
    canvas.fill(bar.inset(2), INK);
    let (track, health, most) = (bar.inset(4), mage.health.into(), mage.max_health.into());
    let low = mage.health <= mage.max_health / 4;
    let (body, shine) = if low { (DANGER, ENERGIES[0]) } else { (HEALTH, HEALTH_SHINE) };
    canvas.bar(track, health, most, body);
    canvas.bar(Rect { height: 5, ..track }, health, most, shine);
    let text = format!("{} / {}", mage.health, mage.max_health);
    canvas.write(&text, bar.shifted(1, 2), KIT.fonts.number.style(INK, Align::Centre));
    canvas.write(&text, bar, KIT.fonts.number.style(WHITE, Align::Centre));
}

fn draw_pools(canvas: &mut Canvas<'_>, mage: &MageView, mut area: Rect) {
    let width = area.width / 3;
    for ((energy, held), colour) in Energy::ALL.into_iter().zip(mage.energy).zip(ENERGIES) {
        let pool = area.take_left(width);
        let mut label = Rect { height: 32, ..pool };
        canvas.stamp(KIT.rune(rune_of(energy)).icon, label.take_left(32));
        canvas.write(&held.to_string(), label, KIT.fonts.number.style(WHITE, Align::Left));
        let gauge = Rect::new(pool.x + 3, pool.y + 38, pool.width - 7, 10);
        canvas.fill(gauge, STONE);
        canvas.bar(gauge, held.into(), mage.max_energy.into(), colour);
    }
}

fn draw_effect(canvas: &mut Canvas<'_>, effect: Effect, mut plate: Rect) {
    canvas.stamp(KIT.states.effect, plate);
    canvas.stamp(KIT.skill(effect.skill).icon, plate.take_left(plate.height));
    let style = KIT.fonts.small.style(WHITE, Align::Centre);
    canvas.write(&effect.turns.to_string(), plate.shifted(-4, 0), style);
}
