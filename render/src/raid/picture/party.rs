//! Under the map: a card for each player.

use turnstone_games::raid::{Order, Player, Wave};

use super::brush::{
    ASH, BLOOD, BONE, Brush, FONTS, GOLD, MOSS, RED, SKY, SLATE, STEEL, WHITE, figure,
};
use super::map::errand;
use super::marks::Mark;
use super::sprites::SPRITES;
use super::{Scene, pockets};
use crate::name::{fitted_name, has_title};
use crate::paint::{Align, Rect, point};
use crate::raid::Thing;
use crate::raid::words::terms::{order_name, pack_letter};

const CARD_HEIGHT: i32 = 90;
const POCKETS_HEIGHT: i32 = 52;
/// A card this wide has room for a larger figure, and for more words.
const WIDE: i32 = 340;

/// Takes the room that it needs off the bottom of `page`.
pub(super) fn draw(brush: &mut Brush, scene: &Scene<'_>, page: &mut Rect) {
    if let Some(me) = scene.viewer() {
        pockets::draw(brush, scene, me, page.take_bottom(POCKETS_HEIGHT).inset(2));
    }
    let players = &scene.view.players;
    let (columns, rows) = match players.len() as i32 {
        few @ ..=3 => (few, 1),
        many => ((many + 1) / 2, 2),
    };
    for (player, cell) in
        players.iter().zip(page.take_bottom(rows * CARD_HEIGHT).grid(columns, rows))
    {
        card(brush, scene, player, cell.inset(2));
    }
}

pub(super) fn is_low(player: &Player) -> bool {
    player.health <= player.max_health / 3
}

/// Whether the raid waits for them.
pub(super) fn answer_mark(player: &Player) -> Mark {
    match player {
        Player { left: true, .. } => Mark::Gone,
        Player { asked: true, .. } => Mark::Waiting,
        _ => Mark::Ready,
    }
}

fn card(brush: &mut Brush, scene: &Scene<'_>, player: &Player, area: Rect) {
    let is_me = scene.is_viewer(player);
    brush.canvas.rounded_box(area, SLATE, if is_me { WHITE } else { STEEL });
    if has_title(scene.given_names, player.seat) {
        brush.canvas.title_frame(area);
    }
    let is_wide = area.width >= WIDE;
    let mut rest = area.inset(4);
    let portrait = rest.take_left(if is_wide { 74 } else { 50 });
    brush.canvas.blit(SPRITES.player(player, is_wide.into()), portrait);
    if scene.is_hunted(player) {
        brush.mark(Mark::Target, portrait);
    }
    if let Some(role) = player.role {
        brush
            .canvas
            .blit(SPRITES.roles.get(role.as_str()), point(portrait.x + 12, portrait.y + 11));
    }
    let ailments = [(player.withering > 0, Mark::Withering), (player.fed > 0, Mark::Fed)];
    for (nth, (_, mark)) in
        (0..).zip(ailments.into_iter().filter(|&(holds, _)| holds && !player.is_ghost()))
    {
        brush.mark(mark, point(portrait.x + 12 + nth * 24, portrait.bottom() - 12));
    }

    let mut line = rest.take_top(26);
    brush.mark(answer_mark(player), line.take_right(28));
    let name = fitted_name(scene.name(player.seat), &FONTS.small, line.width);
    brush.small(&name, line, if is_me { GOLD } else { BONE }, Align::Left);

    let mut line = rest.take_top(26);
    if player.is_ghost() {
        brush.small(&brush.word("ghost"), line, SKY, Align::Left);
    } else {
        weapon(brush, scene, player, &mut line, is_wide);
        let (health, most) = (figure(player.health), figure(player.max_health));
        let text = if is_wide { format!("{health} / {most}") } else { health };
        let colour = if is_low(player) { BLOOD } else { MOSS };
        brush.gauge(line, (player.health.into(), player.max_health.into()), colour, &text);
    }
    order(brush, scene, player, rest);
}

/// The weapon and the attacks left in it. Takes its room off the right of `line`.
fn weapon(brush: &mut Brush, scene: &Scene<'_>, player: &Player, line: &mut Rect, is_wide: bool) {
    let ammo = player.wielding(player.weapon, &scene.view.config).ammo;
    let mut slot = line.take_right(if is_wide { 70 } else { 42 });
    let (mark, text, colour) = match ammo {
        _ if player.reloading > 0 => (Mark::Reload, player.reloading, RED),
        ammo => (Mark::Bullet, ammo.unwrap_or(0).saturating_sub(player.shots), WHITE),
    };
    if ammo.is_some() {
        brush.mark(mark, slot.take_left(if mark == Mark::Reload { 24 } else { 16 }));
        let most = ammo.filter(|&most| is_wide && mark == Mark::Bullet && most < 10);
        let text = most.map_or_else(|| text.min(99).to_string(), |most| format!("{text}/{most}"));
        brush.small(&text, Rect { width: slot.width + 6, ..slot }, colour, Align::Left);
    }
    brush.canvas.blit(SPRITES.weapons.get(player.weapon.as_str()), line.take_right(44));
    if line.width > WIDE {
        let name = scene.title(Thing::Weapon, player.weapon);
        brush.small(&name, line.take_right(190), ASH, Align::Right);
    }
}

fn order(brush: &mut Brush, scene: &Scene<'_>, player: &Player, mut line: Rect) {
    if !player.offers.is_empty() && player.asked {
        brush.small(&brush.word("choosing"), line, GOLD, Align::Left);
        return;
    }
    if scene.view.current == Wave::Break {
        let (text, colour) = match (player.time, player.role) {
            (0, role) => (role.map(|it| scene.title(Thing::Role, it)).unwrap_or_default(), ASH),
            (time, _) => (brush.count("tasks", time), GOLD),
        };
        brush.small(&text, line, colour, Align::Left);
        return;
    }
    let colour = if player.order == Order::Hold { ASH } else { SKY };
    let width = brush.small(&order_name(player, brush.lang), line, colour, Align::Left);
    line.take_left(width + 6);
    let aim = match player.order {
        Order::Attack(pack) if scene.view.pack(pack).is_some() => {
            return brush
                .letter(pack_letter(scene.view, pack), Rect::new(line.x, line.y + 1, 26, 26));
        }
        Order::Guard(ally) if ally != player.seat => Some(scene.name(ally).to_owned()),
        _ => errand(player).map(|sector| scene.title(Thing::Sector, sector)),
    };
    // The map shows it too, so it is left out sooner than cut.
    if let Some(aim) =
        aim.map(|aim| format!("· {aim}")).filter(|aim| FONTS.small.width(aim) <= line.width)
    {
        brush.small(&aim, line, WHITE, Align::Left);
    }
}
