use super::Skill::*;
use super::*;

fn line(rune: Rune, length: u32) -> Line {
    Line { rune, length }
}

#[test]
fn a_swap_tells_each_line_that_it_makes_and_no_cascade() {
    let lines = |rows: &[&str], one, other| {
        duel(&[], rows).seen().lines_of(Swap::new(cell(one), cell(other)))
    };
    assert_eq!(
        lines(&["AAH...", "HHAH.."], "c1", "c2"),
        [line(Rune::Heal, 4), line(Rune::Attack, 3)]
    );
    assert_eq!(lines(&["AA.A..", "..A...", "..A..."], "c1", "d1"), [line(Rune::Attack, 3); 2]);
    let cascading = ["A.....", "H.....", "H.....", ".AA...", "H....."];
    assert_eq!(lines(&cascading, "a4", "a5"), [line(Rune::Heal, 3)]);
}

#[test]
fn a_ready_skill_tells_what_it_would_do_on_this_board() {
    let diagonal = Swap::new(cell("c1"), cell("d2"));
    for (skill, rows, expected) in [
        (BloodLance, HEAL, Forecast::Damage(11)),
        (Hush, HEAL, Forecast::Silence(2)),
        (FrostSeal, ATTACK, Forecast::Lock(Rune::Attack, 3)),
        (Siphon, HEAL, Forecast::Steal(Rune::Shade, 6)),
        (Reaping, &["AHAWHA"], Forecast::Collect(vec![(Rune::Attack, 4), (Rune::Heal, 2)])),
        (WarPaint, &["AAH..."], Forecast::Lines(vec![line(Rune::Attack, 3)])),
        (WarPaint, &["AH...."], Forecast::Convert(cells("b1"), Rune::Attack)),
        (
            CrookedBlade,
            &["AA....", "...A.."],
            Forecast::Swap(diagonal, vec![line(Rune::Attack, 3)]),
        ),
    ] {
        assert_eq!(armed(&[skill], rows).seen().forecast(skill), [expected]);
    }
    assert_eq!(duel(&[], HEAL).seen().forecast(BloodLance), []);
}

#[test]
fn only_a_mage_who_takes_advice_gets_it() {
    let rows = ["HH.H..", "......", "......", "......", "......", "AA.A.."];
    assert_eq!(duel(&[], &rows).seen().advice(), None);
    let mut duel = duel(&["entrants=[{ advised = true }]"], &rows);
    assert_eq!(duel.seen().advice(), Some(action("c6d6")));
    duel.pass();
    assert_eq!(duel.seen().advice(), None);
}
