//! Players' reports of each other, and the bot's findings on them.

use strum::{EnumString, IntoStaticStr};

use super::db::{args, undecodable};
use super::{Result, Tx};
use crate::model::{MatchId, PlayerId};

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum ReportKind {
    Afk,
    Cheat,
    Grief,
    Other,
    // The rest are the bot's own findings, and have no reporter.
    Absent,
    Wasteful,
    Forger,
    Hasty,
}

impl ReportKind {
    pub const OF_PLAYERS: [Self; 4] = [Self::Afk, Self::Cheat, Self::Grief, Self::Other];

    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// The player whom a report accuses, in a form that can be banned.
pub enum Accused {
    Player(PlayerId),
    /// The digests of the accounts of someone who has deleted their data.
    Forgotten(Vec<i64>),
}

pub struct Report {
    pub id: i64,
    pub match_id: MatchId,
    pub reporter: Option<PlayerId>,
    /// [`PlayerId::FORGOTTEN`] once the accused has deleted their data.
    pub accused: PlayerId,
    pub kind: ReportKind,
    /// The reporter's remark on one line. For a finding, the number of incidents.
    pub remark: String,
    /// Unix time.
    pub filed_at: i64,
}

type ReportRow = (i64, i64, Option<i64>, i64, String, String, i64);

macro_rules! select_reports {
    ($filter:literal) => {
        concat!(
            "SELECT id, match_id, reporter_id, COALESCE(accused_id, 0), kind, remark, filed_at
             FROM reports WHERE ",
            $filter
        )
    };
}

fn decode((id, match_id, reporter, accused, kind, remark, filed_at): ReportRow) -> Result<Report> {
    Ok(Report {
        id,
        match_id: MatchId(match_id),
        reporter: reporter.map(PlayerId),
        accused: PlayerId(accused),
        kind: kind.parse().map_err(undecodable)?,
        remark,
        filed_at,
    })
}

fn is_in_word(sign: char) -> bool {
    sign.is_alphanumeric() || sign == '_'
}

/// Replaces each word of `remark` that occurs in one of `names` with an ellipsis.
fn without_names(remark: &str, names: &[String]) -> String {
    let names = names.join(" ").to_lowercase();
    let is_name = |word: &str| names.split(|it| !is_in_word(it)).any(|name| name == word);
    let pieces = remark.split_inclusive(|it| !is_in_word(it)).map(|piece| {
        let word = piece.trim_end_matches(|it| !is_in_word(it));
        match !word.is_empty() && is_name(&word.to_lowercase()) {
            true => piece.replacen(word, "…", 1),
            false => piece.to_owned(),
        }
    });
    pieces.collect()
}

impl Tx {
    /// Stores a report. The match must be locked.
    pub async fn add_report(&mut self, community: Option<&str>, report: &Report) -> Result<()> {
        let sql = "INSERT INTO reports
                       (id, community, match_id, reporter_id, accused_id, kind, remark, filed_at)
                   VALUES ($1, $2, $3, $4, $5, $6, $7, $8)";
        let Report { id, match_id, reporter, accused, kind, ref remark, filed_at } = *report;
        let reporter = reporter.map(|player| player.0);
        let row = args![id, community, match_id, reporter, accused, kind.name(), remark, filed_at];
        self.run(sql, row).await.map(drop)
    }

    pub async fn reports_of(&mut self, match_id: MatchId) -> Result<Vec<Report>> {
        let sql = select_reports!("match_id = $1 ORDER BY filed_at, id");
        self.all(sql, args![match_id]).await?.into_iter().map(decode).collect()
    }

    /// The player whom a report accuses. `None` if the community has no such report.
    pub async fn accused_in(&mut self, community: &str, report: i64) -> Result<Option<Accused>> {
        let sql =
            "SELECT accused_id, accused_digests FROM reports WHERE community = $1 AND id = $2";
        let row: Option<(Option<i64>, Option<String>)> =
            self.first(sql, args![community, report]).await?;
        Ok(match row {
            Some((Some(player), _)) => Some(Accused::Player(PlayerId(player))),
            Some((None, Some(digests))) => {
                let digests = digests.split(' ').map(|it| it.parse().map_err(undecodable));
                Some(Accused::Forgotten(digests.collect::<Result<_>>()?))
            }
            _ => None,
        })
    }

    /// Prepares reports for a player's deletion. Reports about the player get account digests, so
    /// that a ban stays possible, and the player's names are removed from remarks in their matches.
    pub(super) async fn anonymise_reports(&mut self, player: PlayerId) -> Result<()> {
        let sql = "SELECT name FROM players WHERE id = $1
                   UNION SELECT user_id FROM accounts WHERE player_id = $1
                   UNION SELECT COALESCE(handle, '') FROM accounts WHERE player_id = $1
                   UNION SELECT COALESCE(nickname, '') FROM regulars WHERE player_id = $1
                   UNION SELECT name FROM aliases WHERE player_id = $1";
        let names = self.all(sql, args![player]).await?;
        let names: Vec<String> = names.into_iter().map(|(name,)| name).collect();
        let sql = "SELECT id, remark FROM reports WHERE reporter_id IS NOT NULL AND match_id IN
                       (SELECT match_id FROM appearances WHERE player_id = $1
                        UNION SELECT match_id FROM reports WHERE accused_id = $1)";
        for (id, remark) in self.all::<(i64, String)>(sql, args![player]).await? {
            let sql = "UPDATE reports SET remark = $2 WHERE id = $1";
            self.run(sql, args![id, &without_names(&remark, &names)]).await?;
        }

        // A match in a direct chat has no admin who could ban.
        let sql = "SELECT id FROM reports WHERE accused_id = $1 AND community IS NOT NULL LIMIT 1";
        if self.exists(sql, args![player]).await? {
            let digests = self.joined_digests(player).await?;
            let sql = "UPDATE reports SET accused_digests = $2
                       WHERE accused_id = $1 AND community IS NOT NULL";
            self.run(sql, args![player, &digests]).await?;
        }
        Ok(())
    }

    /// A page of the community's reports, latest first.
    pub async fn reports_in(
        &mut self,
        community: &str,
        skip: i64,
        most: i64,
    ) -> Result<Vec<Report>> {
        let sql = select_reports!("community = $1 ORDER BY filed_at DESC, id LIMIT $2 OFFSET $3");
        self.all(sql, args![community, most, skip]).await?.into_iter().map(decode).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_go_from_a_remark_in_any_case_and_only_as_whole_words() {
        let names = ["Bo Ёлкин", "bo_99", "42", ""].map(String::from);
        let remark = "BO (@bo_99, <@42>) is a bore, ёлкин!";
        assert_eq!(without_names(remark, &names), "… (@…, <@…>) is a bore, …!");
    }
}
