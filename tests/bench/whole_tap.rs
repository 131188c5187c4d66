//! All the CPU time that the bot's process spends on a duel's tap, against a peer's for only
//! drawing that board.

use std::process::Command;
use std::time::Duration;

use serde_json::Value;

use crate::duellists::first_move;
use crate::duels::Duel;
use crate::median;
use crate::support::{Message, Stage, User};
use crate::usage::cpu_ms;

const ROUNDS: usize = 5;
const DUELS_A_ROUND: usize = 3;
/// Lets the processor's caches go cold and counts the bot's idle work, as on a quiet server.
const PAUSE: Duration = Duration::from_millis(100);

pub async fn run(database: &str, stage: &Stage, peer: &[String]) {
    measure(
        &format!("{database}, one duellist against the AI"),
        stage,
        peer,
        Solo::open,
        Solo::play,
    )
    .await;
    measure(
        &format!("{database}, two at slow pace, with a ping each turn"),
        stage,
        peer,
        Duel::open,
        async |duel: &mut Duel, stage: &Stage| duel.play(stage).await.then(|| duel.board.clone()),
    )
    .await;
}

struct Solo {
    user: User,
    board: Message,
}

impl Solo {
    async fn open(stage: &Stage) -> Self {
        let (user, group) = (stage.user("Ann"), stage.group("Arena"));
        stage.add_bot(group, &user);
        user.send(group, "/duel ai").await;
        Self { board: user.sees(group, "a board", |it| first_move(it).is_some()).await, user }
    }

    async fn play(&mut self, stage: &Stage) -> Option<Message> {
        assert_eq!(self.user.tap_data(&self.board, first_move(&self.board)?).await.text, "");
        self.board = stage.changed(&self.board).await;
        Some(self.board.clone())
    }
}

/// `play` makes a move and returns its board, until the duel is over.
async fn measure<D>(
    what: &str,
    stage: &Stage,
    peer: &[String],
    open: impl AsyncFn(&Stage) -> D,
    play: impl AsyncFn(&mut D, &Stage) -> Option<Message>,
) {
    let (program, arguments) = peer.split_first().expect("a peer's command");
    let sample = tempfile::Builder::new().suffix(".png").tempfile().unwrap();
    let mut warm_up = open(stage).await;
    while play(&mut warm_up, stage).await.is_some() {}

    let (mut ours, mut theirs, mut all_taps) = (Vec::new(), Vec::new(), 0);
    for _ in 0..ROUNDS {
        let (mut duels, mut boards) = (Vec::new(), Vec::new());
        for _ in 0..DUELS_A_ROUND {
            duels.push(open(stage).await);
        }
        let before = cpu_ms(stage);
        for duel in &mut duels {
            while let Some(board) = play(duel, stage).await {
                boards.push(board.picture().png.clone());
                tokio::time::sleep(PAUSE).await;
            }
        }
        ours.push((cpu_ms(stage) - before) / boards.len() as f64);
        all_taps += boards.len();

        boards.sort_by_key(|png| png.len());
        std::fs::write(&sample, &boards[boards.len() / 2]).unwrap();
        let output = Command::new(program).args(arguments).arg(sample.path()).arg("30").output();
        let output = String::from_utf8(output.expect("the peer runs").stdout).unwrap();
        let report: Value = serde_json::from_str(output.lines().last().expect("a report")).unwrap();
        theirs.push(report["ms_per_frame"].as_f64().expect("`ms_per_frame`"));
    }
    let (ours, theirs) = (median(ours), median(theirs));
    println!(
        "{what}, {all_taps} taps: {ours:.2} ms a tap; the peer {theirs:.2} ms a frame, {:.1} times ours",
        theirs / ours
    );
}
