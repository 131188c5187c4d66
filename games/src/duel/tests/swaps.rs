use super::*;
use crate::duel::board::Board;
use crate::duel::cells::Cells;
use crate::duel::skills::Laws;
use crate::duel::swaps::Swaps;

#[test]
fn the_listed_swaps_are_those_that_the_board_accepts_under_any_laws() {
    let mut rng = Rng::seed_from_u64(1);
    let pairs = Cell::all().flat_map(|one| Cell::all().map(move |other| (one, other)));
    let pairs: Vec<_> = pairs.filter(|(one, other)| one < other).collect();
    for number in 0..40 {
        // A refilled board has standing lines, as one does when a lock opens.
        let mut board = Board::deal(4, &mut rng);
        board.destroy(Cells::row(1) | Cells::row(4), 15, &mut rng);
        board.lock(board.layout().of(Rune::Moon).first(number % 5), ME, 1);
        for (diagonal_swaps, free_swap) in
            [(false, false), (true, false), (false, true), (true, true)]
        {
            let laws = Laws { diagonal_swaps, free_swap, ..Laws::default() };
            let find = if free_swap { Swaps::of_unlike } else { Swaps::making_lines };
            let listed: Vec<_> = find(&board.layout(), diagonal_swaps).iter().collect();
            let swaps = pairs.iter().map(|&(one, other)| Swap::new(one, other));
            let accepted: Vec<_> =
                swaps.filter(|&swap| board.clone().swap(swap, &laws).is_ok()).collect();
            assert_eq!(listed, accepted, "board {number}, {laws:?}");
        }
    }
}

#[test]
fn a_free_swap_offers_at_most_60_swaps_and_110_with_diagonals() {
    let rows = ["AHAHAH", "BMBMBM"].repeat(3);
    let mut duel = armed(&[Skill::Sleight, Skill::CrookedBlade], HEAL);
    duel.play("sleight");
    let mut both = duel.clone();
    both.play("crooked_blade");
    for (mut duel, most) in [(duel, 60), (both, 110)] {
        duel.lay(&rows);
        assert_eq!(duel.seen().swaps.len(), most);
    }
}

#[test]
fn a_second_tap_on_a_corner_swaps_when_diagonals_are_allowed() {
    let first = Some(cell("c3"));
    let swap = Swap::new(cell("c3"), cell("b4"));
    assert_eq!(Pick::with_diagonals(first, cell("b4")), Pick::Swap(swap));
    assert_eq!(Pick::with_diagonals(first, cell("a5")), Pick::Select(cell("a5")));
}
