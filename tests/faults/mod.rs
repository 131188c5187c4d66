//! All four games, a night and the daily on both platforms, played through kills, crashes and a
//! bad network, and then audited.
//!
//! `KILLS` and `SEED` make a longer or another run. The seed fixes the faults and their order; what
//! each one catches in mid-flight is up to the machine. An odd seed has Telegram use the webhook.

mod audit;
mod bots;
mod calendar;
mod replay;
mod storm;

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use turnstone_games::Rng;

use self::audit::Ledger;
use self::bots::Bots;
use self::calendar::Calendar;
use self::storm::Storm;
use crate::support::crowd::Tapper;
use crate::support::database::Database;
use crate::support::postgres::Cluster;
use crate::support::{Engine, PATIENCE, Stage, own_postgres};

const TICK: Duration = Duration::from_millis(50);

#[test]
fn two_processes_on_postgres() {
    let Some(cluster) = own_postgres::start("-F") else { return };
    Stage::run_across(Engine::Sqlite, async |stage| run(stage, Some(cluster), 1).await);
}

#[test]
fn one_process_on_sqlite() {
    Stage::run_across(Engine::Sqlite, async |stage| run(stage, None, 2).await);
}

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().expect("a whole number"))
}

async fn run(stage: &mut Stage, cluster: Option<Cluster>, seed: u64) {
    let (seed, kills) = (setting("SEED", seed), setting("KILLS", 3));
    if let Some(cluster) = &cluster {
        stage.kill().await;
        stage.use_database(Database::Postgres(cluster.create_database()));
        stage.start().await;
    }
    let (mut calendar, guests) = Calendar::plan(stage).await;
    let players = gather(stage, guests).await;
    stage.kill().await;
    calendar.start_night(stage).await;
    let bots = Bots::new(if cluster.is_some() { 2 } else { 1 }, seed % 2 == 1);
    let (rng, ledger) = (Rng::seed_from_u64(seed), Ledger::default());
    let mut scene = Scene { stage, bots, players, rng, ledger };

    while !scene.bots.hear_discord() {
        scene.tick(false).await;
    }
    scene.play_until("every game on both platforms", audit::every_game_has_moves).await;
    scene.play_until("a finished daily", async |stage| calendar.has_points(stage).await).await;
    let mut storm = Storm::new(seed, cluster);
    while storm.kills() < kills {
        if storm.kills() == kills / 2 {
            calendar.turn_week(stage).await;
        }
        let began = Instant::now();
        let lull = storm.strike(&mut scene).await;
        while began.elapsed() < lull {
            scene.tick(true).await;
        }
    }
    let mut counts = storm.end(&scene);

    // No match is stuck: each that is open takes another input, or ends.
    let open = audit::open_matches(stage).await;
    let all_moved = async |stage: &Stage| {
        let now = audit::open_matches(stage).await;
        open.iter().all(|(id, inputs)| now.get(id) != Some(inputs))
    };
    scene.play_until("every match to move on", all_moved).await;
    scene.play_until("a night's result", async |it| calendar.has_a_nights_result(it).await).await;
    scene.rest().await;
    calendar.end_night(stage).await;

    let Scene { bots, players, ledger, .. } = scene;
    audit::boards(stage, &players).await;
    bots.finish(stage).await;
    counts.extend(audit::records(stage, &ledger, &players).await);
    counts.extend(calendar.audit(stage).await);
    println!("seed {seed}: {:?}", BTreeMap::from_iter(counts));
}

async fn gather(stage: &Stage, mut players: Vec<Tapper>) -> Vec<Tapper> {
    for stand_in in stage.stand_ins() {
        let name = |game| format!("{:?}{game}", stand_in.platform());
        let solo = [("Mage", "/duel ai easy"), ("Prey", "/dbd ai"), ("Hero", "/dungeon")];
        players.extend(solo.map(|(game, command)| Tapper::alone(stand_in, &name(game), command)));
        for (game, command) in [("Rival", "/duel"), ("Raider", "/raid")] {
            players.extend(Tapper::pair(stand_in, &name(game), command).await);
        }
    }
    players.iter_mut().for_each(|player| player.pause = Duration::from_millis(300));
    players
}

struct Scene<'a> {
    stage: &'a Stage,
    bots: Bots,
    players: Vec<Tapper>,
    rng: Rng,
    ledger: Ledger,
}

impl Scene<'_> {
    async fn tick(&mut self, playing: bool) {
        self.bots.tend(self.stage).await;
        for player in &mut self.players {
            if let Some(tap) = player.settle() {
                self.ledger.note(player.user.id, &tap);
            }
            if playing {
                player.act(&mut self.rng);
            }
        }
        tokio::time::sleep(TICK).await;
    }

    async fn play_until(&mut self, what: &str, done: impl AsyncFn(&Stage) -> bool) {
        let began = Instant::now();
        while !done(self.stage).await {
            if began.elapsed() > 2 * PATIENCE {
                let open = self.stage.sql("SELECT record FROM matches WHERE phase = 'running'");
                panic!("waited in vain for {what}: {:?}", open.await);
            }
            for _ in 0..10 {
                self.tick(true).await;
            }
        }
    }

    async fn rest(&mut self) {
        while self.players.iter().any(|player| player.last.is_some()) {
            self.tick(false).await;
        }
    }
}
