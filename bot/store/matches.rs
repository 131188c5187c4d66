//! Matches: their records, snapshots and input logs.

use turnstone_games::Snapshot;

use super::db::{args, undecodable};
use super::{Priority, Result, Tx};
use crate::chat::Place;
use crate::model::{LogEntry, Match, MatchId, Phase, PlayerId};

/// A snapshot's version, and one part's name, data and content digest.
type Part = (i64, String, String, Option<String>);

fn decode((record,): (String,)) -> Result<Match> {
    serde_json::from_str(&record).map_err(undecodable)
}

/// Decodes the rows, and skips unreadable ones so that one bad match does not break a list.
fn readable(rows: Vec<(String,)>) -> Vec<Match> {
    rows.into_iter().filter_map(|row| decode(row).ok()).collect()
}

/// The lookup data of a match that the store cannot derive from the record without the game.
#[derive(Default)]
pub struct MatchIndex {
    pub wake_at: Option<i64>,
    /// Each member, and whether this is their one live-paced match. `None` if unchanged.
    pub seats: Option<Vec<(PlayerId, bool)>>,
}

impl Tx {
    pub async fn find_match(&mut self, id: MatchId) -> Result<Option<Match>> {
        let sql = "SELECT record FROM matches WHERE id = $1";
        self.first(sql, args![id]).await?.map(decode).transpose()
    }

    pub async fn lock_match(&mut self, id: MatchId) -> Result<Option<Match>> {
        let sql = "SELECT record FROM matches WHERE id = $1 FOR NO KEY UPDATE";
        self.first(sql, args![id]).await?.map(decode).transpose()
    }

    /// Writes the record, and all that is derived from it. `before` is `None` for a new match.
    pub async fn save_match(
        &mut self,
        before: Option<&Match>,
        now: &Match,
        index: MatchIndex,
    ) -> Result<()> {
        let record = serde_json::to_string(now).map_err(undecodable)?;
        let sql = "INSERT INTO matches
                       (id, phase, community, touched_at, wake_at, record, code, has_appearances)
                   VALUES ($1, $2, $3, $4, $5, $6, $7, TRUE)
                   ON CONFLICT (id) DO UPDATE
                   SET phase = $2, community = $3, touched_at = $4, wake_at = $5, record = $6,
                       code = $7";
        let code = now.code.as_deref().filter(|_| now.phase == Phase::Lobby);
        let (phase, community) = (<&str>::from(&now.phase), now.home.community.as_deref());
        self.run(
            sql,
            args![now.id, phase, community, now.touched_at, index.wake_at, &record, code],
        )
        .await?;

        for &player in now.people().difference(&before.map(Match::people).unwrap_or_default()) {
            let sql = "INSERT INTO appearances (player_id, match_id) VALUES ($1, $2)
                       ON CONFLICT DO NOTHING";
            self.run(sql, args![player, now.id]).await?;
        }

        if let Some(seats) = index.seats {
            self.run("DELETE FROM seats WHERE match_id = $1", args![now.id]).await?;
            for (player, live) in seats {
                let sql = "INSERT INTO seats (match_id, player_id, live) VALUES ($1, $2, $3)";
                self.run(sql, args![now.id, player, live]).await?;
            }
        }
        Ok(())
    }

    /// Sets aside a match whose record cannot be decoded: removes it from every list, and keeps its
    /// data.
    pub async fn set_aside_unreadable(&mut self, id: MatchId) -> Result<()> {
        let sql = "UPDATE matches SET phase = 'set_aside', wake_at = NULL, code = NULL
                   WHERE id = $1";
        self.run(sql, args![id]).await?;
        self.run("DELETE FROM seats WHERE match_id = $1", args![id]).await?;
        self.mark_posts_dirty(id, 0, 0, Priority::Normal).await
    }

    pub async fn set_aside_matches(&mut self) -> Result<Vec<MatchId>> {
        let sql = "SELECT id FROM matches WHERE phase = 'set_aside' ORDER BY id";
        self.ids(sql, args![], MatchId).await
    }

    pub async fn snapshot(&mut self, id: MatchId) -> Result<Option<Snapshot>> {
        let sql = "SELECT snapshot_version, name, data, content
                   FROM matches JOIN snapshot_parts ON match_id = id WHERE id = $1";
        let parts = self.all(sql, args![id]).await?;
        self.assemble(parts).await
    }

    /// Reads a record and its snapshot in one statement, so that they agree with no transaction.
    pub async fn match_with_snapshot(
        &mut self,
        id: MatchId,
    ) -> Result<Option<(Match, Option<Snapshot>)>> {
        let sql =
            "SELECT CAST(0 AS BIGINT), '', record, CAST(NULL AS TEXT) FROM matches WHERE id = $1
                   UNION ALL SELECT snapshot_version, name, data, content
                   FROM matches JOIN snapshot_parts ON match_id = id WHERE id = $1";
        let mut parts: Vec<Part> = self.all(sql, args![id]).await?;
        let Some(record) = parts.iter().position(|(_, name, ..)| name.is_empty()) else {
            return Ok(None);
        };
        let record = decode((parts.swap_remove(record).2,))?;
        Ok(Some((record, self.assemble(parts).await?)))
    }

    async fn assemble(&mut self, parts: Vec<Part>) -> Result<Option<Snapshot>> {
        let Some(&(version, ..)) = parts.first() else { return Ok(None) };
        let mut snapshot = Snapshot::new(version.try_into().map_err(undecodable)?);
        for (_, name, data, digest) in parts {
            let data = match digest {
                Some(digest) => self.content(digest).await?,
                None => data,
            };
            snapshot.parts.insert(name, data);
        }
        Ok(Some(snapshot))
    }

    /// Writes the parts that differ from `before`.
    pub async fn save_snapshot(
        &mut self,
        id: MatchId,
        before: Option<&Snapshot>,
        now: &Snapshot,
    ) -> Result<()> {
        if before.map(|old| old.version) != Some(now.version) {
            let sql = "UPDATE matches SET snapshot_version = $2 WHERE id = $1";
            self.run(sql, args![id, i64::from(now.version)]).await?;
        }
        for (name, data) in &now.parts {
            if before.and_then(|old| old.parts.get(name)) != Some(data) {
                let (data, digest) = match name == Snapshot::CONTENT {
                    true => ("", Some(self.save_content(data).await?)),
                    false => (data.as_str(), None),
                };
                let sql = "INSERT INTO snapshot_parts (match_id, name, data, content)
                           VALUES ($1, $2, $3, $4)
                           ON CONFLICT (match_id, name) DO UPDATE SET data = $3, content = $4";
                self.run(sql, args![id, name, data, digest.as_deref()]).await?;
            }
        }
        Ok(())
    }

    pub async fn log_input(&mut self, id: MatchId, number: i64, input: &LogEntry) -> Result<()> {
        let digest = match input {
            LogEntry::Start { content: Some(content), .. } => {
                Some(self.save_content(content).await?)
            }
            _ => None,
        };
        let input = serde_json::to_string(input).map_err(undecodable)?;
        let sql = "INSERT INTO inputs (match_id, number, input, content) VALUES ($1, $2, $3, $4)";
        self.run(sql, args![id, number, &input, digest.as_deref()]).await.map(drop)
    }

    /// Stores the log's first entry in another form.
    pub async fn rewrite_start(&mut self, id: MatchId, start: &LogEntry) -> Result<()> {
        self.run("DELETE FROM inputs WHERE match_id = $1 AND number = 0", args![id]).await?;
        self.log_input(id, 0, start).await
    }

    pub async fn input_log(&mut self, id: MatchId) -> Result<Vec<LogEntry>> {
        let sql = "SELECT input, content FROM inputs WHERE match_id = $1 ORDER BY number";
        let mut log = Vec::new();
        for (input, digest) in self.all::<(String, Option<String>)>(sql, args![id]).await? {
            let mut entry = serde_json::from_str(&input).map_err(undecodable)?;
            if let (LogEntry::Start { content, .. }, Some(digest)) = (&mut entry, digest) {
                *content = Some(self.content(digest).await?);
            }
            log.push(entry);
        }
        Ok(log)
    }

    /// The player's lobbies and unfinished matches, the latest touched first.
    pub async fn matches_of(&mut self, player: PlayerId) -> Result<Vec<Match>> {
        let sql = "SELECT record FROM matches JOIN seats ON match_id = id
                   WHERE player_id = $1 ORDER BY touched_at DESC";
        self.all(sql, args![player]).await.map(readable)
    }

    /// The community's lobbies and unfinished matches that were active since `since`, latest first.
    pub async fn matches_in(&mut self, community: &str, since: i64) -> Result<Vec<Match>> {
        let sql = "SELECT record FROM matches
                   WHERE community = $1 AND phase IN ('lobby', 'running') AND touched_at >= $2
                   ORDER BY touched_at DESC LIMIT 200";
        self.all(sql, args![community, since]).await.map(readable)
    }

    /// A page of the community's matches: open ones first, and then by latest activity.
    pub async fn latest_matches_in(
        &mut self,
        community: &str,
        skip: i64,
        most: i64,
    ) -> Result<Vec<Match>> {
        let sql = "SELECT record FROM matches WHERE community = $1
                   ORDER BY phase IN ('lobby', 'running') DESC, touched_at DESC, id
                   LIMIT $2 OFFSET $3";
        self.all(sql, args![community, most, skip]).await.map(readable)
    }

    /// The community's latest match with a short name. `remainder` comes from
    /// [`MatchId::read_name`].
    pub async fn match_named(&mut self, community: &str, remainder: i64) -> Result<Option<Match>> {
        let sql = "SELECT record FROM matches WHERE community = $1 AND id % 14348907 = $2
                   ORDER BY touched_at DESC";
        Ok(readable(self.all(sql, args![community, remainder]).await?).into_iter().next())
    }

    pub async fn count_lobbies(&mut self, community: &str) -> Result<i64> {
        let sql = "SELECT COUNT(*) FROM matches WHERE community = $1 AND phase = 'lobby'";
        self.one(sql, args![community]).await.map(|(count,)| count)
    }

    /// The community's lobbies, and others' that are shown in `at`, latest first. It reads only
    /// lobbies, so it costs the same however many matches are running.
    pub async fn lobbies_around(&mut self, community: &str, at: &Place) -> Result<Vec<Match>> {
        let sql = "SELECT record FROM matches WHERE phase = 'lobby' AND (community = $1 OR 0 < (
                       SELECT COUNT(*) FROM posts WHERE match_id = matches.id AND purpose = 'board'
                           AND platform = $2 AND chat = $3 AND topic = $4))
                   ORDER BY touched_at DESC";
        self.all(sql, args![community, at.platform, &at.chat, &at.topic]).await.map(readable)
    }

    /// The lobbies and unfinished matches that have a board in this chat, wherever their home is.
    pub async fn matches_shown_in(&mut self, at: &Place) -> Result<Vec<Match>> {
        let sql = "SELECT record FROM matches JOIN posts ON match_id = matches.id
                   WHERE platform = $1 AND chat = $2 AND topic = $3 AND purpose = 'board'
                       AND phase IN ('lobby', 'running')
                   ORDER BY touched_at DESC LIMIT 200";
        self.all(sql, args![at.platform, &at.chat, &at.topic]).await.map(readable)
    }

    /// Whether the player is at a live-paced match, which keeps them out of any other.
    pub async fn plays_live(&mut self, player: PlayerId) -> Result<bool> {
        let sql = "SELECT match_id FROM seats WHERE player_id = $1 AND live";
        self.exists(sql, args![player]).await
    }

    pub async fn plays_live_elsewhere(&mut self, player: PlayerId, than: MatchId) -> Result<bool> {
        let sql = "SELECT match_id FROM seats WHERE player_id = $1 AND live AND match_id <> $2";
        self.exists(sql, args![player, than]).await
    }

    /// The matches that are due by `until`, with their times, earliest first. Bit `n` of `slices`
    /// selects the matches with `id % 32 == n`.
    pub async fn next_wakes(&mut self, slices: u32, until: i64) -> Result<Vec<(MatchId, i64)>> {
        let sql = "SELECT id, wake_at FROM matches
                   WHERE wake_at <= $2 AND (($1 >> CAST(id % 32 AS INTEGER)) & 1) = 1
                   ORDER BY wake_at LIMIT 32";
        let rows: Vec<(i64, i64)> = self.all(sql, args![i64::from(slices), until]).await?;
        Ok(rows.into_iter().map(|(id, at)| (MatchId(id), at)).collect())
    }
}
