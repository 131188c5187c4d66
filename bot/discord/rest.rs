//! Discord's REST API with serenity's rate limiter left out: its headers are obeyed here.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use reqwest::header::HeaderMap;
use serde_json::Value;
use serenity::all::{CreateAttachment, LightMethod, Multipart, MultipartUpload, Request, Route};

use crate::chat::{Attachment, SendError};
use crate::config::Endpoint;

const TIMEOUT: Duration = Duration::from_secs(15);
const LONGEST_WAIT: f64 = 3600.0;

pub struct Rest {
    client: reqwest::Client,
    token: String,
    proxy: Option<String>,
    /// The buckets with no calls left, and when they refill.
    spent: Mutex<HashMap<String, Instant>>,
}

pub struct Body {
    pub json: Value,
    pub file: Option<Attachment>,
}

#[derive(Debug, Default, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    /// 0 if there was no answer.
    pub status: u16,
    pub code: u64,
    pub message: String,
    pub retry_after: Option<Duration>,
}

impl Rest {
    pub fn new(endpoint: &Endpoint) -> anyhow::Result<Self> {
        let token = endpoint.token.strip_prefix("Bot ").unwrap_or(&endpoint.token);
        let proxy = endpoint
            .api
            .as_ref()
            .map(|api| api.as_str().trim_end_matches('/').trim_end_matches("/api/v10").to_owned());
        Ok(Self {
            client: endpoint.http().timeout(TIMEOUT).build()?,
            token: format!("Bot {token}"),
            proxy,
            spent: Mutex::default(),
        })
    }

    pub fn token(&self) -> &str {
        &self.token
    }

    pub fn proxy(&self) -> Option<&str> {
        self.proxy.as_deref()
    }

    pub async fn call(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: Option<Body>,
    ) -> Result<Value, Error> {
        let bucket = bucket(method, &route);
        let refills = bucket.as_ref().and_then(|bucket| self.spent().get(bucket).copied());
        if let Some(wait) = refills.and_then(|at| at.checked_duration_since(Instant::now())) {
            let message = "the rate limit is used up".into();
            return Err(Error {
                status: 429,
                message,
                retry_after: Some(wait),
                ..Error::default()
            });
        }

        let request = with_body(Request::new(route, method), body)
            .build(&self.client, &self.token, self.proxy())
            .map_err(|error| Error { message: error.to_string(), ..Error::default() })?;
        let response = request.send().await.map_err(no_answer)?;
        let (status, headers) = (response.status(), response.headers().clone());
        if let Some((bucket, wait)) = bucket.zip(refill_time(&headers)) {
            let (mut spent, now) = (self.spent(), Instant::now());
            spent.retain(|_, refills| *refills > now);
            spent.insert(bucket, now + wait);
        }
        let answer = response.bytes().await.map_err(no_answer)?;
        let answer: Value = serde_json::from_slice(&answer).unwrap_or_default();
        if status.is_success() {
            return Ok(answer);
        }

        let retry_after =
            answer["retry_after"].as_f64().or_else(|| number(&headers, "retry-after"));
        let details = answer.get("errors").map(|errors| format!(" {errors}")).unwrap_or_default();
        Err(Error {
            status: status.as_u16(),
            code: answer["code"].as_u64().unwrap_or(0),
            message: format!("{status}: {}{details}", answer["message"].as_str().unwrap_or("")),
            retry_after: retry_after.and_then(seconds),
        })
    }

    fn spent(&self) -> MutexGuard<'_, HashMap<String, Instant>> {
        self.spent.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn with_body(request: Request<'_>, body: Option<Body>) -> Request<'_> {
    match body {
        None => request,
        Some(Body { json, file: None }) => request.body(Some(json.to_string().into_bytes())),
        Some(Body { json, file: Some(file) }) => request.multipart(Some(Multipart {
            upload: MultipartUpload::Attachments(vec![CreateAttachment::bytes(
                file.bytes, file.name,
            )]),
            fields: Vec::new(),
            payload_json: Some(json.to_string()),
        })),
    }
}

/// Limits are kept for each channel and kind of call. An interaction's routes are used too
/// seldom to run into theirs.
fn bucket(method: LightMethod, route: &Route<'_>) -> Option<String> {
    match route {
        Route::ChannelMessages { channel_id } | Route::ChannelMessage { channel_id, .. } => {
            Some(format!("{method:?} {channel_id}"))
        }
        _ => None,
    }
}

fn refill_time(headers: &HeaderMap) -> Option<Duration> {
    number(headers, "x-ratelimit-remaining").filter(|left| *left < 1.0)?;
    seconds(number(headers, "x-ratelimit-reset-after")?)
}

fn number(headers: &HeaderMap, name: &str) -> Option<f64> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

fn seconds(seconds: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(seconds.min(LONGEST_WAIT)).ok()
}

/// An interaction's URL holds its token, so it is left out.
fn no_answer(error: reqwest::Error) -> Error {
    let error = anyhow::Error::from(error.without_url());
    Error { message: error.root_cause().to_string(), ..Error::default() }
}

impl From<Error> for SendError {
    fn from(error: Error) -> Self {
        match (error.status, error.code) {
            // Unknown message; too many edits to an old one; an archived thread, which a new
            // message opens again.
            (_, 10008 | 30046 | 50083) => Self::Gone,
            (429, _) => Self::Wait(error.retry_after.unwrap_or(Duration::from_secs(1))),
            (403 | 404, _) | (_, 50007 | 50027 | 50278 | 160005) => {
                Self::Unreachable(error.message)
            }
            (0 | 500.., _) => Self::Failed(error.message),
            _ => Self::Rejected(error.message),
        }
    }
}
