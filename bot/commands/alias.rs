//! Shows or changes the caller's alias, which a game's pictures show under their name.

use std::ops::RangeInclusive;

use super::caller::Caller;
use super::preferences::{commit, redraw_own_matches};
use super::{Call, refuse};
use crate::chat::{Answer, quoted};
use crate::game_api::find_game;
use crate::host::{Error, ensure_alias};
use crate::i18n::t;
use crate::screens::{is_impersonation, read_seat_names};
use crate::store::Tx;

const LENGTH: RangeInclusive<usize> = 2..=20;

pub async fn name(caller: &Caller<'_>, game: &str, call: &Call<'_>) -> Result<Answer, Error> {
    let (game, lang, me) = (find_game(game).ok_or(Error::NoMatch)?, caller.lang, caller.player.id);
    let wanted = call.words.join(" ");
    if !wanted.is_empty() && !is_valid_alias(&wanted) {
        return Err(refuse!(lang, "alias-unfit", min = *LENGTH.start(), max = *LENGTH.end()));
    }

    let mut tx = caller.begin().await?;
    if !wanted.is_empty() {
        let others = names_at_tables(caller, &mut tx, game.id()).await?;
        if is_impersonation(&wanted, others.iter().map(String::as_str)) {
            return Err(refuse!(lang, "alias-reserved", name = &quoted(&wanted)));
        }
    }
    redraw_own_matches(caller, &mut tx).await?;
    tx.lock_players(vec![me]).await?;
    if !wanted.is_empty() && !tx.set_alias(me, game.id(), &wanted).await? {
        return Err(refuse!(lang, "alias-taken", name = &quoted(&wanted)));
    }
    let alias = ensure_alias(&mut tx, me, game).await?.unwrap_or_default();
    commit(caller, tx).await?;
    let mut answer = t!(lang, &format!("{}-alias", game.id()), name = &quoted(&alias));
    if wanted.is_empty() {
        answer = format!("{answer} {}", t!(lang, "alias-how", usage = &call.spec.usage(lang)));
    }
    Ok(Answer::Say(answer))
}

/// The names of everyone else in the caller's open matches of this game.
async fn names_at_tables(
    caller: &Caller<'_>,
    tx: &mut Tx,
    game: &str,
) -> Result<Vec<String>, Error> {
    let (me, mut names) = (caller.player.id, Vec::new());
    for record in tx.matches_of(me).await?.iter().filter(|record| record.game == game) {
        let seated =
            read_seat_names(tx, record, record.home.community.as_deref(), caller.lang).await?;
        let others = record.occupants.iter().zip(seated).filter(|(it, _)| it.player != Some(me));
        names.extend(others.map(|(_, name)| name.given));
    }
    Ok(names)
}

fn is_valid_alias(name: &str) -> bool {
    let is_allowed = |sign: char| sign.is_alphanumeric() || " '-".contains(sign);
    LENGTH.contains(&name.chars().count())
        && name.starts_with(char::is_alphabetic)
        && name.chars().all(is_allowed)
}
