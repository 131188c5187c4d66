//! `--metrics`: `/healthz`, and `/metrics` for Prometheus.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::get;
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::{ConstGauge, Gauge};
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;
use tokio::net::TcpListener;

use crate::app::App;
use crate::chat::{Platform, SendError};
use crate::clock::SECOND;
use crate::health::Status;
use crate::host::Error;
use crate::logging;

const DATABASE_PATIENCE: Duration = Duration::from_secs(2);
const SECONDS: [f64; 10] = [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.5, 3.0];

type ByPlatform = [(&'static str, &'static str); 1];
/// By platform and outcome.
type OutcomeCounter = Family<[(&'static str, &'static str); 2], Counter>;

pub struct Metrics {
    requests: OutcomeCounter,
    request_time: Histogram,
    sends: OutcomeCounter,
    draw_time: Histogram,
    unreadable: Family<ByPlatform, Counter>,
}

impl Default for Metrics {
    fn default() -> Self {
        let (request_time, draw_time) = (Histogram::new(SECONDS), Histogram::new(SECONDS));
        let (requests, sends, unreadable) = Default::default();
        Self { requests, request_time, sends, draw_time, unreadable }
    }
}

impl Metrics {
    pub fn handled(&self, platform: Platform, error: Option<&Error>, time: Duration) {
        let outcome = match error {
            None => "done",
            Some(Error::Refused(_) | Error::NoMatch) => "refused",
            Some(Error::Repeat) => "repeat",
            Some(_) => "failed",
        };
        count(&self.requests, platform, outcome);
        self.request_time.observe(time.as_secs_f64());
    }

    pub fn sent(&self, platform: Platform, error: Option<&SendError>) {
        let outcome = match error {
            None => "done",
            Some(SendError::Wait(_)) => "rate_limited",
            Some(SendError::Failed(_) | SendError::Unanswered(_)) => "failed",
            Some(_) => "refused",
        };
        count(&self.sends, platform, outcome);
    }

    /// Logs and counts an update that cannot be read. The error's text may quote a user, so only
    /// its kind is given.
    pub fn unreadable(&self, platform: Platform, what: &str, error: &serde_json::Error) {
        let text = error.to_string();
        let kind = text.split([':', '"']).next().unwrap_or_default();
        tracing::warn!("cannot read {what} from {platform:?}: {kind}");
        self.unreadable.get_or_create(&[("platform", platform.name())]).inc();
    }

    pub fn drew(&self, time: Duration) {
        self.draw_time.observe(time.as_secs_f64());
    }
}

fn count(counter: &OutcomeCounter, platform: Platform, outcome: &'static str) {
    counter.get_or_create(&[("platform", platform.name()), ("outcome", outcome)]).inc();
}

pub async fn serve(listener: TcpListener, app: Arc<App>) -> Result<()> {
    let stopped = app.stopping.clone().cancelled_owned();
    let routes = Router::new().route("/healthz", get(health)).route("/metrics", get(report));
    Ok(axum::serve(listener, routes.with_state(app)).with_graceful_shutdown(stopped).await?)
}

/// The verdict, and then a line for the database and for each platform.
async fn health(State(app): State<Arc<App>>) -> (StatusCode, String) {
    let database = match app.health.is_storage_healthy() {
        true => Status::Up,
        false => Status::Down("it cannot be read or written".into()),
    };
    let platforms = app.health.platforms().iter().map(|it| (it.platform.name(), it.status()));
    let parts: Vec<_> = [("database", database)].into_iter().chain(platforms).collect();
    let (code, mut text) = match parts.iter().all(|(_, status)| *status == Status::Up) {
        true => (StatusCode::OK, "ok\n".to_owned()),
        false => (StatusCode::SERVICE_UNAVAILABLE, "unhealthy\n".to_owned()),
    };
    text.extend(parts.into_iter().map(|(name, status)| match status {
        Status::Up => format!("{name}: up\n"),
        Status::Connecting => format!("{name}: connecting\n"),
        Status::Down(cause) => format!("{name}: down ({})\n", logging::redact(&cause)),
    }));
    (code, text)
}

async fn report(State(app): State<Arc<App>>) -> impl IntoResponse {
    let now = app.clock.now();
    let workload = async { app.store.autocommit().await?.workload(now).await };
    let workload =
        tokio::time::timeout(DATABASE_PATIENCE, workload).await.ok().and_then(Result::ok);

    let (mut all, own) = (Registry::with_prefix("turnstone"), &app.metrics);
    all.register("requests", "Taps and commands", own.requests.clone());
    all.register("request_seconds", "From a request to its commit", own.request_time.clone());
    all.register("sends", "Messages sent or edited", own.sends.clone());
    all.register("draw_seconds", "Drawing a board", own.draw_time.clone());
    all.register("unreadable_updates", "Updates that could not be read", own.unreadable.clone());
    let platforms = Family::<ByPlatform, Gauge>::default();
    for health in app.health.platforms() {
        let is_up = health.status() == Status::Up;
        platforms.get_or_create(&[("platform", health.platform.name())]).set(is_up.into());
    }
    all.register("platform_up", "Whether the platform can be heard and reached", platforms);
    let mut gauge = |name: &str, help: &str, value: i64| {
        all.register(name, help, ConstGauge::new(value));
    };
    let is_up = workload.is_some() && app.health.is_storage_healthy();
    gauge("database_up", "Whether the database can be read and written", is_up.into());
    gauge("processes", "Processes on the database", app.cluster.peers() as i64 + 1);
    gauge("leases", "Duties that this process has", app.cluster.lease_keys().len() as i64);
    if let Some(work) = workload {
        let waited = work.waiting_since.map_or(0, |since| (now - since).max(0) / SECOND);
        gauge("open_matches", "Lobbies and unfinished matches", work.open_matches);
        gauge("due_matches", "Matches with a deadline or an AI move due", work.due_matches);
        gauge("waiting_posts", "Messages that are out of date", work.waiting_posts);
        gauge("post_wait_seconds", "How long the oldest of those has waited", waited);
    }

    let mut text = String::new();
    encode(&mut text, &all).ok();
    ([(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text)
}
