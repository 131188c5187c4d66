//! A tap's time and the process's memory with 10,000 open matches, and with 100,000.

use std::time::Instant;

use crate::duels::Duel;
use crate::median;
use crate::support::Stage;
use crate::usage::megabytes;

const DUELS: usize = 30;

pub async fn run(stage: &mut Stage) {
    let (template, mut figures) = (Duel::open(stage).await, Vec::new());
    for (from, to) in [(1, 10_000), (10_001, 100_000)] {
        template.multiply(stage, from, to).await;
        stage.restart().await;
        let mut times = Vec::new();
        for _ in 0..DUELS {
            let mut duel = Duel::open(stage).await;
            let mut began = Instant::now();
            while duel.play(stage).await {
                times.push(began.elapsed().as_secs_f64() * 1000.0);
                began = Instant::now();
            }
        }
        let (taps, time, memory) = (times.len(), median(times), megabytes(stage, "VmRSS"));
        println!(
            "{to} open, {taps} taps: {time:.2} ms from tap to picture, {memory:.1} MB resident"
        );
        figures.push([time, memory]);
    }
    let growth = |of: usize| (figures[1][of] / figures[0][of] - 1.0) * 100.0;
    println!("time {:+.1}%, memory {:+.1}%", growth(0), growth(1));
}
