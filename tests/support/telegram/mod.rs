//! A stand-in for Telegram's Bot API.

mod errors;
mod html;
mod keyboard;
mod messages;
mod methods;
mod payloads;
mod polling;
mod profile;
mod updates;
mod webhook;

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use axum::Router;
use serde_json::Value;
pub(super) use updates::{announce_membership, announce_upgrade, deliver_again, send, tap};
pub(super) use webhook::post_updates;

use super::hub::Hub;
use super::message::Picture;
use super::world::{Id, Platform};

pub const PLATFORM: Platform = Platform::Telegram;
pub const BOT: Id = 6_000_000_001;
pub const USERNAME: &str = "turnstone_bot";
pub(super) const SECRET: &str = "stand-in-token-not-a-real-one-00000";

#[derive(Default)]
pub(super) struct State {
    /// Updates that no higher offset has confirmed yet.
    pending: VecDeque<Value>,
    /// Updates to hand out once more, whatever the offset.
    repeats: Vec<Value>,
    updates: Id,
    /// Empty for all kinds.
    allowed_updates: Vec<Value>,
    /// Counts polls, so that one can tell that a newer one has ended it.
    polls: u64,
    /// The offset of the last poll, and when it began.
    last_poll: Option<(Id, Duration)>,
    pub webhook: Option<webhook::Webhook>,
    webhook_set_at: Option<Duration>,
    /// The Unix time of the last post to the webhook that failed.
    webhook_failed_at: Option<i64>,
    pub forward_to: Vec<String>,
    /// The menus by scope and the descriptions by field, each followed by any language.
    pub profile: HashMap<String, Value>,
    /// Every uploaded photo, by its `file_id`.
    pub files: HashMap<String, Picture>,
}

pub fn token() -> String {
    format!("{BOT}:{SECRET}")
}

pub(super) fn routes() -> Router<Hub> {
    Router::new().fallback(methods::handle)
}

/// What a deep link to the bot passes to `/start`, if the link is a valid one.
pub(super) fn start_payload(link: &str) -> Option<&str> {
    let path = link.trim_start_matches("https://").strip_prefix("t.me/")?;
    let payload = path.strip_prefix(USERNAME)?.strip_prefix("?start=")?;
    let allowed = |c: char| c.is_ascii_alphanumeric() || "_-".contains(c);
    (payload.len() <= 64 && payload.chars().all(allowed)).then_some(payload)
}
