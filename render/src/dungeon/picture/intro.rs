//! The card that opens a run: what is at stake, the way to win, and who sets out.

use turnstone_games::dungeon::{Hero, View};

use super::brush::Brush;
use super::colours::{ASH, BONE, BRASS, GOLD, INK, STONE};
use super::signs::Sign;
use super::sprites::{CARDS, FONTS};
use super::tileset::TILE;
use super::{camp, name_of};
use crate::Name;
use crate::dungeon::{kit_name, kit_text};
use crate::name::fitted_name;
use crate::paint::{Align, Rect};

const LOOT: [&str; 6] =
    ["storm_edge", "ember_plate", "star_staff", "giant_heart", "tower_shield", "reaping_axe"];

pub(super) fn draw(brush: &mut Brush, view: &View, names: &[Name]) {
    let mut page = match view.bosses_left {
        Some(_) => brush.masthead(CARDS.own.bosses, "intro-title-short", GOLD),
        None => brush.masthead(CARDS.own.captive, "intro-title", GOLD),
    };
    steps(brush, view, page.take_top(290));
    page.take_top(8);
    if let [hero] = &view.heroes[..] {
        return lone_hero(brush, hero, &name_of(hero.seat, view, names, brush.lang), page);
    }
    for (hero, card) in view.heroes.iter().zip(columns(page, view.heroes.len() as i32)) {
        brush.card(card, view.own.is_some() && hero.seat == view.focus);
        let mut area = card.inset(8);
        brush.paragraph(&kit_name(hero.kit, brush.lang), area.take_bottom(52), ASH, Align::Centre);
        let name = name_of(hero.seat, view, names, brush.lang);
        let name = fitted_name(&name, &FONTS.subheading, area.width);
        brush.heading(&name, area.take_bottom(44), GOLD, Align::Centre);
        brush.canvas.blit(CARDS.own.heroes.get(hero.kit.name()), area);
    }
}

fn columns(area: Rect, count: i32) -> impl Iterator<Item = Rect> {
    const GAP: i32 = 6;
    let cells = Rect { width: area.width + GAP, ..area }.grid(count, 1);
    cells.map(|cell| Rect { width: cell.width - GAP, ..cell })
}

fn steps(brush: &mut Brush, view: &View, area: Rect) {
    for (number, card) in (1..).zip(columns(area, 3)) {
        brush.card(card, false);
        let mut area = card.inset(6);
        let art = area.take_top(2 * TILE + 12);
        brush.canvas.rounded_box(art, STONE, STONE);
        match number {
            1 => brush.sign(Sign::CaveMouth, art),
            2 => {
                for (item, cell) in LOOT.into_iter().zip(art.inset(6).grid(3, 2)) {
                    brush.canvas.rounded_box(cell.inset(3), INK, BRASS);
                    brush.canvas.blit(brush.icons.items.get(item), cell);
                }
            }
            _ if view.bosses_left.is_some() => {
                let bosses = view.content.regions.values().filter_map(|region| region.boss);
                camp::crew(brush, bosses, art.inset(4), 2);
            }
            _ => camp::crew(brush, view.camp().into_iter().map(|(kind, _)| kind), art.inset(4), 2),
        }
        let (step, figure) = match view.bosses_left.filter(|_| number == 3) {
            Some(bosses) => ("short".to_owned(), bosses),
            None => (number.to_string(), view.orc_level),
        };
        let heading = brush.word(&format!("intro-step-{step}"));
        brush.canvas.write(
            &heading,
            area.take_top(42),
            FONTS.subheading.style(GOLD, Align::Centre),
        );
        let how = brush.phrase(&format!("intro-how-{step}"), figure);
        brush.paragraph(&how, area, BONE, Align::Centre);
    }
}

fn lone_hero(brush: &mut Brush, hero: &Hero, name: &str, card: Rect) {
    brush.card(card, true);
    let mut area = card.inset(14);
    let mut niche = area.take_left(190);
    brush.canvas.rounded_box(niche, STONE, BRASS);
    let kit = kit_name(hero.kit, brush.lang);
    brush.small(&kit, niche.take_bottom(44), BONE, Align::Centre);
    brush.canvas.blit(CARDS.own.heroes.get(hero.kit.name()), niche);
    area.take_left(16);
    let name = fitted_name(name, &FONTS.heading, area.width);
    brush.heading(&name, area.take_top(44), GOLD, Align::Left);
    for (ability, cell) in hero.abilities.iter().zip(area.take_bottom(84).grid(4, 1)) {
        let icon = Rect { width: 72, ..cell };
        brush.canvas.blit(brush.icons.skills.get(ability.skill.name()), icon);
    }
    brush.paragraph(&kit_text(hero.kit, brush.lang), area, BONE, Align::Left);
}
