//! The pipeline that every scene shares, from SVG art to an indexed PNG.
//!
//! A scene rasterises its [`Art`] once into an [`Atlas`], which chooses a palette for it. A frame
//! is then a [`Canvas`] of palette indices, so drawing is mostly copying and the encoder gets one
//! byte a pixel.

mod animation;
mod art;
pub(crate) mod assets;
mod atlas;
mod canvas;
mod encode;
mod font;
mod palette;
mod rect;
mod shapes;
mod sprite;
mod sprite_enum;
mod sprite_map;
mod text;

pub(crate) use animation::animate;
#[cfg(test)]
pub(crate) use animation::tests::screens;
pub(crate) use art::Art;
pub(crate) use atlas::{Atlas, AtlasBuilder, SpriteId};
pub(crate) use canvas::{Align, Canvas, Style};
pub(crate) use font::{Face, Font};
pub(crate) use palette::Rgb;
pub(crate) use rect::Rect;
pub(crate) use shapes::{Point, point};
pub(crate) use sprite_enum::sprite_enum;
pub(crate) use sprite_map::{SpriteMap, SvgSet};
