//! A view as a picture.

mod banner;
mod board;
mod brush;
mod camera;
mod camp;
mod choice;
mod colours;
mod folders;
mod ground;
mod header;
mod help;
mod intro;
mod kits;
mod minimap;
mod numbers;
mod panel;
mod result;
mod signs;
mod skills;
mod sprites;
mod tileset;
mod tokens;

use std::sync::LazyLock;

use brush::Brush;
use camera::Camera;
pub(crate) use folders::CREATURES;
use sprites::FONTS;
use turnstone_games::Seat;
use turnstone_games::dungeon::{Content, Kit, View};

use super::words::dilemma::dilemma;
use super::{is_opening, kit_name};
use crate::paint::Canvas;
use crate::{Arg, Catalog, Lang, Name, sources};

pub(crate) static LABELS: LazyLock<Catalog> =
    LazyLock::new(|| Catalog::new("dungeon-pictures", sources![""]));

/// A 720×960 PNG: the opening card, the floor around the hero, a choice, or the result card.
pub fn draw(view: &View, names: &[Name], lang: Lang) -> Vec<u8> {
    paint(view, names, lang).png()
}

/// A PNG that teaches the board.
pub fn help_picture(lang: Lang) -> Vec<u8> {
    paint_help(lang).png()
}

/// A PNG of the three kits and their skills, with `chosen` marked.
pub fn kits_picture(chosen: Kit, content: &Content, lang: Lang) -> Vec<u8> {
    paint_kits(chosen, content, lang).png()
}

pub(super) fn paint(view: &View, names: &[Name], lang: Lang) -> Canvas<'static> {
    if let Some(verdict) = view.verdict {
        let mut brush = Brush::for_card(lang);
        result::draw(&mut brush, view, names, verdict);
        return brush.canvas;
    }
    if is_opening(view) {
        let mut brush = Brush::for_card(lang);
        intro::draw(&mut brush, view, names);
        return brush.canvas;
    }
    let mut brush = Brush::for_board(lang);
    let camera = Camera::following(view, board::WINDOW);
    // First, so that the rest covers whatever sticks out of it.
    match dilemma(view, lang) {
        Some(dilemma) => choice::draw(&mut brush, &dilemma, view.region),
        None => board::draw(&mut brush, view, camera),
    }
    header::draw(&mut brush, view, names);
    minimap::draw(&mut brush, view, camera);
    panel::draw(&mut brush, view, names);
    banner::draw(&mut brush, view);
    brush.canvas
}

pub(super) fn paint_help(lang: Lang) -> Canvas<'static> {
    let mut brush = Brush::for_board(lang);
    help::draw(&mut brush);
    brush.canvas
}

pub(super) fn paint_kits(chosen: Kit, content: &Content, lang: Lang) -> Canvas<'static> {
    let mut brush = Brush::for_card(lang);
    kits::draw(&mut brush, chosen, content);
    brush.canvas
}

fn label(lang: Lang, key: &str, args: &[(&str, Arg<'_>)]) -> String {
    LABELS.get(lang, key, args)
}

/// A seat with no name goes by its kit's.
fn name_of(seat: Seat, view: &View, names: &[Name], lang: Lang) -> String {
    let kit = view.heroes.get(seat.index()).map_or(Kit::default(), |hero| hero.kit);
    names.get(seat.index()).map_or_else(|| kit_name(kit, lang), |it| it.drawable(&FONTS.heading))
}

/// In at most 4 characters, up to the thousands of billions.
fn short(number: impl Into<u64>) -> String {
    match number.into() {
        number @ ..10_000 => number.to_string(),
        number @ ..1_000_000 => format!("{}k", number / 1_000),
        number @ ..1_000_000_000 => format!("{}M", number / 1_000_000),
        number => format!("{}B", number / 1_000_000_000),
    }
}
