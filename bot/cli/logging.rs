//! Logs to stderr, redacting secrets from every line, including those of libraries.

use std::io::{self, Write};
use std::sync::OnceLock;

use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

static SECRETS: OnceLock<Vec<String>> = OnceLock::new();

pub fn start(secrets: Vec<String>) {
    SECRETS.get_or_init(|| secrets);
    // Libraries log only warnings and errors: serenity's lower levels include request bodies and
    // interaction tokens.
    let levels = Targets::new().with_default(Level::WARN).with_target("turnstone", Level::INFO);
    // The pool warns about every connection that an outage breaks; the bot reports the outage once.
    let levels = levels.with_target("sqlx_core::pool", Level::ERROR);
    // These warnings quote parts of the database URL and `.pgpass`, which may hold a password.
    let levels = levels.with_target("sqlx_postgres::options", Level::ERROR);
    let lines = tracing_subscriber::fmt::layer().with_target(false).with_writer(|| Redacting);
    tracing_subscriber::registry().with(lines).with(levels).init();
}

pub fn redact(line: &str) -> String {
    let secrets = SECRETS.get().into_iter().flatten();
    secrets.fold(line.to_owned(), |line, secret| line.replace(secret, "[secret]"))
}

/// A stderr writer that redacts secrets. The subscriber writes whole lines, so no secret is split
/// across writes.
struct Redacting;

impl Write for Redacting {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        io::stderr().write_all(redact(&String::from_utf8_lossy(line)).as_bytes())?;
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stderr().flush()
    }
}
