//! A game night, the daily and the turn of the week, all in the thick of the faults.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::chat::tavern::stored;
use crate::chat::two_platforms::Shores;
use crate::community::calendar::{morning_comes, nights_start_in, turn_the_week};
use crate::community::evening::{Guest, card_in, paired, play};
use crate::support::Stage;
use crate::support::crowd::Tapper;

pub struct Calendar {
    shores: Shores,
    has_turned: bool,
}

impl Calendar {
    /// Plans a night that six have checked in for. Returns them, and two who play the daily.
    pub async fn plan(stage: &Stage) -> (Self, Vec<Tapper>) {
        let shores = paired(stage).await;
        let admins = [(&shores.tavern.ann, shores.tavern.group), (&shores.tia, shores.group)];
        admins[0].0.begin_send(admins[0].1, "/nightadmin plan duel in 14 min");
        let mut players = Vec::new();
        for (on, (admin, group)) in stage.stand_ins().zip(admins) {
            let card = card_in(admin, group, 0).await;
            admin.ask(group, "/admin set announcements here").await;
            for number in 0..3 {
                let guest = Guest::new(on, group, &format!("{:?}{number}", on.platform())).await;
                guest.join(&card).await;
                players.push(Tapper::member(guest.user, group, None));
            }
            let solver = Guest::new(on, group, &format!("{:?}Solver", on.platform())).await;
            players.push(Tapper::member(solver.user, solver.private, Some("/daily")));
        }
        (Self { shores, has_turned: false }, players)
    }

    pub async fn start_night(&self, stage: &Stage) {
        nights_start_in(stage, 0).await;
    }

    /// Whether the paired chats' season has points, and so can have a champion.
    pub async fn has_points(&self, stage: &Stage) -> bool {
        let server = stage.community(self.shores.tavern.group);
        stage
            .number(&format!("SELECT COUNT(*) FROM open_seasons WHERE community = '{server}'"))
            .await
            > 0
    }

    pub async fn has_a_nights_result(&self, stage: &Stage) -> bool {
        let play = play(stage).await;
        play["entrants"].as_array().unwrap().iter().any(|entrant| entrant["wins"] != 0)
    }

    /// Brings on Monday morning, the first time that it is called.
    pub async fn turn_week(&mut self, stage: &Stage) {
        if !std::mem::replace(&mut self.has_turned, true) {
            turn_the_week(stage).await;
            morning_comes(stage).await;
        }
    }

    pub async fn end_night(&self, stage: &Stage) {
        let (ann, channel) = (&self.shores.tavern.ann, self.shores.tavern.group);
        ann.tap(&ann.ask(channel, "/nightadmin cancel").await.message(), "End it now").await;
        stored(stage, "the night's end", "SELECT COUNT(*) FROM nights WHERE NOT is_open").await;
        let waiting = "SELECT 1 - (SELECT COUNT(*) FROM ended_matches) - COUNT(*) FROM open_seasons
                       WHERE week < (SELECT MAX(podium_week) + 1 FROM mornings)";
        stored(stage, "that all is counted", waiting).await;
    }

    pub async fn audit(&self, stage: &Stage) -> Vec<(String, u64)> {
        let tables = audit_night(stage).await;
        let lacking = "SELECT COUNT(*) FROM results JOIN matches ON match_id = matches.id
                       WHERE (results.game <> 'puzzle' OR match_id IN (SELECT match_id
                       FROM daily_lines))
                         AND 1 <> (SELECT COUNT(*) FROM season_points
                                   WHERE source = match_id AND player_id = results.player_id)";
        assert_eq!(stage.number(lacking).await, 0, "results with no points, or with two lots");
        assert_eq!(stage.number("SELECT COUNT(*) FROM daily_lines").await, 2);

        for (on, chat) in stage.stand_ins().zip([self.shores.tavern.group, self.shores.group]) {
            let titles =
                format!("SELECT source FROM titles WHERE community = '{}'", on.community(chat));
            let is_champions = |source: &&Value| source.as_str().unwrap().starts_with("season:");
            assert!(stage.sql(&titles).await.concat().iter().any(|it| is_champions(&it)));
            let posts = on.public_messages(chat);
            let count = |text: &str| posts.iter().filter(|it| it.text.contains(text)).count();
            assert!(count("season is over") <= 1, "{posts:#?}");
            // A send that Telegram leaves unanswered is not tried again, and may have been lost.
            assert!(count("season is over") == 1 || chat == self.shores.group, "{posts:#?}");
        }
        vec![("night's tables".to_owned(), tables)]
    }
}

/// Nobody sat at two tables at once, and each table counts once. Returns how many there were.
async fn audit_night(stage: &Stage) -> u64 {
    let mut tables = stage.json("SELECT record FROM matches").await;
    tables.retain(|record| record["origin"].get("night").is_some());
    tables.sort_by_key(|record| record["opened_at"].as_i64());
    let play = play(stage).await;
    let numbers = stage.sql("SELECT player_id, number FROM night_entrants").await;
    let (mut free_at, mut won) = (BTreeMap::new(), BTreeMap::<_, u64>::new());
    for table in &tables {
        let seats = table["occupants"].as_array().unwrap().iter().zip(0..);
        for (player, seat) in seats.filter_map(|(it, seat)| Some((it["player"].as_i64()?, seat))) {
            let last_end = free_at.insert(player, table["touched_at"].as_i64()).flatten();
            assert!(last_end <= table["opened_at"].as_i64(), "{player} was seated twice");
            *won.entry(player).or_default() +=
                u64::from(table["phase"]["finished"]["winners"][0] == seat);
        }
    }
    for row in numbers {
        let entrant = &play["entrants"][row[1].as_u64().unwrap() as usize];
        assert_eq!(entrant["wins"], won[&row[0].as_i64().unwrap()], "{play}");
    }
    tables.len() as u64
}
