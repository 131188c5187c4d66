//! Finds each seeker a rated opponent from anywhere on the bot.

use crate::chat::Platform;
use crate::game_api::{DynGame, find_game};
use crate::host::{Arranged, Arrangement, Error, arrange};
use crate::model::{Bulletin, Origin};
use crate::runtime::App;
use crate::settings;
use crate::store::{self, Seeker, Tx, new_id};
use crate::time::{MINUTE, SECOND};

pub const LONGEST_SEARCH: i64 = 15 * MINUTE;
/// The rating at which a player who has none is paired and seeded.
const UNRATED: i64 = 1500;
const FIRST_RANGE: i64 = 100;
const RANGE_A_SECOND: i64 = 5;

pub fn rating_of(game: &dyn DynGame, profile: &str) -> i64 {
    game.rating(profile).unwrap_or(UNRATED)
}

/// Starts a match for each pair that fits, and ends the searches that have lasted too long.
pub async fn sweep(app: &App) -> Result<(), Error> {
    let (now, seekers) = (app.clock.now(), app.store.autocommit().await?.seekers().await?);
    let (expired, seekers): (Vec<_>, Vec<_>) =
        seekers.into_iter().partition(|it| now - it.since > LONGEST_SEARCH);
    for seeker in expired {
        let mut tx = app.store.write().await?;
        if tx.remove_seeker(seeker.player).await? {
            let bulletin = Bulletin::NoOpponent(new_id());
            tx.post_bulletin_for(seeker.player, bulletin, &seeker.chat, None, now).await?;
        }
        tx.commit().await?;
        app.wake();
    }
    let mut seated = Vec::new();
    for pair in candidates(&seekers, now) {
        let is_free = pair.iter().all(|seeker| !seated.contains(&seeker.player));
        if is_free && may_meet(&mut app.store.read().await?, pair).await? && seat(app, pair).await?
        {
            seated.extend(pair.map(|seeker| seeker.player));
        }
    }
    Ok(())
}

/// The pairs whose ratings are within the range of both, the closest first. A range widens as its
/// seeker waits. Anyone can be anyone in the playground, so its players meet only each other.
fn candidates(seekers: &[Seeker], now: i64) -> Vec<[&Seeker; 2]> {
    let range = |seeker: &Seeker| FIRST_RANGE + RANGE_A_SECOND * (now - seeker.since) / SECOND;
    let gap = |[a, b]: &[&Seeker; 2]| (a.rating - b.rating).abs();
    let pool = |it: &Seeker| (it.game.clone(), it.chat.place.platform == Platform::Playground);
    let pairs =
        (0..seekers.len()).flat_map(|at| seekers[at + 1..].iter().map(move |b| [&seekers[at], b]));
    let mut pairs: Vec<_> = pairs
        .filter(|it @ [a, b]| gap(it) <= range(a).min(range(b)) && pool(a) == pool(b))
        .collect();
    pairs.sort_by_key(gap);
    pairs
}

/// Whether neither is busy, and no ban or setting of either one's server keeps them apart.
async fn may_meet(tx: &mut Tx, pair: [&Seeker; 2]) -> store::Result<bool> {
    for (seeker, other) in [(pair[0], pair[1]), (pair[1], pair[0])] {
        if tx.plays_live(seeker.player).await? {
            return Ok(false);
        }
        let Some(id) = &seeker.chat.community else { continue };
        let (community, circle) = (tx.settings_in(&seeker.chat).await?, tx.circle(id).await?);
        let is_near = other.chat.community.as_ref().is_some_and(|it| circle.contains(it));
        let is_allowed = settings::is_enabled(&community, &seeker.game)
            && (is_near || settings::cross_chat(&community));
        if !is_allowed
            || tx.ban_of(id, seeker.player).await?.is_some()
            || tx.ban_of(id, other.player).await?.is_some()
        {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Starts the pair's match. Returns false if either has stopped looking or become busy meanwhile.
async fn seat(app: &App, pair @ [first, _]: [&Seeker; 2]) -> Result<bool, Error> {
    let Some(game) = find_game(&first.game) else { return Ok(false) };
    let mut tx = app.store.write().await?;
    tx.lock_players(pair.map(|seeker| seeker.player).into()).await?;
    for seeker in pair {
        if tx.plays_live(seeker.player).await? || !tx.remove_seeker(seeker.player).await? {
            return Ok(false);
        }
    }
    let arranged = |it: &Seeker| Arranged {
        player: it.player,
        chat: it.chat.clone(),
        lang: it.lang,
        private_chat: None,
        picked: false,
    };
    let arrangement = Arrangement {
        game,
        mode: &first.mode,
        origin: Origin::Search,
        home: first.chat.clone(),
        lang: first.lang,
        partner: None,
        players: pair.map(arranged).into(),
        seats: pair.len(),
    };
    arrange(app, tx, arrangement).await?.0.commit().await?;
    app.wake();
    Ok(true)
}

#[cfg(test)]
mod tests {
    use turnstone_render::Lang;

    use super::*;
    use crate::chat::{Chat, Place};
    use crate::model::PlayerId;

    fn seeker(rating: i64, since: i64, platform: Platform) -> Seeker {
        let chat = Chat { place: Place::new(platform, rating, true), community: None };
        let (game, mode) = Default::default();
        Seeker {
            player: PlayerId(rating),
            game,
            mode,
            rating,
            since: since * SECOND,
            chat,
            lang: Lang::En,
        }
    }

    #[test]
    fn the_range_starts_at_100_and_widens_by_5_a_second_for_each_seeker() {
        let seekers = [(1500, 0), (1600, 60), (1900, 0), (1560, 60)]
            .map(|(rating, since)| seeker(rating, since, Platform::Discord));
        let at = |seconds| {
            Vec::from_iter(
                candidates(&seekers, seconds * SECOND).iter().map(|it| it.map(|it| it.rating)),
            )
        };
        assert_eq!(at(60), [[1600, 1560], [1500, 1560], [1500, 1600], [1500, 1900]]);
        assert_eq!((at(99).len(), at(100).len()), (4, 5));
    }

    #[test]
    fn the_playground_meets_only_itself() {
        let platforms = [Platform::Discord, Platform::Playground, Platform::Telegram];
        let seekers = platforms.map(|platform| seeker(1500, 0, platform));
        assert_eq!(candidates(&seekers, 0), [[&seekers[0], &seekers[2]]]);
    }
}
