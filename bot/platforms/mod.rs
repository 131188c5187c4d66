//! One adapter per platform. Each turns its platform's updates into `chat::Request`s, and
//! implements `chat::PlatformClient`.

pub mod discord;
pub mod playground;
pub mod telegram;

use url::Url;

use crate::chat::{CommandsDigest, PlatformClient};
use crate::store::Store;

/// How to reach a platform. It has no `Debug`, since it holds the token.
#[derive(Clone)]
pub struct Endpoint {
    pub token: String,
    pub api: Option<Url>,
    /// The HTTP client for every connection to the platform, set up with the operator's proxy.
    pub client: reqwest::Client,
}

/// Tells the platform of the bot's commands, unless they are as this database last registered them.
pub async fn register_commands(client: &dyn PlatformClient, store: &Store) -> anyhow::Result<()> {
    let Some(CommandsDigest { property, digest }) = client.commands_digest() else {
        return Ok(client.register_commands().await?);
    };
    if store.autocommit().await?.property(&property).await?.as_ref() == Some(&digest) {
        return Ok(());
    }
    client.register_commands().await?;
    Ok(store.autocommit_write().await?.set_property(&property, &digest).await?)
}
