//! The real binary against stand-ins for Discord and Telegram, and the tests of those stand-ins.

mod chat;
mod community;
mod faults;
mod layers;
mod playground;
mod stand_ins;
mod support;
