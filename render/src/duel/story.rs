//! What just happened, in words.

use turnstone_games::Seat;
use turnstone_games::duel::View;

use super::recap::{Entry, ExtraTurn, Move, Notice, Play, Results, recap};
use super::terms::{energy_amount, name_at, say, skill_name};
use crate::{Lang, Name};

const MOST_LINES: usize = 5;
const MOST_CHARACTERS: usize = 450;

/// A line of plain text for each recent move, newest last.
///
/// The oldest lines are left out to keep within 5 lines and 450 characters, line breaks included.
/// The newest always stays.
pub fn story(view: &View, names: &[Name], lang: Lang) -> Vec<String> {
    let name = |seat| name_at(seat, names, lang).given;
    let mut lines = Vec::new();
    let mut length = 0;
    for entry in recap(&view.recent).iter().rev().take(MOST_LINES) {
        let line = match entry {
            Entry::Move(played) => move_line(played, &name(played.seat), lang),
            Entry::Notice(notice) => notice_line(notice, name, lang),
        };
        length += line.chars().count() + 1;
        if length > MOST_CHARACTERS && !lines.is_empty() {
            break;
        }
        lines.push(line);
    }
    lines.reverse();
    lines
}

fn move_line(played: &Move, name: &str, lang: Lang) -> String {
    let results = &played.results;
    let mut parts = Vec::new();
    if let Some(damage) = results.damage {
        parts.push(say(lang, "did-damage", &[("amount", damage.into())]));
    }
    if results.healed > 0 {
        parts.push(say(lang, "did-heal", &[("amount", results.healed.into())]));
    }
    for (energy, amount) in results.gains() {
        parts.push(format!("+{}", energy_amount(Some(energy), amount, lang)));
    }
    parts.extend(remarks(results, lang));

    let label = play_label(&played.play, lang);
    let head = match played.play {
        Play::Swap(_) => format!("{name} {label}"),
        Play::Cast(_) => format!("{name} — {label}"),
    };
    if parts.is_empty() { head } else { format!("{head}: {}", parts.join(", ")) }
}

/// What the button for this play said.
pub(super) fn play_label(play: &Play, lang: Lang) -> String {
    match *play {
        Play::Swap(swap) => swap.to_string(),
        Play::Cast(skill) => skill_name(skill, lang),
    }
}

/// The results that are not amounts, the most telling first.
pub(super) fn remarks(results: &Results, lang: Lang) -> Vec<String> {
    let Results { locked, silenced, .. } = *results;
    let word = |key| say(lang, key, &[]);
    [
        results.extra_turn.map(|extra| match extra {
            ExtraTurn::Earned => word("did-extra-turn"),
            ExtraTurn::Lucky => word("did-lucky-turn"),
        }),
        results.blocked.then(|| word("did-block")),
        results.raged.then(|| word("did-rage")),
        (locked > 0).then(|| say(lang, "did-lock", &[("runes", locked.into())])),
        (silenced > 0).then(|| say(lang, "did-silence", &[("turns", silenced.into())])),
        results.surged.then(|| word("did-surge")),
    ]
    .into_iter()
    .flatten()
    .collect()
}

pub(super) fn notice_line(notice: &Notice, name: impl Fn(Seat) -> String, lang: Lang) -> String {
    match *notice {
        Notice::Reshuffled => say(lang, "reshuffled", &[]),
        Notice::Fatigue { seat, damage } => {
            say(lang, "fatigue", &[("name", (&name(seat)).into()), ("amount", damage.into())])
        }
        Notice::Resigned { seat } => say(lang, "resigned", &[("name", (&name(seat)).into())]),
    }
}
