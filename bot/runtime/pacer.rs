//! This process's rate limiter. It spreads sends evenly, first come first served.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::time::{Instant, Sleep, sleep_until};

use crate::chat::Budget;
use crate::store::ChatKey;

pub struct Pacer {
    on: bool,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// When each budget will be full again.
    refilled_at: HashMap<String, Instant>,
    /// Set by a platform's 429, which is obeyed even with pacing off.
    blocked_until: HashMap<ChatKey, Instant>,
}

impl Pacer {
    pub fn new(on: bool) -> Self {
        Self { on, state: Mutex::default() }
    }

    pub fn is_on(&self) -> bool {
        self.on
    }

    /// Reserves one send from the budget, and returns the wait for it if there is one.
    pub fn reserve_send(&self, budget: &Budget) -> Option<Sleep> {
        Some(self.reserve(budget)).filter(|at| *at > Instant::now()).map(sleep_until)
    }

    pub async fn wait_until_open(&self, chat_key: &ChatKey) {
        while let Some(until) = self.blocked_until(chat_key) {
            sleep_until(until).await;
        }
    }

    /// How long a new message would have to wait for these budgets.
    pub fn backlog(&self, budgets: &[Budget]) -> Duration {
        let state = self.state();
        let ready = budgets.iter().map(|budget| state.ready_at(budget)).max();
        ready.map_or(Duration::ZERO, |at| at.saturating_duration_since(Instant::now()))
    }

    /// How long until a message could go and still leave `spare` sends of each burst for others.
    pub fn backlog_sparing(&self, mut budgets: Vec<Budget>, spare: u32) -> Duration {
        budgets.iter_mut().for_each(|budget| budget.burst = budget.burst.saturating_sub(spare));
        self.backlog(&budgets)
    }

    /// Waits until a message could go at once. It reserves nothing, so others may go first.
    pub async fn wait_until_free(&self, budgets: &[Budget]) {
        while let Some(wait) = Some(self.backlog(budgets)).filter(|wait| !wait.is_zero()) {
            tokio::time::sleep(wait).await;
        }
    }

    /// Spends from the budget if that needs no wait. Returns whether it did.
    pub fn try_spend(&self, budget: &Budget) -> bool {
        let free = self.backlog(std::slice::from_ref(budget)).is_zero();
        if free {
            self.reserve(budget);
        }
        free
    }

    /// Gives back a reserved send that was not used.
    pub fn refund(&self, budgets: &[Budget]) {
        let mut state = self.state();
        for budget in budgets {
            if let Some(at) = state.refilled_at.get_mut(&budget.key) {
                *at = at.checked_sub(budget.every).unwrap_or(*at);
            }
        }
    }

    /// Counts a send that a chat's budgets have reserved from when it really goes, which is `delay`
    /// late. Otherwise a slow picture and the next message could reach the chat together.
    pub fn postpone(&self, chat_budgets: &[Budget], delay: Duration) {
        let mut state = self.state();
        for budget in chat_budgets {
            state.refilled_at.entry(budget.key.clone()).and_modify(|at| *at += delay);
        }
    }

    pub fn block(&self, chat_key: &ChatKey, time: Duration) {
        self.state().blocked_until.insert(chat_key.clone(), Instant::now() + time);
    }

    /// Forgets the budgets that are full again, and the blocks that have expired.
    pub fn prune(&self) {
        let (mut state, now) = (self.state(), Instant::now());
        state.refilled_at.retain(|_, at| *at > now);
        state.blocked_until.retain(|_, until| *until > now);
    }

    fn reserve(&self, budget: &Budget) -> Instant {
        let now = Instant::now();
        if !self.on {
            return now;
        }
        let mut state = self.state();
        let ready = state.ready_at(budget);
        let refilled = state.refilled_at.entry(budget.key.clone()).or_insert(now);
        *refilled = now.max(*refilled) + budget.every;
        ready
    }

    fn blocked_until(&self, chat_key: &ChatKey) -> Option<Instant> {
        self.state().blocked_until.get(chat_key).copied().filter(|until| *until > Instant::now())
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn ready_at(&self, budget: &Budget) -> Instant {
        let slack = budget.every * budget.burst.saturating_sub(1);
        let refilled = self.refilled_at.get(&budget.key);
        refilled.and_then(|at| at.checked_sub(slack)).unwrap_or_else(Instant::now)
    }
}

#[cfg(test)]
mod tests {
    use futures::future::OptionFuture;

    use super::*;
    use crate::chat::Platform;

    fn chat_key() -> ChatKey {
        ChatKey { platform: Platform::Telegram, chat: "1".into() }
    }

    fn budget() -> [Budget; 1] {
        [Budget { key: "chat".into(), burst: 3, every: Duration::from_secs(4) }]
    }

    async fn seconds_of_turns(pacer: &Pacer, turns: usize) -> Vec<u64> {
        let (start, mut seconds) = (Instant::now(), Vec::new());
        for _ in 0..turns {
            OptionFuture::from(pacer.reserve_send(&budget()[0])).await;
            pacer.wait_until_open(&chat_key()).await;
            seconds.push(start.elapsed().as_secs());
        }
        seconds
    }

    #[tokio::test(start_paused = true)]
    async fn a_send_that_goes_late_delays_the_next_as_much() {
        let pacer = Pacer::new(true);
        seconds_of_turns(&pacer, 3).await;
        pacer.postpone(&budget(), Duration::from_secs(2));
        assert_eq!(seconds_of_turns(&pacer, 1).await, [6]);
    }

    #[tokio::test(start_paused = true)]
    async fn a_burst_goes_at_once_and_the_rest_evenly() {
        assert_eq!(seconds_of_turns(&Pacer::new(true), 6).await, [0, 0, 0, 4, 8, 12]);
    }

    #[tokio::test(start_paused = true)]
    async fn a_refunded_turn_can_be_used_again() {
        let pacer = Pacer::new(true);
        seconds_of_turns(&pacer, 3).await;
        assert!(!pacer.try_spend(&budget()[0]));
        pacer.refund(&budget());
        assert_eq!(seconds_of_turns(&pacer, 2).await, [0, 4]);
    }

    #[tokio::test(start_paused = true)]
    async fn with_pacing_off_only_the_platform_can_make_it_wait() {
        let pacer = Pacer::new(false);
        pacer.block(&chat_key(), Duration::from_secs(7));
        assert_eq!(seconds_of_turns(&pacer, 5).await, [7; 5]);
    }
}
