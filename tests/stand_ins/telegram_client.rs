//! teloxide, pointed at the stand-in.

use std::fmt::Debug;

use teloxide::prelude::*;
use teloxide::types::{InlineKeyboardButton, InlineKeyboardMarkup, UpdateKind};
use teloxide::{ApiError, RequestError};

use super::http_client;
use crate::support::{StandIn, telegram};

pub fn bot(stand_in: &StandIn) -> Bot {
    bot_with_token(stand_in, &telegram::token())
}

pub fn bot_with_token(stand_in: &StandIn, token: &str) -> Bot {
    Bot::with_client(token, http_client()).set_api_url(stand_in.url().parse().unwrap())
}

pub fn keyboard(data: &str) -> InlineKeyboardMarkup {
    InlineKeyboardMarkup::new([[InlineKeyboardButton::callback("Join", data)]])
}

/// Fetches the pending updates, confirms them, and returns the newest.
pub async fn newest_update(bot: &Bot) -> UpdateKind {
    let update = bot.get_updates().await.unwrap().pop().unwrap();
    bot.get_updates().offset(update.id.as_offset()).await.unwrap();
    update.kind
}

#[track_caller]
pub fn refusal(result: Result<impl Debug, RequestError>) -> ApiError {
    match result {
        Err(RequestError::Api(error)) => error,
        other => panic!("expected a refusal, got {other:?}"),
    }
}

#[track_caller]
pub fn assert_refused(result: Result<impl Debug, RequestError>, text: &str) {
    let error = refusal(result).to_string();
    assert!(error.contains(text), "{error}");
}
