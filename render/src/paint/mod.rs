//! The pipeline that every scene shares: SVG art in, an indexed PNG out.
//!
//! A scene rasterises its [`Art`] once into an [`Atlas`], which trains a palette on it. A frame is
//! then a [`Canvas`] of palette indices, so drawing is mostly copying and the encoder gets one byte
//! a pixel.

mod art;
mod atlas;
mod canvas;
mod encode;
mod font;
mod gallery;
mod palette;
mod rect;
mod reel;
mod sheet;
mod sprite;
mod strokes;
mod text;

pub(crate) use art::Art;
pub(crate) use atlas::{Atlas, AtlasBuilder, SpriteId};
pub(crate) use canvas::{Align, Canvas, Style};
pub(crate) use font::{Face, Font};
pub(crate) use gallery::{Folder, Gallery};
pub(crate) use palette::Rgb;
pub(crate) use rect::Rect;
pub(crate) use reel::animate;
#[cfg(test)]
pub(crate) use reel::tests::screens;
pub(crate) use sheet::sheet;
pub(crate) use strokes::{Point, point};
