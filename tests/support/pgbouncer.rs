//! PgBouncer with its default settings, in front of a test's database.

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::Path;
use std::process::Stdio;

use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};
use url::Url;

const NOBODY: u32 = 65534;

/// Stopped when dropped.
pub struct PgBouncer {
    pub url: String,
    _process: Child,
    _folder: TempDir,
}

/// `None` after reporting the test as skipped.
pub async fn start(database_url: &str) -> Option<PgBouncer> {
    let places = ["/usr/sbin", "/usr/bin", "/usr/local/bin", "/opt/homebrew/bin"];
    let Some(program) =
        places.iter().map(|it| Path::new(it).join("pgbouncer")).find(|it| it.exists())
    else {
        super::skip::missing("PgBouncer");
        return None;
    };
    let url: Url = database_url.parse().expect("a URL");
    let (_, socket) = url.query_pairs().next().expect("the folder of its socket");
    let (user, database) = (url.username(), &url.path()[1..]);
    let folder = TempDir::new().expect("a temporary folder");
    let own = folder.path().display();
    fs::set_permissions(&folder, fs::Permissions::from_mode(0o777)).expect("it is ours");
    let settings = format!(
        "[databases]\n* = host={socket} user={user}\n\
         [pgbouncer]\nauth_type = any\nunix_socket_dir = {own}\n"
    );
    fs::write(folder.path().join("pgbouncer.ini"), settings).expect("it is writable");

    let mut command = Command::new(program);
    command.arg("pgbouncer.ini").current_dir(&folder).stderr(Stdio::piped()).kill_on_drop(true);
    // It refuses to run as root, as Postgres does.
    if folder.path().metadata().expect("it exists").uid() == 0 {
        command.uid(NOBODY).gid(NOBODY);
    }
    let mut process = command.spawn().expect("PgBouncer starts");
    let mut log = BufReader::new(process.stderr.take().expect("it is piped")).lines();
    while !log.next_line().await.expect("text").expect("PgBouncer comes up").contains("process up")
    {
    }
    tokio::spawn(async move { while let Ok(Some(_)) = log.next_line().await {} });
    let url = format!("postgres://{user}@localhost:6432/{database}?host={own}");
    Some(PgBouncer { url, _process: process, _folder: folder })
}
