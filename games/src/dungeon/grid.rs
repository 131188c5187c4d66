//! Places, directions and tiles.

use serde::{Deserialize, Serialize};

/// Of every floor, in tiles.
pub const WIDTH: i32 = 21;
/// Of every floor, in tiles.
pub const HEIGHT: i32 = 15;
pub(super) const AREA: usize = (WIDTH * HEIGHT) as usize;

/// A tile's place. `x` grows to the right and `y` downwards, both from 0.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "(i8, i8)", into = "(i8, i8)")]
pub struct Pos {
    pub x: i32,
    pub y: i32,
}

impl Pos {
    /// Every place of a floor, row by row.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| Self { x, y }))
    }

    pub fn step(self, dir: Dir) -> Self {
        let (x, y) = dir.offset();
        Self { x: self.x + x, y: self.y + y }
    }

    /// In steps over open ground. A diagonal step is one step.
    pub fn distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    /// The square of the distance as the crow flies.
    pub(super) fn squared_distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).pow(2) + self.y.abs_diff(other.y).pow(2)
    }

    pub(super) fn around(self) -> impl Iterator<Item = Self> + Clone {
        Dir::ALL.into_iter().map(move |dir| self.step(dir))
    }

    /// The places in a straight line from here, without this one.
    pub(super) fn ray(self, dir: Dir) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self.step(dir)), move |pos| Some(pos.step(dir)))
    }

    /// The direction that leads towards `other`, unless that is here.
    pub(super) fn towards(self, other: Self) -> Option<Dir> {
        let offset = ((other.x - self.x).signum(), (other.y - self.y).signum());
        Dir::ALL.into_iter().find(|dir| dir.offset() == offset)
    }

    pub(super) fn index(self) -> Option<usize> {
        let inside = (0..WIDTH).contains(&self.x) && (0..HEIGHT).contains(&self.y);
        inside.then(|| (self.y * WIDTH + self.x) as usize)
    }
}

impl From<(i8, i8)> for Pos {
    fn from((x, y): (i8, i8)) -> Self {
        Self { x: x.into(), y: y.into() }
    }
}

impl From<Pos> for (i8, i8) {
    fn from(pos: Pos) -> Self {
        (pos.x as i8, pos.y as i8)
    }
}

/// A point of the compass. North is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Dir {
    N,
    E,
    S,
    W,
    Ne,
    Se,
    Sw,
    Nw,
}

impl Dir {
    /// The straight ones come first, so that paths do not zigzag.
    pub const ALL: [Self; 8] =
        [Self::N, Self::E, Self::S, Self::W, Self::Ne, Self::Se, Self::Sw, Self::Nw];

    /// What a step adds to `x` and `y`.
    pub fn offset(self) -> (i32, i32) {
        [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["n", "e", "s", "w", "ne", "se", "sw", "nw"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// Rock. On the surface, cliffs and boulders.
    Wall,
    /// On the surface, sand.
    Floor,
    StairsUp,
    /// On the surface, the cave mouth.
    StairsDown,
    /// The sea, on the surface only. It stops feet but not eyes.
    Water,
    /// Jor Jarrus's ship at anchor, on the surface only: one block, 2 tiles wide and 5 high.
    Ship,
}

impl Tile {
    pub fn is_walkable(self) -> bool {
        matches!(self, Self::Floor | Self::StairsUp | Self::StairsDown)
    }
}

/// What the party knows of a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Unknown,
    /// Seen before, and out of sight now.
    Remembered(Tile),
    /// In sight.
    Lit(Tile),
}

impl Cell {
    pub fn tile(self) -> Option<Tile> {
        match self {
            Self::Unknown => None,
            Self::Remembered(tile) | Self::Lit(tile) => Some(tile),
        }
    }
}

/// A floor as the party knows it: [`WIDTH`] by [`HEIGHT`] cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map(Vec<Cell>);

impl Map {
    pub fn from_fn(cell: impl FnMut(Pos) -> Cell) -> Self {
        Self(Pos::all().map(cell).collect())
    }

    /// Beyond the edge all is unknown.
    pub fn cell(&self, pos: Pos) -> Cell {
        pos.index().map_or(Cell::Unknown, |index| self.0[index])
    }
}

/// A set of places, stored as a bitmap in hexadecimal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(super) struct Places([u64; AREA.div_ceil(64)]);

impl Places {
    pub fn contains(&self, pos: Pos) -> bool {
        pos.index().is_some_and(|index| self.0[index / 64] >> (index % 64) & 1 == 1)
    }

    pub fn insert(&mut self, pos: Pos) {
        if let Some(index) = pos.index() {
            self.0[index / 64] |= 1 << (index % 64);
        }
    }

    pub fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(word, more)| *word |= more);
    }
}

impl FromIterator<Pos> for Places {
    fn from_iter<I: IntoIterator<Item = Pos>>(all: I) -> Self {
        let mut places = Self::default();
        all.into_iter().for_each(|pos| places.insert(pos));
        places
    }
}

impl From<Places> for String {
    fn from(places: Places) -> Self {
        places.0.map(|word| format!("{word:016x}")).concat()
    }
}

impl TryFrom<String> for Places {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let mut places = Self::default();
        for (index, word) in places.0.iter_mut().enumerate() {
            let digits = text.get(index * 16..(index + 1) * 16).ok_or("the bitmap is too short")?;
            *word = u64::from_str_radix(digits, 16).map_err(|_| "the bitmap is not hexadecimal")?;
        }
        Ok(places)
    }
}
