//! Turns the duel's buttons and typed swaps into actions.

use std::fmt;
use std::str::FromStr;

use turnstone_games::duel::{Action, Cell, Duel, Pick, Refusal, Swap, View};
use turnstone_render::Lang;
use turnstone_render::duel::refusal_text;

use super::profile::Profile;
use crate::chat::to_latin_lookalikes;
use crate::game_api::{Intent, SeatContext};
use crate::i18n::t;

/// The code of a button that is not a game action. The last `Pick` or `Page` is kept as the draft.
pub enum Code {
    Pick(Cell),
    Page(usize),
    Grid(bool),
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pick(cell) => write!(f, "@{cell}"),
            Self::Page(number) => write!(f, "+{number}"),
            Self::Grid(on) => write!(f, "#{on}"),
        }
    }
}

impl FromStr for Code {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match text.split_at_checked(1).ok_or(())? {
            ("@", cell) => cell.parse().map(Self::Pick),
            ("+", number) => number.parse().map(Self::Page).map_err(drop),
            ("#", on) => on.parse().map(Self::Grid).map_err(drop),
            _ => Err(()),
        }
    }
}

pub fn read(
    code: &str,
    view: &View,
    seat_context: &mut SeatContext<Duel, Profile>,
    lang: Lang,
) -> Intent<Action> {
    if let Some(typed) = code.strip_prefix('/') {
        return match typed_swap(typed) {
            Some(swap) => Intent::Act(Action::Swap(swap)),
            None => Intent::Say(t!(lang, "duel-swap-usage")),
        };
    }
    match code.parse() {
        Ok(Code::Pick(cell)) => pick(cell, view, seat_context, lang),
        Ok(Code::Page(_)) => {
            code.clone_into(&mut seat_context.draft);
            Intent::Redraw
        }
        Ok(Code::Grid(on)) => {
            seat_context.profile.grid = on;
            seat_context.draft.clear();
            Intent::Redraw
        }
        Err(()) => code.parse().map_or(Intent::Unknown, Intent::Act),
    }
}

fn pick(
    cell: Cell,
    view: &View,
    seat_context: &mut SeatContext<Duel, Profile>,
    lang: Lang,
) -> Intent<Action> {
    if view.tiles[cell.index()].locked > 0 {
        return Intent::Say(refusal_text(Refusal::Locked(cell), lang));
    }
    let selected = match seat_context.draft.parse() {
        Ok(Code::Pick(selected)) => Some(selected),
        _ => None,
    };
    let pick = if view.diagonal_swaps { Pick::with_diagonals } else { Pick::new };
    match pick(selected, cell) {
        // A refused swap keeps the selection, which the grid still marks.
        Pick::Swap(swap) => return Intent::Act(Action::Swap(swap)),
        Pick::Deselect => seat_context.draft.clear(),
        Pick::Select(cell) => seat_context.draft = Code::Pick(cell).to_string(),
    }
    Intent::Redraw
}

/// Reads `c3 c4`, `C3-C4`, or a button's label such as `C3→ ⚔️3`.
fn typed_swap(typed: &str) -> Option<Swap> {
    let signs: String = to_latin_lookalikes(typed)
        .to_uppercase()
        .chars()
        .filter(|c| !" ,-–".contains(*c))
        .collect();
    let (first, rest) = signs.split_at_checked(2)?;
    let first: Cell = first.parse().ok()?;
    // What follows an arrow only describes the swap.
    let arrow = ["→", "↓", "↘", "↙"].into_iter().find(|arrow| rest.starts_with(arrow));
    let second = match arrow.unwrap_or(rest) {
        "→" | ">" => Cell::new(first.column() + 1, first.row())?,
        "↓" | "V" => Cell::new(first.column(), first.row() + 1)?,
        "↘" => Cell::new(first.column() + 1, first.row() + 1)?,
        "↙" => Cell::new(first.column().checked_sub(1)?, first.row() + 1)?,
        cell => cell.parse().ok()?,
    };
    Some(Swap::new(first, second))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_swap_is_read_in_any_case_order_or_alphabet() {
        for typed in ["c3 c4", "C4 c3", "c3-C4", "c3c4", "с3, С4", "C3↓", "C3↓ ⚔️3"] {
            assert_eq!(typed_swap(typed).map(|swap| swap.to_string()).as_deref(), Some("C3↓"));
        }
        for typed in ["", "c3", "g1 g2", "c0 c1", "f1→", "я я", "c3 c4 c5", "💀"] {
            assert_eq!(typed_swap(typed), None, "{typed}");
        }
    }
}
