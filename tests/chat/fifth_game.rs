//! A game that the bot's own code knows nothing of. The stand-ins enforce each platform's limits.

use super::driver::outcomes;
use super::tavern::*;
use crate::support::{Stage, scenario};

const TITLES: [&str; 5] = ["Rune duel", "DbD trial", "Zombie raid", "Dungeon run", "Nim"];

async fn add_nim(stage: &mut Stage) {
    stage.binary = env!("CARGO_BIN_EXE_turnstone-with-nim");
    stage.restart().await;
}

async fn a_fifth_game_is_played_to_its_result(stage: &mut Stage) {
    add_nim(stage).await;
    let Tavern { group, ann, bo, .. } = &Tavern::open(stage).await;
    let lobby = posted(ann, *group, "/nim", |m| m.has_button("Join")).await;
    bo.tap(&lobby, "Join").await;
    ann.tap(&ann.sees_text(*group, "2 of 2").await, "Start").await;

    // Whoever leaves a multiple of four stones wins.
    let mut left = 21;
    while left > 0 {
        let (mover, taken) = if left % 4 == 0 { (bo, 3) } else { (ann, left % 4) };
        let line = format!("Stones left: {left}");
        let board = mover.sees(*group, &line, |m| m.text.lines().any(|it| it == line)).await;
        assert!(board.picture().size().is_some());
        mover.tap(&board, &format!("Take {taken}")).await;
        left -= taken;
    }
    let card = ann.sees(*group, "the result", is_result).await;
    assert!(card.text.contains("pebbles +1"), "{card:?}");
    assert_eq!([outcomes(stage, ann).await, outcomes(stage, bo).await], [["won"], ["lost"]]);
    let top = ann.send(*group, "/top nim").await.text;
    assert!(top.contains("🥇 Ann") && top.contains("rounds: 6"), "{top}");
}
scenario!(a_fifth_game_is_played_to_its_result);

async fn the_menus_show_five_games(stage: &mut Stage) {
    add_nim(stage).await;
    let Tavern { group, ann, .. } = &Tavern::open(stage).await;
    posted(ann, *group, "/nim ai easy", |m| m.has_button("Take 1")).await;
    for command in ["/play", "/help", "/stats", "/top", "/top dungeon daily", "/admin"] {
        let card = ann.send(*group, command).await.message();
        assert!(TITLES.iter().all(|title| card.has_button(title)), "{command}: {card:?}");
        assert!(!card.text.ends_with('…'), "{command}: {card:?}");
    }
    let menu = ann.send(*group, "/play").await.message();
    assert!(["Resume", "With friends", "How to play"].iter().all(|it| menu.has_button(it)));
    assert!(ann.send(*group, "/stats").await.message().picture().size().is_some());

    let russian = stage.user("Аня").speaking("ru");
    let help = russian.send(russian.direct(), "/help").await.text;
    assert!(help.contains("/nim ai"), "{help}");
}
scenario!(the_menus_show_five_games);
