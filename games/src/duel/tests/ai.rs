use super::*;

/// `c1d1` makes a line of attack, and `c6d6` one of heal.
const CHOICE: &[&str] = &["AA.A..", "......", "......", "......", "......", "HH.H.."];

fn choice(duel: &Battle, level: Level, seed: u64) -> Move {
    Battle::ai(&duel.seen(), &duel.legal(ME), level, &mut Rng::seed_from_u64(seed))
}

#[test]
fn the_view_holds_nothing_of_the_runes_to_come() {
    let duel = duel(&[], CHOICE);
    let mut other_future = duel.clone();
    other_future.state.rng = Rng::seed_from_u64(99);
    assert_eq!(duel.seen(), other_future.seen());
}

#[test]
fn the_ai_takes_a_killing_swap() {
    let mut duel = duel(&[], CHOICE);
    duel.mage(ME).health = 20;
    duel.mage(FOE).health = 8;
    for level in [Level::Normal, Level::Hard] {
        assert_eq!(choice(&duel, level, 1), action("c1d1"));
    }
}

#[test]
fn the_ai_casts_before_it_swaps() {
    let mut duel = duel(&[], CHOICE);
    duel.mage(ME).energy = [10, 0, 0];
    duel.mage(FOE).health = 17;
    for level in [Level::Normal, Level::Hard] {
        assert_eq!(choice(&duel, level, 1), action("blood_lance"));
    }
}

#[test]
fn the_ai_does_not_seal_its_own_line_or_hush_an_empty_enemy() {
    let mut duel = duel(&[], CHOICE);
    duel.mage(ME).energy = [0, 6, 0];
    assert_eq!(choice(&duel, Level::Normal, 1), action("c1d1"));
    duel.mage(ME).energy = [0, 0, 6];
    assert_eq!(choice(&duel, Level::Normal, 1), action("c1d1"));
    duel.mage(FOE).energy = [10, 0, 0];
    assert_eq!(choice(&duel, Level::Normal, 1), action("hush"));
}

#[test]
fn the_easy_ai_prefers_the_better_swap_but_often_misses_it() {
    let duel = duel(&[], CHOICE);
    let found =
        (0..1000).filter(|&seed| choice(&duel, Level::Easy, seed) == action("c1d1")).count();
    assert!((530..800).contains(&found), "{found}");
}

#[test]
fn a_passive_seat_takes_the_weakest_swap() {
    let mut duel = duel(&[], CHOICE);
    duel.mage(ME).energy = [15; 3];
    assert_eq!(Battle::passive(&duel.seen(), &duel.legal(ME)), action("c6d6"));
}
