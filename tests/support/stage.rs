//! One scenario's whole setting: a stand-in, a database and the real binary.

use std::ops::Deref;
use std::path::Path;

use serde_json::Value;
use tempfile::TempDir;
use tokio::task::JoinHandle;
use turnstone_games::{Snapshot, with_content};

use super::database::{Database, Engine};
use super::flood::Pacing;
use super::process::{BINARY, Environment, Exit, Process};
use super::stand_in::StandIn;
use super::world::Platform;
use super::{discord, telegram};

/// Dereferences to its [`StandIn`], which makes the users and chats.
pub struct Stage {
    bot: Option<Bot>,
    stand_in: StandIn,
    /// Telegram, where a scenario has both platforms.
    second: Option<StandIn>,
    database: Database,
    /// What the next start of the bot gets.
    pub environment: Environment,
    /// The executable that the next start runs.
    pub binary: &'static str,
    earlier_output: String,
    folder: TempDir,
}

struct Bot {
    process: Process,
    crash_watch: JoinHandle<()>,
}

impl Stage {
    /// Plays a scenario with the bot connected, and then checks how the bot behaved.
    pub fn run(
        platform: Platform,
        engine: Engine,
        pacing: Pacing,
        scenario: impl AsyncFnOnce(&mut Self),
    ) {
        Self::run_on(platform, None, engine, pacing, scenario);
    }

    /// The same with one bot on both platforms. The stage itself stands for Discord.
    pub fn run_across(engine: Engine, scenario: impl AsyncFnOnce(&mut Self)) {
        Self::run_on(Platform::Discord, Some(Platform::Telegram), engine, Pacing::Off, scenario);
    }

    /// The same with the platforms' flood limits and the bot's pacing.
    pub fn run_across_paced(engine: Engine, scenario: impl AsyncFnOnce(&mut Self)) {
        Self::run_on(Platform::Discord, Some(Platform::Telegram), engine, Pacing::On, scenario);
    }

    fn run_on(
        platform: Platform,
        also: Option<Platform>,
        engine: Engine,
        pacing: Pacing,
        scenario: impl AsyncFnOnce(&mut Self),
    ) {
        let folder = TempDir::with_prefix("turnstone-").expect("a temporary folder");
        let Some(database) = Database::create(engine, folder.path()) else { return };
        let mut runtime = tokio::runtime::Builder::new_multi_thread();
        runtime.worker_threads(1).enable_all().build().expect("a runtime").block_on(async {
            let stand_in = StandIn::start(platform, pacing).await;
            let (mut variables, mut second) = (environment(&stand_in, &database, pacing), None);
            if let Some(platform) = also {
                let stand_in = second.insert(StandIn::start(platform, pacing).await);
                variables.extend(environment(stand_in, &database, pacing));
            }
            let earlier_output = String::new();
            let mut stage = Self {
                bot: None,
                stand_in,
                second,
                database,
                environment: variables,
                binary: BINARY,
                earlier_output,
                folder,
            };
            stage.start().await;
            scenario(&mut stage).await;
            stage.finish().await;
        });
    }

    /// Starts the stopped bot and waits until it is connected.
    pub async fn start(&mut self) {
        assert!(self.bot.is_none(), "the bot is already running");
        let hubs: Vec<_> = self.stand_ins().map(|stand_in| stand_in.hub.clone()).collect();
        for hub in &hubs {
            hub.write(|world| {
                (world.connected, world.crashed) = (false, false);
                world.forgive();
            });
        }
        let process =
            Process::spawn_binary(self.binary, self.folder.path(), &["run"], &self.environment);
        let ended = process.ended();
        let crash_watch = tokio::spawn(async move {
            ended.await;
            hubs.iter().for_each(|hub| hub.write(|world| world.crashed = true));
        });
        self.bot = Some(Bot { process, crash_watch });
        for stand_in in self.stand_ins() {
            stand_in.connected().await;
        }
    }

    pub fn telegram(&self) -> &StandIn {
        self.stand_ins()
            .find(|it| it.platform() == Platform::Telegram)
            .expect("a Telegram stand-in")
    }

    pub fn stand_ins(&self) -> impl Iterator<Item = &StandIn> {
        std::iter::once(&self.stand_in).chain(&self.second)
    }

    /// Sends SIGKILL.
    pub async fn kill(&mut self) {
        let exit = self.release_bot().kill().await;
        self.earlier_output += &exit.output;
    }

    /// Sends SIGTERM and waits for the exit.
    pub async fn terminate(&mut self) -> Exit {
        let exit = self.release_bot().terminate().await;
        self.earlier_output += &exit.output;
        exit
    }

    /// Sends SIGKILL and starts the bot again.
    pub async fn restart(&mut self) {
        self.kill().await;
        self.start().await;
    }

    /// Runs the binary once more, with some variables changed, until it exits by itself.
    pub async fn run_to_exit(
        &mut self,
        arguments: &[&str],
        changes: &[(&'static str, &str)],
    ) -> Exit {
        let mut environment = self.environment.clone();
        environment.extend(changes.iter().map(|&(name, value)| (name, value.to_owned())));
        let exit = Process::spawn(self.folder.path(), arguments, &environment).exit().await;
        self.earlier_output += &exit.output;
        exit
    }

    /// One more process on the same database, with some variables changed. The scenario minds it.
    pub fn another_bot(&self, changes: &[(&'static str, &str)]) -> Process {
        let mut environment = self.environment.clone();
        environment.extend(changes.iter().map(|&(name, value)| (name, value.to_owned())));
        self.stand_ins().for_each(|it| it.hub.write(|world| world.forgive()));
        Process::spawn(self.folder.path(), &["run"], &environment)
    }

    pub fn process(&self) -> &Process {
        &self.bot.as_ref().expect("the bot is running").process
    }

    pub fn process_id(&self) -> u32 {
        self.process().id()
    }

    /// Sends SIGHUP, and returns the line that says what came of it.
    pub async fn reload(&self) -> String {
        self.process().reload().await
    }

    /// The bot's data folder.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// For the next start, and for [`Self::sql`].
    pub fn use_database(&mut self, database: Database) {
        match &database {
            Database::Postgres(url) => self.environment.insert("DATABASE_URL", url.clone()),
            Database::Sqlite(_) => self.environment.remove("DATABASE_URL"),
        };
        self.database = database;
    }

    pub fn token_variable(&self) -> &'static str {
        token(self.platform()).0
    }

    /// All that the bot has printed, over all its starts.
    pub fn output(&self) -> String {
        let running = self.bot.as_ref().map(|bot| bot.process.output());
        format!("{}{}", self.earlier_output, running.unwrap_or_default())
    }

    /// Runs SQL on the bot's database. Booleans come as 0 and 1 from both engines.
    pub async fn sql(&self, sql: &str) -> Vec<Vec<Value>> {
        self.database.sql(sql).await
    }

    /// The values of a query of one column that holds JSON. Unreadable ones come as null.
    pub async fn json(&self, sql: &str) -> Vec<Value> {
        let parse = |text: &Value| serde_json::from_str(text.as_str()?).ok();
        self.sql(sql).await.concat().iter().map(|text| parse(text).unwrap_or_default()).collect()
    }

    /// The values of a query of two columns: a config's JSON, which may be within a log entry, and
    /// the digest of its content. Each config comes whole.
    pub async fn with_contents(&self, sql: &str) -> Vec<Value> {
        let mut values = Vec::new();
        for row in self.sql(sql).await {
            let mut value: Value = serde_json::from_str(row[0].as_str().unwrap()).unwrap();
            if let Some(digest) = row[1].as_str() {
                let content =
                    self.sql(&format!("SELECT data FROM contents WHERE digest = '{digest}'")).await;
                let config = if value.get("start").is_some() {
                    &mut value["start"]["config"]
                } else {
                    &mut value
                };
                *config = with_content(config, content[0][0].as_str().unwrap()).unwrap();
            }
            values.push(value);
        }
        values
    }

    /// This part of the snapshots of the matches that the SQL condition `which` picks.
    pub async fn parts(&self, name: &str, which: &str) -> Vec<Value> {
        let is_config = ["config", "rules"].contains(&name);
        let sql = format!(
            "SELECT data, (SELECT content FROM snapshot_parts AS other
                           WHERE match_id = own.match_id AND name = 'content' AND {is_config})
             FROM snapshot_parts AS own WHERE name = '{name}' AND {which}"
        );
        self.with_contents(&sql).await
    }

    pub async fn snapshot(&self, id: i64) -> Snapshot {
        let sql = format!(
            "SELECT snapshot_version, name, COALESCE(contents.data, snapshot_parts.data) FROM matches
             JOIN snapshot_parts ON match_id = id LEFT JOIN contents ON digest = content WHERE id = {id}"
        );
        let (rows, text) = (self.sql(&sql).await, |it: &Value| it.as_str().unwrap().to_owned());
        let parts = rows.iter().map(|row| (text(&row[1]), text(&row[2]))).collect();
        Snapshot { version: rows[0][0].as_u64().unwrap() as u32, parts }
    }

    /// How many matches' records fit.
    pub async fn count_matches(&self, fits: impl Fn(&Value) -> bool) -> usize {
        self.json("SELECT record FROM matches").await.into_iter().filter(fits).count()
    }

    /// How many moves fit, of all matches. Each has a `seat`, an `action` and `by_ai`.
    pub async fn count_moves(&self, fits: impl Fn(&Value) -> bool) -> usize {
        let inputs = self.json("SELECT input FROM inputs").await;
        inputs.iter().filter_map(|input| input.get("act")).filter(|act| fits(act)).count()
    }

    /// Every row of every table, each as a line of text.
    pub async fn dump(&self) -> Vec<String> {
        let tables = match self.database {
            Database::Sqlite(_) => "SELECT name FROM sqlite_master WHERE type = 'table'",
            Database::Postgres(_) => {
                "SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'"
            }
        };
        let mut lines = Vec::new();
        for table in self.sql(tables).await.concat() {
            let Some(table) = table.as_str().filter(|it| *it != "_sqlx_migrations") else {
                continue;
            };
            let rows = self.sql(&format!("SELECT * FROM {table}")).await;
            lines.extend(rows.into_iter().map(|row| format!("{table} {}", Value::from(row))));
        }
        lines
    }

    /// Runs a query that yields one integer.
    pub async fn number(&self, sql: &str) -> i64 {
        let rows = self.sql(sql).await;
        let number = rows.first().and_then(|row| row.first()?.as_i64());
        number.unwrap_or_else(|| panic!("{sql} gave {rows:?}"))
    }

    fn release_bot(&mut self) -> Process {
        let bot = self.bot.take().expect("the bot is running");
        bot.crash_watch.abort();
        bot.process
    }

    async fn finish(&mut self) {
        assert!(!self.hub.read(|world| world.crashed), "the bot exited by itself");
        // Before the kill, which may cut a request short.
        let violations: Vec<_> = self.stand_ins().flat_map(StandIn::take_violations).collect();
        if self.bot.is_some() {
            self.kill().await;
        }
        assert!(violations.is_empty(), "the bot broke the platform's rules: {violations:#?}");
        let output = self.output();
        assert!(!output.contains("panicked at"), "the bot panicked");
        for secret in [discord::TOKEN, discord::INTERACTION_TOKEN_PREFIX, telegram::SECRET] {
            assert!(!output.contains(secret), "the bot printed a token");
        }
    }
}

fn token(platform: Platform) -> (&'static str, String) {
    match platform {
        Platform::Discord => ("DISCORD_TOKEN", discord::TOKEN.to_owned()),
        Platform::Telegram => ("TELEGRAM_TOKEN", telegram::token()),
    }
}

fn environment(stand_in: &StandIn, database: &Database, pacing: Pacing) -> Environment {
    let api_url = match stand_in.platform() {
        Platform::Discord => "DISCORD_API_URL",
        Platform::Telegram => "TELEGRAM_API_URL",
    };
    let mut environment =
        Environment::from([token(stand_in.platform()), (api_url, stand_in.url())]);
    if let Database::Postgres(url) = database {
        environment.insert("DATABASE_URL", url.clone());
    }
    if pacing == Pacing::Off {
        environment.insert("TURNSTONE_PACING", "off".to_owned());
    }
    environment
}

impl Deref for Stage {
    type Target = StandIn;

    fn deref(&self) -> &StandIn {
        &self.stand_in
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("--- the bot's output\n{}", self.output());
        }
    }
}
