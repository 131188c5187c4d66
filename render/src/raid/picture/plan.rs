//! Where each room goes, and the ways between rooms.

use std::collections::BTreeSet;

use turnstone_games::Id;
use turnstone_games::raid::{Ground, Location};

use super::sprites::BANNER_HEIGHT;
use crate::paint::{Point, Rect};

const MOST_COLUMNS: usize = 3;
const MOST_ROWS: usize = 3;
/// Between rooms. The one between floors holds ladders and corridors.
const GAP: (i32, i32) = (12, 24);
const LARGEST_CELL: (i32, i32) = (520, 400);

pub(super) struct Plan {
    pub rooms: Vec<Room>,
    /// What the rooms leave free above them.
    pub sky: Rect,
}

#[derive(Clone, Copy)]
pub(super) struct Room {
    pub id: Id,
    pub area: Rect,
    column: i32,
    row: i32,
}

impl Plan {
    pub fn new(site: &Location, ground: &Ground, mut space: Rect) -> Self {
        let cells = cells(site, ground);
        let columns = cells.iter().map(|cell| cell.1 + 1).max().unwrap_or(1);
        let rows = cells.iter().map(|cell| cell.2 + 1).max().unwrap_or(1);
        let width = ((space.width + GAP.0 - 8) / columns).min(LARGEST_CELL.0);
        let tallest = LARGEST_CELL.1.max(space.height + GAP.1 - 8 - BANNER_HEIGHT);
        let height = ((space.height + GAP.1 - 8) / rows).min(tallest);
        let building = space.take_bottom(height * rows - GAP.1 + 8);
        let building = building.resized(width * columns - GAP.0, building.height - 8);
        let first = Rect { width: width - GAP.0, height: height - GAP.1, ..building };
        let room = |(id, column, row)| Room {
            id,
            area: first.shifted(column * width, row * height),
            column,
            row,
        };
        Self { rooms: cells.into_iter().map(room).collect(), sky: space }
    }

    pub fn room(&self, id: Id) -> Option<&Room> {
        self.rooms.iter().find(|room| room.id == id)
    }
}

/// Each open sector's column and row. They are the location's own without the empty ones, unless
/// those overlap or would make rooms too small: then the sectors snake along in their order.
fn cells(site: &Location, ground: &Ground) -> Vec<(Id, i32, i32)> {
    let places = site.sectors.iter();
    let mut open: Vec<_> = places.filter(|place| ground.get(place.id).is_some()).collect();
    open.sort_by_key(|place| (place.at[1], place.at[0]));
    let used = |axis: usize| open.iter().map(|place| place.at[axis]).collect::<BTreeSet<_>>();
    let (columns, rows) = (used(0), used(1));
    let overlap = open.windows(2).any(|pair| pair[0].at == pair[1].at);
    let fits = !overlap && columns.len() <= MOST_COLUMNS && rows.len() <= MOST_ROWS;
    let across = if open.len() == 4 { 2 } else { MOST_COLUMNS };
    let cells = open.iter().enumerate().map(|(nth, place)| {
        let (column, row) = match nth / across {
            _ if fits => (columns.range(..place.at[0]).count(), rows.range(..place.at[1]).count()),
            row if row % 2 == 0 => (nth % across, row),
            row => (across - 1 - nth % across, row),
        };
        (place.id, column as i32, row as i32)
    });
    cells.collect()
}

/// The height of the back wall of a room. The rest is floor.
pub(super) fn wall_height(room: Rect) -> i32 {
    (room.height * 2 / 5).clamp(72, 140)
}

impl Room {
    pub fn is_beside(&self, other: &Self) -> bool {
        self.row == other.row && self.column.abs_diff(other.column) == 1
    }

    /// From this room's edge to the other's. It keeps to the gaps, so it crosses no third room.
    pub fn way_to(&self, other: &Self) -> Vec<Point> {
        if (self.row, self.column) > (other.row, other.column) {
            return other.way_to(self).into_iter().rev().collect();
        }
        let (from, to) = (self.area, other.area);
        if self.is_beside(other) {
            let y = from.y + wall_height(from) + 8;
            return vec![(from.right(), y), (to.x, y)];
        }
        if self.column == other.column && self.row + 1 == other.row {
            let x = from.right() - 76;
            return vec![(x, from.bottom()), (x, to.y)];
        }
        // Each ladder is in the corner nearest the other room. Corridors that lean opposite ways
        // keep to different lanes, since they may share a gap.
        let ladder = |area: Rect, right: bool, inset| {
            if right { area.right() - inset } else { area.x + inset }
        };
        let leaves = ladder(from, self.column < other.column, 20);
        let enters = ladder(to, other.column < self.column, 40);
        let lane = GAP.1 / 2 + if self.column < other.column { -3 } else { 5 };
        let (below, above) =
            (|area: Rect| area.bottom() + lane, |area: Rect| area.y - GAP.1 + lane);
        if self.row == other.row && self.row > 0 {
            let lane = above(from);
            return vec![(leaves, from.y), (leaves, lane), (enters, lane), (enters, to.y)];
        }
        let mut way = vec![(leaves, from.bottom()), (leaves, below(from))];
        if self.row == other.row {
            way.extend([(enters, below(to)), (enters, to.bottom())]);
            return way;
        }
        if self.row + 1 < other.row {
            let on_the_left = other.column > 0 && self.column <= other.column;
            let shaft = if on_the_left { to.x - GAP.0 / 2 } else { to.right() + GAP.0 / 2 };
            way.extend([(shaft, below(from)), (shaft, above(to))]);
        }
        way.extend([(enters, above(to)), (enters, to.y)]);
        way
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_way_between_any_two_rooms_joins_them_and_crosses_none() {
        let room = |(nth, cell): (i32, Rect)| Room {
            id: "room".parse().unwrap(),
            area: Rect { width: cell.width - GAP.0, height: cell.height - GAP.1, ..cell },
            column: nth % 3,
            row: nth / 3,
        };
        let rooms: Vec<_> = (0..).zip(Rect::new(0, 0, 720, 600).grid(3, 3)).map(room).collect();
        let meets = |area: Rect, a: Point, b: Point| {
            a.0.max(b.0) >= area.x
                && a.0.min(b.0) <= area.right()
                && a.1.max(b.1) >= area.y
                && a.1.min(b.1) <= area.bottom()
        };
        for (nth, from) in rooms.iter().enumerate() {
            for to in &rooms[..nth] {
                let way = from.way_to(to);
                let (first, last) = (way[0], way[way.len() - 1]);
                assert!(meets(from.area, first, first) && meets(to.area, last, last), "{way:?}");
                for leg in way.windows(2) {
                    let crossed = |room: &Room| meets(room.area.inset(1), leg[0], leg[1]);
                    assert!(!rooms.iter().any(crossed), "{way:?}");
                }
            }
        }
    }
}
