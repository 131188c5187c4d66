//! What stands below the map: the viewer's own state, and whatever is being asked of them.

use turnstone_games::dbd::{Action, Health, PerkView, SkillCheck, You};

use super::cast::Size;
use super::header::health_colour;
use super::signs::Sign;
use super::sprites::{AMBER, BONE, GREEN, INK, RED, SLATE, SPRITES, STEEL, WHITE, WIDTH};
use super::{Brush, moment, point, wager};
use crate::dbd::words::terms::health_key;
use crate::dbd::words::{Narrator, capitalised};
use crate::paint::{Align, Rect};

pub(super) const PANEL: Rect = Rect::new(3, 762, WIDTH - 6, 195);
const TITLE: Rect = Rect::new(16, 768, 508, 38);
const MIDDLE: Rect = Rect::new(16, 810, 508, 46);
const NOTE: Rect = Rect::new(16, 860, 508, 28);
const LOADOUT: Rect = Rect::new(10, 894, 540, 58);
/// For a portrait, or the dial.
const CORNER: Rect = Rect::new(526, 765, 188, 188);

pub(super) fn draw(brush: &mut Brush, narrator: &Narrator<'_>, you: &You) {
    brush.rounded_box(PANEL, SLATE, STEEL);
    // A rescue is always shown. The words and the buttons still give a check's odds.
    let was_rescued = narrator.moment().is_some_and(Narrator::is_unhooking);
    if let Some(check) = narrator.skill_check().filter(|_| !was_rescued) {
        return skill_check(brush, narrator, you, check);
    }
    if moment::draw(brush, narrator, PANEL.inset(4)) {
        return;
    }
    loadout(brush, narrator, you);
    if narrator.is_briefing() {
        return briefing(brush, narrator, you);
    }
    job(brush, narrator, you);
    portrait(brush, narrator, you);
}

fn briefing(brush: &mut Brush, narrator: &Narrator<'_>, you: &You) {
    let colour = if narrator.is_killer() { RED } else { WHITE };
    let [role, goal, means] = narrator.briefing();
    let mut title = Rect::new(TITLE.x, TITLE.y, WIDTH - 2 * TITLE.x, 56);
    let line = Rect { height: 28, ..title };
    brush.face(you.seat, Size::Medium, title.take_left(54));
    title.take_left(12);
    brush.heading(&role, title, colour, Align::Left);
    brush.small(&goal, line.shifted(0, 60), colour, Align::Left);
    brush.small(&means, line.shifted(0, 90), colour, Align::Left);
}

fn job(brush: &mut Brush, narrator: &Narrator<'_>, you: &You) {
    brush.heading(&narrator.activity(you), TITLE, BONE, Align::Left);
    let way = you.job.map_or(0, |job| narrator.metres_between(you.zone, job.zone));
    let seconds_left = narrator.survivor().and_then(|_| narrator.view.card(you.seat).seconds_left);
    let carries_on = you.job.is_some_and(|job| you.answer == Some(Action::Order(job.order)));
    if let Some(answer) = narrator.answer(you).filter(|_| !carries_on) {
        brush.small(&answer, MIDDLE, GREEN, Align::Left);
    } else if let Some(percent) = narrator.progress(you) {
        progress(brush, percent, MIDDLE);
    } else if let Some(seconds) = seconds_left {
        brush.number(&narrator.count("time-left", seconds), MIDDLE, RED, Align::Left);
    } else if way > 0 {
        let mut line = MIDDLE;
        brush.sign(Sign::Goal, line.take_left(44));
        brush.small(&narrator.count("on-the-way", way), line, AMBER, Align::Left);
    } else if you.asked {
        brush.small(&narrator.word("pick-below"), MIDDLE, AMBER, Align::Left);
    }
    conditions(brush, narrator, you);
}

fn progress(brush: &mut Brush, percent: u8, mut line: Rect) {
    let bar = line.take_left(line.width - 78);
    brush.bar(Rect { y: bar.y + (bar.height - 28) / 2, height: 28, ..bar }, percent, AMBER);
    brush.number(&format!("{percent}%"), line.shifted(6, 0), WHITE, Align::Left);
}

/// As many as fit on one line.
fn conditions(brush: &mut Brush, narrator: &Narrator<'_>, you: &You) {
    let all = narrator.conditions(you);
    let mut lines = (1..=all.len()).rev().map(|kept| capitalised(&all[..kept].join(" · ")));
    if let Some(line) = lines.find(|line| SPRITES.fonts.small.width(line) <= NOTE.width) {
        brush.small(&line, NOTE, WHITE, Align::Left);
    }
}

fn skill_check(brush: &mut Brush, narrator: &Narrator<'_>, you: &You, check: SkillCheck) {
    let mut title = TITLE;
    let taken = brush.heading(&narrator.word("dial-title"), title, GREEN, Align::Left);
    title.take_left(taken + 16);
    if let Some(percent) = narrator.progress(you) {
        progress(brush, percent, title);
    }
    let lines = Rect { y: MIDDLE.y - 2, height: 144, ..MIDDLE };
    wager::terms(brush, narrator, check, lines);
    wager::dial(brush, check.odds, CORNER);
}

fn portrait(brush: &mut Brush, narrator: &Narrator<'_>, you: &You) {
    brush.face(you.seat, Size::Large, CORNER.shifted(8, -20));
    let caption = Rect::new(CORNER.x + 20, CORNER.y + 144, CORNER.width - 24, 36);
    let health = narrator.survivor().map(|me| me.health);
    let colour = health.map_or(RED, health_colour);
    let state = health.map_or_else(|| narrator.killer_title(), |it| narrator.word(health_key(it)));
    brush.rounded_box(caption, INK, colour);
    brush.heading(&capitalised(&state), caption.inset(6), colour, Align::Centre);
    if let Some(health) = health.filter(|&health| health != Health::Healthy) {
        brush.sign(health.into(), point(CORNER.x + 150, CORNER.y + 120));
    }
}

fn loadout(brush: &mut Brush, narrator: &Narrator<'_>, you: &You) {
    let mut row = LOADOUT;
    for &PerkView { perk, cooldown, charges, spent } in &you.perks {
        let mut slot = row.take_left(110);
        let medal = SPRITES.perk(perk);
        let is_ready = cooldown == 0 && !spent;
        brush.canvas.blit(if is_ready { medal.ready } else { medal.resting }, slot.take_left(58));
        if spent {
            brush.sign(Sign::Spent, slot.take_left(28));
        } else if cooldown > 0 {
            brush.small(&narrator.count("seconds", cooldown), slot, AMBER, Align::Left);
        } else if charges > 0 {
            brush.small(&format!("×{charges}"), slot, GREEN, Align::Left);
        }
    }
    if let Some(add_on) = you.add_on {
        let is_beside_item = narrator.survivor().is_some();
        let at = if is_beside_item { point(CORNER.x + 14, row.y - 16) } else { row.take_left(52) };
        brush.canvas.blit(SPRITES.add_on(add_on), at);
    }
    if let Some(held) = narrator.survivor().and_then(|me| me.item) {
        brush.canvas.blit(SPRITES.item(held.item), row.take_left(52));
        if let Some(uses) = held.uses {
            brush.small(&format!("×{uses}"), row, WHITE, Align::Left);
        }
    }
}
