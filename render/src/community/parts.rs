//! What several of the community's pictures share: the heading, a player's shield, a row of a
//! table.

use super::sprites::{ASH, GOLD, INK, METALS, NIGHT, SLATE, SPRITES, STEEL, WHITE};
use crate::Name;
use crate::name::{fitted_name, initial};
use crate::paint::{Align, Canvas, Font, Rect, Rgb};

pub(super) const PAGE: Rect = Rect::new(0, 0, 720, 960);
const TITLE: Rect = Rect::new(96, 44, 528, 58);
const SUBTITLE: Rect = Rect::new(92, 104, 536, 36);

#[derive(Clone, Debug)]
pub struct Heading {
    /// A `Name`, because people write it and the fonts may lack its letters.
    pub title: Name,
    pub subtitle: String,
}

/// One player's line in a table.
#[derive(Clone, Debug)]
pub struct Entry {
    /// From 1. Tied players share a place.
    pub place: u64,
    pub name: Name,
    pub points: u64,
    /// A few words beside the points, shown where there is room.
    pub note: String,
    pub mark: Option<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Playing,
    Streak,
    Away,
}

pub(super) fn page(heading: &Heading) -> Canvas<'static> {
    let mut canvas = Canvas::new(&SPRITES.atlas, SPRITES.hall);
    write_name(&mut canvas, &heading.title, TITLE, &SPRITES.serif[1..], GOLD, Align::Centre);
    let font = SPRITES.small.or_larger([&SPRITES.line], &heading.subtitle, SUBTITLE.width);
    canvas.write(&heading.subtitle, SUBTITLE, font.style(WHITE, Align::Centre));
    canvas
}

/// Writes a name in the largest of `fonts` that it fits, and cuts it to fit the smallest.
pub(super) fn write_name(
    canvas: &mut Canvas<'_>,
    name: &Name,
    area: Rect,
    fonts: &[Font],
    colour: Rgb,
    align: Align,
) {
    let [.., smallest] = &SPRITES.serif;
    let name = name.drawable(smallest);
    let font = smallest.or_larger(fonts, &name, area.width);
    canvas.write_outlined(
        &fitted_name(&name, font, area.width),
        area,
        font.style(colour, align),
        INK,
    );
}

/// Draws a shield with the name's first letter. The name decides its colour.
pub(super) fn draw_shield(canvas: &mut Canvas<'_>, name: &Name, area: Rect, is_large: bool) {
    let font = &SPRITES.serif[if is_large { 0 } else { 3 }];
    let name = name.drawable(font);
    let colour = name.bytes().map(usize::from).sum::<usize>() % SPRITES.shields.len();
    canvas.blit(SPRITES.shields[colour][usize::from(is_large)], area);
    let at = area.shifted(0, if is_large { -6 } else { -2 });
    canvas.write(&initial(&name), at, font.style(WHITE, Align::Centre));
}

/// Draws an entry across `area`. A narrow row has no shield and no note.
pub(super) fn draw_row(canvas: &mut Canvas<'_>, entry: &Entry, area: Rect) {
    let is_wide = area.width > PAGE.width / 2;
    let medal = entry.place.checked_sub(1).filter(|&it| it < 3 && entry.points > 0);
    let is_away = entry.mark == Some(Mark::Away);
    let rim = medal.map_or(STEEL, |medal| METALS[medal as usize]);
    canvas.fill(area.resized(area.width + 12, area.height + 8), INK);
    canvas.rounded_box(area, if is_away { NIGHT } else { SLATE }, rim);
    let mut rest = area.inset(4);
    let (place, number) = (rest.take_left(52), entry.place.to_string());
    if let Some(medal) = medal {
        canvas.blit(SPRITES.medals[medal as usize], place);
    }
    let colour = if medal.is_some() { INK } else { ASH };
    let font = SPRITES.small.or_larger([&SPRITES.line], &number, place.width);
    canvas.write(&number, place, font.style(colour, Align::Centre));
    if is_wide {
        draw_shield(canvas, &entry.name, rest.take_left(56), false);
    }
    rest.take_left(6);
    rest.take_right(10);
    let font = if is_wide { &SPRITES.number } else { &SPRITES.line };
    let taken = canvas.write(&entry.points.to_string(), rest, font.style(GOLD, Align::Right));
    rest.take_right(taken.max(if is_wide { 62 } else { 0 }) + 6);
    if is_wide {
        let taken = canvas.write(&entry.note, rest, SPRITES.small.style(ASH, Align::Right));
        rest.take_right(taken + 6);
    }
    if let Some(mark) = entry.mark {
        canvas.blit(SPRITES.marks[mark as usize], rest.take_right(38));
    }
    let fonts = &SPRITES.serif[if is_wide { 2 } else { 3 }..];
    write_name(canvas, &entry.name, rest, fonts, if is_away { ASH } else { WHITE }, Align::Left);
}
