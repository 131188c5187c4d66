//! The picture of the ladder. It has an atlas of its own, so that a duel's frames do not wait for
//! the small portraits.

use std::sync::LazyLock;

use turnstone_games::duel::{Career, Config, Rival, STARS};

use super::words::{full_name, rival_name, rules_text, star_texts, strength};
use crate::Lang;
use crate::duel::art::svg;
use crate::duel::faces::{Faces, face_of};
use crate::duel::sprites::Lit;
use crate::duel::style::{
    ARCANE, ASH, BRONZE, FONTS, GOLD, INK, IVORY, NIGHT, STONE, WHITE, WIDTH, pinned,
};
use crate::duel::terms::say;
use crate::paint::{Align, Art, Atlas, AtlasBuilder, Canvas, Rect, SpriteId};
use crate::words::in_language;

const HEIGHT: i32 = 960;
const HEADER: Rect = Rect::new(6, 4, 708, 46);
const RUNGS: Rect = Rect::new(6, 54, 708, 592);
const CARD: Rect = Rect::new(6, 650, 708, 306);
const COLUMNS: i32 = 6;
const ROWS: i32 = 4;
const STAR: i32 = 28;
const LEADING: i32 = 25;

static SPRITES: LazyLock<Sprites> = LazyLock::new(Sprites::new);

struct Sprites {
    atlas: Atlas,
    wall: SpriteId,
    star: Lit,
    lock: SpriteId,
    /// The small portrait, and the large one.
    faces: Faces<(Lit, SpriteId)>,
}

/// Every rival with the mage's stars, and the card of the one at the index `selected`, as a PNG of
/// 720×960.
pub fn ladder_picture(career: &Career, rules: &Config, selected: usize, lang: Lang) -> Vec<u8> {
    paint(career, rules, selected, lang).png()
}

pub(in crate::duel) fn paint(
    career: &Career,
    rules: &Config,
    selected: usize,
    lang: Lang,
) -> Canvas<'static> {
    let mut canvas = Canvas::blank(&SPRITES.atlas, WIDTH, HEIGHT);
    canvas.tile(SPRITES.wall, Rect::new(0, 0, WIDTH, HEIGHT));
    draw_header(&mut canvas, career, rules, lang);
    for ((index, rival), place) in rules.rivals().iter().enumerate().zip(RUNGS.grid(COLUMNS, ROWS))
    {
        if index == selected {
            canvas.rounded_box(place, STONE, WHITE);
            draw_card(&mut canvas, career, rival, lang);
        }
        let stars = career.may_fight(index, rules).then(|| career.stars(rival));
        draw_rung(&mut canvas, index + 1, rival, stars, place, lang);
    }
    canvas
}

fn draw_header(canvas: &mut Canvas<'_>, career: &Career, rules: &Config, lang: Lang) {
    let [large, ..] = &FONTS.serif;
    canvas.rounded_box(HEADER, NIGHT, BRONZE);
    let mut row = HEADER.resized(HEADER.width - 28, HEADER.height);
    let count = format!("{} / {}", career.star_count(rules), STARS * rules.rivals().len());
    let written = canvas.write(&count, row, FONTS.number.style(WHITE, Align::Right));
    row.take_right(written + 4);
    canvas.blit(SPRITES.star.bright_if(true), row.take_right(STAR));
    canvas.write(&say(lang, "ladder-title", &[]), row, large.style(IVORY, Align::Left));
}

/// `stars` is `None` for a rival who cannot be fought yet.
fn draw_rung(
    canvas: &mut Canvas<'_>,
    number: usize,
    rival: &Rival,
    stars: Option<[bool; STARS]>,
    mut place: Rect,
    lang: Lang,
) {
    let ([.., font], (portrait, _)) = (&FONTS.serif, SPRITES.faces.get(face_of(rival)));
    let colour = if stars.is_some() { IVORY } else { ASH };
    let name = place.take_bottom(28).shifted(0, -2);
    canvas.write(&rival_name(rival, lang), name, font.style(colour, Align::Centre));
    canvas.blit(portrait.bright_if(stars.is_some()), place.shifted(0, 1));
    let plate = Rect::new(place.x + 4, place.y + 4, 34, 27);
    canvas.rounded_box(plate, INK, BRONZE);
    canvas.write(&number.to_string(), plate, FONTS.small.style(colour, Align::Centre));

    let foot = place.take_bottom(STAR + 2).resized(STAR * STARS as i32 + 6, STAR + 2);
    let Some(stars) = stars else { return canvas.blit(SPRITES.lock, foot) };
    canvas.rounded_box(foot, INK, BRONZE);
    for (is_won, place) in stars.into_iter().zip(foot.inset(3).grid(STARS as i32, 1)) {
        canvas.blit(SPRITES.star.bright_if(is_won), place);
    }
}

fn draw_card(canvas: &mut Canvas<'_>, career: &Career, rival: &Rival, lang: Lang) {
    let (sans, &(_, portrait)) = (&FONTS.small, SPRITES.faces.get(face_of(rival)));
    canvas.rounded_box(CARD, NIGHT, BRONZE);
    let mut area = CARD.inset(8);
    let stars = area.take_bottom(STAR * STARS as i32).grid(1, STARS as i32);
    for ((is_won, text), mut row) in
        career.stars(rival).into_iter().zip(star_texts(rival, lang)).zip(stars)
    {
        canvas.blit(SPRITES.star.bright_if(is_won), row.take_left(STAR + 10));
        canvas.write(&text, row, sans.style(if is_won { GOLD } else { WHITE }, Align::Left));
    }
    canvas.blit(portrait, area.take_left(140));
    area.take_left(12);
    let name = full_name(rival, lang);
    canvas.write(
        &name,
        area.take_top(36),
        FONTS.serif_for(&name, area.width).style(GOLD, Align::Left),
    );
    canvas.write(&strength(rival, lang), area.take_top(LEADING), sans.style(ASH, Align::Left));
    area.take_top(8);
    let written =
        canvas.paragraph(&rules_text(rival, lang), area, LEADING, sans.style(ARCANE, Align::Left));
    area.take_top(written + 4);
    let ([.., serif], talk) = (&FONTS.serif, in_language(&rival.talk, lang));
    if serif.wrap(&talk, area.width).len() as i32 * LEADING <= area.height {
        canvas.paragraph(&talk, area, LEADING, serif.style(IVORY, Align::Left));
    }
}

impl Sprites {
    fn new() -> Self {
        let mut atlas = AtlasBuilder::default();
        let faces = Faces::new([82, 140], |[small, large]| {
            (Lit::new(&mut atlas, small, 0.55), atlas.add(large))
        });
        Self {
            faces,
            wall: atlas.add(Art::new(svg!("wall"), 96)),
            star: Lit::new(&mut atlas, Art::new(svg!("signs/star"), STAR), 0.3),
            lock: atlas.add(Art::new(svg!("signs/lock"), STAR)),
            atlas: atlas.build(&pinned()),
        }
    }
}
