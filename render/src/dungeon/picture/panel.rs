//! Under the board: the hero's health, mana, effects, skills and gear.

use turnstone_games::dungeon::{Condition, Effect, Stat, StatLine, View};

use super::board::WINDOW;
use super::brush::{Brush, PAGE, hero_art, share};
use super::colours::{BLUE, CRIMSON, DARK, GOLD, GREEN, INK, LEAF, LILAC, RED, SKY, VIOLET, WHITE};
use super::skills::Button;
use super::sprites::{BOARD, FONTS};
use super::{banner, short};
use crate::Name;
use crate::dungeon::words::terms::effect_key;
use crate::name::has_title;
use crate::paint::{Align, Rect, point};

const SLOT: i32 = 50;
const LOW_HEALTH_PERCENT: u64 = 30;

pub(super) fn draw(brush: &mut Brush, view: &View, names: &[Name]) {
    let hero = view.hero();
    let below = WINDOW.bottom();
    brush.canvas.fill(Rect { y: below, height: PAGE.height - below, ..PAGE }, DARK);
    brush.rule(below);
    let top = banner::AREA.bottom() + 3;
    let card = Rect::new(4, top, 712, PAGE.height - top - 2);
    brush.card(card, false);
    if has_title(names, view.focus) {
        brush.canvas.title_frame(card);
    }

    let mut area = card.inset(6);
    let mut upper = area.take_top(84);
    brush.portrait(hero_art(hero), hero.level, upper.take_left(88));
    upper.take_left(6);
    let (life, forecast) = (hero.stats[Stat::Health], hero.forecast);
    health(brush, life, forecast, upper.take_top(38));
    upper.take_top(3);
    let mut bars = upper.take_left(if hero.conditions.is_empty() { upper.width } else { 220 });
    let mana = hero.stats[Stat::Mana];
    let track = brush.gauge(bars.take_top(28), mana.current, mana.max(), [BLUE, SKY]);
    brush.tag(&share(mana), track, WHITE);
    let (gained, needed) = hero.next_level.map_or((1, 1), |needed| (hero.experience, needed));
    brush.gauge(bars.take_bottom(13), gained, needed, [VIOLET, LILAC]);
    upper.take_left(6);
    conditions(brush, &hero.conditions, upper);

    area.take_top(2);
    let artifacts = area.take_right(SLOT + 4).grid(1, 2);
    area.take_right(6);
    let items = area.take_right(3 * (SLOT + 4)).grid(3, 2);
    brush.gear(hero, items.chain(artifacts).map(|cell| cell.resized(SLOT + 2, SLOT - 3)));
    area.take_right(8);
    for (ability, cell) in hero.abilities.iter().zip(area.grid(4, 1)) {
        Button::of(ability, view).draw(brush, cell);
    }
}

/// The part that the next turn can take is striped.
pub(super) fn health(brush: &mut Brush, health: StatLine, forecast: u32, mut area: Rect) {
    let (left, most) = (u64::from(health.current), u64::from(health.max().max(1)));
    let low = left * 100 < most * LOW_HEALTH_PERCENT;
    let colours = if low { [CRIMSON, RED] } else { [LEAF, GREEN] };
    let figures = area.take_right(150);
    brush.number(&share(health), figures.inset(4), if low { RED } else { WHITE }, Align::Centre);
    let track = brush.gauge(area, health.current, health.max(), colours);
    let reach = |amount: u64| (amount.min(most) * track.width as u64).div_ceil(most) as i32;
    let safe = reach(left.saturating_sub(forecast.into()));
    let at_risk = Rect { x: track.x + safe, width: reach(left) - safe, ..track };
    brush.canvas.fill(at_risk, GOLD);
    for down in 0..at_risk.height {
        for start in (-(down % 14)..at_risk.width).step_by(14) {
            let (from, to) = (start.max(0), (start + 6).min(at_risk.width));
            brush.canvas.fill(Rect::new(at_risk.x + from, track.y + down, to - from, 1), CRIMSON);
        }
    }
    if forecast > 0 {
        let text = format!("−{}", short(forecast));
        let width = FONTS.number.width(&text) + 14;
        // Beside the stripes, on whichever side has room.
        let after = at_risk.right() + 4;
        let x = if after + width <= track.right() { after } else { at_risk.x - 4 - width };
        let plate = Rect { x: x.max(track.x), width, ..track };
        brush.canvas.rounded_box(plate, INK, GOLD);
        brush.number(&text, plate, GOLD, Align::Centre);
    }
}

/// Each with its turns left, or a shield with what it still absorbs. A crowd of them overlaps.
fn conditions(brush: &mut Brush, conditions: &[Condition], area: Rect) {
    const ICON: i32 = 40;
    let figure =
        |it: &Condition| short(if it.effect == Effect::Shield { it.strength } else { it.turns });
    let width = |it: &Condition| ICON + FONTS.small.width(&figure(it)) + 8;
    let roomy = conditions.iter().map(width).sum::<i32>() <= area.width;
    let step = (area.width - ICON) / (conditions.len() as i32 - 1).max(1);
    let mut x = area.x;
    for condition in conditions {
        let icon = Rect { x, width: ICON, ..area };
        brush.canvas.blit(BOARD.own.effects.get(effect_key(condition.effect)), icon);
        let colour = if condition.effect.is_harmful() { RED } else { WHITE };
        if roomy {
            brush.small(&figure(condition), Rect { x: icon.right(), ..area }, colour, Align::Left);
            x += width(condition);
        } else {
            brush.tag(&figure(condition), point(x + ICON / 2, area.bottom() - 8), colour);
            x += step;
        }
    }
}
