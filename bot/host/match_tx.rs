//! One locked match, and the single place where changes to it are stored.

use serde_json::Value;
use turnstone_games::{Seat, Snapshot, Status};

use super::Error;
use crate::game_api::{DynGame, DynMatch};
use crate::model::{LogEntry, Match, MatchId, Notice, Occupant, Pace, Phase, Turn};
use crate::runtime::App;
use crate::store::{self, MatchIndex, Purpose, Tx};
use crate::time::{DAY, SECOND, millis};

/// How long a board waits for the AI's reply, so that both moves cost one edit.
const AI_REPLY_WAIT: i64 = 5 * SECOND;

/// A transaction on one locked match. Never draw, run the AI or use the network while holding it.
pub struct MatchTx<'a> {
    pub(super) app: &'a App,
    pub tx: Tx,
    pub now: i64,
    pub record: Match,
    pub(super) before: Match,
    /// The game's state, loaded on first use.
    pub(super) game: Option<Box<dyn DynMatch>>,
    stored: Option<Snapshot>,
    /// Each seat's earnings at its last settlement.
    pub(super) earnings: Vec<Value>,
    log: Vec<LogEntry>,
    pub(super) redraw: bool,
    /// The seat whose player's tap changed their own board.
    pub(super) tapped: Option<Seat>,
    /// A report was filed in this transaction. Reports are stored outside the record.
    pub(super) reported: bool,
    /// The seat whose player made this request.
    pub(super) attended: Option<Seat>,
}

impl<'a> MatchTx<'a> {
    pub async fn lock(app: &'a App, mut tx: Tx, id: MatchId) -> Result<Self, Error> {
        let record = tx.lock_match(id).await?.ok_or(Error::NoMatch)?;
        Ok(Self::new(app, tx, record))
    }

    /// Stores the record at once, so that other rows can refer to it.
    pub(super) async fn create(app: &'a App, mut tx: Tx, record: Match) -> Result<Self, Error> {
        save_record(&mut tx, None, &record).await?;
        Ok(Self::new(app, tx, record))
    }

    pub(super) fn new(app: &'a App, tx: Tx, record: Match) -> Self {
        let (now, before) = (app.clock.now(), record.clone());
        Self {
            app,
            tx,
            now,
            record,
            before,
            game: None,
            stored: None,
            earnings: vec![],
            log: vec![],
            redraw: false,
            tapped: None,
            reported: false,
            attended: None,
        }
    }

    pub(super) fn dyn_game(&self) -> Result<&'static dyn DynGame, Error> {
        self.record.dyn_game()
    }

    pub(super) async fn game(&mut self) -> Result<&mut dyn DynMatch, Error> {
        if self.game.is_none() {
            self.stored = self.tx.snapshot(self.record.id).await?;
            let game = self.record.load(self.stored.as_ref())?;
            self.earnings = self.record.seats().map(|(seat, _)| game.earnings(seat)).collect();
            self.game = Some(game);
            self.note_finished_parts();
            self.count_logged_turns().await?;
        }
        Ok(self.game.as_deref_mut().expect("it has just been loaded"))
    }

    pub(super) fn begin(&mut self, game: Box<dyn DynMatch>, start: LogEntry) {
        self.game = Some(game);
        self.record.phase = Phase::Running;
        self.record_input(start);
    }

    /// Logs an input that the game has accepted, and updates the record to the game's new status.
    pub(super) fn record_input(&mut self, input: LogEntry) {
        self.count_deaths(&input);
        self.count_turn(&input);
        self.note_finished_parts();
        self.log.push(input);
        self.redraw();
        match self.game.as_ref().map(|game| game.status()) {
            Some(Status::Over(outcome)) => self.end(Phase::Finished { winners: outcome.winners }),
            Some(Status::Waiting(prompt)) => self.apply_prompt(prompt),
            None => {}
        }
    }

    pub(super) fn has_played(&self) -> bool {
        !self.log.is_empty()
    }

    pub(super) fn apply_prompt(&mut self, prompt: turnstone_games::Prompt) {
        let limit = match self.record.pace() {
            Pace::Live => Some(millis(prompt.limit)),
            Pace::Slow => Some(DAY),
            Pace::Free => self.record.untimed_turn_limit(),
        };
        let last = self.record.turn.take();
        let same_prompt = last.as_ref().is_some_and(|last| last.prompt == prompt.id);
        let same_turn = last.filter(|last| last.number == prompt.turn);
        for (seat, occupant) in (0..).map(Seat).zip(&mut self.record.occupants) {
            let outlasts = |draft| self.game.as_ref().is_some_and(|it| it.outlasts_prompt(draft));
            if !same_prompt && !occupant.draft.is_empty() && !outlasts(&occupant.draft) {
                occupant.draft.clear();
            }
            if same_turn.is_none() || !prompt.seats.contains(&seat) {
                occupant.covered = false;
                occupant.notice.take_if(|it| matches!(it, Notice::Nudge | Notice::YourTurn));
            }
        }
        let is_new_turn = same_turn.is_none();
        self.record.turn = Some(match same_turn {
            Some(turn) => Turn { prompt: prompt.id, waiting: prompt.seats, ..turn },
            None => Turn::new(prompt, limit, self.now),
        });
        if is_new_turn && self.record.pace() == Pace::Slow && self.record.members().count() > 1 {
            for seat in self.record.awaited_humans() {
                if self.attended != Some(seat) {
                    self.occupant(seat).notice.get_or_insert(Notice::YourTurn);
                }
            }
        }
    }

    pub(super) fn end(&mut self, phase: Phase) {
        (self.record.phase, self.record.touched_at) = (phase, self.now);
        (self.record.turn, self.record.views_due_at) = (None, None);
        self.record.guests.clear();
        for occupant in &mut self.record.occupants {
            (occupant.notice, occupant.place) = (None, None);
        }
        self.redraw();
    }

    pub(super) fn occupant(&mut self, seat: Seat) -> &mut Occupant {
        &mut self.record.occupants[seat.index()]
    }

    /// Flags the match's messages to be redrawn after the commit.
    pub(super) fn redraw(&mut self) {
        self.redraw = true;
    }

    /// Records a visible action by a human: resets the idle timer and redraws.
    pub(super) fn touch(&mut self) {
        self.record.touched_at = self.now;
        self.redraw();
    }

    pub async fn commit(mut self) -> Result<(), Error> {
        Box::pin(self.sync_presence()).await?;
        if let Some(seat) = self.attended {
            self.renew_turn(seat);
        }
        let (app, banned) = (self.app, Box::pin(self.apply_reports()).await?);
        let home = self.record.home.community.clone().unwrap_or_default();
        let deadline = self.record.wake_at();
        self.save().await?.commit().await?;
        app.wake_for(deadline);
        for player in banned {
            super::expel(app, &home, player, None).await?;
        }
        Ok(())
    }

    /// Stores the changes, and leaves the transaction open.
    pub(super) async fn save(mut self) -> Result<Tx, Error> {
        let id = self.record.id;
        if let Some(game) = self.game.as_ref().filter(|_| !self.log.is_empty()) {
            self.tx.save_snapshot(id, self.stored.as_ref(), &game.save()).await?;
        }
        for input in &self.log {
            self.tx.log_input(id, self.record.inputs, input).await?;
            self.record.inputs += 1;
        }
        Box::pin(self.settle()).await?;
        self.announce_end().await?;
        self.pause_for_redraw().await?;
        self.post_notices().await?;
        if self.before != self.record {
            save_record(&mut self.tx, Some(&self.before), &self.record).await?;
        }
        if self.redraw {
            let hold =
                if self.record.awaited_ai().is_empty() { 0 } else { self.now + AI_REPLY_WAIT };
            // Those who made a match's last move wait for its result.
            let played = if self.record.is_over() { &self.before } else { &self.record };
            self.tx.mark_posts_dirty(id, self.now, hold, played.board_priority()).await?;
        }
        Ok(self.tx)
    }

    /// Posts each changed notice as a new message, because an edit would not notify the player.
    async fn post_notices(&mut self) -> Result<(), Error> {
        for (seat, occupant) in self.record.seats() {
            let before = self.before.occupants.get(seat.index());
            if before.and_then(|before| before.notice) == occupant.notice {
                continue;
            }
            self.redraw = true;
            let Some(player) = occupant.player else { continue };
            let mut place = self.record.notice_place(occupant).cloned();
            if self.record.has_secret_ping(occupant) {
                let platform = self.record.chat_of(player).place.platform;
                let user = self.tx.account(player, platform).await?;
                place =
                    self.app.client(platform).zip(user).map(|(it, user)| it.direct_place(&user));
            }
            if let Some(place) = place {
                self.tx.post(self.record.id, Purpose::Notice(player), &place, self.now).await?;
            }
        }
        Ok(())
    }
}

/// Stores a record with its index. `before` is `None` for a new match.
pub(super) async fn save_record(
    tx: &mut Tx,
    before: Option<&Match>,
    now: &Match,
) -> store::Result<()> {
    let seats = Some(now.seat_index())
        .filter(|seats| before.map(Match::seat_index).as_ref() != Some(seats));
    tx.save_match(before, now, MatchIndex { wake_at: now.wake_at(), seats }).await
}
