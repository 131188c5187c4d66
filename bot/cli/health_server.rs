//! The `--metrics` server: `/healthz`, and `/metrics` for Prometheus.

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
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::{ConstGauge, Gauge};
use prometheus_client::registry::Registry;
use tokio::net::TcpListener;

use super::logging;
use crate::runtime::{App, Status};
use crate::time::SECOND;

const DATABASE_TIMEOUT: Duration = Duration::from_secs(2);

pub async fn serve(listener: TcpListener, app: Arc<App>) -> Result<()> {
    let stopped = app.stopping.clone().cancelled_owned();
    let routes = Router::new().route("/healthz", get(health)).route("/metrics", get(report));
    Ok(axum::serve(listener, routes.with_state(app)).with_graceful_shutdown(stopped).await?)
}

/// Serves `/healthz`: the overall status, then a line for the database and for each platform.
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
    let workload = tokio::time::timeout(DATABASE_TIMEOUT, workload).await.ok().and_then(Result::ok);

    let mut all = Registry::with_prefix("turnstone");
    app.metrics.register_in(&mut all);
    let platforms = Family::<[(&str, &str); 1], Gauge>::default();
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
