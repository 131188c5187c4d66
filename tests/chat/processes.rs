//! Several processes on one Postgres, the webhook, metrics and pruning.

use std::process::Command;

use futures::future::join_all;

use super::tavern::*;
use crate::support::database::Database;
use crate::support::discord::{guild_id, shard_of};
use crate::support::process::Process;
use crate::support::{Engine, Pacing, Platform, Stage, own_postgres, scenario};

pub const METRICS: (&str, &str) = ("TURNSTONE_METRICS", "127.0.0.1:0");

fn client() -> reqwest::Client {
    reqwest::Client::builder().no_proxy().build().unwrap()
}

async fn address(process: &Process, of: &str) -> String {
    process.line_with(of).await;
    process.address_of(of).unwrap()
}

async fn shared_evenly(stage: &Stage, processes: usize) {
    let holders = "SELECT holder FROM leases WHERE duty LIKE 'sends:%' GROUP BY holder";
    let even = format!("{holders} HAVING COUNT(*) = {}", 32 / processes);
    stored(
        stage,
        "the leases shared",
        &format!("SELECT COUNT(*) / {processes} FROM ({even}) AS e"),
    )
    .await;
}

#[test]
fn each_process_takes_its_shards_and_the_last_one_left_takes_all() {
    Stage::run(Platform::Discord, Engine::Postgres, Pacing::Off, async |stage| {
        stage.terminate().await;
        let mut first = stage.another_bot(&[("DISCORD_SHARDS", "0/2")]);
        first.line_with("shard 1/2").await;
        let second = stage.another_bot(&[("DISCORD_SHARDS", "1-1/2"), METRICS]);
        second.line_with("shard 1/2").await;
        shared_evenly(stage, 2).await;

        let mut tables = Vec::new();
        for shard in [0, 1] {
            let mut tavern = Tavern::open(stage).await;
            while shard_of(guild_id(tavern.group.id), 2) != shard {
                tavern = Tavern::open(stage).await;
            }
            let board = make_move(stage, &tavern.ann, &tavern.solo().await).await;
            tables.push((tavern, board));
        }
        let (_, metrics) = second.fetch("/metrics").await;
        for line in [
            r#"turnstone_requests_total{platform="discord",outcome="done"} 2"#,
            "turnstone_processes 2",
            "turnstone_open_matches 2",
        ] {
            assert!(metrics.lines().any(|it| it == line), "{line} in {metrics}");
        }

        first.kill().await;
        second.line_with("shard 0/2").await;
        for (tavern, board) in &tables {
            make_move(stage, &tavern.ann, board).await;
        }
    });
}

#[test]
fn one_process_polls_and_one_that_hangs_is_replaced() {
    Stage::run(Platform::Telegram, Engine::Postgres, Pacing::Off, async |stage| {
        let second = stage.another_bot(&[]);
        shared_evenly(stage, 2).await;
        let tavern = Tavern::open(stage).await;
        let board = make_move(stage, &tavern.ann, &tavern.solo().await).await;
        all_delivered(stage).await;
        assert!(!second.output().contains("connected to Telegram"));

        let signal = |name| {
            let kill = format!("kill -{name} {}", stage.process_id());
            assert!(Command::new("/bin/sh").args(["-c", &kill]).status().unwrap().success());
        };
        signal("STOP");
        second.line_with("connected to Telegram").await;
        let board = make_move(stage, &tavern.ann, &board).await;
        signal("CONT");
        shared_evenly(stage, 2).await;
        make_move(stage, &tavern.ann, &board).await;
        assert_eq!(human_moves(stage).await, 3);
    });
}

#[test]
fn the_webhook_wants_its_secret_and_a_chat_has_one_budget_over_all_processes() {
    Stage::run(Platform::Telegram, Engine::Postgres, Pacing::On, async |stage| {
        const SECRET: &str = "a-secret-of-the-operator";
        stage.terminate().await;
        let settings = [
            ("TELEGRAM_WEBHOOK_URL", "https://bot.invalid/telegram"),
            ("TELEGRAM_WEBHOOK_LISTEN", "127.0.0.1:0"),
            ("TELEGRAM_WEBHOOK_SECRET", SECRET),
        ];
        let bots = [(); 2].map(|()| stage.another_bot(&settings));
        let doors = join_all(bots.iter().map(|bot| address(bot, "webhook listens"))).await;
        shared_evenly(stage, 2).await;

        let status = async |secret: &str, body: String| {
            let call = client().post(&doors[0]).header("X-Telegram-Bot-Api-Secret-Token", secret);
            call.body(body).send().await.unwrap().status()
        };
        let unknown_kind = || r#"{"update_id": 1, "novelty": {}}"#.to_owned();
        assert_eq!(status("wrong", unknown_kind()).await, 401);
        assert_eq!(status(SECRET, unknown_kind()).await, 200);
        assert_eq!(status(SECRET, "{".into()).await, 400);
        assert_eq!(status(SECRET, " ".repeat((1 << 20) + 1)).await, 413);

        // The stand-in takes the two in turn, and allows a chat one message a second.
        stage.forward_webhook(doors.clone());
        let ann = stage.user("Ann");
        let asked = [(); 4].map(|()| ann.begin_send(ann.direct(), "/help"));
        stage
            .wait_for("four answers", || ann.messages(ann.direct()).get(asked.len() - 1).cloned())
            .await;
        assert!(
            stage.calls().iter().all(|call| call.status == 200 || call.name == "setWebhook"),
            "{:?}",
            stage.calls()
        );
        assert!(bots.iter().all(|bot| !bot.output().contains(SECRET)));
    });
}

#[test]
fn health_follows_the_database() {
    let Some(cluster) = own_postgres::start("-F") else { return };
    Stage::run(Platform::Discord, Engine::Sqlite, Pacing::Off, async |stage| {
        stage.terminate().await;
        stage.use_database(Database::Postgres(cluster.create_database()));
        let bot = stage.another_bot(&[METRICS]);
        bot.line_with("connected to Discord").await;
        let tavern = Tavern::open(stage).await;
        assert_eq!(bot.fetch("/healthz").await, (200, "ok\ndatabase: up\ndiscord: up\n".into()));

        drop(cluster);
        bot.line_with("timers: database").await;
        assert_eq!(bot.fetch("/healthz").await.0, 503);
        assert!(bot.fetch("/metrics").await.1.contains("turnstone_database_up 0"));
        let answer = tavern.ann.send(tavern.group, "/duel ai").await;
        assert!(answer.text.contains("database"), "{answer:?}");
    });
}

async fn a_finished_match_s_log_is_pruned_after_30_days(stage: &mut Stage) {
    const DAY: u64 = 86_400;
    let tavern = Tavern::open(stage).await;
    tavern.set("duel.health 20").await;
    // With so little health the AI's first move can end it.
    let board = posted(&tavern.ann, tavern.group, "/duel ai", |m| is_playable(m) || is_result(m));
    let card = tavern.play_out(stage, board.await).await;
    tavern.set("duel.health 999").await;
    let open = tavern.solo().await;
    all_delivered(stage).await;
    let logs = "SELECT COUNT(DISTINCT match_id) FROM inputs";

    pass(stage, 29 * DAY).await;
    let old_events = "SELECT 1 - COUNT(*) FROM events WHERE seen_at < 86400000";
    stored(stage, "that old event ids are gone", old_events).await;
    assert_eq!(stage.number(logs).await, 2);
    pass(stage, DAY + 60).await;
    stored(stage, "a pruned match", "SELECT COUNT(*) FROM matches WHERE pruned").await;
    assert_eq!(stage.number(logs).await, 1);
    assert_eq!(stage.number("SELECT COUNT(*) FROM results").await, 1);
    make_move(stage, &tavern.ann, &open).await;
    tavern.ann.tap(&card, "Replay").await;
    tavern.ann.sees_text(tavern.group, "no longer").await;
}
scenario!(a_finished_match_s_log_is_pruned_after_30_days);
