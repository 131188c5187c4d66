//! The interface through which the rest of the bot calls a chat platform.

use std::time::Duration;

use async_trait::async_trait;
use strum::IntoStaticStr;

use super::{Chat, Menu, Permission, Place, Screen};

#[async_trait]
pub trait PlatformClient: Send + Sync {
    fn features(&self) -> Features;

    /// The rate limits of this place's chat alone.
    fn chat_budgets(&self, _: &Place) -> Vec<Budget> {
        Vec::new()
    }

    /// The rate limit of the whole bot, if a message to this place counts against it.
    fn shared_budget(&self, _: &Place) -> Option<Budget> {
        None
    }

    /// All the rate limits that a message to this place counts against, in the order to spend them.
    fn budgets(&self, place: &Place) -> Vec<Budget> {
        self.chat_budgets(place).into_iter().chain(self.shared_budget(place)).collect()
    }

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

    /// A place where only `user` sees the bot's messages. `None` if the platform can show private
    /// messages only in reply to the user's tap.
    fn private_place(&self, _shared: &Place, _user: &str) -> Option<Place> {
        None
    }

    /// The user's direct chat with the bot, which outlasts any tap. They may have closed it.
    fn direct_place(&self, user: &str) -> Place;

    /// Whether the platform confirms that the bot may write in the user's direct chat.
    async fn may_write_to(&self, _user: &str) -> bool {
        false
    }

    /// Why the bot may not hand out this role of a community, if there is a reason.
    async fn role_problem(
        &self,
        _community: &str,
        _role: &str,
    ) -> Result<Option<RoleProblem>, SendError> {
        Ok(Some(RoleProblem::NoRoles))
    }

    /// Gives a member a role, or takes it from them. Doing either twice is harmless.
    async fn set_role(
        &self,
        _community: &str,
        _role: &str,
        _user: &str,
        _has_it: bool,
    ) -> Result<(), SendError> {
        Err(SendError::Gone("this platform has no roles".into()))
    }

    /// A link with which an admin lets the bot hand out roles.
    fn roles_link(&self) -> Option<String> {
        None
    }

    /// Tells the platform of the bot's commands, as they are now.
    async fn register_commands(&self) -> Result<(), ConnectError> {
        Ok(())
    }

    /// `None` if the commands can be registered at every start.
    fn commands_digest(&self) -> Option<CommandsDigest> {
        None
    }

    /// Tests that the platform is reachable, with a cheap call that changes nothing.
    async fn probe(&self) -> Result<(), SendError> {
        Ok(())
    }

    /// Whether the platform reports the user as banned from the chat's community. False if unknown.
    async fn is_banned(&self, _: &Chat, _user: &str) -> bool {
        false
    }

    /// A link with which an admin adds the bot to a community.
    fn invite_link(&self) -> Option<String> {
        None
    }

    /// Whether the user is an admin of the chat. Called only if the request did not include that.
    async fn is_admin(&self, _: &Place, _user: &str) -> Result<bool, SendError> {
        Ok(false)
    }

    /// The permissions that the bot lacks in the chat. Called only if the request did not list
    /// them.
    async fn missing_permissions(&self, _: &Place) -> Result<Vec<Permission>, SendError> {
        Ok(Vec::new())
    }
}

/// Edits the message that a user has just tapped, by a route that no rate budget limits.
#[async_trait]
pub trait TapReply: Send + Sync {
    async fn edit(&self, screen: &Screen) -> Result<(), SendError>;
}

#[derive(Clone, Copy, Debug)]
pub struct Features {
    pub keyboard: KeyboardLimits,
    /// A message in a shared chat can be shown to one user alone.
    pub private_cards: bool,
    pub threads: bool,
    /// A send that is repeated at once with the same nonce posts nothing.
    pub honours_nonces: bool,
    /// The client itself ignores a tap that comes just after a redraw.
    pub ignores_double_taps: bool,
    /// How many active boards fit in one shared chat's rate limit. `None` if that is not a concern.
    pub boards_per_chat: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "role-")]
pub enum RoleProblem {
    /// The platform has no roles.
    NoRoles,
    Unknown,
    /// The role grants a permission, on the server or in a channel, or belongs to an integration.
    Powerful,
}

/// How many buttons fit under a message.
#[derive(Clone, Copy, Debug)]
pub struct KeyboardLimits {
    pub rows: usize,
    pub columns: usize,
    /// The rows that make up a [`Menu`] are shown as one.
    pub has_menus: bool,
}

impl KeyboardLimits {
    /// Discord's, which is the smallest.
    pub const SMALL: Self = Self { rows: 5, columns: 5, has_menus: true };
    /// As much of Telegram's as suits a phone.
    pub const LARGE: Self = Self { rows: 12, columns: 8, has_menus: false };

    /// Groups rows of buttons as they are shown. `menu` gives a button's menu.
    pub fn shown_rows<T>(
        self,
        rows: &[Vec<T>],
        menu: fn(&T) -> Option<&Menu>,
    ) -> impl Iterator<Item = &[Vec<T>]> {
        rows.chunk_by(move |a, b| {
            let [a, b] = [a, b].map(|row| row.first().and_then(menu));
            self.has_menus && a.is_some() && a == b
        })
    }
}

/// A rate limit: `burst` messages at once, and then one message per `every`.
#[derive(Clone, Debug)]
pub struct Budget {
    /// Places that name the same key share the budget.
    pub key: String,
    pub burst: u32,
    pub every: Duration,
}

/// A message that the bot has posted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sent {
    pub id: String,
    pub has_picture: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum SendError {
    #[error("rate limited for {0:?}")]
    Wait(Duration),
    /// The message is gone, or can no longer be edited.
    #[error("{0}")]
    Gone(String),
    /// Pictures are not allowed in the chat.
    #[error("{0}")]
    NoPictures(String),
    #[error("the chat cannot be reached: {0}")]
    Unreachable(String),
    #[error("the group has become a supergroup")]
    Moved(Chat),
    /// The call had no effect, and is worth retrying.
    #[error("{0}")]
    Failed(String),
    /// No response came, so the call may or may not have taken effect.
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

/// Why the bot cannot connect to a platform.
#[derive(Debug, thiserror::Error)]
pub enum ConnectError {
    /// Retrying will not help: the operator must fix the cause.
    #[error("{0}")]
    Refused(String),
    #[error("{0}")]
    Unavailable(String),
    #[error("the platform asks for a wait of {0:?}")]
    Wait(Duration),
}

/// Tells whether a bot's commands have changed since they were registered.
pub struct CommandsDigest {
    /// The stored property that holds this bot's last digest.
    pub property: String,
    pub digest: String,
}
