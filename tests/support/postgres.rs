//! One throwaway Postgres cluster for the test process. Needs `skip` as a sibling module.

use std::io::{BufRead, BufReader, Read};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};
use std::{env, fs};

const ROLE: &str = "turnstone";
const PORT: &str = "5432";
const NOBODY: u32 = 65534;

/// Statics are never dropped and a killed process runs no code, so a shell owns the cluster. It
/// crashes and restarts it for each line of its stdin, and cleans up when that closes, which the
/// kernel sees to however the tests end.
const KEEPER: &str = r#"
trap '"$BIN/pg_ctl" stop -D data -m immediate >/dev/null 2>&1; cd /; rm -rf "$FOLDER"' EXIT
trap exit HUP INT PIPE TERM
if "$BIN/initdb" -D data -U "$ROLE" -A trust -E UTF8 --no-locale --no-sync >log 2>&1 &&
    "$BIN/pg_ctl" start -D data -w -t 300 \
        -o "$OPTIONS -h '' -k '$FOLDER' -p $PORT -N 300 -B 32MB" >>log 2>&1 </dev/null
then
    echo ready
    while read -r _; do
        "$BIN/pg_ctl" restart -D data -m immediate -w -t 300 >>log 2>&1 </dev/null
        echo ready
    done
else cat log
fi
"#;

static CLUSTER: LazyLock<Option<Cluster>> =
    LazyLock::new(|| programs().map(|programs| Cluster::start(programs, "-F")));

/// The URL of a new, empty database, or `None` after reporting the test as skipped.
pub fn fresh_database() -> Option<String> {
    if CLUSTER.is_none() {
        super::skip::missing("Postgres");
    }
    CLUSTER.as_ref().map(Cluster::create_database)
}

pub struct Cluster {
    pub programs: PathBuf,
    pub folder: PathBuf,
    databases: AtomicU32,
    pub _keeper: Child,
}

impl Cluster {
    /// `options` are the server's own.
    pub fn start(programs: PathBuf, options: &str) -> Self {
        let folder = tempfile::Builder::new()
            .prefix("turnstone-postgres-")
            .permissions(fs::Permissions::from_mode(0o700))
            .tempdir()
            .expect("a temporary folder")
            .keep();
        let mut shell = Command::new("/bin/sh");
        shell
            .args(["-c", KEEPER])
            .env_clear()
            .envs(env::var_os("PATH").map(|path| ("PATH", path)))
            .envs([("ROLE", ROLE), ("PORT", PORT), ("OPTIONS", options), ("LC_ALL", "C")])
            .envs([("BIN", &programs), ("FOLDER", &folder)])
            .current_dir(&folder)
            // Out of reach of a signal sent to the tests' whole group.
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        // Postgres refuses to run as root.
        if folder.metadata().expect("the folder exists").uid() == 0 {
            chown(&folder, Some(NOBODY), Some(NOBODY)).expect("root can give a folder away");
            shell.uid(NOBODY).gid(NOBODY);
        }
        let mut keeper = shell.spawn().expect("a shell starts");
        let mut output = BufReader::new(keeper.stdout.as_mut().expect("stdout is piped"));
        let mut report = String::new();
        output.read_line(&mut report).expect("the shell reports");
        if report != "ready\n" {
            output.read_to_string(&mut report).expect("the log is text");
            let status = keeper.wait().expect("the shell ends");
            panic!("Postgres did not start ({status}):\n{report}");
        }
        Self { programs, folder, databases: AtomicU32::new(0), _keeper: keeper }
    }

    pub fn create_database(&self) -> String {
        let name = format!("test_{}", self.databases.fetch_add(1, Ordering::Relaxed));
        let created = Command::new(self.programs.join("createdb"))
            .env_clear()
            .arg("-h")
            .arg(&self.folder)
            .args(["-p", PORT, "-U", ROLE, &name])
            .output()
            .expect("createdb runs");
        assert!(created.status.success(), "{}", String::from_utf8_lossy(&created.stderr));
        format!("postgres://{ROLE}@localhost:{PORT}/{name}?host={}", self.folder.display())
    }
}

/// The folder with the server's programs: Debian's newest, or else the first on the `PATH`.
pub fn programs() -> Option<PathBuf> {
    let mut versions: Vec<u32> = fs::read_dir("/usr/lib/postgresql")
        .into_iter()
        .flatten()
        .filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok())
        .collect();
    versions.sort_unstable();
    let debian = versions.iter().rev().map(|n| format!("/usr/lib/postgresql/{n}/bin").into());
    let path = env::var_os("PATH").unwrap_or_default();
    let has_server = |folder: &Path| {
        ["postgres", "initdb", "pg_ctl", "createdb"].iter().all(|name| folder.join(name).is_file())
    };
    debian.chain(env::split_paths(&path)).find(|folder| has_server(folder))
}
