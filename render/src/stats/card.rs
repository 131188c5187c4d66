//! Draws the stats card.

use super::sprites::{ASH, EMBLEM_SIZE, GOLD, INK, NIGHT, SLATE, STEEL, Sprites, WHITE};
use super::{Panel, record, say, total};
use crate::name::{fitted_name, initial};
use crate::paint::{Align, Canvas, Rect, Rgb};
use crate::{Lang, Name};

/// The card's size when it has at most [`PANELS_ON_PAGE`] panels.
const PAGE: Rect = Rect::new(0, 0, 720, 960);
const PANELS_ON_PAGE: usize = 4;
const CREST: Rect = Rect::new(20, 10, 168, 156);
const NAME: Rect = Rect::new(200, 30, 496, 68);
const TOTAL: Rect = Rect::new(200, 100, 496, 40);
const FIRST_PANEL: Rect = Rect::new(8, 174, 704, 195);

pub(super) fn paint(name: &Name, panels: &[Panel], lang: Lang) -> Canvas<'static> {
    let sprites = Sprites::for_panels(panels);
    // The card grows, because smaller panels would be too small to read on a phone.
    let extra_height = panels.len().saturating_sub(PANELS_ON_PAGE) as i32 * FIRST_PANEL.height;
    let mut canvas = Canvas::blank(&sprites.atlas, PAGE.width, PAGE.height + extra_height);
    canvas.blit(sprites.backdrop, PAGE);
    canvas.fill(Rect::new(0, PAGE.bottom(), PAGE.width, extra_height), NIGHT);

    if name.has_title {
        canvas.title_frame(Rect { height: FIRST_PANEL.y - 4, ..PAGE.inset(4) });
    }

    let [largest, .., smallest] = &sprites.names;
    let name = name.drawable(smallest);
    canvas.blit(sprites.crest, CREST);
    let letter = initial(&name);
    canvas.write_outlined(&letter, CREST.shifted(0, -6), largest.style(GOLD, Align::Centre), INK);
    let font = smallest.or_larger(&sprites.names, &name, NAME.width);
    let name = fitted_name(&name, font, NAME.width);
    canvas.write_outlined(&name, NAME, font.style(WHITE, Align::Left), INK);
    canvas.write_outlined(&total(panels, lang), TOTAL, sprites.line.style(GOLD, Align::Left), INK);

    for (nth, panel) in (0..).zip(panels) {
        let area = FIRST_PANEL.shifted(0, nth * FIRST_PANEL.height);
        draw_panel(&mut canvas, sprites, panel, area.inset(4), lang);
    }
    canvas
}

fn draw_panel(canvas: &mut Canvas<'_>, sprites: &Sprites, panel: &Panel, area: Rect, lang: Lang) {
    let (accent, emblem) = (Rgb::hex(panel.theme.accent), sprites.emblem(&panel.theme));
    let (fill, rim, emblem) = match panel.is_untried() {
        true => (NIGHT, STEEL, emblem.dim),
        false => (SLATE, accent, emblem.bright),
    };
    canvas.rounded_box(area.inset(-2), INK, INK);
    canvas.rounded_box(area, fill, rim);
    let mut rest = area.inset(9);
    canvas.blit(emblem, rest.take_left(EMBLEM_SIZE));
    rest.take_left(16);
    rest.take_right(6);

    let mut heading = rest.take_top(46);
    if let Some(place) = panel.place {
        let taken =
            canvas.write(&format!("#{place}"), heading, sprites.line.style(GOLD, Align::Right));
        heading.take_right(taken + 4);
        canvas.blit(sprites.cup, heading.take_right(40));
    }
    canvas.write(&panel.title, heading, sprites.title.style(accent, Align::Left));
    if panel.is_untried() {
        canvas.write(
            &say(lang, "untried", &[]),
            rest.take_top(40),
            sprites.line.style(ASH, Align::Left),
        );
        rest.take_top(6);
        canvas.paragraph(
            &(panel.theme.invitation)(lang),
            rest,
            34,
            sprites.line.style(WHITE, Align::Left),
        );
        return;
    }

    let mut line = rest.take_top(40);
    let words = record(panel.won, panel.played, lang);
    let taken = canvas.write(&words, line, sprites.line.style(WHITE, Align::Left));
    line.take_left((taken + 14).max(line.width / 2));
    if panel.played > 0 && line.width >= 40 {
        let track = line.resized(line.width, 20);
        canvas.rounded_box(track, INK, STEEL);
        canvas.bar(track.inset(4), panel.won, panel.played, accent);
    }

    rest.take_top(6);
    let columns = panel.figures.len().clamp(2, 3) as i32;
    for ((label, number), tile) in panel.figures.iter().zip(rest.grid(columns, 1)) {
        let mut tile = Rect { width: tile.width - 4, ..tile };
        canvas.rounded_box(tile, NIGHT, NIGHT);
        // The label comes first, so that it need not agree with the number.
        tile.take_top(4);
        canvas.write(label, tile.take_top(26), sprites.small.style(ASH, Align::Centre));
        let number = grouped(*number);
        let font =
            sprites.small.or_larger([&sprites.number, &sprites.line], &number, tile.width - 8);
        canvas.write(&number, tile.shifted(0, -3), font.style(WHITE, Align::Centre));
    }
}

/// Groups digits in threes with spaces, which read the same in every language.
pub(super) fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{} {:03}", grouped(number / 1000), number % 1000),
    }
}
