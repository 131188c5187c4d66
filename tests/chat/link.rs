//! Two accounts become one player.

use serde_json::json;

use super::party::gather;
use super::saves::{profile, set_profile};
use super::tavern::*;
use super::two_platforms::Shores;
use crate::support::{Message, Stage, User, scenario};

/// The command to send from the other account.
async fn link_line(user: &User) -> String {
    let card = user.send(user.direct(), "/link").await.message();
    card.text.lines().find(|line| line.starts_with("/link ")).unwrap().to_owned()
}

/// The question that `to` gets on sending a code of `from`'s.
async fn question(from: &User, to: &User) -> Message {
    to.send(to.direct(), &link_line(from).await).await.message()
}

pub async fn link(from: &User, to: &User) {
    to.tap(&question(from, to).await, "Yes").await;
    to.sees_text(to.direct(), "Your accounts are linked").await;
}

async fn give_bloodpoints(stage: &Stage, name: &str, points: u32) {
    set_profile(stage, name, "dbd", json!({ "bloodpoints": points, "earned": points })).await;
}

async fn linking_keeps_the_progress_of_both_and_counts_a_shared_match_once(stage: &mut Stage) {
    let shores = Shores::open(stage).await;
    let Shores { tavern: Tavern { ann, bo, group: channel, .. }, group, tia, uri } = &shores;
    let [shared, _] = shores.duel(stage, "No clock").await;
    let asked = question(ann, tia).await;
    assert!(asked.text.contains("Is Ann (") && asked.text.contains("on Discord you?"), "{asked:?}");
    assert!(tia.tap(&asked, "Yes").await.text.contains("same unfinished match"));
    skip_first_turns(stage).await;
    ann.tap(&ann.send(*channel, "/leave").await.message(), "Leave").await;
    let result = until(stage, &shared, "the result", is_result).await;

    gather(ann, *channel, &[bo]).await;
    gather(tia, *group, &[uri]).await;
    assert!(tia.tap(&asked, "Yes").await.text.contains("two parties"));
    bo.send(*channel, "/party leave").await;
    give_bloodpoints(stage, "Ann", 700).await;
    give_bloodpoints(stage, "Tia", 500).await;
    set_profile(stage, "Ann", "raid", json!({ "experience": 30 })).await;
    set_profile(stage, "Tia", "raid", json!({ "experience": 12 })).await;
    let delved =
        |rats, deepest| json!({ "kills": { "rat": rats }, "deepest": deepest, "level": 2 });
    set_profile(stage, "Ann", "dungeon", json!({ "ever": delved(3, 1) })).await;
    set_profile(stage, "Tia", "dungeon", json!({ "ever": delved(4, 5) })).await;
    tia.send(*group, "/notify").await;
    let open = posted(tia, tia.direct(), "/duel ai", is_playable).await;
    tia.send(*group, "/language en").await;
    // Both had a ranked try that day, and Ann's came first.
    let tries = "INSERT INTO daily_tries SELECT 'duel', 1, player_id, match_id FROM";
    stage.sql(&format!("{tries} seats; {tries} results WHERE outcome = 'lost'")).await;
    assert_eq!(stage.number("SELECT COUNT(*) FROM players").await, 4, "asking links nothing");

    let tap = tia.tap(&asked, "Yes").await;
    tia.sees_text(tia.direct(), "Your accounts are linked").await;
    tap.sent.deliver_again();
    assert!(tia.tap(&asked, "Yes").await.text.contains("linked already"));
    all_delivered(stage).await;
    for user in [ann, tia] {
        assert!(user.send(user.direct(), "/dbd stats").await.text.contains("1200 to spend"));
        assert!(user.send(user.direct(), "/party").await.text.contains("Ann (leader)\n• Uri"));
    }
    assert_eq!(profile(stage, "Ann", "raid").await["experience"], 42);
    assert_eq!(profile(stage, "Ann", "dungeon").await["ever"], delved(7, 5));
    for (rows, count) in [
        ("results", 1),
        ("results WHERE outcome = 'won'", 1),
        ("daily_tries", 1),
        ("daily_tries JOIN results USING (match_id)", 1),
        ("lobby_pings", 1),
        ("regulars JOIN players ON id = player_id WHERE name = 'Ann' AND language = 'en'", 2),
    ] {
        assert_eq!(stage.number(&format!("SELECT COUNT(*) FROM {rows}")).await, count, "{rows}");
    }

    // The match that she began on Telegram goes on from either side.
    make_move(stage.telegram(), tia, &stage.telegram().current(&open)).await;
    let resumed = posted(ann, ann.direct(), "/board", is_playable).await;
    make_move(stage, ann, &resumed).await;
    ann.tap(&result, "Rematch").await;
    ann.sees_text(*channel, "Not everyone from the last match").await;
}
scenario!(linking_keeps_the_progress_of_both_and_counts_a_shared_match_once, across);

async fn a_code_is_private_and_works_once_for_ten_minutes(stage: &mut Stage) {
    let Shores { tavern: Tavern { ann, bo, group: channel, .. }, group, tia, uri } =
        &Shores::open(stage).await;
    assert_eq!(ann.send(*channel, "/link").await.message().only_for, Some(ann.id));
    let pointer = tia.send(*group, "/link").await.message();
    assert!(!pointer.text.contains("/link"), "{pointer:?}");
    assert!(tia.tap(&pointer, "Open it").await.text.contains("to me on Discord"));

    let line = link_line(ann).await;
    for user in [ann, bo] {
        assert!(user.send(*channel, &line).await.text.contains("from this platform"));
    }
    assert!(tia.send(tia.direct(), "/link x").await.text.contains("don't understand"));
    assert!(tia.send(tia.direct(), &format!("{line} yes")).await.message().has_button("Yes"));
    assert!(tia.send(*group, &line).await.text.contains("I have cancelled it"));
    assert!(uri.send(uri.direct(), &line).await.text.contains("wrong, used or expired"));

    let late = question(ann, tia).await;
    pass(stage, 10 * 60 + 6).await;
    assert!(tia.tap(&late, "Yes").await.text.contains("wrong, used or expired"));
    assert_eq!(stage.number("SELECT COUNT(*) FROM players").await, 4);
}
scenario!(a_code_is_private_and_works_once_for_ten_minutes, across);

async fn racing_links_and_requests_in_flight_lose_and_double_nothing(stage: &mut Stage) {
    const ROUNDS: i64 = 4;
    let tavern = Tavern::open(stage).await;
    for round in 0..ROUNDS {
        let names = ["Dee", "Tom", "Rival"].map(|name| format!("{name}{round}"));
        let dee = stage.user(&names[0]);
        let [tom, rival] = [1, 2].map(|index| stage.telegram().user(&names[index]));
        let (line, crossing) = (link_line(&dee).await, question(&tom, &dee).await);
        let asked = tom.send(tom.direct(), &line).await.message();
        let contested = rival.send(rival.direct(), &line).await.message();
        for name in &names {
            give_bloodpoints(stage, name, 100).await;
        }

        // Discord's requests are handled side by side, so Dee's overlap the linking.
        let open = || dee.begin_send(tavern.group, "/duel");
        let mut sent = vec![open(), open(), dee.begin_tap(&crossing, "Yes"), open()];
        let mut taps = [tom.begin_tap(&asked, "Yes"), rival.begin_tap(&contested, "Yes")].to_vec();
        sent.extend([dee.begin_tap(&crossing, "Yes"), open(), open()]);
        sent.append(&mut taps);
        for request in sent {
            let answer = request.answer().await;
            assert!(
                !answer.text.contains("went wrong") && !answer.text.contains("database"),
                "{answer:?}"
            );
        }
        assert!(dee.send(dee.direct(), "/dbd stats").await.text.contains("200 to spend"));
        let seats = "SELECT COUNT(*) FROM seats JOIN accounts USING (player_id) WHERE user_id";
        assert_eq!(stage.number(&format!("{seats} = '{}'", dee.id)).await, 5);
    }
    assert_eq!(stage.number("SELECT COUNT(*) FROM profiles").await, 2 * ROUNDS);
    assert_eq!(stage.number("SELECT COUNT(*) FROM players").await, 2 * ROUNDS);
    assert_eq!(stage.number("SELECT COUNT(*) FROM matches").await, 5 * ROUNDS);
    all_delivered(stage).await;
}
scenario!(racing_links_and_requests_in_flight_lose_and_double_nothing, across);
