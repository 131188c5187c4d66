//! `/admin ban` and `/admin unban`.

use super::{Page, ago};
use crate::chat::{Answer, Button, Screen, Style, Text, User};
use crate::commands::caller::Caller;
use crate::commands::player_argument::known_player;
use crate::commands::{Call, refuse};
use crate::community::night::refresh_nights_in;
use crate::host::{self, Error};
use crate::i18n::t;
use crate::model::{PlayerId, Tap};
use crate::screens::message_name;
use crate::store::Accused;

const PAGE_SIZE: u8 = 12;
const CONFIRMED: &str = "yes";
/// The `SOURCE` in a button's `#SOURCE:ID` when the player is known from the community itself, not
/// from a match or a report.
const COMMUNITY_SOURCE: &str = "here";

/// Bans a player after asking for confirmation. The confirm button's command names the player
/// again, and ends in [`CONFIRMED`].
pub async fn ban(
    caller: &Caller<'_>,
    here: &str,
    call: &Call<'_>,
    named: Option<&User>,
) -> Result<Answer, Error> {
    let (accused, word) = match call.words.first().filter(|word| word.starts_with('#')) {
        Some(word) => (read_button(caller, here, word).await?, (*word).to_owned()),
        None => {
            let player = known_player(caller, call, named).await?.ok_or(Error::NoMatch)?;
            // The platform can name a member whom the bot has not yet seen here.
            let mut tx = caller.begin().await?;
            let member = tx.player_in(player, Some(here)).await?;
            tx.save_member(here, &member).await?;
            tx.commit().await?;
            (Accused::Player(player), format!("#{COMMUNITY_SOURCE}:{}", player.0))
        }
    };
    let player = match accused {
        Accused::Player(player) => player,
        Accused::Forgotten(_) => PlayerId::FORGOTTEN,
    };
    if player == caller.player.id {
        return Err(refuse!(caller.lang, "ban-yourself"));
    }
    if !caller.tapped() || call.words != [&word, CONFIRMED] {
        return ask(caller, player, &word).await;
    }
    let mut tx = caller.begin().await?;
    tx.lock_players(vec![player]).await?;
    let name = caller.name_of(&mut tx, player, caller.card_lang).await?;
    let is_new = match &accused {
        Accused::Player(_) => tx.ban(here, player).await?,
        Accused::Forgotten(digests) => tx.ban_digests(here, digests).await?,
    };
    if is_new {
        let subject = Some(player).filter(|it| *it != PlayerId::FORGOTTEN);
        tx.log_action(here, caller.player.id, &call.spec.line(), subject).await?;
    }
    tx.commit().await?;
    // Expel even if the ban already existed, in case the earlier expulsion was interrupted.
    let mut keeps_a_seat = false;
    for player in seated_as(caller, here, &accused).await? {
        keeps_a_seat |= host::expel(caller.app, here, player, Some(caller.player.id)).await?;
    }

    let circle = caller.app.store.read().await?.circle(here).await?;
    refresh_nights_in(caller.app, &circle).await?;
    let lang = caller.card_lang;
    let done = if is_new { "ban-done" } else { "ban-already" };
    let text = t!(lang, if keeps_a_seat { "ban-done-after-rated" } else { done }, name = &name);
    let list = Button::new(t!(lang, "bans-title"), Tap::Menu("admin unban".into()));
    Ok(Answer::Card(Screen::new(text).row([list])))
}

/// The player ids that the accused may have in the community's open matches. A user who deleted
/// their data may have returned under a new id.
async fn seated_as(
    caller: &Caller<'_>,
    here: &str,
    accused: &Accused,
) -> Result<Vec<PlayerId>, Error> {
    let digests = match accused {
        Accused::Player(player) => return Ok(vec![*player]),
        Accused::Forgotten(digests) => digests,
    };
    let (mut tx, mut found) = (caller.app.store.read().await?, Vec::new());
    for player in tx.seated_players(here).await? {
        if tx.account_digests(player).await?.iter().any(|digest| digests.contains(digest)) {
            found.push(player);
        }
    }
    Ok(found)
}

/// Parses a ban button's `#SOURCE:ID`. Only this community's reports and players are accepted.
async fn read_button(caller: &Caller<'_>, here: &str, word: &str) -> Result<Accused, Error> {
    let unknown = || refuse!(caller.lang, "ban-unknown");
    let (source, id) = word[1..].split_once(':').ok_or_else(unknown)?;
    let id = id.parse().map_err(|_| unknown())?;
    if source == "report" {
        return caller.app.store.read().await?.accused_in(here, id).await?.ok_or_else(unknown);
    }
    let player = PlayerId(id);
    let is_known = match source {
        COMMUNITY_SOURCE => caller.app.store.read().await?.is_known_in(here, player).await?,
        key => super::matches::named(caller, here, key).await?.people().contains(&player),
    };
    is_known.then_some(Accused::Player(player)).ok_or_else(unknown)
}

async fn ask(caller: &Caller<'_>, player: PlayerId, word: &str) -> Result<Answer, Error> {
    let lang = caller.card_lang;
    let name = message_name(&caller.app.store.read().await?.player(player).await?, lang);
    let mut text = Text::titled(t!(lang, "ban-question", name = &name));
    text.line(t!(lang, "ban-warning"));
    let confirm = Tap::Menu(format!("admin ban {word} {CONFIRMED}"));
    Ok(Answer::Card(Screen::new(text).row([
        Button::new(t!(lang, "ban-confirm"), confirm).styled(Style::Danger),
        Button::new(t!(lang, "cancel"), Tap::Cancel(caller.player.id)),
    ])))
}

/// Lifts a ban, or lists the bans if no player is named. The list's buttons carry ban ids, because
/// a ban outlives a deleted player.
pub async fn unban(
    caller: &Caller<'_>,
    here: &str,
    call: &Call<'_>,
    named: Option<&User>,
) -> Result<Answer, Error> {
    if let Some(page) = Page::read(call, PAGE_SIZE).filter(|_| named.is_none()) {
        return list(caller, here, call, page).await;
    }
    let id = match call.words.first().and_then(|word| word.strip_prefix('#')) {
        Some(id) if named.is_none() => id.parse().ok(),
        _ => {
            let player = known_player(caller, call, named).await?.ok_or(Error::NoMatch)?;
            caller.app.store.read().await?.ban_of(here, player).await?
        }
    };
    let not_banned = || refuse!(caller.lang, "unban-nobody");
    let (lang, mut tx) = (caller.card_lang, caller.begin().await?);
    let player = tx.lift_ban(here, id.ok_or_else(not_banned)?).await?.ok_or_else(not_banned)?;
    let subject = Some(player).filter(|it| *it != PlayerId::FORGOTTEN);
    tx.log_action(here, caller.player.id, &call.spec.line(), subject).await?;
    let text = t!(lang, "unban-done", name = &caller.name_of(&mut tx, player, lang).await?);
    tx.commit().await?;
    let list = Button::new(t!(lang, "bans-title"), Tap::Menu("admin unban".into()));
    Ok(Answer::Card(Screen::new(text).row([list])))
}

async fn list(
    caller: &Caller<'_>,
    here: &str,
    call: &Call<'_>,
    page: Page,
) -> Result<Answer, Error> {
    let (lang, mut tx) = (caller.card_lang, caller.app.store.read().await?);
    let mut bans = tx.bans_in(here, page.skipped(), page.fetched()).await?;
    let page_buttons = page.cut(&mut bans, call, lang);
    let (mut text, mut buttons) = (Text::titled(t!(lang, "bans-title")), Vec::new());
    for (number, ban) in (page.skipped() + 1..).zip(&bans) {
        let name = caller.name_of(&mut tx, ban.player, lang).await?;
        text.line(format!("{number}) {name} · {}", ago(ban.since, lang)));
        let label = t!(lang, "unban-numbered", number = number);
        buttons.push(Button::new(label, Tap::Menu(format!("admin unban #{}", ban.id))));
    }
    text.lines(bans.is_empty().then(|| t!(lang, "bans-none")));
    Ok(Answer::Card(Screen::new(text).rows(3, buttons).row(page_buttons)))
}
