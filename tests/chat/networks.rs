//! The operator's network: poolers, proxies, certificates and latency.

use std::time::{Duration, Instant};

use rand::SeedableRng;
use turnstone_games::Rng;

use super::operator::closed_port;
use super::tavern::*;
use crate::support::crowd::Tapper;
use crate::support::mishaps::Outage;
use crate::support::{Engine, PATIENCE, Platform, Stage, pgbouncer, proxies, scenario};

async fn the_bot_runs_behind_pgbouncer_with_its_default_settings(stage: &mut Stage) {
    stage.terminate().await;
    let Some(pooler) = pgbouncer::start(&stage.environment["DATABASE_URL"]).await else { return };
    stage.environment.insert("DATABASE_URL", pooler.url.clone());
    let checked = stage.run_to_exit(&["check"], &[]).await;
    assert!(checked.status.success(), "{checked:?}");
    stage.start().await;
    let tavern = Tavern::in_text(stage).await;
    let board = make_move(stage, &tavern.ann, &tavern.solo().await).await;
    stage.restart().await;
    make_move(stage, &tavern.ann, &board).await;
    assert!(!stage.output().contains("ERROR"));
    stage.terminate().await;
}
scenario!(the_bot_runs_behind_pgbouncer_with_its_default_settings, once);

/// The platform's address is a closed port, so that only what goes through the proxy arrives.
async fn all_traffic_takes_the_proxy_and_trusts_the_operator_s_certificate(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    stage.terminate().await;
    let plain = stage.url().replace("http://", "");
    let Some((secure, certificate)) = proxies::tls(plain, stage.folder()).await else { return };
    let (proxy, nowhere) = (proxies::proxy(secure).await, closed_port().await);
    let api = *stage.environment.keys().find(|name| name.ends_with("_API_URL")).unwrap();
    stage.environment.insert(api, format!("https://127.0.0.1:{nowhere}"));
    stage.advertise_gateway(format!("wss://127.0.0.1:{nowhere}/gateway"));

    let untrusted = stage.run_to_exit(&["check"], &[("HTTPS_PROXY", &proxy)]).await;
    assert!(untrusted.output.contains("certificate"), "{untrusted:?}");
    let settings = [
        format!("HTTPS_PROXY=http://{proxy}\nSSL_CERT_FILE={}", certificate.display()),
        format!("all_proxy=socks5://{proxy}"),
    ];
    for (number, settings) in settings.iter().enumerate() {
        if number == 1 {
            // Where the system's own certificates are looked for.
            stage.environment.insert("SSL_CERT_DIR", stage.folder().display().to_string());
        }
        std::fs::write(stage.folder().join(".env"), settings).unwrap();
        stage.start().await;
        make_move(stage, &tavern.ann, &tavern.solo().await).await;
        stage.terminate().await;
    }
}
scenario!(all_traffic_takes_the_proxy_and_trusts_the_operator_s_certificate);

async fn check_fails_where_the_gateway_cannot_be_opened(stage: &mut Stage) {
    stage.terminate().await;
    stage.begin_outage(Outage::NoSockets);
    let logins = stage.logins_left();
    let exit = stage.run_to_exit(&["check"], &[]).await;
    assert!(exit.output.contains("FAIL  Discord   cannot open Discord's gateway: 502"), "{exit:?}");
    assert_eq!(stage.logins_left(), logins);
}
scenario!(check_fails_where_the_gateway_cannot_be_opened, once);

#[test]
fn all_four_games_reach_their_results_on_both_platforms_at_150_ms() {
    Stage::run_across(Engine::Sqlite, async |stage| {
        let mut players = Vec::new();
        for stand_in in stage.stand_ins() {
            stand_in.set_latency(Duration::from_millis(150));
            for command in ["/duel ai", "/dbd ai", "/raid ai", "/dungeon"] {
                let player = Tapper::alone(stand_in, "Ann", command);
                // Half of them in text, which spares the drawing.
                if (command.len() % 2 == 0) == (stand_in.platform() == Platform::Discord) {
                    player.user.ask(player.user.direct(), "/textmode on").await;
                }
                players.push(player);
            }
        }
        let (mut rng, began) = (Rng::seed_from_u64(1), Instant::now());
        while !players.is_empty() {
            assert!(began.elapsed() < 6 * PATIENCE, "{:?}", players[0].messages());
            for player in &mut players {
                player.settle();
                player.act(&mut rng);
            }
            players.retain(|player| player.finished.is_empty());
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
        assert_eq!(stage.number("SELECT COUNT(*) FROM results").await, 8);
        assert_eq!(stage.number("SELECT COUNT(DISTINCT game) FROM results").await, 4);
    });
}
