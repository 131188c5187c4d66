//! One adapter per platform. Each turns its platform's updates into `chat::Request`s, and
//! implements `chat::PlatformClient`.

pub mod discord;
pub mod playground;
pub mod telegram;

use url::Url;

/// How to reach a platform. It has no `Debug`, since it holds the token.
#[derive(Clone)]
pub struct Endpoint {
    pub token: String,
    pub api: Option<Url>,
    /// The HTTP client for every connection to the platform, set up with the operator's proxy.
    pub client: reqwest::Client,
}
