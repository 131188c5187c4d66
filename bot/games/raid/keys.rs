//! The buttons of a raider's panel and of the shared board, and what their codes mean.

use rand::SeedableRng;
use turnstone_games::raid::base::Base;
use turnstone_games::raid::{Action, Alert, Favour, Order, Own, Raid, View};
use turnstone_games::{Game, Level, Rng};
use turnstone_render::Lang;
use turnstone_render::raid::choice_label;

use crate::chat::Style;
use crate::game_api::{Intent, Key, RenderContext, SeatContext, in_rows};
use crate::i18n::t;

const ATTACK: &str = "!attack";
const HOLD: &str = "!hold";
const PICK: &str = "!pick";
/// Buttons per row: as many labels as a phone shows in full.
const BUTTONS_PER_ROW: usize = 3;

/// Whether the team is picking from offers, which all players get at once, between orders.
pub fn is_picking(view: &View) -> bool {
    view.players.iter().any(|player| !player.offers.is_empty())
}

pub fn panel(
    view: &View,
    &RenderContext { names, lang, keyboard, .. }: &RenderContext<'_>,
) -> Vec<Vec<Key>> {
    let Some(own) = &view.own else { return Vec::new() };
    let me = &view.players[own.seat.index()];
    let dodge = me.asked.then(|| way_out(view, own)).flatten();
    let key = |action: &Action| {
        let label = choice_label(action, view, &names.drawn, lang);
        match *action {
            Action::Buy(_) => Key::new(label, format!("{action}@{}", spent(view, own))),
            Action::Order(order) if !me.asked => Key::new(label, action).ticked(order == me.order),
            _ if *action == dodge.unwrap_or(Action::Order(Order::Hold)) => {
                Key::new(label, action).styled(Style::Primary)
            }
            Action::Order(_) | Action::Pick(_) => Key::new(label, action),
        }
    };
    // Hide Add life while lives remain, because a mistaken tap is costly. `/addlife` always works.
    let wanted = |action: &&Action| **action != Action::Buy(Favour::AddLife) || view.lives == 0;
    let mut shown: Vec<_> = own.choices.iter().filter(wanted).collect();
    if let Some(dodge) = dodge {
        shown.sort_by_key(|action| (**action != dodge, !(is_move(&dodge) && is_move(action))));
    }
    let groups = shown.chunk_by(|a, b| group(a) == group(b));
    let rows_of = |group: &[&Action]| {
        let keys = group.iter().copied().map(key).collect();
        in_rows(keys, 1, group.len().div_ceil(BUTTONS_PER_ROW))
    };
    let mut rows: Vec<_> = groups.flat_map(rows_of).collect();
    if rows.len() >= keyboard.rows {
        rows = in_rows(rows.concat(), BUTTONS_PER_ROW, keyboard.rows - 1);
    }
    rows.push(Vec::new());
    rows
}

/// The order to suggest first when Hold is dangerous: an attack is about to land here, or firing
/// would hurt the shooter.
fn way_out(view: &View, own: &Own) -> Option<Action> {
    let is_threatened = view.players[own.seat.index()].alerts.contains(&Alert::Telegraph);
    let backfires = view.hold_backfires() && !is_picking(view);
    let advised = (is_threatened || backfires).then(|| advice(view, &own.choices));
    advised.filter(|action| backfires || is_move(action))
}

fn is_move(action: &Action) -> bool {
    matches!(action, Action::Order(Order::Move(_)))
}

/// The action that the hard AI would choose. That level ignores the RNG, so any seed will do.
pub fn advice(view: &View, legal: &[Action]) -> Action {
    Raid::ai(view, legal, Level::Hard, &mut Rng::seed_from_u64(0))
}

fn group(action: &Action) -> u8 {
    match action {
        Action::Pick(_) | Action::Order(Order::Hold | Order::Attack(_)) => 0,
        Action::Order(Order::Move(_)) => 1,
        Action::Order(_) => 2,
        Action::Buy(_) => 3,
    }
}

/// The crystals that the player has spent. A favour's button carries this number, so that a second
/// tap buys nothing.
fn spent(view: &View, own: &Own) -> u64 {
    view.players[own.seat.index()].earnings.crystals_spent
}

pub fn shared(view: &View, lang: Lang) -> Vec<Key> {
    match is_picking(view) {
        true => vec![Key::new(t!(lang, "raid-key-pick"), PICK)],
        false => vec![
            Key::new(t!(lang, "raid-key-attack"), ATTACK),
            Key::new(t!(lang, "raid-key-hold"), HOLD),
        ],
    }
}

pub fn read(
    code: &str,
    view: &View,
    seat_context: &SeatContext<Raid, Base>,
    lang: Lang,
) -> Intent<Action> {
    let Some(own) = &view.own else { return Intent::Unknown };
    let say = |key| Intent::Say(t!(lang, key));
    match (code, code.split_once('@')) {
        (HOLD, _) => Intent::Act(Action::Order(Order::Hold)),
        (ATTACK, _) => match own.best_target {
            Some(pack) => Intent::Act(Action::Order(Order::Attack(pack))),
            None => say("raid-no-target"),
        },
        (PICK, _) if matches!(seat_context.legal.first(), Some(Action::Pick(_))) => {
            Intent::Act(advice(view, &seat_context.legal))
        }
        (PICK, _) => say("raid-nothing-to-pick"),
        (_, Some((_, then))) if then != spent(view, own).to_string() => say("raid-bought-already"),
        (_, Some((favour, _))) => favour.parse().map_or(Intent::Unknown, Intent::Act),
        _ => code.trim_start_matches('/').parse().map_or(Intent::Unknown, Intent::Act),
    }
}
