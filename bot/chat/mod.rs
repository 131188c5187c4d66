//! The types that platform adapters and the rest of the bot exchange. Nothing here depends on a
//! game or on a platform's API.

mod client;
mod name;
mod request;
mod screen;
mod text;

pub use client::{
    Budget, CommandsDigest, ConnectError, Features, KeyboardLimits, PlatformClient, RoleProblem,
    SendError, Sent, TapReply,
};
pub use name::{clean_line, clean_name, disable_mentions, quoted, to_latin_lookalikes};
pub use request::{Answer, Chat, Input, Permission, Place, Platform, Request, Rights, User};
pub use screen::{Attachment, Button, Menu, Picture, Screen, Style, Target, tick_if};
pub use text::{Span, Text, clip};
