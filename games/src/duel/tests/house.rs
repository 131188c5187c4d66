use super::*;

/// On this board `a3b3` makes a column of attack in rows 1 to 3.
const UPRIGHT: &[&str] = &["A.....", "A.....", ".A...."];

/// A duel against a rival who has no skills, under one house rule with a power of 7.
fn under(kind: &str, rows: &[&str]) -> Duel {
    let runes = if ["taboo", "favour"].contains(&kind) { "'attack', 'heal'" } else { "" };
    let house = format!("rivals.0.house=[{{ kind = '{kind}', power = 7, runes = [{runes}] }}]");
    let rival = ["rival=1", "rivals.0.health=100", "rivals.0.loadout=[]", "rivals.0.ai=normal"];
    duel(&[&rival[..], &[&house, &entrants(&[&[]])]].concat(), rows)
}

/// What house rules took from the mover and from the enemy for this swap.
fn ruled(mut duel: Duel, swap: &str) -> [u32; 2] {
    let events = duel.play(swap);
    [ME, FOE].map(|seat| {
        let taken = |event: &Event| match *event {
            Event::Ruled { target, damage } if target == seat => damage,
            _ => 0,
        };
        events.iter().map(taken).sum()
    })
}

/// The subject of the decree in each of the first rounds.
fn subjects<const N: usize>(kind: &str) -> [Subject; N] {
    let mut duel = under(kind, HEAL);
    std::array::from_fn(|round| {
        duel.state.position.round = round as u32 + 1;
        duel.seen().decrees[0].subject
    })
}

fn area(name: &str) -> Subject {
    let (from, to) = name.split_once(':').unwrap();
    Subject::Area(Area { top_left: cell(from), bottom_right: cell(to) })
}

#[test]
fn a_decree_burns_or_smites_only_for_the_swaps_that_it_covers() {
    let low = &["......", "......", "AA.A.."][..];
    for (kind, rows, swap, expected) in [
        ("taboo", ATTACK, "c1d1", [7, 0]),
        ("taboo", HEAL, "c1d1", [0, 0]),
        ("favour", ATTACK, "c1d1", [0, 7]),
        ("embers", UPRIGHT, "a3b3", [7, 0]),
        ("embers", low, "c3d3", [0, 0]),
        ("altar", ATTACK, "c1d1", [0, 7]),
        ("altar", low, "c3d3", [0, 0]),
        ("grain", ATTACK, "c1d1", [7, 0]),
        ("grain", UPRIGHT, "a3b3", [0, 0]),
        ("brittle", ATTACK, "c1d1", [7, 0]),
        ("brittle", &["AA.A..", "..A..."], "c1c2", [0, 0]),
    ] {
        assert_eq!(ruled(under(kind, rows), swap), expected, "{kind} on {rows:?}");
    }
}

#[test]
fn decrees_move_with_the_rounds() {
    let [attack, heal] = [Rune::Attack, Rune::Heal].map(Subject::Rune);
    assert_eq!(subjects("taboo"), [attack, heal, attack]);
    assert_eq!(subjects("grain"), [Subject::Across, Subject::Upright, Subject::Across]);
    assert_eq!(subjects("embers"), ["a1:f2", "a3:f4", "a5:f6", "a1:f2"].map(area));
    assert_eq!(subjects("pyre"), ["a1:b6", "c1:d6", "e1:f6"].map(area));
    assert_eq!(subjects("rift"), ["a3:f4", "c1:d6"].map(area));
    assert_eq!(subjects("vortex"), ["a1:c3", "d1:f3", "d4:f6", "a4:c6"].map(area));
    assert_eq!(subjects("altar"), ["a1:b2", "e1:f2", "e5:f6", "a5:b6"].map(area));
}

#[test]
fn decrees_follow_what_each_mage_matched_last() {
    let decree = |rune, ruling| vec![Decree { subject: Subject::Rune(rune), ruling }];
    for (kind, at_first, later) in [
        ("monotony", vec![], decree(Rune::Blood, Ruling::Burn(7))),
        ("envy", vec![], decree(Rune::Heal, Ruling::Burn(7))),
        ("echo", vec![], decree(Rune::Heal, Ruling::Smite(7))),
        ("tithe", decree(Rune::Attack, Ruling::Burn(7)), vec![]),
        ("hunger", decree(Rune::Blood, Ruling::Smite(7)), decree(Rune::Moon, Ruling::Smite(7))),
    ] {
        let mut duel = under(kind, BLOOD);
        assert_eq!(duel.seen().decrees, at_first, "{kind}");
        duel.play("c1d1");
        duel.pass();
        assert_eq!(duel.seen().decrees, later, "{kind}");
    }
}

#[test]
fn hubris_burns_only_the_mage_with_more_health() {
    for (enemy, burnt) in [(100, 0), (99, 7)] {
        let mut duel = under("hubris", ATTACK);
        duel.mage(FOE).health = enemy;
        assert_eq!(ruled(duel, "c1d1"), [burnt, 0]);
    }
}

#[test]
fn a_cascade_is_not_judged_and_nor_is_a_winning_swap() {
    let is_ruling = |event: &Event| matches!(event, Event::Ruled { .. });
    let mut duel = under("taboo", &["A.....", "H.....", "H.....", ".AA...", "H....."]);
    let events = duel.play_until("a4a5", |events| steps(events) == 2);
    assert!(events.contains(&hit(FOE, 10)) && !events.iter().any(is_ruling), "{events:?}");

    let mut duel = under("taboo", ATTACK);
    (duel.mage(ME).health, duel.mage(FOE).health) = (1, 1);
    duel.play("c1d1");
    assert_eq!(duel.seen().ending, Some(Ending::Defeated { winner: ME }));
}

#[test]
fn standing_rules_change_what_lines_give() {
    for (kind, rows, expected) in [
        ("keen_edge", ATTACK, (50, 83, 0)),
        ("blunt", ATTACK, (50, 100, 0)),
        ("famine", HEAL, (50, 100, 0)),
        ("wellspring", BLOOD, (50, 100, 11)),
    ] {
        let mut duel = under(kind, rows);
        duel.mage(ME).health = 50;
        duel.play("c1d1");
        assert_eq!(
            (duel.mage(ME).health, duel.mage(FOE).health, duel.mage(ME).energy[0]),
            expected
        );
    }
    assert!(under("crooked", HEAL).seen().diagonal_swaps);
    let view = under("wild_growth", HEAL).seen();
    assert_eq!(view.position.mage(FOE).laws(&view.rules).more_wilds_percent, 7);
}

#[test]
fn quickening_gives_an_extra_turn_for_four_and_not_for_three() {
    for (rows, swap, mover) in [(&["HH.H..", "..H..."][..], "c1c2", ME), (HEAL, "c1d1", FOE)] {
        let mut duel = under("quickening", rows);
        duel.play(swap);
        assert_eq!(duel.seen().mover, mover);
    }
}

#[test]
fn the_tide_and_the_frost_change_the_board_as_each_round_begins() {
    let (mut tide, mut frost) = (under("tide", HEAL), under("frost", HEAL));
    tide.pass();
    assert_eq!(tide.seen().gravity, Gravity::Down);
    tide.pass();
    assert_eq!(tide.seen().gravity, Gravity::Left);
    for column in [0, 5] {
        for _ in 0..2 {
            frost.lay(&[".HH.H."]);
            frost.play("d1e1");
        }
        assert_eq!(frost.state.position.board.locked(), cells::Cells::column(column));
    }
}

#[test]
fn the_ai_weighs_burns_and_smites() {
    let rows = ["AA.A..", "......", "......", "......", "......", "HH.H.."];
    for (kind, round, expected) in
        [("taboo", 1, "c6d6"), ("taboo", 2, "c1d1"), ("favour", 2, "c6d6")]
    {
        let mut duel = under(kind, &rows);
        (duel.state.position.round, duel.mage(ME).health) = (round, 50);
        let choice =
            Duel::ai(&duel.seen(), &duel.legal(ME), Level::Normal, &mut Rng::seed_from_u64(1));
        assert_eq!(choice, action(expected), "{kind} in round {round}");
    }
}
