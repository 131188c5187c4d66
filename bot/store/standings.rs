//! The leaderboards. The SQL view `entries` decides which results count on which board.

use strum::{EnumString, IntoStaticStr};

use super::db::args;
use super::{Result, Tx};
use crate::chat::Platform;
use crate::model::{MatchId, PlayerId};
use crate::time::{DAY, monday_of, this_week, today, unix_now, week_of};

/// The last place that is computed, because finding a place scans every row ahead of it.
pub const LAST_COUNTED_PLACE: i64 = 10_000;
/// The most rows that one transaction prunes.
const PRUNED_AT_ONCE: i64 = 2_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Period {
    /// A week of season points, which a [`Standing`] holds as its `wins`. Its `tally` is the wins.
    Season,
    Week,
    AllTime,
    /// One day's ranked attempts at the daily challenge.
    Daily,
    Rating,
}

impl Period {
    pub const ALL: [Self; 5] = [Self::Season, Self::Week, Self::AllTime, Self::Daily, Self::Rating];

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The number of the current week or day. 0 for the boards that never reset.
    fn nth(self) -> i64 {
        match self {
            Self::Season | Self::Week => this_week(),
            Self::Daily => today(),
            Self::AllTime | Self::Rating => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leaderboard<'a> {
    /// `None` for all games together.
    pub game: Option<&'a str>,
    /// `None` for everyone.
    pub community: Option<&'a str>,
    pub period: Period,
    /// The day of a daily board, or any day of a season, in days since the Unix epoch. `None` for
    /// today.
    pub day: Option<i64>,
    /// The reader's platform. The playground has a global board of its own.
    pub platform: Platform,
}

impl<'a> Leaderboard<'a> {
    pub fn of_everyone(game: &'a str, period: Period, platform: Platform) -> Self {
        Self { game: Some(game), community: None, period, day: None, platform }
    }

    /// A week's season on a server, or with no `community`, everyone's.
    pub fn season(week: i64, community: Option<&'a str>, platform: Platform) -> Self {
        Self { game: None, community, period: Period::Season, day: Some(monday_of(week)), platform }
    }

    fn key(self) -> (&'static str, i64, &'a str, &'a str) {
        let everyone =
            if self.platform == Platform::Playground { "playground:everyone" } else { "" };
        let nth = match (self.period, self.day) {
            (Period::Daily, Some(day)) => day,
            (Period::Season, Some(day)) => week_of(day),
            _ => self.period.nth(),
        };
        (self.period.name(), nth, self.game.unwrap_or(""), self.community.unwrap_or(everyone))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub player: PlayerId,
    /// The rank from 1, shared by tied players. `None` beyond [`LAST_COUNTED_PLACE`].
    pub place: Option<i64>,
    pub played: i64,
    pub wins: i64,
    /// The best score, or the rating on a rating board.
    pub best: i64,
    pub tally: i64,
}

type StandingRow = (i64, i64, i64, i64, i64);

fn standing((player, played, wins, best, tally): StandingRow, place: Option<i64>) -> Standing {
    Standing { player: PlayerId(player), place, played, wins, best, tally }
}

/// Gives places to rows that are in order from the top.
fn placed(rows: Vec<StandingRow>) -> Vec<Standing> {
    let marks = |&(_, _, wins, best, tally): &StandingRow| (wins, best, tally);
    let mut standings = Vec::new();
    for tied in rows.chunk_by(|a, b| marks(a) == marks(b)) {
        let place = standings.len() as i64 + 1;
        standings.extend(tied.iter().map(|row| standing(*row, Some(place))));
    }
    standings
}

pub(super) const LEADERS: &str = "SELECT player_id, played, wins, best, tally FROM standings
    WHERE period = $1 AND nth = $2 AND game = $3 AND community = $4
    ORDER BY wins DESC, best DESC, tally DESC, player_id DESC LIMIT 10";

pub(super) const OWN_LINE: &str = "SELECT player_id, played, wins, best, tally FROM standings
    WHERE period = $1 AND nth = $2 AND game = $3 AND community = $4 AND player_id = $5";

/// Counts the players ahead of a score. The `ORDER BY` makes Postgres use the index, where it would
/// otherwise scan the table.
pub(super) const AHEAD: &str = "SELECT COUNT(*) FROM (
        SELECT wins FROM standings
        WHERE period = $1 AND nth = $2 AND game = $3 AND community = $4
          AND (wins, best, tally) > ($5, $6, $7)
        ORDER BY wins, best, tally LIMIT $8
    ) AS ahead";

impl Tx {
    /// The board's top ten.
    pub async fn leaders(&mut self, board: Leaderboard<'_>) -> Result<Vec<Standing>> {
        if let Some(all) = self.circle_standings(board).await? {
            return Ok(all.into_iter().take(10).collect());
        }
        let (period, nth, game, community) = board.key();
        Ok(placed(self.all(LEADERS, args![period, nth, game, community]).await?))
    }

    /// The whole board, if it is one that leaves out banned players: a pair's, on which the two
    /// communities' lines are added up, or a server's season.
    async fn circle_standings(&mut self, board: Leaderboard<'_>) -> Result<Option<Vec<Standing>>> {
        let Some(community) = board.community else { return Ok(None) };
        let circle = self.circle(community).await?;
        if circle.partner.is_none() && board.period != Period::Season {
            return Ok(None);
        }
        let sql =
            "SELECT player_id, CAST(SUM(played) AS BIGINT), CAST(SUM(wins) AS BIGINT), MAX(best),
                          CAST(SUM(tally) AS BIGINT)
                   FROM standings AS line
                   WHERE period = $1 AND nth = $2 AND game = $3 AND community IN ($4, $5)
                   AND NOT EXISTS (
                       SELECT 1 FROM bans WHERE bans.player_id = line.player_id
                       AND bans.community IN ($4, $5))
                   GROUP BY player_id ORDER BY 3 DESC, 4 DESC, 5 DESC, 1 DESC";
        let ((period, nth, game, _), [own, partner]) = (board.key(), circle.ids());
        Ok(Some(placed(self.all(sql, args![period, nth, game, own, partner]).await?)))
    }

    pub async fn standing(
        &mut self,
        board: Leaderboard<'_>,
        player: PlayerId,
    ) -> Result<Option<Standing>> {
        if let Some(all) = self.circle_standings(board).await? {
            return Ok(all.into_iter().find(|standing| standing.player == player));
        }
        let (period, nth, game, community) = board.key();
        let row: Option<StandingRow> =
            self.first(OWN_LINE, args![period, nth, game, community, player]).await?;
        let Some(row @ (_, _, wins, best, tally)) = row else { return Ok(None) };
        let marks = args![period, nth, game, community, wins, best, tally, LAST_COUNTED_PLACE];
        let (ahead,): (i64,) = self.one(AHEAD, marks).await?;
        Ok(Some(standing(row, (ahead < LAST_COUNTED_PLACE).then_some(ahead + 1))))
    }

    /// Adds a newly stored result to the leaderboards.
    pub(super) async fn enter_result(&mut self, match_id: MatchId, player: PlayerId) -> Result<()> {
        let sql = "INSERT INTO standings
                       (player_id, period, nth, game, community, played, wins, best, tally)
                   SELECT player_id, period, nth, game, community, 1, wins, best, tally
                   FROM entries WHERE match_id = $1 AND player_id = $2
                   ON CONFLICT (player_id, period, nth, game, community) DO UPDATE
                   SET played = standings.played + 1,
                       wins = standings.wins + excluded.wins,
                       best = CASE WHEN excluded.best > standings.best
                                   THEN excluded.best ELSE standings.best END,
                       tally = standings.tally + excluded.tally";
        self.run(sql, args![match_id, player]).await.map(drop)
    }

    /// Stores the player's rating on each board where they have a result in that game.
    pub async fn set_rating(
        &mut self,
        player: PlayerId,
        game: &str,
        rating: Option<i64>,
    ) -> Result<()> {
        let sql = "DELETE FROM standings WHERE player_id = $1 AND period = 'rating' AND nth = 0 AND game = $2";
        self.run(sql, args![player, game]).await?;
        let Some(rating) = rating else { return Ok(()) };
        let sql = "INSERT INTO standings
                       (player_id, period, nth, game, community, played, wins, best, tally)
                   SELECT player_id, 'rating', 0, game, community, played, 0, $3, 0 FROM standings
                   WHERE player_id = $1 AND period = 'alltime' AND nth = 0 AND game = $2";
        self.run(sql, args![player, game, rating]).await.map(drop)
    }

    /// Recomputes the player's standings. Call it last, after moving or deleting their results or
    /// daily attempts. The player must be locked.
    pub async fn rebuild_standings(&mut self, player: PlayerId) -> Result<()> {
        let sql =
            "SELECT DISTINCT game, best FROM standings WHERE player_id = $1 AND period = 'rating'";
        let ratings: Vec<(String, i64)> = self.all(sql, args![player]).await?;
        self.run("DELETE FROM standings WHERE player_id = $1", args![player]).await?;
        let sql = "INSERT INTO standings
                       (player_id, period, nth, game, community, played, wins, best, tally)
                   SELECT player_id, period, nth, game, community,
                          COUNT(*), SUM(wins), MAX(best), SUM(tally)
                   FROM entries WHERE player_id = $1 AND (period <> 'week' OR finished_at >= $2)
                   GROUP BY player_id, period, nth, game, community";
        self.run(sql, args![player, unix_now() - 7 * DAY]).await?;
        for (game, rating) in ratings {
            self.set_rating(player, &game, Some(rating)).await?;
        }
        self.rebuild_seasons(player, 0).await
    }

    /// Deletes a batch of past weeks' standings. Returns whether more may be left.
    pub async fn prune_standings(&mut self) -> Result<bool> {
        let sql = "DELETE FROM standings WHERE (player_id, period, nth, game, community) IN (
                       SELECT player_id, period, nth, game, community FROM standings
                       WHERE period = $1 AND nth < $2 ORDER BY nth LIMIT $3)";
        let week = Period::Week;
        let pruned = self.run(sql, args![week.name(), week.nth(), PRUNED_AT_ONCE]).await?;
        Ok(pruned >= PRUNED_AT_ONCE.cast_unsigned())
    }
}
