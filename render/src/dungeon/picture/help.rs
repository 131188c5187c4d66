//! A fight with everything in it, and what each thing means.

use turnstone_games::dungeon::{
    Artifact, Cell, Class, Condition, Effect, Find, Foe, FoeId, Intent, Key, Kit, Map, Pos, Sheet,
    Stat, StatLine, Tile,
};
use turnstone_games::{Id, Seat};

use super::brush::{Brush, PAGE};
use super::camera::Camera;
use super::colours::{BONE, DARK, GOLD, GREEN, INK, WHITE};
use super::ground::Ground;
use super::signs::Sign;
use super::skills::{Button, State};
use super::sprites::FONTS;
use super::tileset::TILE;
use super::{panel, tokens};
use crate::paint::{Align, Rect};

const WINDOW: Rect = Rect::new(0, -10, 10 * TILE, 5 * TILE);
/// Where the picture of the fight is cut off.
const FOLD: i32 = 322;
const HERO: Pos = Pos { x: 4, y: 2 };

pub(super) fn draw(brush: &mut Brush) {
    let camera = Camera { window: WINDOW, corner: Pos::default() };
    fight(brush, camera);
    let mut page = Rect { y: FOLD, height: PAGE.height - FOLD, ..PAGE };
    brush.canvas.fill(page, DARK);
    brush.rule(FOLD);
    page.take_top(6);
    let mut page = page.inset(6);
    intents(brush, page.take_top(176));
    page.take_top(6);
    let card = page.take_top(90);
    brush.card(card, false);
    let mut row = card.inset(12);
    let tile = row.take_left(TILE).resized(TILE, TILE);
    tokens::danger(brush, tile);
    tokens::timer(brush, 3, tile);
    row.take_left(14);
    brush.paragraph(&brush.word("help-danger"), row.resized(row.width, 78), BONE, Align::Left);
    page.take_top(6);
    forecast(brush, page.take_top(122));
    page.take_top(6);
    skills(brush, page);
}

fn fight(brush: &mut Brush, camera: Camera) {
    let map = Map::from_fn(|Pos { x, y }| match (x, y) {
        (1..=8, 1..=3) | (2..=7, 4) => Cell::Lit(Tile::Floor),
        _ => Cell::Lit(Tile::Wall),
    });
    let ground = Ground { map: &map, depth: 1, region: Some(id("burrows")), camera };
    ground.draw(brush);
    ground.light(brush, &[HERO, Pos { x: 6, y: 2 }]);
    let tile = |x, y| camera.tile(Pos { x, y });
    brush.sign(Sign::StairsUp, tile(1, 1));
    brush.sign(Sign::StairsDown, tile(8, 3));
    for y in 1..=3 {
        tokens::danger(brush, tile(HERO.x, y));
    }
    tokens::loot(brush, Find::Artifact(Artifact::Named(id("glass_crown"))), tile(1, 3));
    tokens::hazard(brush, id("spikes"), tile(6, 3));
    let stun = Condition { effect: Effect::Stun, turns: 1, strength: 1 };
    for (kind, class, (x, y), intent, left, conditions) in [
        ("chieftain", Class::Hero, (5, 2), Intent::Strike(id("sweep")), 80, vec![]),
        ("stabber", Class::Minion, (3, 3), Intent::Idle, 30, vec![stun]),
        ("slinger", Class::Minion, (8, 1), Intent::Attack(Seat(0)), 100, vec![]),
    ] {
        let mut stats = Sheet::default();
        stats[Stat::Health] = StatLine { current: left, base: 100, ..StatLine::default() };
        let (kind, pos) = (id(kind), Pos { x, y });
        let foe = Foe {
            id: FoeId(0),
            kind,
            class,
            pos,
            level: 1,
            stats,
            conditions,
            intent,
            brewing: None,
            unfamiliar: false,
        };
        tokens::foe(brush, &foe, tile(x, y));
        tokens::foe_badges(brush, &foe, None, tile(x, y));
    }
    tokens::hero(brush, Kit::Jor.name(), true, camera.tile(HERO));
    brush.sign(Sign::Brackets, camera.tile(HERO));

    let below = |x, y| tile(x, y).shifted(0, 53);
    for (key, at, colour) in [
        ("help-you", tile(HERO.x, HERO.y).shifted(-74, -4), GREEN),
        ("help-hero", tile(5, 2).shifted(124, 0), GOLD),
        ("help-minion", tile(8, 1).shifted(0, -58), WHITE),
        ("help-stunned", below(3, 3), WHITE),
        ("help-artifact", below(1, 3), WHITE),
        ("help-up", tile(1, 1).shifted(0, -54), WHITE),
        ("help-down", below(8, 3).shifted(8, 0), WHITE),
        ("help-hazard", below(6, 3).shifted(-22, 0), WHITE),
    ] {
        let text = brush.word(key);
        let plate = at.resized(FONTS.small.width(&text) + 16, 30);
        brush.canvas.rounded_box(plate, INK, colour);
        brush.small(&text, plate, colour, Align::Centre);
    }
}

fn intents(brush: &mut Brush, card: Rect) {
    let area = section(brush, "help-intents", card);
    let signs = [
        (Sign::Attack, "help-attack"),
        (Sign::Approach, "help-approach"),
        (Sign::Strike, "help-strike"),
        (Sign::Retreat, "help-retreat"),
        (Sign::Support, "help-support"),
        (Sign::Idle, "help-idle"),
    ];
    for ((sign, key), mut cell) in signs.into_iter().zip(area.grid(2, 3)) {
        brush.sign(sign, cell.take_left(44));
        brush.small(&brush.word(key), cell, BONE, Align::Left);
    }
}

fn forecast(brush: &mut Brush, card: Rect) {
    brush.card(card, false);
    let mut area = card.inset(12);
    let health = StatLine { current: 210, base: 260, ..StatLine::default() };
    panel::health(brush, health, 150, area.take_top(38));
    area.take_top(6);
    brush.paragraph(&brush.word("help-forecast"), area, BONE, Align::Left);
}

fn skills(brush: &mut Brush, card: Rect) {
    let area = section(brush, "help-skills", card);
    let states = [
        (State::Ready, 3, "help-ready"),
        (State::Cooling(4), 1, "help-cooling"),
        (State::NoMana, 1, "help-no-mana"),
        (State::Unlearnt, 0, "help-unlearnt"),
    ];
    for ((key, (state, rank, caption)), mut cell) in
        Key::ALL.into_iter().zip(states).zip(area.grid(4, 1))
    {
        let (max_rank, has_talent) = (if key == Key::R { 3 } else { 5 }, key == Key::Q);
        Button { key, skill: Kit::Jor.skill(key), rank, max_rank, state, has_talent, mana: 30 }
            .draw(brush, cell.take_top(98));
        brush.paragraph(&brush.word(caption), cell, BONE, Align::Centre);
    }
}

/// A card with a title. Returns the room under it.
fn section(brush: &mut Brush, title: &str, card: Rect) -> Rect {
    brush.card(card, false);
    let mut area = card.inset(8);
    brush.heading(&brush.word(title), area.take_top(40), GOLD, Align::Centre);
    area
}

fn id(name: &str) -> Id {
    name.parse().expect("built-in names are valid")
}
