//! Discord's gateway and its rules.

use super::processes::METRICS;
use super::tavern::*;
use crate::support::discord::Ending;
use crate::support::{Stage, scenario};

async fn a_session_is_resumed_where_discord_says_and_else_begun_anew(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    for (ending, logins) in [
        (Ending::Close(4000), 0),
        (Ending::Reconnect, 0),
        (Ending::InvalidSession { resumable: true }, 0),
        (Ending::Close(4003), 1),
        (Ending::Close(4009), 1),
        (Ending::InvalidSession { resumable: false }, 1),
    ] {
        let before = stage.logins_left();
        stage.end_sockets(ending);
        stage.connected().await;
        assert!(tavern.ann.send(tavern.group, "/help").await.text.contains("/play"));
        assert_eq!(before - stage.logins_left(), logins, "{ending:?}");
    }
}
scenario!(a_session_is_resumed_where_discord_says_and_else_begun_anew, once);

async fn a_fatal_code_stops_the_bot_with_its_cause(stage: &mut Stage) {
    stage.terminate().await;
    for (code, cause) in [(4004, "DISCORD_TOKEN"), (4010, "DISCORD_SHARDS"), (4011, "more shards")]
    {
        let mut bot = stage.another_bot(&[]);
        bot.line_with("connected to Discord").await;
        let logins = stage.logins_left();
        stage.end_sockets(Ending::Close(code));
        let exit = bot.exit().await;
        let last = exit.output.lines().last().unwrap();
        assert!(!exit.status.success() && last.contains(cause), "{exit:?}");
        assert_eq!(stage.logins_left(), logins);
    }
}
scenario!(a_fatal_code_stops_the_bot_with_its_cause, once);

async fn the_last_ten_logins_of_the_day_are_never_spent(stage: &mut Stage) {
    stage.terminate().await;
    stage.set_logins_left(11);
    let bot = stage.another_bot(&[METRICS]);
    bot.line_with("connected to Discord").await;
    stage.end_sockets(Ending::Close(4009));
    assert_eq!(bot.health_with("discord: down (only 10 daily logins").await, 503);
    assert_eq!(stage.logins_left(), 10);
}
scenario!(the_last_ten_logins_of_the_day_are_never_spent, once);
