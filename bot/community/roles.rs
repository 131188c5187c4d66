//! Moves a server's role to its champion.

use crate::chat::{Platform, SendError};
use crate::host::Error;
use crate::runtime::{App, LeaseKey};
use crate::store::RoleChange;
use crate::time::{HOUR, MINUTE};

/// Tells the platform of one change. A refusal is tried again every hour, since an admin may yet
/// give the bot the permission.
pub async fn apply(app: &App, change: &RoleChange) -> Result<(), Error> {
    let platform = change.community.split(':').next().and_then(|name| name.parse().ok());
    let platform = platform.unwrap_or(Platform::Playground);
    // The lease goes only to a process that is connected to the platform.
    let Some(_lease) = app.cluster.lease(LeaseKey::Sends(platform, 0)) else { return Ok(()) };
    let user = app.store.read().await?.account(change.player, platform).await?;
    let retry_after = match user {
        None => None,
        Some(user) => match tell(app, platform, change, &user).await {
            Ok(()) | Err(SendError::Gone(_)) => None,
            Err(SendError::Wait(_) | SendError::Failed(_) | SendError::Unanswered(_)) => {
                Some(MINUTE)
            }
            Err(error) => {
                let community = &change.community;
                tracing::warn!(
                    "cannot move the champion's role in {community}: {:?}",
                    error.to_string()
                );
                Some(HOUR)
            }
        },
    };
    let mut tx = app.store.write().await?;
    tx.settle_role_change(change, retry_after.map(|after| app.clock.now() + after)).await?;
    Ok(tx.commit().await?)
}

async fn tell(
    app: &App,
    platform: Platform,
    change: &RoleChange,
    user: &str,
) -> Result<(), SendError> {
    let client = app.client(platform).ok_or(SendError::Failed("it is not connected".into()))?;
    let RoleChange { community, role, wanted, .. } = change;
    // The role may have been given permissions since an admin named it.
    if *wanted && let Some(problem) = client.role_problem(community, role).await? {
        tracing::warn!("the champion's role in {community} is not given: {problem:?}");
        return Ok(());
    }
    client.set_role(community, role, user, *wanted).await
}
