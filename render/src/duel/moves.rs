//! What a move is called, and why one was turned down.

use std::cmp::Ordering;

use turnstone_games::duel::{Action, Refusal, Swap};

use super::skills::skill_title;
use super::terms::{name_at, say};
use crate::words::one_line_name;
use crate::{Lang, Name};

const NAME_ON_BUTTON: usize = 14;

/// For a button: `C3→`, `C3↓`, `C3↘` or `C3↙`, a skill's name, a target, or the pass.
pub fn move_label(play: Action, names: &[Name], lang: Lang) -> String {
    match play {
        Action::Swap(swap) => swap_label(swap),
        Action::Cast(skill) => skill_title(skill, lang),
        Action::Target(seat) => {
            let name = one_line_name(&name_at(seat, names, lang), NAME_ON_BUTTON);
            say(lang, "move-target", &[("name", (&name).into())])
        }
        Action::Pass => say(lang, "move-pass", &[]),
    }
}

/// Why a swap, a change of target or a pass was turned down, in a sentence or two. The chat has
/// its own words for a refused cast and for a move out of turn, which get only a general sentence.
pub fn refusal_text(refusal: Refusal, lang: Lang) -> String {
    let word = |key| say(lang, key, &[]);
    match refusal {
        Refusal::NotNeighbours => word("refusal-not-neighbours"),
        Refusal::Locked(cell) => {
            say(lang, "refusal-locked", &[("cell", (&cell.to_string()).into())])
        }
        Refusal::NoLine => word("refusal-no-line"),
        Refusal::NoSuchTarget => word("refusal-no-such-target"),
        Refusal::SameTarget => word("refusal-same-target"),
        Refusal::NoPass => word("refusal-no-pass"),
        Refusal::Over
        | Refusal::NotYourTurn
        | Refusal::NoSuchSkill
        | Refusal::SkillUnavailable(_)
        | Refusal::NoEffect => word("refusal-other"),
    }
}

pub(super) fn swap_label(swap: Swap) -> String {
    let [from, to] = swap.cells();
    match to.column().cmp(&from.column()) {
        Ordering::Greater if swap.is_diagonal() => format!("{from}↘"),
        Ordering::Less if swap.is_diagonal() => format!("{from}↙"),
        _ => swap.to_string(),
    }
}
