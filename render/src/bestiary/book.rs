//! The bestiary's pages as pictures.

use std::sync::LazyLock;

use turnstone_games::bestiary::{Entry, Fact, Rank};

use super::{GAMES, count, game_index, kills_to_go, label, name, reveal, say, subtitle};
use crate::Lang;
use crate::paint::{
    Align, Art, Atlas, AtlasBuilder, Canvas, Face, Font, Rect, Rgb, SpriteId, SpriteMap,
};

static SPRITES: LazyLock<Sprites> = LazyLock::new(Sprites::new);

const INK: Rgb = Rgb::hex(0x2b1a10);
const FADED: Rgb = Rgb::hex(0x6f5836);
const CRIMSON: Rgb = Rgb::hex(0x8a2b22);
const PAPER: Rgb = Rgb::hex(0xead9b0);
const STAIN: Rgb = Rgb::hex(0xd9c391);
const RULE: Rgb = Rgb::hex(0xb89f6c);

/// The area of a page inside its margins.
const TEXT: Rect = Rect::new(50, 30, 620, 892);
const LEADING: i32 = 27;
const CONTENTS_GRID: (i32, i32) = (4, 5);

/// The width of a portrait at each [`Size`].
const PORTRAIT_WIDTHS: [i32; 2] = [256, 116];

#[derive(Clone, Copy)]
enum Size {
    Full,
    Thumbnail,
}

struct Sprites {
    atlas: Atlas,
    paper: SpriteId,
    frame: SpriteId,
    lock: SpriteId,
    skull: SpriteId,
    /// The portraits, indexed by position in [`GAMES`] and then by [`Size`].
    portraits: Vec<[SpriteMap; PORTRAIT_WIDTHS.len()]>,
    /// Title fonts, largest first.
    titles: [Font; 2],
    heading: Font,
    prose: Font,
    small: Font,
}

impl Sprites {
    fn new() -> Self {
        let mut builder = AtlasBuilder::default();
        let atlas = &mut builder;
        Self {
            paper: atlas.add(Art::natural(include_str!("art/page.svg"))),
            frame: atlas.add(Art::natural(include_str!("art/frame.svg"))),
            lock: atlas.add(Art::new(include_str!("art/lock.svg"), 28)),
            skull: atlas.add(Art::new(include_str!("art/skull.svg"), 28)),
            portraits: GAMES
                .iter()
                .map(|it| SpriteMap::at_widths(atlas, &it.portraits, PORTRAIT_WIDTHS))
                .collect(),
            titles: [52, 36].map(|size| Font::new(Face::Serif, size)),
            heading: Font::new(Face::Serif, 26),
            prose: Font::new(Face::Serif, 22),
            small: Font::new(Face::Sans, 21),
            atlas: builder.build(&[INK, FADED, CRIMSON, PAPER, STAIN, RULE]),
        }
    }
}

pub(super) fn page(entry: &Entry, number: usize, total: usize, lang: Lang) -> Canvas<'static> {
    let mut rest = TEXT;
    let mut canvas = titled_page(&name(entry, lang), &mut rest);
    let centred = |colour| SPRITES.small.style(colour, Align::Centre);
    canvas.write(&subtitle(entry, lang), rest.take_top(30), centred(FADED));
    canvas.write(&format!("{number} / {total}"), rest.take_bottom(30), centred(FADED));

    let frame = rest.take_top(340);
    canvas.blit(SPRITES.frame, frame);
    portrait(&mut canvas, entry, Size::Full, frame.shifted(0, 10));
    if !entry.knows(Fact::Name) {
        let plate = Rect { y: frame.bottom() - 44, height: 40, ..frame.resized(290, 0) };
        draw_lock(&mut canvas, &kills_to_go(entry, Fact::Name, lang), plate);
    }

    rest.take_top(8);
    let mut left = rest.take_left(300);
    canvas.fill(rest.take_left(20).resized(2, rest.height - 12), RULE);
    for fact in [Fact::Health, Fact::Damage, Fact::Difficulty] {
        draw_short_fact(&mut canvas, entry, fact, left.take_top(42), lang);
    }
    draw_long_fact(&mut canvas, entry, Fact::Abilities, left, lang);
    draw_long_fact(&mut canvas, entry, Fact::Lore, rest, lang);
    canvas
}

pub(super) fn contents(entries: &[Entry], first_number: usize, lang: Lang) -> Canvas<'static> {
    let mut rest = TEXT;
    let mut canvas = titled_page(&say(lang, "bestiary", &[]), &mut rest);
    let cells = rest.resized(648, rest.height - 16).grid(CONTENTS_GRID.0, CONTENTS_GRID.1);
    for ((nth, entry), cell) in entries.iter().enumerate().zip(cells) {
        let mut card = cell.inset(2);
        canvas.rounded_box(card, STAIN, if entry.rank == Rank::Common { RULE } else { CRIMSON });
        let known = Fact::ALL.into_iter().filter(|&fact| entry.knows(fact)).count();
        let track = card.take_bottom(12).resized(card.width - 16, 5).shifted(0, -2);
        canvas.fill(track, RULE);
        canvas.bar(track, known as u64, Fact::ALL.len() as u64, CRIMSON);
        canvas.write(
            &name(entry, lang),
            card.take_bottom(26),
            SPRITES.small.style(INK, Align::Centre),
        );
        portrait(&mut canvas, entry, Size::Thumbnail, card.shifted(6, 3));
        let number = first_number.saturating_add(nth).to_string();
        let tab = Rect { width: SPRITES.small.width(&number) + 14, height: 30, ..card };
        canvas.rounded_box(tab, CRIMSON, CRIMSON);
        canvas.write(&number, tab, SPRITES.small.style(PAPER, Align::Centre));
    }
    canvas
}

/// Starts a page with `title`, and removes the title's area from the top of `rest`.
fn titled_page(title: &str, rest: &mut Rect) -> Canvas<'static> {
    let mut canvas = Canvas::new(&SPRITES.atlas, SPRITES.paper);
    let line = rest.take_top(66).resized(540, 66);
    let font = SPRITES.heading.or_larger(&SPRITES.titles, title, line.width);
    canvas.write(title, line, font.style(CRIMSON, Align::Centre));
    canvas
}

fn portrait(canvas: &mut Canvas<'_>, entry: &Entry, size: Size, area: Rect) {
    let sprite = SPRITES.portraits[game_index(entry)][size as usize].get(entry.kind.as_str());
    if entry.knows(Fact::Name) {
        canvas.blit(sprite, area);
    } else {
        canvas.silhouette(sprite, area, 1, INK);
    }
}

/// Draws a fact that fits on one line.
fn draw_short_fact(canvas: &mut Canvas<'_>, entry: &Entry, fact: Fact, mut line: Rect, lang: Lang) {
    canvas.fill(line.take_bottom(2), STAIN);
    let style = SPRITES.prose.style(CRIMSON, Align::Left);
    // The value keeps its part of the line, however long a translator's label is.
    let width = canvas.write(&label(fact, lang), Rect { width: line.width - 145, ..line }, style);
    line.take_left(width + 6);
    match reveal(entry, fact, lang) {
        Some(_) if fact == Fact::Difficulty => {
            for (nth, cell) in (0..).zip(line.take_right(145).grid(5, 1)) {
                if nth < entry.difficulty {
                    canvas.blit(SPRITES.skull, cell);
                } else {
                    canvas.silhouette(SPRITES.skull, cell, 0, STAIN);
                }
            }
        }
        Some(value) => {
            canvas.write(&value, line, SPRITES.heading.style(INK, Align::Right));
        }
        None => {
            let left = count(lang, "more", fact.kills_to_go(entry.rank, entry.kills));
            let width = canvas.write(&left, line, SPRITES.small.style(FADED, Align::Right));
            line.take_right(width + 2);
            canvas.blit(SPRITES.lock, line.take_right(28));
        }
    }
}

/// Draws a fact that takes a paragraph.
fn draw_long_fact(canvas: &mut Canvas<'_>, entry: &Entry, fact: Fact, mut area: Rect, lang: Lang) {
    canvas.write(&label(fact, lang), area.take_top(42), SPRITES.prose.style(CRIMSON, Align::Left));
    if let Some(text) = reveal(entry, fact, lang) {
        canvas.paragraph(&text, area, LEADING, SPRITES.small.style(INK, Align::Left));
        return;
    }
    // Bars stand in for the lines of a locked paragraph.
    for (line, tenths) in area.grid(1, area.height / LEADING).zip([10, 8, 9, 7].into_iter().cycle())
    {
        canvas
            .fill(Rect { width: line.width * tenths / 10, ..line.resized(line.width, 10) }, STAIN);
    }
    draw_lock(canvas, &kills_to_go(entry, fact, lang), area.resized(area.width - 16, 48));
}

fn draw_lock(canvas: &mut Canvas<'_>, text: &str, mut plate: Rect) {
    canvas.rounded_box(plate, PAPER, FADED);
    canvas.blit(SPRITES.lock, plate.take_left(44));
    canvas.write(text, plate.shifted(-8, 0), SPRITES.small.style(INK, Align::Centre));
}
