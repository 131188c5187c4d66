//! `/language` and `/textmode`: a player's own preferences.

use turnstone_render::Lang;

use super::Call;
use super::caller::Caller;
use crate::chat::{Answer, Button, Screen};
use crate::game_api::setting::{read_language, read_switch};
use crate::game_api::{page_of, paged};
use crate::host::Error;
use crate::i18n::t;
use crate::model::Tap;
use crate::store::Tx;

pub async fn language(caller: &Caller<'_>, call: &Call<'_>) -> Result<Answer, Error> {
    let read = |word: &str| match word.eq_ignore_ascii_case("auto") {
        true => Some(None),
        false => read_language(word).map(Some),
    };
    if let Some(page) = call.words.first().map_or(Some(0), |word| page_of(word)) {
        return Ok(Answer::Card(languages_card(caller, page)));
    }
    let chosen = call.optional(caller, read)?.flatten();
    let mut tx = caller.begin().await?;
    redraw_own_matches(caller, &mut tx).await?;
    tx.set_language(caller.player.id, chosen).await?;
    commit(caller, tx).await?;
    let lang = chosen.unwrap_or(caller.player.client_lang);
    Ok(Answer::Say(t!(lang, "language-set", language = &lang.name())))
}

fn languages_card(caller: &Caller<'_>, page: usize) -> Screen {
    let lang = caller.card_lang;
    let choose = |label, code| Button::new(label, Tap::Command(format!("language {code}")));
    let named = Lang::all().into_iter().map(|it| choose(it.name(), it.code())).collect();
    let text = t!(lang, "language-question", current = &caller.player.lang().name());
    paged(
        Screen::new(text),
        named,
        3,
        (page, "language"),
        vec![choose(t!(lang, "language-auto"), "auto")],
    )
}

pub async fn text_mode(caller: &Caller<'_>, call: &Call<'_>) -> Result<Answer, Error> {
    let on = call.optional(caller, read_switch)?.unwrap_or(!caller.player.text_mode);
    let mut tx = caller.begin().await?;
    redraw_own_matches(caller, &mut tx).await?;
    tx.set_text_mode(caller.player.id, on).await?;
    commit(caller, tx).await?;
    Ok(Answer::Say(t!(caller.lang, if on { "textmode-on" } else { "textmode-off" })))
}

/// Marks the messages of the caller's matches for redrawing. Call this before changing the player,
/// because matches must be locked before players.
pub async fn redraw_own_matches(caller: &Caller<'_>, tx: &mut Tx) -> Result<(), Error> {
    let mut matches = tx.matches_of(caller.player.id).await?;
    matches.sort_by_key(|own| own.id.0);
    for own in matches {
        tx.lock_match(own.id).await?;
        tx.mark_posts_dirty(own.id, caller.app.clock.now(), 0, own.board_priority()).await?;
    }
    Ok(())
}

pub async fn commit(caller: &Caller<'_>, tx: Tx) -> Result<(), Error> {
    tx.commit().await?;
    caller.app.wake();
    Ok(())
}
