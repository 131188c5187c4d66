//! The bottom line of a board: the viewer's ability, items, families of upgrades and artifacts.

use std::collections::BTreeSet;

use turnstone_games::raid::Player;

use super::Scene;
use super::brush::{ASH, Brush, GOLD, SLATE, WHITE};
use super::marks::Mark;
use super::sprites::SPRITES;
use crate::paint::{Align, Rect, point};

const ICON: i32 = 44;
const FAMILY_WIDTH: i32 = 56;

pub(super) fn draw(brush: &mut Brush, scene: &Scene<'_>, me: &Player, area: Rect) {
    brush.panel(area);
    let (config, mut line) = (&scene.view.config, area.inset(4));
    if let Some(ability) = me.ability {
        let (icon, state) = (line.take_left(ICON), line.take_left(36));
        brush.canvas.blit(SPRITES.abilities.get(ability.as_str()), icon);
        if me.cooldown == 0 {
            brush.mark(Mark::Ready, state.shifted(-4, 0));
        } else {
            brush.canvas.tint(icon, SLATE, 130);
            brush.small(&me.cooldown.min(99).to_string(), state, ASH, Align::Left);
        }
    }
    for (item, &count) in &me.items {
        brush.canvas.blit(SPRITES.items.get(item.name()), line.take_left(ICON));
        let width = brush.number(&count.min(99).to_string(), line, WHITE, Align::Left);
        line.take_left(width + 8);
    }
    for &family in config.families.keys().rev() {
        let depth = config.depth(me, family);
        if depth > 0 && line.width >= FAMILY_WIDTH + ICON {
            let mut slot = line.take_right(FAMILY_WIDTH);
            brush.canvas.blit(SPRITES.families.get(family.as_str()), slot.take_left(30));
            brush.small(&depth.min(99).to_string(), slot, GOLD, Align::Left);
        }
    }
    let artifacts: BTreeSet<_> = me.artifacts.iter().collect();
    let step = ((line.width - ICON) / (artifacts.len() as i32 - 1).max(1)).clamp(0, ICON + 2);
    for (nth, artifact) in (0..).zip(artifacts) {
        let at = point(line.right() - ICON / 2 - nth * step, line.centre().1);
        brush.canvas.blit(SPRITES.artifacts.get(artifact.as_str()), at);
    }
}
