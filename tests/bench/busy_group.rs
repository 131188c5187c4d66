//! Two players who each start a solo run in one Telegram group, with the rate limits on.

use std::time::{Duration, Instant};

use tokio::time::sleep;

use crate::median;
use crate::support::crowd::move_of;
use crate::support::{Chat, Message, Stage, User};

const TAPS: usize = 12;
const THINKING: Duration = Duration::from_millis(1500);

pub async fn run(stage: &mut Stage) {
    let mut medians = Vec::new();
    for has_direct_chat in [false, true] {
        let (users, group) = ([stage.user("Ann"), stage.user("Bo")], stage.group("Tavern"));
        stage.add_bot(group, &users[0]);
        for user in users.iter().filter(|_| has_direct_chat) {
            user.send(user.direct(), "/start").await;
        }
        let [ann, bo] = [(&users[0], "Ann"), (&users[1], "Bo")].map(|(user, name)| {
            user.begin_send(group, "/dungeon");
            play(stage, user, name, if has_direct_chat { user.direct() } else { group })
        });
        let (ann, bo) = tokio::join!(ann, bo);
        medians.push(median([ann, bo].concat()));
    }
    let [shared, direct] = medians[..] else { unreachable!() };
    println!(
        "from tap to picture: {shared:.2} s in the group, {direct:.2} s once the bot can write to them"
    );
}

/// Returns each tap's wait in seconds.
async fn play(stage: &Stage, user: &User, name: &str, chat: Chat) -> Vec<f64> {
    let first_move =
        |board: &Message| board.buttons().find(|it| move_of(&it.data).is_some()).cloned();
    let is_own = |it: &Message| {
        first_move(it).is_some() && (chat == user.direct() || it.text.contains(name))
    };
    let (mut board, mut waits) = (user.sees(chat, "a board", is_own).await, Vec::new());
    while let Some(button) = first_move(&board).filter(|_| waits.len() < TAPS) {
        sleep(THINKING).await;
        let tapped = Instant::now();
        if user.tap_data(&board, &button.data).await.text.is_empty() {
            board = stage.changed(&board).await;
            waits.push(tapped.elapsed().as_secs_f64());
        } else {
            break;
        }
    }
    waits
}
