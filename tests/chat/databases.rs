//! `turnstone check` and `turnstone copy-db`.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use super::tavern::*;
use crate::support::database::Database;
use crate::support::process::Exit;
use crate::support::{Engine, Stage, scenario};

#[track_caller]
fn assert_line(exit: &Exit, start: &str, has: &str) {
    assert!(exit.output.lines().any(|it| it.starts_with(start) && it.contains(has)), "{exit:?}");
}

async fn check_tries_everything_and_disturbs_no_running_bot(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let board = tavern.solo().await;
    all_delivered(stage).await;
    let earlier = stage.calls().len();
    let good = stage.run_to_exit(&["check"], &[]).await;
    assert!(good.status.success(), "{good:?}");
    assert_line(&good, "ok    database", "up to date");
    assert_line(&good, "ok    content", "built in");
    let link = good.output.lines().find(|line| line.starts_with("Add the bot")).unwrap();
    assert_eq!(stage.output().matches(link).count(), 2, "the bot printed the same link");
    let calls: Vec<_> = stage.calls().drain(earlier..).map(|call| call.name).collect();
    assert!(calls.iter().all(|name| name.to_lowercase().starts_with("get")), "{calls:?}");
    make_move(stage, &tavern.ann, &board).await;

    fs::create_dir_all(stage.folder().join("content/dbd")).unwrap();
    fs::write(stage.folder().join("content/dbd/loot.toml"), "[loot]\nkey = -1").unwrap();
    stage.sql("UPDATE _sqlx_migrations SET version = 9999 WHERE version = 6").await;
    let (variable, wrong) = (stage.token_variable(), "123456:not-the-right-token");
    let bad = stage.run_to_exit(&["check"], &[(variable, wrong)]).await;
    assert!(!bad.status.success() && !bad.output.contains(wrong), "{bad:?}");
    assert_line(&bad, "FAIL", &format!("refused {variable}; "));
    assert_line(&bad, "FAIL  database", "a newer turnstone");
    assert_line(&bad, "FAIL  content", "loot.toml, line 2, key `loot.key`");

    let fresh = stage.run_to_exit(&["check", "--data", "new", "--database-url="], &[]).await;
    assert_line(&fresh, "ok    database", "will create");
    assert!(fresh.status.success() && !stage.folder().join("new").exists(), "{fresh:?}");
}
scenario!(check_tries_everything_and_disturbs_no_running_bot);

async fn a_match_goes_on_after_a_copy_to_sqlite_and_back(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let mut board = make_move(stage, &tavern.ann, &tavern.solo().await).await;
    let many = "INSERT INTO events (id, seen_at)
                SELECT 'it''s №' || n, 9223372036854775807 - n FROM generate_series(1, 600) AS n";
    stage.sql(many).await;
    let first = stage.environment["DATABASE_URL"].clone();
    let copy =
        async |stage: &mut Stage, to: &str| stage.run_to_exit(&["copy-db", "--to", to], &[]).await;
    let sorted = async |stage: &Stage| {
        let mut rows = stage.dump().await;
        rows.sort();
        rows
    };

    for engine in [Engine::Sqlite, Engine::Postgres] {
        stage.terminate().await;
        let (rows, target) =
            (sorted(stage).await, Database::create(engine, stage.folder()).unwrap());
        let to = match &target {
            Database::Sqlite(folder) => format!("sqlite:{}", folder.display()),
            Database::Postgres(url) => url.clone(),
        };
        if engine == Engine::Postgres {
            fails_whole(stage, &target, &to).await;
        }
        let copied = copy(stage, &to).await;
        assert_line(&copied, "Copied and verified", &format!("{} rows", rows.len()));
        assert!(!copied.output.contains("Warning"), "{copied:?}");
        let again = copy(stage, &to).await;
        assert!(!again.status.success() && again.output.contains("is not empty"), "{again:?}");
        stage.use_database(target);
        assert_eq!(sorted(stage).await, rows);
        stage.start().await;
        board = make_move(stage, &tavern.ann, &board).await;

        let file = stage.folder().join(format!("not yet there/{engine:?}.db"));
        let beside_a_bot = copy(stage, &format!("sqlite:{}", file.display())).await;
        assert_line(&beside_a_bot, "Warning", "later moves are not in this copy");
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }
    assert_eq!(human_moves(stage).await, 3);

    let left_behind = stage.folder().join("moved.db-wal");
    fs::write(&left_behind, "the latest moves").unwrap();
    let refused = copy(stage, &format!("sqlite:{}/moved.db", stage.folder().display())).await;
    assert_line(&refused, "turnstone:", "moved.db-wal belongs to a database");
    assert_eq!(fs::read(left_behind).unwrap(), b"the latest moves");

    let (_, place) = first.split_once('@').unwrap();
    let refused = copy(stage, &format!("postgres://nobody:hunter2@{place}")).await;
    assert!(!refused.status.success() && !refused.output.contains("hunter2"), "{refused:?}");
}
scenario!(a_match_goes_on_after_a_copy_to_sqlite_and_back, once);

/// A target that changes what it is given is found out, and left with no rows.
async fn fails_whole(stage: &mut Stage, target: &Database, url: &str) {
    stage.run_to_exit(&["run"], &[("DATABASE_URL", url), (stage.token_variable(), "wrong")]).await;
    let meddle = "CREATE FUNCTION meddle() RETURNS trigger LANGUAGE plpgsql
                      AS 'BEGIN NEW.live := NOT NEW.live; RETURN NEW; END';
                  CREATE TRIGGER meddle BEFORE INSERT ON seats FOR EACH ROW EXECUTE FUNCTION meddle()";
    target.sql(meddle).await;
    let failed = stage.run_to_exit(&["copy-db", "--to", url], &[]).await;
    assert!(!failed.status.success(), "{failed:?}");
    assert_line(&failed, "turnstone: nothing was copied", "seats");
    assert!(target.sql("SELECT id FROM players").await.is_empty());
    target.sql("DROP FUNCTION meddle CASCADE").await;
}
