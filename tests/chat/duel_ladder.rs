//! The duel's ladder, and the names on a board.

use super::saves::profile;
use super::tavern::*;
use crate::support::{Message, Stage, User, scenario};

/// Follows the advice to the end of the duel.
async fn play_advised(stage: &Stage, user: &User, mut board: Message) -> Message {
    while !is_result(&board) {
        if !board.has_button("👍") {
            user.tap(&board, "More").await;
            board = stage.changed(&board).await;
            continue;
        }
        assert_eq!(user.tap(&board, "👍").await.text, "", "{board:?}");
        board = next_prompt(stage, &board).await;
    }
    board
}

/// Taps a button that starts a duel, and returns its board.
async fn start(user: &User, card: &Message, label: &str) -> Message {
    user.tap(card, label).await;
    user.sees(card.chat, "a new board", |it| it.id > card.id && is_playable(it)).await
}

async fn a_new_mage_climbs_the_first_rivals(stage: &mut Stage) {
    let ann = &stage.user("Ann");
    let say = async |command| ann.ask(ann.direct(), command).await;
    assert!(say("/duel rival 2").await.text.contains("Your next is Pip"));
    let ladder = say("/duel ladder").await.message();
    assert_eq!(ladder.picture().size(), Some((720, 960)));
    assert!(ladder.has_button("Fight Pip") && ladder.has_button("✓ Advice"), "{ladder:?}");
    // Advice would otherwise end with the first duel.
    for (label, told) in [("✓ Advice", "No more advice"), ("Advice", "will mark")] {
        ann.tap(&stage.current(&ladder), label).await;
        until(stage, &ladder, told, |card| card.text.contains(told)).await;
    }
    say("/textmode on").await;

    let (mut card, mut label) = (say("/play").await.message(), "▶ Rune duel");
    for (rival, rule) in [("Pip", "hit for 3 more"), ("Marta", "more energy"), ("Burdock", "wild")]
    {
        loop {
            let board = start(ann, &card, label).await;
            assert!(
                board.text.contains(&format!("{rival}, the ")) && board.text.contains(rule),
                "{board:?}"
            );
            card = play_advised(stage, ann, board).await;
            if card.text.starts_with("🏆 Ann") {
                break;
            }
            assert!(
                card.text.starts_with(&format!("🏆 {rival}")) && !card.has_button("Next rival")
            );
            label = "Rematch";
        }
        assert!(card.text.contains("★ Win") && card.text.contains("+⭐"), "{card:?}");
        label = "Next rival";
    }
    let stars = profile(stage, "Ann", "duel").await["career"]["stars"].clone();
    assert!(["pip", "marta", "burdock"].iter().all(|rival| stars[rival][0] == true), "{stars}");
    let menu = say("/play").await.message();
    assert!(start(ann, &menu, "▶ Rune duel").await.text.contains("Jinx, the Jester"));
    assert!(say("/play").await.text.contains("Rune duel · Ladder · Jinx"));

    ann.tap(&card, "Replay").await;
    ann.sees(ann.direct(), "the replay", |it| !it.files.is_empty()).await;
}
scenario!(a_new_mage_climbs_the_first_rivals);

async fn a_rival_who_is_being_fought_is_resumed(stage: &mut Stage) {
    let Tavern { ann, .. } = &Tavern::in_text(stage).await;
    let first = posted(ann, ann.direct(), "/duel rival", is_playable).await;
    for command in ["/duel rival", "/duel rival 1"] {
        all_delivered(stage).await;
        assert_eq!(prompt(&posted(ann, ann.direct(), command, is_playable).await), prompt(&first));
    }
    all_delivered(stage).await;
    let refusal = ann.ask(ann.direct(), "/duel rival 99").await.text;
    assert!(refusal.contains("/duel rival [1|2|…|24]"), "{refusal}");
    let refusal = ann.ask(ann.direct(), "/duel prestige").await.text;
    assert!(refusal.contains("opens at level 30"), "{refusal}");
}
scenario!(a_rival_who_is_being_fought_is_resumed, on = [telegram]);

async fn the_ladder_ignores_a_servers_own_rules_and_advice_ends_with_the_first_duel(
    stage: &mut Stage,
) {
    let tavern = Tavern::in_text(stage).await;
    let Tavern { ann, group, .. } = &tavern;
    tavern.set("duel.health 15").await;
    let board = posted(ann, *group, "/duel rival", is_playable).await;
    assert!(board.text.contains("/100"), "{board:?}");
    let result = play_advised(stage, ann, board).await;
    assert!(result.text.contains(" XP"), "{result:?}");
    assert!(!start(ann, &result, "Rematch").await.has_button("👍"));
}
scenario!(
    the_ladder_ignores_a_servers_own_rules_and_advice_ends_with_the_first_duel,
    on = [telegram]
);

async fn a_mage_is_named_under_its_player_and_never_after_anyone_at_the_table(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    let Tavern { ann, bo, group, .. } = &tavern;
    assert!(ann.ask(*group, "/duel name bo").await.text.contains("called bo"));
    bo.ask(*group, "/duel name Morgana").await;
    let board = tavern.pair(stage).await;
    assert!(
        board.text.contains("\nAnn: health") && board.text.contains("Bo, Morgana: health"),
        "{board:?}"
    );
    assert!(!board.has_button("👍"), "nobody is advised against a person");
    for name in ["ANN", "Normal AI", "Бывший игрок"] {
        let refusal = bo.ask(*group, &format!("/duel name {name}")).await.text;
        assert!(refusal.contains("could be mistaken"), "{refusal}");
    }
}
scenario!(a_mage_is_named_under_its_player_and_never_after_anyone_at_the_table, on = [telegram]);
