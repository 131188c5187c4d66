//! The services that every process has: a clock, leases, rate budgets and metrics.

mod app;
mod claims;
mod clock;
mod cluster;
mod double_taps;
mod health;
mod job_pool;
mod metrics;
mod paced;
mod pacer;
pub mod send_budget;

pub use app::{App, Options, ReplayRequest};
pub use claims::{Claim, Claims};
pub use clock::Clock;
pub use cluster::{Cluster, ForwardedTap, Lease, LeaseKey, LeaseManager, Shards};
pub use double_taps::DoubleTaps;
pub use health::{Health, Link, PlatformHealth, Status};
pub use job_pool::JobPool;
pub use metrics::{Metrics, RequestOutcome};
pub use paced::paced;
pub use pacer::Pacer;
