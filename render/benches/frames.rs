//! CPU time and bytes for a frame of each game.
//!
//! `cargo bench -p turnstone-render [-- PEER COMMAND [+ PEER COMMAND]…]`. A peer is run with two
//! more arguments, one of our frames and a number of frames to draw. Its last line is JSON with
//! `ms_per_frame` (CPU time) and `bytes`.

#[path = "../src/duel/tests/duels.rs"]
mod duels;
#[path = "../src/raid/tests/raids.rs"]
mod raids;
#[path = "../src/dungeon/tests/runs.rs"]
mod runs;
#[path = "../src/dbd/tests/trials.rs"]
mod trials;

use std::error::Error;
use std::hint::black_box;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use cpu_time::ProcessTime;
use turnstone_games::dungeon::Kit;
use turnstone_games::raid::{Config, Location};
use turnstone_render::{Lang, Name, dbd, duel, dungeon, raid};

const DUELS: u64 = 10;
const TRIALS: u64 = 4;
/// The size of the party in each location.
const RAIDERS: [u8; 5] = [3, 5, 1, 4, 2];
const ROUNDS: usize = 7;
/// How many of our frames a round draws at least, evenly chosen, and how many a peer does.
const ROUND_FRAMES: usize = 200;
const PEER_FRAMES: &str = "10";

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let peers: Vec<_> = args.split(|arg| arg == "+").filter(|peer| !peer.is_empty()).collect();
    let names = ["Corvin Ashgrave", "Морена", "Ann", "Bartholomew", "Кит"]
        .map(|given| Name { given: given.into(), fallback: "Player".into() });
    let duels: Vec<_> = (0..DUELS).flat_map(duels::views).collect();
    measure("duel", &duels, |view, lang| duel::draw(view, &names[..2], lang), &peers)?;
    let trials: Vec<_> = (0..TRIALS).flat_map(trials::views).collect();
    measure("dbd", &trials, |view, lang| dbd::draw(view, &names, lang), &peers)?;
    let raid_in = |(location, seats): (Location, u8)| {
        let mut config = Config::default();
        config.location = location.id;
        raids::views(config, seats, 1)
    };
    let raids: Vec<_> =
        Config::default().locations.into_iter().zip(RAIDERS).flat_map(raid_in).collect();
    measure("raid", &raids, |view, lang| raid::draw(view, &names, lang), &peers)?;
    let parties: [&[Kit]; 4] = [&[Kit::Jor], &[Kit::Brawler], &[Kit::Reaver], &Kit::ALL];
    let runs: Vec<_> =
        parties.into_iter().zip(1..).flat_map(|(kits, seed)| runs::frames(kits, seed)).collect();
    measure("dungeon", &runs, |view, lang| dungeon::draw(view, &names, lang), &peers)
}

fn measure<View>(
    game: &str,
    views: &[View],
    draw: impl Fn(&View, Lang) -> Vec<u8>,
    peers: &[&[String]],
) -> Result<(), Box<dyn Error>> {
    let frames = || {
        let languages = Lang::ALL.iter().cycle();
        views.iter().zip(languages).map(|(view, &lang)| draw(view, lang))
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
        let drawn = chosen.zip(Lang::ALL.iter().cycle()).map(|(view, &lang)| draw(view, lang));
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
