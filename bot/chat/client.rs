//! What the core asks of a platform.

use std::time::Duration;

use async_trait::async_trait;

use super::{Chat, Permission, Place, Screen};

#[async_trait]
pub trait PlatformClient: Send + Sync {
    fn features(&self) -> Features;

    /// The rate limits that a message to this place counts against.
    fn budgets(&self, place: &Place) -> Vec<Budget>;

    /// Posts a message and returns its id. Where the platform allows, a second call with the
    /// same `nonce` posts nothing.
    async fn send(&self, place: &Place, screen: &Screen, nonce: &str) -> Result<String, SendError>;

    async fn edit(&self, place: &Place, sent: &Sent, screen: &Screen) -> Result<(), SendError>;

    async fn delete(&self, place: &Place, message: &str) -> Result<(), SendError>;

    /// Starts a thread from a message.
    async fn open_thread(
        &self,
        _: &Place,
        _message: &str,
        _title: &str,
    ) -> Result<Place, SendError> {
        Err(SendError::Rejected("this platform has no threads".into()))
    }

    /// A link that opens the bot's direct chat and sends `/start payload` there.
    fn direct_link(&self, _payload: &str) -> Option<String> {
        None
    }

    /// Where to show things to one user of this shared chat alone. `None` where that takes a tap
    /// of theirs to answer.
    fn private_place(&self, _shared: &Place, _user: &str) -> Option<Place> {
        None
    }

    /// A cheap call that changes nothing, to tell whether the platform takes calls.
    async fn probe(&self) -> Result<(), SendError> {
        Ok(())
    }

    /// Whether the platform says that the chat's community has banned the user. False if it will
    /// not say.
    async fn is_banned(&self, _: &Chat, _user: &str) -> bool {
        false
    }

    /// A link with which an admin adds the bot to a community.
    fn invite_link(&self) -> Option<String> {
        None
    }

    /// Only asked when the request did not say.
    async fn is_admin(&self, _: &Place, _user: &str) -> Result<bool, SendError> {
        Ok(false)
    }

    /// Only asked when the request did not say.
    async fn lacking(&self, _: &Place) -> Result<Vec<Permission>, SendError> {
        Ok(Vec::new())
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Features {
    pub keyboard: KeyboardLimits,
    /// A message in a shared chat can be shown to one user alone.
    pub private_cards: bool,
    pub threads: bool,
    /// How many boards one shared chat's rate budget can keep up with, if it is that tight.
    pub boards_per_chat: Option<usize>,
}

/// How many buttons fit under a message.
#[derive(Clone, Copy, Debug)]
pub struct KeyboardLimits {
    pub rows: usize,
    pub columns: usize,
}

/// `burst` messages at once, and then one `every` so often.
#[derive(Clone, Debug)]
pub struct Budget {
    /// Places that name the same key share the budget.
    pub key: String,
    pub burst: u32,
    pub every: Duration,
}

/// A message that is in a chat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sent {
    pub id: String,
    pub has_picture: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum SendError {
    #[error("rate limited for {0:?}")]
    Wait(Duration),
    #[error("the message is gone, or can no longer be edited")]
    Gone,
    #[error("pictures are not allowed in this chat")]
    NoPictures,
    #[error("the chat cannot be reached: {0}")]
    Unreachable(String),
    #[error("the group has become a supergroup")]
    Moved(Chat),
    /// It had no effect, and is worth trying again.
    #[error("{0}")]
    Failed(String),
    /// It may have had its effect.
    #[error("{0}")]
    Unanswered(String),
    /// The same call would fail again.
    #[error("{0}")]
    Rejected(String),
}

impl From<reqwest::Error> for SendError {
    fn from(error: reqwest::Error) -> Self {
        let was_sent = !error.is_connect() && !error.is_builder();
        // The URL can hold a token.
        let cause = anyhow::Error::from(error.without_url()).root_cause().to_string();
        if was_sent { Self::Unanswered(cause) } else { Self::Failed(cause) }
    }
}

/// Why a platform cannot be served.
#[derive(Debug, thiserror::Error)]
pub enum ConnectError {
    /// Only the operator can mend it.
    #[error("{0}")]
    Refused(String),
    #[error("{0}")]
    Unavailable(String),
    #[error("the platform asks for a wait of {0:?}")]
    Wait(Duration),
}
