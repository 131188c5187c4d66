//! The state of a duel as text, for those who play without the picture.

use std::collections::BTreeMap;

use turnstone_games::Seat;
use turnstone_games::duel::{Cell, Energy, MageView, Rune, SIDE, SkillState, Tile, View};

use super::moves::swap_label;
use super::rules::board_rules;
use super::side::{crowded, mages, out, victors, winner};
use super::skills::{charm_text, skill_state, skill_title};
use super::terms::{RUNES, name_at, rune_key, rune_name, say, subtitle};
use crate::words::{joined, length, one_line_name};
use crate::{Lang, Name};

const ALT_TEXT_LIMIT: usize = 599;
/// Four longer names would crowd the mages out of the alt text.
const NAME_IN_CROWD: usize = 12;

/// The picture in under 600 characters, for a screen reader.
///
/// The board comes first. The mages, changed rules, locks, ready skills and swaps follow, each only
/// if it fits.
pub fn alt_text(view: &View, names: &[Name], lang: Lang) -> String {
    let name = |seat| match name_at(seat, names, lang) {
        name if crowded(view) => one_line_name(&name, NAME_IN_CROWD),
        name => name.given,
    };
    let round = say(lang, "alt-round", &[("round", view.round.into())]);
    let status = status(view, name, lang);
    let mut parts = vec![format!("{round}."), format!("{status}."), say(lang, "alt-rows", &[])];
    for (number, row) in rows(view) {
        let runes = joined(row.iter().map(|tile| rune_name(tile.rune, lang)), " ");
        parts.push(format!("{number}: {runes}."));
    }
    let board_parts = parts.len();

    let mover = &view.mages[view.mover.index()];
    for (seat, mage) in mages(view) {
        parts.push(if crowded(view) {
            let health = format!("{}/{}", mage.health, mage.max_health);
            let state = out(mage).map_or(health, |key| say(lang, key, &[]));
            format!("{} ({}): {state}.", name(seat), side_name(mage, lang))
        } else {
            format!("{}: {}.", name(seat), vitals(mage, lang))
        });
    }
    if view.ending.is_none() {
        parts.extend(board_rules(view, lang));
        parts.extend(locks(view, lang));
        parts.extend(ready_skills(mover, lang));
        let swaps = joined(view.swaps.iter().copied().map(swap_label), " ");
        parts.push(say(lang, "alt-swaps", &[("swaps", (&swaps).into())]));
        if crowded(view) {
            parts.push(format!("{}: {}.", name(view.mover), pools(mover, lang)));
        }
    }

    let (board, rest) = parts.split_at(board_parts);
    let mut text: String = board.join(" ").chars().take(ALT_TEXT_LIMIT).collect();
    for part in rest {
        if length(&text) + 1 + length(part) <= ALT_TEXT_LIMIT {
            text.push(' ');
            text.push_str(part);
        }
    }
    text
}

/// The board for a monospace block, 19 characters wide. [`legend`] explains it.
pub fn text_board(view: &View, lang: Lang) -> String {
    let header = joined((0..SIDE).map(|column| column_letter(column).to_string()), "  ");
    let rows = rows(view).map(|(number, row)| {
        let tiles = row.iter().map(|tile| match (rune_letter(tile.rune, lang), tile.locked) {
            (letter, 0) => format!(" {letter} "),
            (letter, _) => format!("[{letter}]"),
        });
        format!("{number}{}", joined(tiles, "").trim_end())
    });
    format!("  {header}\n{}", joined(rows, "\n"))
}

/// What the letters of [`text_board`] stand for.
pub fn legend(lang: Lang) -> String {
    let letters =
        RUNES.map(|rune| format!("{} {}", rune_letter(rune, lang), rune_name(rune, lang)));
    say(lang, "legend", &[("letters", (&letters.join(", ")).into())])
}

/// One line for each mage: health, energy, effects and the states of active skills. With more than
/// two mages it also tells side and target, or that the mage is out.
pub fn mage_lines(view: &View, names: &[Name], lang: Lang) -> Vec<String> {
    let line = |(seat, mage): (Seat, &MageView)| {
        let mut name = name_at(seat, names, lang).given;
        if let Some(subtitle) = subtitle(seat, view, lang) {
            name = format!("{name}, {subtitle}");
        }
        let mut line = match (crowded(view), out(mage)) {
            (false, _) => format!("{name}: {}.", vitals(mage, lang)),
            (true, Some(key)) => {
                return format!("{name} ({}): {}.", side_name(mage, lang), say(lang, key, &[]));
            }
            (true, None) => {
                let target = name_at(mage.target, names, lang).given;
                let target = say(lang, "aims-at", &[("name", (&target).into())]);
                format!("{name} ({}): {}; {target}.", side_name(mage, lang), vitals(mage, lang))
            }
        };
        let effects = mage.charms.iter().map(|charm| charm_text(charm, lang));
        let actives = mage.loadout.iter().filter(|slot| slot.state != SkillState::Passive);
        let skills = actives.map(|slot| {
            format!("{} ({})", skill_title(slot.card.skill, lang), skill_state(slot.state, lang))
        });
        let lists = [
            ("effects", joined(effects, ", ")),
            ("skills", joined(skills, ", ")),
            ("passives", titles(mage, SkillState::Passive, lang)),
        ];
        for (key, list) in lists.into_iter().filter(|(_, list)| !list.is_empty()) {
            line += &format!(" {}.", say(lang, key, &[(key, (&list).into())]));
        }
        line
    };
    mages(view).map(line).collect()
}

pub(super) fn column_letter(column: u8) -> char {
    char::from(b'A' + column)
}

/// Who moves, or who won.
fn status(view: &View, name: impl Fn(Seat) -> String, lang: Lang) -> String {
    let about = |key, name: String| say(lang, key, &[("name", (&name).into())]);
    let Some(side) = winner(view) else {
        let turn = about("to-move", name(view.mover));
        if !crowded(view) {
            return turn;
        }
        return format!(
            "{turn}, {}",
            about("aims-at", name(view.mages[view.mover.index()].target))
        );
    };
    let seats = victors(side, view);
    let key = if seats.len() == 1 { "wins" } else { "team-wins" };
    about(key, joined(seats.into_iter().map(name), ", "))
}

fn side_name(mage: &MageView, lang: Lang) -> String {
    say(lang, if mage.side == 0 { "side-red" } else { "side-blue" }, &[])
}

fn vitals(mage: &MageView, lang: Lang) -> String {
    let health = [("health", mage.health.into()), ("max", mage.max_health.into())];
    format!("{}, {}", say(lang, "health", &health), pools(mage, lang))
}

fn pools(mage: &MageView, lang: Lang) -> String {
    let pools = Energy::ALL.into_iter().zip(mage.energy);
    joined(pools.map(|(energy, held)| format!("{} {held}", rune_name(energy.rune(), lang))), ", ")
}

fn locks(view: &View, lang: Lang) -> impl Iterator<Item = String> {
    let mut by_turns = BTreeMap::<u8, Vec<String>>::new();
    for (cell, tile) in Cell::all().zip(&view.tiles).filter(|(_, tile)| tile.locked > 0) {
        by_turns.entry(tile.locked).or_default().push(cell.to_string());
    }
    by_turns.into_iter().map(move |(turns, cells)| {
        say(lang, "alt-locked", &[("turns", turns.into()), ("cells", (&cells.join(" ")).into())])
    })
}

fn ready_skills(mage: &MageView, lang: Lang) -> Option<String> {
    let ready = titles(mage, SkillState::Ready, lang);
    (!ready.is_empty()).then(|| say(lang, "alt-ready", &[("skills", (&ready).into())]))
}

fn titles(mage: &MageView, state: SkillState, lang: Lang) -> String {
    let slots = mage.loadout.iter().filter(|slot| slot.state == state);
    joined(slots.map(|slot| skill_title(slot.card.skill, lang)), ", ")
}

pub(crate) fn rune_letter(rune: Rune, lang: Lang) -> String {
    say(lang, &format!("letter-{}", rune_key(rune)), &[])
}

fn rows(view: &View) -> impl Iterator<Item = (u8, &[Tile])> {
    (1..).zip(view.tiles.chunks(SIDE.into()))
}
