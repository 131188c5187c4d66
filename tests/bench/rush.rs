//! 500 matches at once: first all four games at a brisk pace, then duels as fast as taps are answered.

use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};
use turnstone_games::Rng;

use crate::duels::Duel;
use crate::support::Stage;
use crate::support::crowd::Tapper;
use crate::usage::{cpu_ms, megabytes};

const MATCHES: usize = 500;
const PLAY: Duration = Duration::from_secs(60);
const TICK: Duration = Duration::from_millis(50);

pub async fn run(stage: &mut Stage) {
    brisk(stage).await;
    flood(stage).await;
}

async fn brisk(stage: &Stage) {
    let commands = ["/duel ai", "/dbd ai", "/raid ai", "/dungeon"].into_iter().cycle();
    let (mut rng, mut players) = (Rng::seed_from_u64(0), Vec::new());
    let (mut commands, mut tally) = (commands.take(MATCHES), Tally::begin(stage));
    let mut until = Instant::now() + PLAY;
    while Instant::now() < until {
        for command in commands.by_ref().take(2) {
            let mut player = Tapper::alone(stage, "Player", command);
            player.pause = Duration::from_millis(rng.random_range(3000..7000));
            players.push(player);
            until = Instant::now() + PLAY;
        }
        for player in &mut players {
            player.settle().into_iter().for_each(|tap| tally.note(tap.at));
            player.act(&mut rng);
        }
        tokio::time::sleep(TICK).await;
    }
    tally.report("four games, a tap every 5 s", stage);
}

async fn flood(stage: &Stage) {
    let mut duels = Vec::new();
    for _ in 0..MATCHES {
        duels.push((Duel::open(stage).await, None));
    }
    let moves = async |stage: &Stage| stage.count_moves(|act| act["by_ai"] == false).await;
    let planned: usize = duels.iter().map(|(duel, _)| duel.moves.len()).sum();
    let (before, mut tally) = (moves(stage).await, Tally::begin(stage));
    while tally.waits.len() < planned {
        for (duel, last) in &mut duels {
            match last {
                None => *last = duel.begin_tap().map(|sent| (sent, Instant::now())),
                Some((sent, at)) => {
                    let Some(answer) = sent.peek() else { continue };
                    assert_eq!(answer.text, "");
                    tally.note(*at);
                    *last = None;
                }
            }
        }
        tokio::time::sleep(TICK).await;
    }
    tally.report("duels, no pause", stage);
    for (duel, _) in &duels {
        let card = || stage.current(&duel.board).has_button("Rematch").then_some(());
        stage.wait_for("the result", card).await;
    }
    let frames: u32 =
        duels.iter().map(|(it, _)| stage.current(&it.board).edits - it.board.edits).sum();
    println!("  {} of {planned} moves stored, in {frames} frames", moves(stage).await - before);
}

struct Tally {
    began: Instant,
    cpu: f64,
    /// Until the answer was noticed, which is up to a tick after it came.
    waits: Vec<Duration>,
}

impl Tally {
    fn begin(stage: &Stage) -> Self {
        Self { began: Instant::now(), cpu: cpu_ms(stage), waits: Vec::new() }
    }

    fn note(&mut self, tapped_at: Instant) {
        self.waits.push(tapped_at.elapsed());
    }

    fn report(&mut self, name: &str, stage: &Stage) {
        self.waits.sort();
        let (taps, seconds) = (self.waits.len(), self.began.elapsed().as_secs_f64());
        let late = stage.take_violations().iter().filter(|it| it.contains("more than 3 s")).count();
        println!(
            "{name}: {taps} taps, {:.0} a second; answered in {:.2?} (median), {:.2?} at worst, \
             {late} late; {:.2} cores; at most {:.0} MB resident",
            taps as f64 / seconds,
            self.waits[taps / 2],
            self.waits[taps - 1],
            (cpu_ms(stage) - self.cpu) / 1000.0 / seconds,
            megabytes(stage, "VmHWM"),
        );
    }
}
