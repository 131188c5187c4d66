//! Headless Chromium, driven over WebDriver.

use std::io::{BufRead, BufReader};
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, io};

use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::time::{Instant, sleep};

use super::{PATIENCE, http_client};
use crate::support::skip;

pub const TAB: &str = "\u{e004}";
pub const ENTER: &str = "\u{e007}";
pub const DOWN: &str = "\u{e015}";

const ELEMENT_ID: &str = "element-6066-11e4-a52e-4f735466cecf";
const POLL_INTERVAL: Duration = Duration::from_millis(25);
const FLAGS: [&str; 8] = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--window-size=1280,800",
];

/// Chromium would outlive a killed driver, so a shell leads a process group for both. It kills
/// the group when its stdin closes, which the kernel sees to however the test ends.
const SUPERVISOR: &str = r#""$DRIVER" --port=0 & exec >&-; read -r _; kill -KILL 0"#;

/// One window. Elements are named by XPath, which can match their text.
pub struct Browser {
    http: reqwest::Client,
    session: String,
    _driver: Driver,
}

impl Browser {
    /// `None` if the test has been skipped.
    pub async fn open(url: &str, language: &str) -> Option<Self> {
        let chromium = ["chromium", "chromium-browser"].into_iter().find_map(program);
        let (Some(chromium), Some(chromedriver)) = (chromium, program("chromedriver")) else {
            skip::missing("Chromium with chromedriver");
            return None;
        };
        let mut driver = Driver::spawn(&chromedriver);
        let folder = driver.folder.path();
        let profile = format!("--user-data-dir={}", folder.join("profile").display());
        let mut flags = [&FLAGS[..], &[&profile]].concat();
        // Chromium's sandbox refuses to run as root.
        if folder.metadata().expect("the folder exists").uid() == 0 {
            flags.push("--no-sandbox");
        }
        let preferences = json!({ "intl.accept_languages": language });
        let options = json!({ "binary": chromium, "args": flags, "prefs": preferences });
        let wanted =
            json!({ "capabilities": { "alwaysMatch": { "goog:chromeOptions": options } } });

        let (http, sessions) =
            (http_client(), format!("http://127.0.0.1:{}/session", driver.port()));
        let created = post(&http, &sessions, wanted).await.expect("Chromium starts");
        let session = format!("{sessions}/{}", created["sessionId"].as_str().expect("an id"));
        let browser = Self { http, session, _driver: driver };
        browser.visit(url).await;
        Some(browser)
    }

    pub async fn visit(&self, url: &str) {
        self.call("url", json!({ "url": url })).await.expect("the page opens");
    }

    /// Calls a method of the DevTools protocol.
    pub async fn devtools(&self, method: &str, params: Value) {
        let called =
            self.call("goog/cdp/execute", json!({ "cmd": method, "params": params })).await;
        called.unwrap_or_else(|error| panic!("{method}: {error}"));
    }

    pub async fn reload(&self) {
        self.call("refresh", json!({})).await.expect("the page opens");
    }

    /// Waits until a JavaScript expression is true.
    pub async fn wait_until(&self, expression: &str) {
        let holds = async || (self.evaluate(expression).await == true).then_some(());
        self.retry(expression, async || holds().await.ok_or_else(String::new)).await;
    }

    /// Clicks with the mouse, as soon as the element is there to be clicked.
    pub async fn click(&self, xpath: &str) {
        self.retry(xpath, async || self.use_element(xpath, "click", json!({})).await).await;
    }

    /// Focuses the element and presses the keys.
    pub async fn press(&self, xpath: &str, keys: &str) {
        let keys = json!({ "text": keys });
        self.retry(xpath, async || self.use_element(xpath, "value", keys.clone()).await).await;
    }

    pub async fn wait_for(&self, xpath: &str) {
        self.retry(xpath, async || self.find(xpath).await).await;
    }

    pub async fn has(&self, xpath: &str) -> bool {
        let found = self.call("elements", json!({ "using": "xpath", "value": xpath })).await;
        found.expect("the XPath is valid") != json!([])
    }

    /// The value of a JavaScript expression in the page.
    pub async fn evaluate(&self, expression: &str) -> Value {
        let script = json!({ "script": format!("return {expression}"), "args": [] });
        let value = self.call("execute/sync", script).await;
        value.unwrap_or_else(|error| panic!("{expression}: {error}"))
    }

    async fn retry<T>(&self, what: &str, attempt: impl AsyncFn() -> Result<T, String>) {
        let deadline = Instant::now() + PATIENCE;
        while let Err(error) = attempt().await {
            if Instant::now() > deadline {
                let shown = self.evaluate("document.body.innerText").await;
                panic!("waited in vain for {what}: {error}\nThe page shows {shown}");
            }
            sleep(POLL_INTERVAL).await;
        }
    }

    async fn find(&self, xpath: &str) -> Result<String, String> {
        let found = self.call("element", json!({ "using": "xpath", "value": xpath })).await?;
        Ok(found[ELEMENT_ID].as_str().expect("an element's id").to_owned())
    }

    async fn use_element(&self, xpath: &str, verb: &str, body: Value) -> Result<Value, String> {
        self.call(&format!("element/{}/{verb}", self.find(xpath).await?), body).await
    }

    async fn call(&self, command: &str, body: Value) -> Result<Value, String> {
        post(&self.http, &format!("{}/{command}", self.session), body).await
    }
}

async fn post(http: &reqwest::Client, url: &str, body: Value) -> Result<Value, String> {
    let response = http.post(url).json(&body).send().await.expect("chromedriver answers");
    let succeeded = response.status().is_success();
    let value = response.json::<Value>().await.expect("an answer in JSON")["value"].take();
    if succeeded { Ok(value) } else { Err(value["message"].to_string()) }
}

fn program(name: &str) -> Option<PathBuf> {
    let path = env::var_os("PATH")?;
    env::split_paths(&path).map(|folder| folder.join(name)).find(|file| file.is_file())
}

/// Chromedriver and all that it starts. Killed when dropped.
struct Driver {
    supervisor: Child,
    folder: TempDir,
}

impl Driver {
    fn spawn(chromedriver: &Path) -> Self {
        let folder = TempDir::with_prefix("turnstone-").expect("a temporary folder");
        let supervisor = Command::new("/bin/sh")
            .args(["-c", SUPERVISOR])
            .env_clear()
            .envs(env::var_os("PATH").map(|path| ("PATH", path)))
            .envs([("DRIVER", chromedriver), ("HOME", folder.path()), ("TMPDIR", folder.path())])
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("a shell starts");
        Self { supervisor, folder }
    }

    /// Waits for the driver to say where it listens.
    fn port(&mut self) -> u16 {
        let output = BufReader::new(self.supervisor.stdout.as_mut().expect("stdout is piped"));
        let port = output.lines().map_while(Result::ok).find_map(|line| {
            line.split_once("successfully on port ")?.1.trim_end_matches('.').parse().ok()
        });
        port.expect("chromedriver starts")
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        drop(self.supervisor.stdin.take());
        // The pipe closes with the last process that holds it; only then can the folder go.
        if let Some(output) = &mut self.supervisor.stdout {
            io::copy(output, &mut io::sink()).ok();
        }
        self.supervisor.wait().ok();
    }
}
