//! A running night: counts the tables that have ended, and opens new ones.

use super::NightTx;
use super::pairing::arena_tables;
use super::scoring::{Outcome, outcomes};
use crate::game_api::{DynGame, Sides, find_game};
use crate::host::{Arranged, Arrangement, Error, arrange, call_time};
use crate::model::night::{Attendance, Table};
use crate::model::{Origin, Partner};
use crate::settings;
use crate::store::{self, Attendee};
use crate::time::{MINUTE, SECOND};

/// How long after its end a night waits for its last tables.
const OVERTIME: i64 = 10 * MINUTE;
const LONGEST_TABLE: i64 = 30 * MINUTE;
/// How long a knockout waits for a player who is in some other live match.
const WAIT_FOR_BUSY: i64 = 3 * MINUTE;
/// The most tables that one transaction opens, so that it keeps no tap waiting long.
const TABLES_AT_ONCE: usize = 8;
/// The time between steps when nobody is waiting. The end of a table brings a step forward.
const IDLE_STEP: i64 = 10 * SECOND;

impl NightTx<'_> {
    pub(super) async fn run_tables(mut self) -> Result<Self, Error> {
        let elapsed = self.now - self.night.play.began_at;
        let must_end = elapsed > self.night.length() + OVERTIME;
        self = self.count_tables(must_end).await?;
        let part = self.night.parts().find(|part| elapsed < part.ends_after);
        let game = part.map(|part| part.game.to_owned());
        let play = &mut self.night.play;
        let is_in: Vec<_> = (0..play.entrants.len()).map(|it| play.is_in_the_running(it)).collect();
        play.bracket.iter_mut().for_each(|bracket| bracket.pass_byes(|number| is_in[number]));
        let is_decided = play.bracket.as_ref().is_some_and(|bracket| bracket.is_decided());
        play.current_game = game.filter(|_| !is_decided);

        let mut step = IDLE_STEP;
        match play.current_game.as_deref().and_then(find_game) {
            None if play.tables.is_empty() => return self.finish().await,
            None => {}
            Some(game) => (self, step) = self.open_tables(game).await?,
        }
        self.night.wake_at = Some(self.now + step);
        Ok(self)
    }

    /// Scores the tables that are over, after ending those that have taken too long.
    pub(super) async fn count_tables(mut self, must_end: bool) -> Result<Self, Error> {
        for table in self.night.play.tables.clone() {
            let mut found = self.tx.find_match(table.match_id).await;
            if matches!(&found, Ok(Some(record)) if !record.is_over()) {
                if !must_end && self.now - table.opened_at < LONGEST_TABLE {
                    continue;
                }
                self.tx = call_time(self.app, self.tx, table.match_id).await?;
                found = self.tx.find_match(table.match_id).await;
            }
            let players = table.seats.iter().map(|&number| Some(self.attendee(number)?.player));
            let outcomes = match found {
                Ok(Some(record)) => outcomes(&record, &Vec::from_iter(players)),
                Ok(None) | Err(store::Error::Decode(_)) => vec![Outcome::Void; table.seats.len()],
                Err(error) => return Err(error.into()),
            };
            self.night.play.count_table(&table, &outcomes, self.now);
        }
        Ok(self)
    }

    /// Seats whoever can be seated. Returns the time until the next step.
    async fn open_tables(mut self, game: &'static dyn DynGame) -> Result<(Self, i64), Error> {
        let play = &self.night.play;
        let mut waiting = play.present();
        waiting.retain(|&it| {
            !play.is_at_a_table(it)
                && play.bracket.as_ref().is_none_or(|bracket| bracket.is_still_in(it))
        });
        let rested = waiting.iter().filter(|&&number| play.entrants[number].free_at <= self.now);
        let rested: Vec<_> = rested.filter_map(|&number| self.attendee(number).cloned()).collect();
        self.tx.lock_players(rested.iter().map(|attendee| attendee.player).collect()).await?;
        let mut free = Vec::new();
        for attendee in rested {
            free.extend((!self.tx.plays_live(attendee.player).await?).then_some(attendee.number));
        }
        let rules = game.info().night.ok_or(Error::NoMatch)?;
        let tables = match self.night.play.bracket.is_some() {
            true => self.knockout_tables(&free),
            false => arena_tables(&self.night.play, &free, rules.seats, self.now),
        };
        let step = match () {
            () if tables.len() > TABLES_AT_ONCE => 0,
            () if waiting.len() > tables.concat().len() => SECOND,
            () => IDLE_STEP,
        };
        for seats in tables.into_iter().take(TABLES_AT_ONCE) {
            self = self.open_table(game, seats, rules.seats, rules.mode).await?;
        }
        Ok((self, step))
    }

    /// The bracket's pairs of whom both are free. A player who stays busy elsewhere is out.
    fn knockout_tables(&mut self, free: &[usize]) -> Vec<Vec<usize>> {
        let (play, mut tables) = (&mut self.night.play, Vec::new());
        for pair in play.bracket.iter().flat_map(|bracket| bracket.pairs()).collect::<Vec<_>>() {
            let due_since = pair.map(|number| play.entrants[number].free_at).into_iter().max();
            if pair.iter().all(|number| free.contains(number)) {
                tables.push(pair.into());
            } else if !play.is_at_a_table(pair[0]) && due_since < Some(self.now - WAIT_FOR_BUSY) {
                for number in pair.into_iter().filter(|number| !free.contains(number)) {
                    play.entrants[number].attendance = Attendance::Silent;
                }
            }
        }
        tables
    }

    async fn open_table(
        mut self,
        game: &'static dyn DynGame,
        seats: Vec<usize>,
        size: usize,
        mode: &str,
    ) -> Result<Self, Error> {
        let mut sides = Vec::new();
        for chat in self.chats.clone() {
            sides.push((settings::language(&self.tx.settings_in(&chat).await?), chat));
        }
        let picked =
            (game.info().sides == Sides::Secret).then(|| self.night.play.pick(&seats)).flatten();
        let arranged =
            |&Attendee { number, player, ref community, ref private_chat }: &Attendee| {
                let (lang, chat) = sides
                    .iter()
                    .find(|(_, chat)| chat.community.as_ref() == Some(community))?
                    .clone();
                Some(Arranged {
                    player,
                    chat,
                    lang,
                    private_chat: private_chat.clone(),
                    picked: picked == Some(number),
                })
            };
        let arrangement = Arrangement {
            game,
            mode,
            origin: Origin::Night(self.night.id),
            home: self.night.home.clone(),
            lang: sides[0].0,
            partner: sides.get(1).map(|(lang, chat)| Partner {
                chat: chat.clone(),
                language: lang.code().to_owned(),
            }),
            players: seats.iter().filter_map(|&number| arranged(self.attendee(number)?)).collect(),
            seats: size,
        };
        let match_id;
        (self.tx, match_id) = arrange(self.app, self.tx, arrangement).await?;
        self.night.play.tables.push(Table {
            match_id,
            has_ai: seats.len() < size,
            seats,
            opened_at: self.now,
        });
        Ok(self)
    }
}
