//! Which tiles the picture shows, and where.

use turnstone_games::dungeon::{HEIGHT, Pos, View, WIDTH};

use super::tileset::TILE;
use crate::paint::Rect;

/// Tiles that show on every side of the hero, wherever the enemies are.
const MARGIN: i32 = 1;

#[derive(Clone, Copy)]
pub(super) struct Camera {
    /// In pixels.
    pub window: Rect,
    /// The top left tile.
    pub corner: Pos,
}

impl Camera {
    /// Centres on the hero, then slides to take in as many enemies and allies as it can.
    pub fn following(view: &View, window: Rect) -> Self {
        // A fallen hero watches the nearest ally who still stands.
        let own = view.hero().pos;
        let standing = view.standing().map(|hero| hero.pos);
        let hero = standing.min_by_key(|pos| pos.distance(own)).unwrap_or(own);
        let mut across = Slide::new(hero.x, window.width / TILE, WIDTH);
        let mut down = Slide::new(hero.y, window.height / TILE, HEIGHT);
        let foes = view.foes.iter().map(|foe| foe.pos);
        for pos in foes.chain(view.heroes.iter().map(|ally| ally.pos)) {
            if let (Some(x), Some(y)) = (across.showing(pos.x), down.showing(pos.y)) {
                (across, down) = (x, y);
            }
        }
        Self { window, corner: Pos { x: across.start(), y: down.start() } }
    }

    pub fn tile(self, pos: Pos) -> Rect {
        let (right, down) = (pos.x - self.corner.x, pos.y - self.corner.y);
        Rect::new(self.window.x + right * TILE, self.window.y + down * TILE, TILE, TILE)
    }

    /// The tile of `pos`, if that shows.
    pub fn shown(self, pos: Pos) -> Option<Rect> {
        let (tile, window) = (self.tile(pos), self.window);
        let inside = (window.x..window.right()).contains(&tile.x)
            && (window.y..window.bottom()).contains(&tile.y);
        inside.then_some(tile)
    }

    /// Every place that shows, with its tile, in reading order.
    pub fn tiles(self) -> impl Iterator<Item = (Pos, Rect)> {
        Pos::all().filter_map(move |pos| Some((pos, self.shown(pos)?)))
    }
}

/// Where the window may start along one axis.
#[derive(Clone, Copy)]
struct Slide {
    length: i32,
    centred: i32,
    least: i32,
    most: i32,
}

impl Slide {
    fn new(hero: i32, length: i32, floor: i32) -> Self {
        let on_floor = |start: i32| start.clamp(0, floor - length);
        Self {
            length,
            centred: hero - length / 2,
            least: on_floor(hero + MARGIN + 1 - length),
            most: on_floor(hero - MARGIN),
        }
    }

    fn showing(self, at: i32) -> Option<Self> {
        let (least, most) = (self.least.max(at + 1 - self.length), self.most.min(at));
        (least <= most).then_some(Self { least, most, ..self })
    }

    fn start(self) -> i32 {
        self.centred.clamp(self.least, self.most)
    }
}
