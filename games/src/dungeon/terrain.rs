//! The rock of a floor: how it is carved, what can be seen in it, and the ways through it.

use pathfinding::directed::bfs::{bfs, bfs_reach};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use symmetric_shadowcasting::compute_fov;

use super::grid::{AREA, Places};
use super::{HEIGHT, Pos, Tile, WIDTH};
use crate::Rng;
use crate::numbers::chance;

/// Each cell of this grid holds one cave.
const COLUMNS: i32 = 3;
const ROWS: i32 = 2;
pub(super) const CAVES: usize = (COLUMNS * ROWS) as usize;
const LOOP_CHANCE: u32 = 40;
const CRUMBLE_CHANCE: u32 = 22;

/// Digits are the orcs' posts.
const SURFACE: [&str; HEIGHT as usize] = [
    "#################~~~~",
    "#########.......~~~~~",
    "######..........~~~~~",
    "####.............~~~~",
    "###...#..........~~~~",
    "##...........7.3.~SS~",
    "##..........0.....SS~",
    "#>...........2..5.SS~",
    "##..........1.....SS~",
    "##...........8.4.~SS~",
    "###....#......6..~~~~",
    "####.............~~~~",
    "######..........~~~~~",
    "########........~~~~~",
    "#################~~~~",
];

#[derive(Clone, Debug)]
pub(super) struct Terrain {
    tiles: Vec<Tile>,
    /// The surface has none.
    pub up: Option<Pos>,
    pub down: Pos,
    /// The second way down. On the surface both start at the cave mouth.
    pub branch: Pos,
}

impl Default for Terrain {
    fn default() -> Self {
        Self {
            tiles: vec![Tile::Wall; AREA],
            up: None,
            down: Pos::default(),
            branch: Pos::default(),
        }
    }
}

impl Terrain {
    pub fn surface() -> Self {
        let mut terrain = Self::default();
        for (pos, sign) in surface_signs() {
            let tile = match sign {
                b'#' => Tile::Wall,
                b'~' => Tile::Water,
                b'S' => Tile::Ship,
                b'>' => Tile::StairsDown,
                _ => Tile::Floor,
            };
            terrain.set(pos, tile);
        }
        terrain.branch = terrain.down;
        terrain
    }

    /// Where the orcs stand, from the front of the camp to its back.
    pub fn posts() -> Vec<Pos> {
        let mut posts: Vec<_> = surface_signs().filter(|(_, sign)| sign.is_ascii_digit()).collect();
        posts.sort_by_key(|&(_, sign)| sign);
        posts.into_iter().map(|(pos, _)| pos).collect()
    }

    /// Also gives the middle of each cave, in order of distance from the stairs up. The first has
    /// those stairs, and the last the stairs down.
    pub fn carve(rng: &mut Rng) -> (Self, Vec<Pos>) {
        let mut terrain = Self::default();
        let cells = (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| (column, row)));
        let middles: Vec<Pos> = cells.map(|cell| terrain.hollow(cell, rng)).collect();
        terrain.join(&middles, rng);
        terrain.crumble(rng);

        let up = *middles.choose(rng).expect("there are caves");
        let caves: Vec<Pos> = terrain.spread(up).filter(|pos| middles.contains(pos)).collect();
        terrain.set(up, Tile::StairsUp);
        terrain.set(caves[CAVES - 1], Tile::StairsDown);
        terrain.fork();
        (terrain, caves)
    }

    pub fn tile(&self, pos: Pos) -> Tile {
        pos.index().map_or(Tile::Wall, |index| self.tiles[index])
    }

    pub fn is_walkable(&self, pos: Pos) -> bool {
        self.tile(pos).is_walkable()
    }

    /// Whoever is seen from `eye` sees it too.
    pub fn sight(&self, eye: Pos, radius: u32) -> Places {
        let place = |(x, y): (isize, isize)| Pos { x: x as i32, y: y as i32 };
        let mut seen = Places::default();
        compute_fov(
            (eye.x as isize, eye.y as isize),
            &mut |at| self.tile(place(at)) == Tile::Wall || eye.distance(place(at)) > radius,
            &mut |at| {
                if within(eye, place(at), radius) {
                    seen.insert(place(at));
                }
            },
        );
        seen
    }

    /// Every place that can be walked to, the nearest first.
    pub fn spread(&self, from: Pos) -> impl Iterator<Item = Pos> {
        bfs_reach(from, |pos| pos.around().filter(|&next| self.is_walkable(next)))
    }

    /// The `open` places within `most` steps of any of `from`, each with its steps, the nearest
    /// first.
    pub fn flood(&self, from: &[Pos], most: u32, open: impl Fn(Pos) -> bool) -> Vec<(Pos, u32)> {
        let mut reached: Places = from.iter().copied().collect();
        let mut found: Vec<_> = from.iter().map(|&pos| (pos, 0)).collect();
        let mut next = 0;
        while let Some(&(pos, steps)) = found.get(next).filter(|(_, steps)| *steps < most) {
            next += 1;
            for near in pos.around() {
                if !reached.contains(near) && self.is_walkable(near) && open(near) {
                    reached.insert(near);
                    found.push((near, steps + 1));
                }
            }
        }
        found
    }

    /// The steps of a shortest walk over `open` places to a `goal`. None are needed from a goal.
    pub fn route(
        &self,
        from: Pos,
        open: impl Fn(Pos) -> bool,
        goal: impl Fn(Pos) -> bool,
    ) -> Option<Vec<Pos>> {
        let open = |pos: &Pos| self.is_walkable(*pos) && open(*pos);
        let mut route = bfs(&from, |pos| pos.around().filter(open), |&pos| goal(pos))?;
        route.remove(0);
        Some(route)
    }

    fn set(&mut self, pos: Pos, tile: Tile) {
        match tile {
            Tile::StairsUp => self.up = Some(pos),
            Tile::StairsDown => self.down = pos,
            _ => {}
        }
        if let Some(index) = pos.index() {
            self.tiles[index] = tile;
        }
    }

    /// Opens the second way down, a little apart from the first.
    fn fork(&mut self) {
        let is_apart = |&pos: &Pos| pos.distance(self.down) >= 2 && self.tile(pos) == Tile::Floor;
        let branch = self.spread(self.down).find(is_apart).unwrap_or(self.down);
        self.branch = branch;
        if let Some(index) = branch.index() {
            self.tiles[index] = Tile::StairsDown;
        }
    }

    /// Digs a cave in a cell of the grid, and gives its middle.
    fn hollow(&mut self, (column, row): (i32, i32), rng: &mut Rng) -> Pos {
        let mut side = |cell: i32, size: i32| {
            let length = rng.random_range(3..=size - 2);
            let start = cell * size + rng.random_range(1..size - length);
            start..start + length
        };
        let (xs, ys) = (side(column, WIDTH / COLUMNS), side(row, HEIGHT / ROWS));
        for y in ys.clone() {
            xs.clone().for_each(|x| self.set(Pos { x, y }, Tile::Floor));
        }
        Pos { x: (xs.start + xs.end) / 2, y: (ys.start + ys.end) / 2 }
    }

    /// Tunnels between neighbouring caves: enough to join them all, and by chance a loop.
    fn join(&mut self, middles: &[Pos], rng: &mut Rng) {
        let columns = COLUMNS as usize;
        let across =
            (0..CAVES).filter(|cave| (cave + 1) % columns != 0).map(|cave| (cave, cave + 1));
        let down = (columns..CAVES).map(|cave| (cave - columns, cave));
        let mut pairs: Vec<_> = across.chain(down).collect();
        pairs.shuffle(rng);
        let mut groups: Vec<usize> = (0..CAVES).collect();
        for (one, other) in pairs {
            let (kept, merged) = (groups[one], groups[other]);
            if kept != merged || chance(rng, LOOP_CHANCE) {
                groups.iter_mut().filter(|group| **group == merged).for_each(|group| *group = kept);
                self.tunnel(middles[one], middles[other], rng);
            }
        }
    }

    fn tunnel(&mut self, mut at: Pos, to: Pos, rng: &mut Rng) {
        while at != to {
            if at.y == to.y || (at.x != to.x && rng.random()) {
                at.x += (to.x - at.x).signum();
            } else {
                at.y += (to.y - at.y).signum();
            }
            self.set(at, Tile::Floor);
        }
    }

    /// Roughens the walls. Only rock beside a floor falls, so all stays connected.
    fn crumble(&mut self, rng: &mut Rng) {
        let exposed = |pos: &Pos| pos.around().take(4).any(|next| self.is_walkable(next));
        let loose: Vec<Pos> = Pos::all().filter(is_inner).filter(exposed).collect();
        for pos in loose {
            if chance(rng, CRUMBLE_CHANCE) {
                self.set(pos, Tile::Floor);
            }
        }
    }
}

/// Whether `pos` is in the circle of this radius.
pub(super) fn within(middle: Pos, pos: Pos, radius: u32) -> bool {
    middle.squared_distance(pos) <= radius.saturating_mul(radius + 1)
}

fn is_inner(pos: &Pos) -> bool {
    (1..WIDTH - 1).contains(&pos.x) && (1..HEIGHT - 1).contains(&pos.y)
}

fn surface_signs() -> impl Iterator<Item = (Pos, u8)> {
    Pos::all().zip(SURFACE.iter().flat_map(|row| row.bytes()))
}

#[cfg(test)]
impl Terrain {
    /// One open room, with the stairs in its upper corners.
    pub fn hall() -> Self {
        let mut terrain = Self::default();
        Pos::all().filter(is_inner).for_each(|pos| terrain.set(pos, Tile::Floor));
        terrain.set(Pos { x: 1, y: 1 }, Tile::StairsUp);
        terrain.set(Pos { x: WIDTH - 2, y: 1 }, Tile::StairsDown);
        terrain.fork();
        terrain
    }
}
