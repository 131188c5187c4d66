//! Handles changes to a group: an upgrade to a supergroup, or a change of the bot's rights.

use std::time::Duration;

use teloxide::types::ChatId;

use super::types::Message;
use crate::chat::{Chat, Place, Platform};
use crate::host::{self, AccessScope, Error};
use crate::runtime::App;
use crate::store;

const RETRY: Duration = Duration::from_secs(2);

pub enum Change {
    Upgraded { old: ChatId, new: ChatId },
    Rights(ChatId),
}

pub fn group(id: ChatId) -> Chat {
    Chat {
        place: Place::new(Platform::Telegram, id, false),
        community: Some(format!("telegram:{id}")),
    }
}

/// Reads a supergroup upgrade from a service message. Both the old and the new chat get one, in
/// either order.
pub fn upgrade(message: &Message) -> Option<Change> {
    let here = message.chat.id;
    let to = message.migrate_to_chat_id.map(|new| Change::Upgraded { old: here, new });
    to.or_else(|| message.migrate_from_chat_id.map(|old| Change::Upgraded { old, new: here }))
}

/// Applies a group's change. Retries during a database outage, because Telegram reports the change
/// only once.
pub async fn apply_change(app: &App, change: &Change) {
    while !app.stopping.is_cancelled() {
        let done = match *change {
            Change::Upgraded { old, new } => {
                host::move_group(app, &group(old).place, &group(new)).await
            }
            Change::Rights(id) => {
                host::check_boards(app, AccessScope::Chat(&group(id).place)).await
            }
        };
        match done {
            Ok(()) => return,
            Err(Error::Store(error)) if store::is_outage(&error) => {
                app.stopping.run_until_cancelled(tokio::time::sleep(RETRY)).await;
            }
            Err(error) => {
                return tracing::error!("cannot follow a Telegram group's change: {error}");
            }
        }
    }
}
