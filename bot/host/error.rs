//! The host's errors, and what is done about an outage or a broken match.

use std::any::Any;
use std::panic::AssertUnwindSafe;
use std::time::Duration;

use futures::FutureExt;
use tokio::time::sleep;

use super::{MatchTx, Refusal};
use crate::model::{MatchId, Phase};
use crate::runtime::App;
use crate::store;

const RETRY_AFTER: Duration = Duration::from_secs(1);

/// Why a change failed. Every variant rolls the transaction back.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("refused: {0:?}")]
    Refused(Refusal),
    #[error("the event was handled before")]
    Repeat,
    #[error("there is no such match")]
    NoMatch,
    /// The match cannot be read, or its code panicked.
    #[error("{0}")]
    Broken(String),
    #[error("database: {0}")]
    Store(#[source] store::Error),
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<store::Error> for Error {
    fn from(error: store::Error) -> Self {
        match error {
            store::Error::Decode(cause) => Self::Broken(cause.to_string()),
            other => Self::Store(other),
        }
    }
}

impl From<tokio::task::JoinError> for Error {
    fn from(error: tokio::task::JoinError) -> Self {
        Self::Broken(error.to_string())
    }
}

impl Error {
    /// A refusal whose reason is already a sentence in the user's language.
    pub fn explained(sentence: String) -> Self {
        Self::Refused(Refusal::Explained(sentence))
    }

    pub fn from_panic(panic: &(dyn Any + Send)) -> Self {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let text = text.or_else(|| panic.downcast_ref::<&str>().copied());
        Self::Broken(format!("panic: {}", text.unwrap_or("no message")))
    }
}

/// Runs `work`, and runs it again for as long as the database is out and the bot is not stopping.
pub async fn retry_through_outage<T, F: Future<Output = Result<T, Error>>>(
    app: &App,
    mut work: impl FnMut() -> F,
) -> Result<T, Error> {
    loop {
        match work().await {
            Err(Error::Store(error)) if app.may_retry(&error) => sleep(RETRY_AFTER).await,
            other => return other,
        }
    }
}

/// Runs `work` on one match. If the match is unreadable or panics, it is set aside, so that other
/// matches are unaffected.
pub async fn set_aside_on_failure<T>(
    app: &App,
    id: MatchId,
    work: impl Future<Output = Result<T, Error>>,
) -> Result<T, Error> {
    let result = AssertUnwindSafe(work).catch_unwind().await;
    let result = result.unwrap_or_else(|panic| Err(Error::from_panic(&*panic)));
    if let Err(Error::Broken(cause)) = &result {
        tracing::error!("match {} is set aside: {cause:?}", id.0);
        set_aside(app, id).await?;
    }
    result
}

async fn set_aside(app: &App, id: MatchId) -> Result<(), Error> {
    match MatchTx::lock(app, app.store.write().await?, id).await {
        Ok(mut match_tx) => {
            match_tx.end(Phase::SetAside);
            match_tx.commit().await
        }
        Err(Error::Broken(_)) => {
            let mut tx = app.store.write().await?;
            tx.set_aside_unreadable(id).await?;
            tx.commit().await?;
            app.wake();
            Ok(())
        }
        Err(other) => Err(other),
    }
}
