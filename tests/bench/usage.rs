//! What the bot's process has used.

use std::fs;

use crate::support::Stage;

/// Linux counts in these on every common machine.
const TICK_MS: f64 = 10.0;

/// User and system time of all its threads.
pub fn cpu_ms(stage: &Stage) -> f64 {
    let stat = fs::read_to_string(format!("/proc/{}/stat", stage.process_id())).unwrap();
    let fields = stat.rsplit_once(')').unwrap().1.split_whitespace();
    fields.skip(11).take(2).map(|ticks| ticks.parse::<f64>().unwrap() * TICK_MS).sum()
}

/// `VmRSS` is what is resident now, and `VmHWM` the most that ever was.
pub fn megabytes(stage: &Stage, field: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/status", stage.process_id())).unwrap();
    let line = status.lines().find(|line| line.starts_with(field)).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() * 1024.0 / 1e6
}
