//! The tiles, and the light on them.

use turnstone_games::Id;
use turnstone_games::dungeon::{Cell, Dir, Map, Pos, Tile};

use super::brush::Brush;
use super::camera::Camera;
use super::colours::DARK;
use super::sprites::BOARD;
use super::tileset::{TILE, gloom};
use crate::paint::{Point, Rect, SpriteId};

/// Beyond each of these distances from the nearest hero, in pixels, light is a step dimmer.
const RINGS: [i32; 3] = [150, 236, 322];
const REMEMBERED_STEPS: i32 = 5;
/// The side of a square that has one light.
const GRAIN: i32 = 4;

pub(super) struct Ground<'a> {
    pub map: &'a Map,
    pub depth: u32,
    /// `None` on the surface.
    pub region: Option<Id>,
    pub camera: Camera,
}

impl Ground<'_> {
    pub fn draw(&self, brush: &mut Brush) {
        let tiles = &BOARD.own.tiles;
        for (pos, area) in self.camera.tiles() {
            match self.tile(pos) {
                None => {}
                Some(Tile::Wall) => self.wall(brush, pos, area),
                Some(Tile::Water | Tile::Ship) => self.sea(brush, pos, area),
                Some(_) => self.floor(brush, pos, area),
            }
        }
        if let Some(bow) = Pos::all().find(|&pos| self.tile(pos) == Some(Tile::Ship)) {
            let hull = Rect { width: 2 * TILE, height: 5 * TILE, ..self.camera.tile(bow) };
            brush.canvas.blit(tiles.ship, hull);
        }
    }

    /// Dims all that has been drawn by its distance from `lamps`, and blacks out the unknown.
    pub fn light(&self, brush: &mut Brush, lamps: &[Pos]) {
        let lamps: Vec<_> = lamps.iter().map(|&pos| self.camera.tile(pos).centre()).collect();
        let daylight = self.depth == 0;
        for (pos, area) in self.camera.tiles() {
            match self.map.cell(pos) {
                Cell::Remembered(Tile::Floor) if daylight => {
                    brush.canvas.tint(area, DARK, gloom(1))
                }
                Cell::Remembered(_) if !daylight => {
                    brush.canvas.tint(area, DARK, gloom(REMEMBERED_STEPS));
                }
                Cell::Lit(_) if !daylight => fall_off(brush, area, &lamps),
                _ => {}
            }
        }
        for (pos, area) in self.camera.tiles().filter(|&(pos, _)| self.tile(pos).is_none()) {
            if Dir::ALL.iter().any(|&dir| self.tile(pos.step(dir)).is_some()) {
                brush.canvas.blit(BOARD.own.tiles.dark, area);
            }
        }
    }

    fn floor(&self, brush: &mut Brush, pos: Pos, area: Rect) {
        let look = BOARD.own.tiles.look(self.region);
        brush.canvas.blit(self.pick(&look.floors, pos), area);
        if self.tile(pos.step(Dir::N)) == Some(Tile::Wall) {
            let steps = if self.depth == 0 { 1 } else { 2 };
            brush.canvas.tint(Rect { height: 10, ..area }, DARK, gloom(steps));
        }
        if self.one_in(12, pos) {
            brush.canvas.blit(self.pick(&look.litter, pos), area);
        }
    }

    fn wall(&self, brush: &mut Brush, pos: Pos, area: Rect) {
        let look = BOARD.own.tiles.look(self.region);
        let open = |dir| self.tile(pos.step(dir)).is_some_and(|tile| tile != Tile::Wall);
        brush.canvas.blit(self.pick(&look.rocks, pos), area);
        for (dir, rims) in [Dir::N, Dir::E, Dir::W].into_iter().zip(&look.rims) {
            if open(dir) {
                brush.canvas.blit(self.pick(rims, pos), area);
            }
        }
        if open(Dir::S) {
            brush.canvas.blit(self.pick(&look.faces, pos), area);
        }
        // Palms grow on top of the cliffs, and all else hangs on a wall's face.
        if open(Dir::S) != (self.depth == 0) && self.one_in(3, pos) {
            brush.canvas.blit(look.wall_prop, area);
        }
    }

    fn sea(&self, brush: &mut Brush, pos: Pos, area: Rect) {
        let tiles = &BOARD.own.tiles;
        brush.canvas.blit(self.pick(&tiles.sea, pos), area);
        for (dir, surf) in Dir::ALL.into_iter().zip(tiles.surf) {
            if self.tile(pos.step(dir)).is_some_and(Tile::is_walkable) {
                brush.canvas.blit(surf, area);
            }
        }
    }

    fn tile(&self, pos: Pos) -> Option<Tile> {
        self.map.cell(pos).tile()
    }

    fn pick(&self, variants: &[SpriteId], pos: Pos) -> SpriteId {
        variants[(self.noise(pos) >> 8) as usize % variants.len()]
    }

    fn one_in(&self, many: u32, pos: Pos) -> bool {
        (self.noise(pos) >> 20).is_multiple_of(many)
    }

    /// The same for a tile in every frame.
    fn noise(&self, pos: Pos) -> u32 {
        [pos.x.cast_unsigned(), pos.y.cast_unsigned(), 0].iter().fold(self.depth, |mixed, part| {
            (mixed ^ mixed >> 15).wrapping_add(*part).wrapping_add(1).wrapping_mul(0x9e37_79b1)
        })
    }
}

fn fall_off(brush: &mut Brush, tile: Rect, lamps: &[Point]) {
    const ACROSS: usize = (TILE / GRAIN) as usize;
    let steps_at = |x: i32, y: i32| {
        let nearest = lamps.iter().map(|lamp| (lamp.0 - x).pow(2) + (lamp.1 - y).pow(2)).min();
        RINGS.iter().filter(|ring| nearest.is_none_or(|it| it > ring.pow(2))).count() as i32
    };
    let rows: [[i32; ACROSS]; ACROSS] = std::array::from_fn(|row| {
        let middle = |start: i32, nth: usize| start + nth as i32 * GRAIN + GRAIN / 2;
        std::array::from_fn(|column| steps_at(middle(tile.x, column), middle(tile.y, row)))
    });
    let mut rest = tile;
    for alike in rows.chunk_by(|a, b| a == b) {
        let mut strip = rest.take_top(alike.len() as i32 * GRAIN);
        for run in alike[0].chunk_by(|a, b| a == b) {
            let area = strip.take_left(run.len() as i32 * GRAIN);
            if run[0] > 0 {
                brush.canvas.tint(area, DARK, gloom(run[0]));
            }
        }
    }
}
