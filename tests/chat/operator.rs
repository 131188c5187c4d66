//! Starting, stopping and the command line.

use serde_json::Value;
use tempfile::TempDir;

use super::tavern::*;
use crate::support::process::{Environment, Exit, Process};
use crate::support::{Stage, scenario};

#[track_caller]
fn assert_one_line(exit: &Exit, cause: &str) {
    assert!(!exit.status.success(), "{exit:?}");
    assert!(exit.output.lines().count() == 1 && exit.output.contains(cause), "{exit:?}");
}

pub async fn closed_port() -> u16 {
    tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap().local_addr().unwrap().port()
}

async fn run(folder: &TempDir, arguments: &str) -> Exit {
    let arguments: Vec<_> = arguments.split(' ').collect();
    Process::spawn(folder.path(), &arguments, &Environment::new()).exit().await
}

async fn a_bad_token_gives_one_line(stage: &mut Stage) {
    assert!(stage.terminate().await.status.success());
    let (variable, wrong) = (stage.token_variable(), "123456:not-the-right-token");
    let refused = stage.run_to_exit(&["run"], &[(variable, wrong)]).await;
    assert_one_line(&refused, &format!("refused {variable}"));
    assert!(!refused.output.contains(wrong));
}
scenario!(a_bad_token_gives_one_line);

async fn sigterm_stops_cleanly_and_loses_nothing(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let board = make_move(stage, &tavern.ann, &tavern.solo().await).await;
    let exit = stage.terminate().await;
    assert!(exit.status.success(), "{exit:?}");
    assert!(!exit.output.contains("ERROR"), "{exit:?}");
    stage.start().await;
    make_move(stage, &tavern.ann, &board).await;
    assert_eq!(human_moves(stage).await, 2);
}
scenario!(sigterm_stops_cleanly_and_loses_nothing);

#[tokio::test]
async fn a_database_that_cannot_be_used_gives_one_line() {
    let folder = TempDir::new().unwrap();
    let serve = "--playground 127.0.0.1:0";
    let url = format!("postgres://bot:hunter2@127.0.0.1:{}/games", closed_port().await);
    let unreachable = run(&folder, &format!("{serve} --database-url {url}")).await;
    assert_one_line(&unreachable, "cannot reach the Postgres database at 127.0.0.1");
    assert!(!unreachable.output.contains("hunter2"));
    assert_one_line(
        &run(&folder, &format!("{serve} --database-url mysql://x")).await,
        "postgres://",
    );

    let first =
        Process::spawn(folder.path(), &["--playground", "127.0.0.1:0"], &Environment::new());
    first.line_with("http://127.0.0.1").await;
    assert_one_line(&run(&folder, serve).await, "another turnstone is using");
}

#[tokio::test]
async fn a_flag_beats_the_environment_which_beats_the_env_file() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join(".env"), "TURNSTONE_PACING=sideways\r\n").unwrap();
    let serve = ["--playground", "127.0.0.1:0"];
    assert_one_line(&run(&folder, &serve.join(" ")).await, "TURNSTONE_PACING must be");

    let environment = Environment::from([("TURNSTONE_PACING", "off".to_owned())]);
    let flagged = [&serve[..], &["--pacing", "sideways"]].concat();
    assert_one_line(&Process::spawn(folder.path(), &flagged, &environment).exit().await, "must be");
    Process::spawn(folder.path(), &serve, &environment).line_with("http://127.0.0.1").await;
}

#[tokio::test]
async fn every_line_of_the_env_file_works_or_is_named() {
    let start = |line: &str| {
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join(".env"), format!("# Mine\n{line}\n")).unwrap();
        let mut check = std::process::Command::new(env!("CARGO_BIN_EXE_turnstone"));
        check.arg("check").current_dir(folder.path()).env_clear().env("HOME", "/home/ann");
        let output = check.output().unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    for (line, expected) in [
        ("set \"TURNSTONE_DATA=saves\"", " saves/turnstone.db"),
        ("$env:TURNSTONE_DATA=“saves”", " saves/turnstone.db"),
        ("TURNSTONE_DATA=~/saves", " /home/ann/saves/turnstone.db"),
        ("TURNSTONE_DATA=$HOME/saves", ".env line 2: TURNSTONE_DATA starts with a variable"),
        (
            "DATABASE_URI=postgres://db",
            "line 2: there is no setting DATABASE_URI; did you mean DATABASE_URL?",
        ),
        ("HTTPS_PROXY=ftp://127.0.0.1:1", ".env line 2: HTTPS_PROXY must be like"),
        ("TURNSTONE_METRICS=9100", ".env line 2: TURNSTONE_METRICS must be an address such as"),
        ("TURNSTONE_PACING=slow", ".env line 2: TURNSTONE_PACING must be `on` or `off`"),
        ("TURNSTONE_PRIVACY_URL=policy", ".env line 2: TURNSTONE_PRIVACY_URL must be an http"),
        ("POSTGRES_PASSWORD=hunter2", ".env line 2 is not used"),
        ("DATABASE_URL=postgres://bot:/k2?hunter2@127.0.0.1:1/games", "percent-encode"),
        (
            "DATABASE_URL=postgres://bot@127.0.0.1:1/games?pass=hunter2",
            "parameter 1 of DATABASE_URL",
        ),
    ] {
        let output = start(line);
        assert!(output.contains(expected) && !output.contains("hunter2"), "{line}: {output}");
    }
}

#[tokio::test]
async fn simulate_prints_one_json_object_that_a_seed_repeats() {
    let folder = TempDir::new().unwrap();
    let report = async |flags: &str| -> Value {
        let exit = run(&folder, &format!("simulate duel --matches 20 {flags}")).await;
        serde_json::from_str(&exit.output).unwrap_or_else(|_| panic!("{exit:?}"))
    };
    let first = report("--seed 7 --seats ai,passive").await;
    assert_eq!(first, report("--seed 7 --seats ai,passive").await);
    assert_ne!(first["digest"], report("--seed 8 --seats ai,passive").await["digest"]);
    assert!(first["matches"] == 20 && first["wins"][0].as_f64() > first["wins"][1].as_f64());
    let short = report("--seed 7 --seats ai,passive --set health=20").await;
    assert!(short["rounds_median"].as_u64() < first["rounds_median"].as_u64());

    assert_one_line(&run(&folder, "simulate duel --set helth=1").await, "health");
    assert_one_line(&run(&folder, "simulate duel --seats ai").await, "seats");
}

#[tokio::test]
async fn the_binary_carries_its_fonts_notices() {
    let exit = run(&TempDir::new().unwrap(), "notices").await;
    for words in ["MIT License", "SIL OPEN FONT LICENSE", "Bitstream"] {
        assert!(exit.status.success() && exit.output.contains(words), "{words}");
    }
}

#[tokio::test]
async fn simulate_writes_frames_and_their_cost() {
    let folder = TempDir::new().unwrap();
    let exit = run(&folder, "simulate duel --matches 1 --frames film").await;
    let report: Value = serde_json::from_str(&exit.output).unwrap();
    let files = std::fs::read_dir(folder.path().join("film")).unwrap();
    let sizes: Vec<_> = files.map(|file| file.unwrap().metadata().unwrap().len()).collect();
    assert!(sizes.len() > 10 && sizes.iter().all(|size| *size <= 120_000));
    assert_eq!(report["bytes_per_frame"], sizes.iter().sum::<u64>() / sizes.len() as u64);
    assert!(report["render_ms_per_frame"].as_f64() > Some(0.0));
}
