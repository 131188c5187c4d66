//! Adds a finished match to the seasons of its players.

use super::points::{Opposition, award};
use super::quests::{QUEST_POINTS, progress};
use crate::game_api::Sides;
use crate::host::Error;
use crate::model::{Deed, Difficulty, Match, MatchId, Occupant, Phase, PlayerId, Verdict};
use crate::store::{Earning, Limit, Source, Tx};
use crate::time::{today, week_of};

/// The match's players must be locked.
pub async fn count_match(tx: &mut Tx, record: &Match) -> Result<(), Error> {
    let is_practice = record.is_daily_only() && record.daily.is_none_or(|daily| !daily.ranked);
    if record.custom || is_practice {
        return Ok(());
    }
    let people: Vec<_> = record.seats().filter_map(|(seat, it)| Some((seat, it.player?))).collect();
    // Meetings are counted by account, so that `/forget` makes nobody a new opponent.
    let mut meetings = Vec::new();
    for &(_, player) in people.iter().filter(|_| people.len() > 1) {
        meetings.push((player, tx.limit_uses(Limit::Meetings, player).await?));
        if player != PlayerId::FORGOTTEN {
            tx.use_limit(Limit::Meetings, player, record.id).await?;
        }
    }
    for &(seat, player) in &people {
        let result = record.occupants[seat.index()].part.result.filter(|it| it.reason.is_none());
        let Some(verdict) = result.and_then(|result| result.verdict) else { continue };
        let opposition = opposition(record, seat.index())?;
        let others = meetings.iter().filter(|(other, _)| *other != player);
        let others: Vec<_> = others.map(|(_, matches)| matches.as_slice()).collect();
        count_for(tx, record, player, verdict, opposition, &others).await?;
    }
    Ok(())
}

fn opposition(record: &Match, seat: usize) -> Result<Opposition, Error> {
    let (game, Phase::Finished { winners }) = (record.dyn_game()?, &record.phase) else {
        return Err(Error::NoMatch);
    };
    if game.is_daily_only() {
        return Ok(Opposition::Par);
    }
    let has_won = |seat: usize| winners.iter().any(|winner| winner.index() == seat);
    let is_opposed = |other: usize| {
        let is_draw = winners.is_empty();
        record.sides() != Sides::Team
            && other != seat
            && (is_draw || has_won(other) != has_won(seat))
    };
    let opponents = record.occupants.iter().enumerate().filter(|(other, _)| is_opposed(*other));
    let opponents: Vec<&Occupant> = opponents.map(|(_, occupant)| occupant).collect();
    if let Some(opponent) = opponents.iter().find(|occupant| occupant.player.is_some()) {
        let (own, theirs) = (record.occupants[seat].part.rating, opponent.part.rating);
        return Ok(Opposition::People {
            rating_gap: own.zip(theirs).map_or(0, |(own, theirs)| theirs - own),
        });
    }
    let level = opponents.first().map(|occupant| occupant.level.into());
    Ok(Opposition::Ai(game.difficulty(&record.mode).or(level).unwrap_or(Difficulty::Normal)))
}

/// `others` holds the recent matches of each of the other people.
async fn count_for(
    tx: &mut Tx,
    record: &Match,
    player: PlayerId,
    verdict: Verdict,
    opposition: Opposition,
    others: &[&[MatchId]],
) -> Result<(), Error> {
    let (day, community) = (today(), record.chat_of(player).community.as_deref());
    let mut earnings = tx.earnings(player, week_of(day)).await?;
    let of_today = earnings.iter().filter_map(|earning| match &earning.source {
        Source::Match(id, deed) if deed.day == day => Some((id, deed)),
        _ => None,
    });
    let given = |matches: &&[MatchId]| {
        let shared = of_today.clone().filter(|(id, _)| matches.contains(id));
        shared.map(|(_, deed)| deed.from_each_person).sum()
    };
    let given: Vec<f64> = others.iter().map(given).collect();
    let mut deed = Deed {
        day,
        game: record.game.clone(),
        won: verdict == Verdict::Won,
        people: others.len() + 1,
        difficulty: if let Opposition::Ai(difficulty) = opposition {
            Some(difficulty)
        } else {
            None
        },
        is_daily: record.daily.is_some_and(|daily| daily.ranked),
        ..Deed::default()
    };
    let points =
        award(&mut deed, verdict, opposition, &Vec::from_iter(of_today.map(|it| it.1)), &given);
    let earning = Earning { source: Source::Match(record.id, deed), points };
    tx.add_earning(player, week_of(day), community, &earning).await?;
    earnings.push(earning);
    for (index, (quest, done)) in progress(week_of(day), &earnings).into_iter().enumerate() {
        let is_paid =
            earnings.iter().any(|it| matches!(it.source, Source::Quest(paid) if paid == index));
        if done == quest.goal() && !is_paid {
            let earning = Earning { source: Source::Quest(index), points: QUEST_POINTS };
            tx.add_earning(player, week_of(day), community, &earning).await?;
        }
    }
    Ok(())
}
