//! Scenarios for what goes on around matches: nights, seasons, the daily and paired chats.

pub mod calendar;
pub mod daily;
pub mod evening;
mod nights;
mod pairs;
mod personal_data;
mod planning;
mod results;
mod search;
mod seasons;
