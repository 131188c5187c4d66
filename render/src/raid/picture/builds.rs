//! Barricades on the map.

use turnstone_games::raid::View;

use super::brush::{Brush, GOLD, figure};
use super::marks::Mark;
use super::plan::Plan;
use crate::paint::{Rect, point};

/// Each stands across its passage, with the damage that it can still take.
pub(super) fn barricades(brush: &mut Brush, view: &View, plan: &Plan) {
    for barricade in &view.ground.barricades {
        let [Some(post), Some(other)] = barricade.link.map(|id| plan.room(id)) else { continue };
        // A corridor is barred where it leaves the builders' room.
        let way = post.way_to(other);
        let at = point((way[0].0 + way[1].0) / 2, (way[0].1 + way[1].1) / 2);
        let at = Rect { x: at.x.clamp(34, 686), ..at };
        brush.barricade(&figure(barricade.strength), at, post.is_beside(other));
    }
}

impl Brush {
    /// The strength goes where it hides nothing on the wall: under a doorway, and beside a ladder.
    pub(super) fn barricade(&mut self, strength: &str, at: Rect, is_doorway: bool) {
        let (sprite, plate) = if is_doorway { (14, (0, 46)) } else { (0, (-56, -4)) };
        self.mark(Mark::Barricade, at.shifted(0, sprite));
        self.chip(strength, at.shifted(plate.0, plate.1).resized(90, 28), GOLD);
    }
}
