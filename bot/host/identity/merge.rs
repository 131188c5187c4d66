//! Two players become one.

use turnstone_render::Lang;

use super::LockedPlayers;
use crate::caller::Caller;
use crate::games::GAMES;
use crate::host::{Error, Match, MatchId};
use crate::store::{Party, PlayerId, Purpose, Tx};
use crate::words::refuse;

/// Merges the caller into the player whose link code they have given.
pub async fn merge(caller: &Caller<'_>, into: PlayerId, code: &str) -> Result<(), Error> {
    let (mut tx, other) = (caller.claim().await?, caller.player.id);
    let locked = LockedPlayers::lock(caller, &mut tx, into).await?;
    if !tx.use_link_code(into, code).await? {
        return Err(refuse!(caller.lang, "link-code-unknown"));
    }
    if let Some(reason) = locked.obstacle(into, other) {
        return Err(refuse!(caller.lang, reason));
    }

    let practice = void_second_tries(&mut tx, &locked.matches, [into, other]).await?;
    for before in &locked.matches {
        let mut record = before.clone();
        if record.expects(other) && !record.expects(into) {
            record.visitors.retain(|visitor| visitor.player != into);
        } else if record.expects(into) {
            record.visitors.retain(|visitor| visitor.player != other);
        }
        record.replace_player(other, into);
        if let Some(daily) = record.daily.as_mut().filter(|_| practice.contains(&record.id)) {
            daily.ranked = false;
        }
        if record != *before {
            tx.save_match(Some(before), &record).await?;
            hand_over_posts(&mut tx, &record, into, other).await?;
        }
        if !record.is_over() {
            tx.touch_posts(record.id, caller.app.clock.now(), 0).await?;
        }
    }
    merge_profiles(&mut tx, into, other, caller.lang).await?;
    if let [party, same] = &locked.parties
        && party == same
    {
        let leader = if party.leader == other { into } else { party.leader };
        let followers = party.members().filter(|it| ![leader, other].contains(it)).collect();
        tx.save_party(party, &Party { leader, followers }).await?;
    }
    tx.merge_rows(into, other).await?;
    let banned_in = tx.spread_bans(into).await?;
    tx.commit().await?;
    caller.app.wake();
    for community in banned_in {
        crate::host::expel(caller.app, &community, into, None).await?;
    }
    Ok(())
}

impl LockedPlayers {
    /// Why the two cannot be one player now, as the key of a sentence.
    fn obstacle(&self, a: PlayerId, b: PlayerId) -> Option<&'static str> {
        let share_a_table =
            |record: &Match| !record.is_over() && record.expects(a) && record.expects(b);
        let [one, other] = &self.parties;
        if self.accounts.windows(2).any(|pair| pair[0].platform == pair[1].platform) {
            Some("link-same-platform")
        } else if self.matches.iter().any(share_a_table) {
            Some("link-same-match")
        } else if one.size() > 1 && other.size() > 1 && one != other {
            Some("link-two-parties")
        } else {
            None
        }
    }
}

/// Where both had a ranked try on one day, the first stands. Returns the others.
async fn void_second_tries(
    tx: &mut Tx,
    matches: &[Match],
    players: [PlayerId; 2],
) -> Result<Vec<MatchId>, Error> {
    let mut voided = Vec::new();
    for tries in tx.rival_daily_tries(players).await? {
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

async fn merge_profiles(
    tx: &mut Tx,
    into: PlayerId,
    other: PlayerId,
    lang: Lang,
) -> Result<(), Error> {
    for game in GAMES {
        let (mut kept, added) =
            (tx.profile(into, game.id()).await?, tx.profile(other, game.id()).await?);
        // A profile that only one of them has just changes hands.
        if added != "{}" {
            if !game.can_read(&kept) || !game.can_read(&added) {
                return Err(refuse!(lang, "profile-unreadable"));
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
