//! Finding an opponent, and watching a match.

use super::pairs::concede;
use crate::chat::tavern::*;
use crate::chat::two_platforms::Shores;
use crate::support::{Message, Stage, scenario};

async fn two_seekers_on_two_platforms_get_a_rated_duel(stage: &mut Stage) {
    let Shores { tavern: Tavern { ann, bo, group, .. }, tia, .. } = &Shores::open(stage).await;
    let card = bo.ask(*group, "/duel find").await.message();
    assert!(bo.begin_tap(&card, "Stop looking").words().await.text.contains("stopped"));
    let card = ann.ask(*group, "/duel find").await.message();
    assert!(card.has_button("Play the AI meanwhile"), "{card:?}");
    tia.ask(tia.direct(), "/duel find").await;
    ann.sees(*group, "her ping", |m| m.text.contains("found you") && m.pings == ["Ann"]).await;
    tia.sees(tia.direct(), "her board", |m| !m.pictures.is_empty()).await;
    concede(stage, ann).await;
    let result = tia.sees(tia.direct(), "the result", is_result).await;
    assert!(result.text.to_lowercase().contains("rating"), "{result:?}");

    let wins = "SELECT points FROM season_points WHERE won";
    assert_eq!(stage.number(wins).await, 8, "the ratings that count are those before the duel");

    bo.ask(*group, "/duel find").await;
    pass(stage, 15 * 60 + 1).await;
    assert_eq!(bo.sees_text(*group, "nobody came").await.pings, ["Bo"]);
}
scenario!(two_seekers_on_two_platforms_get_a_rated_duel, across);

async fn an_onlooker_follows_the_public_board_of_a_match_here(stage: &mut Stage) {
    let (tavern, cy) = (Tavern::open(stage).await, stage.user("Cy"));
    assert!(cy.ask(tavern.group, "/watch").await.text.contains("No match"));
    let board = tavern.pair(stage).await;
    let list = cy.ask(tavern.group, "/watch").await.message();
    assert!(list.text.contains("Ann") && list.text.contains("Bo"), "{list:?}");
    let mut private = tavern.group;
    if let Some(link) = cy.tap(&list, "👁 1").await.link {
        private = cy.direct();
        cy.follow(&link).await;
    }
    let view = cy.sees_button(private, "Stop watching").await;
    assert!(!is_playable(&view));
    make_move(stage, tavern.sides(&board).0, &board).await;
    let has_moved = |m: &Message| m.picture().png != view.picture().png;
    until(stage, &view, "the move", has_moved).await;

    let (stranger, elsewhere) = (stage.user("Di"), stage.group("Elsewhere"));
    stage.add_bot(elsewhere, &stranger);
    let welcome = stranger.sees_button(elsewhere, "Play").await;
    assert!(stranger.ask(elsewhere, "/watch").await.text.contains("No match"));
    let refusal = stranger.tap_data(&welcome, &list.button("👁 1").unwrap().data).await;
    assert_eq!(refusal.link, None);
    assert_eq!(stage.number("SELECT COUNT(*) FROM posts WHERE player_id IS NOT NULL").await, 1);
}
scenario!(an_onlooker_follows_the_public_board_of_a_match_here);
