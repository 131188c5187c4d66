//! The playground: a chat page served from the binary, as a third adapter over the same core.

mod chats;
mod guard;
mod routes;

use std::net::SocketAddr;
use std::sync::Arc;

use anyhow::{Result, anyhow};
use tokio::net::TcpListener;

use self::chats::Chats;
use crate::chat::PlatformClient;
use crate::runtime::App;

pub struct Playground {
    listener: TcpListener,
    address: SocketAddr,
    chats: Arc<Chats>,
}

impl Playground {
    pub async fn bind(wanted: SocketAddr) -> Result<Self> {
        let listener = TcpListener::bind(wanted).await.map_err(|cause| {
            anyhow!("cannot serve the playground on {wanted}: {cause}; pick another address with --playground")
        })?;
        Ok(Self { address: listener.local_addr()?, listener, chats: Arc::new(Chats::new()) })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    pub fn client(&self) -> Arc<dyn PlatformClient> {
        self.chats.clone()
    }

    pub async fn run(self, app: Arc<App>) -> Result<()> {
        let stopped = app.stopping.clone().cancelled_owned();
        let guard = axum::middleware::from_fn_with_state(self.address.ip(), guard::same_origin);
        let routes = routes::routes(app, self.chats).layer(guard);
        Ok(axum::serve(self.listener, routes).with_graceful_shutdown(stopped).await?)
    }
}
