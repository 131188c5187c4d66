//! Calls Telegram's API with teloxide's payloads. teloxide's client is not used, because it sleeps
//! 10 s after a 5xx and fails a successful call whose response has an unknown field.

use std::time::Duration;

use reqwest::multipart::{Form, Part};
use reqwest::{RequestBuilder, StatusCode};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use teloxide::requests::Payload;
use teloxide::types::{ChatId, FileId, InputFile};

use super::types::Posted;
use crate::chat::{Attachment, ConnectError, SendError};
use crate::platforms::Endpoint;

const REAL_SERVER: &str = "https://api.telegram.org";
const UPLOAD_FIELD: &str = "upload";
/// Generous, because Telegram can be this slow, and a send that times out may be posted twice.
pub const SEND_TIMEOUT: Duration = Duration::from_secs(60);
pub const CALL_TIMEOUT: Duration = Duration::from_secs(15);

/// The Telegram API client. Not `Debug`, because it holds the token.
pub struct Api {
    client: reqwest::Client,
    /// The URL prefix, including the token, to which a method's name is appended.
    base: String,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{} {}", .0.error_code, .0.description)]
    Refused(Refusal),
    /// No readable response came from Telegram.
    #[error(transparent)]
    Transport(SendError),
}

#[derive(Debug, Deserialize)]
pub struct Refusal {
    pub error_code: u16,
    #[serde(default)]
    pub description: String,
    #[serde(default)]
    parameters: Parameters,
}

#[derive(Debug, Default, Deserialize)]
struct Parameters {
    retry_after: Option<u32>,
    migrate_to_chat_id: Option<ChatId>,
}

#[derive(Deserialize)]
struct Success<T> {
    result: T,
}

/// The placeholder by which a payload refers to the file that [`Api::send`] uploads.
pub fn uploaded_file() -> InputFile {
    InputFile::file_id(FileId(format!("attach://{UPLOAD_FIELD}")))
}

impl Api {
    pub fn new(endpoint: &Endpoint) -> Self {
        let server = endpoint.api.as_ref().map_or(REAL_SERVER, |api| api.as_str());
        let base = format!("{}/bot{}/", server.trim_end_matches('/'), endpoint.token);
        Self { client: endpoint.client.clone(), base }
    }

    /// Calls a method. `T` needs only the result fields that the caller uses.
    pub async fn call<T: DeserializeOwned, P: Payload + Serialize>(
        &self,
        payload: P,
        timeout: Duration,
    ) -> Result<T, Error> {
        execute(self.request::<P>(timeout).json(&payload)).await
    }

    /// Posts or edits a message. The keyboard is added here, since teloxide's has no styles.
    pub async fn send<P: Payload + Serialize>(
        &self,
        payload: P,
        keyboard: Option<Value>,
        file: Option<Attachment>,
    ) -> Result<Posted, Error> {
        let request = self.request::<P>(SEND_TIMEOUT);
        let mut fields: Map<_, _> =
            serde_json::to_value(payload).and_then(serde_json::from_value).unwrap_or_default();
        fields.extend(keyboard.map(|keyboard| ("reply_markup".to_owned(), keyboard)));
        let Some(file) = file else { return execute(request.json(&fields)).await };
        let mut form = Form::new();
        for (name, value) in fields {
            form = form.text(name, value.as_str().map_or_else(|| value.to_string(), str::to_owned));
        }
        let length = file.bytes.len() as u64;
        let upload = Part::stream_with_length(file.bytes, length).file_name(file.name);
        execute(request.multipart(form.part(UPLOAD_FIELD, upload))).await
    }

    fn request<P: Payload>(&self, timeout: Duration) -> RequestBuilder {
        self.client.post(format!("{}{}", self.base, P::NAME)).timeout(timeout)
    }
}

async fn execute<T: DeserializeOwned>(request: RequestBuilder) -> Result<T, Error> {
    let transport = |error: reqwest::Error| Error::Transport(error.into());
    let response = request.send().await.map_err(transport)?;
    let status = response.status();
    let body = response.bytes().await.map_err(transport)?;
    if let Ok(Success { result }) = serde_json::from_slice(&body) {
        return Ok(result);
    }
    Err(match serde_json::from_slice(&body) {
        _ if status == StatusCode::GATEWAY_TIMEOUT || status.is_success() => {
            Error::Transport(SendError::Unanswered(format!("an unreadable answer ({status})")))
        }
        Ok(refusal) => Error::Refused(refusal),
        Err(_) => Error::Transport(SendError::Failed(status.to_string())),
    })
}

impl Error {
    pub fn description_contains(&self, phrase: &str) -> bool {
        matches!(self, Self::Refused(refusal) if refusal.description.contains(phrase))
    }

    /// Telegram answers 404 to a token of the wrong shape.
    pub fn is_bad_token(&self) -> bool {
        matches!(self, Self::Refused(Refusal { error_code: 401 | 404, .. }))
    }

    pub fn retry_after(&self) -> Option<Duration> {
        let Self::Refused(Refusal { error_code: 429, parameters, .. }) = self else { return None };
        Some(Duration::from_secs(parameters.retry_after.unwrap_or(1).into()))
    }
}

/// Classifies errors by their description, because Telegram uses one code for many causes.
impl From<Error> for SendError {
    fn from(error: Error) -> Self {
        if let Some(time) = error.retry_after() {
            return Self::Wait(time);
        }
        let Refusal { error_code, description, parameters } = match error {
            Error::Transport(error) => return error,
            Error::Refused(refusal) => refusal,
        };
        let description_contains =
            |phrases: &[&str]| phrases.iter().any(|phrase| description.contains(phrase));
        match (parameters.migrate_to_chat_id, error_code) {
            (Some(new), _) => Self::Moved(super::groups::group(new)),
            (_, 401 | 404 | 500..) => Self::Failed(format!("{error_code} {description}")),
            _ if description_contains(&[
                "to edit not found",
                "can't be edited",
                "MESSAGE_ID_INVALID",
            ]) =>
            {
                Self::Gone(description)
            }
            _ if description_contains(&["rights to send photos"]) => Self::NoPictures(description),
            _ if description_contains(&[
                "Forbidden",
                "not found",
                "rights",
                "TOPIC_",
                "CHAT_WRITE_FORBIDDEN",
            ]) =>
            {
                Self::Unreachable(description)
            }
            _ => Self::Rejected(description),
        }
    }
}

impl From<Error> for ConnectError {
    fn from(error: Error) -> Self {
        match error.retry_after() {
            Some(time) => Self::Wait(time),
            None if error.is_bad_token() => {
                Self::Refused("Telegram refused TELEGRAM_TOKEN; ask @BotFather for it again".into())
            }
            None => Self::Unavailable(format!(
                "cannot reach Telegram: {error}; look at the network and at TELEGRAM_API_URL"
            )),
        }
    }
}
