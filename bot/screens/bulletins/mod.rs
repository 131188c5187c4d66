//! Builds the content of each bulletin.

mod daily;
mod night;
mod night_card;
mod night_seat;
mod night_standings;

use std::panic::AssertUnwindSafe;
use std::sync::{Mutex, PoisonError};

use futures::FutureExt;
pub use night::{NightView, local_time_text};
use turnstone_render::Lang;

use super::{PendingPicture, PendingScreen, message_name};
use crate::chat::{Button, Picture, Platform, Screen, Span, Text};
use crate::game_api::{Card, CardPicture};
use crate::host::Error;
use crate::i18n::t;
use crate::model::{Bulletin, Community, NightPost, PlayerId, Tap};
use crate::settings;
use crate::store::{self, Post, Purpose, Tx};

type Draw = Box<dyn FnOnce() -> Vec<u8> + Send>;

pub struct BulletinScreen {
    screen: Screen,
    /// The picture's text form, which is empty if there is no picture.
    words: Vec<String>,
    draw: Mutex<Option<Draw>>,
    /// The message will never change again.
    pub is_final: bool,
}

/// Whom a bulletin is for.
struct Audience<'a> {
    post: &'a Post,
    /// Empty for a direct chat.
    id: &'a str,
    community: Community,
    lang: Lang,
}

impl BulletinScreen {
    /// `None` if the message should not exist, or cannot be built. Only a database error is
    /// returned, because only that can pass.
    pub async fn read(tx: &mut Tx, post: &Post) -> store::Result<Option<Self>> {
        let built = AssertUnwindSafe(build(tx, post)).catch_unwind().await;
        let (Card { screen, art }, is_final) =
            match built.unwrap_or_else(|it| Err(Error::from_panic(&*it))) {
                Ok(Some(built)) => built,
                Ok(None) => return Ok(None),
                Err(Error::Store(error)) => return Err(error),
                Err(error) => {
                    tracing::error!("cannot build {}: {:?}", post.purpose, error.to_string());
                    return Ok(None);
                }
            };
        let (draw, words) = art.map(|CardPicture { draw, words }| (draw, words)).unzip();
        Ok(Some(Self { screen, words: words.unwrap_or_default(), draw: draw.into(), is_final }))
    }

    pub fn pending_screen(&self, pictures_allowed: bool) -> PendingScreen {
        let (mut screen, alt) = (self.screen.clone(), self.words.join("\n"));
        if !pictures_allowed {
            screen.text.lines(self.words.clone());
        }
        let has_picture = pictures_allowed && !self.words.is_empty();
        PendingScreen {
            screen,
            picture: has_picture.then(|| PendingPicture { fingerprint: alt.clone(), alt }),
        }
    }

    /// Draws the picture, which can be done once. This is CPU-heavy, so keep it off the async
    /// threads.
    pub fn paint(&self, PendingScreen { screen, picture }: PendingScreen) -> Screen {
        let draw = self.draw.lock().unwrap_or_else(PoisonError::into_inner).take();
        let picture = draw.zip(picture).map(|(draw, it)| Picture {
            png: draw().into(),
            is_reused: true,
            alt: it.alt,
        });
        Screen { picture, ..screen }
    }
}

/// The bulletin's card, and whether it is final.
async fn build(tx: &mut Tx, post: &Post) -> Result<Option<(Card, bool)>, Error> {
    let (Purpose::Bulletin(bulletin), id) =
        (post.purpose, post.community.as_deref().unwrap_or_default())
    else {
        return Ok(None);
    };
    let community = tx.community(id).await?.unwrap_or_default();
    let lang = match post.reader.filter(|_| post.place.direct) {
        Some(reader) => tx.player(reader).await?.lang(),
        None => settings::language(&community),
    };
    let audience = Audience { post, id, community, lang };
    let card = match bulletin {
        Bulletin::Night(night, kind) => {
            let Some(night) = tx.find_night(night).await? else { return Ok(None) };
            let view = NightView::read(tx, night, Some(id), lang).await?;
            let is_final = !view.night.is_open();
            let card = match (kind, post.reader) {
                (NightPost::Seat, reader) => {
                    reader.and_then(|reader| view.seat(reader)).map(Card::from)
                }
                _ if !view.circle.contains(id) => None,
                (NightPost::Card, _) => Some(view.card(tx).await?.into()),
                (NightPost::Reminder(nth), _) => {
                    view.reminder(tx, post.place.platform, nth).await?.map(Card::from)
                }
                (NightPost::Standings, _) => Some(view.standings(tx).await?),
                (NightPost::Ending, _) => Some(view.ending(tx, post.place.platform).await?),
            };
            return Ok(card.map(|card| (card, is_final)));
        }
        Bulletin::Day(day) => {
            return Ok(daily::day_message(tx, &audience, day).await?.map(|it| (it.into(), false)));
        }
        Bulletin::Morning { day, week } => daily::morning(tx, &audience, day, week).await?,
        Bulletin::Paired(_) => paired(tx, &audience).await?.map(Card::from),
        Bulletin::NoOpponent(_) => no_opponent(tx, &audience).await?.map(Card::from),
    };
    Ok(card.map(|card| (card, true)))
}

async fn paired(
    tx: &mut Tx,
    &Audience { id, lang, .. }: &Audience<'_>,
) -> store::Result<Option<Screen>> {
    Ok(tx.circle(id).await?.partner.map(|partner| {
        let text = t!(lang, "pair-done", platform = partner.place.platform.name());
        Screen::new(text)
            .row([Button::new(t!(lang, "pair-title"), Tap::Command("admin pair".into()))])
    }))
}

async fn no_opponent(
    tx: &mut Tx,
    &Audience { post, id, lang, .. }: &Audience<'_>,
) -> store::Result<Option<Screen>> {
    let Some(reader) = post.reader else { return Ok(None) };
    let mut text = Text::default();
    text.push(mention(tx, reader, post.place.platform, id, lang).await?);
    text.push(Span::Plain { text: format!(", {}", t!(lang, "find-nobody")) });
    Ok(Some(Screen::new(text).row([Button::new(t!(lang, "play"), Tap::Command("play".into()))])))
}

/// A ping for a player, or just their name if they have no account on the platform.
async fn mention(
    tx: &mut Tx,
    player: PlayerId,
    on: Platform,
    community: &str,
    lang: Lang,
) -> store::Result<Span> {
    let text = message_name(&tx.player_in(player, Some(community)).await?, lang);
    Ok(match tx.account(player, on).await? {
        Some(user) => Span::Mention { text, user },
        None => Span::Plain { text },
    })
}
