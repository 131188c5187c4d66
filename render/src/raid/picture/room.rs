//! One sector: its walls, what is built into it, and what threatens it.

use turnstone_games::Id;
use turnstone_games::raid::{Container, Location, Sector, Stat, View, Wave};

use super::Scene;
use super::art::{WALLS, look, props_name};
use super::brush::{BLOOD, BONE, BRASS, Brush, FONTS, GOLD, INK, RED, SLATE, STEEL, WHITE, figure};
use super::marks::Mark;
use super::plan::wall_height;
use super::sprites::{PROPS_SIZE, SPRITES};
use crate::paint::{Align, Rect, Rgb, point};
use crate::raid::Thing;

const SIGN_HEIGHT: i32 = 30;
const FIXTURE_WIDTH: i32 = 42;
const LITTER: [Mark; 4] = [Mark::Stain, Mark::Papers, Mark::Cracks, Mark::Bones];
/// Where puddles and flames go, in hundredths of the floor.
const SPOTS: [(i32, i32); 5] = [(28, 66), (74, 34), (70, 80), (22, 24), (50, 50)];

/// The names that choose a room's art.
#[derive(Clone, Copy)]
pub(super) struct Decor<'a> {
    pub location: &'a str,
    pub area: &'a str,
    pub sector: &'a str,
}

impl<'a> Decor<'a> {
    pub fn of(site: &'a Location, sector: &'a Id) -> Self {
        let place = site.sectors.iter().find(|place| place.id == *sector);
        let area = place.map_or("", |place| place.area.as_str());
        Self { location: look(site), area, sector: sector.as_str() }
    }
}

impl Brush {
    /// An empty room whose back wall is `wall` high.
    pub(super) fn interior(&mut self, decor: Decor<'_>, area: Rect, wall: i32) {
        let style = if WALLS.has(decor.area) { decor.area } else { decor.location };
        let mut floor = area;
        let wall = floor.take_top(wall);
        self.canvas.tile(SPRITES.walls.get(style), wall);
        self.canvas.tile(SPRITES.floors.get(style), floor);
        self.canvas.fill(Rect { height: 3, ..floor }.shifted(0, -2), SLATE);
        self.canvas.tint(Rect { height: 8, ..floor }, INK, 70);
        let props = SPRITES.props.get(props_name(decor.sector));
        let row = Rect { y: floor.y + 4 - PROPS_SIZE.1, height: PROPS_SIZE.1, ..area };
        self.canvas.clipped(area, |canvas| {
            row.grid((area.width / PROPS_SIZE.0).max(1), 1)
                .for_each(|cell| canvas.blit(props, cell));
        });
        self.canvas.frame(area.inset(-3), 3, STEEL);
        self.canvas.frame(area, 2, INK);
    }

    /// Marks a room where something is about to land.
    pub(super) fn cordon(&mut self, area: Rect) {
        self.canvas.tint(area, BLOOD, 110);
        self.canvas.frame(area.inset(-3), 5, RED);
        let tape = SPRITES.marks.get(Mark::Hazard);
        for y in [area.y, area.bottom() - 10] {
            self.canvas.tile(tape, Rect { y, height: 10, ..area });
        }
    }

    /// Takes its width off the left of `line`.
    pub(super) fn nameplate(&mut self, name: &str, line: &mut Rect, colours: (Rgb, Rgb)) {
        let plate = line.take_left((FONTS.small.width(name) + 14).min(line.width));
        self.canvas.rounded_box(plate, colours.0, INK);
        self.small(name, plate.inset(4), colours.1, Align::Centre);
    }

    /// Takes its width off the left of `line`.
    pub(super) fn badge(&mut self, badge: &Badge, line: &mut Rect) {
        let mut plate = line.take_left(badge.width());
        self.canvas.rounded_box(plate, badge.colours.0, badge.colours.1);
        self.mark(badge.mark, plate.take_left(32));
        self.small(&badge.text, plate, WHITE, Align::Left);
    }
}

/// A mark and a number on a plate.
pub(super) struct Badge {
    mark: Mark,
    text: String,
    colours: (Rgb, Rgb),
}

impl Badge {
    pub fn alarming(mark: Mark, number: u32) -> Self {
        Self { mark, text: figure(number), colours: (BLOOD, WHITE) }
    }

    fn plain(mark: Mark, number: u32) -> Self {
        Self { colours: (INK, STEEL), ..Self::alarming(mark, number) }
    }

    fn width(&self) -> i32 {
        FONTS.small.width(&self.text) + 38
    }
}

/// All that lies behind passages, arrows and figures.
pub(super) fn ground(brush: &mut Brush, view: &View, sector: &Sector, area: Rect) {
    let decor = Decor::of(view.location(), &sector.id);
    let mut floor = area;
    let wall = floor.take_top(wall_height(area));
    brush.interior(decor, area, wall.height);

    let spots = SPOTS
        .map(|(x, y)| point(floor.x + floor.width * x / 100, floor.y + floor.height * y / 100));
    // The name decides, so that a room keeps its look.
    let seed: usize = sector.id.as_str().bytes().map(usize::from).sum();
    for nth in seed..seed + (floor.height / 70) as usize {
        brush.mark(LITTER[nth % LITTER.len()], spots[nth % 3 + seed % 2]);
    }
    for &spot in spots.iter().take((sector.muck as usize).saturating_mul(2)) {
        brush.mark(Mark::Puddle, spot);
    }
    if sector.trap.is_some() {
        for x in [floor.x + 38, floor.right() - 38] {
            brush.mark(Mark::Trap, point(x, floor.bottom() - 26));
        }
    }
    if sector.fire > 0 {
        brush.canvas.tint(floor, BRASS, 150);
        spots.iter().for_each(|spot| brush.mark(Mark::Flames, spot.shifted(0, -8)));
    }
    if view.damage_aimed_at(sector.id).is_some() || sector.fall.is_some() {
        brush.cordon(area);
    }
    if sector.is_doomed() {
        spots[1..4].iter().for_each(|spot| brush.mark(Mark::Boulders, spot.shifted(0, -10)));
    }
    if departure(view, sector).is_some() {
        brush.mark(Mark::Train, Rect { y: floor.y - 56, height: 64, ..area });
        brush.canvas.frame(area.inset(-3), 5, GOLD);
    }
}

/// The name, the badges, and the things to use.
pub(super) fn signs(brush: &mut Brush, scene: &Scene<'_>, sector: &Sector, area: Rect) {
    let is_here = scene.viewer().is_some_and(|me| me.sector == sector.id);
    let mut top = Rect { height: SIGN_HEIGHT, ..area };
    let name = scene.title(Thing::Sector, sector.id);
    brush.nameplate(&name, &mut top, if is_here { (BONE, INK) } else { (INK, BONE) });

    let mut second = top;
    (second.x, second.y, second.width) = (area.x, top.bottom() + 2, area.width);
    for badge in badges(scene.view, sector) {
        brush.badge(&badge, if badge.width() <= top.width { &mut top } else { &mut second });
    }

    let mut fixtures = fixtures(sector);
    if sector.id == scene.view.post {
        let has_turret = scene.view.players.iter().any(|it| it.boosts.of(Stat::Turret) > 0);
        fixtures.extend(has_turret.then_some((Mark::Turret, false)));
        fixtures.push((Mark::Post, true));
    }
    let wall = wall_height(area);
    let is_clear_of_badges = wall - 44 >= 2 * SIGN_HEIGHT;
    let room = if is_clear_of_badges { area.width } else { second.width } - 20;
    let step =
        ((room - FIXTURE_WIDTH) / (fixtures.len() as i32 - 1).max(1)).clamp(0, FIXTURE_WIDTH);
    for (nth, (mark, is_of_use)) in (0..).zip(fixtures) {
        let at = point(area.right() - 36 - nth * step, area.y + wall - 17);
        if is_of_use {
            brush.canvas.silhouette(SPRITES.marks.get(mark), at, 2, WHITE);
        }
        brush.mark(mark, at);
    }
}

fn badges(view: &View, sector: &Sector) -> impl Iterator<Item = Badge> {
    let fall = sector.fall.map(|fall| Badge::alarming(Mark::Rocks, fall.rounds));
    let blow = view.damage_aimed_at(sector.id).map(|damage| Badge::alarming(Mark::Blast, damage));
    let train = departure(view, sector)
        .map(|rounds| Badge { colours: (BRASS, GOLD), ..Badge::plain(Mark::Waiting, rounds) });
    let charges = sector.trap.map_or(0, |trap| trap.charges);
    let lasting =
        [(Mark::SmallTrap, charges), (Mark::Fire, sector.fire), (Mark::Muck, sector.muck)];
    let lasting = lasting.map(|(mark, left)| (left > 0).then(|| Badge::plain(mark, left)));
    [blow, fall, train].into_iter().chain(lasting).flatten()
}

/// Rounds until the train leaves this sector.
fn departure(view: &View, sector: &Sector) -> Option<u32> {
    match view.current {
        Wave::Train { boarding, rounds } if boarding == sector.id => Some(rounds),
        _ => None,
    }
}

/// From the right, each with whether a player can still get something from it.
pub(super) fn fixtures(sector: &Sector) -> Vec<(Mark, bool)> {
    let either = |fresh, marks: [Mark; 2]| (if fresh { marks[0] } else { marks[1] }, fresh);
    let spawner = sector.spawner.then_some((Mark::Spawner, false));
    let door = sector.door.map(|door| either(!door.open, [Mark::Door, Mark::DoorOpen]));
    let switch = sector.switch.map(|it| either(it.ready, [Mark::Switch, Mark::SwitchSpent]));
    let chests = sector.chests.iter().map(|chest| match chest.kind {
        Container::Chest => either(chest.full, [Mark::Chest, Mark::ChestEmpty]),
        Container::Barrel => either(chest.full, [Mark::Barrel, Mark::BarrelEmpty]),
    });
    [spawner, door, switch].into_iter().flatten().chain(chests).collect()
}
