//! The playground's HTTP routes: the page's files and its API.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{DefaultBodyLimit, Path, Query, State};
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};
use turnstone_render::Lang;

use super::chats::{CHANNEL, Chats};
use crate::chat::{Answer, Chat, Input, Place, Platform, Request, Rights, Screen, User, clip};
use crate::commands::{self, Command, Handler, specs};
use crate::game_api::Takes;
use crate::i18n::t;
use crate::runtime::App;
use crate::store::{self, new_id};

/// The local players. The first is the channel's admin.
const PLAYERS: [&str; 12] = [
    "Wren", "Rook", "Finch", "Heron", "Plover", "Swift", "Lark", "Tern", "Dunlin", "Kite", "Pipit",
    "Crane",
];
const PAGE_WORDS: [&str; 12] = [
    "channel", "direct", "player", "admin", "prompt", "send", "only-you", "empty", "offline",
    "play", "newer", "close",
];
const LONG_POLL: Duration = Duration::from_secs(25);

type Shared = State<(Arc<App>, Arc<Chats>)>;

pub fn routes(app: Arc<App>, chats: Arc<Chats>) -> Router {
    let file = |kind: &str, body: &'static str| {
        let kind = format!("{kind}; charset=utf-8");
        get(async move || ([(CONTENT_TYPE, kind)], body))
    };
    Router::new()
        .route("/", file("text/html", include_str!("page/index.html")))
        .route("/page.css", file("text/css", include_str!("page/page.css")))
        .route("/page.js", file("text/javascript", include_str!("page/page.js")))
        .route("/icon.svg", file("image/svg+xml", include_str!("page/icon.svg")))
        .route("/api/setup", get(setup))
        .route("/api/messages", get(messages))
        .route("/api/picture/{id}", get(picture))
        .route("/api/file/{id}", get(attachment))
        .route("/api/act", post(act))
        .layer(DefaultBodyLimit::max(16 * 1024))
        .with_state((app, chats))
}

#[derive(Deserialize)]
struct Setup {
    #[serde(default)]
    lang: String,
}

async fn setup(Query(setup): Query<Setup>) -> Json<Value> {
    let lang = Lang::from_tag(&setup.lang).unwrap_or_default();
    let command = |spec: &Command| {
        let choices = match spec.params.first() {
            Some(param) if matches!(param.takes, Takes::Player) => {
                PLAYERS.map(|name| format!("@{}", name.to_lowercase())).to_vec()
            }
            other => other.and_then(|param| param.choices()).unwrap_or_default(),
        };
        let (usage, description) = (spec.usage(lang), spec.description(lang));
        json!({ "name": spec.name(), "usage": usage, "description": description, "choices": choices })
    };
    let words = PAGE_WORDS.map(|key| (key, t!(lang, &format!("page-{key}"))));
    Json(json!({
        "lang": lang.code(),
        "players": PLAYERS.map(|name| json!({ "id": name.to_lowercase(), "name": name })),
        "commands": specs().filter(|spec| spec.handler != Handler::Start).map(command).collect::<Value>(),
        "words": words.into_iter().collect::<Value>(),
    }))
}

#[derive(Deserialize)]
struct Poll {
    user: String,
    since: Option<i64>,
}

/// Long poll: returns the user's messages once the revision differs from `since`, or on timeout.
async fn messages(State((app, chats)): Shared, Query(poll): Query<Poll>) -> Json<Value> {
    let mut watch = chats.watch();
    let changed = async { watch.wait_for(|log| Some(log.revision) != poll.since).await.is_ok() };
    app.stopping.run_until_cancelled(tokio::time::timeout(LONG_POLL, changed)).await;
    let (revision, messages) = {
        let log = watch.borrow();
        (log.revision, log.seen_by(&poll.user))
    };
    // A restart empties the chats but keeps the matches, which the page then offers.
    let can_resume = messages.is_empty() && has_matches(&app, &poll.user).await.unwrap_or(false);
    Json(json!({ "revision": revision, "messages": messages, "can_resume": can_resume }))
}

async fn has_matches(app: &App, user: &str) -> store::Result<bool> {
    let mut tx = app.store.read().await?;
    let Some(player) = tx.player_of(Platform::Playground, user).await? else { return Ok(false) };
    Ok(!tx.matches_of(player.id).await?.is_empty())
}

async fn picture(State((_, chats)): Shared, Path(id): Path<String>) -> impl IntoResponse {
    let png = chats.watch().borrow().picture(&id).ok_or(StatusCode::NOT_FOUND)?;
    // Caching is safe, because the page adds the message's revision to the URL.
    Ok::<_, StatusCode>(([(CONTENT_TYPE, "image/png"), (CACHE_CONTROL, "max-age=600")], png))
}

async fn attachment(State((_, chats)): Shared, Path(id): Path<String>) -> impl IntoResponse {
    let file = chats.watch().borrow().file(&id).ok_or(StatusCode::NOT_FOUND)?;
    Ok::<_, StatusCode>(([(CONTENT_TYPE, file.media_type)], file.bytes))
}

#[derive(Deserialize)]
struct Act {
    user: String,
    #[serde(default)]
    direct: bool,
    #[serde(default)]
    lang: String,
    #[serde(flatten)]
    input: UserInput,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum UserInput {
    Type { text: String },
    Tap { data: String, message: String },
}

async fn act(State((app, chats)): Shared, Json(act): Json<Act>) -> impl IntoResponse {
    let Some(mut user) = player(&act.user) else {
        return Err((StatusCode::UNPROCESSABLE_ENTITY, "there is no such player"));
    };
    user.lang = Some(Lang::from_tag(&act.lang).unwrap_or_default());
    let id = user.id.clone();
    let chat = if act.direct { id.as_str() } else { CHANNEL };
    let (input, tapped) = match act.input {
        UserInput::Tap { data, message } => (Input::Tap { data }, Some(message)),
        UserInput::Type { text } => {
            chats.add(chat, Some(&id), None, &Screen::new(clip(&text, 500)));
            let Some(line) = text.trim().strip_prefix('/') else { return Ok(Json(json!({}))) };
            let named = line.split_whitespace().find_map(|word| player(word.strip_prefix('@')?));
            (Input::Command { line: line.to_owned(), named }, None)
        }
    };
    let request = Request {
        event: new_id().to_string(),
        chat: Chat {
            place: Place::new(Platform::Playground, chat, act.direct),
            community: (!act.direct).then(|| "playground".to_owned()),
        },
        thread_of: None,
        chat_lang: None,
        anonymous: false,
        rights: Rights {
            admin: Some(user.name == PLAYERS[0]),
            missing_permissions: Some(Vec::new()),
        },
        user,
        input,
    };

    let card = match (commands::handle(&app, &request).await.answer, tapped) {
        (None | Some(Answer::Done(_) | Answer::View { note: None, .. }), _) => None,
        (Some(Answer::Say(toast) | Answer::View { note: Some(toast), .. }), Some(_)) => {
            return Ok(Json(json!({ "toast": toast })));
        }
        (Some(Answer::Say(text) | Answer::View { note: Some(text), .. }), None) => {
            Some(Screen::new(text))
        }
        (Some(Answer::Announce(card)), _) => {
            chats.add(chat, None, None, &card);
            None
        }
        (Some(Answer::Replace(card)), Some(old)) if chats.replace(&old, Some(&id), &card) => None,
        (Some(Answer::Card(card) | Answer::Replace(card)), _) => Some(card),
    };
    if let Some(card) = card {
        chats.add(chat, None, Some(&id), &card);
    }
    Ok(Json(json!({})))
}

fn player(id: &str) -> Option<User> {
    let name = PLAYERS.into_iter().find(|name| name.eq_ignore_ascii_case(id))?;
    let id = name.to_lowercase();
    Some(User {
        handle: Some(id.clone()),
        id,
        name: name.into(),
        nickname: None,
        lang: None,
        is_bot: false,
    })
}
