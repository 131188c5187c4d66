use super::*;

const VETERAN: &str = "entrants=[{ loadout = [['omen', 2], ['doom', 3]], level = 30, prestige = 2, \
                       training = { health = 10, armour = 2 } }]";

#[test]
fn a_rated_duel_levels_stats_and_ranks_and_keeps_the_loadout() {
    for (rated, health, armour, ranks) in
        [("rated=false", 154, 3, [3, 2]), ("rated=true", 100, 1, [1, 1])]
    {
        let mut duel = duel(&[VETERAN, rated], HEAL);
        let mage = duel.seen().mages.remove(0);
        assert_eq!((mage.max_health, duel.mage(ME).base_stats.armour), (health, armour));
        assert_eq!((mage.level, mage.prestige), (30, 2));
        let cards: Vec<_> =
            mage.loadout.iter().map(|slot| (slot.card.skill, slot.card.rank)).collect();
        assert_eq!(cards, [(Skill::Doom, ranks[0]), (Skill::Omen, ranks[1])]);
    }
}

#[test]
fn only_a_rated_duel_has_a_pass_and_it_is_the_passive_move() {
    assert_eq!(duel(&[], HEAL).refusal(ME, "pass"), Refusal::NoPass);
    let duel = duel(&["rated=true"], HEAL);
    assert_eq!(Duel::passive(&duel.seen(), &duel.legal(ME)), Action::Pass);
}

#[test]
fn two_passes_in_a_row_forfeit() {
    let mut duel = duel(&["rated=true"], HEAL);
    duel.play("pass");
    assert_eq!((duel.seen().mover, duel.seen().mages[0].passes), (FOE, 1));
    // A move between two passes clears the count.
    for _ in 0..3 {
        duel.pass();
    }
    duel.play("pass");
    duel.pass();
    assert_eq!(duel.play("pass").last(), Some(&Event::Forfeited { seat: ME }));
    assert_eq!(duel.seen().ending, Some(Ending::Resigned { winner: FOE }));
    assert_eq!(duel.seen().finish(ME), Some(Finish::GaveUp));
}

#[test]
fn a_pass_gives_no_extra_turn() {
    let mut duel = duel(&["rated=true"], HEAL);
    duel.mage(ME).base_stats.luck_percent = 100;
    duel.state.position.extra_turn = true;
    duel.play("pass");
    assert_eq!((duel.seen().mover, duel.seen().extra_turn), (FOE, false));
}

#[test]
fn a_first_duel_between_newcomers_moves_each_rating_by_162() {
    let new = Rating::default();
    let [winner, loser] = [true, false].map(|won| new.rate(&[new], won));
    assert_eq!((winner.value.round(), loser.value.round()), (1662.0, 1338.0));
    assert_eq!((winner.deviation.round(), winner.duels), (290.0, 1));
    assert_eq!(new.rate(&[new, new], true), winner, "a team counts as one opponent");
    assert!(new.rate(&[winner], true).value > new.rate(&[loser], true).value);
    assert_eq!(new.rate(&[], true), new);
}

#[test]
fn a_damaged_rating_still_yields_one_that_can_be_stored() {
    let odd = Rating { value: 1e300, deviation: 0.0, volatility: -1.0, duels: u32::MAX };
    for rated in [odd.rate(&[Rating::default()], false), Rating::default().rate(&[odd], true)] {
        assert!([rated.value, rated.deviation, rated.volatility].iter().all(|x| x.is_finite()));
    }
}
