//! Taps stored a second, rules included, against pgbench running the same statements.

use std::fs;
use std::process::Command;

use serde_json::Value;

use crate::duels::Duel;
use crate::median;
use crate::store_taps::store_taps;
use crate::support::Stage;
use crate::support::postgres::Cluster;

const CLIENTS: i64 = 16;
const ROUNDS: i64 = 5;
const MATCHES_A_ROUND: i64 = 320;
/// The match whose first tap Postgres logs. Its number is in none of the tap's other values.
const WATCHED: i64 = 700_001;

pub async fn run(stage: &mut Stage, cluster: &Cluster) {
    let mut template = Duel::open(stage).await;
    // The last move also stores results, which pgbench's one script does not.
    template.moves.pop_back();
    stage.terminate().await;
    template.multiply(stage, WATCHED, WATCHED).await;
    template.multiply(stage, 1, 2 * ROUNDS * MATCHES_A_ROUND).await;
    let taps = |id: i64| {
        template.moves.iter().map(move |(seat, prompt, action)| {
            ((2 * id + *seat as i64).to_string(), format!("p:{id}:{prompt}:{action}"))
        })
    };

    let folder = tempfile::tempdir().unwrap();
    stage.sql("ALTER ROLE CURRENT_USER SET log_statement = 'all'").await;
    store_taps(stage, vec![taps(WATCHED).take(1).collect()]).await;
    stage.sql("ALTER ROLE CURRENT_USER RESET log_statement").await;
    let script =
        Script::from_log(&fs::read_to_string(cluster.folder.join("data/log/server.json")).unwrap());
    fs::write(folder.path().join("tap.sql"), script.statements.join(";\n") + ";\n").unwrap();
    println!("{} statements a tap", script.statements.len());

    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for first in (0..ROUNDS).map(|round| 2 * round * MATCHES_A_ROUND + 1) {
        let matches = |client| (first + client..first + MATCHES_A_ROUND).step_by(CLIENTS as usize);
        let clients = (0..CLIENTS).map(|client| matches(client).flat_map(taps).collect());
        ours.push(store_taps(stage, clients.collect()).await);

        let each = MATCHES_A_ROUND / CLIENTS * template.moves.len() as i64;
        let mut pgbench = Command::new(cluster.programs.join("pgbench"));
        pgbench.current_dir(&folder).args(["-n", "-M", "prepared", "-j", "2", "-f", "tap.sql"]);
        pgbench.args([format!("-c{CLIENTS}"), format!("-t{each}")]);
        pgbench.arg(format!("-Dfirst={}", first + MATCHES_A_ROUND));
        pgbench.args(script.constants.iter().enumerate().map(|(at, it)| format!("-Dc{at}={it}")));
        let output = pgbench.arg(&stage.environment["DATABASE_URL"]).output().unwrap();
        let report = String::from_utf8_lossy(&output.stdout);
        let rate = report.split("tps = ").nth(1).and_then(|it| it.split(' ').next()?.parse().ok());
        theirs
            .push(rate.filter(|_| output.status.success()).unwrap_or_else(|| panic!("{output:?}")));
    }
    let (ours, theirs) = (median(ours), median(theirs));
    println!("ours {ours:.0} taps a second, pgbench {theirs:.0}: {:.0}%", 100.0 * ours / theirs);
}

/// The statements of one tap as Postgres logged them, so that the two sides cannot drift apart.
#[derive(Default)]
struct Script {
    statements: Vec<String>,
    constants: Vec<String>,
}

impl Script {
    fn from_log(log: &str) -> Self {
        let (mut script, player) = (Self::default(), (2 * WATCHED).to_string());
        let lines = log.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
        let of_watched = |line: &Value| {
            line["detail"].as_str().is_some_and(|it| it.contains(&format!("'{}", &player[..6])))
        };
        for line in lines.skip_while(|line| !of_watched(line)) {
            let (_, sql) = line["message"].as_str().unwrap().split_once(": ").unwrap();
            // Only a process's first tap opens a connection and reads the content.
            if !sql.starts_with("SET ") && !sql.contains("FROM contents") {
                script.add(sql, line["detail"].as_str().unwrap_or_default());
            }
            if sql == "COMMIT" {
                break;
            }
        }
        // No two clients share a match, as with ours.
        let slots = MATCHES_A_ROUND / CLIENTS - 1;
        script.statements[0] = format!(
            "\\set match :first + :client_id + {CLIENTS} * random(0, {slots})\n\
             \\set player 2 * :match\n\\set fresh random(1, 9000000000000000)\n{}",
            script.statements[0]
        );
        script
    }

    /// `detail` is such as `parameters: $1 = 'a', $2 = NULL`.
    fn add(&mut self, sql: &str, detail: &str) {
        let values: Vec<_> = detail.split(", $").filter_map(|it| it.split_once(" = ")).collect();
        let mut sql = sql.to_owned();
        for (at, (_, value)) in values.iter().enumerate().rev() {
            let value = value.trim_matches('\'');
            let is_new = [("INTO events", 0), ("INTO inputs", 1), ("INTO posts", 0)]
                .iter()
                .any(|(table, column)| sql.contains(table) && at == *column);
            let variable = match value.parse::<i64>() {
                _ if is_new => ":fresh".to_owned(),
                Ok(WATCHED) => ":match".to_owned(),
                Ok(number) if number / 2 == WATCHED => ":player".to_owned(),
                _ if value == "NULL" => value.to_owned(),
                // pgbench takes no empty variable.
                _ if value.is_empty() => "''".to_owned(),
                _ => {
                    self.constants.push(value.to_owned());
                    format!(":c{}", self.constants.len() - 1)
                }
            };
            sql = sql.replace(&format!("${}", at + 1), &variable);
        }
        self.statements.push(sql);
    }
}
