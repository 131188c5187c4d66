//! The card as a picture.

use std::sync::LazyLock;

use super::{Panel, invitation, record, say, total};
use crate::name::fitted_name;
use crate::paint::{
    Align, Art, Atlas, AtlasBuilder, Canvas, Face, Font, Rect, Rgb, SpriteId, SpriteMap, SvgSet,
};
use crate::words::capitalised;
use crate::{Lang, Name};

static SPRITES: LazyLock<Sprites> = LazyLock::new(Sprites::new);

const INK: Rgb = Rgb::hex(0x0a0b14);
const NIGHT: Rgb = Rgb::hex(0x12152a);
const SLATE: Rgb = Rgb::hex(0x1d2240);
const STEEL: Rgb = Rgb::hex(0x414a78);
const ASH: Rgb = Rgb::hex(0xaab3d6);
const WHITE: Rgb = Rgb::hex(0xf7f9ff);
const GOLD: Rgb = Rgb::hex(0xffcf5c);
/// In the order of [`EMBLEMS`].
const ACCENTS: [Rgb; 4] =
    [Rgb::hex(0xb993ff), Rgb::hex(0xff7a70), Rgb::hex(0x93d65f), Rgb::hex(0xffad4d)];

pub(super) const EMBLEMS: SvgSet = SvgSet {
    files: &[
        ("duel", include_str!("art/duel.svg")),
        ("dbd", include_str!("art/dbd.svg")),
        ("raid", include_str!("art/raid.svg")),
        ("dungeon", include_str!("art/dungeon.svg")),
    ],
    unknown: include_str!("art/unknown.svg"),
};
const EMBLEM_SIZE: i32 = 168;

const CREST: Rect = Rect::new(20, 10, 168, 156);
const NAME: Rect = Rect::new(200, 30, 496, 68);
const TOTAL: Rect = Rect::new(200, 100, 496, 40);
const PANELS: Rect = Rect::new(8, 174, 704, 780);

struct Sprites {
    atlas: Atlas,
    backdrop: SpriteId,
    crest: SpriteId,
    cup: SpriteId,
    emblems: SpriteMap,
    dim_emblems: SpriteMap,
    /// From the largest down.
    names: [Font; 3],
    title: Font,
    number: Font,
    line: Font,
    small: Font,
}

impl Sprites {
    fn new() -> Self {
        let mut builder = AtlasBuilder::default();
        let atlas = &mut builder;
        let dim = |svg: &str| Art::new(svg, EMBLEM_SIZE).fogged(NIGHT, 0.55);
        Self {
            backdrop: atlas.add(Art::natural(include_str!("art/backdrop.svg"))),
            crest: atlas.add(Art::natural(include_str!("art/crest.svg"))),
            cup: atlas.add(Art::new(include_str!("art/cup.svg"), 36)),
            emblems: SpriteMap::new(atlas, &EMBLEMS, EMBLEM_SIZE),
            dim_emblems: SpriteMap::drawn(atlas, &EMBLEMS, dim),
            names: [58, 44, 32].map(|size| Font::new(Face::Serif, size)),
            title: Font::new(Face::Serif, 33),
            number: Font::new(Face::Sans, 36),
            line: Font::new(Face::Sans, 26),
            small: Font::new(Face::Sans, 21),
            atlas: builder
                .build(&[&[INK, NIGHT, SLATE, STEEL, ASH, WHITE, GOLD][..], &ACCENTS].concat()),
        }
    }
}

pub(super) fn paint(name: &Name, panels: &[Panel], lang: Lang) -> Canvas<'static> {
    let mut canvas = Canvas::new(&SPRITES.atlas, SPRITES.backdrop);
    let [largest, .., smallest] = &SPRITES.names;
    let name = name.drawable(smallest);
    let initial = name.chars().find(|c| c.is_alphanumeric()).unwrap_or('?');
    canvas.blit(SPRITES.crest, CREST);
    let initial = capitalised(&initial.to_string());
    canvas.write_outlined(&initial, CREST.shifted(0, -6), largest.style(GOLD, Align::Centre), INK);
    let font = smallest.or_larger(&SPRITES.names, &name, NAME.width);
    let name = fitted_name(&name, font, NAME.width);
    canvas.write_outlined(&name, NAME, font.style(WHITE, Align::Left), INK);
    canvas.write_outlined(&total(panels, lang), TOTAL, SPRITES.line.style(GOLD, Align::Left), INK);

    for (panel, area) in panels.iter().zip(PANELS.grid(1, 4)) {
        draw_panel(&mut canvas, panel, area.inset(4), lang);
    }
    canvas
}

fn draw_panel(canvas: &mut Canvas<'_>, panel: &Panel, area: Rect, lang: Lang) {
    let nth = EMBLEMS.files.iter().position(|&(game, _)| game == panel.game);
    let accent = nth.map_or(GOLD, |nth| ACCENTS[nth]);
    let (fill, rim, emblems) = match panel.is_untried() {
        true => (NIGHT, STEEL, &SPRITES.dim_emblems),
        false => (SLATE, accent, &SPRITES.emblems),
    };
    canvas.rounded_box(area.inset(-2), INK, INK);
    canvas.rounded_box(area, fill, rim);
    let mut rest = area.inset(9);
    canvas.blit(emblems.get(panel.game), rest.take_left(EMBLEM_SIZE));
    rest.take_left(16);
    rest.take_right(6);

    let mut heading = rest.take_top(46);
    if let Some(place) = panel.place {
        let taken =
            canvas.write(&format!("#{place}"), heading, SPRITES.line.style(GOLD, Align::Right));
        heading.take_right(taken + 4);
        canvas.blit(SPRITES.cup, heading.take_right(40));
    }
    canvas.write(&panel.title, heading, SPRITES.title.style(accent, Align::Left));
    if panel.is_untried() {
        canvas.write(
            &say(lang, "untried", &[]),
            rest.take_top(40),
            SPRITES.line.style(ASH, Align::Left),
        );
        rest.take_top(6);
        canvas.paragraph(
            &invitation(panel, lang),
            rest,
            34,
            SPRITES.line.style(WHITE, Align::Left),
        );
        return;
    }

    let mut line = rest.take_top(40);
    let words = record(panel.won, panel.played, lang);
    let taken = canvas.write(&words, line, SPRITES.line.style(WHITE, Align::Left));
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
        tile.take_bottom(4);
        canvas.write(label, tile.take_bottom(26), SPRITES.small.style(ASH, Align::Centre));
        let number = grouped(*number);
        let font =
            SPRITES.small.or_larger([&SPRITES.number, &SPRITES.line], &number, tile.width - 8);
        canvas.write(&number, tile.shifted(0, 2), font.style(WHITE, Align::Centre));
    }
}

/// In threes, with spaces, which read the same in every language.
pub(super) fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{} {:03}", grouped(number / 1000), number % 1000),
    }
}
