//! A view, or a base, as a picture.

mod art;
mod base;
mod brush;
mod builds;
mod crowd;
mod figures;
mod header;
mod help;
mod intro;
mod map;
mod marks;
mod offer;
mod party;
mod plan;
mod pockets;
mod result;
mod roles;
mod room;
mod sprites;
mod survey;

pub(crate) use art::CREATURES;
#[cfg(test)]
pub(super) use base::paint_base;
pub use base::{BasePage, base_picture};
pub(crate) use brush::LABELS;
use brush::{Brush, FONTS, PAGE};
use sprites::SPRITES;
pub use survey::stage_picture;
use turnstone_games::raid::{Player, View};
use turnstone_games::{Id, Seat};

use super::words::terms::title_in;
use crate::paint::Canvas;
use crate::raid::Thing;
use crate::{Lang, Name};

/// A 720×960 PNG: the intro, the board with any offer that waits for the viewer, or the result.
pub fn draw(view: &View, names: &[Name], lang: Lang) -> Vec<u8> {
    paint(view, names, lang).png()
}

/// A PNG that teaches the board.
pub fn help_picture(lang: Lang) -> Vec<u8> {
    paint_help(lang).png()
}

pub(super) fn paint(view: &View, names: &[Name], lang: Lang) -> Canvas<'static> {
    let mut brush = SPRITES.brush(lang);
    let scene = Scene::new(view, names, &brush);
    if let Some(verdict) = view.verdict {
        result::draw(&mut brush, &scene, verdict);
    } else if view.intro {
        intro::draw(&mut brush, &scene);
    } else {
        let mut page = PAGE;
        header::draw(&mut brush, &scene, &mut page);
        match scene.viewer().zip(view.offer()) {
            Some((me, offered)) => offer::draw(&mut brush, &scene, me, offered, &mut page),
            None => party::draw(&mut brush, &scene, &mut page),
        }
        map::draw(&mut brush, &scene, page);
    }
    brush.canvas
}

pub(super) fn paint_help(lang: Lang) -> Canvas<'static> {
    let mut brush = SPRITES.brush(lang);
    help::draw(&mut brush);
    brush.canvas
}

/// A view, and what the things in it are called.
struct Scene<'a> {
    view: &'a View,
    lang: Lang,
    /// By seat.
    names: Vec<String>,
    given_names: &'a [Name],
}

impl<'a> Scene<'a> {
    fn new(view: &'a View, names: &'a [Name], brush: &Brush) -> Self {
        let name = |seat: usize| {
            let drawn = names.get(seat).map(|name| name.drawable(&FONTS.small));
            drawn
                .filter(|name| !name.is_empty())
                .unwrap_or_else(|| brush.count("unnamed", seat + 1))
        };
        let drawn = (0..view.players.len()).map(name).collect();
        Self { view, lang: brush.lang, names: drawn, given_names: names }
    }

    fn name(&self, seat: Seat) -> &str {
        self.names.get(seat.index()).map_or("", String::as_str)
    }

    fn title(&self, thing: Thing, id: Id) -> String {
        title_in(&self.view.config, thing, id, self.lang)
    }

    fn viewer(&self) -> Option<&'a Player> {
        self.view.me()
    }

    fn is_viewer(&self, player: &Player) -> bool {
        self.viewer().is_some_and(|me| me.seat == player.seat)
    }

    /// A special follows them wherever they go.
    fn is_hunted(&self, player: &Player) -> bool {
        self.view.intents().any(|(_, intent)| intent.victim == Some(player.seat))
    }
}
