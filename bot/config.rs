//! The operator's settings: a flag, or else the environment, or else a `.env` file.

use std::collections::HashMap;
use std::io::ErrorKind;
use std::net::{SocketAddr, ToSocketAddrs};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use url::Url;

use crate::fleet::Shards;
use crate::settings::read_switch;
use crate::telegram::Webhook;

const DEFAULT_PLAYGROUND: &str = "127.0.0.1:8080";
const DEFAULT_WEBHOOK: &str = "127.0.0.1:8443";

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
    /// Where your proxy forwards them to [env: TELEGRAM_WEBHOOK_LISTEN] [default: 127.0.0.1:8443]
    #[arg(long, value_name = "ADDR")]
    telegram_webhook_listen: Option<String>,
}

/// No `Debug`, since it holds secrets.
pub struct Config {
    pub discord: Option<Endpoint>,
    pub telegram: Option<Endpoint>,
    pub playground: Option<SocketAddr>,
    pub database_url: Option<String>,
    pub data: PathBuf,
    pub pacing: bool,
    pub metrics: Option<SocketAddr>,
    pub shards: Option<Shards>,
    pub webhook: Option<Webhook>,
}

pub struct Endpoint {
    pub token: String,
    pub api: Option<Url>,
}

impl Endpoint {
    /// Every connection to the platform starts here, so that it takes the operator's proxy and
    /// certificates. The caller adds its own time limits.
    pub fn http(&self) -> reqwest::ClientBuilder {
        reqwest::Client::builder()
    }
}

impl Config {
    pub fn load(flags: Flags) -> Result<Self> {
        let file = env_file(Path::new(".env"))?;
        let get = |flag: Option<String>, name: &str| {
            let from_env = || std::env::var_os(name).map(|it| it.to_string_lossy().into_owned());
            let value = flag.or_else(from_env).or_else(|| file.get(name).cloned());
            value.map(|value| value.trim().to_owned()).filter(|value| !value.is_empty())
        };
        let endpoint = |token, api, platform: &str| {
            let (token_name, api_name) =
                (format!("{platform}_TOKEN"), format!("{platform}_API_URL"));
            let api = get(api, &api_name).map(|api| api_url(&api, &api_name)).transpose()?;
            let Some(token) = get(token, &token_name) else { return Ok(None) };
            if !token.trim_start_matches("Bot ").chars().all(|c| c.is_ascii_graphic()) {
                bail!("{token_name} has a space or another character that no token has");
            }
            Ok(Some(Endpoint { token, api }))
        };
        let discord = endpoint(flags.discord_token, flags.discord_api_url, "DISCORD")?;
        let telegram = endpoint(flags.telegram_token, flags.telegram_api_url, "TELEGRAM")?;

        let no_token = discord.is_none() && telegram.is_none();
        let playground = flags.playground.or(no_token.then(|| DEFAULT_PLAYGROUND.to_owned()));
        let pacing =
            get(flags.pacing, "TURNSTONE_PACING").map_or(Some(true), |it| read_switch(&it));
        let shards = get(flags.discord_shards, "DISCORD_SHARDS").map(|it| it.parse()).transpose();
        let metrics = get(flags.metrics, "TURNSTONE_METRICS");
        let webhook = match get(flags.telegram_webhook_url, "TELEGRAM_WEBHOOK_URL") {
            None => None,
            Some(url) => {
                let listen = get(flags.telegram_webhook_listen, "TELEGRAM_WEBHOOK_LISTEN");
                let listen = listen.as_deref().unwrap_or(DEFAULT_WEBHOOK);
                Some(Webhook::new(
                    telegram.as_ref().context("TELEGRAM_WEBHOOK_URL needs TELEGRAM_TOKEN")?,
                    api_url(&url, "TELEGRAM_WEBHOOK_URL")?,
                    address(listen, "TELEGRAM_WEBHOOK_LISTEN")?,
                    get(None, "TELEGRAM_WEBHOOK_SECRET"),
                )?)
            }
        };
        Ok(Self {
            metrics: metrics.map(|it| address(&it, "--metrics")).transpose()?,
            shards: shards
                .ok()
                .context("DISCORD_SHARDS must be FIRST-LAST/TOTAL, such as 0-3/8")?,
            webhook,
            discord,
            telegram,
            playground: playground.map(|it| address(&it, "--playground")).transpose()?,
            database_url: get(flags.database_url, "DATABASE_URL"),
            data: get(flags.data, "TURNSTONE_DATA").unwrap_or_else(|| "data".into()).into(),
            pacing: pacing.context("TURNSTONE_PACING must be `on` or `off`")?,
        })
    }

    /// What no log line may hold.
    pub fn secrets(&self) -> Vec<String> {
        let endpoints = [&self.discord, &self.telegram].into_iter().flatten();
        let tokens = endpoints.map(|it| it.token.trim_start_matches("Bot ").to_owned());
        let others = [self.database_url.clone(), self.webhook.as_ref().map(|it| it.secret.clone())];
        // Hiding a very short one would only garble the line.
        tokens.chain(others.into_iter().flatten()).filter(|secret| secret.len() >= 12).collect()
    }
}

/// For the commands that need no other setting.
#[derive(clap::Args)]
pub struct DataFlag {
    /// The data folder [env: TURNSTONE_DATA] [default: data]
    #[arg(long, value_name = "DIR")]
    data: Option<String>,
}

impl DataFlag {
    pub fn folder(self) -> Result<PathBuf> {
        const NAME: &str = "TURNSTONE_DATA";
        let from_env = || std::env::var_os(NAME).map(|it| it.to_string_lossy().into_owned());
        let given = match self.data.or_else(from_env) {
            Some(given) => given,
            None => env_file(Path::new(".env"))?.remove(NAME).unwrap_or_default(),
        };
        Ok(Some(given.trim()).filter(|it| !it.is_empty()).unwrap_or("data").into())
    }
}

fn api_url(text: &str, name: &str) -> Result<Url> {
    let url = text.parse::<Url>().ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    url.with_context(|| format!("{name} must be an http:// or https:// address"))
}

fn address(text: &str, name: &str) -> Result<SocketAddr> {
    let found = text.to_socket_addrs().ok().and_then(|mut all| all.next());
    found.with_context(|| format!("{name} needs an address such as {DEFAULT_PLAYGROUND}"))
}

fn env_file(path: &Path) -> Result<HashMap<String, String>> {
    match std::fs::read(path) {
        Ok(bytes) => parse_env(&decode(&bytes)?),
        // A Python environment is often a folder of this name.
        Err(error) if error.kind() == ErrorKind::NotFound || path.is_dir() => Ok(HashMap::new()),
        Err(error) => Err(anyhow!("cannot read .env: {error}")),
    }
}

/// UTF-8, or UTF-16 with the byte-order mark that Windows editors write.
pub fn decode(bytes: &[u8]) -> Result<String> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<_> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16_lossy(&units)
    };
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8_lossy(rest).into_owned(),
    };
    if text.contains('\0') {
        bail!(".env is not a text file; save it as UTF-8");
    }
    Ok(text)
}

/// Values are taken as written, with no `$` or `\` expansion to spoil a password or a Windows
/// path. An error gives the line's number and never its text, which may hold a token.
fn parse_env(text: &str) -> Result<HashMap<String, String>> {
    let mut values = HashMap::new();
    for (number, line) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r']).map(str::trim)) {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let (name, value) =
            (line.trim_start_matches("export ").trim_start_matches("set ").split_once('='))
                .with_context(|| format!(".env line {number}: expected NAME=value"))?;
        let value = match value.trim().split_at_checked(1) {
            Some((quote @ ("\"" | "'"), rest)) => {
                (rest.split_once(quote))
                    .with_context(|| format!(".env line {number}: the quote is not closed"))?
                    .0
            }
            _ => [" #", "\t#"]
                .iter()
                .fold(value, |value, mark| value.split(mark).next().unwrap_or(value))
                .trim(),
        };
        if value.contains(char::REPLACEMENT_CHARACTER) {
            bail!(".env line {number}: the value is not UTF-8; save the file as UTF-8");
        }
        values.insert(name.trim().to_uppercase(), value.to_owned());
    }
    Ok(values)
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: &str =
        "# bots\r\nA=1:x$y\r\n\r\nexport B = \"two # words\" # note\r\nset c=C:\\данные\t# d";

    #[test]
    fn a_file_reads_the_same_however_an_editor_saved_it() {
        let marked = format!("\u{feff}{SAMPLE}");
        let little: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<_> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [SAMPLE.as_bytes(), marked.as_bytes(), &little, &big] {
            let values = parse_env(&decode(bytes).unwrap()).unwrap();
            assert_eq!(
                [&values["A"], &values["B"], &values["C"]],
                ["1:x$y", "two # words", "C:\\данные"]
            );
        }
    }

    #[test]
    fn a_bad_line_is_named_by_its_number_alone() {
        let error = |text| parse_env(text).unwrap_err().to_string();
        assert_eq!(error("A=1\nsecret"), ".env line 2: expected NAME=value");
        assert_eq!(error("A='secret"), ".env line 1: the quote is not closed");
    }
}
