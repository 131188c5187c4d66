//! Calls Discord's REST API. Rate-limit headers are obeyed here, not by serenity's limiter.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use reqwest::header::HeaderMap;
use serde_json::Value;
use serenity::all::{CreateAttachment, LightMethod, Multipart, MultipartUpload, Request, Route};

use crate::chat::{Attachment, ConnectError, SendError};
use crate::platforms::Endpoint;

const TIMEOUT: Duration = Duration::from_secs(15);
/// The global rate-limit bucket, which covers every route except those of interactions.
const GLOBAL: &str = "global";
const LONGEST_WAIT: f64 = 3600.0;

pub struct Rest {
    client: reqwest::Client,
    token: String,
    /// The API server to use instead of Discord's, if the operator set one.
    server: Option<String>,
    /// The buckets with no calls left, and when they refill.
    spent: Mutex<HashMap<String, Instant>>,
}

#[derive(Clone)]
pub struct Body {
    pub json: Value,
    pub file: Option<Attachment>,
}

#[derive(Debug, Default, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    /// The HTTP status, or 0 if there was no response.
    pub status: u16,
    pub code: u64,
    pub message: String,
    pub retry_after: Option<Duration>,
    /// Whether the request is known not to have been sent, so that a retry cannot duplicate it.
    pub unsent: bool,
}

impl Rest {
    pub fn new(endpoint: &Endpoint) -> Self {
        let token = endpoint.token.strip_prefix("Bot ").unwrap_or(&endpoint.token);
        let server = (endpoint.api.as_ref())
            .map(|api| api.as_str().trim_end_matches('/').trim_end_matches("/api/v10").to_owned());
        let (client, token) = (endpoint.client.clone(), format!("Bot {token}"));
        Self { client, token, server, spent: Mutex::default() }
    }

    pub fn token(&self) -> &str {
        &self.token
    }

    pub fn client(&self) -> &reqwest::Client {
        &self.client
    }

    pub async fn call(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: Option<Body>,
    ) -> Result<Value, Error> {
        let bucket = bucket(method, &route);
        let buckets = [bucket.as_deref(), (!is_of_interaction(&route)).then_some(GLOBAL)];
        let refills = buckets.into_iter().filter_map(|it| self.spent().get(it?).copied()).max();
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
            .build(&self.client, &self.token, self.server.as_deref())
            .map_err(|error| Error { message: error.to_string(), ..Error::default() })?;
        let response = request.timeout(TIMEOUT).send().await.map_err(no_answer)?;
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
        let retry_after = retry_after.and_then(seconds);
        // A 429 with no scope and no JSON body comes from Discord's firewall, and covers every
        // route.
        let scope = headers.get("x-ratelimit-scope");
        let is_global =
            answer["global"] == true || scope.map_or(answer.is_null(), |it| it == GLOBAL);
        if status == 429 && is_global {
            self.block_all_routes(retry_after.unwrap_or(Duration::from_secs(1)));
        }
        let details = answer.get("errors").map(|errors| format!(" {errors}")).unwrap_or_default();
        Err(Error {
            status: status.as_u16(),
            code: answer["code"].as_u64().unwrap_or(0),
            message: format!("{status}: {}{details}", answer["message"].as_str().unwrap_or("")),
            retry_after,
            unsent: false,
        })
    }

    fn block_all_routes(&self, time: Duration) {
        let now = Instant::now();
        if self.spent().insert(GLOBAL.into(), now + time).is_none_or(|until| until <= now) {
            tracing::warn!("Discord's global rate limit is reached, and all sends wait {time:?}");
        }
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

/// A route's rate-limit bucket. A channel's sends and edits may share one, so both wait when either
/// is used up. Other routes are called too rarely to need one.
fn bucket(method: LightMethod, route: &Route<'_>) -> Option<String> {
    match route {
        Route::ChannelMessages { channel_id } | Route::ChannelMessage { channel_id, .. } => {
            let kind = if method == LightMethod::Delete { "deletes" } else { "messages" };
            Some(format!("{kind} {channel_id}"))
        }
        _ => None,
    }
}

/// Whether the route belongs to an interaction, and so is exempt from the global rate limit.
fn is_of_interaction(route: &Route<'_>) -> bool {
    matches!(
        route,
        Route::InteractionResponse { .. }
            | Route::WebhookOriginalInteractionResponse { .. }
            | Route::WebhookFollowupMessage { .. }
            | Route::WebhookFollowupMessages { .. }
    )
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

fn no_answer(error: reqwest::Error) -> Error {
    let error = SendError::from(error);
    let unsent = matches!(error, SendError::Failed(_));
    Error { message: error.to_string(), unsent, ..Error::default() }
}

impl From<Error> for ConnectError {
    fn from(error: Error) -> Self {
        match error.status {
            401 => Self::Refused(
                "Discord refused DISCORD_TOKEN; copy it again from the application's Bot page"
                    .into(),
            ),
            429 => Self::Wait(error.retry_after.unwrap_or(Duration::from_secs(1))),
            _ => Self::Unavailable(format!(
                "cannot reach Discord: {error}; look at the network and at DISCORD_API_URL"
            )),
        }
    }
}

impl From<Error> for SendError {
    fn from(error: Error) -> Self {
        match (error.status, error.code) {
            // Unknown message; too many edits to an old one; an archived thread, which a new
            // message opens again.
            (_, 10008 | 30046 | 50083) => Self::Gone(error.message),
            (429, _) => Self::Wait(error.retry_after.unwrap_or(Duration::from_secs(1))),
            (403 | 404, _) | (_, 50007 | 50027 | 50278 | 160005) => {
                Self::Unreachable(error.message)
            }
            (0, _) | (504, _) if !error.unsent => Self::Unanswered(error.message),
            (0 | 500.., _) => Self::Failed(error.message),
            _ => Self::Rejected(error.message),
        }
    }
}
