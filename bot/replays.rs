//! Replays. A tap only joins a short queue; one worker draws them in turn and posts each to its chat.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;
use turnstone_render::Lang;

use crate::app::App;
use crate::caller::Caller;
use crate::chat::{Answer, Attachment, Budget, Place, Screen, Text};
use crate::delivery::paced;
use crate::host::{Error, Match, MatchId, Phase};
use crate::screens::{seat_names, summary};
use crate::words::{refuse, t};

const MOST_WAITING: usize = 4;
const PLAYER_BURST: u32 = 3;
const MINUTE: Duration = Duration::from_secs(60);

pub type Queue = mpsc::Sender<Order>;

pub struct Order {
    /// A finished match.
    record: Match,
    place: Place,
    lang: Lang,
    event: String,
}

pub fn queue() -> (Queue, mpsc::Receiver<Order>) {
    mpsc::channel(MOST_WAITING)
}

pub async fn order(caller: &Caller<'_>, id: MatchId) -> Result<Answer, Error> {
    let (app, lang, place) = (caller.app, caller.lang, caller.chat().place.clone());
    caller.require_permissions()?;
    let mut tx = caller.begin().await?;
    let record = tx.find_match(id).await?.ok_or(Error::NoMatch)?;
    match record.phase {
        Phase::Finished { .. } if record.dyn_game()?.has_replays() => {}
        Phase::Lobby | Phase::Running => return Err(refuse!(lang, "not-over")),
        _ => return Err(refuse!(lang, "replay-none")),
    }
    let slot = app.replays.try_reserve().map_err(|_| refuse!(lang, "replay-busy"))?;
    let key = format!("replay:{}:{}:{}", id.0, place.chat, place.topic);
    let this_one = Budget { key, burst: 1, every: MINUTE };
    if !app.pacer.backlog(std::slice::from_ref(&this_one)).is_zero() {
        return Err(refuse!(lang, "replay-just-asked"));
    }
    let key = format!("replays:{}", caller.player.id.0);
    if !app.pacer.try_spend(&Budget { key, burst: PLAYER_BURST, every: MINUTE }) {
        return Err(refuse!(lang, "replay-too-many"));
    }
    app.pacer.try_spend(&this_one);
    tx.commit().await?;
    slot.send(Order {
        record,
        place,
        lang: caller.shared_lang,
        event: caller.request.event.clone(),
    });
    Ok(Answer::Say(t!(lang, "replay-coming")))
}

pub async fn run(app: Arc<App>, mut orders: mpsc::Receiver<Order>) {
    while let Some(Some(order)) = app.stopping.run_until_cancelled(orders.recv()).await {
        let screen = match draw(&app, &order).await {
            Ok(screen) => screen,
            Err(Error::Refused(reason)) => Screen::new(reason),
            Err(error) => {
                tracing::error!(
                    "cannot replay match {}: {:?}",
                    order.record.id.0,
                    error.to_string()
                );
                Screen::new(t!(order.lang, "went-wrong"))
            }
        };
        // A slow chat holds up nobody else's.
        app.tasks.spawn(post(Arc::clone(&app), order, screen));
    }
}

async fn draw(
    app: &App,
    &Order { ref record, ref place, lang, .. }: &Order,
) -> Result<Screen, Error> {
    let mut tx = app.store.read().await?;
    let (log, end) = (tx.input_log(record.id).await?, tx.snapshot(record.id).await?);
    let is_whole = i64::try_from(log.len()) == Ok(record.inputs);
    let end = end.filter(|_| is_whole).ok_or_else(|| refuse!(lang, "replay-gone"))?;
    let mut players = Vec::new();
    for player in record.occupants.iter().filter_map(|occupant| occupant.player) {
        players.push(tx.player_in(player, record.community_in(place)).await?);
    }
    let title = t!(
        lang,
        "replay-title",
        summary = &summary(&mut tx, record, None, record.community_in(place), lang).await?
    );
    drop(tx);

    let names = seat_names(record, lang, |id| players.iter().find(|player| player.id == id)).drawn;
    let game = record.dyn_game()?;
    let gif = tokio::task::spawn_blocking(move || game.replay(&log, &end, &names, lang)).await?;
    let bytes = gif.ok_or_else(|| refuse!(lang, "replay-rules-changed"))?.into();
    let file = Attachment { name: "replay.gif".into(), media_type: "image/gif", bytes };
    Ok(Screen { file: Some(file), ..Screen::new(Text::titled(title)) })
}

async fn post(app: Arc<App>, Order { place, lang, event, .. }: Order, screen: Screen) {
    let Some(client) = app.client(place.platform) else { return };
    for screen in [screen, Screen::new(t!(lang, "replay-not-sent"))] {
        match paced(&app, client, &place, || client.send(&place, &screen, &event)).await {
            Ok(_) => return,
            Err(error) => tracing::warn!("cannot post a replay: {:?}", error.to_string()),
        }
    }
}
