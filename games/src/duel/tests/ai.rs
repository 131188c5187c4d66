use super::*;

/// `c1d1` makes a line of attack, and `c6d6` one of heal.
const CHOICE: &[&str] = &["AA.A..", "......", "......", "......", "......", "HH.H.."];

fn choice(duel: &Duel, level: Level, seed: u64) -> Action {
    Duel::ai(&duel.seen(), &duel.legal(ME), level, &mut Rng::seed_from_u64(seed))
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
    assert_eq!(Duel::passive(&duel.seen(), &duel.legal(ME)), action("c6d6"));
}

#[test]
fn the_ai_aims_at_the_weakest_enemy_and_then_stays() {
    let mut duel = duel_of(4, &["format=teams"], CHOICE);
    duel.mage(Seat(3)).health = 60;
    for level in [Level::Normal, Level::Hard] {
        assert_eq!(choice(&duel, level, 1), Action::Target(Seat(3)));
    }
    duel.play("target3");
    assert_eq!(choice(&duel, Level::Normal, 1), action("c1d1"));
}

#[test]
fn the_ai_prepares_a_line_of_five_with_a_free_swap() {
    let mut duel = armed(&[Skill::Sleight], &["AA.AA.", "......", "..A...", "......", "HH.H.."]);
    duel.play("sleight");
    assert_eq!(choice(&duel, Level::Normal, 1), action("c2c3"));
}

#[test]
fn the_ai_shuns_heal_runes_under_blight() {
    let mut duel = armed(&[], &["BBABAH", "......", "......", "......", "......", "HH.H.."]);
    duel.mage(ME).health = 50;
    assert_eq!(choice(&duel, Level::Normal, 1), action("c6d6"));
    duel.mage(ME).bear(Charm { skill: Skill::Blight, turns: 2, power: 1, curse: true });
    assert_ne!(choice(&duel, Level::Normal, 1), action("c6d6"));
}

#[test]
fn the_ai_saves_a_pool_for_the_skill_that_makes_more_of_it() {
    for (skills, expected) in
        [(&[Skill::Execution][..], "execution"), (&[Skill::Execution, Skill::BloodLance], "c1d1")]
    {
        let settings = ["skills.execution.ranks.0={ cost = 6, power = 4, cooldown = 1 }"];
        let mut duel = duel(&[settings[0], &entrants(&[skills])], CHOICE);
        duel.mage(ME).energy = [8, 0, 0];
        assert_eq!(choice(&duel, Level::Normal, 1), action(expected));
    }
}
