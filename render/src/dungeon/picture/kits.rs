//! The three kits, side by side with their skills.

use turnstone_games::dungeon::{Content, Key, Kit};

use super::brush::{Brush, PAGE};
use super::colours::{ASH, BONE, BRASS, GOLD, GREEN, STEEL, STONE, UMBER};
use super::signs::Sign;
use super::sprites::CARDS;
use crate::dungeon::{kit_name, kit_text, skill_name};
use crate::paint::{Align, Rect, point};

pub(super) fn draw(brush: &mut Brush, chosen: Kit, content: &Content) {
    for (kit, cell) in Kit::ALL.into_iter().zip(PAGE.inset(3).grid(1, 3)) {
        card(brush, kit, kit == chosen, content, cell.inset(4));
    }
}

fn card(brush: &mut Brush, kit: Kit, chosen: bool, content: &Content, card: Rect) {
    let lang = brush.lang;
    brush.card(card, chosen);
    if chosen {
        brush.canvas.frame(card.inset(2), 3, GOLD);
    }
    let mut area = card.inset(12);
    let mut top = area.take_top(140);
    let niche = top.take_left(140);
    let (fill, rim) = if chosen { (UMBER, BRASS) } else { (STONE, STEEL) };
    brush.canvas.rounded_box(niche, fill, rim);
    brush.canvas.blit(CARDS.own.heroes.get(kit.name()), niche);
    top.take_left(14);
    let mut row = top.take_top(44);
    if chosen {
        let taken = brush.small(&brush.word("chosen"), row, GREEN, Align::Right);
        row.take_right(taken);
        brush.sign(Sign::Tick, row.take_right(38));
    }
    brush.heading(&kit_name(kit, lang), row, GOLD, Align::Left);
    brush.paragraph(&kit_text(kit, lang), top, BONE, Align::Left);

    area.take_top(10);
    let passive = (format!("passive_{}", kit.name()), None, passive_name(brush, kit, content));
    let skills = Key::ALL.map(|key| {
        let skill = kit.skill(key);
        (skill.name().to_owned(), Some(key), skill_name(skill, lang))
    });
    for ((art, key, name), mut cell) in [passive].into_iter().chain(skills).zip(area.grid(5, 1)) {
        let icon = cell.take_top(80).resized(72, 72);
        brush.canvas.blit(brush.icons.skills.get(&art), icon);
        if let Some(key) = key {
            brush.tag(&key.name().to_uppercase(), point(icon.x - 12, icon.y + 12), GOLD);
        }
        brush.paragraph(&name, cell, ASH, Align::Centre);
    }
}

fn passive_name(brush: &Brush, kit: Kit, content: &Content) -> String {
    match kit {
        Kit::Jor => brush.phrase("passive-jor", content.passives.kill_heal),
        Kit::Brawler => brush.word("passive-brawler"),
        Kit::Reaver => brush.phrase("passive-reaver", content.passives.thirst),
    }
}
