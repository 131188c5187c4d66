//! The real binary, run in a clean environment with its output captured.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{ExitStatus, Stdio};

use tokio::process::{Child, Command};
use tokio::sync::watch;
use tokio::time::timeout;

use super::hub::PATIENCE;

pub const BINARY: &str = env!("CARGO_BIN_EXE_turnstone");

pub type Environment = BTreeMap<&'static str, String>;

/// Killed when dropped.
pub struct Process {
    child: Child,
    output: watch::Receiver<String>,
}

#[derive(Debug)]
pub struct Exit {
    pub status: ExitStatus,
    /// Stdout and stderr together.
    pub output: String,
}

impl Process {
    /// Starts `turnstone` with `folder` as its working and data folder.
    pub fn spawn(folder: &Path, arguments: &[&str], environment: &Environment) -> Self {
        Self::spawn_binary(BINARY, folder, arguments, environment)
    }

    pub fn spawn_binary(
        binary: &str,
        folder: &Path,
        arguments: &[&str],
        environment: &Environment,
    ) -> Self {
        for platform in ["DISCORD", "TELEGRAM"] {
            let variable = |suffix| environment.get(format!("{platform}_{suffix}").as_str());
            let local = variable("API_URL").is_some_and(|url| {
                ["http://127.0.0.1:", "https://127.0.0.1:"].iter().any(|it| url.starts_with(it))
            });
            assert!(local || variable("TOKEN").is_none(), "a token needs a stand-in to go to");
        }

        let (reader, writer) = std::io::pipe().expect("a pipe");
        let child = Command::new(binary)
            .args(arguments)
            .current_dir(folder)
            .env_clear()
            .env("TURNSTONE_DATA", folder)
            .envs(environment)
            .stdin(Stdio::null())
            .stdout(writer.try_clone().expect("a second end"))
            .stderr(writer)
            .kill_on_drop(true)
            .spawn()
            .expect("the binary starts");
        let (log, output) = watch::channel(String::new());
        std::thread::spawn(move || {
            for line in BufReader::new(reader).split(b'\n').map_while(Result::ok) {
                log.send_modify(|log| log.extend([&String::from_utf8_lossy(&line), "\n"]));
            }
        });
        Self { child, output }
    }

    pub fn id(&self) -> u32 {
        self.child.id().expect("the process is running")
    }

    pub fn output(&self) -> String {
        self.output.borrow().clone()
    }

    /// Waits for a line of output that contains `text`.
    pub async fn line_with(&self, text: &str) -> String {
        let mut output = self.output.clone();
        let _ = timeout(PATIENCE, output.wait_for(|output| output.contains(text))).await;
        let output = self.output();
        let line = output.lines().find(|line| line.contains(text));
        line.unwrap_or_else(|| panic!("the bot did not print {text:?}, only:\n{output}")).to_owned()
    }

    /// The status and text of a path of `--metrics`.
    pub async fn fetch(&self, path: &str) -> (u16, String) {
        const ANNOUNCED: &str = "metrics are at";
        self.line_with(ANNOUNCED).await;
        let url = self.address_of(ANNOUNCED).expect("an address") + path;
        let client = reqwest::Client::builder().no_proxy().build().expect("a client");
        let answer = client.get(url).send().await.expect("the bot answers");
        (answer.status().as_u16(), answer.text().await.expect("text"))
    }

    /// Waits until `/healthz` has this line, and returns its status.
    pub async fn health_with(&self, line: &str) -> u16 {
        let wait = async {
            loop {
                let (status, text) = self.fetch("/healthz").await;
                if text.lines().any(|it| it.starts_with(line)) {
                    return status;
                }
                tokio::time::sleep(PATIENCE / 900).await;
            }
        };
        timeout(PATIENCE, wait).await.unwrap_or_else(|_| panic!("no {line:?} in /healthz"))
    }

    /// Sends SIGHUP, and returns the line that says what came of it.
    pub async fn reload(&self) -> String {
        let (mut output, earlier) = (self.output.clone(), self.output().len());
        self.signal("HUP").await;
        let outcome = |all: &String| {
            all[earlier..].lines().find(|line| line.contains("the content ")).map(str::to_owned)
        };
        let _ = timeout(PATIENCE, output.wait_for(|all| outcome(all).is_some())).await;
        outcome(&self.output()).expect("the bot answers SIGHUP")
    }

    /// Resolves once the process has ended and all its output is in.
    pub(super) fn ended(&self) -> impl Future<Output = ()> + use<> {
        let mut output = self.output.clone();
        async move { while output.changed().await.is_ok() {} }
    }

    pub fn has_ended(&self) -> bool {
        self.output.has_changed().is_err()
    }

    /// The address in the line of output that contains `text`, once there is one.
    pub fn address_of(&self, text: &str) -> Option<String> {
        let output = self.output.borrow();
        let line = output.lines().find(|line| line.contains(text))?;
        line.split(' ').find(|word| word.starts_with("http://")).map(str::to_owned)
    }

    pub async fn kill(&mut self) -> Exit {
        self.child.start_kill().expect("the process is ours");
        self.exit().await
    }

    pub async fn terminate(&mut self) -> Exit {
        self.signal("TERM").await;
        self.exit().await
    }

    pub async fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.id());
        let status = Command::new("/bin/sh").args(["-c", &kill]).status().await;
        assert!(status.expect("a shell starts").success(), "{kill} failed");
    }

    /// Waits for the process to end by itself.
    pub async fn exit(&mut self) -> Exit {
        let ended = timeout(PATIENCE, self.ended()).await;
        assert!(ended.is_ok(), "the bot did not exit; it printed:\n{}", self.output());
        Exit { status: self.child.wait().await.expect("an exit status"), output: self.output() }
    }
}
