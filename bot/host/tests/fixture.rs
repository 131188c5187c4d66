//! A test fixture with one group chat and one match. The test drives the players, workers and time.

use std::sync::Arc;

use tempfile::TempDir;
use turnstone_games::{Level, Seat};
use turnstone_render::Lang;

use crate::chat::{Chat, Place, Platform, User};
use crate::game_api::{Sides, games};
use crate::host::{self, Actor, Error, MatchTx, Opening, Refusal, TapResult};
use crate::model::{Match, MatchId, Occupant, Reason, Verdict};
use crate::runtime::{App, Options};
use crate::store::{Player, Store};

pub const ANN: usize = 0;
pub const BO: usize = 1;
pub const CY: usize = 2;

pub struct Fixture {
    pub app: Arc<App>,
    chat: Chat,
    players: Vec<Player>,
    /// The match that the other methods act on.
    pub id: MatchId,
    _folder: TempDir,
}

impl Fixture {
    pub async fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::sqlite(folder.path()).await.unwrap();
        let (app, ..) = App::new(store, Options::default()).await.unwrap();
        let (mut tx, mut players) = (app.store.write().await.unwrap(), Vec::new());
        tx.add_community("group", Lang::En).await.unwrap();
        for name in ["Ann", "Bo", "Cy"] {
            let (id, name) = (name.to_owned(), name.to_owned());
            let user = User { id, name, nickname: None, handle: None, lang: None, is_bot: false };
            players.push(tx.upsert_player(Platform::Telegram, &user).await.unwrap());
        }
        tx.commit().await.unwrap();
        let place = Place::new(Platform::Telegram, -1, false);
        let chat = Chat { place, community: Some("group".into()) };
        Self { app, chat, players, id: MatchId(0), _folder: folder }
    }

    /// A lobby hosted by Ann, for the first registered game with these sides.
    pub async fn lobby(sides: Sides, mode: &str) -> Self {
        let mut fixture = Self::new().await;
        fixture.open(sides, mode).await;
        fixture
    }

    /// A running match of Ann and Bo, with its first clock started.
    pub async fn running(sides: Sides, mode: &str) -> Self {
        let fixture = Self::lobby(sides, mode).await;
        fixture.join_and_start().await;
        fixture
    }

    pub async fn open(&mut self, sides: Sides, mode: &str) {
        let game = *games().iter().find(|game| game.info().sides == sides).unwrap();
        let opening = Opening { mode: mode.into(), ..Opening::default() };
        let tx = self.app.store.write().await.unwrap();
        let match_tx = host::open(&self.app, self.actor(ANN), tx, game, opening).await.unwrap();
        let id = match_tx.record.id;
        match_tx.commit().await.unwrap();
        self.id = id;
    }

    pub async fn join_and_start(&self) {
        self.join(BO).await.unwrap();
        self.change(ANN, async |it, ann| it.start(ann).await).await.unwrap();
        self.deliver().await;
    }

    fn actor(&self, who: usize) -> Actor<'_> {
        Actor {
            prefers_direct_chat: false,
            player: &self.players[who],
            user: "",
            chat: &self.chat,
            thread_of: None,
            tapped: false,
            missing_permissions: &[],
            lang: Lang::En,
            shared_lang: Lang::En,
        }
    }

    /// Makes one change as a player, and commits it unless it is refused.
    pub async fn change<T>(
        &self,
        who: usize,
        change: impl AsyncFnOnce(&mut MatchTx<'_>, Actor<'_>) -> Result<T, Error>,
    ) -> Result<T, Refusal> {
        let tx = self.app.store.write().await.unwrap();
        let mut match_tx = MatchTx::lock(&self.app, tx, self.id).await.unwrap();
        match change(&mut match_tx, self.actor(who)).await {
            Ok(done) => {
                match_tx.commit().await.unwrap();
                Ok(done)
            }
            Err(Error::Refused(refusal)) => Err(refusal),
            Err(other) => panic!("{other}"),
        }
    }

    pub async fn join(&self, who: usize) -> Result<(), Refusal> {
        self.change(who, async |it, actor| it.join(actor).await).await
    }

    pub async fn leave(&self, who: usize) -> Result<(), Refusal> {
        self.change(who, async |it, actor| it.leave(actor).await).await
    }

    /// Plays the easy AI's choice for the player whose turn it is.
    pub async fn play_one_move(&self) {
        let (who, record) = (self.mover().await, self.record().await);
        let played = self.change(who, async |it, actor| {
            let (seat, rng) = (record.awaited_humans()[0], &mut rand::make_rng());
            let action = it.game().await?.ai_action(seat, Level::Easy, rng);
            it.play(actor, record.turn.as_ref().map(|turn| turn.prompt), &action).await
        });
        assert_eq!(played.await, Ok(TapResult::Applied));
    }

    /// Plays until Ann and Bo have each had this many turns.
    pub async fn play_turns(&self, turns: u32) {
        let is_behind = |it: &Occupant| it.part.turns.unwrap().own < turns;
        while self.record().await.occupants.iter().any(is_behind) {
            self.play_one_move().await;
        }
    }

    /// Marks every message as sent, as delivery does, which starts the turn's clock.
    pub async fn deliver(&self) {
        let delivery = self.change(ANN, async |it, _| {
            for post in it.tx.posts_of(it.record.id).await? {
                it.tx.mark_post_clean(&post, None, it.now).await?;
            }
            it.delivered().await
        });
        delivery.await.unwrap();
    }

    /// Moves the clock on, and does what the scheduler then would.
    pub async fn pass(&self, millis: i64) {
        self.app.clock.advance(millis);
        while self.record().await.wake_at().is_some_and(|at| at <= self.app.clock.now()) {
            host::advance(&self.app, &self.record().await, true).await.unwrap();
        }
    }

    /// Lets the current turn run out.
    pub async fn time_out(&self) {
        self.deliver().await;
        self.pass(self.limit().await).await;
    }

    pub async fn record(&self) -> Match {
        self.app.store.read().await.unwrap().find_match(self.id).await.unwrap().unwrap()
    }

    pub async fn limit(&self) -> i64 {
        self.record().await.turn.unwrap().limit.unwrap()
    }

    /// The index of the first player whom the turn is waiting for.
    pub async fn mover(&self) -> usize {
        let record = self.record().await;
        let player = record.occupants[record.awaited_humans()[0].index()].player;
        self.players.iter().position(|it| Some(it.id) == player).unwrap()
    }

    pub async fn seat(&self, who: usize) -> Seat {
        self.record().await.seat_of(self.players[who].id).unwrap()
    }

    pub async fn occupant(&self, who: usize) -> Occupant {
        self.record().await.occupants[self.seat(who).await.index()].clone()
    }

    /// The result on the player's card, once they have one.
    pub async fn result(&self, who: usize) -> Option<(Option<Verdict>, Option<Reason>)> {
        self.occupant(who).await.part.result.map(|it| (it.verdict, it.reason))
    }

    /// The player's stored totals in the match's game: played, and won.
    pub async fn totals(&self, who: usize) -> (i64, i64) {
        let (game, mut tx) = (self.record().await.game, self.app.store.read().await.unwrap());
        let record = tx.record(self.players[who].id, &game, Some("group")).await.unwrap();
        (record.played, record.won)
    }

    pub async fn rating(&self, who: usize) -> Option<i64> {
        let game = self.record().await.dyn_game().unwrap();
        let mut tx = self.app.store.read().await.unwrap();
        game.rating(&tx.profile(self.players[who].id, game.id()).await.unwrap())
    }
}
