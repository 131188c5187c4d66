//! `turnstone simulate`: plays matches without a chat, and measures the cost of drawing them.

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use serde_json::Value;
use turnstone_games::simulate::{self, Plan, Player};
use turnstone_games::{Level, Seat, Viewer, configure};
use turnstone_render::{Lang, Name};

use super::ui::MatchUi;
use super::{ChatGame, Intent, Names, RenderContext, SeatContext};
use crate::chat::{KeyboardLimits, Style};

/// How many pages deep the blind seat follows buttons that only open a page.
const MOST_PAGES: usize = 3;

#[derive(clap::Args)]
pub struct Simulation {
    /// How many matches to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = 1..=10_000_000)]
    matches: i64,
    /// The same seed gives the same matches
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Who plays each seat: easy, ai, hard, random, passive or blind [default: all ai]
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
            [] => vec![Player::Ai(Level::Normal); G::INFO.quick_seats],
            seats => seats.to_vec(),
        };
        let names = seat_names(seats.len());
        let mut writer =
            self.frames.clone().map(|dir| FrameWriter::new(dir, &names)).transpose()?;
        let plan = Plan { matches: self.matches.try_into()?, seed: self.seed, seats };

        let mut written = Ok(());
        let keyboard = |game: &G, seat| obvious_action(game, seat, &names);
        let report = simulate::run_with_keyboard(&config, &plan, &keyboard, |number, game| {
            if let (Some(writer), Ok(())) = (&mut writer, &written) {
                written = writer.write(number, game);
            }
        })?;
        written?;

        let mut report = serde_json::to_value(report)?;
        if let Some(FrameWriter { frames, bytes, drawing, .. }) = writer {
            let micros = drawing.as_micros() / u128::from(frames);
            report["render_ms_per_frame"] = (micros as f64 / 1000.0).into();
            report["bytes_per_frame"] = (bytes / frames).into();
        }
        Ok(report)
    }
}

fn seat_names(seats: usize) -> Names {
    let name = |seat| Name::new(format!("Seat {seat}"), "");
    let names: Vec<_> = (1..=seats).map(name).collect();
    Names { drawn: names.clone(), written: names }
}

/// The action of a player who presses the highlighted button, or else the first, without reading.
/// Refused buttons are skipped, and buttons that open a page are followed.
fn obvious_action<G: ChatGame>(game: &G, seat: Seat, names: &Names) -> G::Action {
    let (view, context) =
        (game.view(Viewer::Seat(seat)), RenderContext::new(names, Lang::En, KeyboardLimits::LARGE));
    let (legal, profile) = (game.legal(seat), G::Profile::default());
    let mut seat_context = SeatContext::<G, _> { seat, legal, draft: String::new(), profile };
    for _ in 0..MOST_PAGES {
        let mut keys = G::Ui::keys(&view, &seat_context, &context).concat();
        keys.sort_by_key(|key| key.style != Style::Primary);
        for key in keys {
            match G::Ui::read(&key.code, &view, &mut seat_context, context.lang) {
                Intent::Act(action) | Intent::ActOnPage(action)
                    if seat_context.legal.contains(&action) =>
                {
                    return action;
                }
                Intent::Redraw => break,
                _ => {}
            }
        }
    }
    G::passive(&view, &seat_context.legal)
}

struct FrameWriter {
    dir: PathBuf,
    names: Vec<Name>,
    frames: u64,
    bytes: u64,
    drawing: Duration,
}

impl FrameWriter {
    fn new(dir: PathBuf, names: &Names) -> Result<Self> {
        fs::create_dir_all(&dir).with_context(|| format!("cannot create {}", dir.display()))?;
        Ok(Self { dir, names: names.drawn.clone(), frames: 0, bytes: 0, drawing: Duration::ZERO })
    }

    fn write<G: ChatGame>(&mut self, number: u32, game: &G) -> Result<()> {
        let view = game.view(Viewer::Seat(Seat(0)));
        if self.frames == 0 {
            // Draw once before timing, because the palette and the sprites are built on first use.
            G::Ui::picture(&view, &self.names, Lang::En);
        }
        let start = Instant::now();
        let png = G::Ui::picture(&view, &self.names, Lang::En);
        self.drawing += start.elapsed();
        self.bytes += png.len() as u64;
        self.frames += 1;

        let file = self.dir.join(format!("{}-{number:04}-{:06}.png", G::ID, self.frames));
        fs::write(&file, png).with_context(|| format!("cannot write {}", file.display()))
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use crate::game_api::games;

    #[derive(Parser)]
    struct Options {
        #[command(flatten)]
        simulation: super::Simulation,
    }

    #[test]
    fn blind_seats_play_every_game_from_its_keyboard() {
        for game in games() {
            let simulate = |seats: &[&str]| {
                let options = Options::parse_from([&["", "--matches", "1"], seats].concat());
                game.simulate(&options.simulation).unwrap()
            };
            let thinking = simulate(&[]);
            let seats = vec!["blind"; thinking["wins"].as_array().unwrap().len()];
            let blind = simulate(&["--seats", &seats.join(",")]);
            assert!(thinking["obvious_share"].as_f64().unwrap() < 1.0, "{thinking}");
            assert_eq!((&blind["obvious_share"], &blind["unfinished"]), (&1.0.into(), &0.into()));
            assert_ne!(blind["digest"], thinking["digest"]);
        }
    }
}
