//! The stage as a building with its front wall cut away.

use std::cmp::Reverse;

use turnstone_games::Id;
use turnstone_games::raid::{Ground, Order, Player, View};

use super::art::banner_name;
use super::brush::{ASH, BONE, Brush, INK, RED, SKY, TIMBER};
use super::crowd::{self, Figure, Standing};
use super::marks::Mark;
use super::plan::Plan;
use super::sprites::{BANNER_HEIGHT, SPRITES};
use super::{Scene, builds, figures, room};
use crate::paint::{Point, Rect, Rgb, point};

/// Less of a banner would show nothing that one could know it by.
const LEAST_SKY: i32 = 60;
/// Tell apart corridors that share a gap.
const CORRIDORS: [Rgb; 3] = [TIMBER, ASH, BONE];

/// Somebody's walk in the coming round.
struct Walk {
    start: Point,
    /// One for each link.
    ways: Vec<Vec<Point>>,
    colour: Rgb,
}

pub(super) fn draw(brush: &mut Brush, scene: &Scene<'_>, space: Rect) {
    let view = scene.view;
    let plan = Plan::new(view.location(), &view.ground, space);
    backdrop(brush, view, space, plan.sky);
    let rooms = || plan.rooms.iter().filter_map(|room| Some((room, view.ground.get(room.id)?)));
    for (room, sector) in rooms() {
        room::ground(brush, view, sector, room.area);
    }
    passages(brush, &plan, &view.ground);

    let crowd: Vec<_> =
        rooms().flat_map(|(room, _)| crowd::arrange(view, room.id, room.area)).collect();
    let walks: Vec<_> = crowd.iter().filter_map(|each| walk(view, &plan, each)).collect();
    for walk in &walks {
        let points: Vec<_> = [walk.start].into_iter().chain(walk.ways.concat()).collect();
        brush.trail(&points, walk.colour);
    }
    for (room, sector) in rooms() {
        room::signs(brush, scene, sector, room.area);
    }
    for standing in &crowd {
        figures::body(brush, scene, standing);
    }
    for walk in &walks {
        for way in &walk.ways {
            if let [.., from, to] = way[..] {
                brush.canvas.arrowhead(from, to, 26, walk.colour, INK);
            }
        }
    }
    builds::barricades(brush, view, &plan);
    for layer in [figures::labels, figures::tag] {
        crowd.iter().for_each(|standing| layer(brush, scene, standing));
    }
}

fn backdrop(brush: &mut Brush, view: &View, mut space: Rect, sky: Rect) {
    if sky.height >= LEAST_SKY {
        let sky = space.take_top(sky.height.min(BANNER_HEIGHT));
        let banner = SPRITES.banners.get(banner_name(view.location()));
        brush.canvas.clipped(sky, |canvas| canvas.blit(banner, sky));
    }
    brush.canvas.tile(SPRITES.facade, space);
}

pub(super) fn passages(brush: &mut Brush, plan: &Plan, ground: &Ground) {
    let mut links = Vec::new();
    for (nth, from) in plan.rooms.iter().enumerate() {
        let exits: Vec<_> = ground.exits(from.id).collect();
        let earlier = plan.rooms[..nth].iter().filter(|to| exits.contains(&to.id));
        links.extend(earlier.map(|to| (from.way_to(to), from.is_beside(to))));
    }
    // Corridors first, so that a ladder passes over one instead of seeming to join it.
    links.sort_by_key(|(way, _)| Reverse(way.len()));
    for ((way, is_doorway), &colour) in links.iter().zip(CORRIDORS.iter().cycle()) {
        passage(brush, way, *is_doorway, colour);
    }
}

fn passage(brush: &mut Brush, way: &[Point], is_doorway: bool, colour: Rgb) {
    let between = |a: Point, b: Point| point((a.0 + b.0) / 2, (a.1 + b.1) / 2);
    match *way {
        [from, to] if is_doorway => brush.mark(Mark::Doorway, between(from, to)),
        [from, to] => brush.mark(Mark::Ladder, between(from, to)),
        [from, second, .., last_but_one, to] => {
            for (end, lane) in [(from, second), (to, last_but_one)] {
                let ladder = point(end.0, end.1 + (end.1 - lane.1).signum() * 4);
                let rungs = SPRITES.marks.get(Mark::Ladder);
                brush.canvas.clipped(ladder.resized(40, 32), |canvas| canvas.blit(rungs, ladder));
            }
            let corridor = &way[1..way.len() - 1];
            brush.canvas.line(corridor, 13, INK);
            brush.canvas.line(corridor, 7, colour);
        }
        _ => {}
    }
}

fn walk(view: &View, plan: &Plan, standing: &Standing<'_>) -> Option<Walk> {
    let (from, route, colour) = match standing.figure {
        Figure::Pack(pack) if pack.intent.is_some() || pack.stunned > 0 => return None,
        Figure::Pack(pack) => (pack.sector, pack.route.clone(), RED),
        // One arrow is enough for a lane.
        Figure::Incoming { kind, lane, .. } if kind != lane.kinds[0].0 => return None,
        Figure::Incoming { lane, .. } => (lane.entrance(), lane.route[1..].to_vec(), RED),
        Figure::Player(player) => {
            (player.sector, view.ground.path(player.sector, errand(player)?).collect(), SKY)
        }
    };
    let rooms: Vec<_> = [from].into_iter().chain(route).map_while(|id| plan.room(id)).collect();
    let ways: Vec<_> = rooms.windows(2).map(|pair| pair[0].way_to(pair[1])).collect();
    (!ways.is_empty()).then_some(Walk { start: standing.area.centre(), ways, colour })
}

/// The sector that a player's order sends them to.
pub(super) fn errand(player: &Player) -> Option<Id> {
    match player.order {
        Order::Move(sector) | Order::Loot(sector) | Order::Pry(sector) | Order::Press(sector) => {
            Some(sector)
        }
        _ => None,
    }
}

impl Brush {
    /// The shaft of an arrow.
    pub(super) fn trail(&mut self, points: &[Point], colour: Rgb) {
        self.canvas.line(points, 11, INK);
        self.canvas.line(points, 6, colour);
    }
}
