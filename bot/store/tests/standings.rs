//! Tests of the leaderboards, on both databases.

use sqlx::{AssertSqlSafe, Row};

use super::*;
use crate::model::{MatchId, PlayerId, Score, Verdict};
use crate::store::standings::{AHEAD, LEADERS, OWN_LINE};
use crate::store::{Leaderboard, Period, Tx};
use crate::time::{DAY, today, unix_now};

on_both!(
    wins_rank_first_then_the_best_then_the_tally,
    a_match_counts_only_on_the_boards_that_it_belongs_to,
    a_rebuild_and_the_upgrade_agree_with_what_was_kept_up,
    a_rating_ranks_wherever_its_player_has_played,
    the_playground_s_players_rank_only_among_themselves,
    a_crowded_board_is_read_through_its_indexes,
);

const HERE: &str = "telegram:-1";
const RAID: Leaderboard<'_> = Leaderboard {
    game: Some("raid"),
    community: None,
    period: Period::AllTime,
    day: None,
    platform: Platform::Telegram,
};

struct Fixture {
    tx: Tx,
    players: Vec<PlayerId>,
    /// The match that the next result belongs to.
    record: Match,
    days_ago: i64,
}

impl Fixture {
    async fn new(store: &Store) -> Self {
        let mut record = Match { game: "raid".into(), ..stored_match(store).await };
        record.home.community = Some(HERE.into());
        let (mut tx, mut players) = (store.write().await.unwrap(), Vec::new());
        for id in ["0", "1", "2", "3", "4"] {
            players.push(tx.upsert_player(Platform::Telegram, &user(id, id)).await.unwrap().id);
        }
        Self { tx, players, record, days_ago: 0 }
    }

    async fn result(&mut self, player: usize, verdict: Verdict, best: u32, tally: u32) {
        let (at, score) = (unix_now() - self.days_ago * DAY, Score { best, tally });
        self.tx.add_result(&self.record, self.players[player], verdict, score, at).await.unwrap();
        self.record.id = MatchId(new_id());
    }

    /// Gives each player one win: in this group, in a custom match, elsewhere, in another game, and
    /// a week ago.
    async fn five_kinds_of_win(&mut self) {
        self.tx.claim_daily_try(&self.record, today(), self.players[0]).await.unwrap();
        self.result(0, Verdict::Won, 5, 1).await;
        self.result(0, Verdict::Lost, 9, 1).await;
        self.record.custom = true;
        self.result(1, Verdict::Won, 4, 0).await;
        (self.record.custom, self.record.home.community) = (false, None);
        self.result(2, Verdict::Won, 3, 0).await;
        (self.record.game, self.record.home.community) = ("duel".into(), Some(HERE.into()));
        self.result(3, Verdict::Won, 2, 0).await;
        (self.record.game, self.days_ago) = ("raid".into(), 7);
        self.tx.claim_daily_try(&self.record, today() - 7, self.players[4]).await.unwrap();
        self.result(4, Verdict::Won, 1, 0).await;
    }

    /// Adds a playground player, who wins once in a real group's match and once in the playground.
    async fn win_in_the_playground(&mut self) {
        self.players
            .push(self.tx.upsert_player(Platform::Playground, &user("5", "5")).await.unwrap().id);
        self.result(5, Verdict::Won, 1, 0).await;
        self.record.home.community = Some("playground".into());
        self.result(5, Verdict::Won, 1, 0).await;
    }

    /// The board's leaders, as indices into `players`.
    async fn order(&mut self, board: Leaderboard<'_>) -> Vec<usize> {
        let leaders = self.tx.leaders(board).await.unwrap().into_iter();
        leaders.filter_map(|it| self.players.iter().position(|id| *id == it.player)).collect()
    }

    async fn table(&mut self) -> Vec<(i64, String, i64, String, String, i64, i64, i64, i64)> {
        self.tx.all("SELECT * FROM standings ORDER BY 1, 2, 3, 4, 5", args![]).await.unwrap()
    }
}

/// Runs raw SQL, and returns each row's last column, which is where both databases put a query
/// plan.
async fn script(tx: &mut Tx, sql: &str) -> String {
    macro_rules! run {
        ($tx:ident) => {{
            let rows = sqlx::raw_sql(AssertSqlSafe(sql)).fetch_all(&mut **$tx).await.unwrap();
            rows.iter().map(|row| row.get::<String, _>(row.len() - 1) + "\n").collect()
        }};
    }
    match tx {
        Tx::Postgres(tx) => run!(tx),
        Tx::Sqlite(tx) => run!(tx),
    }
}

async fn wins_rank_first_then_the_best_then_the_tally(store: &Store) {
    use Verdict::{Drew, Lost, Won};
    let mut fixture = Fixture::new(store).await;
    let results =
        [(0, Drew, 99, 99), (1, Won, 3, 50), (2, Won, 4, 1), (3, Won, 4, 3), (4, Won, 3, 50)];
    for (player, verdict, best, tally) in results.into_iter().chain([(2, Lost, 2, 3)]) {
        fixture.result(player, verdict, best, tally).await;
    }
    assert_eq!(fixture.order(RAID).await[..2], [2, 3]);
    let leaders = fixture.tx.leaders(RAID).await.unwrap();
    assert!(leaders.iter().map(|it| it.place).eq([1, 2, 3, 3, 5].map(Some)));
    let first = leaders[0];
    assert_eq!((first.played, first.wins, first.best, first.tally), (2, 1, 4, 4));
    for leader in leaders {
        assert_eq!(fixture.tx.standing(RAID, leader.player).await.unwrap(), Some(leader));
    }
}

async fn a_match_counts_only_on_the_boards_that_it_belongs_to(store: &Store) {
    let mut fixture = Fixture::new(store).await;
    fixture.five_kinds_of_win().await;
    let (week, daily) = (Period::Week, Period::Daily);
    assert_eq!(fixture.order(RAID).await, [0, 2, 4]);
    assert_eq!(fixture.order(Leaderboard { community: Some(HERE), ..RAID }).await, [0, 1, 4]);
    assert_eq!(fixture.order(Leaderboard { period: week, ..RAID }).await, [0, 2]);
    let mut together = fixture.order(Leaderboard { game: None, period: week, ..RAID }).await;
    together[1..].sort();
    assert_eq!(together, [0, 2, 3], "with equal wins, more matches come first");
    let tries = fixture.tx.leaders(Leaderboard { period: daily, ..RAID }).await.unwrap();
    assert!(tries.iter().map(|it| (it.player, it.best)).eq([(fixture.players[0], 5)]));

    let mut kept = fixture.table().await;
    kept.retain(|row| row.0 != fixture.players[4].0 || row.1 != "week");
    assert!(!fixture.tx.prune_standings().await.unwrap());
    assert_eq!(fixture.table().await, kept);
}

async fn a_rebuild_and_the_upgrade_agree_with_what_was_kept_up(store: &Store) {
    let mut fixture = Fixture::new(store).await;
    fixture.five_kinds_of_win().await;
    fixture.win_in_the_playground().await;
    fixture.tx.prune_standings().await.unwrap();
    let kept_up = fixture.table().await;

    let undo = "DROP VIEW entries; DROP TABLE standings; DROP TABLE limit_uses;
                DROP INDEX daily_tries_by_match";
    script(&mut fixture.tx, undo).await;
    script(&mut fixture.tx, include_str!("../../../migrations/0005_standings.sql")).await;
    script(&mut fixture.tx, include_str!("../../../migrations/0012_fair_play.sql")).await;
    fixture.tx.prune_standings().await.unwrap();
    assert_eq!(fixture.table().await, kept_up);

    script(&mut fixture.tx, "UPDATE standings SET wins = 7").await;
    for player in fixture.players.clone() {
        fixture.tx.rebuild_standings(player).await.unwrap();
    }
    fixture.tx.prune_standings().await.unwrap();
    assert_eq!(fixture.table().await, kept_up);

    let (from, to) = (fixture.players[0], fixture.players[4]);
    let sql = "UPDATE results SET player_id = $2 WHERE player_id = $1";
    fixture.tx.run(sql, args![from, to]).await.unwrap();
    for player in [from, to] {
        fixture.tx.rebuild_standings(player).await.unwrap();
    }
    assert_eq!(fixture.order(RAID).await, [4, 2]);
    assert!(fixture.table().await.iter().all(|row| row.0 != from.0));
}

async fn the_playground_s_players_rank_only_among_themselves(store: &Store) {
    let mut fixture = Fixture::new(store).await;
    fixture.result(0, Verdict::Won, 1, 0).await;
    fixture.win_in_the_playground().await;
    assert_eq!(fixture.order(RAID).await, [0]);
    assert_eq!(fixture.order(Leaderboard { community: Some(HERE), ..RAID }).await, [0]);
    let theirs = Leaderboard { platform: Platform::Playground, ..RAID };
    assert_eq!(fixture.order(theirs).await, [5]);
    assert_eq!(fixture.order(Leaderboard { community: Some("playground"), ..theirs }).await, [5]);
}

async fn a_rating_ranks_wherever_its_player_has_played(store: &Store) {
    let mut fixture = Fixture::new(store).await;
    fixture.five_kinds_of_win().await;
    for (player, rating) in [(0, Some(1500)), (2, Some(1100)), (4, Some(1200)), (0, Some(900))] {
        fixture.tx.set_rating(fixture.players[player], "raid", rating).await.unwrap();
    }
    let rated = Leaderboard { period: Period::Rating, ..RAID };
    assert_eq!(fixture.order(rated).await, [4, 2, 0]);
    fixture.tx.set_rating(fixture.players[4], "raid", None).await.unwrap();
    assert_eq!(fixture.order(Leaderboard { community: Some(HERE), ..rated }).await, [0]);
}

async fn a_crowded_board_is_read_through_its_indexes(store: &Store) {
    let crowd = 12_000;
    let fill = format!(
        "WITH RECURSIVE ids (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM ids WHERE id < {crowd})
         INSERT INTO players (id, name, client_language, text_mode)
         SELECT id, 'Player', 'en', FALSE FROM ids;
         INSERT INTO standings
         SELECT id, 'alltime', 0, 'raid', '', 99, id % 50, id % 37, id FROM players"
    );
    let mut tx = store.write().await.unwrap();
    script(&mut tx, &fill).await;
    // Postgres gathers statistics by itself, in time. SQLite never does.
    let explain = if matches!(tx, Tx::Postgres(_)) {
        script(&mut tx, "ANALYZE standings").await;
        "EXPLAIN"
    } else {
        "EXPLAIN QUERY PLAN"
    };
    tx.commit().await.unwrap();

    let mut tx = store.read().await.unwrap();
    let values = ["'alltime'", "0", "'raid'", "''", "1", "0", "0", "10000"];
    for (query, index) in
        [(LEADERS, "standings_ranked"), (AHEAD, "standings_ranked"), (OWN_LINE, "player_id")]
    {
        let filled = (1..)
            .zip(values)
            .fold(query.to_owned(), |sql, (n, it)| sql.replace(&format!("${n}"), it));
        let plan = script(&mut tx, &format!("{explain} {filled}")).await;
        let is_slow = ["Seq Scan", "Sort", "SCAN standings", "TEMP B-TREE"]
            .iter()
            .any(|it| plan.contains(it));
        assert!(plan.contains(index) && !is_slow, "{query}\n{plan}");
    }

    // Player 50 has no wins, so nearly everyone is ahead.
    assert!(tx.leaders(RAID).await.unwrap().iter().map(|it| it.wins).eq([49; 10]));
    assert_eq!(tx.standing(RAID, PlayerId(50)).await.unwrap().unwrap().place, None);
}
