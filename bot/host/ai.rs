//! Advances a match without a player's input: first the AI's moves, then the timers.

use rand::SeedableRng;
use turnstone_games::{Rng, Seat, Status};

use super::{Error, MatchTx};
use crate::game_api::DynMatch;
use crate::model::{Control, LogEntry, Match, MatchId, Occupant};
use crate::runtime::App;

/// The most AI moves in one transaction, which matters when only AI seats are left.
const AI_MOVES_AT_ONCE: usize = 200;

/// Plays the AI's moves and runs the timers that are due. A turn times out only if `tested`, which
/// means that the players' platforms were checked for an outage after the deadline.
pub async fn advance(app: &App, record: &Match, tested: bool) -> Result<(), Error> {
    let id = record.id;
    let plan = if record.awaited_ai().is_empty() { None } else { Some(plan(app, id).await?) };
    let mut match_tx = MatchTx::lock(app, app.store.write().await?, id).await?;
    // If anything was played during the search, the match stays due and is planned again.
    if let Some(plan) = plan.filter(|plan| plan.after == match_tx.record.inputs) {
        for (seat, action) in plan.moves {
            if !match_tx.record.awaited_ai().contains(&seat) {
                break;
            }
            match_tx.play_for_ai(seat, action).await?;
        }
    }
    match_tx.run_due_timers(tested).await?;
    match_tx.commit().await
}

impl MatchTx<'_> {
    /// Plays the AI's replies that need no search, which saves them a transaction of their own.
    pub async fn play_quick_replies(&mut self) -> Result<(), Error> {
        let mut rng = Rng::seed_from_u64(rand::random());
        for _ in 0..AI_MOVES_AT_ONCE {
            let Some(&seat) = self.record.awaited_ai().first() else { break };
            let Occupant { player, level, .. } = *self.occupant(seat);
            let game = self.game().await?;
            if player.is_some() || !game.answers_at_once(seat, level) {
                break;
            }
            let action = game.ai_action(seat, level, &mut rng);
            self.play_for_ai(seat, action).await?;
        }
        Ok(())
    }

    async fn play_for_ai(&mut self, seat: Seat, action: String) -> Result<(), Error> {
        if !self.game().await?.act(seat, &action) {
            return Err(Error::Broken(format!("the AI's move `{action}` was refused")));
        }
        self.record_input(LogEntry::Act { seat, action, by_ai: true });
        Ok(())
    }
}

struct Plan {
    /// The length of the input log when the moves were planned.
    after: i64,
    moves: Vec<(Seat, String)>,
}

/// Computes the AI's moves on a copy of the game, with no lock held.
async fn plan(app: &App, id: MatchId) -> Result<Plan, Error> {
    let stored = app.store.autocommit().await?.match_with_snapshot(id).await?;
    let (record, snapshot) = stored.ok_or(Error::NoMatch)?;
    let mut game = record.load(snapshot.as_ref())?;
    let search = move || Plan { after: record.inputs, moves: ai_moves(&record, game.as_mut()) };
    Ok(tokio::task::spawn_blocking(search).await?)
}

/// Everything that the AI can play before a human has to answer.
fn ai_moves(record: &Match, game: &mut dyn DynMatch) -> Vec<(Seat, String)> {
    let mut rng = Rng::seed_from_u64(rand::random());
    let passive_on_timeout =
        record.dyn_game().is_ok_and(|kind| kind.info().timeouts.passive_on_timeout);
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
        let action = if record.is_rated() || (passive_on_timeout && missed_one) {
            game.passive_action(seat)
        } else if missed_one {
            game.cover_action(seat, occupant.level, &mut rng)
        } else {
            game.ai_action(seat, occupant.level, &mut rng)
        };
        let accepted = game.act(seat, &action);
        moves.push((seat, action));
        if !accepted {
            break;
        }
    }
    moves
}
