//! `setWebhook`, and posting updates until they are answered with a success.

use std::collections::BTreeSet;
use std::time::Duration;

use futures::StreamExt;
use futures::stream::FuturesUnordered;
use serde_json::{Value, json};

use super::errors::{invalid, refused};
use super::polling::count_out;
use crate::support::flood::Refusal;
use crate::support::http::{Fields, Reply};
use crate::support::hub::Hub;
use crate::support::world::{Id, World, unix_time};

const RETRY: Duration = Duration::from_millis(200);

const SET_EVERY: Duration = Duration::from_secs(1);

pub struct Webhook {
    pub url: String,
    secret: String,
}

pub fn set(world: &mut World, body: &Value) -> Result<Value, Reply> {
    if !body["url"].text().starts_with("https://") {
        return Err(invalid("bad webhook: An HTTPS URL must be provided for webhook"));
    }
    let now = world.now();
    if world.telegram.webhook_set_at.is_some_and(|at| now < at + SET_EVERY) {
        return Err(refused(Refusal::Wait { time: SET_EVERY, impatient: false }));
    }
    world.telegram.webhook_set_at = Some(now);
    world.telegram.allowed_updates = body["allowed_updates"].items().to_vec();
    let [url, secret] = ["url", "secret_token"].map(|field| body[field].text().to_owned());
    world.telegram.webhook = Some(Webhook { url, secret });
    world.connected = true;
    Ok(json!(true))
}

/// Never ends.
pub async fn post_updates(hub: Hub) {
    hub.until(|| hub.read(|world| world.telegram.webhook.as_ref().map(drop))).await;
    let client = reqwest::Client::builder().no_proxy().build().expect("a client");
    let post = async |url: String, update: Value| {
        let secret = hub.read(|world| world.telegram.webhook.as_ref().map(|it| it.secret.clone()));
        let call =
            client.post(url).header("X-Telegram-Bot-Api-Secret-Token", secret.unwrap_or_default());
        if call.json(&update).send().await.is_ok_and(|answer| answer.status().is_success()) {
            hub.write(|world| world.telegram.pending.retain(|it| id_of(it) != id_of(&update)));
        } else {
            hub.write(|world| world.telegram.webhook_failed_at = Some(unix_time()));
            tokio::time::sleep(RETRY).await;
        }
        id_of(&update)
    };

    let (mut under_way, mut posts, mut turn) = (BTreeSet::new(), FuturesUnordered::new(), 0);
    loop {
        let is_new = |update: &&Value| !under_way.contains(&id_of(update));
        let due = hub.until(|| {
            hub.read(|World { telegram: state, mishaps, .. }| {
                let due = state.pending.iter().filter(is_new).chain(&state.repeats).count();
                (due > 0
                    && !state.forward_to.is_empty()
                    && state.webhook.is_some()
                    && mishaps.held.is_none())
                .then_some(())
            })
        });
        tokio::select! {
            Some(id) = posts.next() => {
                under_way.remove(&id);
            }
            () = due => {
                let (updates, urls) = hub.write(|world| {
                    let mut updates = std::mem::take(&mut world.telegram.repeats);
                    updates.extend(world.telegram.pending.iter().filter(is_new).cloned());
                    (count_out(world, updates), world.telegram.forward_to.clone())
                });
                for update in updates.into_iter().filter(|_| !urls.is_empty()) {
                    turn += 1;
                    under_way.insert(id_of(&update));
                    posts.push(post(urls[turn % urls.len()].clone(), update));
                }
            }
        }
    }
}

fn id_of(update: &Value) -> Option<Id> {
    update["update_id"].number()
}
