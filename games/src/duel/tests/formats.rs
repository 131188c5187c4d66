use super::*;

/// Who moves in the next turns, each with the round.
fn order(duel: &mut Duel, turns: usize) -> Vec<(u8, u32)> {
    let turn = |_| {
        let now = (duel.seen().mover.0, duel.round());
        duel.pass();
        now
    };
    (0..turns).map(turn).collect()
}

fn teams(rows: &[&str]) -> Duel {
    duel_of(4, &["format=teams"], rows)
}

#[test]
fn each_format_takes_its_own_number_of_seats() {
    for (format, seats, error) in [
        ("format=teams", 3, "a duel takes 4 seats, not 3"),
        ("format=champion", 2, "a duel takes 3 or 4 seats, not 2"),
    ] {
        assert_eq!(Duel::start(config(&[format]), seats, 0).unwrap_err().to_string(), error);
    }
}

#[test]
fn teams_alternate_and_a_fallen_mage_is_skipped() {
    let mut duel = teams(HEAL);
    assert_eq!(duel.seen().mages.iter().map(|mage| mage.side).collect::<Vec<_>>(), [0, 0, 1, 1]);
    assert_eq!(order(&mut duel, 5), [(0, 1), (2, 1), (1, 1), (3, 1), (0, 2)]);
    duel.mage(ME).health = 0;
    assert_eq!(order(&mut duel, 5), [(2, 2), (1, 2), (3, 2), (2, 3), (1, 3)]);
}

#[test]
fn the_champion_moves_after_each_standing_enemy() {
    let mut duel = duel_of(4, &["format=champion"], HEAL);
    assert_eq!(order(&mut duel, 7), [(0, 1), (1, 1), (0, 1), (2, 1), (0, 1), (3, 1), (0, 2)]);
    duel.mage(Seat(2)).health = 0;
    assert_eq!(order(&mut duel, 6), [(1, 2), (0, 2), (3, 2), (0, 2), (1, 2), (0, 3)]);
}

#[test]
fn only_the_champion_has_scaled_health() {
    for healths in [&[172, 100, 100][..], &[228, 100, 100, 100]] {
        let view = duel_of(healths.len() as u8, &["format=champion"], HEAL).seen();
        assert_eq!(view.mages.iter().map(|mage| mage.max_health).collect::<Vec<_>>(), healths);
    }
}

#[test]
fn a_target_is_free_and_stays_until_it_is_changed() {
    let mut duel = teams(HEAL);
    assert_eq!(duel.refusal(ME, "target2"), Refusal::SameTarget);
    for seat in ["target0", "target1", "target9"] {
        assert_eq!(duel.refusal(ME, seat), Refusal::NoSuchTarget);
    }
    assert_eq!(duel.play("target3"), [Event::Targeted { seat: ME, target: Seat(3) }]);
    assert_eq!((duel.prompt().seats, duel.prompt().turn), (vec![ME], 1));
    order(&mut duel, 4);
    duel.lay(ATTACK);
    assert!(duel.play("c1d1").contains(&hit(Seat(3), 10)));
}

#[test]
fn a_side_loses_when_its_last_mage_falls_and_fallen_winners_win_too() {
    let mut duel = teams(ATTACK);
    duel.mage(Seat(1)).health = 0;
    duel.mage(Seat(2)).health = 1;
    duel.mage(Seat(3)).health = 1;
    assert_eq!(duel.play("c1d1").last(), Some(&Event::Fell { seat: Seat(2) }));
    assert_eq!(duel.seen().mages[0].target, Seat(3));
    duel.pass();
    assert_eq!(duel.refusal(ME, "target2"), Refusal::NoSuchTarget);
    duel.mage(Seat(3)).health = 1;
    duel.lay(ATTACK);
    duel.play("c1d1");
    assert_eq!(duel.status(), Status::Over(Outcome { winners: vec![ME, Seat(1)] }));
    assert_eq!(
        [1, 2].map(|seat| duel.seen().finish(Seat(seat))),
        [Finish::Won, Finish::Lost].map(Some)
    );
}

#[test]
fn a_mover_who_falls_in_their_own_turn_hands_it_over_and_their_locks_open() {
    let skills = entrants(&[&[Skill::BloodLance], &[], &[Skill::Thorns]]);
    let mut duel = duel_of(4, &["format=teams", &skills], HEAL);
    duel.lock("f6");
    (duel.mage(ME).health, duel.mage(ME).energy) = (1, [15; 3]);
    assert_eq!(duel.play("blood_lance").last(), Some(&Event::Fell { seat: ME }));
    assert_eq!(duel.prompt().seats, [Seat(2)]);
    assert!(duel.seen().tiles.iter().all(|tile| tile.locked == 0));
}

#[test]
fn a_side_fights_on_until_all_of_it_has_resigned() {
    let mut duel = teams(HEAL);
    duel.leave(Seat(3));
    assert_eq!(duel.prompt().id, 1, "the mover's buttons still mean what they show");
    duel.leave(ME);
    assert_eq!((duel.prompt().id, duel.prompt().seats), (2, vec![Seat(2)]));
    duel.leave(Seat(2));
    assert_eq!(duel.seen().ending, Some(Ending::Resigned { winner: ME }));
    let finishes = [0, 1].map(|seat| duel.seen().finish(Seat(seat)));
    assert_eq!(finishes, [Finish::GaveUp, Finish::Walkover].map(Some));
}

#[test]
fn a_fallen_mage_who_walks_away_changes_nothing() {
    let mut duel = teams(HEAL);
    duel.mage(Seat(1)).health = 0;
    let before = duel.save();
    duel.leave(Seat(1));
    duel.leave(Seat(9));
    assert_eq!(duel.save(), before);
}
