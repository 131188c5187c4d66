//! Encodes canvases as an animated GIF. It reuses their palette, and stores only what changed.

use std::ops::Range;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::{Canvas, Rect, Rgb};

/// The largest size of a GIF, which is under every platform's limit for an upload.
const BYTE_BUDGET: usize = 8_000_000;
/// The cap on frames, which bounds the time to draw a replay and to watch it.
const MOST_FRAMES: usize = 150;
/// How long the last frame stays, in hundredths of a second.
const LAST_DELAY: u16 = 500;
const PROGRESS_HEIGHT: i32 = 4;
const PROGRESS: Rgb = Rgb::hex(0xffc44d);

/// A looping GIF of under 8 MB that shows each moment for `delay` hundredths of a second. If there
/// are too many moments, it shows evenly spaced ones, including the first and the last. Every
/// canvas must have the same atlas and size. The result is empty if there are no moments.
pub(crate) fn animate<'a>(
    moments: usize,
    delay: u16,
    draw: impl Fn(usize) -> Canvas<'a>,
) -> Vec<u8> {
    within(BYTE_BUDGET, moments, delay, &draw)
}

fn within<'a>(
    budget: usize,
    moments: usize,
    delay: u16,
    draw: &dyn Fn(usize) -> Canvas<'a>,
) -> Vec<u8> {
    let mut frames = moments.min(MOST_FRAMES);
    loop {
        let chosen = (0..frames).map(|nth| nth * (moments - 1) / (frames - 1).max(1));
        let canvases = chosen.map(|moment| with_progress(draw(moment), moment + 1, moments));
        // Two frames come nowhere near the budget, whatever is on them.
        let budget = if frames <= 2 { usize::MAX } else { budget };
        match encode(canvases, delay, budget).expect("writing valid frames to memory works") {
            Ok(gif) => return gif,
            // Frames that are further apart differ more, so the retry leaves a fifth spare.
            Err(Overflow { frames_that_fit }) => frames = (frames_that_fit * 4 / 5).max(2),
        }
    }
}

fn with_progress(mut canvas: Canvas<'_>, shown: usize, moments: usize) -> Canvas<'_> {
    let track = Rect::new(0, canvas.height - PROGRESS_HEIGHT, canvas.width, PROGRESS_HEIGHT);
    canvas.bar(track, shown as u64, moments as u64, PROGRESS);
    canvas
}

struct Overflow {
    frames_that_fit: usize,
}

fn encode<'a>(
    canvases: impl Iterator<Item = Canvas<'a>>,
    delay: u16,
    budget: usize,
) -> Result<Result<Vec<u8>, Overflow>, EncodingError> {
    let mut canvases = canvases.enumerate().peekable();
    let Some((_, first)) = canvases.peek() else { return Ok(Ok(Vec::new())) };
    let (width, height) = (first.width as u16, first.height as u16);
    let mut encoder = Encoder::new(Vec::new(), width, height, &first.atlas.palette.bytes())?;
    encoder.set_repeat(Repeat::Infinite)?;

    let colours = first.atlas.palette.bytes().len() / 3;
    let mut shown: Option<Vec<u8>> = None;
    while let Some((nth, canvas)) = canvases.next() {
        let indices = canvas.indices();
        let frame = match &shown {
            Some(shown) => difference(shown, &indices, width.into(), colours),
            None => Frame { width, height, buffer: indices.clone().into(), ..Frame::default() },
        };
        let delay = if canvases.peek().is_some() { delay } else { LAST_DELAY };
        encoder.write_frame(&Frame { delay, dispose: DisposalMethod::Keep, ..frame })?;
        // The GIF's trailer will add one more byte.
        if encoder.get_ref().len() + 1 >= budget {
            return Ok(Err(Overflow { frames_that_fit: nth }));
        }
        shown = Some(indices);
    }
    Ok(Ok(encoder.into_inner()?))
}

/// A frame of the rows that changed. Unchanged pixels in those rows are transparent, if the frame
/// leaves a palette index unused.
fn difference(before: &[u8], after: &[u8], width: usize, colours: usize) -> Frame<'static> {
    let rows = changed_rows(before, after, width);
    let span = rows.start * width..rows.end * width;
    let pixels = || before[span.clone()].iter().zip(&after[span.clone()]);

    let mut needed = [false; 256];
    pixels().filter(|(old, new)| old != new).for_each(|(_, &new)| needed[usize::from(new)] = true);
    let transparent = needed[..colours].iter().position(|needed| !needed).map(|index| index as u8);
    let sent = |(old, &new): (&u8, &u8)| transparent.filter(|_| *old == new).unwrap_or(new);
    Frame {
        top: rows.start as u16,
        width: width as u16,
        height: rows.len() as u16,
        transparent,
        buffer: pixels().map(sent).collect(),
        ..Frame::default()
    }
}

/// The range of rows that differ. It has at least one row, since a GIF frame cannot be empty.
fn changed_rows(before: &[u8], after: &[u8], width: usize) -> Range<usize> {
    let rows = || before.chunks(width).zip(after.chunks(width));
    let first = rows().position(|(old, new)| old != new).unwrap_or(0);
    first..rows().rposition(|(old, new)| old != new).unwrap_or(0) + 1
}

#[cfg(test)]
pub(crate) mod tests {
    use rand::{RngExt, SeedableRng};
    use turnstone_games::Rng;

    use super::*;
    use crate::paint::{Art, Atlas, AtlasBuilder};

    /// Decodes a GIF into the palette indices that are on screen after each frame.
    pub fn screens(gif: &[u8]) -> Vec<Vec<u8>> {
        let mut decoder = gif::DecodeOptions::new().read_info(gif).unwrap();
        let width = usize::from(decoder.width());
        let mut screen = vec![0; width * usize::from(decoder.height())];
        let mut screens = Vec::new();
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            let under = &mut screen[usize::from(frame.top) * width..];
            for (under, &index) in under.iter_mut().zip(frame.buffer.iter()) {
                if frame.transparent != Some(index) {
                    *under = index;
                }
            }
            screens.push(screen.clone());
        }
        screens
    }

    fn atlas() -> Atlas {
        let mut builder = AtlasBuilder::default();
        builder.add(Art::new(include_str!("../stats/art/crest.svg"), 170));
        builder.build(&[PROGRESS])
    }

    /// A canvas whose top `rows` are noise, which does not compress.
    fn noise(atlas: &Atlas, moment: usize, rows: i32) -> Canvas<'_> {
        let (mut canvas, mut rng) =
            (Canvas::blank(atlas, 100, 100), Rng::seed_from_u64(moment as u64));
        let colours = atlas.palette.bytes().len() / 3;
        for y in 0..rows {
            canvas.span(0, y, 100).unwrap().0.fill_with(|| rng.random_range(0..colours) as u8);
        }
        canvas
    }

    #[test]
    fn every_frame_plays_back_exactly() {
        let atlas = atlas();
        let draw = |moment: usize| noise(&atlas, moment, [0, 0, 90, 1, 50][moment]);
        let drawn = (0..5).map(|moment| with_progress(draw(moment), moment + 1, 5).indices());
        assert!(screens(&animate(5, 100, draw)).into_iter().eq(drawn));
        assert_eq!(screens(&animate(1, 100, draw)).len(), 1);
    }

    #[test]
    fn however_long_and_busy_it_keeps_its_budget_and_both_its_ends() {
        let atlas = atlas();
        let draw = |moment| noise(&atlas, moment, 90);
        let gif = within(300_000, 100_000, 100, &draw);
        assert!((200_000..300_000).contains(&gif.len()), "{}", gif.len());
        let screens = screens(&gif);
        assert_eq!(screens[0], with_progress(draw(0), 1, 100_000).indices());
        assert_eq!(screens.last(), Some(&with_progress(draw(99_999), 1, 1).indices()));
    }
}
