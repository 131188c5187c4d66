//! The state of a duel as text, for those who play without the picture.

use std::collections::BTreeMap;

use turnstone_games::Seat;
use turnstone_games::duel::{Cell, Ending, Energy, MageView, Rune, SIDE, SkillState, Tile, View};

use super::terms::{RUNES, name_at, rune_key, rune_name, rune_of, say, skill_name, skill_state};
use crate::{Lang, Name};

const ALT_TEXT_LIMIT: usize = 599;

/// The picture in under 600 characters, for a screen reader.
///
/// The board comes first. The mages, locks, ready skills and swaps follow, each only if it fits.
pub fn alt_text(view: &View, names: &[Name], lang: Lang) -> String {
    let name = |seat| name_at(seat, names, lang).given;
    let status = match view.ending {
        None => say(lang, "to-move", &[("name", (&name(view.mover)).into())]),
        Some(Ending::Defeated { winner } | Ending::Resigned { winner }) => {
            say(lang, "wins", &[("name", (&name(winner)).into())])
        }
    };
    let round = say(lang, "alt-round", &[("round", view.round.into())]);
    let mut parts = vec![format!("{round}."), format!("{status}."), say(lang, "alt-rows", &[])];
    for (number, row) in rows(view) {
        let runes = join(row.iter().map(|tile| rune_name(tile.rune, lang)), " ");
        parts.push(format!("{number}: {runes}."));
    }
    let board_parts = parts.len();

    for (seat, mage) in mages(view) {
        parts.push(format!("{}: {}.", name(seat), vitals(mage, lang)));
    }
    if view.ending.is_none() {
        parts.extend(locks(view, lang));
        parts.extend(ready_skills(&view.mages[view.mover.index()], lang));
        let swaps = join(view.swaps.iter().map(ToString::to_string), " ");
        parts.push(say(lang, "alt-swaps", &[("swaps", (&swaps).into())]));
    }

    let (board, rest) = parts.split_at(board_parts);
    let mut text: String = board.join(" ").chars().take(ALT_TEXT_LIMIT).collect();
    for part in rest {
        if text.chars().count() + 1 + part.chars().count() <= ALT_TEXT_LIMIT {
            text.push(' ');
            text.push_str(part);
        }
    }
    text
}

/// The board for a monospace block, 19 characters wide. [`legend`] explains it.
pub fn text_board(view: &View, lang: Lang) -> String {
    let header = join((0..SIDE).map(|column| column_letter(column).to_string()), "  ");
    let rows = rows(view).map(|(number, row)| {
        let tiles = row.iter().map(|tile| match (rune_letter(tile.rune, lang), tile.locked) {
            (letter, 0) => format!(" {letter} "),
            (letter, _) => format!("[{letter}]"),
        });
        format!("{number}{}", join(tiles, "").trim_end())
    });
    format!("  {header}\n{}", join(rows, "\n"))
}

/// What the letters of [`text_board`] stand for.
pub fn legend(lang: Lang) -> String {
    let letters =
        RUNES.map(|rune| format!("{} {}", rune_letter(rune, lang), rune_name(rune, lang)));
    say(lang, "legend", &[("letters", (&letters.join(", ")).into())])
}

/// One line for each mage: health, energy, effects and the states of active skills.
pub fn mage_lines(view: &View, names: &[Name], lang: Lang) -> Vec<String> {
    let line = |(seat, mage): (Seat, &MageView)| {
        let effects = mage.effects.iter().map(|effect| {
            let turns = say(lang, "turns", &[("turns", effect.turns.into())]);
            format!("{} ({turns})", skill_name(effect.skill, lang))
        });
        let actives = mage.skills.iter().filter(|skill| skill.state != SkillState::Passive);
        let skills = actives.map(|skill| {
            format!("{} ({})", skill_name(skill.id, lang), skill_state(skill.state, lang))
        });
        let mut line = format!("{}: {}.", name_at(seat, names, lang).given, vitals(mage, lang));
        for (key, list) in [("effects", join(effects, ", ")), ("skills", join(skills, ", "))] {
            if !list.is_empty() {
                line += &format!(" {}.", say(lang, key, &[(key, (&list).into())]));
            }
        }
        line
    };
    mages(view).map(line).collect()
}

pub(super) fn column_letter(column: u8) -> char {
    char::from(b'A' + column)
}

fn vitals(mage: &MageView, lang: Lang) -> String {
    let health = [("health", mage.health.into()), ("max", mage.max_health.into())];
    let pools = Energy::ALL.into_iter().zip(mage.energy);
    let pools = pools.map(|(energy, held)| format!("{} {held}", rune_name(rune_of(energy), lang)));
    format!("{}, {}", say(lang, "health", &health), join(pools, ", "))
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
    let ready = mage.skills.iter().filter(|skill| skill.state == SkillState::Ready);
    let ready = join(ready.map(|skill| skill_name(skill.id, lang)), ", ");
    (!ready.is_empty()).then(|| say(lang, "alt-ready", &[("skills", (&ready).into())]))
}

fn rune_letter(rune: Rune, lang: Lang) -> String {
    say(lang, &format!("letter-{}", rune_key(rune)), &[])
}

fn rows(view: &View) -> impl Iterator<Item = (u8, &[Tile])> {
    (1..).zip(view.tiles.chunks(SIDE.into()))
}

fn mages(view: &View) -> impl Iterator<Item = (Seat, &MageView)> {
    (0..).map(Seat).zip(&view.mages)
}

fn join(parts: impl Iterator<Item = String>, separator: &str) -> String {
    parts.collect::<Vec<_>>().join(separator)
}
