//! Players' reports of each other, and what came of them.

use strum::{EnumString, IntoStaticStr};

use super::db::{args, undecodable};
use super::{PlayerId, Result, Tx};
use crate::host::MatchId;

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Charge {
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

impl Charge {
    pub const OF_PLAYERS: [Self; 4] = [Self::Afk, Self::Cheat, Self::Grief, Self::Other];

    pub fn name(self) -> &'static str {
        self.into()
    }
}

pub struct Report {
    pub id: i64,
    pub of: MatchId,
    pub reporter: Option<PlayerId>,
    pub accused: PlayerId,
    pub charge: Charge,
    /// The reporter's words on one line, or the count that a finding rests on.
    pub remark: String,
    /// Unix time.
    pub filed_at: i64,
}

type ReportRow = (i64, i64, Option<i64>, i64, String, String, i64);

macro_rules! select_reports {
    ($filter:literal) => {
        concat!(
            "SELECT id, match_id, reporter_id, accused_id, kind, remark, filed_at
             FROM reports WHERE ",
            $filter
        )
    };
}

fn decode((id, of, reporter, accused, kind, remark, filed_at): ReportRow) -> Result<Report> {
    Ok(Report {
        id,
        of: MatchId(of),
        reporter: reporter.map(PlayerId),
        accused: PlayerId(accused),
        charge: kind.parse().map_err(undecodable)?,
        remark,
        filed_at,
    })
}

impl Tx {
    /// The match must be locked.
    pub async fn add_report(&mut self, community: Option<&str>, report: &Report) -> Result<()> {
        let sql = "INSERT INTO reports
                       (id, community, match_id, reporter_id, accused_id, kind, remark, filed_at)
                   VALUES ($1, $2, $3, $4, $5, $6, $7, $8)";
        let Report { id, of, reporter, accused, charge, ref remark, filed_at } = *report;
        let reporter = reporter.map(|player| player.0);
        let row = args![id, community, of, reporter, accused, charge.name(), remark, filed_at];
        self.run(sql, row).await.map(drop)
    }

    pub async fn reports_of(&mut self, of: MatchId) -> Result<Vec<Report>> {
        let sql = select_reports!("match_id = $1 ORDER BY filed_at, id");
        self.all(sql, args![of]).await?.into_iter().map(decode).collect()
    }

    /// The latest first.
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
