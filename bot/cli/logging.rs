//! Log lines on stderr, with the secrets taken out whoever wrote them.

use std::io::{self, Write};
use std::sync::OnceLock;

use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

static SECRETS: OnceLock<Vec<String>> = OnceLock::new();

pub fn start(secrets: Vec<String>) {
    SECRETS.get_or_init(|| secrets);
    // Below warnings, serenity's spans record bodies and interaction tokens.
    let levels = Targets::new().with_default(Level::WARN).with_target("turnstone", Level::INFO);
    // The pool warns of each connection that an outage has broken; the outage is reported once.
    let levels = levels.with_target("sqlx_core::pool", Level::ERROR);
    // These warnings quote parts of the URL and of `.pgpass`, which can be a password.
    let levels = levels.with_target("sqlx_postgres::options", Level::ERROR);
    let lines = tracing_subscriber::fmt::layer().with_target(false).with_writer(|| Redacting);
    tracing_subscriber::registry().with(lines).with(levels).init();
}

pub fn redact(line: &str) -> String {
    let secrets = SECRETS.get().into_iter().flatten();
    secrets.fold(line.to_owned(), |line, secret| line.replace(secret, "[secret]"))
}

/// The subscriber writes each line whole.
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
