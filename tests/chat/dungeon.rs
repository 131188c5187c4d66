//! Dungeon runs, alone and as a party.

use rand::SeedableRng;
use serde_json::json;
use turnstone_games::dungeon::{Config, Run};
use turnstone_games::{Game, Level, Rng, Seat, Status, Viewer};

use super::saves::*;
use super::table::*;
use super::tavern::*;
use crate::support::{Message, Stage, User, scenario};

async fn start(player: &User, tavern: &Tavern, command: &str) -> Message {
    posted(player, tavern.group, command, is_asking).await
}

/// Fights with no skills and otherwise presses the first button, which is soon fatal.
fn reckless(board: &Message) -> String {
    let fight = board.buttons().find(|it| it.data.ends_with(":fight"));
    fight.unwrap_or(&board.rows[0][0]).data.clone()
}

async fn play(stage: &Stage, player: &User, board: &Message, data: &str) -> Message {
    assert_eq!(player.tap_data(board, data).await.text, "", "{board:?}");
    next_prompt(stage, board).await
}

async fn a_run_starts_at_once_resumes_after_days_and_ends_in_death(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let ann = &tavern.ann;
    let mut board = start(ann, &tavern, "/dungeon").await;
    for _ in 0..4 {
        board = play(stage, ann, &board, &reckless(&board)).await;
    }
    all_delivered(stage).await;
    pass(stage, 30 * 24 * 3600).await;
    let mut resumed = start(ann, &tavern, "/dungeon").await;
    assert_eq!((prompt(&resumed), &resumed.picture().png), (prompt(&board), &board.picture().png));

    while !is_result(&resumed) {
        resumed = play(stage, ann, &resumed, &reckless(&resumed)).await;
    }
    assert!(resumed.text.contains("the run is over"), "{resumed:?}");
    assert!(resumed.picture().png.len() <= 150_000);
    let ever = profile(stage, "Ann", "dungeon").await["ever"].clone();
    let kills: u64 = ever["kills"].as_object().unwrap().values().filter_map(|it| it.as_u64()).sum();
    let result = stage.sql("SELECT outcome, best, tally FROM results").await;
    assert_eq!(result, [[json!("lost"), ever["deepest"].clone(), json!(kills)]]);
    assert!(kills > 0 && !ann.send(tavern.group, "/bestiary").await.text.contains("know 0"));
}
scenario!(a_run_starts_at_once_resumes_after_days_and_ends_in_death);

/// A winning run by the AI as it stood some taps before its end, and those taps.
fn nearly_won() -> (Run, Vec<String>) {
    let won = |seed| {
        let mut run = Run::start(Config::default(), 1, seed).unwrap();
        let (mut rng, mut steps) = (Rng::seed_from_u64(seed), Vec::new());
        while let Status::Waiting(_) = run.status() {
            let view = run.view(Viewer::Seat(Seat(0)));
            let action = Run::ai(&view, &run.legal(Seat(0)), Level::Hard, &mut rng);
            steps.push((run.clone(), action.to_string()));
            run.act(Seat(0), &action).unwrap();
        }
        run.deeds(Seat(0)).won.then(|| steps.split_off(steps.len() - 3))
    };
    let steps = (0..50).find_map(won).expect("the AI wins now and then");
    (steps[0].0.clone(), steps.into_iter().map(|(_, action)| action).collect())
}

async fn beating_the_orcs_wins_the_game_and_opens_a_difficulty(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let mut board = start(&tavern.ann, &tavern, "/dungeon").await;
    let (run, last_taps) = nearly_won();
    set_snapshot(stage, &run.save()).await;
    for code in last_taps {
        let data = format!("{}:{code}", prompt(&board).unwrap());
        board = play(stage, &tavern.ann, &board, &data).await;
    }
    assert!(board.text.contains("the ship is yours"), "{board:?}");
    assert_eq!(stage.number("SELECT COUNT(*) FROM results WHERE outcome = 'won'").await, 1);

    let ann = &tavern.ann;
    assert!(board.text.contains("Difficulty 1 is open"), "{board:?}");
    assert!(ann.ask(ann.direct(), "/dungeon feats").await.text.contains("🏅"));
    let card = ann.ask(ann.direct(), "/dungeon difficulty 2").await.text;
    assert!(card.contains("2 is not open yet") && card.contains("🔥 1. Lean packs"), "{card}");
    let next = posted(ann, ann.direct(), "/dungeon", is_asking).await;
    assert!(next.buttons().all(|it| !it.label.contains('⭐')), "advice ends with the first run");
    let running = "SELECT input FROM inputs JOIN matches ON match_id = matches.id
                   WHERE number = 0 AND phase = 'running'";
    assert_eq!(stage.json(running).await[0]["start"]["config"]["difficulty"], 1);
}
scenario!(beating_the_orcs_wins_the_game_and_opens_a_difficulty, once);

async fn a_party_shares_a_run_to_its_end(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    tavern.bo.send(tavern.bo.direct(), "/dungeon kit reaver").await;
    let table = Table::team(stage, &tavern, "/dungeon party", 2, "No clock").await;
    assert!(table.board.text.contains("can start now, or add AI first"), "{:?}", table.board);
    assert_eq!(part(stage, "config").await["party"][1]["kit"], "reaver");
    table.sees(stage, &tavern.bo, "following the leader").await;
    let refused = tavern.bo.tap(&stage.current(&table.board), "Into the caves").await;
    assert!(refused.text.contains("leader"), "{refused:?}");

    table.play_by(stage, &table.players, reckless, is_result).await;
    assert_eq!(
        stage.number("SELECT COUNT(*) FROM results WHERE outcome = 'lost' AND best > 0").await,
        2
    );
}
scenario!(a_party_shares_a_run_to_its_end);

async fn the_daily_seed_is_shared_drawn_by_chance_and_ranked_once(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let (ann, bo) = (&tavern.ann, &tavern.bo);
    let first = start(ann, &tavern, "/dungeon daily").await;
    let bos = start(bo, &tavern, "/dungeon daily").await;
    assert!(first.text.contains("one ranked try") && bos.text.contains("one ranked try"));
    let seeds = async || {
        let starts = stage.sql("SELECT input FROM inputs WHERE number = 0").await;
        let seed = |row: &Vec<serde_json::Value>| {
            row[0].as_str().unwrap().rsplit_once("seed").unwrap().1.to_owned()
        };
        starts.iter().map(seed).collect::<std::collections::BTreeSet<_>>().len()
    };

    let board = start(ann, &tavern, "/dungeon daily").await;
    assert_eq!(prompt(&board), prompt(&first), "an unfinished try is resumed");
    let question = ann.tap(&board, "Leave").await.message();
    ann.tap(&question, "Leave").await;
    assert!(start(ann, &tavern, "/dungeon daily").await.text.contains("for practice"));
    let ranked = "SELECT COUNT(*) FROM daily_tries JOIN results USING (match_id, player_id)";
    assert_eq!((stage.number(ranked).await, seeds().await), (1, 1));

    // The same program on the same day draws another.
    stage.sql("DELETE FROM daily_seeds").await;
    start(&stage.user("Cy"), &tavern, "/dungeon daily").await;
    assert_eq!(seeds().await, 2);
}
scenario!(the_daily_seed_is_shared_drawn_by_chance_and_ranked_once, on = [discord]);
