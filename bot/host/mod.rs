//! Runs matches. Every change is one [`MatchTx`], made for an [`Actor`] or by a timer, and the
//! process holds nothing else. A change that is not allowed gives a [`Refusal`].

mod access;
mod actor;
mod ai;
mod aliases;
mod arranging;
mod conduct;
mod content_sharing;
mod ending;
mod error;
mod game;
mod identity;
mod invitations;
mod joining;
mod lobby;
mod match_settings;
mod match_tx;
mod opening;
mod oversight;
mod participation;
mod placement;
mod play;
mod presence;
mod rating;
mod refusal;
mod rematch;
mod reports;
mod results;
mod revival;
mod seating;
mod start;
#[cfg(test)]
mod tests;
mod timers;
mod view_check;
mod views;
mod visitors;

pub use access::{AccessScope, check_boards, move_group};
pub use actor::Actor;
pub use ai::advance;
pub use aliases::ensure_alias;
pub use arranging::{Arranged, Arrangement, arrange, call_time};
pub use content_sharing::share_contents;
pub use error::{Error, retry_through_outage, set_aside_on_failure};
pub use identity::{export, forget, merge};
pub use match_settings::require_enabled;
pub use match_tx::MatchTx;
pub use opening::{Opening, open};
pub use oversight::expel;
pub use participation::TURNS_TO_COUNT;
pub use play::TapResult;
pub use rating::FREE_DODGES;
pub use refusal::Refusal;
pub use results::DAILY_GRACE;
pub use revival::revive_set_aside;
pub use view_check::VIEWS_WAIT;
