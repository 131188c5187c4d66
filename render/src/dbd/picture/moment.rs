//! The viewer's own hooking, rescue, snare or getaway, shown below the map.

use turnstone_games::dbd::Event;

use super::cast::Pose;
use super::signs::Sign;
use super::sprites::{AMBER, GREEN, INK, RED, WHITE};
use super::{Brush, point, recap};
use crate::dbd::words::Narrator;
use crate::paint::{Align, Rect};

/// Returns whether there was such a moment to draw.
pub(super) fn draw(brush: &mut Brush, narrator: &Narrator<'_>, mut area: Rect) -> bool {
    let (Some(event), Some(you)) = (narrator.moment(), narrator.you()) else { return false };
    if let (Event::ChaseLost(seat), Some(exchange)) = (event, narrator.last_exchange()) {
        let colour = if narrator.is_killer() { RED } else { GREEN };
        brush.heading(
            &narrator.about("moment-away", seat),
            area.take_top(62),
            colour,
            Align::Centre,
        );
        recap::draw(brush, narrator, exchange, area);
        return true;
    }
    let stage = area.take_right(280);
    let (left, right) = ((stage.x + 68, stage.bottom()), (stage.x + 206, stage.bottom()));
    brush.canvas.fill(stage, INK);
    let (key, seat) = match event {
        Event::Hooked { survivor, .. } => {
            brush.killer(false, (left.0, left.1 + 8));
            brush.survivor(survivor, Pose::Hang, right);
            let is_alive = narrator.view.card(survivor).health.is_inside();
            (if is_alive { "moment-hooked" } else { "moment-sacrificed" }, survivor)
        }
        Event::Rescued { by, survivor } => {
            brush.survivor(by, Pose::Run, left);
            brush.survivor(survivor, Pose::Stand, right);
            brush.sign(Sign::Rescue, point(stage.x + 140, stage.y + 60));
            ("moment-saved", survivor)
        }
        Event::Unhooked(seat) | Event::BrokeFree(seat) => {
            brush.sign(Sign::EmptyHook, point(left.0, stage.y + 110));
            brush.survivor(seat, Pose::Run, right);
            ("moment-saved", seat)
        }
        Event::Trapped(seat, _) => {
            brush.survivor(seat, Pose::Stand, stage_middle(stage));
            brush.sign(Sign::SprungSnare, point(stage.x + 140, stage.bottom() - 32));
            ("moment-snared", seat)
        }
        Event::ChaseLost(seat) | Event::ChaseGivenUp(seat) => {
            brush.survivor(seat, Pose::Run, stage_middle(stage));
            ("moment-away", seat)
        }
        _ => return false,
    };
    let mut text = area.inset(8);
    brush.heading(&narrator.about(key, seat), text.take_top(40), AMBER, Align::Left);
    brush.paragraph(&narrator.sentence(event), text.take_top(66), WHITE, Align::Left);
    let next = narrator.answer(you).unwrap_or_else(|| narrator.activity_and_progress(you));
    brush.paragraph(&next, text, GREEN, Align::Left);
    true
}

fn stage_middle(stage: Rect) -> (i32, i32) {
    (stage.centre().0, stage.bottom())
}
