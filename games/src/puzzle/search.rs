//! Picks a swap from what the player sees. The par is such a search's score, so thought can reach it.

use super::position::Position;
use super::supply::Supply;
use super::{Swap, View};

/// The swap that clears most runes at once, or the first of several such.
pub(super) fn biggest_match(view: &View) -> Option<Swap> {
    view.choices.iter().rev().max_by_key(|choice| choice.runes).map(|choice| choice.swap)
}

/// The first swap of the best line of `depth` swaps, counting only the runes that can be seen.
pub(super) fn best_swap(view: &View, depth: usize) -> Option<Swap> {
    let rows = view.rows.map(|row| row.map(Some));
    let position = Position { rows, fallen: Default::default(), scoring: view.scoring };
    let (supply, depth) = (Supply::Preview(view.coming), depth.min(view.swaps_left()));
    position.swaps().max_by_key(|&swap| value(position, swap, &supply, depth))
}

fn value(mut position: Position, swap: Swap, supply: &Supply, depth: usize) -> u32 {
    let points = position.play(swap, supply).points();
    if depth <= 1 {
        return points;
    }
    let replies = position.swaps().map(|next| value(position, next, supply, depth - 1));
    points + replies.max().unwrap_or(0)
}
