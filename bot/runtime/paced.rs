//! Rate limiting for replies, which are not stored as posts. They share the boards' rate budget.

use std::time::Duration;

use tokio::time::{Instant, sleep, timeout_at};

use super::{App, send_budget};
use crate::chat::{Place, PlatformClient, SendError};
use crate::store::ChatKey;

/// A reply that has queued behind others for this long is dropped, so that a flood of commands
/// leaves no backlog.
const MOST_REPLY_WAIT: Duration = Duration::from_secs(20);
/// How long a reply lets the chat's boards go first.
const LONGEST_YIELD: Duration = Duration::from_secs(10);
const ATTEMPTS: u32 = 4;

/// Makes the call when the place's budget allows. Retries after a 429, or after a failure that
/// certainly posted nothing.
pub async fn paced<T, F: Future<Output = Result<T, SendError>>>(
    app: &App,
    client: &dyn PlatformClient,
    place: &Place,
    call: impl Fn() -> F,
) -> Result<T, SendError> {
    let mut result = Err(SendError::Wait(MOST_REPLY_WAIT));
    for attempt in 1..=ATTEMPTS {
        if app.stopping.run_until_cancelled(take_turn(app, client, place)).await != Some(true) {
            break;
        }
        result = call().await;
        app.note_send(place.platform, result.as_ref().err());
        match &result {
            Err(SendError::Wait(time)) => send_budget::block(app, &place.into(), *time).await,
            Err(SendError::Failed(_)) => sleep(Duration::from_secs(attempt.into())).await,
            _ => break,
        }
    }
    result
}

/// Waits until a reply may go, and returns false if it has waited too long. A chat's replies
/// reserve their sends one at a time, so a board is never behind more than one of them.
async fn take_turn(app: &App, client: &dyn PlatformClient, place: &Place) -> bool {
    let chat_key = ChatKey::from(place);
    app.pacer.wait_until_open(&chat_key).await;
    let (began, queue) = (Instant::now(), app.reply_queues.share(chat_key.clone()));
    let Ok(_turn) = timeout_at(began + MOST_REPLY_WAIT, queue.turn.lock()).await else {
        return false;
    };
    let chat_budgets = client.chat_budgets(place);
    timeout_at(began + LONGEST_YIELD, app.pacer.wait_until_free(&chat_budgets)).await.ok();
    send_budget::wait(app, &chat_key, &client.budgets(place)).await;
    true
}
