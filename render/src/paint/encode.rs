//! A canvas as an indexed PNG.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use png::{BitDepth, ColorType, Encoder, EncodingError, chunk};

use super::Canvas;

/// About 100 ms of a 10 Mbit/s uplink.
const BYTE_BUDGET: usize = 120_000;
const HASTY_BYTE_BUDGET: usize = 150_000;
const HASTY_LEVEL: u32 = 1;
const QUICK_LEVEL: u32 = 2;
const THOROUGH_LEVEL: u32 = 7;

impl Canvas<'_> {
    /// The rare picture that is over budget is compressed again, harder.
    pub fn png(&self) -> Vec<u8> {
        let quick = self.png_at(QUICK_LEVEL);
        if quick.len() <= BYTE_BUDGET { quick } else { self.png_at(THOROUGH_LEVEL) }
    }

    /// As [`Canvas::png`], for less CPU and about a third more bytes. It suits a board, which is
    /// drawn at every tap.
    pub fn hasty_png(&self) -> Vec<u8> {
        let hasty = self.png_at(HASTY_LEVEL);
        if hasty.len() <= HASTY_BYTE_BUDGET { hasty } else { self.png() }
    }

    fn png_at(&self, level: u32) -> Vec<u8> {
        self.encode(level).expect("writing a valid picture to memory works")
    }

    fn encode(&self, level: u32) -> Result<Vec<u8>, EncodingError> {
        // In one call, since `png` makes two for each row and pays for every one.
        let room = Vec::with_capacity(HASTY_BYTE_BUDGET);
        let mut zlib = ZlibEncoder::new(room, Compression::new(level));
        zlib.write_all(&self.scanlines)?;
        let (pixels, palette) = (zlib.finish()?, self.atlas.palette.bytes());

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
