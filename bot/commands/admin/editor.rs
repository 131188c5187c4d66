//! Runs a command of a game's map editor on this community's copies of the maps.

use super::{commit_change, community_id};
use crate::chat::Answer;
use crate::commands::Call;
use crate::commands::caller::Caller;
use crate::game_api::{EditorContext, find_editor};
use crate::host::Error;

pub async fn edit(caller: &Caller<'_>, game: &str, call: &Call<'_>) -> Result<Answer, Error> {
    let editor = find_editor(game).ok_or(Error::NoMatch)?;
    let (id, mut tx) = (community_id(caller), caller.begin().await?);
    tx.lock_community(id).await?;
    let community = tx.community(id).await?.unwrap_or_default();
    let before = tx.copies(id, game).await?;
    let lang = caller.card_lang;
    let mut context =
        EditorContext { community: &community, copies: before.clone(), lang, log_line: None };
    let card = (editor.run)(call.spec.last_word(), &call.words, &mut context);
    let card = card.map_err(Error::explained)?;

    if context.copies != before {
        tx.set_copies(id, game, &context.copies).await?;
    }
    if let Some(line) = context.log_line.filter(|_| context.copies.edits != before.edits) {
        caller.log_action(&mut tx, &line).await?;
    }
    commit_change(caller, tx).await?;
    caller.draw(card).await
}
