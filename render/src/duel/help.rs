//! The picture that teaches the duel.

use turnstone_games::duel::{Energy, Rune, Skill, SkillState};

use super::pillar::{Caption, draw_medal};
use super::sprites::SPRITES;
use super::style::{FONTS, GOLD, IVORY, LARGE_TILE, WHITE};
use super::terms::{RUNES, rune_name, say};
use crate::Lang;
use crate::paint::{Align, Canvas, Rect};

/// The rules at a glance, as a PNG of 720×960.
pub fn help_picture(lang: Lang) -> Vec<u8> {
    paint(lang).png()
}

pub(super) fn paint(lang: Lang) -> Canvas<'static> {
    let mut canvas = Canvas::new(&SPRITES.atlas, SPRITES.help);
    let [large, medium, _] = &FONTS.serif;
    let title = say(lang, "help-title", &[]);
    canvas.write(&title, Rect::new(100, 10, 520, 56), large.style(IVORY, Align::Centre));
    for (key, top) in [("help-swap", 396), ("help-five", 556), ("help-skills", 716)] {
        let heading = Rect::new(20, top, 680, 40);
        canvas.write(&say(lang, key, &[]), heading, medium.style(GOLD, Align::Centre));
    }
    draw_runes(&mut canvas, lang);
    draw_lines(&mut canvas);
    draw_states(&mut canvas, lang);
    canvas
}

fn draw_runes(canvas: &mut Canvas<'_>, lang: Lang) {
    let [_, medium, _] = &FONTS.serif;
    for (nth, rune) in (0..).zip(RUNES) {
        let (x, width) = if nth < 3 { (18, 350) } else { (372, 334) };
        let mut entry = Rect::new(x, 88 + nth % 3 * 96, width, LARGE_TILE);
        canvas.blit(SPRITES.rune(rune).large_tile, entry.take_left(LARGE_TILE));
        entry.take_left(8);
        let purpose = match rune {
            Rune::Attack => "help-attack",
            Rune::Heal => "help-heal",
            Rune::Wild => "help-wild",
            Rune::Blood | Rune::Moon | Rune::Shade => "help-energy",
        };
        let name = rune_name(rune, lang).to_uppercase();
        canvas.write(&name, entry.shifted(0, -16), medium.style(IVORY, Align::Left));
        let style = FONTS.small.style(WHITE, Align::Left);
        canvas.write(&say(lang, purpose, &[]), entry.shifted(0, 17), style);
    }
}

/// A swap before and after, and a line of five with a wild in it.
fn draw_lines(canvas: &mut Canvas<'_>) {
    use Rune::{Attack, Blood, Moon, Wild};
    let tile = |x, y| Rect::new(x, y, LARGE_TILE, LARGE_TILE);
    let before = tile(18, 442);
    for (first, runes) in [
        (before, &[Attack, Moon, Attack, Attack][..]),
        (tile(432, 442), &[Attack; 3]),
        (tile(72, 602), &[Blood, Blood, Wild, Blood, Blood]),
    ] {
        for (nth, &rune) in (0..).zip(runes) {
            canvas.blit(SPRITES.rune(rune).large_tile, first.shifted(nth * LARGE_TILE, 0));
        }
    }
    canvas.blit(SPRITES.marks.swap_right, before.shifted(LARGE_TILE / 2, 0));
}

fn draw_states(canvas: &mut Canvas<'_>, lang: Lang) {
    let examples = [
        (Skill::BloodLance, SkillState::Ready, "help-ready"),
        (Skill::BloodLance, SkillState::Short { missing: 3 }, "help-short"),
        (Skill::CrookedBlade, SkillState::Running { turns: 2 }, "help-running"),
        (Skill::Reaping, SkillState::Cooling { turns: 4 }, "help-cooling"),
        (Skill::WarPaint, SkillState::Blocked, "help-blocked"),
        (Skill::LastVigil, SkillState::Passive, "help-passive"),
    ];
    for (nth, (skill, state, key)) in (0..).zip(examples) {
        let mut entry = Rect::new(16 + nth % 3 * 232, 760 + nth / 3 * 94, 232, LARGE_TILE);
        let mut niche = entry.take_left(64);
        draw_medal(canvas, skill, state, niche.take_top(62));
        let Caption { sign, count, style } = Caption::new(Some(Energy::Blood), state);
        let mut caption = niche.resized(26 + style.font.width(&count), 26);
        canvas.blit(sign, caption.take_left(26));
        canvas.write(&count, caption, style);
        entry.take_left(4);
        let style = FONTS.small.style(WHITE, Align::Left);
        canvas.write(&say(lang, key, &[]), Rect { height: 64, ..entry }, style);
    }
}
