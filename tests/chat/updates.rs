//! Telegram's updates: each is handled once, no chat waits for another, and the webhook is kept.

use super::processes::METRICS;
use super::tavern::*;
use crate::support::process::Process;
use crate::support::{Engine, Pacing, Platform, Stage, scenario};

const HOOK: &str = "https://bot.invalid/telegram";
const WEBHOOK: [(&str, &str); 3] =
    [("TELEGRAM_WEBHOOK_URL", HOOK), ("TELEGRAM_WEBHOOK_LISTEN", "127.0.0.1:0"), METRICS];

async fn slow_admin_checks_hold_up_no_other_chat_and_nothing_is_answered_twice(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let users: Vec<_> = (0..120).map(|_| stage.user("Cy")).collect();
    stage.stall(Some("administrators"));
    let checks = [(); 8].map(|()| tavern.ann.begin_send(tavern.group, "/admin"));
    let began = std::time::Instant::now();
    let asked: Vec<_> = users.iter().map(|user| user.begin_send(user.direct(), "/help")).collect();
    for sent in &asked {
        sent.answer().await;
    }
    println!("the last of 120 was answered after {:?}", began.elapsed());
    assert!(checks[7].peek().is_none(), "the group is still waiting");

    stage.stall(None);
    asked.iter().for_each(|sent| sent.deliver_again());
    checks[7].answer().await;
    tavern.bo.send(tavern.group, "/help").await;
    stored(stage, "an empty inbox", "SELECT 1 - COUNT(*) FROM inbox").await;
    assert!(users.iter().all(|user| user.messages(user.direct()).len() == 1));
}
scenario!(slow_admin_checks_hold_up_no_other_chat_and_nothing_is_answered_twice, on = [telegram]);

async fn a_confirmed_update_outlasts_a_kill(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    stage.stall(Some("administrators"));
    tavern.ann.begin_send(tavern.group, "/admin set duel.health 50");
    let second = tavern.ann.begin_send(tavern.group, "/admin set duel.health 60");
    // Their answers show that the offset has moved past the others.
    for _ in 0..2 {
        tavern.bo.send(tavern.bo.direct(), "/help").await;
    }
    stage.kill().await;
    stage.stall(None);
    stage.start().await;
    assert!(second.words().await.text.contains("duel.health = 60"));
    assert_eq!(second.deliveries(), 1);
}
scenario!(a_confirmed_update_outlasts_a_kill, on = [telegram]);

async fn with_webhook(stage: &Stage) -> Process {
    let bot = stage.another_bot(&WEBHOOK);
    bot.line_with("webhook listens").await;
    stage.forward_webhook(vec![bot.address_of("webhook listens").unwrap()]);
    bot
}

#[test]
fn a_start_on_another_database_leaves_a_live_webhook_alone_unless_told() {
    Stage::run(Platform::Telegram, Engine::Sqlite, Pacing::Off, async |stage| {
        stage.terminate().await;
        let mut live = with_webhook(stage).await;
        for command in ["run", "check"] {
            let exit = stage.run_to_exit(&[command, "--data", "other"], &[]).await;
            assert!(!exit.status.success() && exit.output.contains("--take-over"), "{exit:?}");
            assert_eq!(stage.webhook().as_deref(), Some(HOOK));
        }

        // Its own database may go back to polling, and another may when it is told to.
        live.terminate().await;
        stage.start().await;
        stage.terminate().await;
        with_webhook(stage).await.terminate().await;
        let arguments = ["run", "--data", "other", "--take-over"];
        let other = Process::spawn(stage.folder(), &arguments, &stage.environment);
        other.line_with("connected to Telegram").await;
        assert_eq!(stage.webhook(), None);
    });
}

#[test]
fn a_webhook_that_is_lost_or_cannot_be_reached_is_reported_and_mended() {
    Stage::run(Platform::Telegram, Engine::Sqlite, Pacing::Off, async |stage| {
        stage.terminate().await;
        let (bot, ann) = (with_webhook(stage).await, stage.user("Ann"));
        stage.remove_webhook();
        assert!(ann.send(ann.direct(), "/help").await.text.contains("/play"));
        bot.line_with("its webhook was removed").await;
        bot.line_with("Telegram is back").await;

        let nowhere = super::operator::closed_port().await;
        stage.forward_webhook(vec![format!("http://127.0.0.1:{nowhere}")]);
        ann.begin_send(ann.direct(), "/help");
        assert_eq!(bot.health_with("telegram: down (it cannot post to the webhook").await, 503);
        stage.forward_webhook(vec![bot.address_of("webhook listens").unwrap()]);
        assert_eq!(bot.health_with("ok").await, 200);
    });
}
