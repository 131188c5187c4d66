//! What a post is about: a match or a bulletin.

use std::sync::Arc;

use crate::chat::Screen;
use crate::host::Error;
use crate::runtime::App;
use crate::screens::{self, BulletinScreen, MessageContext, PendingScreen};
use crate::store::{self, Post, Tx};

/// The data that a message is built from.
#[derive(Clone)]
pub enum Content {
    Match(Arc<MessageContext>),
    /// A match whose record cannot be read.
    Unreadable,
    /// `None` if the message should not exist.
    Bulletin(Option<Arc<BulletinScreen>>),
}

impl Content {
    pub async fn read(app: &App, mut tx: Tx, post: &Post) -> Result<Self, Error> {
        let Some(id) = post.match_id else {
            return Ok(Self::Bulletin(BulletinScreen::read(&mut tx, post).await?.map(Arc::new)));
        };
        Ok(match tx.match_with_snapshot(id).await {
            Ok(None) | Err(store::Error::Decode(_)) => Self::Unreadable,
            Ok(Some((record, snapshot))) => {
                let context = MessageContext::read(app, &mut tx, post, record, snapshot.as_ref());
                Self::Match(Arc::new(context.await?))
            }
            Err(error) => return Err(error.into()),
        })
    }

    pub fn pending_screen(&self, pictures_allowed: bool) -> Result<Option<PendingScreen>, Error> {
        Ok(match self {
            Self::Match(context) => context.pending_screen(pictures_allowed)?,
            Self::Unreadable => Some(screens::unreadable().into()),
            Self::Bulletin(bulletin) => {
                bulletin.as_ref().map(|it| it.pending_screen(pictures_allowed))
            }
        })
    }

    pub fn paint(&self, pending_screen: PendingScreen) -> Screen {
        match self {
            Self::Match(context) => context.paint(pending_screen),
            Self::Bulletin(Some(bulletin)) => bulletin.paint(pending_screen),
            Self::Unreadable | Self::Bulletin(None) => pending_screen.screen,
        }
    }

    /// Whether the message will never change again.
    pub fn is_final(&self) -> bool {
        match self {
            Self::Match(context) => context.record.is_over(),
            Self::Bulletin(Some(bulletin)) => bulletin.is_final,
            Self::Unreadable | Self::Bulletin(None) => true,
        }
    }
}
