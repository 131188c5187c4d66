//! The services that every process has: a clock, leases, rate budgets and metrics.

mod app;
mod clock;
mod cluster;
mod health;
mod job_pool;
mod metrics;
mod paced;
mod pacer;
pub mod send_budget;

pub use app::{App, Options, ReplayRequest};
pub use clock::Clock;
pub use cluster::{Cluster, Lease, LeaseKey, LeaseManager, Shards};
pub use health::{Health, Link, PlatformHealth, Status};
pub use job_pool::JobPool;
pub use metrics::{Metrics, RequestOutcome};
pub use paced::paced;
pub use pacer::Pacer;
