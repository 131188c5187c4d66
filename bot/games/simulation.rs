//! `turnstone simulate`: matches with no chat, and the cost of drawing them.

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use serde_json::Value;
use turnstone_games::simulate::{self, Plan, Player};
use turnstone_games::{Level, Seat, Viewer, configure};
use turnstone_render::{Lang, Name};

use super::ChatGame;

#[derive(clap::Args)]
pub struct Simulation {
    /// How many matches to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = 1..=10_000_000)]
    matches: i64,
    /// The same seed gives the same matches
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Who plays each seat: easy, ai, hard, random or passive [default: all ai]
    #[arg(long, value_name = "SEAT,...", value_delimiter = ',')]
    seats: Vec<Player>,
    /// Change one of the game's numbers
    #[arg(long, value_name = "KEY=VALUE", value_parser = key_and_value)]
    set: Vec<(String, String)>,
    /// Write the first seat's picture at every update into this folder
    #[arg(long, value_name = "DIR")]
    frames: Option<PathBuf>,
}

fn key_and_value(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').ok_or("expected KEY=VALUE")?;
    Ok((key.to_owned(), value.to_owned()))
}

impl Simulation {
    pub(super) fn run<G: ChatGame>(&self) -> Result<Value> {
        let mut config = G::content();
        for (key, value) in &self.set {
            let key = key.strip_prefix(&format!("{}.", G::ID)).unwrap_or(key);
            configure(&mut config, key, value)?;
        }
        let seats = match self.seats.as_slice() {
            [] => vec![Player::Ai(Level::Normal); G::QUICK_SEATS],
            seats => seats.to_vec(),
        };
        let mut film = self.frames.clone().map(|dir| Film::new(dir, seats.len())).transpose()?;
        let plan = Plan { matches: self.matches.try_into()?, seed: self.seed, seats };

        let mut written = Ok(());
        let report = simulate::run::<G>(&config, &plan, |number, game| {
            if let (Some(film), Ok(())) = (&mut film, &written) {
                written = film.shoot(number, game);
            }
        })?;
        written?;

        let mut report = serde_json::to_value(report)?;
        if let Some(Film { frames, bytes, drawing, .. }) = film {
            let micros = drawing.as_micros() / u128::from(frames);
            report["render_ms_per_frame"] = (micros as f64 / 1000.0).into();
            report["bytes_per_frame"] = (bytes / frames).into();
        }
        Ok(report)
    }
}

struct Film {
    dir: PathBuf,
    names: Vec<Name>,
    frames: u64,
    bytes: u64,
    drawing: Duration,
}

impl Film {
    fn new(dir: PathBuf, seats: usize) -> Result<Self> {
        fs::create_dir_all(&dir).with_context(|| format!("cannot create {}", dir.display()))?;
        let name = |seat| Name { given: format!("Seat {seat}"), fallback: String::new() };
        let names = (1..=seats).map(name).collect();
        Ok(Self { dir, names, frames: 0, bytes: 0, drawing: Duration::ZERO })
    }

    fn shoot<G: ChatGame>(&mut self, number: u32, game: &G) -> Result<()> {
        let view = game.view(Viewer::Seat(Seat(0)));
        if self.frames == 0 {
            // The palette and the sprites are built on first use.
            G::picture(&view, &self.names, Lang::En);
        }
        let start = Instant::now();
        let png = G::picture(&view, &self.names, Lang::En);
        self.drawing += start.elapsed();
        self.bytes += png.len() as u64;
        self.frames += 1;

        let file = self.dir.join(format!("{}-{number:04}-{:06}.png", G::ID, self.frames));
        fs::write(&file, png).with_context(|| format!("cannot write {}", file.display()))
    }
}
