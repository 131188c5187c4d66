//! Encodes a canvas as an indexed PNG.

use std::io::{self, Write};

use flate2::Compression;
use flate2::write::ZlibEncoder;
use libdeflater::{CompressionLvl, Compressor};
use png::{BitDepth, ColorType, Encoder, EncodingError, chunk};

use super::Canvas;

/// The target size of a picture, which takes about 100 ms to upload at 10 Mbit/s.
const BYTE_BUDGET: usize = 120_000;
const FAST_BYTE_BUDGET: usize = 150_000;

#[derive(Clone, Copy)]
enum Effort {
    Fastest,
    Fast,
    Smallest,
}

impl Canvas<'_> {
    /// Encodes the canvas. The rare picture over [`BYTE_BUDGET`] is compressed again, harder.
    pub fn png(&self) -> Vec<u8> {
        self.png_within(BYTE_BUDGET, Effort::Fast)
            .unwrap_or_else(|| self.encode(Effort::Smallest).expect("a canvas is a valid picture"))
    }

    /// As [`Canvas::png`], for less CPU and about a third more bytes. It suits a board, which is
    /// drawn at every tap.
    pub fn fast_png(&self) -> Vec<u8> {
        self.png_within(FAST_BYTE_BUDGET, Effort::Fastest).unwrap_or_else(|| self.png())
    }

    fn png_within(&self, budget: usize, effort: Effort) -> Option<Vec<u8>> {
        self.encode(effort).ok().filter(|png| png.len() <= budget)
    }

    fn encode(&self, effort: Effort) -> Result<Vec<u8>, EncodingError> {
        // The rows are compressed in one call. The `png` crate would make two slow calls for each.
        let (pixels, palette) = (effort.deflate(&self.scanlines)?, self.atlas.palette.bytes());

        const FRAMING: usize = 128;
        let mut png = Vec::with_capacity(pixels.len() + palette.len() + FRAMING);
        let (width, height) = (self.width.cast_unsigned(), self.height.cast_unsigned());
        let mut encoder = Encoder::new(&mut png, width, height);
        encoder.set_color(ColorType::Indexed);
        encoder.set_depth(BitDepth::Eight);
        encoder.set_palette(palette);
        let mut writer = encoder.write_header()?;
        writer.write_chunk(chunk::IDAT, &pixels)?;
        writer.finish()?;
        Ok(png)
    }
}

impl Effort {
    /// Compresses with zlib-rs at the fastest level, and otherwise with libdeflate, which is faster
    /// at better ratios. `Fast` fails if the output is over budget, because its buffer is only
    /// that large, which saves zeroing one for the worst case.
    fn deflate(self, bytes: &[u8]) -> io::Result<Vec<u8>> {
        let at = |level| Compressor::new(CompressionLvl::new(level).unwrap_or_default());
        let (capacity, mut compressor) = match self {
            Self::Fastest => {
                let buffer = Vec::with_capacity(FAST_BYTE_BUDGET);
                let mut zlib = ZlibEncoder::new(buffer, Compression::fast());
                zlib.write_all(bytes)?;
                return zlib.finish();
            }
            Self::Fast => (BYTE_BUDGET, at(1)),
            Self::Smallest => {
                let mut compressor = at(7);
                (compressor.zlib_compress_bound(bytes.len()), compressor)
            }
        };
        let mut zlib = vec![0; capacity];
        let length = compressor.zlib_compress(bytes, &mut zlib).map_err(io::Error::other)?;
        zlib.truncate(length);
        Ok(zlib)
    }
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
        for (noisy_rows, fits) in [(10, true), (400, false)] {
            let mut canvas = Canvas::blank(&atlas, 720, 400);
            for y in 0..noisy_rows {
                canvas.span(0, y, 720).unwrap().0.fill_with(|| rng.random_range(0..colours) as u8);
            }
            for png in [canvas.png(), canvas.fast_png()] {
                assert_eq!(png.len() <= BYTE_BUDGET, fits);
                assert!(indices_in(&png) == canvas.indices());
            }
        }
    }
}
