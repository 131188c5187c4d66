//! What stands below the map: the viewer's own state, and whatever is being asked of them.

use turnstone_games::dbd::{Action, ChaseView, Dial, Health, KILLER, PerkView, You};

use super::header::health_colour;
use super::signs::Sign;
use super::sprites::{
    AMBER, ASH, BLOOD, BONE, GREEN, INK, RED, SLATE, SPRITES, STEEL, WHITE, WIDTH, dial_degrees,
};
use super::{Brush, point};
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
const DIAL_NUMBERS_RADIUS: f32 = 73.0;

pub(super) fn draw(brush: &mut Brush, narrator: &Narrator<'_>) {
    let is_chase = narrator.you().is_some_and(|you| you.chase.is_some());
    brush.rounded_box(PANEL, SLATE, if is_chase { RED } else { STEEL });
    let Some(you) = narrator.you() else { return public(brush, narrator) };
    loadout(brush, narrator, you);
    if narrator.is_briefing() {
        return briefing(brush, narrator, you);
    }
    match (&you.chase, narrator.dial()) {
        (None, Some(dial)) => return skill_check(brush, narrator, you, dial),
        (Some(chase), _) => pursuit(brush, narrator, chase),
        (None, None) => job(brush, narrator, you),
    }
    portrait(brush, narrator, you);
}

fn public(brush: &mut Brush, narrator: &Narrator<'_>) {
    let view = narrator.view;
    let title = match view.killer_enters_in {
        Some(_) => narrator.word("killer-unknown"),
        None => format!("{}: {}", narrator.word("role-killer"), narrator.name(KILLER)),
    };
    brush.heading(&title, TITLE.shifted(0, 8), RED, Align::Left);
    let needed = i32::from(view.generators_needed);
    let mut row = Rect::new(TITLE.x, 826, TITLE.width, 70);
    let step = (row.width / (needed + 1)).min(80);
    for nth in 0..needed as usize {
        let slot = row.take_left(step);
        let is_done = nth < view.generators_done.len();
        brush.rounded_box(slot.inset(3), INK, if is_done { AMBER } else { STEEL });
        brush.sign(if is_done { Sign::GeneratorLit } else { Sign::Generator }, slot);
    }
    let gate = if view.open_gates.is_empty() { Sign::Gate } else { Sign::GateOpen };
    brush.sign(Sign::Choice, row.take_left(18));
    brush.sign(gate, row.take_left(48));
    brush.small(&narrator.word("fog-hides"), NOTE.shifted(0, 52), ASH, Align::Left);
    brush.canvas.blit(SPRITES.face(KILLER).large, CORNER);
}

fn briefing(brush: &mut Brush, narrator: &Narrator<'_>, you: &You) {
    let colour = if narrator.is_killer() { RED } else { WHITE };
    let [role, goal, means] = narrator.briefing();
    let mut title = Rect::new(TITLE.x, TITLE.y, WIDTH - 2 * TITLE.x, 56);
    let line = Rect { height: 28, ..title };
    brush.canvas.blit(SPRITES.face(you.seat).medium, title.take_left(54));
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

/// The two runners on a track that ends where the survivor gets away.
fn pursuit(brush: &mut Brush, narrator: &Narrator<'_>, chase: &ChaseView) {
    brush.heading(&narrator.count("gap", chase.gap), TITLE, WHITE, Align::Left);
    if chase.bloodlust > 0 {
        brush.small(&narrator.count("bloodlust", chase.bloodlust), TITLE, RED, Align::Right);
    }
    let mut line = MIDDLE;
    brush.canvas.blit(SPRITES.face(KILLER).token, line.take_left(44));
    let lane = line.take_left(line.width - 96);
    let share = |metres: u32| metres.min(chase.escape_gap) * 100 / chase.escape_gap.max(1);
    let gap = (lane.width - 42) * share(chase.gap) as i32 / 100;
    let track = Rect { y: lane.y + 15, height: 16, ..lane };
    brush.rounded_box(track, INK, STEEL);
    brush.rounded_box(Rect { width: gap + 21, ..track }, BLOOD, RED);
    let runner = Rect { x: lane.x + gap, width: 42, ..lane };
    brush.canvas.blit(SPRITES.face(chase.survivor).token, runner);
    brush.sign(Sign::Escaped, line.take_left(36));
    brush.small(&narrator.count("metres", chase.escape_gap), line, GREEN, Align::Left);

    let note =
        chase.last.map_or_else(|| narrator.word("chase-opens"), |last| narrator.exchange(last));
    brush.small(&note, NOTE, AMBER, Align::Left);
}

fn skill_check(brush: &mut Brush, narrator: &Narrator<'_>, you: &You, dial: Dial) {
    let mut title = TITLE;
    let taken = brush.heading(&narrator.word("dial-title"), title, GREEN, Align::Left);
    title.take_left(taken + 16);
    if let Some(percent) = narrator.progress(you) {
        progress(brush, percent, title);
    }
    let question = narrator.answer(you).unwrap_or_else(|| narrator.word("dial-question"));
    let line = Rect { height: 26, ..MIDDLE };
    brush.small(&narrator.count("dial-step", dial.step), line.shifted(0, -2), WHITE, Align::Left);
    brush.small(&question, line.shifted(0, 25), WHITE, Align::Left);
    brush.small(&narrator.dial_stakes(), line.shifted(0, 52), RED, Align::Left);

    let on_dial = |mark: u8| usize::from(mark % Dial::MARKS);
    brush.sign(Sign::Dial, CORNER);
    brush.canvas.blit(SPRITES.arcs[on_dial(dial.arc)], CORNER);
    brush.canvas.blit(SPRITES.needles[on_dial(dial.needle)], CORNER);
    brush.sign(Sign::DialHub, CORNER);
    for mark in 0..Dial::MARKS {
        let (sin, cos) = dial_degrees(mark).to_radians().sin_cos();
        let [right, down] = [sin, -cos].map(|it| (it * DIAL_NUMBERS_RADIUS).round() as i32);
        let is_green = Dial { needle: mark, ..dial }.passes(0);
        let colour = if is_green { INK } else { WHITE };
        brush.small(&mark.to_string(), CORNER.shifted(right, down), colour, Align::Centre);
    }
}

fn portrait(brush: &mut Brush, narrator: &Narrator<'_>, you: &You) {
    brush.canvas.blit(SPRITES.face(you.seat).large, CORNER.shifted(8, -20));
    let caption = Rect::new(CORNER.x + 24, CORNER.y + 144, CORNER.width - 32, 36);
    let health = narrator.survivor().map(|me| me.health);
    let colour = health.map_or(RED, health_colour);
    let state = narrator.word(health.map_or("role-killer", health_key));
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
    if let Some(held) = narrator.survivor().and_then(|me| me.item) {
        brush.canvas.blit(SPRITES.item(held.item), row.take_left(52));
        if let Some(uses) = held.uses {
            brush.small(&format!("×{uses}"), row, WHITE, Align::Left);
        }
    }
}
