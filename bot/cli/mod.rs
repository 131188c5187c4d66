//! The command line: reads the operator's settings, and runs one of the subcommands.

mod check;
mod config;
mod connect;
mod health_server;
mod logging;
mod reload;
mod serve;

use std::io::Write;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::builder::PossibleValuesParser;
use clap::{Parser, Subcommand};
use futures::FutureExt;
use futures::future::LocalBoxFuture;

use self::config::{Config, DataFlag, Flags};
use crate::game_api::{
    DynGame, Simulation, export_content, find_game, game_ids, load_content, register,
};
use crate::store::{self, Address};

/// The blocking pool, which draws and runs AI search, has one thread per core plus this many. More
/// threads would only compete for the CPU.
const SPARE_THREADS: usize = 4;
/// The thread stack size. A request's nested futures overflow the default 2 MiB in a debug build,
/// and unused stack costs no memory.
const STACK_SIZE: usize = 16 << 20;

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
        #[arg(value_parser = PossibleValuesParser::new(game_ids()))]
        game: String,
        #[command(flatten)]
        simulation: Simulation,
        #[command(flatten)]
        data: DataFlag,
    },
    /// Test the tokens, the database and your files, and change nothing
    Check(Flags),
    /// Copy the whole database to an empty one, and verify the copy
    CopyDb {
        /// postgres://USER:PASSWORD@HOST/DATABASE, or sqlite:FOLDER
        #[arg(long, value_name = "URL")]
        to: String,
        #[command(flatten)]
        flags: Flags,
    },
    /// Work with the games' content files
    #[command(subcommand)]
    Content(ContentCommand),
    /// Print the licences of Turnstone and of its built-in fonts
    Notices,
}

#[derive(Subcommand)]
enum ContentCommand {
    /// Write the built-in content and languages to the data folder for editing, keeping any that
    /// are there
    Export(DataFlag),
}

/// Runs the command line with these games.
pub fn main(games: &[&'static dyn DynGame]) -> ExitCode {
    register(games);
    let cli = Cli::parse();
    let done = match cli.command.unwrap_or(Command::Run(cli.run)) {
        Command::Run(flags) => run(flags, |config| serve::serve(config).boxed_local()),
        Command::Simulate { game, simulation, data } => simulate(&game, &simulation, data),
        Command::Check(flags) => {
            run(flags, |config| async move { check::check(&config).await }.boxed_local())
        }
        Command::CopyDb { to, flags } => run(flags, |config| copy_db(config, &to).boxed_local()),
        Command::Content(ContentCommand::Export(data)) => {
            data.folder().and_then(|data| export_content(&data))
        }
        Command::Notices => notices(),
    };
    let Err(error) = done else { return ExitCode::SUCCESS };
    eprintln!("turnstone: {}", logging::redact(&format!("{error:#}")));
    ExitCode::FAILURE
}

fn run<'a>(
    flags: Flags,
    work: impl FnOnce(Config) -> LocalBoxFuture<'a, Result<()>>,
) -> Result<()> {
    let config = Config::load(flags)?;
    logging::start(config.secrets());
    config.warnings.iter().for_each(|warning| tracing::warn!("{warning}"));
    let mut runtime = tokio::runtime::Builder::new_multi_thread();
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    // Drawing and SQLite have threads of their own, and do over half of a tap's work. A spare
    // worker here would be woken for nothing at each query.
    let runtime = runtime
        .worker_threads(cores.div_ceil(2))
        .thread_stack_size(STACK_SIZE)
        .max_blocking_threads(cores + SPARE_THREADS)
        .enable_all()
        .build()?;
    let served = runtime.block_on(work(config));
    runtime.shutdown_background();
    served
}

async fn copy_db(config: Config, to: &str) -> Result<()> {
    let from = Address::configured(config.database_url.as_deref(), &config.data);
    store::copy(&from, &Address::target(to.trim())?).await
}

fn notices() -> Result<()> {
    let (own, fonts) = (include_str!("../../LICENSE"), turnstone_render::FONT_NOTICES);
    // A reader such as `head` may close the pipe early.
    writeln!(std::io::stdout(), "Turnstone\n\n{own}\n\n{fonts}").ok();
    Ok(())
}

fn simulate(game: &str, simulation: &Simulation, data: DataFlag) -> Result<()> {
    load_content(&data.folder()?)?.install().log();
    let game = find_game(game).context("there is no such game")?;
    println!("{}", game.simulate(simulation)?);
    Ok(())
}
