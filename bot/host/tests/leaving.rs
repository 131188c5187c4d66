use super::fixture::{ANN, BO, CY, Fixture};
use crate::game_api::Sides;
use crate::host::Refusal;
use crate::model::{CloseReason, Phase, Reason, Verdict};

#[tokio::test]
async fn a_lobby_passes_to_the_next_player_and_closes_with_the_last() {
    let fixture = Fixture::lobby(Sides::Team, "").await;
    fixture.join(BO).await.unwrap();
    assert_eq!(fixture.leave(CY).await, Err(Refusal::NotJoined));
    fixture.leave(ANN).await.unwrap();
    assert_eq!(Some(fixture.record().await.host), fixture.occupant(BO).await.player);
    fixture.leave(BO).await.unwrap();
    assert_eq!(fixture.record().await.phase, Phase::Closed(CloseReason::EveryoneLeft));
}

#[tokio::test]
async fn a_teammate_who_leaves_loses_at_once_and_the_rest_play_on() {
    let fixture = Fixture::running(Sides::Team, "").await;
    fixture.leave(BO).await.unwrap();
    assert_eq!(fixture.result(BO).await, Some((Some(Verdict::Lost), Some(Reason::Left))));
    assert_eq!((fixture.result(ANN).await, fixture.record().await.phase), (None, Phase::Running));
    assert_eq!(fixture.leave(BO).await, Err(Refusal::YouLeft));

    fixture.leave(ANN).await.unwrap();
    assert!(fixture.record().await.is_over());
    assert_eq!([fixture.totals(ANN).await, fixture.totals(BO).await], [(1, 0); 2]);
}

#[tokio::test]
async fn a_player_who_has_left_is_free_for_another_live_match() {
    let mut fixture = Fixture::running(Sides::Team, "").await;
    fixture.leave(BO).await.unwrap();
    fixture.open(Sides::Team, "").await;
    assert_eq!(fixture.join(BO).await, Ok(()));
}
