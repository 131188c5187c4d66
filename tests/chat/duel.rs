//! Duels from the first command to the result card.

use super::tavern::*;
use crate::support::{Message, Platform, Stage, scenario};

async fn against_the_ai_each_tap_costs_at_most_two_calls(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let mut board = tavern.solo().await;
    assert_eq!(board.picture().size(), Some((720, 960)));
    assert!(!board.text.contains('⏳'), "one human has no clock");

    // On Discord the command's own reply may come after the board.
    board = make_move(stage, &tavern.ann, &board).await;
    let (calls_before, mut taps) = (stage.calls().len(), 0);
    while !is_result(&board) {
        let next = make_move(stage, &tavern.ann, &board).await;
        assert_ne!(next.picture().png, board.picture().png);
        (board, taps) = (next, taps + 1);
    }
    // On Discord the picture is the tap's answer, unless a busy machine makes it late.
    let (calls, least) = (
        stage.calls().len() - calls_before,
        if stage.platform() == Platform::Discord { taps } else { 2 * taps },
    );
    assert!((least..=2 * taps).contains(&calls), "{calls} calls for {taps} taps");
    assert!(board.text.contains("wins") && board.text.contains("out of 1"), "{board:?}");
    assert_eq!(stage.number("SELECT COUNT(*) FROM seats").await, 0);

    tavern.ann.tap(&board, "Rematch").await;
    let again = tavern.ann.sees(tavern.group, "the rematch", is_playable).await;
    assert_ne!(again.id, board.id);
    assert!(!again.text.contains('💡'), "hints are for a first match");
}
scenario!(against_the_ai_each_tap_costs_at_most_two_calls);

async fn two_humans_play_to_the_result_and_again(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let board = tavern.pair(stage).await;
    let result = tavern.play_out(stage, board).await;
    assert!(result.text.contains("1 win out of 1") && result.text.contains("0 wins out of 1"));
    all_delivered(stage).await;
    assert_eq!(tavern.bo.messages(tavern.group).len(), 3, "the welcome, the board and the news");

    let stranger = stage.user("Cy").tap(&result, "Rematch").await;
    assert!(stranger.text.contains("not in this match"));
    tavern.bo.tap(&result, "Rematch").await;
    let lobby = tavern.ann.sees_text(tavern.group, "Invited:").await;
    assert_eq!(lobby.pings, ["Ann"]);
    tavern.ann.tap(&result, "Rematch").await;
    until(stage, &lobby, "the rematch", is_playable).await;
}
scenario!(two_humans_play_to_the_result_and_again, on = [discord, telegram]);

async fn each_level_of_ai_plays_in_a_direct_chat(stage: &mut Stage) {
    for (level, name) in [("easy", "Easy AI"), ("normal", "Normal AI"), ("hard", "Hard AI")] {
        let user = stage.user(level);
        let mut board =
            posted(&user, user.direct(), &format!("/duel ai {level}"), is_playable).await;
        while !board.text.contains(name) {
            board = make_move(stage, &user, &board).await;
        }
    }
}
scenario!(each_level_of_ai_plays_in_a_direct_chat);

async fn a_double_tap_or_a_repeated_update_moves_once(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let board = tavern.solo().await;
    let taps = [(); 2].map(|()| tavern.ann.begin_tap(&board, swaps(&board)[0]));
    let mut answers = [taps[0].answer().await.text, taps[1].answer().await.text];
    answers.sort();
    assert!(answers[0].is_empty() && answers[1].contains("earlier move"), "{answers:?}");
    next_prompt(stage, &board).await;
    assert_eq!(human_moves(stage).await, 1);

    // A command carries no prompt, so only its event id can stop a repeat.
    let opened = tavern.bo.send(tavern.bo.direct(), "/duel").await;
    opened.sent.deliver_again();
    tavern.bo.send(tavern.bo.direct(), "/help").await;
    assert_eq!(stage.number("SELECT COUNT(*) FROM matches").await, 2);
}
scenario!(a_double_tap_or_a_repeated_update_moves_once);

async fn a_wrong_tap_changes_nothing_and_says_why_privately(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let board = tavern.pair(stage).await;
    let ((mover, other), cy) = (tavern.sides(&board), stage.user("Cy"));
    let (swap, prompt) = (&board.rows[0][0].data, prompt(&board).unwrap());
    let shown = cy.messages(tavern.group).len();
    for (user, data, reason) in [
        (other, swap.clone(), "not your turn"),
        (&cy, swap.clone(), "not in this match"),
        (mover, format!("{prompt}:a1f6"), "not side by side"),
        (mover, format!("{prompt}:last_vigil"), "no such skill"),
        (mover, format!("{prompt}:reaping"), "12 of any energy"),
        (mover, format!("{prompt}:я'; --"), "not one of mine"),
        (mover, format!("{}:0:a1a2", prompt.rsplit_once(':').unwrap().0), "earlier move"),
        (mover, "p:1:1:a1a2".to_owned(), "don't know that match"),
        (mover, "nonsense".to_owned(), "not one of mine"),
    ] {
        let answer = user.tap_data(&board, &data).await;
        assert!(answer.text.contains(reason), "{data}: {answer:?}");
        assert!(answer.reply.is_none_or(|reply| reply.only_for == Some(user.id)));
    }
    assert_eq!(human_moves(stage).await, 0);
    assert_eq!(stage.user("Di").messages(tavern.group).len(), shown);
    assert_eq!(stage.current(&board).edits, board.edits);
}
scenario!(a_wrong_tap_changes_nothing_and_says_why_privately);

async fn a_swap_can_be_typed(stage: &mut Stage) {
    let Tavern { group, ann, bo, .. } = &Tavern::open(stage).await;
    assert!(bo.send(*group, "/swap a1 a2").await.text.contains("not in a running match"));
    let board = posted(ann, *group, "/duel ai", is_playable).await;
    assert!(ann.send(*group, "/swap z9 a1").await.text.contains("from a1 to f6"));
    let idle = (1..=6).flat_map(|row| [("A", "B", row), ("D", "E", row), ("E", "F", row)]);
    let (from, to, row) = idle
        .into_iter()
        .find(|(from, _, row)| !board.has_button(&format!("{from}{row}→")))
        .unwrap();
    let refusal = ann.send(*group, &format!("/swap {from}{row} {to}{row}")).await.text;
    assert!(refusal.contains("no line") || refusal.contains("locked"), "{refusal}");

    let [column, row, ..] = *swaps(&board)[0].as_bytes() else { panic!("a short label") };
    let second =
        if swaps(&board)[0].contains('→') { [column + 1, row] } else { [column, row + 1] };
    let cell = |cell: [u8; 2]| String::from_utf8(cell.to_vec()).unwrap();
    ann.send(*group, &format!("/swap {} {}", cell([column, row]).to_lowercase(), cell(second)))
        .await;
    next_prompt(stage, &board).await;
    assert_eq!(human_moves(stage).await, 1);
}
scenario!(a_swap_can_be_typed);

async fn a_typed_swap_is_not_guessed_at_between_two_boards(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let (_, board) = (tavern.solo().await, tavern.solo().await);
    let answer = tavern.ann.send(tavern.group, &format!("/swap {}", swaps(&board)[0])).await;
    assert!(answer.text.contains("Several matches"), "{answer:?}");
}
scenario!(a_typed_swap_is_not_guessed_at_between_two_boards, on = [discord]);

async fn the_rune_grid_marks_the_selected_rune_and_swaps_on_the_second_tap(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let list = tavern.solo().await;
    if stage.platform() == Platform::Discord {
        return assert!(!list.has_button("Rune grid"), "six buttons do not fit in a row");
    }
    tavern.ann.tap(&list, "Rune grid").await;
    let grid = stage.changed(&list).await;
    assert!(grid.rows[..6].iter().all(|row| row.len() == 6));

    let (prompt, cells) = list.rows[0][0].data.rsplit_once(':').unwrap();
    let (first, second) = cells.split_at(2);
    let pick =
        async |cell: &str| tavern.ann.tap_data(&grid, &format!("{prompt}:@{cell}")).await.text;
    let near = |cell: &str| {
        cell.bytes().zip(first.to_uppercase().bytes()).map(|(a, b)| a.abs_diff(b)).sum::<u8>() < 2
    };
    let keys = grid.rows[..6].iter().flatten().filter(|key| key.label != "🔒");
    let far =
        keys.filter_map(|key| Some(key.data.split_once('@')?.1)).find(|cell| !near(cell)).unwrap();
    // A far pick selects anew.
    for cell in [far, &first.to_uppercase()] {
        assert_eq!(pick(cell).await, "");
        let is_alone_marked = |now: &Message| {
            let marked: Vec<_> = now.buttons().filter(|key| key.label.starts_with('[')).collect();
            marked.len() == 1 && marked[0].data.ends_with(cell)
        };
        until(stage, &grid, "the selected rune", is_alone_marked).await;
    }

    assert_eq!(pick(second).await, "");
    assert!(next_prompt(stage, &grid).await.has_button("Swap list"), "the choice is kept");
    assert_eq!(human_moves(stage).await, 1);
}
scenario!(the_rune_grid_marks_the_selected_rune_and_swaps_on_the_second_tap);

async fn resigning_asks_first(stage: &mut Stage) {
    let Tavern { ann, bo, group, .. } = &Tavern::open(stage).await;
    let lobby =
        posted(ann, *group, &format!("/duel {}", bo.mention()), |m| m.has_button("Join")).await;
    bo.tap(&lobby, "Join").await;
    let board = until(stage, &lobby, "the start", is_playable).await;

    bo.tap(&board, "Resign").await;
    let question = bo.sees_button(*group, "Stay").await;
    if stage.platform() == Platform::Telegram {
        assert!(ann.tap(&question, "Leave").await.text.contains("for someone else"));
    }
    bo.tap(&question, "Stay").await;
    until(stage, &question, "the question to go", |m| m.text == "Nothing changed.").await;
    assert!(is_playable(&stage.current(&board)));

    skip_first_turns(stage).await;
    let question = bo.send(*group, "/leave").await.message();
    bo.tap(&question, "Leave").await;
    let result = until(stage, &board, "the result", is_result).await;
    assert!(result.text.starts_with("🏆 Ann wins"), "{result:?}");
    assert!(bo.send(*group, "/leave").await.text.contains("not in any"));
}
scenario!(resigning_asks_first);

async fn a_first_match_gives_each_hint_once(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let (mut board, mut hints) = (tavern.solo().await, Vec::new());
    while !is_result(&board) {
        let hint = board.text.lines().find(|line| line.starts_with('💡')).map(str::to_owned);
        assert!(hint.as_ref().is_none_or(|hint| !hints.contains(hint)), "{hint:?} came twice");
        hints.extend(hint);
        board = make_move(stage, &tavern.ann, &board).await;
    }
    assert!(hints[0].contains("Swap two neighbours") && hints.len() > 1, "{hints:?}");
}
scenario!(a_first_match_gives_each_hint_once, on = [telegram]);

async fn the_rules_lead_back_to_the_match_that_they_were_opened_from(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    let Tavern { group, ann, bo, .. } = &tavern;
    let board = tavern.solo().await;
    assert!(bo.ask(*group, "/help duel").await.message().has_button("Play"));
    assert!(ann.ask(*group, "/help duel").await.message().has_button("Back to the match"));
    let rules = ann.begin_tap(&board, "Rules").words().await.message();
    assert!(!rules.has_button("Play"), "{rules:?}");
    ann.tap(&rules, "Back to the match").await;
    let again = ann.sees(*group, "the board", |m| m.id > rules.id && is_playable(m)).await;
    assert_eq!(prompt(&again), prompt(&board));
    assert_eq!(stage.number("SELECT COUNT(*) FROM matches").await, 1);
}
scenario!(the_rules_lead_back_to_the_match_that_they_were_opened_from, once);
