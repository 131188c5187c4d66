//! Roles to pick from, as cards.

use turnstone_games::Id;
use turnstone_games::raid::Player;

use super::Scene;
use super::brush::{BONE, Brush, GOLD, SKY, SLATE, STEEL, WHITE};
use super::sprites::SPRITES;
use crate::paint::{Align, Rect};
use crate::raid::Thing;
use crate::raid::words::boosts_text;
use crate::words::joined;

pub(super) const CARDS_HEIGHT: i32 = 256;

/// Two to a row, because a role has more words than a narrow card holds.
pub(super) fn draw(brush: &mut Brush, scene: &Scene<'_>, me: &Player, roles: &[Id], area: Rect) {
    let config = &scene.view.config;
    let loadout = &config.party[me.seat.index()];
    for (&id, cell) in roles.iter().zip(area.grid(2, 2)) {
        let is_taken = scene.view.players.iter().any(|player| player.role == Some(id));
        brush.canvas.rounded_box(cell.inset(3), SLATE, if is_taken { STEEL } else { GOLD });
        let mut rest = cell.inset(7);
        brush.canvas.blit(SPRITES.offered_roles.get(id.as_str()), rest.take_left(78));

        let mut line = rest.take_top(34);
        let note = match is_taken {
            true => Some(brush.word("role-taken")),
            false => (loadout.rank(id) > 1).then(|| brush.count("rank", loadout.rank(id))),
        };
        if let Some(note) = note {
            let width = brush.small(&note, line.shifted(-4, 0), GOLD, Align::Right);
            line.take_right(width + 8);
        }
        brush.heading(&scene.title(Thing::Role, id), line, BONE, Align::Left);
        let abilities = config.abilities_of(id, loadout).iter();
        let abilities = joined(abilities.map(|&it| scene.title(Thing::Ability, it)), " / ");
        brush.small(&abilities, rest.take_bottom(26), SKY, Align::Left);
        let passive = boosts_text(&config.roles[&id].boosts, brush.lang);
        brush.paragraph(&passive, rest, WHITE, Align::Left);
    }
}
