//! Finds the matches with a deadline or an AI move due, and sees to them.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use rand::SeedableRng;
use turnstone_games::{Rng, Seat, Status};

use super::{Control, Desk, Fault, Logged, Match, MatchId, guarded};
use crate::app::App;
use crate::clock::{DAY, HOUR, SECOND};
use crate::crew::Crew;
use crate::games::Live;
use crate::store;

const MATCHES_AT_ONCE: i64 = 32;
/// Bounds one transaction when only AI seats are left.
const AI_MOVES_AT_ONCE: usize = 200;
/// Longer than any platform keeps repeating an event.
const EVENT_MEMORY: i64 = 3 * DAY;

pub async fn run(app: Arc<App>) {
    let mut crew = Crew::new(&app, "timers");
    let mut next_tidy = app.clock.now();
    loop {
        let swept = sweep(&app, &mut crew, &mut next_tidy).await;
        if !crew.rest(swept, &app.timers_changed).await {
            return;
        }
    }
}

/// Returns when to look again.
async fn sweep(
    app: &Arc<App>,
    crew: &mut Crew<MatchId>,
    next_tidy: &mut i64,
) -> store::Result<i64> {
    let wakes = async { app.store.read().await?.next_wakes(MATCHES_AT_ONCE).await }.await;
    app.database_out.store(wakes.as_ref().is_err_and(store::is_outage), Ordering::Relaxed);
    let wakes = wakes?;
    // After the read, which may have waited out an outage.
    app.clock.keep(&app.store).await?;
    let now = app.clock.now();
    if now >= *next_tidy {
        app.pacer.prune();
        let mut tx = app.store.write().await?;
        tx.forget_events(now - EVENT_MEMORY).await?;
        tx.forget_invitations(now).await?;
        tx.forget_codes(now).await?;
        tx.prune_moderation().await?;
        let more_to_prune = tx.prune_standings().await?;
        tx.commit().await?;
        *next_tidy = now + if more_to_prune { SECOND } else { HOUR };
    }

    for (id, at) in wakes {
        if at > now {
            return Ok(at.min(now + SECOND));
        }
        let app = Arc::clone(app);
        crew.assign(id, async move { guarded(&app, id, see_to(&app, id)).await });
    }
    Ok(now + SECOND)
}

async fn see_to(app: &App, id: MatchId) -> Result<(), Fault> {
    let plan = plan(app, id).await?;
    let mut desk = Desk::lock(app, app.store.write().await?, id).await?;
    // If anything was played during the search, the match stays due and is planned again.
    if let Some(plan) = plan.filter(|plan| plan.after == desk.record.inputs) {
        for (seat, action) in plan.moves {
            if !desk.record.awaited_ai().contains(&seat) {
                break;
            }
            if !desk.game().await?.act(seat, &action) {
                return Err(Fault::Broken(format!("the AI's move `{action}` was refused")));
            }
            desk.played(Logged::Act { seat, action, by_ai: true });
        }
    }
    desk.ring_alarms().await?;
    desk.commit().await
}

struct Plan {
    /// The length of the log that it follows on from.
    after: i64,
    moves: Vec<(Seat, String)>,
}

/// Searches on a copy, with no lock held.
async fn plan(app: &App, id: MatchId) -> Result<Option<Plan>, Fault> {
    let mut tx = app.store.read().await?;
    let record = tx.find_match(id).await?.ok_or(Fault::NoMatch)?;
    if record.awaited_ai().is_empty() {
        return Ok(None);
    }
    let mut game = record.load(tx.snapshot(id).await?.as_ref())?;
    drop(tx);
    let search = move || Plan { after: record.inputs, moves: ai_moves(&record, game.as_mut()) };
    Ok(Some(tokio::task::spawn_blocking(search).await?))
}

/// Everything that the AI can play before a human has to answer.
fn ai_moves(record: &Match, game: &mut dyn Live) -> Vec<(Seat, String)> {
    let mut rng = Rng::seed_from_u64(rand::random());
    let silence_holds = record.kind().is_ok_and(|kind| kind.patience().silence_holds);
    let mut moves = Vec::new();
    while let (Status::Waiting(prompt), true) = (game.status(), moves.len() < AI_MOVES_AT_ONCE) {
        let mut seats = prompt.seats.iter().map(|&seat| (seat, &record.occupants[seat.index()]));
        let same_turn = record.turn.as_ref().is_some_and(|turn| turn.number == prompt.turn);
        let Some((seat, occupant)) =
            seats.find(|(_, sits)| (same_turn && sits.covered) || record.ai_holds(sits))
        else {
            break;
        };
        let holds = record.is_rated() || (silence_holds && occupant.control == Control::Human);
        let action =
            if holds { game.hold(seat) } else { game.think(seat, occupant.level, &mut rng) };
        let accepted = game.act(seat, &action);
        moves.push((seat, action));
        if !accepted {
            break;
        }
    }
    moves
}
