//! Shapes that are drawn afresh in each frame, because their size or direction varies.

use super::{Canvas, Rect, Rgb};

/// A position in pixels, right and down from the top left corner.
pub(crate) type Point = (i32, i32);

/// A box with no size, on which a sprite is centred.
pub(crate) const fn point(x: i32, y: i32) -> Rect {
    Rect::new(x, y, 0, 0)
}

impl Canvas<'_> {
    /// Draws a filled box with a 2 px border and rounded corners.
    pub fn rounded_box(&mut self, area: Rect, fill: Rgb, rim: Rgb) {
        for (area, colour) in [(area, rim), (area.inset(2), fill)] {
            self.fill(Rect::new(area.x, area.y + 3, area.width, area.height - 6), colour);
            for (row, across) in (0..).zip([3, 2, 1]) {
                let edge = Rect::new(area.x + across, area.y, area.width - 2 * across, 1);
                self.fill(edge.shifted(0, row), colour);
                self.fill(edge.shifted(0, area.height - 1 - row), colour);
            }
        }
    }

    /// Draws a border just inside `area`, and leaves the middle as it is.
    pub fn frame(&mut self, area: Rect, thickness: i32, colour: Rgb) {
        let (across, down) =
            (Rect { height: thickness, ..area }, Rect { width: thickness, ..area });
        self.fill(across, colour);
        self.fill(across.shifted(0, area.height - thickness), colour);
        self.fill(down, colour);
        self.fill(down.shifted(area.width - thickness, 0), colour);
    }

    /// Draws the gold frame of a player who wears a title, with a jewel at each corner.
    pub fn title_frame(&mut self, area: Rect) {
        let [dark, gold, jewel] = [0x5a3a08, 0xffd45a, 0xe0284c].map(Rgb::hex);
        self.frame(area, 5, dark);
        self.frame(area.inset(1), 3, gold);
        for x in [area.x, area.right() - 13] {
            for y in [area.y, area.bottom() - 13] {
                self.rounded_box(Rect::new(x, y, 13, 13), jewel, gold);
            }
        }
    }

    /// Fills as much of `track`, from the left, as `part` is of `whole`. It rounds up, so
    /// that any `part` above 0 is visible.
    pub fn bar(&mut self, track: Rect, part: u64, whole: u64, colour: Rgb) {
        let filled = u128::from(part.min(whole)) * track.width.max(0) as u128;
        let width = filled.div_ceil(whole.max(1).into()) as i32;
        self.fill(Rect { width, ..track }, colour);
    }

    /// Draws a thick line through `points`, with square ends.
    pub fn line(&mut self, points: &[Point], width: i32, colour: Rgb) {
        let half = width as f32 / 2.0;
        for leg in points.windows(2) {
            let Some(heading) = Heading::new(leg[0], leg[1]) else { continue };
            let corners = [(0, -half, -half), (0, -half, half), (1, half, half), (1, half, -half)];
            self.polygon(
                &corners.map(|(end, on, aside)| heading.step(leg[end], on, aside)),
                colour,
            );
        }
    }

    /// Draws a triangle about `size` long and wide, centred on `at`, that points away from `from`.
    pub fn arrowhead(&mut self, from: Point, at: Point, size: i32, fill: Rgb, outline: Rgb) {
        let Some(heading) = Heading::new(from, at) else { return };
        for (size, colour) in [(size as f32 + 10.0, outline), (size as f32, fill)] {
            let corners = [(0.6, 0.0), (-0.3, 0.56), (-0.3, -0.56)];
            self.polygon(
                &corners.map(|(on, aside)| heading.step(at, on * size, aside * size)),
                colour,
            );
        }
    }

    /// Fills a polygon, which must be convex.
    fn polygon(&mut self, corners: &[(f32, f32)], colour: Rgb) {
        let (top, bottom) = extent(corners.iter().map(|corner| corner.1));
        for y in top..bottom {
            let middle = y as f32 + 0.5;
            let sides = corners.iter().zip(corners.iter().cycle().skip(1));
            let crossed = sides.filter(|(a, b)| (a.1 <= middle) != (b.1 <= middle));
            let (left, right) =
                extent(crossed.map(|(a, b)| a.0 + (b.0 - a.0) * (middle - a.1) / (b.1 - a.1)));
            self.fill(Rect::new(left, y, right - left, 1), colour);
        }
    }
}

/// The least and the greatest of `values`, rounded to whole pixels.
fn extent(values: impl Iterator<Item = f32>) -> (i32, i32) {
    let spans = values.map(|value| (value.round() as i32, value.round() as i32));
    spans.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default()
}

/// A direction as a unit vector.
struct Heading(f32, f32);

impl Heading {
    fn new(from: Point, to: Point) -> Option<Self> {
        let (right, down) = ((to.0 - from.0) as f32, (to.1 - from.1) as f32);
        let length = right.hypot(down);
        (from != to).then(|| Self(right / length, down / length))
    }

    fn step(&self, (x, y): Point, on: f32, aside: f32) -> (f32, f32) {
        (x as f32 + self.0 * on - self.1 * aside, y as f32 + self.1 * on + self.0 * aside)
    }
}
