//! The operator's settings: a flag, or else the environment, or else a `.env` file.

mod env_file;
mod network;

use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use url::Url;

use self::env_file::EnvFile;
use crate::game_api::setting::read_switch;
use crate::platforms::Endpoint;
use crate::platforms::telegram::{Updates, Webhook};
use crate::runtime::Shards;

const DEFAULT_PLAYGROUND: &str = "127.0.0.1:8080";
const DEFAULT_WEBHOOK: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 8443);

#[derive(clap::Args)]
pub struct Flags {
    /// Serve the playground here, even when a token is set [default with no token: 127.0.0.1:8080]
    #[arg(long, value_name = "ADDR")]
    playground: Option<String>,
    /// The Discord bot's token [env: DISCORD_TOKEN]
    #[arg(long, value_name = "TOKEN")]
    discord_token: Option<String>,
    /// The Telegram bot's token [env: TELEGRAM_TOKEN]
    #[arg(long, value_name = "TOKEN")]
    telegram_token: Option<String>,
    /// A Postgres database; without one, SQLite in the data folder [env: DATABASE_URL]
    #[arg(long, value_name = "URL")]
    database_url: Option<String>,
    /// The data folder [env: TURNSTONE_DATA] [default: data]
    #[arg(long, value_name = "DIR")]
    data: Option<String>,
    /// Another Discord API server [env: DISCORD_API_URL]
    #[arg(long, value_name = "URL")]
    discord_api_url: Option<String>,
    /// Another Telegram API server [env: TELEGRAM_API_URL]
    #[arg(long, value_name = "URL")]
    telegram_api_url: Option<String>,
    /// `off` lifts send pacing and the tap limit [env: TURNSTONE_PACING] [default: on]
    #[arg(long, value_name = "on|off")]
    pacing: Option<String>,
    /// Serve /healthz and /metrics here [env: TURNSTONE_METRICS]
    #[arg(long, value_name = "ADDR")]
    metrics: Option<String>,
    /// The Discord shards that this process asks for, such as 0-3/8 [env: DISCORD_SHARDS]
    #[arg(long, value_name = "FIRST-LAST/TOTAL")]
    discord_shards: Option<String>,
    /// Have Telegram post updates to this address, and do not poll [env: TELEGRAM_WEBHOOK_URL]
    #[arg(long, value_name = "URL")]
    telegram_webhook_url: Option<String>,
    /// Local address for webhook updates [env: TELEGRAM_WEBHOOK_LISTEN] [default: 127.0.0.1:8443]
    #[arg(long, value_name = "ADDR")]
    telegram_webhook_listen: Option<String>,
    /// Replace a Telegram webhook that another bot or database has set
    #[arg(long)]
    take_over: bool,
    /// Your own privacy policy, which /privacy links to [env: TURNSTONE_PRIVACY_URL]
    #[arg(long, value_name = "URL")]
    privacy_url: Option<String>,
}

/// The operator's resolved settings. Not `Debug`, because they include secrets.
pub struct Config {
    pub discord: Option<Endpoint>,
    pub telegram: Option<Endpoint>,
    pub playground: Option<SocketAddr>,
    pub database_url: Option<String>,
    pub data: PathBuf,
    pub pacing: bool,
    pub metrics: Option<SocketAddr>,
    pub shards: Option<Shards>,
    pub updates: Updates,
    pub privacy_url: Option<Url>,
    /// Warnings from loading the settings, kept until logging has started.
    pub warnings: Vec<String>,
}

impl Config {
    pub fn load(flags: Flags) -> Result<Self> {
        let file = EnvFile::read(Path::new(".env"))?;
        let get = |flag, name: &str| {
            file.get(flag, name).map(|text| Given { origin: file.origin(name, &text), text })
        };
        let client = network::client(&file)?;
        let endpoint = |token, api, platform: &str| {
            let api = get(api, &format!("{platform}_API_URL")).map(Given::url).transpose()?;
            let Some(Given { text: token, origin }) = get(token, &format!("{platform}_TOKEN"))
            else {
                return Ok(None);
            };
            if !token.trim_start_matches("Bot ").chars().all(|c| c.is_ascii_graphic()) {
                bail!("{origin} has a space or another character that no token has");
            }
            Ok(Some(Endpoint { token, api, client: client.clone() }))
        };
        let discord = endpoint(flags.discord_token, flags.discord_api_url, "DISCORD")?;
        let telegram = endpoint(flags.telegram_token, flags.telegram_api_url, "TELEGRAM")?;

        let no_token = discord.is_none() && telegram.is_none();
        let playground = flags.playground.or(no_token.then(|| DEFAULT_PLAYGROUND.to_owned()));
        let playground = playground.map(|text| Given { text, origin: "--playground".to_owned() });
        let pacing =
            get(flags.pacing, "TURNSTONE_PACING").map(|it| it.parse(read_switch, "`on` or `off`"));
        let shards = get(flags.discord_shards, "DISCORD_SHARDS")
            .map(|it| it.parse(|text| text.parse().ok(), "FIRST-LAST/TOTAL, such as 0-3/8"));
        let metrics = get(flags.metrics, "TURNSTONE_METRICS");
        let listen = get(flags.telegram_webhook_listen, "TELEGRAM_WEBHOOK_LISTEN");
        let secret = file.get(None, "TELEGRAM_WEBHOOK_SECRET");
        let has_webhook_settings = listen.is_some() || secret.is_some();
        let privacy_url = get(flags.privacy_url, "TURNSTONE_PRIVACY_URL");
        let webhook = match get(flags.telegram_webhook_url, "TELEGRAM_WEBHOOK_URL") {
            None => None,
            Some(url) => Some(Webhook::new(
                telegram.as_ref().context("TELEGRAM_WEBHOOK_URL needs TELEGRAM_TOKEN")?,
                url.url()?,
                listen.map_or(Ok(DEFAULT_WEBHOOK), Given::address)?,
                secret,
            )?),
        };
        let is_idle = webhook.is_none() && has_webhook_settings;
        let idle = is_idle.then(|| "the webhook's settings need TELEGRAM_WEBHOOK_URL".to_owned());
        Ok(Self {
            metrics: metrics.map(Given::address).transpose()?,
            shards: shards.transpose()?,
            updates: Updates { webhook, take_over: flags.take_over },
            privacy_url: privacy_url.map(Given::url).transpose()?,
            discord,
            telegram,
            playground: playground.map(Given::address).transpose()?,
            database_url: file.get(flags.database_url, "DATABASE_URL"),
            data: data_folder(&file, flags.data)?,
            pacing: pacing.unwrap_or(Ok(true))?,
            warnings: file.unused_lines()?.into_iter().chain(idle).collect(),
        })
    }

    /// The values to redact from log lines.
    pub fn secrets(&self) -> Vec<String> {
        let endpoints = [&self.discord, &self.telegram].into_iter().flatten();
        let tokens = endpoints.map(|it| it.token.trim_start_matches("Bot ").to_owned());
        let others =
            [self.database_url.clone(), self.updates.webhook.as_ref().map(|it| it.secret.clone())];
        // A very short secret would also match ordinary text, and garble the log.
        tokens.chain(others.into_iter().flatten()).filter(|secret| secret.len() >= 12).collect()
    }
}

/// The `--data` flag alone, for the subcommands that need no other setting.
#[derive(clap::Args)]
pub struct DataFlag {
    /// The data folder [env: TURNSTONE_DATA] [default: data]
    #[arg(long, value_name = "DIR")]
    data: Option<String>,
}

impl DataFlag {
    pub fn folder(self) -> Result<PathBuf> {
        data_folder(&EnvFile::read(Path::new(".env"))?, self.data)
    }
}

fn data_folder(file: &EnvFile, flag: Option<String>) -> Result<PathBuf> {
    const NAME: &str = "TURNSTONE_DATA";
    let given = file.get(flag, NAME).unwrap_or_else(|| "data".into());
    let origin = file.origin(NAME, &given);
    let folder = match Path::new(&given).strip_prefix("~") {
        Ok(rest) => {
            std::env::home_dir().with_context(|| format!("{origin}: there is no home"))?.join(rest)
        }
        Err(_) if given.starts_with(['~', '$', '%']) => {
            bail!("{origin} starts with a variable, which is not expanded; write the whole path")
        }
        Err(_) => return Ok(given.into()),
    };
    // Data may exist in a folder literally named `~`, and must not be silently ignored.
    if Path::new(&given).exists() && !folder.exists() {
        bail!("{origin} means {}; move the folder ./{given} there", folder.display());
    }
    Ok(folder)
}

/// A setting's text, with where it came from for an error to name.
struct Given {
    text: String,
    origin: String,
}

impl Given {
    fn parse<T>(self, read: impl FnOnce(&str) -> Option<T>, expected: &str) -> Result<T> {
        read(&self.text).with_context(|| format!("{} must be {expected}", self.origin))
    }

    fn url(self) -> Result<Url> {
        let is_web = |url: &Url| matches!(url.scheme(), "http" | "https");
        self.parse(|text| text.parse().ok().filter(is_web), "an http:// or https:// address")
    }

    fn address(self) -> Result<SocketAddr> {
        let expected = format!("an address such as {DEFAULT_PLAYGROUND}");
        self.parse(|text| text.to_socket_addrs().ok()?.next(), &expected)
    }
}
