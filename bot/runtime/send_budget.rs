//! Rate budgets across processes. Each process counts its own sends, and with peers also keeps a
//! shared count in the database. While the database is down, only the local count applies.

use std::time::Duration;

use futures::future::OptionFuture;
use tokio::time::sleep;

use super::App;
use crate::chat::Budget;
use crate::store::{ChatKey, Tx};
use crate::time::{duration, millis};

/// Waits until the chat may be sent a message, and spends one send from each budget.
pub async fn wait(app: &App, chat_key: &ChatKey, budgets: &[Budget]) {
    // Spend the budgets in order, so that a slow chat holds no slot in the bot-wide queue.
    for budget in budgets {
        spend(app, budget).await;
    }
    loop {
        app.pacer.wait_until_open(chat_key).await;
        let Some(mut tx) = shared_connection(app).await else { return };
        match tx.budget_debt(&block_key(chat_key)).await {
            Ok(left @ 1..) => app.pacer.block(chat_key, duration(left)),
            _ => return,
        }
    }
}

pub async fn spend(app: &App, budget: &Budget) {
    let own_turn = OptionFuture::from(app.pacer.reserve_send(budget));
    let cost = millis(budget.every);
    let debt = async {
        let mut tx = if app.pacer.is_on() { shared_connection(app).await? } else { return None };
        tx.spend_budget(&budget.key, cost).await.ok()
    };
    if let Some(debt) = debt.await {
        sleep(duration(debt - cost * i64::from(budget.burst))).await;
    }
    own_turn.await;
}

/// Gives back a reserved send that was not used.
pub async fn refund(app: &App, budgets: &[Budget]) {
    app.pacer.refund(budgets);
    for budget in budgets.iter().filter(|_| app.pacer.is_on()) {
        if let Some(mut tx) = shared_connection(app).await {
            tx.spend_budget(&budget.key, -millis(budget.every)).await.ok();
        }
    }
}

/// Blocks sends to the chat in every process for `time`, after a platform's 429.
pub async fn block(app: &App, chat_key: &ChatKey, time: Duration) {
    app.pacer.block(chat_key, time);
    if let Some(mut tx) = shared_connection(app).await {
        tx.block_budget(&block_key(chat_key), millis(time)).await.ok();
    }
}

fn block_key(chat_key: &ChatKey) -> String {
    format!("closed:{}:{}", chat_key.platform.name(), chat_key.chat)
}

async fn shared_connection(app: &App) -> Option<Tx> {
    if app.cluster.peers() == 0 || app.health.is_database_out() {
        return None;
    }
    app.store.autocommit().await.ok()
}
