//! The real binary under load, against the stand-ins, on SQLite or on a Postgres with durable
//! commits. It reads `/proc`, so it needs Linux. docs/scaling.md has the commands and the figures.

#[path = "../support/mod.rs"]
#[expect(dead_code, unused_imports, unused_macros, reason = "the scenarios use the rest")]
mod support;

mod busy_group;
mod duellists;
mod duels;
mod growth;
mod joining;
mod rush;
mod store_taps;
mod storing;
mod usage;
mod whole_tap;

use support::database::Database;
use support::postgres::Cluster;
use support::{Engine, Pacing, Platform, Stage, own_postgres};

const POSTGRES: &str = "-B 512MB -c max_wal_size=8GB -c logging_collector=on \
                        -c log_destination=jsonlog -c log_filename=server";

fn main() {
    let words: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let Some((name, peer)) = words.split_first() else {
        return println!(
            "name a benchmark: tap PEER COMMAND, store, growth, rush, crowd, group or join"
        );
    };
    let Some(cluster) = own_postgres::start(POSTGRES) else { return };
    match name.as_str() {
        "tap" => {
            on_sqlite(async |stage| whole_tap::run("SQLite", stage, peer).await);
            on_postgres(&cluster, async |stage| whole_tap::run("Postgres", stage, peer).await);
        }
        "store" => on_postgres(&cluster, async |stage| storing::run(stage, &cluster).await),
        "growth" => on_postgres(&cluster, growth::run),
        "rush" => on_postgres(&cluster, rush::run),
        "crowd" => Stage::run(Platform::Discord, Engine::Sqlite, Pacing::On, duellists::run),
        "group" => Stage::run(Platform::Telegram, Engine::Sqlite, Pacing::On, busy_group::run),
        "join" => {
            on_sqlite(async |stage| joining::run("SQLite", stage).await);
            on_postgres(&cluster, async |stage| joining::run("Postgres", stage).await);
        }
        _ => println!("there is no benchmark `{name}`"),
    }
}

fn on_sqlite(benchmark: impl AsyncFnOnce(&mut Stage)) {
    Stage::run(Platform::Discord, Engine::Sqlite, Pacing::Off, benchmark);
}

fn on_postgres(cluster: &Cluster, benchmark: impl AsyncFnOnce(&mut Stage)) {
    on_sqlite(async |stage| {
        stage.kill().await;
        stage.use_database(Database::Postgres(cluster.create_database()));
        stage.start().await;
        benchmark(stage).await;
    });
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
