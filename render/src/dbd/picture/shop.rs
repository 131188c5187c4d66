//! The shop's pictures: the killers, and the outfits.

use turnstone_games::dbd::{Config, KillerKind, Outfit, SURVIVORS};

use super::Brush;
use super::cast::{Cast, Size};
use super::sprites::{AMBER, BONE, GREEN, RED, SLATE, STEEL, WHITE, WIDTH};
use crate::Lang;
use crate::dbd::words::wares::{counter_text, killer_name, outfit_name, power_text};
use crate::paint::{Align, Canvas, Rect};

const SHELVES: Rect = Rect::new(2, 2, WIDTH - 4, 956);

/// A PNG of each killer with their power. `tags` are their prices or states, in the order of
/// [`KillerKind::ALL`].
pub fn killers_picture(config: &Config, tags: &[String], lang: Lang) -> Vec<u8> {
    paint_killers(config, tags, lang).png()
}

/// A PNG of each outfit on a survivor. `tags` are in the order of [`Outfit::ALL`].
pub fn outfits_picture(tags: &[String], lang: Lang) -> Vec<u8> {
    paint_outfits(tags, lang).png()
}

fn paint_killers(config: &Config, tags: &[String], lang: Lang) -> Canvas<'static> {
    let mut brush = Brush::new();
    for ((kind, tag), shelf) in KillerKind::ALL.into_iter().zip(tags).zip(SHELVES.grid(1, 4)) {
        brush.rounded_box(shelf.inset(2), SLATE, STEEL);
        brush.cast.killer = Some(kind);
        let mut area = shelf.inset(10);
        let stand = area.take_left(190);
        brush.killer(false, (stand.x + 68, stand.bottom() - 4));
        let title = area.take_top(40);
        brush.heading(&killer_name(kind, lang), title, RED, Align::Left);
        brush.number(tag, title, AMBER, Align::Right);
        brush.paragraph(&counter_text(kind, lang), area.take_bottom(62), GREEN, Align::Left);
        brush.paragraph(&power_text(kind, config, lang), area, WHITE, Align::Left);
    }
    brush.canvas
}

fn paint_outfits(tags: &[String], lang: Lang) -> Canvas<'static> {
    let mut brush = Brush::new();
    let models = Outfit::ALL.into_iter().zip(SURVIVORS.into_iter().cycle());
    for (((outfit, seat), tag), shelf) in models.zip(tags).zip(SHELVES.grid(2, 4)) {
        brush.rounded_box(shelf.inset(2), SLATE, STEEL);
        brush.cast = Cast { outfits: [Some(outfit); 5], ..Cast::PLAIN };
        let mut area = shelf.inset(10);
        brush.face(seat, Size::Large, area.take_top(140));
        brush.heading(&outfit_name(outfit, lang), area.take_top(40), BONE, Align::Centre);
        brush.number(tag, area, AMBER, Align::Centre);
    }
    brush.canvas
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shelves_cut_no_text() {
        let tags = vec!["120000".to_owned(); Outfit::ALL.len()];
        for &lang in Lang::BUILT_IN {
            assert_eq!(paint_killers(&Config::default(), &tags, lang).cut, [""; 0]);
            assert_eq!(paint_outfits(&tags, lang).cut, [""; 0]);
        }
    }
}
