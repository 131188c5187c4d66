//! Encodes a canvas as an indexed PNG.

use std::io;

use flate2::{Compress, Compression, FlushCompress};
use png::{BitDepth, ColorType, Encoder, EncodingError, chunk};

use super::Canvas;

/// The target size of a picture, which takes about 100 ms to upload at 10 Mbit/s.
const BYTE_BUDGET: usize = 120_000;
/// The bytes of a PNG besides its pixels, with a full palette.
const FRAMING: usize = 1000;

/// A picture is compressed in this many bands, each at a level of its own.
const BANDS: usize = 16;
/// The second level shrinks the busiest boards about this many times.
const SECOND_LEVEL_RATIO: usize = 7;
/// What the fastest level can add to one band, which must be kept in hand.
const MARGIN: usize = 3000;

impl Canvas<'_> {
    /// Encodes the canvas. The rare picture over [`BYTE_BUDGET`] is compressed again, harder.
    pub fn png(&self) -> Vec<u8> {
        let quick = self.encode(fastest_level_that_fits).ok().filter(|it| it.len() <= BYTE_BUDGET);
        quick.unwrap_or_else(|| self.encode(|_, _| 7).expect("a canvas is a valid picture"))
    }

    fn encode(&self, level: Level) -> Result<Vec<u8>, EncodingError> {
        // The rows are compressed here, because the `png` crate would make two slow calls for each.
        let pixels = deflate(&self.scanlines, level)?;
        let mut png = Vec::with_capacity(pixels.len() + FRAMING);
        let (width, height) = (self.width.cast_unsigned(), self.height.cast_unsigned());
        let mut encoder = Encoder::new(&mut png, width, height);
        encoder.set_color(ColorType::Indexed);
        encoder.set_depth(BitDepth::Eight);
        encoder.set_palette(self.atlas.palette.bytes());
        let mut writer = encoder.write_header()?;
        writer.write_chunk(chunk::IDAT, &pixels)?;
        writer.finish()?;
        Ok(png)
    }
}

/// Chooses a band's level from the bytes written so far and the bytes still to be read.
type Level = fn(usize, usize) -> u32;

/// The first level takes half the time of the second, and writes a third more bytes.
fn fastest_level_that_fits(written: usize, unread: usize) -> u32 {
    if written + unread / SECOND_LEVEL_RATIO + MARGIN + FRAMING <= BYTE_BUDGET { 1 } else { 2 }
}

fn deflate(bytes: &[u8], level: Level) -> io::Result<Vec<u8>> {
    let mut zlib = Compress::new(Compression::new(level(0, bytes.len())), true);
    let (mut out, mut unread) = (Vec::new(), bytes.len());
    for band in bytes.chunks(bytes.len().div_ceil(BANDS)) {
        zlib.set_level(Compression::new(level(out.len(), unread)))?;
        unread -= band.len();
        // Each band is flushed whole, into room that even noise cannot fill.
        out.reserve(2 * band.len() + FRAMING);
        let flush = if unread == 0 { FlushCompress::Finish } else { FlushCompress::Sync };
        zlib.compress_vec(band, &mut out, flush)?;
    }
    Ok(out)
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use turnstone_games::Rng;

    use super::*;
    use crate::paint::{Art, AtlasBuilder};

    fn indices_in(png: &[u8]) -> Vec<u8> {
        let mut reader = png::Decoder::new(io::Cursor::new(png)).read_info().unwrap();
        let mut indices = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut indices).unwrap();
        indices
    }

    #[test]
    fn a_picture_reads_back_exactly_whether_or_not_it_fits_a_budget() {
        let mut atlas = AtlasBuilder::default();
        atlas.add(Art::new(include_str!("../stats/art/crest.svg"), 170));
        let (atlas, mut rng) = (atlas.build(&[]), Rng::seed_from_u64(1));
        let colours = atlas.palette.bytes().len() / 3;
        for (noisy_rows, fits) in [(10, true), (130, true), (400, false)] {
            let mut canvas = Canvas::blank(&atlas, 720, 400);
            for y in 0..noisy_rows {
                canvas.span(0, y, 720).unwrap().0.fill_with(|| rng.random_range(0..colours) as u8);
            }
            let png = canvas.png();
            assert_eq!(png.len() <= BYTE_BUDGET, fits);
            assert!(indices_in(&png) == canvas.indices());
        }
    }
}
