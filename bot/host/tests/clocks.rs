use super::fixture::{ANN, BO, Fixture};
use crate::game_api::Sides;
use crate::host::Refusal;
use crate::model::{CloseReason, Control, Notice, Phase};
use crate::time::{DAY, HOUR, MINUTE};

#[tokio::test]
async fn an_idle_lobby_closes_after_ten_minutes() {
    let fixture = Fixture::lobby(Sides::Team, "").await;
    fixture.pass(9 * MINUTE).await;
    fixture.join(BO).await.unwrap();
    fixture.pass(9 * MINUTE).await;
    assert_eq!(fixture.record().await.phase, Phase::Lobby);
    fixture.pass(MINUTE).await;
    assert_eq!(fixture.record().await.phase, Phase::Closed(CloseReason::IdleLobby));
}

#[tokio::test]
async fn a_clock_waits_for_the_board_to_be_delivered() {
    let fixture = Fixture::lobby(Sides::Open, "").await;
    fixture.join(BO).await.unwrap();
    fixture.change(ANN, async |it, ann| it.start(ann).await).await.unwrap();
    let mover = fixture.mover().await;
    fixture.pass(HOUR).await;
    assert_eq!(fixture.occupant(mover).await.missed, 0);
    fixture.time_out().await;
    assert_eq!(fixture.occupant(mover).await.missed, 1);
}

#[tokio::test]
async fn a_player_is_nudged_at_half_time_and_the_ai_covers_their_turn_at_its_end() {
    let fixture = Fixture::running(Sides::Open, "").await;
    let (mover, limit) = (fixture.mover().await, fixture.limit().await);
    fixture.pass(limit / 4).await;
    assert_eq!(fixture.occupant(mover).await.notice, None);
    fixture.pass(limit / 4).await;
    assert_eq!(fixture.occupant(mover).await.notice, Some(Notice::Nudge));
    fixture.pass(limit / 2).await;
    let occupant = fixture.occupant(mover).await;
    assert_eq!((occupant.notice, occupant.control), (Some(Notice::Missed), Control::Human));
    assert_eq!(occupant.part.turns.unwrap().by_ai, 1);
}

#[tokio::test]
async fn two_missed_turns_give_the_seat_to_the_ai_until_its_player_is_back() {
    let fixture = Fixture::running(Sides::Open, "").await;
    for missed in 1..=2 {
        assert_eq!(fixture.occupant(BO).await.control, Control::Human);
        while fixture.mover().await == ANN {
            fixture.play_one_move().await;
        }
        fixture.time_out().await;
        assert_eq!(fixture.occupant(BO).await.missed, missed);
    }
    assert_eq!(fixture.occupant(BO).await.control, Control::Held);
    fixture.change(BO, async |it, bo| it.come_back(bo).await).await.unwrap();
    let occupant = fixture.occupant(BO).await;
    assert_eq!((occupant.control, occupant.missed), (Control::Human, 0));
}

#[tokio::test]
async fn a_paused_match_has_no_clock_and_is_closed_after_seven_days() {
    let fixture = Fixture::running(Sides::Team, "").await;
    assert_eq!(fixture.change(BO, async |it, bo| it.pause(bo)).await, Err(Refusal::HostOnly));
    fixture.change(ANN, async |it, ann| it.pause(ann)).await.unwrap();
    let inputs = fixture.record().await.inputs;
    fixture.pass(7 * DAY - HOUR).await;
    let record = fixture.record().await;
    assert_eq!((record.phase, record.inputs), (Phase::Running, inputs));
    fixture.pass(HOUR).await;
    assert_eq!(fixture.record().await.phase, Phase::Closed(CloseReason::Abandoned));
}
