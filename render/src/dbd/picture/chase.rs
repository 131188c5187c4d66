//! The close-up of a chase: the last round, the loop, what each pair of choices would do, the
//! opponent's habits and where a run would lead.

use turnstone_games::dbd::{
    Action, ChaseView, Ending, Exchange, Health, KILLER, Loop, Pallet, Spot, Twist, You,
};

use super::cast::{Pose, Size};
use super::place::{look_of, loop_signs};
use super::signs::Sign;
use super::sprites::{
    AMBER, ASH, BLOOD, BONE, BRASS, Fog, GREEN, INK, MOSS, RED, SLATE, SPRITES, STEEL, WHITE, WIDTH,
};
use super::{Brush, point, recap};
use crate::dbd::words::terms::{attack_name, tactic_name};
use crate::dbd::words::{Narrator, capitalised};
use crate::paint::{Align, Point, Rect};

pub(super) const RECAP: Rect = Rect::new(3, 157, WIDTH - 6, 122);
pub(super) const SCENE: Rect = Rect::new(6, 283, WIDTH - 12, 312);
/// Where the figures' feet are.
pub(super) const GROUND: i32 = SCENE.y + 258;
const RULER: Rect = Rect::new(116, GROUND + 8, 520, 12);
const TABLE: Rect = Rect::new(3, 599, WIDTH - 6, 226);
const HABITS: Rect = Rect::new(3, 828, WIDTH - 6, 52);
const NEXT: Rect = Rect::new(3, 883, WIDTH - 6, 74);
const MOST_NEXT: usize = 4;

pub(super) fn draw(brush: &mut Brush, narrator: &Narrator<'_>, chase: &ChaseView) {
    let Some(you) = narrator.you() else { return };
    match chase.last {
        Some(exchange) => recap::draw(brush, narrator, exchange, RECAP),
        None => opening(brush, narrator, chase),
    }
    scene(brush, narrator, you, chase);
    table(brush, narrator, you, chase);
    habits(brush, narrator, chase);
    next_zones(brush, narrator, you);
}

fn opening(brush: &mut Brush, narrator: &Narrator<'_>, chase: &ChaseView) {
    brush.rounded_box(RECAP, SLATE, STEEL);
    let mut area = RECAP.inset(6);
    let opponent = if narrator.is_killer() { chase.survivor } else { KILLER };
    brush.face(opponent, Size::Medium, area.take_left(74));
    let moment = narrator.moment().filter(|event| Narrator::is_unhooking(*event));
    let first =
        moment.map_or_else(|| narrator.word("chase-opens"), |event| narrator.sentence(event));
    brush.paragraph(&first, area.take_top(54), AMBER, Align::Left);
    brush.paragraph(&narrator.chase_tip(), area, WHITE, Align::Left);
}

/// The ground of a close-up, with the place's own art behind it.
pub(super) fn backdrop(brush: &mut Brush, narrator: &Narrator<'_>, you: &You) {
    brush.sign(Sign::ChaseGround, Rect { y: SCENE.bottom() - 150, height: 110, ..SCENE });
    let art = SPRITES.place(look_of(narrator.view, you.zone), Fog::Remembered);
    brush.canvas.blit(art, point(SCENE.right() - 76, GROUND - 104));
}

fn scene(brush: &mut Brush, narrator: &Narrator<'_>, you: &You, chase: &ChaseView) {
    let here = narrator.view.loop_at(you.zone, you.known(you.zone));
    let x_of = |gap: u32| {
        RULER.x + RULER.width * gap.min(chase.escape_gap) as i32 / chase.escape_gap.max(1) as i32
    };
    let (killer, runner) = ((RULER.x - 48, GROUND), (x_of(chase.gap).max(RULER.x + 70), GROUND));
    backdrop(brush, narrator, you);
    // The loop stands wherever the runner does not hide it.
    let loop_x = if runner.0 > 390 { 268 } else { 476 };
    obstacles(brush, here, you.known(you.zone).trap == Some(Spot::Loop), loop_x);
    brush.killer(chase.unseen, killer);
    brush.survivor(chase.survivor, Pose::Run, runner);
    if narrator.view.card(chase.survivor).health == Health::Injured {
        brush.sign(Sign::Injured, point(runner.0 - 34, GROUND - 112));
    }
    if let Some(exchange) = chase.last {
        aftermath(brush, exchange, killer, point(runner.0, GROUND - 84));
    }

    let mut title = Rect::new(SCENE.x + 6, SCENE.y, SCENE.width - 12, 34);
    let taken =
        brush.heading(&narrator.place(you.zone), Rect { width: 230, ..title }, BONE, Align::Left);
    title.take_left(taken + 12);
    brush.stars(here.strength, &mut title);
    brush.small(&narrator.loop_parts(here).join(" · "), title, BONE, Align::Right);
    let line = Rect::new(RULER.x + 16, title.bottom(), title.right() - RULER.x - 16, 50);
    let style = SPRITES.fonts.small.style(AMBER, Align::Right);
    brush.canvas.paragraph(&narrator.chase_conditions(you, chase).join(" · "), line, 25, style);

    brush.rounded_box(RULER.inset(-2), INK, STEEL);
    brush.canvas.fill(Rect { width: x_of(chase.lunge_reach) - RULER.x, ..RULER }, RED);
    let labels = Rect::new(SCENE.x, RULER.y - 8, RULER.x - SCENE.x - 10, 28);
    brush.small(&narrator.word("ruler-hit"), labels, RED, Align::Right);
    let end = Rect { x: RULER.right() + 8, width: SCENE.right() - RULER.right() - 8, ..labels };
    brush.small(&narrator.count("metres", chase.escape_gap), end, GREEN, Align::Left);
    let (now, middle) = (x_of(chase.gap), RULER.y + 30);
    if let Some(was) = chase.last.filter(|it| it.sum.after() > 0).map(|it| x_of(it.sum.before))
        && (now - was).abs() > 60
    {
        let tip = now - (now - was).signum() * 58;
        brush.canvas.line(&[(was, RULER.y), (was, middle), (tip, middle)], 5, WHITE);
        brush.canvas.arrowhead((was, middle), (tip, middle), 16, WHITE, INK);
    }
    let plate = Rect::new(now - 44, RULER.y + 4, 88, 40);
    brush.canvas.fill(Rect::new(now - 3, RULER.y - 6, 6, 14), WHITE);
    brush.rounded_box(plate, INK, WHITE);
    brush.number(&narrator.count("metres", chase.gap), plate, WHITE, Align::Centre);
}

fn obstacles(brush: &mut Brush, here: Loop, is_trapped: bool, x: i32) {
    let wall = point(x, GROUND - 100);
    if here.window.is_some() {
        brush.sign(Sign::LoopWindow, wall);
        if !here.has_open_window() {
            brush.sign(Sign::Boards, wall);
        }
    }
    let beside = wall.shifted(if here.window.is_some() { 84 } else { 0 }, 20);
    match here.pallet {
        Some(Pallet::Standing) => brush.sign(Sign::LoopPallet, beside),
        Some(Pallet::Dropped) => brush.sign(Sign::LoopPalletDown, beside),
        Some(Pallet::Broken) | None => {}
    }
    if is_trapped {
        brush.sign(Sign::SprungSnare, point(x, GROUND - 36));
    }
}

/// Marks on the two figures what the last round did to them.
pub(super) fn aftermath(brush: &mut Brush, exchange: Exchange, killer: Point, survivor: Rect) {
    if exchange.sum.after() == 0 {
        brush.sign(Sign::Wound, survivor);
    }
    match exchange.sum.twist {
        Some(Twist::Stunned | Twist::Blinded) => {
            brush.sign(Sign::Dazed, point(killer.0, killer.1 - 196))
        }
        Some(Twist::Struck) => brush.sign(Sign::ThrownHatchet, survivor.shifted(-56, -10)),
        Some(Twist::Trapped) => brush.sign(Sign::SprungSnare, point(survivor.x - 30, GROUND - 28)),
        _ => {}
    }
}

/// The survivor's choices are the rows and the killer's the columns; the viewer's own are amber.
fn table(brush: &mut Brush, narrator: &Narrator<'_>, you: &You, chase: &ChaseView) {
    brush.rounded_box(TABLE, SLATE, STEEL);
    let mut area = TABLE.inset(5);
    let mut heads = area.take_top(38);
    let (lang, is_killer, columns) =
        (narrator.lang, narrator.is_killer(), chase.attacks.len() as i32);
    let head = |brush: &mut Brush, text: &str, area: Rect, is_own, is_chosen| {
        if is_chosen {
            brush.rounded_box(area, BRASS, AMBER);
        }
        brush.heading(text, area.inset(2), if is_own { AMBER } else { ASH }, Align::Centre);
    };
    brush.small(&narrator.word("table-corner"), heads.take_left(164), ASH, Align::Centre);
    for (&attack, cell) in chase.attacks.iter().zip(heads.grid(columns, 1)) {
        head(
            brush,
            &attack_name(attack, lang),
            cell,
            is_killer,
            you.answer == Some(Action::Attack(attack)),
        );
    }
    let rows = chase.forecast.len() as i32;
    for (row, mut line) in chase.forecast.iter().zip(area.grid(1, rows.max(3))) {
        let is_chosen =
            matches!(you.answer, Some(Action::Evade(tactic, _)) if tactic == row.tactic);
        head(brush, &tactic_name(row.tactic, lang), line.take_left(164), !is_killer, is_chosen);
        for (&ending, cell) in row.endings.iter().zip(line.grid(columns, 1)) {
            let fill = match ending {
                Ending::Gap(gap) if gap <= chase.gap => INK,
                _ if (ending == Ending::Hit) == is_killer => MOSS,
                _ => BLOOD,
            };
            brush.rounded_box(cell.inset(1), fill, STEEL);
            brush.number(&capitalised(&narrator.ending_word(ending)), cell, WHITE, Align::Centre);
        }
    }
    if rows == 1 {
        area.take_top(area.height / 3);
        brush.paragraph(&narrator.word("no-loop-note"), area, ASH, Align::Centre);
    }
}

fn habits(brush: &mut Brush, narrator: &Narrator<'_>, chase: &ChaseView) {
    brush.rounded_box(HABITS, SLATE, STEEL);
    let mut line = HABITS.inset(4);
    brush.face(
        if narrator.is_killer() { chase.survivor } else { KILLER },
        Size::Token,
        line.take_left(54),
    );
    let mut texts = (0..=4).rev().map(|most| narrator.habits(chase, most));
    let text = texts.find(|text| SPRITES.fonts.small.width(text) <= line.width);
    brush.small(&text.unwrap_or_default(), line, WHITE, Align::Left);
}

fn next_zones(brush: &mut Brush, narrator: &Narrator<'_>, you: &You) {
    let (view, mut area) = (narrator.view, NEXT);
    brush.sign(Sign::Runner, area.take_left(44));
    let links = &view.map.zone(you.zone).links;
    for (&zone, cell) in links.iter().zip(area.grid(links.len().clamp(2, MOST_NEXT) as i32, 1)) {
        let (known, cell) = (you.known(zone), Rect { width: cell.width - 3, ..cell });
        let there = view.loop_at(zone, known);
        brush.rounded_box(cell, SLATE, STEEL);
        let mut line = cell.inset(6);
        brush.small(&narrator.place(zone), line.take_top(28), BONE, Align::Left);
        brush.stars(there.strength, &mut line);
        let extras = [
            view.open_gates.contains(&zone).then_some(Sign::GateOpen),
            narrator.knows_open_hatch(zone).then_some(Sign::HatchOpen),
            (known.trap == Some(Spot::Loop)).then_some(Sign::Snare),
        ];
        for sign in loop_signs(there).into_iter().chain(extras).flatten() {
            brush.sign(sign, line.take_left(36));
        }
    }
}
