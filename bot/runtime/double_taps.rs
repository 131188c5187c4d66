//! Tells the second half of a double tap from a choice, when a board is redrawn between the two.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use tokio::time::Instant;

use crate::model::PlayerId;

/// Nobody gets a new board, reads it and chooses again within this time.
const DOUBLE_TAP: Duration = Duration::from_millis(500);

/// When each player last tapped in a scope, such as a match, and that button's data.
#[derive(Default)]
pub struct DoubleTaps(Mutex<HashMap<(PlayerId, String), (Instant, String)>>);

impl DoubleTaps {
    /// Notes a tap, and returns whether it comes too soon after one on another button. A repeat of
    /// the same button is left to the match, which knows whether it is stale.
    pub fn is_double(&self, player: PlayerId, scope: &str, data: &str) -> bool {
        let mut recent = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        recent.retain(|_, (at, _)| at.elapsed() < DOUBLE_TAP);
        recent
            .entry((player, scope.to_owned()))
            .or_insert_with(|| (Instant::now(), data.to_owned()))
            .1
            != data
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn another_button_within_half_a_second_is_a_double_tap() {
        let (taps, id) = (DoubleTaps::default(), "match");
        assert!(!taps.is_double(PlayerId(1), id, "a"));
        tokio::time::advance(Duration::from_millis(499)).await;
        assert!(taps.is_double(PlayerId(1), id, "b"));
        assert!(!taps.is_double(PlayerId(1), id, "a") && !taps.is_double(PlayerId(2), id, "b"));
        tokio::time::advance(Duration::from_millis(1)).await;
        assert!(!taps.is_double(PlayerId(1), id, "b"));
    }
}
