//! Rectangles, and splitting them for layout.

use super::Point;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    pub const fn shifted(self, right: i32, down: i32) -> Self {
        Self { x: self.x + right, y: self.y + down, ..self }
    }

    pub const fn inset(self, by: i32) -> Self {
        Self::new(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)
    }

    /// Takes `width` off the left side and returns it.
    pub fn take_left(&mut self, width: i32) -> Self {
        let taken = Self { width, ..*self };
        self.x += width;
        self.width -= width;
        taken
    }

    /// Takes `width` off the right side and returns it.
    pub fn take_right(&mut self, width: i32) -> Self {
        self.width -= width;
        Self { x: self.right(), width, ..*self }
    }

    /// Takes `height` off the top and returns it.
    pub fn take_top(&mut self, height: i32) -> Self {
        let taken = Self { height, ..*self };
        self.y += height;
        self.height -= height;
        taken
    }

    /// Takes `height` off the bottom and returns it.
    pub fn take_bottom(&mut self, height: i32) -> Self {
        self.height -= height;
        Self { y: self.bottom(), height, ..*self }
    }

    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub const fn centre(self) -> Point {
        (self.x + self.width / 2, self.y + self.height / 2)
    }

    /// A box of this size with the same centre.
    pub const fn resized(self, width: i32, height: i32) -> Self {
        let (x, y) = self.centre();
        Self::new(x - width / 2, y - height / 2, width, height)
    }

    /// Splits the box into equal cells, in reading order.
    pub fn grid(self, columns: i32, rows: i32) -> impl Iterator<Item = Self> {
        let cell =
            Self { width: self.width / columns.max(1), height: self.height / rows.max(1), ..self };
        (0..columns * rows)
            .map(move |nth| cell.shifted(nth % columns * cell.width, nth / columns * cell.height))
    }
}
