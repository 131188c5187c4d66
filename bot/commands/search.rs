//! A game's command that waits for a rated opponent from anywhere on the bot.

use turnstone_games::Level;

use super::Call;
use super::caller::Caller;
use super::table::solo_line;
use crate::chat::{Answer, Button, Screen, Style, Text};
use crate::community::search::{LONGEST_SEARCH, rating_of};
use crate::game_api::find_game;
use crate::host::{Error, Refusal};
use crate::i18n::t;
use crate::model::Tap;
use crate::screens::message_name;
use crate::store::Seeker;
use crate::time::MINUTE;

const STOP: &str = "stop";

pub async fn run(
    caller: &Caller<'_>,
    game: &str,
    mode: &str,
    call: &Call<'_>,
) -> Result<Answer, Error> {
    let (game, player, lang) =
        (find_game(game).ok_or(Error::NoMatch)?, caller.player.id, caller.card_lang);
    if call.optional(caller, |word| word.eq_ignore_ascii_case(STOP).then_some(()))?.is_some() {
        let mut tx = caller.begin().await?;
        let key = if tx.remove_seeker(player).await? { "find-stopped" } else { "find-not-looking" };
        tx.commit().await?;
        return Ok(Answer::Say(t!(caller.lang, key)));
    }
    caller.with_bot_permissions().await?.actor().require_permissions()?;
    let mut tx = caller.begin().await?;
    if let Some(here) = caller.community_id()
        && tx.ban_of(here, player).await?.is_some()
    {
        return Err(Refusal::BannedHere.into());
    }
    if tx.plays_live(player).await? {
        return Err(Refusal::YouAreBusy.into());
    }
    let seeker = Seeker {
        player,
        game: game.id().to_owned(),
        mode: mode.to_owned(),
        rating: rating_of(game, &tx.profile(player, game.id()).await?),
        since: caller.app.clock.now(),
        chat: caller.chat().clone(),
        lang: caller.shared_lang,
    };
    tx.add_seeker(&seeker).await?;
    tx.commit().await?;

    let mut text = Text::titled(t!(lang, "find-title", name = &message_name(&caller.player, lang)));
    text.line(t!(lang, "find-how", rating = seeker.rating, minutes = LONGEST_SEARCH / MINUTE));
    let meanwhile =
        Button::new(t!(lang, "find-meanwhile"), Tap::Command(solo_line(game, Level::Normal)));
    let stop =
        Button::new(t!(lang, "find-stop"), Tap::Command(format!("{} {STOP}", call.spec.line())));
    Ok(Answer::Card(Screen::new(text).row([meanwhile.styled(Style::Primary)]).row([stop])))
}
