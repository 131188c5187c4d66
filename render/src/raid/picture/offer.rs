//! Weapons or upgrades to pick from, as cards.

use std::cmp::Ordering;

use turnstone_games::Id;
use turnstone_games::raid::{Offer, Player, Weapon};

use super::Scene;
use super::brush::{ASH, BONE, Brush, GOLD, GREEN, INK, RED, SLATE, STEEL, WHITE, figure};
use super::party::answer_mark;
use super::sprites::SPRITES;
use crate::paint::{Align, Rect};
use crate::raid::{Thing, gear_text};

const CARDS_HEIGHT: i32 = 244;
const HEADING_HEIGHT: i32 = 46;
/// Narrower cards could not hold their words.
const MOST_CARDS: usize = 4;
/// Wide enough for a weapon with its notes beside it.
const ROOMY_ART: i32 = 220;

/// A number that is greater for the better weapon.
type Merit = fn(Weapon) -> u32;

/// Takes the room that it needs off the bottom of `page`.
pub(super) fn draw(
    brush: &mut Brush,
    scene: &Scene<'_>,
    me: &Player,
    offer: &Offer,
    page: &mut Rect,
) {
    let choices = &offer.choices()[..offer.choices().len().min(MOST_CARDS)];
    let count = choices.len() as i32;
    let row = page.take_bottom(CARDS_HEIGHT);
    let row = row.resized(row.width.min(count * 300), row.height);
    for (&id, cell) in choices.iter().zip(row.grid(count, 1)) {
        let card = cell.inset(3);
        match offer {
            Offer::Weapons(_) => weapon_card(brush, scene, me, id, card),
            Offer::Upgrades(_) => upgrade_card(brush, scene, me, id, card),
        }
    }

    let mut line = page.take_bottom(HEADING_HEIGHT).resized(704, HEADING_HEIGHT);
    let players = &scene.view.players;
    for player in players.iter().rev().filter(|_| players.len() > 1) {
        let slot = line.take_right(58).shifted(0, 2);
        let sprite = SPRITES.player(player, 0);
        brush.canvas.clipped(slot, |canvas| canvas.blit(sprite, slot.shifted(-6, 5)));
        brush.mark(answer_mark(player), slot.shifted(16, 8));
    }
    let key = if matches!(offer, Offer::Weapons(_)) { "pick-weapon" } else { "pick-upgrade" };
    let align = if players.len() > 1 { Align::Left } else { Align::Centre };
    brush.heading(&brush.word(key), line, GOLD, align);
}

/// Returns the places of the art and of the words.
fn blank_card(brush: &mut Brush, title: &str, card: Rect) -> (Rect, Rect) {
    brush.canvas.rounded_box(card, SLATE, GOLD);
    let mut rest = card.inset(4);
    brush.heading(title, rest.take_top(35).shifted(0, -2), BONE, Align::Centre);
    let art = rest.take_top(92);
    brush.canvas.fill(art, STEEL);
    brush.canvas.tint(Rect { y: art.y + 70, height: 24, ..art }, INK, 70);
    (art, rest.resized(rest.width - 8, rest.height))
}

fn upgrade_card(brush: &mut Brush, scene: &Scene<'_>, me: &Player, id: Id, card: Rect) {
    let (art, words) = blank_card(brush, &scene.title(Thing::Upgrade, id), card);
    brush.canvas.blit(SPRITES.upgrades.get(id.as_str()), art);
    if let Some(&taken) = me.upgrades.get(&id) {
        let corner = Rect::new(art.right() - 62, art.y + 2, 60, 28);
        brush.chip(&format!("×{}", taken.min(99)), corner, GOLD);
    }
    let text = gear_text(id, &scene.view.config, brush.lang);
    brush.passage(&text, words, WHITE, Align::Centre);
}

fn weapon_card(brush: &mut Brush, scene: &Scene<'_>, me: &Player, id: Id, card: Rect) {
    let view = scene.view;
    let (mut art, words) = blank_card(brush, &scene.title(Thing::Weapon, id), card);
    let [weapon, held] = [id, me.weapon].map(|id| me.wielding(id, &view.config));
    let has_picked = !view.intro || !me.asked;
    let is_held = id == me.weapon && has_picked && scene.is_viewer(me);
    let notes = [(is_held, "in-hand", GOLD), (weapon.pierces, "pierces", WHITE)];
    let notes: Vec<_> = notes.into_iter().filter(|&(holds, ..)| holds).collect();
    let is_roomy = art.width >= ROOMY_ART;
    let margin = art.take_right(if is_roomy && !notes.is_empty() { 128 } else { 0 });
    brush.canvas.blit(SPRITES.offered_weapons.get(id.as_str()), art);
    // On a narrow card the notes lie over the art's edges.
    let cells: Vec<_> = match is_roomy {
        true => margin.inset(2).grid(1, notes.len() as i32).collect(),
        false => vec![art.take_bottom(28), art.take_top(28)],
    };
    for (&(_, key, colour), cell) in notes.iter().zip(cells) {
        brush.chip(&brush.word(key), cell, colour);
    }

    let reach = if weapon.reach == 0 { brush.word("melee") } else { figure(weapon.reach) };
    let ammo = weapon.ammo.map_or_else(|| brush.word("no-ammo"), figure);
    let facts: [(_, _, Merit); 4] = [
        ("damage", figure(weapon.damage), |it| it.damage),
        ("targets", figure(weapon.targets), |it| it.targets),
        ("reach", reach, |it| it.reach),
        ("ammo", ammo, |it| it.ammo.unwrap_or(u32::MAX)),
    ];
    for ((key, value, merit), mut line) in facts.into_iter().zip(words.grid(1, 4)) {
        let change = if view.intro { Ordering::Equal } else { merit(weapon).cmp(&merit(held)) };
        let colour = [RED, WHITE, GREEN][(change as i32 + 1) as usize];
        let width = brush.small(&value, line, colour, Align::Right);
        line.take_right(width + 2);
        if change.is_ne() && value.starts_with(|c: char| c.is_ascii_digit()) {
            let (x, y) = (line.right() - 10, line.centre().1 + change as i32 * 2);
            brush.canvas.arrowhead((x, y + change as i32), (x, y), 14, colour, SLATE);
            line.take_right(20);
        }
        brush.small(&brush.word(key), line, ASH, Align::Left);
    }
}
