//! The real binary's playground, used through the same calls that its page makes.

use reqwest::{Method, RequestBuilder, Response};
use serde::Deserialize;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::time::{Instant, timeout_at};

use super::{PATIENCE, http_client};
use crate::support::Engine;
use crate::support::crowd::move_of;
use crate::support::database::Database;
use crate::support::process::{Environment, Process};

/// The bot with no token and no pacing, on a free port. Killed when dropped.
pub struct Playground {
    pub process: Process,
    /// Such as `http://127.0.0.1:41234`.
    pub url: String,
    http: reqwest::Client,
    environment: Environment,
    folder: TempDir,
}

impl Playground {
    pub async fn start() -> Self {
        Self::start_on(Engine::Sqlite).await.expect("SQLite is built in")
    }

    /// `None` if the test has been skipped.
    pub async fn start_on(engine: Engine) -> Option<Self> {
        let folder = TempDir::with_prefix("turnstone-").expect("a temporary folder");
        let mut environment = Environment::from([("TURNSTONE_PACING", "off".to_owned())]);
        if let Database::Postgres(url) = Database::create(engine, folder.path())? {
            environment.insert("DATABASE_URL", url);
        }
        Some(Self::start_in(folder, environment).await)
    }

    pub async fn start_in(folder: TempDir, environment: Environment) -> Self {
        let (process, url) = launch(&folder, &environment).await;
        Self { process, url, http: http_client(), environment, folder }
    }

    /// Sends SIGKILL and starts the bot again on the same database, but another port.
    pub async fn restart(&mut self) {
        self.process.kill().await;
        (self.process, self.url) = launch(&self.folder, &self.environment).await;
    }

    /// One of the page's players, in the channel. Wren is its admin.
    pub fn player(&self, name: &str) -> Player<'_> {
        Player { playground: self, id: name.to_lowercase(), direct: false }
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.http.request(method, format!("{}{path}", self.url))
    }
}

impl Drop for Playground {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("--- the bot's output\n{}", self.process.output());
        }
    }
}

async fn launch(folder: &TempDir, environment: &Environment) -> (Process, String) {
    let process = Process::spawn(folder.path(), &["--playground", "127.0.0.1:0"], environment);
    let line = process.line_with("The playground is at").await;
    let url = line.split(' ').find(|word| word.starts_with("http://")).expect("an address");
    (process, url.to_owned())
}

/// A player with one chat open.
pub struct Player<'a> {
    playground: &'a Playground,
    id: String,
    direct: bool,
}

impl Player<'_> {
    /// The same player in their direct chat with the bot.
    pub fn direct(&self) -> Self {
        Self { playground: self.playground, id: self.id.clone(), direct: true }
    }

    /// Whether nobody else sees it.
    pub fn is_own(&self, message: &Message) -> bool {
        self.direct || message.only_for.is_some()
    }

    pub async fn say(&self, text: &str) {
        self.act(json!({ "text": text })).await;
    }

    /// Taps the first button whose label contains `label`. Returns the toast, if there is one.
    pub async fn tap(&self, message: &Message, label: &str) -> Option<String> {
        let button = message.button(label).unwrap_or_else(|| panic!("no {label:?} in {message:?}"));
        self.act(json!({ "data": button.target["data"], "message": message.id })).await
    }

    /// The open chat as this player sees it now, oldest first.
    pub async fn messages(&self) -> Vec<Message> {
        self.poll(None).await.messages
    }

    /// The newest message in the open chat that fits, as soon as there is one.
    pub async fn wait_for(&self, what: &str, fits: impl Fn(&Message) -> bool) -> Message {
        let deadline = Instant::now() + PATIENCE;
        let mut seen = self.poll(None).await;
        loop {
            if let Some(found) = seen.messages.iter().rfind(|message| fits(message)) {
                return found.clone();
            }
            match timeout_at(deadline, self.poll(Some(seen.revision))).await {
                Ok(news) => seen = news,
                Err(_) => panic!("{} waited in vain for {what}: {:#?}", self.id, seen.messages),
            }
        }
    }

    pub async fn wait_for_text(&self, text: &str) -> Message {
        self.wait_for(text, |message| message.text().contains(text)).await
    }

    /// The message's picture as it is now, in PNG.
    pub async fn picture(&self, message: &Message) -> Vec<u8> {
        let request = self.playground.request(Method::GET, &format!("/api/picture/{}", message.id));
        send(request).await.bytes().await.expect("a picture").into()
    }

    async fn act(&self, mut deed: Value) -> Option<String> {
        deed["user"] = self.id.as_str().into();
        deed["direct"] = self.direct.into();
        let request = self.playground.request(Method::POST, "/api/act").json(&deed);
        let answer: Value = send(request).await.json().await.expect("an answer in JSON");
        answer["toast"].as_str().map(str::to_owned)
    }

    async fn poll(&self, since: Option<i64>) -> Poll {
        let request = self.playground.request(Method::GET, "/api/messages");
        let request = request.query(&[("user", &self.id)]).query(&[("since", since)]);
        let mut poll: Poll = send(request).await.json().await.expect("a list of messages");
        poll.messages.retain(|message| (message.chat != "channel") == self.direct);
        poll
    }
}

async fn send(request: RequestBuilder) -> Response {
    request.send().await.and_then(Response::error_for_status).expect("the playground answers")
}

#[derive(Deserialize)]
struct Poll {
    revision: i64,
    messages: Vec<Message>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Message {
    pub id: String,
    /// The one player who sees it, if it is a private card.
    pub only_for: Option<String>,
    /// The picture's description, if there is a picture.
    pub alt: Option<String>,
    pub buttons: Vec<Vec<Button>>,
    chat: String,
    text: Vec<Span>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Button {
    pub label: String,
    target: Value,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
struct Span {
    text: String,
}

impl Message {
    pub fn text(&self) -> String {
        self.text.iter().map(|span| span.text.as_str()).collect()
    }

    /// The label of the game's button with this code.
    pub fn key(&self, code: &str) -> Option<&str> {
        let fits = |it: &&Button| {
            it.target["data"].as_str().and_then(|it| it.rsplit(':').next()) == Some(code)
        };
        self.buttons.iter().flatten().find(fits).map(|button| button.label.as_str())
    }

    /// The label of the first button that makes a move.
    pub fn first_move(&self) -> &str {
        let is_move = |it: &&Button| it.target["data"].as_str().and_then(move_of).is_some();
        &self.buttons.iter().flatten().find(is_move).expect("a move").label
    }

    /// The number of the question that its game buttons answer.
    pub fn prompt(&self) -> Option<u32> {
        let mut data = self.buttons.iter().flatten().filter_map(|it| it.target["data"].as_str());
        data.find(|data| data.starts_with("p:"))?.split(':').nth(2)?.parse().ok()
    }

    /// The first button whose label contains `label`.
    pub fn button(&self, label: &str) -> Option<&Button> {
        self.buttons.iter().flatten().find(|button| button.label.contains(label))
    }
}
