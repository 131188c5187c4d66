//! The card at the end of a run.

use turnstone_games::dungeon::{Cause, Hero, Verdict, View, Who};

use super::brush::Brush;
use super::colours::{
    ASH, BLOOD, BONE, BRASS, GOLD, GREEN, LEAF, MOSS, RED, SLATE, STONE, WHITE, WINE,
};
use super::signs::Sign;
use super::sprites::{CARDS, FONTS};
use super::{name_of, short};
use crate::Name;
use crate::dungeon::words::caves::hazard_name;
use crate::dungeon::words::terms::power_name;
use crate::dungeon::{creature_name, effect_name, kit_name, skill_name};
use crate::name::fitted_name;
use crate::paint::{Align, Rect, point};
use crate::words::joined;

pub(super) fn draw(brush: &mut Brush, view: &View, names: &[Name], verdict: Verdict) {
    let (scene, title, colour) = match verdict {
        Verdict::Won if view.depth > 0 => (CARDS.own.bosses, "won", GOLD),
        Verdict::Won => (CARDS.own.victory, "won", GOLD),
        Verdict::Died => (CARDS.own.death, "died", RED),
        Verdict::GaveUp => (CARDS.own.captive, "gave-up", ASH),
    };
    let mut page = brush.masthead(scene, title, colour);
    ending(brush, view, verdict, page.take_top(80));
    page.take_top(8);
    figures(brush, view, page.take_top(96));
    page.take_top(8);
    if let [hero] = &view.heroes[..] {
        let name = name_of(hero.seat, view, names, brush.lang);
        return lone_hero(brush, view, hero, &name, page);
    }
    for (hero, row) in view.heroes.iter().zip(page.grid(1, view.heroes.len() as i32)) {
        let name = name_of(hero.seat, view, names, brush.lang);
        member(brush, hero, &name, hero.seat == view.focus, Rect { height: row.height - 4, ..row });
    }
}

fn ending(brush: &mut Brush, view: &View, verdict: Verdict, card: Rect) {
    let lang = brush.lang;
    let mut area = card.inset(8);
    let Some(cause) = view.hero().fallen.filter(|_| verdict == Verdict::Died) else {
        let (key, fill, rim, colour) = match verdict {
            Verdict::Won if view.depth > 0 => ("won-short", MOSS, LEAF, GREEN),
            Verdict::Won => ("won-how", MOSS, LEAF, GREEN),
            _ => ("gave-up-how", SLATE, STONE, ASH),
        };
        brush.canvas.rounded_box(card, fill, rim);
        brush.heading(&brush.word(key), area, colour, Align::Centre);
        return;
    };
    let (kind, killer) = match cause {
        Cause::Attack(Who::Foe(kind)) => (Some(kind), creature_name(kind, lang)),
        Cause::Power { kind, power } => {
            (Some(kind), format!("{} · {}", creature_name(kind, lang), power_name(power, lang)))
        }
        Cause::Effect(effect) => (None, effect_name(effect, lang)),
        Cause::Skill(_, skill) => (None, skill_name(skill, lang)),
        Cause::Hazard(hazard) => (None, hazard_name(hazard, lang)),
        Cause::Attack(Who::Hero(_)) | Cause::Trigger(..) => (None, brush.word("ally")),
        Cause::Perk(_) => (None, brush.word("cursed")),
    };
    brush.canvas.rounded_box(card, WINE, BLOOD);
    let icon = area.take_left(80);
    match kind {
        Some(kind) => brush.canvas.blit(brush.icons.creatures.get(kind.as_str()), icon),
        None => brush.sign(Sign::Skull, icon),
    }
    let killed_by = match view.depth {
        0 => brush.word("killed-above"),
        depth => brush.phrase("killed-at", &short(depth)),
    };
    brush.small(&killed_by, area.take_top(26), ASH, Align::Left);
    brush.heading(&killer, area, BONE, Align::Left);
}

fn figures(brush: &mut Brush, view: &View, area: Rect) {
    let kills = view.heroes.iter().map(|hero| hero.kills).fold(0, u64::saturating_add);
    let figures = [
        ("figure-depth", short(view.deepest)),
        ("figure-level", short(view.hero().level)),
        ("figure-kills", short(kills)),
        ("figure-days", short(view.days)),
    ];
    let cells = Rect { width: area.width + 8, ..area }.grid(4, 1);
    for ((key, figure), cell) in figures.into_iter().zip(cells) {
        let card = Rect { width: cell.width - 8, ..cell };
        brush.card(card, false);
        let mut area = card.inset(8);
        brush.small(&brush.word(key), area.take_top(28), ASH, Align::Centre);
        brush.canvas.write(&figure, area, FONTS.large.style(WHITE, Align::Centre));
    }
}

fn lone_hero(brush: &mut Brush, view: &View, hero: &Hero, name: &str, card: Rect) {
    brush.card(card, true);
    let mut area = card.inset(16);
    let mut top = area.take_top(200);
    let niche = top.take_left(170);
    brush.canvas.rounded_box(niche, STONE, BRASS);
    brush.canvas.blit(CARDS.own.heroes.get(hero.kit.name()), niche);
    top.take_left(18);
    let name = fitted_name(name, &FONTS.heading, top.width);
    brush.heading(&name, top.take_top(44), GOLD, Align::Left);
    brush.number(&calling(brush, view), top.take_top(40), BONE, Align::Left);
    for (ability, cell) in hero.abilities.iter().zip(top.take_bottom(104).grid(4, 1)) {
        let mut cell = Rect { width: 72, ..cell };
        brush.canvas.blit(brush.icons.skills.get(ability.skill.name()), cell.take_top(76));
        brush.small(&format!("{}/{}", ability.rank, ability.max_rank), cell, ASH, Align::Centre);
    }
    brush.gear(hero, area.take_bottom(70).grid(8, 1).map(|cell| cell.resized(70, 66)));
    brush.stats(hero, Rect { x: area.x + 16, ..area });
}

fn member(brush: &mut Brush, hero: &Hero, name: &str, own: bool, card: Rect) {
    brush.card(card, own);
    let mut area = card.resized(card.width - 12, 84);
    brush.portrait(hero.kit.name(), hero.level, area.take_left(88));
    area.take_left(8);
    let mut row = area.take_top(32);
    let taken = brush.small(&kit_name(hero.kit, brush.lang), row, ASH, Align::Right);
    row.take_right(taken + 10);
    let name = fitted_name(name, &FONTS.subheading, row.width);
    brush.canvas.write(&name, row, FONTS.subheading.style(GOLD, Align::Left));
    brush.gear(hero, area.take_left(8 * 56).grid(8, 1).map(|cell| cell.resized(53, 50)));
    brush.sign(Sign::Skull, point(area.x + 36, area.centre().1));
    area.take_left(60);
    brush.number(&short(hero.kills), area, WHITE, Align::Left);
}

/// The hero's kit, and what set this run apart.
fn calling(brush: &Brush, view: &View) -> String {
    let parts = [
        Some(kit_name(view.hero().kit, brush.lang)),
        view.daily.then(|| brush.word("daily")),
        (view.difficulty > 0).then(|| brush.phrase("difficulty", view.difficulty)),
    ];
    joined(parts, " · ")
}
