//! Art in palette indices, split by how each pixel is drawn.

use super::palette::Palette;
use super::{Art, Rgb};

/// Fainter pixels would cost bytes and show nothing.
const FAINTEST: u8 = 16;

pub(super) struct Sprite {
    pub width: i32,
    pub height: i32,
    pub runs: Vec<Run>,
    pub fringe: Vec<Translucent>,
}

/// Opaque neighbours in one row, which are copied.
pub(super) struct Run {
    pub x: i32,
    pub y: i32,
    pub indices: Vec<u8>,
}

/// A pixel that is blended with whatever it lands on.
pub(super) struct Translucent {
    pub x: i32,
    pub y: i32,
    pub colour: Rgb,
    pub alpha: u8,
}

impl Sprite {
    pub fn new(art: &Art, palette: &Palette) -> Self {
        let (width, height) = (art.width(), art.height());
        let mut runs = Vec::<Run>::new();
        let mut fringe = Vec::new();
        for (at, (colour, alpha)) in (0..).zip(art.pixels()) {
            let (x, y) = (at % width, at / width);
            match alpha {
                ..FAINTEST => {}
                u8::MAX => match runs.last_mut() {
                    Some(run) if run.y == y && run.x + run.indices.len() as i32 == x => {
                        run.indices.push(palette.index(colour));
                    }
                    _ => runs.push(Run { x, y, indices: vec![palette.index(colour)] }),
                },
                _ => fringe.push(Translucent { x, y, colour, alpha }),
            }
        }
        Self { width, height, runs, fringe }
    }
}
