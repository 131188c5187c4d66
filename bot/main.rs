//! Turnstone: turn-based games for Discord and Telegram. See docs/architecture.md for the map.

mod app;
mod caller;
mod chat;
mod clock;
mod code;
mod commands;
mod config;
mod crew;
mod delivery;
mod discord;
mod fleet;
mod games;
mod host;
mod logging;
mod metrics;
mod pacer;
mod playground;
mod replays;
mod screens;
mod serve;
mod settings;
mod store;
mod store_taps;
mod tap;
mod telegram;
mod upkeep;
mod words;

use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::builder::PossibleValuesParser;
use clap::{Parser, Subcommand};

use crate::config::{Config, Flags};
use crate::games::Simulation;

/// Drawing and AI search run on one thread for each core and this many more. Others would only
/// queue for the processor.
const SPARE_THREADS: usize = 4;

#[derive(Parser)]
#[command(version, about, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    run: Flags,
}

#[derive(Subcommand)]
enum Command {
    /// Serve every platform that has a token, or else the playground (the default)
    Run(Flags),
    /// Play matches with no chat, and print their figures as JSON
    Simulate {
        #[arg(value_parser = PossibleValuesParser::new(games::ids()))]
        game: String,
        #[command(flatten)]
        simulation: Simulation,
    },
    #[command(hide = true)]
    StoreTaps {
        file: std::path::PathBuf,
        #[command(flatten)]
        flags: Flags,
    },
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let done = match cli.command.unwrap_or(Command::Run(cli.run)) {
        Command::Run(flags) => run(flags, serve::serve),
        Command::StoreTaps { file, flags } => run(flags, |config| store_taps::run(config, &file)),
        Command::Simulate { game, simulation } => simulate(&game, &simulation),
    };
    let Err(error) = done else { return ExitCode::SUCCESS };
    eprintln!("turnstone: {}", logging::redact(&format!("{error:#}")));
    ExitCode::FAILURE
}

fn run<F: Future<Output = Result<()>>>(flags: Flags, work: impl FnOnce(Config) -> F) -> Result<()> {
    let config = Config::load(flags)?;
    logging::start(config.secrets());
    let mut runtime = tokio::runtime::Builder::new_multi_thread();
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let runtime = runtime.max_blocking_threads(cores + SPARE_THREADS).enable_all().build()?;
    let served = runtime.block_on(work(config));
    runtime.shutdown_background();
    served
}

fn simulate(game: &str, simulation: &Simulation) -> Result<()> {
    let game = games::find(game).context("there is no such game")?;
    println!("{}", game.simulate(simulation)?);
    Ok(())
}
