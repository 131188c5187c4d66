//! One adapter for each place where people play. Each turns its platform's updates into
//! `chat::Request`s, and is a `chat::PlatformClient`.

pub mod discord;
pub mod playground;
pub mod telegram;

use url::Url;

/// How to reach a platform. It has no `Debug`, since it holds the token.
#[derive(Clone)]
pub struct Endpoint {
    pub token: String,
    pub api: Option<Url>,
    /// Every connection to the platform is made by this, with the operator's proxy.
    pub client: reqwest::Client,
}
