//! The card that ends a raid.

use turnstone_games::raid::{Mode, Player, Verdict};

use super::Scene;
use super::art::banner_name;
use super::brush::{
    ASH, BLOOD, BONE, Brush, FONTS, GOLD, INK, MOSS, PAGE, RED, SKY, SLATE, STEEL, WHITE, figure,
};
use super::marks::Mark;
use super::room::Decor;
use super::sprites::{BANNER_HEIGHT, CREATURE_SIZES, PLAYER_SIZES, SPRITES, largest_size};
use crate::name::fitted_name;
use crate::paint::{Align, Rect, point};
use crate::raid::{Thing, difficulty_name, text_at};

const ROW_HEIGHT: i32 = 82;
const PORTRAIT_WIDTH: i32 = 78;
const DROP_WIDTH: i32 = 92;
const LEAST_TABLEAU: i32 = 150;

pub(super) fn draw(brush: &mut Brush, scene: &Scene<'_>, verdict: Verdict) {
    let view = scene.view;
    let mut page = PAGE;
    banner(brush, scene, verdict, page.take_top(BANNER_HEIGHT));
    let place = scene.title(Thing::Location, view.location().id);
    let difficulty = difficulty_name(view.config.difficulty, brush.lang);
    let summary = format!("{place} · {difficulty} · {}", brush.count("kills", view.kills));
    brush.heading(&summary, page.take_top(52).inset(8), BONE, Align::Centre);
    footer(brush, scene, verdict, page.take_bottom(120).inset(3));

    let mut table = page.take_bottom(32 + ROW_HEIGHT * view.players.len() as i32);
    let mut heads = table.take_top(32).inset(4);
    heads.take_left(PORTRAIT_WIDTH);
    brush.small(&brush.word("head-drop"), heads.take_right(DROP_WIDTH), ASH, Align::Centre);
    let keys = ["head-kills", "head-damage", "head-money", "head-crystals"];
    for (key, cell) in keys.into_iter().zip(heads.grid(4, 1)) {
        brush.small(&brush.word(key), cell, ASH, Align::Left);
    }
    for player in &view.players {
        row(brush, scene, player, table.take_top(ROW_HEIGHT).inset(2));
    }
    if page.height >= LEAST_TABLEAU {
        tableau(brush, scene, verdict, page.inset(6));
    }
}

fn banner(brush: &mut Brush, scene: &Scene<'_>, verdict: Verdict, mut area: Rect) {
    let view = scene.view;
    brush.canvas.blit(SPRITES.banners.get(banner_name(view.location())), area);
    let (key, colour, stars) = match verdict {
        Verdict::Cleared => {
            brush.canvas.tint(area, INK, 110);
            ("cleared", GOLD, view.stars)
        }
        Verdict::Defeated => {
            brush.canvas.tint(area, BLOOD, 110);
            ("defeated", WHITE, 0)
        }
    };
    brush.chip(&brush.word("star-rule"), area.take_bottom(36), BONE);
    let row = area.take_bottom(106).resized(290, 100);
    for (nth, cell) in (0..).zip(row.grid(3, 1)) {
        let mark = if nth < stars { Mark::BigStar } else { Mark::BigStarLost };
        brush.mark(mark, cell.shifted(0, if nth == 1 { -10 } else { 6 }));
    }
    brush.title(&brush.word(key), area.shifted(0, 4), colour);
}

fn row(brush: &mut Brush, scene: &Scene<'_>, player: &Player, area: Rect) {
    let is_me = scene.is_viewer(player);
    brush.canvas.rounded_box(area, SLATE, if is_me { WHITE } else { STEEL });
    let mut rest = area.inset(2);
    brush.canvas.blit(SPRITES.raider(Some(player.seat.0), 1), rest.take_left(PORTRAIT_WIDTH));
    let slot = rest.take_right(DROP_WIDTH);
    match player.earnings.clear {
        Some(clear) => brush.canvas.blit(SPRITES.drops.get(clear.drop.as_str()), slot),
        None => brush.canvas.fill(slot.resized(24, 4), STEEL),
    }
    let mut line = rest.take_top(36);
    if player.left {
        brush.mark(Mark::Gone, line.take_right(30));
    }
    let name = fitted_name(scene.name(player.seat), &FONTS.number, line.width);
    brush.number(&name, line, if is_me { GOLD } else { BONE }, Align::Left);
    let figures = [
        (Mark::Kills, figure(player.score.kills), WHITE),
        (Mark::Blast, figure(player.score.damage_taken), RED),
        (Mark::Coin, figure(player.earnings.money), GOLD),
        (Mark::Crystal, figure(player.earnings.crystals), SKY),
    ];
    for ((mark, text, colour), cell) in figures.into_iter().zip(rest.grid(4, 1)) {
        brush.counter(mark, &text, cell.shifted(-2, -2), colour);
    }
}

/// The prize, or else how far the team got.
fn footer(brush: &mut Brush, scene: &Scene<'_>, verdict: Verdict, area: Rect) {
    let view = scene.view;
    brush.panel(area);
    let mut rest = area.inset(10);
    if let Some(clear) = view.players.iter().find_map(|player| player.earnings.clear) {
        brush.canvas.blit(SPRITES.drops.get(clear.drop.as_str()), rest.take_left(92));
        brush.heading(&scene.title(Thing::Drop, clear.drop), rest.take_top(38), GOLD, Align::Left);
        let text = text_at(&view.config.locations, Thing::Drop, clear.drop, brush.lang);
        brush.paragraph(&text, rest, BONE, Align::Left);
        return;
    }
    let key = match verdict {
        _ if view.custom => "custom",
        Verdict::Cleared => "no-prize",
        Verdict::Defeated => "fell-at",
    };
    if view.config.mode == Mode::Normal {
        let progress = format!("{}%", view.progress);
        brush.gauge(rest.take_bottom(50).inset(6), (view.progress.into(), 100), MOSS, &progress);
    }
    brush.heading(&brush.count(key, view.wave), rest, BONE, Align::Centre);
}

/// Whoever is left standing, in the room where it ended.
fn tableau(brush: &mut Brush, scene: &Scene<'_>, verdict: Verdict, area: Rect) {
    let (view, site) = (scene.view, scene.view.location());
    let sector = view.players.first().map(|player| player.sector);
    let Some(place) = site.sectors.iter().find(|place| Some(place.id) == sector) else { return };
    let decor = Decor::of(site, &place.id);
    let wall = (area.height / 2).max(96);
    brush.interior(decor, area, wall);
    let players = view.players.iter().map(|player| (SPRITES.player(player, 2), PLAYER_SIZES[2]));
    let victors = view.packs.iter().take(if verdict == Verdict::Defeated { 3 } else { 0 });
    let victors = victors.map(|pack| {
        let size = largest_size(pack.kind);
        (SPRITES.creatures[size].get(pack.kind.as_str()), CREATURE_SIZES[size])
    });
    let figures: Vec<_> = players.chain(victors).collect();
    let feet = (area.y + wall + 90).min(area.bottom() - 10);
    let row = area.resized((figures.len() as i32 * 130).min(area.width - 40), 0);
    for (&(sprite, size), cell) in figures.iter().zip(row.grid(figures.len() as i32, 1)) {
        let at = point(cell.centre().0, feet);
        brush.mark(Mark::Shadow, at.shifted(0, -4));
        brush.canvas.blit(sprite, at.shifted(0, -size / 2));
    }
}
