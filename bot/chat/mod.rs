//! The words in which adapters and the core talk. Nothing here knows a game or an API.

mod name;
mod outlet;
mod request;
mod screen;
mod text;

pub use name::{clean_line, clean_name, inert, latin};
pub use outlet::{Budget, ConnectError, Features, Outlet, Room, SendError, Sent};
pub use request::{Answer, Chat, Input, Permission, Place, Platform, Request, Rights, User};
pub use screen::{Attachment, Button, Picture, Screen, Style, Target};
pub use text::{Span, Text, clip};
