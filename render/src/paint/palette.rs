//! Choosing 255 colours, and finding the nearest of them.

use std::collections::BTreeMap;
use std::iter::{from_fn, repeat_n};
use std::sync::atomic::{AtomicU8, Ordering};

use quantette::PaletteSize;
use quantette::color_space::oklab_to_srgb8;
use quantette::deps::palette::color_difference::EuclideanDistance;
use quantette::deps::palette::{FromColor, Oklab, Srgb};
use quantette::wu::{BinnerF32x3, WuF32x3};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue])
    }

    fn oklab(self) -> Oklab {
        Oklab::from_color(Srgb::from(self.0).into_linear::<f32>())
    }
}

/// The one byte that is not a palette index. It marks a cache entry that is not yet computed.
pub(super) const UNKNOWN: u8 = u8::MAX;
const SIZE: usize = UNKNOWN as usize;
/// The lookup table tells colours apart by this many top bits of each channel.
const TABLE_BITS: u32 = 6;
const DROPPED_BITS: u32 = u8::BITS - TABLE_BITS;

/// The quantiser's histogram bins. The default ones are too coarse to tell dark colours apart.
type Bins = BinnerF32x3<48, 40, 40>;

pub(super) struct Palette {
    colours: Vec<Rgb>,
    /// How many of `colours`, from the first, were pinned.
    pinned: usize,
    in_oklab: Vec<Oklab>,
    /// The nearest palette index for each colour, filled on demand. An entry depends only on its
    /// position, so threads may race to write it.
    table: Box<[AtomicU8]>,
}

/// Blends one colour at one opacity over palette colours, and caches each result.
pub(super) struct Blender<'a> {
    palette: &'a Palette,
    colour: Rgb,
    alpha: u8,
    known: [u8; 256],
}

impl Blender<'_> {
    #[inline]
    pub fn over(&mut self, under: u8) -> u8 {
        match self.known[usize::from(under)] {
            UNKNOWN => self.compute(under),
            index => index,
        }
    }

    #[cold]
    fn compute(&mut self, under: u8) -> u8 {
        let index = match self.alpha {
            0 => under,
            u8::MAX => self.palette.index(self.colour),
            alpha => self.palette.blend(under, self.colour, alpha),
        };
        self.known[usize::from(under)] = index;
        index
    }
}

impl Palette {
    pub fn train(pinned: &[Rgb], pixels: impl Iterator<Item = Rgb>) -> Self {
        let mut areas = BTreeMap::<Rgb, usize>::new();
        // Art has long runs of one colour, so counting runs saves most of the look-ups.
        let mut pixels = pixels.peekable();
        while let Some(pixel) = pixels.next() {
            let repeats = from_fn(|| pixels.next_if_eq(&pixel)).count();
            *areas.entry(pixel).or_default() += 1 + repeats;
        }
        // A colour is weighted by the square root of its area, so that large backgrounds do not
        // take the palette entries that small details need.
        let samples: Vec<Oklab> = areas
            .into_iter()
            .flat_map(|(colour, area)| repeat_n(colour.oklab(), area.isqrt()))
            .collect();
        let free = PaletteSize::from_usize_clamped(SIZE - pinned.len());
        let trained =
            WuF32x3::run_slice(&samples, Bins::new(Bins::OKLAB_COMPONENT_RANGES_FROM_SRGB8))
                .expect("art has fewer than 2^32 pixels")
                .palette(free);

        let trained = oklab_to_srgb8(&trained).into_iter().map(|colour| Rgb(colour.into()));
        let colours: Vec<Rgb> = pinned.iter().copied().chain(trained).collect();
        Self {
            pinned: pinned.len(),
            in_oklab: colours.iter().map(|colour| colour.oklab()).collect(),
            table: (0..1 << (3 * TABLE_BITS)).map(|_| AtomicU8::new(UNKNOWN)).collect(),
            colours,
        }
    }

    /// The index of `colour` if it is pinned, and otherwise of the nearest palette colour.
    pub fn index(&self, colour: Rgb) -> u8 {
        let pinned = self.colours[..self.pinned].iter().position(|&pinned| pinned == colour);
        pinned.map_or_else(|| self.nearest(colour), |index| index as u8)
    }

    /// The index that results from drawing `colour` over `under`, at `alpha` out of 255.
    pub fn blend(&self, under: u8, colour: Rgb, alpha: u8) -> u8 {
        let (Rgb(under), Rgb(over)) = (self.colours[usize::from(under)], colour);
        let alpha = u32::from(alpha);
        let mix =
            |i: usize| (u32::from(over[i]) * alpha + u32::from(under[i]) * (255 - alpha)) / 255;
        self.nearest(Rgb([mix(0) as u8, mix(1) as u8, mix(2) as u8]))
    }

    pub fn blender(&self, colour: Rgb, alpha: u8) -> Blender<'_> {
        Blender { palette: self, colour, alpha, known: [UNKNOWN; 256] }
    }

    /// Red, green and blue of each colour in turn, as PNG stores them.
    pub fn bytes(&self) -> Vec<u8> {
        self.colours.iter().flat_map(|colour| colour.0).collect()
    }

    fn nearest(&self, colour: Rgb) -> u8 {
        let coarse = |i: usize| usize::from(colour.0[i] >> DROPPED_BITS);
        let entry = &self.table[(coarse(0) << TABLE_BITS | coarse(1)) << TABLE_BITS | coarse(2)];
        let mut index = entry.load(Ordering::Relaxed);
        if index == UNKNOWN {
            index = self.search(colour);
            entry.store(index, Ordering::Relaxed);
        }
        index
    }

    /// Finds the palette colour nearest to the middle of `colour`'s table entry, so that all the
    /// colours of that entry get the same answer.
    #[cold]
    fn search(&self, colour: Rgb) -> u8 {
        let middle =
            |channel: u8| channel >> DROPPED_BITS << DROPPED_BITS | 1 << (DROPPED_BITS - 1);
        let wanted = Rgb(colour.0.map(middle)).oklab();
        let distances = self.in_oklab.iter().map(|&other| wanted.distance_squared(other));
        let nearest = distances.zip(0..=u8::MAX).min_by(|a, b| a.0.total_cmp(&b.0));
        nearest.map_or(0, |(_, index)| index)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pinned_colours_stay_exact_among_thousands_of_others() {
        let pinned = [Rgb::hex(0x102030), Rgb::hex(0x102031)];
        let palette = Palette::train(&pinned, (0..1 << 24).step_by(4001).map(Rgb::hex));
        assert_eq!(palette.colours.len(), SIZE);
        assert_eq!(
            pinned.map(|colour| palette.colours[usize::from(palette.index(colour))]),
            pinned
        );
    }

    #[test]
    fn half_covered_black_is_grey() {
        let [black, grey, white] = [0x000000, 0x808080, 0xffffff].map(Rgb::hex);
        let palette = Palette::train(&[black, grey, white], [Rgb::hex(0xff0000)].into_iter());
        assert_eq!(palette.blend(palette.index(black), white, 128), palette.index(grey));
    }
}
