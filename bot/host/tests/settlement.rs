use super::fixture::{ANN, BO, CY, Fixture};
use crate::game_api::Sides;
use crate::host::Refusal;
use crate::model::{Phase, Reason, Verdict};

#[tokio::test]
async fn a_resignation_counts_once_both_have_played_three_turns() {
    for (turns, ann, bo) in [(2, (0, 0), (0, 0)), (3, (1, 1), (1, 0))] {
        let fixture = Fixture::running(Sides::Open, "rated").await;
        fixture.play_turns(turns).await;
        fixture.leave(BO).await.unwrap();
        assert_eq!([fixture.totals(ANN).await, fixture.totals(BO).await], [ann, bo]);
        let ratings = [fixture.rating(ANN).await, fixture.rating(BO).await];
        assert_eq!(ratings[0] > ratings[1], turns == 3, "{ratings:?}");
    }
}

#[tokio::test]
async fn the_third_dodge_in_a_day_is_a_loss_and_nobody_s_win() {
    let mut fixture = Fixture::new().await;
    for expected in [(None, None), (None, None), (Some(Verdict::Lost), Some(Reason::Dodged))] {
        fixture.open(Sides::Open, "rated").await;
        fixture.join_and_start().await;
        fixture.leave(BO).await.unwrap();
        assert_eq!(fixture.result(BO).await, Some(expected));
    }
    assert_eq!([fixture.totals(ANN).await, fixture.totals(BO).await], [(0, 0), (1, 0)]);
}

#[tokio::test]
async fn a_match_played_out_gives_one_win_and_one_loss_on_the_card_and_in_the_totals() {
    let fixture = Fixture::running(Sides::Open, "").await;
    while !fixture.record().await.is_over() {
        fixture.play_one_move().await;
    }
    let Phase::Finished { winners } = fixture.record().await.phase else { panic!("no result") };
    for who in [ANN, BO] {
        let won = winners.contains(&fixture.seat(who).await);
        let verdict = if won { Verdict::Won } else { Verdict::Lost };
        assert_eq!(fixture.result(who).await, Some((Some(verdict), None)));
        assert_eq!(fixture.totals(who).await, (1, won.into()));
    }
}

#[tokio::test]
async fn an_admin_s_stop_counts_for_nobody_but_an_admin_who_was_playing() {
    for (admin, loses) in [(CY, false), (BO, true)] {
        let fixture = Fixture::running(Sides::Open, "").await;
        fixture.play_turns(3).await;
        assert_eq!(fixture.change(admin, async |it, admin| it.stop(admin)).await, Ok(loses));
        assert_eq!(
            [fixture.totals(ANN).await, fixture.totals(BO).await],
            [(0, 0), (loses.into(), 0)]
        );
    }
}

#[tokio::test]
async fn an_admin_cannot_stop_their_own_rated_match() {
    let fixture = Fixture::running(Sides::Open, "rated").await;
    assert_eq!(fixture.change(BO, async |it, bo| it.stop(bo)).await, Err(Refusal::StopOwnRated));
}
