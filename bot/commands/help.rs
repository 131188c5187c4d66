//! `/help`: the list of commands, or the rules of one game.

use turnstone_games::Level;

use super::caller::Caller;
use super::matches::{is_here, own_matches};
use super::table::{platform_specs, solo_line};
use super::{Call, Command, Handler, refuse};
use crate::chat::{Answer, Button, Screen, Style, Text};
use crate::game_api::{CommandSpec, DynGame, find_game, game_ids, games};
use crate::host::Error;
use crate::i18n::t;
use crate::model::{MatchAction, MatchId, Tap};
use crate::screens::title;

pub async fn help(caller: &Caller<'_>, call: &Call<'_>) -> Result<Answer, Error> {
    let lang = caller.card_lang;
    if let Some(game) = call.optional(caller, |word| find_game(&word.to_lowercase()))? {
        let own = own_matches(caller, &mut caller.app.store.read().await?).await?;
        let playing = own.iter().find(|record| record.game == game.id() && is_here(record, caller));
        return game_help(caller, game, playing.map(|record| record.id)).await;
    }

    let mut text = Text::titled(t!(lang, "help-title"));
    // Admin, night and party subcommands are listed on their own cards.
    let has_card = |spec: &Command| {
        spec.is_admin() || matches!(spec.handler, Handler::Party(_) | Handler::Night(_))
    };
    let listed = platform_specs()
        .filter(|spec| spec.handler != Handler::Start && (!has_card(spec) || spec.is_bare()));
    text.lines(listed.map(|spec| format!("{} — {}", spec.usage(lang), spec.description(lang))));
    // Game commands are listed by name only, because their descriptions would not fit one message.
    for game in games() {
        let specs = game.info().commands.iter().filter(|spec| !spec.handler.is_admin());
        let names: Vec<_> = specs.map(CommandSpec::name).collect();
        text.heading(title(game.id(), lang)).line(names.join(" · "));
    }
    let learn = |id: &str| {
        Button::new(t!(lang, "learn", game = &title(id, lang)), Tap::Command(format!("help {id}")))
    };
    Ok(Answer::Card(Screen::new(text).rows(2, game_ids().into_iter().map(learn))))
}

/// A game's help card. Its button returns to the match `playing`, or else starts an easy match
/// against the AI.
pub async fn game_help(
    caller: &Caller<'_>,
    game: &'static dyn DynGame,
    playing: Option<MatchId>,
) -> Result<Answer, Error> {
    let lang = caller.card_lang;
    let draw = |text_mode| tokio::task::spawn_blocking(move || game.help(lang, text_mode));
    let screen = match draw(caller.player.text_mode).await {
        Ok(screen) => screen,
        Err(panic) => {
            tracing::error!("cannot draw the help of {}: {panic}", game.id());
            draw(true).await.map_err(|_| refuse!(caller.lang, "went-wrong"))?
        }
    };
    let next = match playing {
        Some(id) => Button::new(t!(lang, "back-to-match"), Tap::Match(id, MatchAction::Show)),
        None => Button::new(t!(lang, "play"), Tap::Command(solo_line(game, Level::Easy))),
    };
    Ok(Answer::Card(screen.row([next.styled(Style::Primary)])))
}
