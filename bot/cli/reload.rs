//! Reloads the content files on SIGHUP.

use std::sync::{Arc, OnceLock};

use anyhow::Result;

use crate::game_api::load_content;
use crate::platforms::discord::Discord;
use crate::runtime::App;

/// The SIGHUP listener. Create it early, because until then a SIGHUP kills the process.
pub struct ReloadSignal(#[cfg(unix)] tokio::signal::unix::Signal);

impl ReloadSignal {
    #[cfg(unix)]
    pub fn listen() -> Result<Self> {
        use tokio::signal::unix::{SignalKind, signal};
        Ok(Self(signal(SignalKind::hangup())?))
    }

    #[cfg(not(unix))]
    pub fn listen() -> Result<Self> {
        Ok(Self())
    }

    async fn next(&mut self) {
        #[cfg(unix)]
        if self.0.recv().await.is_some() {
            return;
        }
        std::future::pending().await
    }

    pub async fn run(mut self, app: Arc<App>, discord: Arc<OnceLock<Arc<Discord>>>) {
        while app.stopping.run_until_cancelled(self.next()).await.is_some() {
            let data = app.data.clone();
            let loaded = tokio::task::spawn_blocking(move || load_content(&data)).await;
            let loaded = match loaded.map_err(anyhow::Error::from).and_then(|it| Ok(it?)) {
                Ok(loaded) => loaded,
                Err(cause) => {
                    tracing::error!("the content stays as it was: {cause}");
                    continue;
                }
            };
            let files = loaded.files;
            loaded.install();
            // Discord's commands offer names from the content as choices.
            if let Some(discord) = discord.get()
                && let Err(error) = discord.register_commands().await
            {
                tracing::warn!("{error}; send SIGHUP again");
            }
            tracing::info!("the content is reloaded; files read: {files}");
        }
    }
}
