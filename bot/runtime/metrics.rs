//! The counters and timings of this process.

use std::time::Duration;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;
use strum::IntoStaticStr;

use crate::chat::{Platform, SendError};

const SECONDS: [f64; 10] = [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.5, 3.0];

type ByPlatform = [(&'static str, &'static str); 1];
/// A counter labelled by platform and outcome.
type OutcomeCounter = Family<[(&'static str, &'static str); 2], Counter>;

#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum RequestOutcome {
    Done,
    Refused,
    Repeat,
    Failed,
}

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
    pub fn register_in(&self, registry: &mut Registry) {
        registry.register("requests", "Taps and commands", self.requests.clone());
        registry.register(
            "request_seconds",
            "From a request to its commit",
            self.request_time.clone(),
        );
        registry.register("sends", "Messages sent or edited", self.sends.clone());
        registry.register("draw_seconds", "Drawing a board", self.draw_time.clone());
        registry.register(
            "unreadable_updates",
            "Updates that could not be read",
            self.unreadable.clone(),
        );
    }

    pub fn handled(&self, platform: Platform, outcome: RequestOutcome, time: Duration) {
        count(&self.requests, platform, outcome.into());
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

    /// Logs and counts an update that cannot be parsed. The error's text may quote a user, so only
    /// its kind is logged.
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
