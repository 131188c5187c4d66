//! Turnstone: turn-based games for Discord and Telegram. See docs/architecture.md for the map.

mod app;
mod caller;
mod chat;
mod clock;
mod code;
mod commands;
mod config;
mod content;
mod crew;
mod delivery;
mod discord;
mod games;
mod host;
mod logging;
mod pacer;
mod playground;
mod replays;
mod screens;
mod serve;
mod settings;
mod store;
mod tap;
mod telegram;
mod words;

use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::builder::PossibleValuesParser;
use clap::{Parser, Subcommand};

use crate::config::{Config, DataFlag, Flags};
use crate::games::Simulation;

/// Drawing and AI search run on these; more would only queue for the processor.
const BLOCKING_THREADS: usize = 8;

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
        #[command(flatten)]
        data: DataFlag,
    },
    /// Work with the games' content files
    #[command(subcommand)]
    Content(ContentCommand),
}

#[derive(Subcommand)]
enum ContentCommand {
    /// Write the built-in files to the data folder for editing, keeping any that are there
    Export(DataFlag),
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let done = match cli.command.unwrap_or(Command::Run(cli.run)) {
        Command::Run(flags) => run(flags),
        Command::Simulate { game, simulation, data } => simulate(&game, &simulation, data),
        Command::Content(ContentCommand::Export(data)) => {
            data.folder().and_then(|data| content::export(&data))
        }
    };
    let Err(error) = done else { return ExitCode::SUCCESS };
    eprintln!("turnstone: {}", logging::redact(&format!("{error:#}")));
    ExitCode::FAILURE
}

fn run(flags: Flags) -> Result<()> {
    let config = Config::load(flags)?;
    logging::start(config.secrets());
    let mut runtime = tokio::runtime::Builder::new_multi_thread();
    let runtime = runtime.max_blocking_threads(BLOCKING_THREADS).enable_all().build()?;
    let served = runtime.block_on(serve::serve(config));
    runtime.shutdown_background();
    served
}

fn simulate(game: &str, simulation: &Simulation, data: DataFlag) -> Result<()> {
    content::load(&data.folder()?)?.install();
    let game = games::find(game).context("there is no such game")?;
    println!("{}", game.simulate(simulation)?);
    Ok(())
}
