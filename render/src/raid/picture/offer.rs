//! Roles, abilities, weapons or upgrades to pick from, as cards.

use std::cmp::Ordering;

use turnstone_games::Id;
use turnstone_games::raid::{Offer, Player, Weapon};

use super::brush::{ASH, BONE, Brush, GOLD, GREEN, INK, LEADING, RED, SLATE, STEEL, WHITE, figure};
use super::marks::Mark;
use super::party::answer_mark;
use super::sprites::SPRITES;
use super::{Scene, roles};
use crate::paint::{Align, Rect};
use crate::raid::Thing;
use crate::raid::words::terms::offered;
use crate::raid::words::{ability_text, boosts_text};
use crate::words::capitalised;

const CARDS_HEIGHT: i32 = 244;
const HEADING_HEIGHT: i32 = 46;
/// Narrower cards could not hold their words.
const MOST_CARDS: usize = 4;
/// The steps of a family that a card shows.
const TRACK: u32 = 5;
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
    let mut choices = offer.choices().to_vec();
    if matches!(offer, Offer::Weapons(_)) && choices.len() > MOST_CARDS {
        // The weapon in hand gives way, since every other card is compared with it.
        choices.retain(|&id| id != me.weapon);
    }
    choices.truncate(MOST_CARDS);
    let count = choices.len() as i32;
    let row = page.take_bottom(match offer {
        Offer::Roles(_) => roles::CARDS_HEIGHT,
        Offer::Abilities(_) | Offer::Upgrades(_) => CARDS_HEIGHT + LEADING + 2,
        Offer::Weapons(_) => CARDS_HEIGHT,
    });
    let mut cards = |card: fn(&mut Brush, &Scene<'_>, &Player, Id, Rect)| {
        let cells = row.resized(row.width.min(count * 300), row.height).grid(count, 1);
        choices.iter().zip(cells).for_each(|(&id, cell)| card(brush, scene, me, id, cell.inset(3)));
    };
    match offer {
        Offer::Roles(_) => roles::draw(brush, scene, me, &choices, row),
        Offer::Abilities(_) => cards(ability_card),
        Offer::Upgrades(_) => cards(upgrade_card),
        Offer::Weapons(_) => cards(weapon_card),
    }

    let mut line = page.take_bottom(HEADING_HEIGHT).resized(704, HEADING_HEIGHT);
    let players = &scene.view.players;
    for player in players.iter().rev().filter(|_| players.len() > 1) {
        let slot = line.take_right(58).shifted(0, 2);
        let sprite = SPRITES.player(player, 0);
        brush.canvas.clipped(slot, |canvas| canvas.blit(sprite, slot.shifted(-6, 5)));
        brush.mark(answer_mark(player), slot.shifted(16, 8));
    }
    let key = format!("pick-{}", offered(offer).prefix());
    let align = if players.len() > 1 { Align::Left } else { Align::Centre };
    brush.heading(&brush.word(&key), line, GOLD, align);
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

fn ability_card(brush: &mut Brush, scene: &Scene<'_>, _: &Player, id: Id, card: Rect) {
    let (art, words) = blank_card(brush, &scene.title(Thing::Ability, id), card);
    brush.canvas.blit(SPRITES.offered_abilities.get(id.as_str()), art);
    let text = ability_text(scene.view.config.abilities[&id], brush.lang);
    brush.passage(&capitalised(&text), words, WHITE, Align::Centre);
}

fn upgrade_card(brush: &mut Brush, scene: &Scene<'_>, me: &Player, id: Id, card: Rect) {
    let (mut art, words) = blank_card(brush, &scene.title(Thing::Upgrade, id), card);
    let gain = scene.view.config.gain(me, id);
    if let Some(family) = gain.family {
        family_plate(brush, scene, family, gain.depth, art.take_right(122));
    }
    brush.canvas.blit(SPRITES.upgrades.get(id.as_str()), art);
    if let Some(&taken) = me.upgrades.get(&id) {
        let corner = Rect::new(art.right() - 62, art.y + 2, 60, 28);
        brush.chip(&format!("×{}", taken.min(99)), corner, GOLD);
    }
    let text = boosts_text(&scene.view.grown(&gain.boosts), brush.lang);
    brush.passage(&text, words, WHITE, Align::Centre);
}

/// The family, and a track of how deep this pick would go, with a star at each bonus.
fn family_plate(brush: &mut Brush, scene: &Scene<'_>, family: Id, depth: u32, mut area: Rect) {
    brush.canvas.fill(area, INK);
    let config = &scene.view.config;
    let mut top = area.take_top(36).shifted(0, 2);
    let percent = config.affinity(family);
    if percent != 100 {
        let colour = if percent > 100 { GREEN } else { RED };
        brush.small(&format!("{percent}%"), top.take_right(74), colour, Align::Centre);
    }
    brush.canvas.blit(SPRITES.families.get(family.as_str()), top);
    brush.small(&scene.title(Thing::Family, family), area.take_top(26), BONE, Align::Centre);

    let bonuses = &config.families[&family].bonuses;
    let first = depth.saturating_sub(TRACK) + 1;
    for (step, cell) in (first..).zip(area.inset(3).grid(TRACK as i32, 1)) {
        match (bonuses.iter().any(|bonus| bonus.at == step), step <= depth) {
            (true, true) => brush.mark(Mark::SmallStar, cell),
            (true, false) => brush.mark(Mark::SmallStarLost, cell),
            (false, true) => brush.canvas.fill(cell.resized(14, 14), GOLD),
            (false, false) => brush.canvas.frame(cell.resized(14, 14), 2, STEEL),
        }
    }
}

fn weapon_card(brush: &mut Brush, scene: &Scene<'_>, me: &Player, id: Id, card: Rect) {
    let view = scene.view;
    let (mut art, words) = blank_card(brush, &scene.title(Thing::Weapon, id), card);
    let [weapon, held] = [id, me.weapon].map(|id| me.wielding(id, &view.config));
    let is_held = id == me.weapon && !me.unarmed && scene.is_viewer(me);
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
        let change = if me.unarmed { Ordering::Equal } else { merit(weapon).cmp(&merit(held)) };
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
