//! Finds the matches with a deadline or an AI move due, and sees to them.

use std::sync::Arc;

use rand::SeedableRng;
use turnstone_games::{Rng, Seat, Status};

use super::{Control, Error, LogEntry, Match, MatchId, MatchTx, guarded};
use crate::app::App;
use crate::clock::SECOND;
use crate::cluster::LeaseKey;
use crate::games::DynMatch;
use crate::job_pool::JobPool;
use crate::{monitor, store};

/// Bounds one transaction when only AI seats are left.
const AI_MOVES_AT_ONCE: usize = 200;

pub async fn run(app: Arc<App>) {
    let mut job_pool = JobPool::new(&app, "timers");
    loop {
        let swept = sweep(&app, &mut job_pool).await;
        if !job_pool.wait(swept, &app.timers_changed).await {
            return;
        }
    }
}

/// Returns when to look again.
async fn sweep(app: &Arc<App>, job_pool: &mut JobPool<MatchId>) -> store::Result<i64> {
    let bit = |lease_key| if let LeaseKey::Timers(slice) = lease_key { 1 << slice } else { 0 };
    let (slices, soon) =
        (app.cluster.lease_keys().into_iter().map(bit).sum(), app.clock.now() + SECOND);
    let wakes = async {
        let mut tx = app.store.autocommit().await?;
        let (wakes, stored) = (tx.next_wakes(slices, soon).await?, tx.clock_time().await?);
        drop(tx);
        // After the read, which may have waited out an outage.
        let jumped = app.clock.keep(&app.store, app.cluster.peers() == 0, stored).await?;
        if jumped {
            app.wake_here();
        }
        Ok(wakes)
    };
    let wakes = wakes.await;
    app.health.set_database_out(wakes.as_ref().is_err_and(store::is_outage));
    let wakes = wakes?;
    let now = app.clock.now();
    for (id, at) in wakes {
        if at > now {
            return Ok(at.min(now + SECOND));
        }
        let Some(lease) = app.cluster.lease(LeaseKey::timers_of(id)) else { continue };
        let app = Arc::clone(app);
        job_pool.spawn(id, lease, async move { guarded(&app, id, process_match(&app, id)).await });
    }
    Ok(soon.min(now + SECOND))
}

async fn process_match(app: &App, id: MatchId) -> Result<(), Error> {
    let mut tx = app.store.read().await?;
    let record = tx.find_match(id).await?.ok_or(Error::NoMatch)?;
    let snapshot = if record.awaited_ai().is_empty() { None } else { Some(tx.snapshot(id).await?) };
    drop(tx);
    // Nobody loses a turn to an outage that has not been noticed yet.
    let tested = record.is_time_up(app.clock.now());
    if tested {
        monitor::refresh(app, &record.clocked_platforms()).await?;
    }
    let plan = match snapshot {
        Some(snapshot) => Some(plan(record.load(snapshot.as_ref())?, record).await?),
        None => None,
    };
    let mut match_tx = MatchTx::lock(app, app.store.write().await?, id).await?;
    // If anything was played during the search, the match stays due and is planned again.
    if let Some(plan) = plan.filter(|plan| plan.after == match_tx.record.inputs) {
        for (seat, action) in plan.moves {
            if !match_tx.record.awaited_ai().contains(&seat) {
                break;
            }
            if !match_tx.game().await?.act(seat, &action) {
                return Err(Error::Broken(format!("the AI's move `{action}` was refused")));
            }
            match_tx.played(LogEntry::Act { seat, action, by_ai: true });
        }
    }
    match_tx.run_due_timers(tested).await?;
    match_tx.commit().await
}

struct Plan {
    /// The length of the log that it follows on from.
    after: i64,
    moves: Vec<(Seat, String)>,
}

/// Searches on a copy, with no lock held.
async fn plan(mut game: Box<dyn DynMatch>, record: Match) -> Result<Plan, Error> {
    let search = move || Plan { after: record.inputs, moves: ai_moves(&record, game.as_mut()) };
    Ok(tokio::task::spawn_blocking(search).await?)
}

/// Everything that the AI can play before a human has to answer.
fn ai_moves(record: &Match, game: &mut dyn DynMatch) -> Vec<(Seat, String)> {
    let mut rng = Rng::seed_from_u64(rand::random());
    let silence_holds = record.dyn_game().is_ok_and(|kind| kind.patience().silence_holds);
    let mut moves = Vec::new();
    while let (Status::Waiting(prompt), true) = (game.status(), moves.len() < AI_MOVES_AT_ONCE) {
        let mut seats = prompt.seats.iter().map(|&seat| (seat, &record.occupants[seat.index()]));
        let same_turn = record.turn.as_ref().is_some_and(|turn| turn.number == prompt.turn);
        let Some((seat, occupant)) = seats
            .find(|(_, occupant)| (same_turn && occupant.covered) || record.ai_holds(occupant))
        else {
            break;
        };
        let missed_one = occupant.control == Control::Human;
        let action = if record.is_rated() || (silence_holds && missed_one) {
            game.hold(seat)
        } else if missed_one {
            game.stand_in(seat, occupant.level, &mut rng)
        } else {
            game.think(seat, occupant.level, &mut rng)
        };
        let accepted = game.act(seat, &action);
        moves.push((seat, action));
        if !accepted {
            break;
        }
    }
    moves
}
