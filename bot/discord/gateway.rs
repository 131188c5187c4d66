//! One connection for each shard that this process has the lease of.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use serenity::all::{ClientBuilder, GatewayIntents, HttpBuilder, ShardManager};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use super::{Discord, events};
use crate::app::App;
use crate::chat::Budget;
use crate::delivery::turns;
use crate::fleet::{Duty, Lease, Shards};

/// Discord allows one login in 5 s, over all processes.
const LOGIN_EVERY: Duration = Duration::from_millis(5200);
const CLOSE_PATIENCE: Duration = Duration::from_secs(2);

impl Discord {
    /// As many as Discord advises.
    pub fn shards(&self) -> Shards {
        Shards::all(self.gateway.shards)
    }

    /// Listens until the bot stops. A connection is made again by itself unless it is refused.
    pub async fn run(self: Arc<Self>, app: Arc<App>) -> Result<()> {
        let (mut running, mut jobs) = (HashSet::new(), JoinSet::new());
        let mut leases = app.fleet.changes();
        while !app.stopping.is_cancelled() {
            for duty in app.fleet.duties() {
                if let (Duty::Shard { number, of }, Some(lease)) = (duty, app.fleet.lease(duty))
                    && running.insert(duty)
                {
                    let (discord, app) = (Arc::clone(&self), Arc::clone(&app));
                    jobs.spawn(async move {
                        discord.listen(app, number, of, lease).await.map(|()| duty)
                    });
                }
            }
            tokio::select! {
                () = app.stopping.cancelled() => {}
                _ = leases.changed() => {}
                Some(ended) = jobs.join_next() => {
                    running.remove(&ended??);
                }
            }
        }
        jobs.join_all().await;
        Ok(())
    }

    async fn listen(
        self: Arc<Self>,
        app: Arc<App>,
        shard: u32,
        of: u32,
        lease: Lease,
    ) -> Result<()> {
        let at_once = self.gateway.session_start_limit.max_concurrency.max(1);
        let key = format!("discord:login:{}", u64::from(shard) % at_once);
        let logins = Budget { key, burst: 1, every: LOGIN_EVERY };
        if lease.ending().run_until_cancelled(turns::spend(&app, &logins)).await.is_none() {
            return Ok(());
        }

        let mut http = HttpBuilder::new(self.rest.token()).ratelimiter_disabled(true);
        if let Some(proxy) = self.rest.proxy() {
            http = http.proxy(proxy);
        }
        let mut client = ClientBuilder::new_with_http(http.build(), GatewayIntents::GUILDS)
            .event_handler(events::Handler::new(app, Arc::clone(&self)))
            .await
            .map_err(|error| anyhow!("cannot set up the Discord gateway: {error}"))?;
        // If serenity's own lookup failed, it has fallen back on the real gateway.
        self.gateway.url.clone_into(&mut *client.ws_url.lock().await);

        let manager = Arc::clone(&client.shard_manager);
        if lease.ending().is_cancelled() {
            return Ok(());
        }
        match lease.ending().run_until_cancelled(client.start_shard(shard, of)).await {
            Some(Err(error)) => bail!("the Discord gateway refused the bot: {error}"),
            Some(Ok(())) => bail!("the Discord gateway closed"),
            None => _ = timeout(CLOSE_PATIENCE, tokio::spawn(close(manager))).await,
        }
        Ok(())
    }
}

/// serenity can close a shard only once it is connected.
async fn close(manager: Arc<ShardManager>) {
    while manager.runners.lock().await.is_empty() {
        sleep(Duration::from_millis(100)).await;
    }
    manager.shutdown_all().await;
}
