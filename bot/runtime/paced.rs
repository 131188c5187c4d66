//! Rate limiting for replies, which are not stored as posts. They share the boards' rate budget.

use std::time::Duration;

use super::{App, send_budget};
use crate::chat::{Place, PlatformClient, SendError};
use crate::store::ChatKey;

/// A reply that would queue for longer is dropped, so that a flood of commands cannot starve the
/// chat's boards.
const MOST_REPLY_WAIT: Duration = Duration::from_secs(20);
const ATTEMPTS: u32 = 4;

/// Makes the call when the place's budget allows. Retries after a 429, or after a failure that
/// certainly posted nothing.
pub async fn paced<T, F: Future<Output = Result<T, SendError>>>(
    app: &App,
    client: &dyn PlatformClient,
    place: &Place,
    call: impl Fn() -> F,
) -> Result<T, SendError> {
    let (chat_key, budgets) = (ChatKey::from(place), client.budgets(place));
    let mut result = Err(SendError::Wait(app.pacer.backlog(&budgets)));
    if app.pacer.backlog(&budgets) > MOST_REPLY_WAIT {
        return result;
    }
    for attempt in 1..=ATTEMPTS {
        if app
            .stopping
            .run_until_cancelled(send_budget::wait(app, &chat_key, &budgets))
            .await
            .is_none()
        {
            break;
        }
        result = call().await;
        app.note_send(place.platform, result.as_ref().err());
        match &result {
            Err(SendError::Wait(time)) => send_budget::block(app, &chat_key, *time).await,
            Err(SendError::Failed(_)) => {
                tokio::time::sleep(Duration::from_secs(attempt.into())).await
            }
            _ => break,
        }
    }
    result
}
