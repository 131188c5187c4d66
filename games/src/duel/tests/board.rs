use super::*;
use crate::duel::board::Board;
use crate::duel::cells::Cells;

#[test]
fn a_new_board_has_36_runes_no_line_and_a_swap() {
    for seed in 0..200 {
        let duel = Duel::start(Config::default(), 2, seed).unwrap();
        assert_eq!(duel.seen().tiles.len(), 36);
        assert!(duel.state.position.board.layout().lines().is_none(), "seed {seed}");
        assert!(!duel.seen().swaps.is_empty(), "seed {seed}");
    }
}

#[test]
fn four_in_a_hundred_new_runes_are_wild_and_the_rest_even() {
    let mut rng = Rng::seed_from_u64(1);
    let wild_percent = Config::default().runes.wild_percent;
    let mut board = Board::deal(wild_percent, &mut rng);
    let mut counts = [0_u32; 6];
    for _ in 0..1000 {
        board.destroy(Cell::all().collect::<Cells>(), wild_percent, &mut rng);
        Cell::all().for_each(|cell| counts[board[cell] as usize] += 1);
    }
    assert!(counts[Rune::Wild as usize].abs_diff(1440) < 150, "{counts:?}");
    assert!(
        Rune::PLAIN.iter().all(|&rune| counts[rune as usize].abs_diff(6912) < 300),
        "{counts:?}"
    );
}

#[test]
fn three_in_a_row_or_column_are_a_line() {
    assert_eq!(duel(&[], ATTACK).play("c1d1")[1], destroyed("a1 b1 c1", &[(Rune::Attack, 3)]));
    let column = ["H.....", "H.....", ".H...."];
    assert_eq!(duel(&[], &column).play("a3b3")[1], destroyed("a1 a2 a3", &[(Rune::Heal, 3)]));
}

#[test]
fn a_line_does_not_wrap_round_the_edge() {
    let duel = duel(&[], &["....AA", "A....."]);
    assert!(duel.state.position.board.layout().lines().is_none());
}

#[test]
fn a_wild_counts_for_every_line_that_it_serves() {
    let events = duel(&[], &["AA.HH.", "..W..."]).play("c1c2");
    assert_eq!(events[1], destroyed("a1 b1 c1 d1 e1", &[(Rune::Attack, 3), (Rune::Heal, 3)]));
    assert!(!events.iter().any(|event| matches!(event, Event::ExtraTurn { .. })));
}

#[test]
fn where_lines_of_one_type_cross_only_a_wild_counts_twice() {
    for (top, count) in [("AA.A..", 5), ("AA.W..", 6)] {
        let events = duel(&[], &[top, "..A...", "..A..."]).play("c1d1");
        assert_eq!(events[1], destroyed("a1 b1 c1 c2 c3", &[(Rune::Attack, count)]));
    }
}

#[test]
fn wilds_join_the_rune_beside_them_and_alone_count_as_attack() {
    let mut duel = duel(&[], &["WWWH.."]);
    let collected = |duel: &Duel| duel.state.position.board.layout().lines().unwrap().collected();
    assert_eq!(collected(&duel), [(Rune::Heal, 4)]);
    duel.lock("d1");
    assert_eq!(collected(&duel), [(Rune::Attack, 3)]);
}

#[test]
fn a_swap_must_be_of_neighbours_and_make_a_line() {
    let mut duel = duel(&[], ATTACK);
    assert_eq!(duel.legal(ME), [action("c1d1")]);
    assert_eq!(duel.refusal(ME, "e5f5"), Refusal::NoLine);
    for far in ["a1c1", "c1d2", "c1c1", "f1a2"] {
        assert_eq!(duel.refusal(ME, far), Refusal::NotNeighbours);
    }
}

#[test]
fn a_line_that_an_old_snapshot_left_standing_makes_no_swap_legal_and_goes_to_the_mover() {
    let mut duel = duel(&[], &["HH.H..", "......", "......", "......", "......", "AAA..."]);
    assert_eq!(duel.refusal(ME, "a6b6"), Refusal::NoLine);
    let events = duel.play_until("c1d1", |_| true);
    assert_eq!(events[1], destroyed("a1 b1 c1 a6 b6 c6", &[(Rune::Attack, 3), (Rune::Heal, 3)]));
}

#[test]
fn the_mage_whose_lock_opens_collects_the_line_that_it_held() {
    let mut duel = duel(&[], &["HH.H..", "......", "......", "......", "......", "AAA..."]);
    duel.state.position.board.lock(cells("b6").into(), FOE, 1);
    let events = duel.play_until("c1d1", |events| steps(events) == 2);
    let thaw = events.iter().position(|event| *event == Event::Thawed { seat: FOE }).unwrap();
    assert_eq!(events[thaw + 1..][..2], [destroyed("a6 b6 c6", &[(Rune::Attack, 3)]), hit(ME, 10)]);
    assert_eq!(duel.prompt().seats, [FOE]);
}

#[test]
fn no_line_ever_stands_in_duels_full_of_locks() {
    let wardens = entrants(&[&[Skill::FrostSeal, Skill::DeepFreeze][..]; 4]);
    let (rules, mut thaws) = (config(&["format=teams", &wardens]), 0);
    for seed in 0..20 {
        let (mut duel, mut rng) =
            (Duel::start(rules.clone(), 4, seed).unwrap(), Rng::seed_from_u64(seed));
        while let Status::Waiting(prompt) = duel.status() {
            assert!(duel.state.position.board.layout().lines().is_none(), "seed {seed}");
            let (seat, view) = (prompt.seats[0], duel.seen());
            thaws += view.events.iter().filter(|it| matches!(it, Event::Thawed { .. })).count();
            duel.act(seat, &Duel::ai(&view, &duel.legal(seat), Level::Normal, &mut rng)).unwrap();
        }
    }
    assert!(thaws > 20, "{thaws}");
}

#[test]
fn the_view_keeps_each_recent_moves_board_from_before_its_runes_went() {
    let mut duel = duel(&[], ATTACK);
    duel.lock("f6");
    let mut swapped = duel.seen().tiles;
    swapped.swap(cell("c1").index(), cell("d1").index());
    swapped[cell("f6").index()].locked = 1;
    duel.play("c1d1");
    duel.pass();
    let boards = Duel::load(&duel.save()).unwrap().seen().boards;
    assert_eq!((boards.len(), &boards[0]), (2, &Some(swapped)));
}

#[test]
fn falling_runes_cascade_and_the_mover_collects_it_all() {
    let mut duel = duel(&[], &["A.....", "H.....", "H.....", ".AA...", "H....."]);
    duel.mage(ME).health = 80;
    let events = duel.play_until("a4a5", |events| steps(events) == 2);
    assert!(events.contains(&destroyed("a4 b4 c4", &[(Rune::Attack, 3)])), "{events:?}");
    assert_eq!((duel.mage(ME).health, duel.mage(FOE).health), (85, 90));
}

#[test]
fn a_board_without_a_swap_is_reshuffled() {
    let mut duel = duel(&[], ATTACK);
    duel.play_until("c1d1", |events| events.last() == Some(&Event::Reshuffled));
    assert!(!duel.seen().swaps.is_empty());
    assert!(duel.state.position.board.layout().lines().is_none());
}

#[test]
fn a_reshuffle_keeps_the_runes_and_leaves_locks_in_place() {
    let mut duel = duel(&[], &["AHAHAH", "HAHAHA"]);
    duel.lock("a1 c1");
    let before = duel.seen().tiles;
    duel.state.position.board.reshuffle(4, &mut Rng::seed_from_u64(1));
    let after = duel.seen().tiles;
    assert_eq!((after[0], after[2]), (before[0], before[2]));
    let census = |tiles: &[Tile]| {
        Rune::PLAIN.map(|rune| tiles.iter().filter(|tile| tile.rune == rune).count())
    };
    assert_eq!(census(&after), census(&before));
    assert_ne!(after, before);
}

#[test]
fn a_board_that_no_shuffle_can_save_is_dealt_anew() {
    let mut duel = duel(&["skills.frost_seal.ranks.0.power=36"], &["AAAAAA"; 6]);
    duel.mage(ME).energy = [15; 3];
    assert_eq!(duel.play_until("frost_seal", |_| true).last(), Some(&Event::Reshuffled));
    assert!(duel.seen().tiles.iter().all(|tile| tile.locked == 0));
    assert!(!duel.seen().swaps.is_empty());
}

#[test]
fn a_locked_rune_is_neither_swapped_nor_matched() {
    for (locked, refusal) in [("d1", Refusal::Locked(cell("d1"))), ("a1", Refusal::NoLine)] {
        let mut duel = duel(&[], ATTACK);
        duel.lock(locked);
        assert_eq!(duel.refusal(ME, "c1d1"), refusal);
        assert_eq!(duel.seen().swaps, []);
    }
}

#[test]
fn runes_fall_past_a_lock() {
    let mut duel = duel(&[], &["H.....", "W.....", "AA.A.."]);
    duel.lock("a2");
    duel.play("c3d3");
    let tiles = duel.seen().tiles;
    assert_eq!(tiles[cell("a2").index()], Tile { rune: Rune::Wild, locked: 9 });
    assert_eq!(tiles[cell("a3").index()], Tile { rune: Rune::Heal, locked: 0 });
}

#[test]
fn more_than_six_runes_in_one_step_give_bonus_energy() {
    let mut six = duel(&[], &["AAH...", "HHA..."]);
    six.play("c1c2");
    assert_eq!(six.mage(ME).energy, [0; 3]);

    let mut seven = duel(&[], &["AAHA..", "HHA..."]);
    assert!(seven.play("c1c2").contains(&Event::Surge { seat: ME, amount: 2, spilt: [0; 3] }));
    assert_eq!(seven.mage(ME).energy, [2; 3]);

    let mut full = duel(&[], &["AAHA..", "HHA..."]);
    full.mage(ME).energy = [15, 14, 0];
    assert!(full.play("c1c2").contains(&Event::Surge { seat: ME, amount: 2, spilt: [2, 1, 0] }));
}

#[test]
fn a_second_tap_swaps_deselects_or_selects_anew() {
    let first = cell("c3");
    assert_eq!(Pick::new(None, first), Pick::Select(first));
    assert_eq!(Pick::new(Some(first), first), Pick::Deselect);
    assert_eq!(Pick::new(Some(first), cell("c2")), Pick::Swap(Swap::new(first, cell("c2"))));
    assert_eq!(Pick::new(Some(first), cell("d4")), Pick::Select(cell("d4")));
}

#[test]
fn actions_are_read_in_any_case_and_order() {
    assert_eq!(action("C4c3").to_string(), "c3c4");
    assert_eq!(action("Blood_Lance"), Action::Cast(Skill::BloodLance));
    for text in ["", "c3", "c3c", "c3c7", "g1f1", "c3c4c5", "cя4", "lance"] {
        assert_eq!(text.parse::<Action>(), Err(()), "{text}");
    }
}
