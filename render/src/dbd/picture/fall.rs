//! The close-ups of a survivor who has just gone down, and of one who can try to leave the hook.

use turnstone_games::Seat;
use turnstone_games::dbd::{Action, Health, KILLER, Order, SkillCheck, You};

use super::cast::Pose;
use super::chase::{GROUND, RECAP, SCENE, aftermath, backdrop};
use super::signs::Sign;
use super::sprites::{AMBER, BONE, GREEN, INK, RED, SLATE, STEEL, WHITE, WIDTH};
use super::{Brush, point, recap, wager};
use crate::dbd::words::Narrator;
use crate::paint::{Align, Rect};

const CHOICES: Rect = Rect::new(3, 599, WIDTH - 6, 358);
const MOST_HOOKS: usize = 4;

/// Returns whether the view is of such a moment, and so was drawn.
pub(super) fn draw(brush: &mut Brush, narrator: &Narrator<'_>, you: &You) -> bool {
    match (narrator.just_downed(), narrator.skill_check()) {
        (Some(victim), _) => down(brush, narrator, you, victim),
        (None, Some(check)) if narrator.view.card(you.seat).health == Health::Hooked => {
            hook(brush, narrator, you, check);
        }
        _ => return false,
    }
    true
}

fn down(brush: &mut Brush, narrator: &Narrator<'_>, you: &You, victim: Seat) {
    let (killer, body) = ((230, GROUND), (400, GROUND));
    backdrop(brush, narrator, you);
    brush.killer(false, killer);
    brush.survivor(victim, Pose::Lie, body);
    if let Some(exchange) = narrator.last_exchange() {
        recap::draw(brush, narrator, exchange, RECAP);
        aftermath(brush, exchange, killer, point(body.0 - 30, GROUND - 60));
    }
    let title = Rect { height: 44, ..SCENE };
    brush.heading(&narrator.about("moment-downed", victim), title, RED, Align::Centre);

    brush.rounded_box(CHOICES, SLATE, STEEL);
    let mut area = CHOICES.inset(14);
    brush.heading(
        &narrator.word(&narrator.sided("fall-question")),
        area.take_top(44),
        BONE,
        Align::Left,
    );
    if let Some(plight) = narrator.survivor().and_then(|me| me.plight) {
        let [facts, answers @ ..] = narrator.plight_terms(plight);
        brush.paragraph(&facts, area.take_top(70), WHITE, Align::Left);
        for ((text, wiggles), line) in answers.iter().zip([true, false]).zip(area.grid(1, 2)) {
            let is_chosen = you.answer == Some(Action::Wiggle(wiggles));
            brush.rounded_box(line.inset(4), INK, if is_chosen { GREEN } else { STEEL });
            brush.paragraph(text, line.inset(16), AMBER, Align::Left);
        }
        return;
    }
    brush.paragraph(&narrator.grip_note(), area.take_top(60), WHITE, Align::Left);
    let hooks = you.choices.iter().filter_map(|choice| match choice.action {
        Action::Order(Order::Hook(zone)) => Some((zone, choice)),
        _ => None,
    });
    for ((zone, choice), mut line) in hooks.zip(area.grid(1, MOST_HOOKS as i32)) {
        let (sign, kind) = match you.known(zone) {
            _ if narrator.view.map.zone(zone).basement => (Sign::Basement, "basement"),
            known if known.scourge => (Sign::HookScourge, "scourge-hook"),
            _ => (Sign::Hook, "hook"),
        };
        brush.sign(sign, line.take_left(48));
        brush.number(
            &narrator.count("seconds", choice.seconds),
            line.take_right(90),
            WHITE,
            Align::Right,
        );
        brush.small(&narrator.word(kind), line.take_right(200), BONE, Align::Left);
        brush.number(&narrator.place(zone), line, AMBER, Align::Left);
    }
}

fn hook(brush: &mut Brush, narrator: &Narrator<'_>, you: &You, check: SkillCheck) {
    backdrop(brush, narrator, you);
    if let Some(killer) = you.sighting(KILLER)
        && (killer.zone, killer.seconds_ago) == (you.zone, 0)
    {
        brush.killer(false, (150, GROUND));
    }
    brush.survivor(you.seat, Pose::Hang, (370, GROUND));
    brush.rounded_box(RECAP, SLATE, STEEL);
    let mut area = RECAP.inset(10);
    let card = narrator.view.card(you.seat);
    let args = [("stage", card.hook_stage.into()), ("n", card.seconds_left.unwrap_or(0).into())];
    brush.heading(&narrator.say("hook-title", &args), area.take_top(44), RED, Align::Centre);
    brush.paragraph(&narrator.hope_of_rescue(), area, WHITE, Align::Centre);

    brush.rounded_box(CHOICES, SLATE, STEEL);
    let mut area = CHOICES.inset(14);
    brush.heading(&narrator.word("hook-question"), area.take_top(44), BONE, Align::Left);
    wager::dial(brush, check.odds, area.take_right(200));
    wager::terms(brush, narrator, check, area.resized(area.width, 200));
}
