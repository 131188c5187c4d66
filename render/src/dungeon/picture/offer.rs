//! The artifact underfoot, as a card over the half of the board that the hero is not in.

use turnstone_games::dungeon::{Offer, View};

use super::brush::Brush;
use super::camera::Camera;
use super::colours::{ASH, BONE, GREEN, INK, LILAC, RED, SLATE, STONE, VIOLET};
use super::sprites::{BOARD, FONTS, artifact_art};
use crate::dungeon::artifact_name;
use crate::dungeon::words::gear::boosts_text;
use crate::paint::{Align, Rect};
use crate::words::capitalised;

const LINE: i32 = 26;
const MOST_LINES: usize = 3;

pub(super) fn draw(brush: &mut Brush, view: &View, camera: Camera) {
    let offer = view.own.as_ref().and_then(|own| own.offer.as_ref());
    // In a fight the board matters more.
    let Some(Offer { relic, full }) = offer.filter(|_| !view.in_combat()) else { return };
    let mut room = camera.window.inset(14);
    let text_width = room.width - 28 - 118 - 156;
    let sides = [("boon", &relic.boon, GREEN), ("curse", &relic.curse, RED)].map(
        |(key, boosts, colour)| {
            let text = capitalised(&boosts_text(boosts, brush.lang));
            let lines = FONTS.small.wrap(&text, text_width).len().min(MOST_LINES);
            (brush.word(key), text, colour, lines as i32 * LINE + 8)
        },
    );
    let height = 28 + 44 + 30 + sides.iter().map(|side| side.3).sum::<i32>();
    let hero_is_low = camera.tile(view.hero().pos).centre().1 >= room.centre().1;
    let card = if hero_is_low { room.take_top(height) } else { room.take_bottom(height) };
    brush.canvas.rounded_box(card.inset(-3), INK, INK);
    brush.canvas.rounded_box(card, SLATE, LILAC);

    let mut area = card.inset(14);
    let hint = brush.word(if *full { "offer-full" } else { "offer-free" });
    brush.small(&hint, area.take_bottom(LINE), ASH, Align::Centre);
    let niche = area.take_left(104).resized(104, 104);
    brush.canvas.rounded_box(niche, STONE, VIOLET);
    brush.canvas.blit(artifact_art(&BOARD.own.large_artifacts, relic.artifact), niche);
    area.take_left(14);
    let name = artifact_name(relic.artifact, brush.lang);
    brush.heading(&name, area.take_top(44).shifted(0, -4), LILAC, Align::Left);
    for (title, text, colour, height) in sides {
        let mut row = area.take_top(height);
        brush.small(&title, Rect { height: LINE, ..row.take_left(156) }, colour, Align::Left);
        brush.paragraph(&text, row, BONE, Align::Left);
    }
}
