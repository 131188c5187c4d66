//! The daily puzzle, its line in the chat, and the morning post.

use super::calendar::{age_the_daily, days_since_last_daily, morning_comes, unix_now};
use crate::chat::tavern::*;
use crate::support::crowd::move_of;
use crate::support::{Chat, Message, Platform, Stage, StandIn, User, scenario};

fn moves(board: &Message) -> Vec<&str> {
    board.buttons().map(|it| it.data.as_str()).filter(|data| move_of(data).is_some()).collect()
}

/// Types `/daily` in a group, and returns the private board.
pub async fn begin(on: &StandIn, player: &User, group: Chat) -> Message {
    let chat = if on.platform() == Platform::Discord { group } else { player.direct() };
    let after = player.messages(chat).last().map_or(0, |it| it.id);
    let answer = player.send(group, "/daily").await;
    if let Some(link) = answer.reply.iter().flat_map(Message::buttons).find_map(|it| it.url.clone())
    {
        player.follow(&link).await;
    }
    player.sees(chat, "the puzzle", |m| m.id > after && !moves(m).is_empty()).await
}

/// Makes the first or the last swap that is offered, 10 times. Returns the result card.
pub async fn solve(on: &StandIn, player: &User, mut board: Message, takes_last: bool) -> Message {
    for _ in 0..10 {
        let moves = moves(&board);
        player.tap_data(&board, moves[if takes_last { moves.len() - 1 } else { 0 }]).await;
        board = next_prompt(on, &board).await;
    }
    assert!(is_result(&board), "{board:?}");
    board
}

async fn everyone_has_the_same_puzzle_once_and_gets_a_line_in_the_chat(stage: &mut Stage) {
    let Tavern { group, ann, bo, .. } = &Tavern::in_text(stage).await;
    let boards = [begin(stage, ann, *group).await, begin(stage, bo, *group).await];
    let runes = |board: &Message| Vec::from_iter(board.rows[0].iter().map(|it| it.label.clone()));
    assert_eq!(runes(&boards[0]), runes(&boards[1]));
    assert!(boards.iter().all(|it| it.text.contains("your one ranked try")), "{boards:?}");
    assert!(ann.ask(*group, "/watch").await.text.contains("No match"));

    let card = solve(stage, ann, boards[0].clone(), false).await;
    for part in ["No. 1 here", "No. 1 of all players", "streak: 1 day"] {
        assert!(card.text.contains(part), "{card:?}");
    }
    assert!(card.text.contains(" short of ") || card.text.contains("You made par"), "{card:?}");
    let day = bo.sees_text(*group, "🥇 Ann — ").await;
    assert!(ann.ask(*group, "/stats").await.text.contains("Dailies finished: 1 · best score: "));
    solve(stage, bo, boards[1].clone(), true).await;
    let both = until(stage, &day, "Bo's line", |m| m.text.contains("Bo — ")).await;

    let again = begin(stage, ann, *group).await;
    assert!(again.text.contains("practice"), "{again:?}");
    solve(stage, ann, again, true).await;
    all_delivered(stage).await;
    assert_eq!(stage.current(&day).text, both.text);
    let spoils = |m: &Message| !m.pictures.is_empty() || m.text.contains(['→', '↓']);
    assert!(!stage.public_messages(*group).iter().any(spoils));
}
scenario!(everyone_has_the_same_puzzle_once_and_gets_a_line_in_the_chat);

async fn the_morning_post_needs_a_channel_and_stops_after_a_week_of_no_play(stage: &mut Stage) {
    let Tavern { group, ann, bo, welcome } = &Tavern::in_text(stage).await;
    solve(stage, bo, begin(stage, bo, *group).await, false).await;
    bo.sees_text(*group, "🥇 Bo — ").await;
    assert_eq!(stage.number("SELECT COUNT(*) FROM mornings").await, 0);
    assert!(bo.begin_tap(welcome, "Post mornings").words().await.text.contains("Only an admin"));
    ann.tap(welcome, "Post mornings").await;
    stored(stage, "the channel", "SELECT COUNT(*) FROM mornings").await;

    age_the_daily(stage, days_since_last_daily()).await;
    let posts = async || {
        morning_comes(stage).await;
        let next = format!("SELECT COUNT(*) FROM mornings WHERE due_at > {}", unix_now());
        stored(stage, "the next morning", &next).await;
        all_delivered(stage).await;
        Vec::from_iter(bo.messages(*group).into_iter().filter(|m| m.text.contains('☀')))
    };
    let post = posts().await.remove(0);
    assert!(post.text.contains("🥇 Bo — ") && post.picture().size().is_some(), "{post:?}");
    assert!(post.has_button("Play"));
    assert_eq!(posts().await.len(), 1, "a day has one");

    let a_week_on = "DELETE FROM posts WHERE match_id IS NULL;
                     UPDATE mornings SET chosen_at = 0, posted_at = 0;
                     UPDATE results SET finished_at = 0";
    stage.sql(a_week_on).await;
    assert_eq!(posts().await.len(), 1);
}
scenario!(the_morning_post_needs_a_channel_and_stops_after_a_week_of_no_play);
