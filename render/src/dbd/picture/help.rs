//! The picture that teaches the map's signs and the chase table.

use turnstone_games::dbd::{Attack, Config, Health, KILLER, SURVIVORS};

use super::cast::Size;
use super::marks::Mark;
use super::place::Label;
use super::signs::Sign;
use super::sprites::{
    AMBER, ASH, BLOOD, BONE, CELL, Fog, INK, MOSS, SLATE, SPRITES, STEEL, WHITE, WIDTH,
};
use super::{Brush, point};
use crate::Lang;
use crate::dbd::words::say;
use crate::dbd::words::terms::{PLAIN_TACTICS, attack_name, place_name, signed, tactic_name};
use crate::paint::{Align, Rect};

const LEGEND: Rect = Rect::new(3, 224, WIDTH - 6, 434);
const TABLE: Rect = Rect::new(3, 662, WIDTH - 6, 295);

const MARKS: [(Mark, &str); 22] = [
    (Mark::Plain(Sign::Generator), "generator"),
    (Mark::Plain(Sign::GeneratorLit), "help-lit"),
    (Mark::Plain(Sign::Thorns), "barred"),
    (Mark::Plain(Sign::Window), "window"),
    (Mark::Plain(Sign::Pallet), "pallet"),
    (Mark::Plain(Sign::PalletDown), "pallet-down"),
    (Mark::Plain(Sign::Hook), "hook"),
    (Mark::Plain(Sign::HookScourge), "scourge-hook"),
    (Mark::Plain(Sign::Basement), "basement"),
    (Mark::Plain(Sign::Totem), "totem"),
    (Mark::Plain(Sign::TotemHex), "hex-totem"),
    (Mark::Plain(Sign::Chest), "chest"),
    (Mark::Plain(Sign::Gate), "gate"),
    (Mark::Plain(Sign::Hatch), "hatch"),
    (Mark::Plain(Sign::Goal), "help-goal"),
    (Mark::Seen(KILLER), "help-killer"),
    (Mark::SeenEarlier(KILLER), "help-last-seen"),
    (Mark::Plain(Sign::HeartNear), "help-heartbeat"),
    (Mark::Heard(Sign::Blast), "help-sound"),
    (Mark::Plain(Sign::CallKiller), "help-signal"),
    (Mark::Helpless(SURVIVORS[1], Health::Hooked), "health-hooked"),
    (Mark::Plain(Sign::Lead), "help-lead"),
];

pub(super) fn draw(brush: &mut Brush, config: &Config, lang: Lang) {
    let title = say(lang, "help-title", &[]);
    brush.heading(&title, Rect::new(0, 4, WIDTH, 40), BONE, Align::Centre);
    places(brush, lang);
    legend(brush, lang);
    chase(brush, config, lang);
}

fn places(brush: &mut Brush, lang: Lang) {
    let samples = [
        ("mill", Fog::Clear, Label::Here, "help-here"),
        ("barn", Fog::Remembered, Label::Offered, "help-choice"),
        ("chapel", Fog::Remembered, Label::Known, "help-remembered"),
        ("woods", Fog::Unvisited, Label::Unvisited, "help-unseen"),
    ];
    let cell = |nth| Rect::new(nth * CELL.0, 44, CELL.0, CELL.1);
    brush.sign(Sign::Lantern, cell(0));
    for (nth, road) in (1..).zip([&SPRITES.open_road, &SPRITES.road, &SPRITES.road]) {
        if let Some(road) = road.towards(1, 0) {
            brush.canvas.blit(road, point(cell(nth).x, cell(nth).y + 88));
        }
    }
    for (nth, (key, fog, label, caption)) in (0..).zip(samples) {
        brush.place(key, fog, cell(nth));
        brush.label(&place_name(key, lang), label, cell(nth));
        let line = Rect { y: 192, height: 28, ..cell(nth) };
        brush.small(&say(lang, caption, &[]), line, WHITE, Align::Centre);
    }
    brush.mark(Mark::You(SURVIVORS[0]), point(32, 72));
}

fn legend(brush: &mut Brush, lang: Lang) {
    brush.rounded_box(LEGEND, SLATE, STEEL);
    let mut slots = (0..)
        .map(|nth| Rect::new(LEGEND.x + 6 + nth % 3 * 234, LEGEND.y + 8 + nth / 3 * 52, 234, 52));
    let mut entry = |brush: &mut Brush, key| {
        let mut slot = slots.next().expect("the range has no end");
        let icon = slot.take_left(62);
        brush.small(&say(lang, key, &[]), slot, BONE, Align::Left);
        icon
    };
    for (mark, key) in MARKS {
        let icon = entry(brush, key);
        brush.mark(mark, icon);
    }
    for (pointer, key) in [(&SPRITES.stain, "help-stain"), (&SPRITES.marks, "help-trail")] {
        let icon = entry(brush, key);
        if let Some(sprite) = pointer.towards(1, 0) {
            brush.canvas.blit(sprite, icon);
        }
    }
}

fn chase(brush: &mut Brush, config: &Config, lang: Lang) {
    brush.rounded_box(TABLE, SLATE, STEEL);
    let title = Rect { y: TABLE.y + 4, height: 40, ..TABLE };
    brush.heading(&say(lang, "help-chase", &[]), title, BONE, Align::Centre);
    let cell =
        |column: i32, row: i32| Rect::new(24 + column * 169, TABLE.y + 46 + row * 41, 165, 38);

    brush.face(KILLER, Size::Token, cell(0, 0).shifted(82, -2));
    for (column, attack) in (1..).zip(Attack::PLAIN) {
        brush.number(&attack_name(attack, lang), cell(column, 0), AMBER, Align::Centre);
    }
    for (row, tactic) in (1..).zip(PLAIN_TACTICS) {
        brush.number(&tactic_name(tactic, lang), cell(0, row), WHITE, Align::Left);
        for (column, attack) in (1..).zip(Attack::PLAIN) {
            let change = config.gap_change(tactic, attack);
            let fill = match change {
                ..0 => BLOOD,
                0 => INK,
                _ => MOSS,
            };
            brush.rounded_box(cell(column, row), fill, STEEL);
            brush.number(&signed(change), cell(column, row), WHITE, Align::Centre);
        }
    }
    let rule = Rect { y: TABLE.y + 254, height: 34, ..TABLE };
    brush.small(&say(lang, "help-chase-rule", &[]), rule, ASH, Align::Centre);
}
