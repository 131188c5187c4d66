//! Merges two players when their accounts are linked.

use super::LockedPlayers;
use crate::game_api::games;
use crate::host::match_tx::save_record;
use crate::host::rating::publish_rating;
use crate::host::{Error, Refusal};
use crate::model::{Match, MatchId, PlayerId};
use crate::runtime::App;
use crate::store::{Party, Purpose, Tx};

/// Merges `other` into the player `into`, whose link code `other` has entered.
pub async fn merge(
    app: &App,
    mut tx: Tx,
    other: PlayerId,
    into: PlayerId,
    code: &str,
) -> Result<(), Error> {
    let locked = LockedPlayers::lock(&mut tx, [other, into]).await?;
    if !tx.use_link_code(into, code).await? {
        return Err(Refusal::LinkCodeUnknown.into());
    }
    if let Some(reason) = locked.obstacle(into, other) {
        return Err(reason.into());
    }

    if tx.share_a_night([into, other]).await? {
        return Err(Refusal::LinkSameNight.into());
    }
    let practice = void_second_tries(&mut tx, &locked.matches, [into, other]).await?;
    for before in &locked.matches {
        let mut record = before.clone();
        if record.is_seated_or_invited(other) && !record.is_seated_or_invited(into) {
            record.visitors.retain(|visitor| visitor.player != into);
        } else if record.is_seated_or_invited(into) {
            record.visitors.retain(|visitor| visitor.player != other);
        }
        record.replace_player(other, into);
        if let Some(daily) = record.daily.as_mut().filter(|_| practice.contains(&record.id)) {
            daily.ranked = false;
        }
        if record != *before {
            save_record(&mut tx, Some(before), &record).await?;
            hand_over_posts(&mut tx, &record, into, other).await?;
        }
        if !record.is_over() {
            tx.mark_posts_dirty(record.id, app.clock.now(), 0, record.board_priority()).await?;
        }
    }
    merge_profiles(&mut tx, into, other).await?;
    if let [party, same] = &locked.parties
        && party == same
    {
        let leader = if party.leader == other { into } else { party.leader };
        let followers = party.members().filter(|it| ![leader, other].contains(it)).collect();
        tx.save_party(party, &Party { leader, followers }).await?;
    }
    tx.merge_player_rows(into, other).await?;
    for &game in games() {
        publish_rating(&mut tx, into, game).await?;
    }
    let banned_in = tx.extend_bans_to_accounts(into).await?;
    tx.commit().await?;
    app.wake();
    for community in banned_in {
        crate::host::expel(app, &community, into, None).await?;
    }
    Ok(())
}

impl LockedPlayers {
    /// Why the two players cannot be merged at the moment, if there is a reason.
    fn obstacle(&self, a: PlayerId, b: PlayerId) -> Option<Refusal> {
        let share_a_match = |record: &Match| {
            !record.is_over() && record.is_seated_or_invited(a) && record.is_seated_or_invited(b)
        };
        let [one, other] = &self.parties;
        if self.accounts.windows(2).any(|pair| pair[0].platform == pair[1].platform) {
            Some(Refusal::LinkSamePlatform)
        } else if self.matches.iter().any(share_a_match) {
            Some(Refusal::LinkSameMatch)
        } else if one.size() > 1 && other.size() > 1 && one != other {
            Some(Refusal::LinkTwoParties)
        } else {
            None
        }
    }
}

/// Where both players made a ranked daily attempt on the same day, voids the later one. Returns the
/// voided matches.
async fn void_second_tries(
    tx: &mut Tx,
    matches: &[Match],
    players: [PlayerId; 2],
) -> Result<Vec<MatchId>, Error> {
    let mut voided = Vec::new();
    for tries in tx.conflicting_daily_tries(players).await? {
        let [a, b] = tries
            .map(|id| matches.iter().find(|record| record.id == id).map(|record| record.opened_at));
        let second = usize::from(a <= b);
        tx.void_daily_try(players[second], tries[second]).await?;
        voided.push(tries[second]);
    }
    Ok(voided)
}

async fn hand_over_posts(
    tx: &mut Tx,
    record: &Match,
    into: PlayerId,
    other: PlayerId,
) -> Result<(), Error> {
    for post in tx.posts_of(record.id).await? {
        for purpose in [Purpose::Own, Purpose::Notice] {
            if post.purpose == purpose(other) {
                tx.set_purpose(&post, purpose(into)).await?;
            }
        }
    }
    Ok(())
}

async fn merge_profiles(tx: &mut Tx, into: PlayerId, other: PlayerId) -> Result<(), Error> {
    for game in games() {
        let (mut kept, added) =
            (tx.profile(into, game.id()).await?, tx.profile(other, game.id()).await?);
        // If only one player has a profile, it is kept unchanged.
        if added != "{}" {
            if !game.can_read(&kept) || !game.can_read(&added) {
                return Err(Refusal::ProfileUnreadable.into());
            }
            match kept.as_str() {
                "{}" => kept = added,
                _ => game.merge(&mut kept, &added),
            }
            tx.set_profile(into, game.id(), &kept).await?;
        }
    }
    Ok(())
}
