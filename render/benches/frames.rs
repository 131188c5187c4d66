//! CPU time and bytes for a frame of each game.
//!
//! `cargo bench -p turnstone-render [-- PEER COMMAND [+ PEER COMMAND]…]`. A peer is another
//! renderer to compare with. It is run with two more arguments: one of our frames, and the number
//! of frames to draw. Its last line of output is JSON with `ms_per_frame` (CPU time) and `bytes`.

// Each game's file has `views`, the frames to measure, and `draw`.
#[path = "../src/dbd/bench.rs"]
mod dbd;
#[path = "../src/duel/bench.rs"]
mod duel;
#[path = "../src/dungeon/bench.rs"]
mod dungeon;
#[path = "../src/raid/bench.rs"]
mod raid;

use std::error::Error;
use std::hint::black_box;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use cpu_time::ProcessTime;
use turnstone_render::{Lang, Name};

const ROUNDS: usize = 7;
/// The least number of our frames that a round draws, chosen evenly from all of them.
const ROUND_FRAMES: usize = 200;
/// The number of frames that a peer draws in a round.
const PEER_FRAMES: &str = "10";

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let peers: Vec<_> = args.split(|arg| arg == "+").filter(|peer| !peer.is_empty()).collect();
    measure("duel", &duel::views(), duel::draw, &peers)?;
    measure("dbd", &dbd::views(), dbd::draw, &peers)?;
    measure("raid", &raid::views(), raid::draw, &peers)?;
    measure("dungeon", &dungeon::views(), dungeon::draw, &peers)?;
    Ok(())
}

fn measure<View>(
    game: &str,
    views: &[View],
    draw: impl Fn(&View, &[Name], Lang) -> Vec<u8>,
    peers: &[&[String]],
) -> Result<(), Box<dyn Error>> {
    let names = ["Corvin Ashgrave", "Морена", "Ann", "Bartholomew", "Кит"]
        .map(|given| Name::new(given, "Player"));
    let frames = || {
        let languages = Lang::BUILT_IN.iter().cycle();
        views.iter().zip(languages).map(|(view, &lang)| draw(view, &names, lang))
    };

    println!("{game}");
    println!("first frame, with art and palette: {:.0} ms", cpu_ms(|| frames().next()));
    let mut pictures: Vec<_> = frames().collect();
    pictures.sort_by_key(Vec::len);
    let typical = &pictures[pictures.len() / 2];
    let largest = &pictures[pictures.len() - 1];
    println!("{} frames: median {} bytes, largest {}", views.len(), typical.len(), largest.len());
    let sample = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{game}-frame.png"));
    fs::write(&sample, typical)?;

    // Rounds alternate, so that a change in the machine's load falls on both sides.
    let (mut ours, mut theirs) = (Vec::new(), vec![Vec::new(); peers.len()]);
    let step = (views.len() / ROUND_FRAMES).max(1);
    for round in 0..ROUNDS {
        let chosen = views.iter().skip(round % step).step_by(step);
        let count = chosen.len() as f64;
        let drawn =
            chosen.zip(Lang::BUILT_IN.iter().cycle()).map(|(view, &lang)| draw(view, &names, lang));
        ours.push(cpu_ms(|| drawn.map(|png| png.len()).sum::<usize>()) / count);
        for (peer, rounds) in peers.iter().zip(&mut theirs) {
            let mut command = Command::new(&peer[0]);
            rounds.push(run_peer(command.args(&peer[1..]).arg(&sample).arg(PEER_FRAMES))?);
        }
    }
    let ours = median(ours);
    println!("ours: {ours:.2} ms a frame");
    for (peer, rounds) in peers.iter().zip(theirs) {
        let (ms, bytes) = (median(rounds.iter().map(|&(ms, _)| ms).collect()), rounds[0].1);
        println!(
            "{}: {ms:.2} ms a frame, {bytes} bytes; {:.1} times ours",
            peer.join(" "),
            ms / ours
        );
    }
    Ok(())
}

fn cpu_ms<T>(work: impl FnOnce() -> T) -> f64 {
    let start = ProcessTime::now();
    black_box(work());
    start.elapsed().as_secs_f64() * 1000.0
}

/// The peer's milliseconds and bytes for a frame.
fn run_peer(command: &mut Command) -> Result<(f64, f64), Box<dyn Error>> {
    let output = String::from_utf8(command.stderr(Stdio::inherit()).output()?.stdout)?;
    let report: serde_json::Value =
        serde_json::from_str(output.lines().last().ok_or("the peer printed nothing")?)?;
    let figure = |key| report[key].as_f64().ok_or(format!("the peer's report has no `{key}`"));
    Ok((figure("ms_per_frame")?, figure("bytes")?))
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
