//! Life under the platforms' rate limits.

use std::time::Duration;

use super::tavern::*;
use crate::support::{Fault, Stage, scenario};

fn count(stage: &Stage, status: u16) -> usize {
    stage.calls().iter().filter(|call| call.status == status).count()
}

async fn a_429_is_waited_out_while_taps_are_answered(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let lobby = tavern.lobby().await;
    stage.fail_next(1, Fault::TooManyRequests(8));
    tavern.bo.tap(&lobby, "Join").await;
    stage.wait_for("the 429", || (count(stage, 429) == 1).then_some(())).await;

    for label in ["Slow", "Live", "No clock"].repeat(3) {
        assert_eq!(tavern.ann.tap(&lobby, label).await.text, "");
    }
    assert_eq!(stage.current(&lobby).edits, 0, "all were answered during the wait");
    let newest = until(stage, &lobby, "the newest state", |now| now.has_button("✓ No clock")).await;
    assert_eq!((newest.edits, count(stage, 429)), (1, 1), "ten changes cost one edit");
}
scenario!(a_429_is_waited_out_while_taps_are_answered, on = [telegram]);

/// Runs for over a minute, since that is the limit's window.
async fn two_busy_boards_share_a_group_s_twenty_a_minute(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    tavern.set("duel.health 999").await;
    let Tavern { group, ann, bo, .. } = &tavern;
    let boards =
        [(ann, tavern.solo().await), (bo, posted(bo, *group, "/duel ai", is_playable).await)];
    let stage = &*stage;
    let [mine, theirs] = boards.map(|(user, mut board)| async move {
        for _ in 0..10 {
            board = make_move(stage, user, &board).await;
        }
        board
    });
    let (mine, theirs) = tokio::join!(mine, theirs);
    assert_eq!((mine.edits, theirs.edits, count(stage, 429)), (10, 10, 0));

    let edits: Vec<_> =
        stage.calls().into_iter().filter(|it| it.name == "editMessageMedia").collect();
    let longest_run =
        edits.chunk_by(|a, b| a.body["message_id"] == b.body["message_id"]).map(<[_]>::len);
    assert!(longest_run.max() <= Some(2), "the boards take turns");
    assert!(edits[19].at > Duration::from_secs(60));
    assert_eq!(human_moves(stage).await, 20);
}
scenario!(two_busy_boards_share_a_group_s_twenty_a_minute, on = [telegram], paced);

async fn discord_s_rate_headers_are_obeyed(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    tavern.set("duel.health 999").await;
    let mut board = tavern.solo().await;
    for _ in 0..12 {
        board = make_move(stage, &tavern.ann, &board).await;
    }
    // Sends and edits share a bucket here, which the bot can only learn from a 429.
    assert!(count(stage, 429) <= 1);
}
scenario!(discord_s_rate_headers_are_obeyed, on = [discord], paced);

async fn a_board_can_be_continued_in_the_direct_chat(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let (ann, shared) = (&tavern.ann, tavern.solo().await);
    assert!(
        tavern
            .bo
            .tap(&shared, "Continue in the direct chat")
            .await
            .text
            .contains("not in this match")
    );
    ann.tap(&shared, "Continue in the direct chat").await;
    let mut own = ann.sees(ann.direct(), "her own board", is_playable).await;
    let signpost = ann.sees_text(tavern.group, "Being played in direct chats").await;
    while !is_result(&own) {
        own = make_move(stage, ann, &own).await;
    }
    let result = until(stage, &signpost, "the result in the group", is_result).await;
    assert_eq!(result.edits, 1, "the group paid for no move");
}
scenario!(a_board_can_be_continued_in_the_direct_chat, on = [telegram]);

async fn when_a_group_is_crowded_new_matches_go_to_direct_chats(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let (group, cy, di) = (tavern.group, stage.user("Cy"), stage.user("Di"));
    tavern.solo().await;
    posted(&tavern.bo, group, "/duel ai", is_playable).await;

    cy.send(cy.direct(), "/start").await;
    cy.begin_send(group, "/duel ai");
    cy.sees(cy.direct(), "a board", is_playable).await;
    cy.sees_text(group, "Being played in direct chats").await;

    // Di has never opened the direct chat, so the bot may not write there.
    di.begin_send(group, "/duel ai");
    let notice = di.sees_text(group, "can't write to you directly").await;
    assert_eq!(notice.pings, ["Di"]);
    di.tap(&notice, "My view").await;
    let board = di.sees(di.direct(), "a board", is_playable).await;
    make_move(stage, &di, &board).await;
    until(stage, &notice, "the notice to go", |now| now.deleted).await;
}
scenario!(when_a_group_is_crowded_new_matches_go_to_direct_chats, on = [telegram], paced);

async fn a_flood_of_taps_is_refused(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let taps: Vec<_> =
        (0..40).map(|_| tavern.bo.begin_tap_data(&tavern.welcome, "nonsense")).collect();
    let mut refused = 0;
    for tap in taps {
        refused += usize::from(tap.answer().await.text.contains("too many taps"));
    }
    assert!((1..=20).contains(&refused), "{refused}");
}
scenario!(a_flood_of_taps_is_refused, on = [telegram], paced);
