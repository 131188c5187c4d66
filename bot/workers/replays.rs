//! Draws the replays that players have asked for, one at a time, and posts each to its chat.

use std::sync::Arc;

use tokio::sync::mpsc;

use crate::chat::{Attachment, Screen, Text};
use crate::host::Error;
use crate::i18n::t;
use crate::runtime::{App, ReplayRequest, paced};
use crate::screens::{read_seat_names, summary};

pub async fn run(app: Arc<App>, mut orders: mpsc::Receiver<ReplayRequest>) {
    while let Some(Some(order)) = app.stopping.run_until_cancelled(orders.recv()).await {
        let screen = match draw(&app, &order).await {
            Ok(screen) => screen,

            Err(error) => {
                tracing::error!(
                    "cannot replay match {}: {:?}",
                    order.record.id.0,
                    error.to_string()
                );
                Screen::new(t!(order.lang, "went-wrong"))
            }
        };
        // Post in a separate task, so that a slow chat does not delay other replays.
        app.tasks.spawn(post(Arc::clone(&app), order, screen));
    }
}

async fn draw(
    app: &App,
    &ReplayRequest { ref record, ref place, lang, .. }: &ReplayRequest,
) -> Result<Screen, Error> {
    let mut tx = app.store.read().await?;
    let (log, end) = (tx.input_log(record.id).await?, tx.snapshot(record.id).await?);
    let is_whole = i64::try_from(log.len()) == Ok(record.inputs);
    let Some(end) = end.filter(|_| is_whole) else {
        return Ok(Screen::new(t!(lang, "replay-gone")));
    };
    let names = read_seat_names(&mut tx, record, record.community_in(place), lang).await?;
    let title = t!(
        lang,
        "replay-title",
        summary = &summary(&mut tx, record, None, record.community_in(place), lang).await?
    );
    drop(tx);

    let game = record.dyn_game()?;
    let gif = tokio::task::spawn_blocking(move || game.replay(&log, &end, &names, lang)).await?;
    let Some(bytes) = gif.map(Into::into) else {
        return Ok(Screen::new(t!(lang, "replay-rules-changed")));
    };
    let file = Attachment { name: "replay.gif".into(), media_type: "image/gif", bytes };
    Ok(Screen { file: Some(file), ..Screen::new(Text::titled(title)) })
}

async fn post(
    app: Arc<App>,
    ReplayRequest { place, lang, event, .. }: ReplayRequest,
    screen: Screen,
) {
    let Some(client) = app.client(place.platform) else { return };
    // Under the replay's own nonce, the apology would replace a replay that did arrive.
    let apology = (Screen::new(t!(lang, "replay-not-sent")), format!("{event}!"));
    for (screen, nonce) in [(screen, event), apology] {
        match paced(&app, client, &place, || client.send(&place, &screen, &nonce)).await {
            Ok(_) => return,
            Err(error) => tracing::warn!("cannot post a replay: {:?}", error.to_string()),
        }
    }
}
