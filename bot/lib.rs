//! Turnstone: turn-based games for Discord and Telegram.
//!
//! The modules form layers, each of which imports only those below it: see docs/architecture.md.
//! The public ones are those that a game or a benchmark needs. None of them is a stable API.

pub mod chat;
pub mod cli;
pub mod commands;
mod community;
pub mod content;
pub mod game_api;
pub mod games;
mod host;
pub mod i18n;
pub mod model;
pub mod platforms;
pub mod runtime;
mod screens;
mod settings;
pub mod store;
mod time;
mod workers;
