//! 200 duellists on one Discord token, with the rate limits on, who tap 1 to 3 s after each
//! picture.

use std::time::{Duration, Instant};

use futures::future::join_all;
use rand::{RngExt, SeedableRng};
use tokio::time::sleep;
use turnstone_games::Rng;

use crate::median;
use crate::support::crowd::move_of;
use crate::support::{Message, Stage, User};

const DUELLISTS: u64 = 200;
const PLAY: Duration = Duration::from_secs(40);
/// How often a duellist looks at their board. A wait is overstated by up to this much.
const GLANCE: Duration = Duration::from_millis(20);

pub async fn run(stage: &mut Stage) {
    let mut duels = Vec::new();
    for _ in 0..DUELLISTS {
        let (user, group) = (stage.user("Ann").admin(), stage.group("Arena"));
        stage.add_bot(group, &user);
        user.send(group, "/admin set duel.health 999").await;
        user.send(group, "/duel ai").await;
        duels.push((user.sees(group, "a board", |it| first_move(it).is_some()).await, user));
    }
    let (stage, before) = (&*stage, stage.calls().len());
    let players = (0..).zip(duels).map(|(seed, (board, user))| play(stage, user, board, seed));
    let mut waits = join_all(players).await.concat();
    waits.sort_by(f64::total_cmp);

    let (calls, taps) = (stage.calls().split_off(before), waits.len() as f64);
    let limited = calls.iter().filter(|call| call.name.contains("/channels/")).count() as f64;
    println!(
        "{taps} taps: {:.2} s from tap to picture (median), {:.2} s (99th percentile); \
         {:.2} calls and {:.2} rate-limited uploads a tap",
        median(waits.clone()),
        waits[waits.len() * 99 / 100],
        calls.len() as f64 / taps,
        limited / taps,
    );
}

pub fn first_move(board: &Message) -> Option<&str> {
    board.buttons().map(|button| button.data.as_str()).find(|data| move_of(data).is_some())
}

/// Returns each tap's wait in seconds.
async fn play(stage: &Stage, user: User, mut board: Message, seed: u64) -> Vec<f64> {
    let (mut rng, began, mut waits) = (Rng::seed_from_u64(seed), Instant::now(), Vec::new());
    while began.elapsed() < PLAY {
        sleep(Duration::from_millis(rng.random_range(1000..3000))).await;
        let Some(data) = first_move(&board).map(str::to_owned) else { break };
        let tapped = Instant::now();
        user.begin_tap_data(&board, &data);
        while first_move(&board) == Some(&data)
            || (first_move(&board).is_none() && !board.has_button("Rematch"))
        {
            sleep(GLANCE).await;
            board = stage.current(&board);
        }
        waits.push(tapped.elapsed().as_secs_f64());
    }
    waits
}
