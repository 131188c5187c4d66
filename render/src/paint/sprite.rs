//! Art in palette indices, split by how each pixel is drawn.

use super::palette::Palette;
use super::{Art, Rgb};

/// The lowest opacity that is drawn. Fainter pixels would cost bytes and show nothing.
const FAINTEST: u8 = 16;

pub(super) struct Sprite {
    pub width: i32,
    pub height: i32,
    /// The opaque pixels as palette indices, which are copied to the canvas.
    pub opaque: Layer<u8>,
    /// The other pixels as colours with their opacity, which are blended with the canvas.
    pub translucent: Layer<(Rgb, u8)>,
}

/// Some of a sprite's pixels, in reading order.
pub(super) struct Layer<Pixel> {
    runs: Vec<Run>,
    pixels: Vec<Pixel>,
}

/// Consecutive pixels in one row.
struct Run {
    x: u16,
    y: u16,
    length: u16,
}

impl Sprite {
    pub fn new(art: &Art, palette: &Palette) -> Self {
        let (width, height) = (art.width(), art.height());
        let (mut opaque, mut translucent) = (Layer::new(), Layer::new());
        // Most pixels have the colour of the one before, so the last look-up is reused.
        let mut last = (Rgb::hex(0), palette.index(Rgb::hex(0)));
        for (at, (colour, alpha)) in (0..).zip(art.pixels()) {
            let (x, y) = ((at % width) as u16, (at / width) as u16);
            match alpha {
                ..FAINTEST => {}
                u8::MAX => {
                    if colour != last.0 {
                        last = (colour, palette.index(colour));
                    }
                    opaque.push(x, y, last.1);
                }
                _ => translucent.push(x, y, (colour, alpha)),
            }
        }
        Self { width, height, opaque: opaque.shrunk(), translucent: translucent.shrunk() }
    }
}

impl<Pixel> Layer<Pixel> {
    fn new() -> Self {
        Self { runs: Vec::new(), pixels: Vec::new() }
    }

    fn push(&mut self, x: u16, y: u16, pixel: Pixel) {
        match self.runs.last_mut() {
            Some(run) if run.y == y && run.x + run.length == x => run.length += 1,
            _ => self.runs.push(Run { x, y, length: 1 }),
        }
        self.pixels.push(pixel);
    }

    fn shrunk(mut self) -> Self {
        self.runs.shrink_to_fit();
        self.pixels.shrink_to_fit();
        self
    }

    /// Where each run starts, and its pixels.
    pub fn runs(&self) -> impl Iterator<Item = (i32, i32, &[Pixel])> {
        let mut end = 0;
        self.runs.iter().map(move |run| {
            let start = end;
            end += usize::from(run.length);
            (run.x.into(), run.y.into(), &self.pixels[start..end])
        })
    }
}
