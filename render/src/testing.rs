//! Assertions that the tests of several games share.

use std::collections::{BTreeSet, HashSet};
use std::io::Cursor;

use crate::words::length;

/// Copies of one view, each changed in one way, that must all look different.
pub struct Variations<View> {
    pub base: View,
    draw: fn(&View) -> Vec<u8>,
    seen: HashSet<Vec<u8>>,
}

impl<View: Clone> Variations<View> {
    pub fn drawn(base: View, draw: fn(&View) -> Vec<u8>) -> Self {
        Self { seen: HashSet::from([draw(&base)]), base, draw }
    }

    /// Asserts that `change` gives a picture unlike all those before it.
    #[track_caller]
    pub fn shows(&mut self, change: impl FnOnce(&mut View)) {
        let mut view = self.base.clone();
        change(&mut view);
        assert!(self.seen.insert((self.draw)(&view)), "it looks like another");
    }
}

/// Asserts that the PNG decodes, is opaque, indexed and 720×960, and has at most `most_bytes`.
#[track_caller]
pub fn assert_made_for_a_phone(png: Vec<u8>, most_bytes: usize) {
    assert!(png.len() <= most_bytes, "{} bytes", png.len());
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
    assert!(reader.info().trns.is_none());
    let frame = reader.next_frame(&mut vec![0; reader.output_buffer_size().unwrap()]).unwrap();
    assert_eq!((frame.width, frame.height, frame.color_type), (720, 960, png::ColorType::Indexed));
}

#[track_caller]
pub fn assert_short_and_distinct(texts: impl IntoIterator<Item = impl AsRef<str>>, longest: usize) {
    let texts = Vec::from_iter(texts.into_iter().map(|text| text.as_ref().to_owned()));
    let fits = |text: &String| (1..=longest).contains(&length(text)) && !text.contains('\n');
    assert!(texts.iter().all(fits), "{texts:#?}");
    assert_eq!(BTreeSet::from_iter(&texts).len(), texts.len(), "{texts:#?}");
}
