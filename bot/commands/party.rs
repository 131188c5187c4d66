//! `/party`: groups of players who join matches together.

use super::caller::Caller;
use super::handler::Party as What;
use super::player_argument::known_player;
use super::{Call, refuse};
use crate::chat::{Answer, Button, Screen, Span, Style, Text, User};
use crate::game_api::games;
use crate::host::Error;
use crate::i18n::t;
use crate::model::{PlayerId, Tap};
use crate::screens::message_name;
use crate::store::{Party, Tx};
use crate::time::MINUTE;

const INVITATION_MINUTES: i64 = 30;

pub async fn run(
    caller: &Caller<'_>,
    what: What,
    call: &Call<'_>,
    named: Option<&User>,
) -> Result<Answer, Error> {
    match (what, known_player(caller, call, named).await?) {
        (What::Accept, inviter) => accept(caller, inviter).await,
        (What::Decline, inviter) => decline(caller, inviter).await,
        (What::Leave, _) => leave(caller).await,
        (What::Show, _) | (_, None) => show(caller).await,
        (_, Some(other)) if other == caller.player.id => {
            Err(refuse!(caller.lang, "party-yourself"))
        }
        (What::Invite, Some(other)) => invite(caller, other).await,
        (What::Kick | What::Lead, Some(other)) => rearrange(caller, what, other).await,
    }
}

async fn show(caller: &Caller<'_>) -> Result<Answer, Error> {
    let (lang, mut tx) = (caller.card_lang, caller.app.store.read().await?);
    let party = tx.party_of(caller.player.id).await?;
    if party.size() == 1 {
        return Ok(Answer::Say(t!(caller.lang, "party-none")));
    }
    let mut text = Text::titled(t!(lang, "party-title", count = party.size()));
    for member in party.members() {
        let key = if member == party.leader { "party-leader" } else { "lobby-seat" };
        text.line(t!(lang, key, name = &caller.name_of(&mut tx, member, lang).await?));
    }
    text.gap().line(t!(lang, "party-how"));
    Ok(Answer::Card(Screen::new(text)))
}

async fn invite(caller: &Caller<'_>, guest: PlayerId) -> Result<Answer, Error> {
    if caller.chat().place.direct {
        return Err(refuse!(caller.lang, "party-in-direct"));
    }
    caller.actor().require_permissions()?;
    let (lang, me, mut tx) = (caller.shared_lang, caller.player.id, caller.begin().await?);
    let party = lock_as_leader(caller, &mut tx, me, guest).await?;
    if party.followers.contains(&guest) {
        return Err(refuse!(caller.lang, "party-has-them"));
    }
    require_room(caller, &party)?;
    tx.invite(me, guest, caller.app.clock.now() + INVITATION_MINUTES * MINUTE).await?;
    let name = caller.name_of(&mut tx, guest, lang).await?;
    let user = tx.account(guest, caller.chat().place.platform).await?;
    tx.commit().await?;

    let words = t!(
        lang,
        "party-invitation",
        name = &message_name(&caller.player, lang),
        minutes = INVITATION_MINUTES
    );
    let mut text = Text::default();
    text.push(match user {
        Some(user) => Span::Mention { text: name, user },
        None => Span::Plain { text: name },
    });
    text.push(Span::Plain { text: format!(", {words}") });
    let accept = Button::new(t!(lang, "party-accept"), Tap::Accept(me)).styled(Style::Primary);
    let decline = Button::new(t!(lang, "decline"), Tap::Decline(me));
    Ok(Answer::Announce(Screen::new(text).row([accept, decline])))
}

/// Accepts the invitation of `from`, or the latest invitation if `from` is `None`.
pub async fn accept(caller: &Caller<'_>, from: Option<PlayerId>) -> Result<Answer, Error> {
    let (me, mut tx) = (caller.player.id, caller.begin().await?);
    let no_invitation = || refuse!(caller.lang, "party-no-invitation");
    let leader = inviter(caller, &mut tx, from).await?;
    tx.lock_players(vec![leader, me]).await?;

    let before = tx.party_of(leader).await?;
    if before.leader != leader || !tx.use_invitation(leader, me).await? {
        return Err(no_invitation());
    }
    if tx.party_of(me).await?.size() > 1 {
        return Err(refuse!(caller.lang, "party-leave-first"));
    }
    require_room(caller, &before)?;
    let mut party = before.clone();
    party.followers.push(me);
    announce(caller, tx, &before, &party, "party-joined", me).await
}

/// Declines the invitation of `from`, or the latest invitation if `from` is `None`.
pub async fn decline(caller: &Caller<'_>, from: Option<PlayerId>) -> Result<Answer, Error> {
    let (lang, mut tx) = (caller.shared_lang, caller.begin().await?);
    let leader = inviter(caller, &mut tx, from).await?;
    tx.use_invitation(leader, caller.player.id).await?;
    let (name, leader) =
        (message_name(&caller.player, lang), caller.name_of(&mut tx, leader, lang).await?);
    tx.commit().await?;
    Ok(Answer::Announce(Screen::new(t!(lang, "party-declined", name = &name, leader = &leader))))
}

/// Returns `from` if they have invited the caller, or the latest inviter if `from` is `None`.
async fn inviter(
    caller: &Caller<'_>,
    tx: &mut Tx,
    from: Option<PlayerId>,
) -> Result<PlayerId, Error> {
    let inviters = tx.inviters(caller.player.id, caller.app.clock.now()).await?;
    let found = inviters.into_iter().find(|it| from.is_none_or(|from| from == *it));
    found.ok_or_else(|| refuse!(caller.lang, "party-no-invitation"))
}

async fn leave(caller: &Caller<'_>) -> Result<Answer, Error> {
    let (me, mut tx) = (caller.player.id, caller.begin().await?);
    let seen = tx.party_of(me).await?;
    // Lock every member, because the leadership may pass to another.
    tx.lock_players(seen.members().collect()).await?;
    let before = tx.party_of(me).await?;
    let mut rest = before.members().filter(|member| *member != me);
    let party = match rest.next() {
        None => return Err(refuse!(caller.lang, "party-none")),
        Some(_) if before != seen => return Err(refuse!(caller.lang, "party-changed")),
        Some(leader) => Party { leader, followers: rest.collect() },
    };
    announce(caller, tx, &before, &party, "party-left", me).await
}

async fn rearrange(caller: &Caller<'_>, what: What, other: PlayerId) -> Result<Answer, Error> {
    let (me, mut tx) = (caller.player.id, caller.begin().await?);
    let before = lock_as_leader(caller, &mut tx, me, other).await?;
    if !before.followers.contains(&other) {
        return Err(refuse!(caller.lang, "party-lacks-them"));
    }
    let mut party = before.clone();
    party.followers.retain(|member| *member != other);
    if what == What::Lead {
        party.leader = other;
        party.followers.insert(0, me);
    }
    let key = if what == What::Lead { "party-new-lead" } else { "party-left" };
    announce(caller, tx, &before, &party, key, other).await
}

/// Locks `me` and `other`, and returns the party of `me`. Refuses unless `me` is its leader.
async fn lock_as_leader(
    caller: &Caller<'_>,
    tx: &mut Tx,
    me: PlayerId,
    other: PlayerId,
) -> Result<Party, Error> {
    tx.lock_players(vec![me, other]).await?;
    let party = tx.party_of(me).await?;
    if party.leader == me { Ok(party) } else { Err(refuse!(caller.lang, "party-leader-only")) }
}

/// Refuses to grow a party beyond the seats of the largest game.
fn require_room(caller: &Caller<'_>, party: &Party) -> Result<(), Error> {
    let most = games().iter().map(|game| *game.info().seats.end()).max().unwrap_or(0);
    if party.size() < most { Ok(()) } else { Err(refuse!(caller.lang, "party-full", count = most)) }
}

/// Saves the changed party, and announces the message `key` about the player `about`.
async fn announce(
    caller: &Caller<'_>,
    mut tx: Tx,
    before: &Party,
    party: &Party,
    key: &str,
    about: PlayerId,
) -> Result<Answer, Error> {
    let lang = caller.shared_lang;
    tx.save_party(before, party).await?;
    let mut text = Text::from(t!(lang, key, name = &caller.name_of(&mut tx, about, lang).await?));
    text.line(match party.size() {
        1 => t!(lang, "party-ended"),
        count => t!(
            lang,
            "party-now",
            count = count,
            name = &caller.name_of(&mut tx, party.leader, lang).await?
        ),
    });
    tx.commit().await?;
    Ok(Answer::Announce(Screen::new(text)))
}
