//! `/admin award`: gives a player a title, which they wear on this server and its partner.

use super::community_id;
use crate::chat::{Answer, Button, Screen, Text, User, clean_line, clip};
use crate::commands::caller::Caller;
use crate::commands::player_argument::known_player;
use crate::commands::{Call, refuse};
use crate::game_api::setting::read_switch;
use crate::host::Error;
use crate::i18n::t;
use crate::model::{PlayerId, Tap, Title};
use crate::screens::{picture_name, title_text};
use crate::store::Leaderboard;
use crate::time::this_week;

const LONGEST_TITLE: usize = 32;
/// The titles on the buttons. A button names one as `#NUMBER`, since its text may not fit there.
const READY_MADE: [&str; 4] = ["award-mvp", "award-sport", "award-comeback", "award-organiser"];

pub async fn award(
    caller: &Caller<'_>,
    call: &Call<'_>,
    named: Option<&User>,
) -> Result<Answer, Error> {
    let here = community_id(caller);
    let by_id = call
        .words
        .first()
        .and_then(|word| word.strip_prefix('#')?.parse().ok())
        .filter(|_| caller.tapped());
    let player = match by_id.map(PlayerId) {
        Some(player) if is_known_around(caller, player).await? => player,
        Some(_) => return Err(refuse!(caller.lang, "ban-unknown")),
        None => match known_player(caller, call, named).await? {
            Some(player) => player,
            None => return ask_who(caller).await,
        },
    };
    let typed = clean_line(&call.words.join(" "));
    let typed = match named {
        _ if by_id.is_some() || typed.starts_with('@') || named.is_none() => {
            typed.split_once(' ').map_or("", |it| it.1)
        }
        // A mention of a user with no @name leaves their name in the line.
        named => named
            .and_then(|user| typed.strip_prefix(&clean_line(&user.name)))
            .unwrap_or(&typed)
            .trim(),
    };
    let ready_made =
        typed.strip_prefix('#').and_then(|number| READY_MADE.get(number.parse::<usize>().ok()?));
    let text = ready_made
        .filter(|_| caller.tapped())
        .map_or_else(|| typed.to_owned(), |key| t!(caller.shared_lang, key));
    let (length, mut tx) = (text.chars().count(), caller.begin().await?);
    if length > LONGEST_TITLE {
        return Err(refuse!(caller.lang, "title-length", longest = LONGEST_TITLE, length = length));
    }
    let name = caller.name_of(&mut tx, player, caller.shared_lang).await?;
    if text.is_empty() {
        return Ok(ask_which(caller, player, &name));
    }
    tx.lock_players(vec![player]).await?;
    tx.log_action(here, caller.player.id, &call.spec.line(), Some(player)).await?;
    let had_one = tx.remove_awards(player, here).await?;
    if read_switch(&text) == Some(false) {
        tx.commit().await?;
        return Ok(Answer::Say(t!(
            caller.lang,
            if had_one { "award-removed" } else { "award-none" },
            name = &name
        )));
    }
    let (title, lang) = (Title::Award { text }, caller.shared_lang);
    tx.give_title(player, "award", here, &title).await?;
    tx.commit().await?;
    Ok(Answer::Announce(Screen::new(t!(
        lang,
        "award-given",
        name = &name,
        title = &title_text(&title, lang)
    ))))
}

async fn is_known_around(caller: &Caller<'_>, player: PlayerId) -> Result<bool, Error> {
    let mut tx = caller.app.store.read().await?;
    let circle = tx.circle(community_id(caller)).await?;
    let [own, partner] = circle.ids();
    Ok(tx.is_known_in(own, player).await? || tx.is_known_in(partner, player).await?)
}

/// Offers the season's leaders. Anyone else can be named by typing.
async fn ask_who(caller: &Caller<'_>) -> Result<Answer, Error> {
    let (lang, here, mut tx) =
        (caller.card_lang, caller.community_id(), caller.app.store.read().await?);
    let mut buttons = Vec::new();
    for leader in
        tx.leaders(Leaderboard::season(this_week(), here, caller.chat().place.platform)).await?
    {
        let name = picture_name(&tx.player_in(leader.player, here).await?, lang).given;
        buttons.push(Button::new(
            clip(&name, 20),
            Tap::Menu(format!("admin award #{}", leader.player.0)),
        ));
    }
    let mut text = Text::titled(t!(lang, "award-title"));
    text.line(t!(lang, "award-how", longest = LONGEST_TITLE));
    Ok(Answer::Card(Screen::new(text).rows(2, buttons)))
}

fn ask_which(caller: &Caller<'_>, player: PlayerId, name: &str) -> Answer {
    let lang = caller.card_lang;
    let button = |label, word: String| {
        Button::new(label, Tap::Command(format!("admin award #{} {word}", player.0)))
    };
    let titles = READY_MADE
        .iter()
        .enumerate()
        .map(|(number, key)| button(t!(caller.shared_lang, key), format!("#{number}")));
    let mut text = Text::titled(t!(lang, "award-which", name = name));
    text.line(t!(lang, "award-how", longest = LONGEST_TITLE));
    Answer::Card(
        Screen::new(text).rows(2, titles).row([button(t!(lang, "award-remove"), "off".into())]),
    )
}
