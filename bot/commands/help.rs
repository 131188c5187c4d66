//! `/help`: the commands, or one game.

use turnstone_games::Level;

use super::table::{platform_forms, solo_line};
use super::{Call, Does, Form};
use crate::caller::Caller;
use crate::chat::{Answer, Button, Screen, Style, Text};
use crate::games::{self, GAMES, Kind};
use crate::host::Fault;
use crate::screens::title;
use crate::tap::Tap;
use crate::words::t;

pub async fn help(caller: &Caller<'_>, call: &Call<'_>) -> Result<Answer, Fault> {
    let lang = caller.card_lang;
    if let Some(game) = call.optional(caller, |word| games::find(&word.to_lowercase()))? {
        return lesson(caller, game).await;
    }

    let mut text = Text::titled(t!(lang, "help-title"));
    // The subcommands of these two are on their own cards.
    let has_card = |form: &Form| form.is_admin() || matches!(form.does, Does::Party(_));
    let listed = platform_forms()
        .filter(|form| form.does != Does::Start && (!has_card(form) || form.is_bare()));
    text.lines(listed.map(|form| format!("{} — {}", form.usage(lang), form.description(lang))));
    // Their descriptions would not fit one message.
    for game in GAMES {
        let names: Vec<_> =
            game.commands().iter().filter(|it| !it.is_admin()).map(Form::name).collect();
        text.heading(title(game.id(), lang)).line(names.join(" · "));
    }
    let learn = |id: &str| {
        Button::new(t!(lang, "learn", game = &title(id, lang)), Tap::Command(format!("help {id}")))
    };
    Ok(Answer::Card(Screen::new(text).rows(2, games::ids().into_iter().map(learn))))
}

pub async fn lesson(caller: &Caller<'_>, game: &'static dyn Kind) -> Result<Answer, Fault> {
    let (lang, text_mode) = (caller.card_lang, caller.player.text_mode);
    let screen = tokio::task::spawn_blocking(move || game.help(lang, text_mode)).await?;
    let play = Button::new(t!(lang, "play"), Tap::Command(solo_line(game, Level::Easy)));
    Ok(Answer::Card(screen.row([play.styled(Style::Primary)])))
}
