//! Reloads the content files on SIGHUP.

use std::sync::Arc;

use anyhow::Result;

use crate::game_api::load_content;
use crate::platforms::register_commands;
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

    pub async fn run(mut self, app: Arc<App>) {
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
            let report = loaded.install();
            report.log();
            // The commands offer names from the content, and are described in each language.
            for client in app.clients() {
                if let Err(error) = register_commands(client, &app.store).await {
                    tracing::warn!("{error}; send SIGHUP again");
                }
            }
            let files = report.files;
            tracing::info!("the content is reloaded; files read: {files}");
        }
    }
}
