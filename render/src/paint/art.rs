//! Full-colour images, from SVG or from an operator's picture, before they are reduced to a
//! palette.

use image::Rgba;
use resvg::tiny_skia::{BlendMode, Pixmap, PixmapPaint, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use super::Rgb;
use super::assets::Picture;

#[derive(Clone)]
pub(crate) struct Art(Pixmap);

impl Art {
    /// Rasterises `svg` at `width` pixels, keeping its proportions.
    ///
    /// # Panics
    /// If `svg` is not valid. Art is built in, so tests see it.
    pub fn new(svg: &str, width: i32) -> Self {
        Self::turned(svg, width, 0.0)
    }

    /// As [`Art::new`] for each width, but `svg` is read only once.
    pub fn at_widths<const N: usize>(svg: &str, widths: [i32; N]) -> [Self; N] {
        let tree = parsed(svg);
        widths.map(|width| Self::rendered(&tree, width, 0.0))
    }

    /// As [`Art::new`], at the size that the SVG gives.
    pub fn natural(svg: &str) -> Self {
        let tree = parsed(svg);
        Self::rendered(&tree, tree.size().width() as i32, 0.0)
    }

    /// As [`Art::new`], turned clockwise about its centre. The corners are clipped.
    pub fn turned(svg: &str, width: i32, degrees: f32) -> Self {
        Self::rendered(&parsed(svg), width, degrees)
    }

    fn rendered(tree: &Tree, width: i32, degrees: f32) -> Self {
        let scale = width as f32 / tree.size().width();
        let height = (tree.size().height() * scale).round() as u32;
        let mut pixmap = Pixmap::new(width.cast_unsigned(), height).expect("art has an area");
        let turn = Transform::from_rotate_at(degrees, width as f32 / 2.0, height as f32 / 2.0);
        resvg::render(tree, turn.pre_scale(scale, scale), &mut pixmap.as_mut());
        Self(pixmap)
    }

    /// An operator's picture in place of this art, at the same size.
    pub fn replaced_by(&self, picture: &Picture) -> Self {
        let image = picture.scaled(self.0.width(), self.0.height());
        let mut scaled = Pixmap::new(image.width(), image.height()).expect("a picture has an area");
        for (pixel, &Rgba([red, green, blue, alpha])) in
            scaled.data_mut().chunks_exact_mut(4).zip(image.pixels())
        {
            // Close shades become one, or a photo would take the palette from all the other art.
            let coarse = |channel: u8| (channel & 0xf8 | channel >> 5).min(alpha);
            pixel.copy_from_slice(&[coarse(red), coarse(green), coarse(blue), alpha]);
        }
        let blank = Pixmap::new(self.0.width(), self.0.height()).expect("art has an area");
        Self(blank).under(&Self(scaled))
    }

    /// This image only where `shape`, which has its size, is opaque.
    pub fn within(mut self, shape: &Self) -> Self {
        let paint = PixmapPaint { blend_mode: BlendMode::DestinationIn, ..PixmapPaint::default() };
        self.0.draw_pixmap(0, 0, shape.0.as_ref(), &paint, Transform::identity(), None);
        self
    }

    /// Draws `top` over the centre of this image.
    pub fn under(mut self, top: &Self) -> Self {
        let x = (self.width() - top.width()) / 2;
        let y = (self.height() - top.height()) / 2;
        let paint = PixmapPaint::default();
        self.0.draw_pixmap(x, y, top.0.as_ref(), &paint, Transform::identity(), None);
        self
    }

    /// A darker copy. `light` goes from 0 for black to 1 for unchanged.
    pub fn lit(&self, light: f32) -> Self {
        let mut pixmap = self.0.clone();
        for pixel in pixmap.data_mut().chunks_exact_mut(4) {
            for channel in &mut pixel[..3] {
                *channel = (f32::from(*channel) * light) as u8;
            }
        }
        Self(pixmap)
    }

    /// A copy mixed with the colour `fog`. `density` goes from 0 for unchanged to 1 for all fog.
    pub fn fogged(&self, fog: Rgb, density: f32) -> Self {
        let mut pixmap = self.0.clone();
        for pixel in pixmap.data_mut().chunks_exact_mut(4) {
            // Channels are stored multiplied by opacity.
            let opacity = f32::from(pixel[3]) / 255.0;
            for (channel, fog) in pixel.iter_mut().zip(fog.0) {
                let clear = f32::from(*channel);
                *channel = (clear + (f32::from(fog) * opacity - clear) * density) as u8;
            }
        }
        Self(pixmap)
    }

    pub fn width(&self) -> i32 {
        self.0.width().cast_signed()
    }

    pub fn height(&self) -> i32 {
        self.0.height().cast_signed()
    }

    /// Every pixel's colour and opacity, in reading order.
    pub(super) fn pixels(&self) -> impl Iterator<Item = (Rgb, u8)> {
        self.0.pixels().iter().map(|pixel| {
            let colour = pixel.demultiply();
            (Rgb([colour.red(), colour.green(), colour.blue()]), colour.alpha())
        })
    }
}

fn parsed(svg: &str) -> Tree {
    Tree::from_str(svg, &Options::default(), &Resolvers::default())
        .expect("built-in art is valid SVG")
}
