use turnstone_games::Level;

use super::fixture::{ANN, BO, CY, Fixture};
use crate::chat::{Place, Platform};
use crate::game_api::Sides;
use crate::host::Refusal;
use crate::model::{Notice, Pace};
use crate::store::Purpose;

#[tokio::test]
async fn a_lobby_seats_each_player_once_until_it_is_full() {
    let fixture = Fixture::lobby(Sides::Open, "").await;
    assert_eq!(fixture.join(ANN).await, Err(Refusal::AlreadyJoined));
    assert_eq!(fixture.join(BO).await, Ok(()));
    assert_eq!(fixture.join(CY).await, Err(Refusal::LobbyFull));
}

#[tokio::test]
async fn only_the_host_locks_or_starts_a_lobby() {
    let fixture = Fixture::lobby(Sides::Team, "").await;
    fixture.join(BO).await.unwrap();
    let lock = async |who| fixture.change(who, async |it, actor| it.set_locked(actor, true)).await;
    assert_eq!(lock(BO).await, Err(Refusal::HostOnly));
    assert_eq!(fixture.change(BO, async |it, bo| it.start(bo).await).await, Err(Refusal::HostOnly));
    lock(ANN).await.unwrap();
    assert_eq!(fixture.join(CY).await, Err(Refusal::LobbyLocked));
}

#[tokio::test]
async fn a_player_whom_the_host_removed_cannot_join_again() {
    let fixture = Fixture::lobby(Sides::Team, "").await;
    fixture.join(BO).await.unwrap();
    let (seat, bo) = (fixture.seat(BO).await, fixture.occupant(BO).await.player);
    fixture.change(ANN, async |it, ann| it.remove(ann, seat, bo)).await.unwrap();
    assert_eq!(fixture.join(BO).await, Err(Refusal::LobbyRemoved));
}

#[tokio::test]
async fn a_doubled_tap_adds_one_ai() {
    let fixture = Fixture::lobby(Sides::Team, "").await;
    let add = async || fixture.change(ANN, async |it, ann| it.add_ai(ann, Level::Easy, 1)).await;
    assert_eq!([add().await, add().await], [Ok(()), Err(Refusal::LobbyChanged)]);
    assert_eq!(fixture.record().await.occupants.len(), 2);
}

#[tokio::test]
async fn a_rated_match_takes_no_ai_and_needs_a_clock() {
    let fixture = Fixture::lobby(Sides::Open, "rated").await;
    let add = fixture.change(ANN, async |it, ann| it.add_ai(ann, Level::Easy, 1)).await;
    let start = fixture.change(ANN, async |it, ann| it.start(ann).await).await;
    let pace = fixture.change(ANN, async |it, ann| it.set_pace(ann, Pace::Free)).await;
    assert_eq!([add, start], [Err(Refusal::RatedNeedsPeople), Err(Refusal::RatedNeedsPeople)]);
    assert_eq!(pace, Err(Refusal::RatedNeedsClock));
}

#[tokio::test]
async fn nobody_sits_in_two_live_matches() {
    let mut fixture = Fixture::running(Sides::Open, "").await;
    fixture.open(Sides::Team, "").await;
    assert_eq!(fixture.join(BO).await, Err(Refusal::YouAreBusy));
    fixture.change(ANN, async |it, ann| it.set_pace(ann, Pace::Slow)).await.unwrap();
    assert_eq!(fixture.join(BO).await, Ok(()));
}

#[tokio::test]
async fn only_an_ai_that_needs_no_search_replies_within_the_transaction() {
    for (level, is_quick) in [(Level::Normal, true), (Level::Hard, false)] {
        let fixture = Fixture::lobby(Sides::Open, "").await;
        fixture.change(ANN, async |it, ann| it.add_ai(ann, level, 1)).await.unwrap();
        fixture.change(ANN, async |it, ann| it.start(ann).await).await.unwrap();
        while fixture.record().await.awaited_ai().is_empty() {
            fixture.play_one_move().await;
        }
        fixture.change(ANN, async |it, _| it.play_quick_replies().await).await.unwrap();
        assert_eq!(fixture.record().await.awaited_ai().is_empty(), is_quick);
    }
}

#[tokio::test]
async fn a_first_secret_view_that_is_refused_in_mid_turn_gets_a_ping() {
    let fixture = Fixture::lobby(Sides::Secret, "").await;
    fixture.change(ANN, async |it, ann| it.start(ann).await).await.unwrap();
    fixture.pass(1000).await;
    let refusal = fixture.change(ANN, async |it, ann| {
        let (player, own) = (ann.player.id, Purpose::Own(ann.player.id));
        it.show_own(player, &Place::new(Platform::Telegram, 1, true)).await?;
        let posts = it.tx.posts_of(it.record.id).await?;
        it.own_board_refused(posts.iter().find(|post| post.purpose == own).unwrap(), player).await
    });
    refusal.await.unwrap();
    assert_eq!(fixture.occupant(ANN).await.notice, Some(Notice::Unreachable));
}
