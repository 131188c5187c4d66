//! Tells a player when their match's first board could not be posted.

use std::time::Duration;

use tokio::time::{sleep, timeout};

use crate::chat::{Button, Input, Request, Screen};
use crate::i18n::t;
use crate::model::Tap;
use crate::runtime::App;
use crate::store;

const POLL_INTERVAL: Duration = Duration::from_millis(300);
const LONGEST_WAIT: Duration = Duration::from_secs(30);

/// Waits until some process has posted, or failed to post, the board of the user's match in the
/// request's chat. Returns the message for the user if it failed. Call this after an answer for
/// which `Answer::is_done` holds.
pub async fn first_board_refusal(app: &App, request: &Request) -> Option<Screen> {
    let place = &request.chat.place;
    let is_move = matches!(&request.input, Input::Tap { data } if matches!(data.parse(), Ok(Tap::Play { .. })));
    if place.direct || is_move {
        return None;
    }
    let refused = timeout(LONGEST_WAIT, is_refused(app, request));
    app.stopping.run_until_cancelled(refused).await?.ok()?.ok()?.then_some(())?;

    let mut tx = app.store.autocommit().await.ok()?;
    let lang = tx.player_of(place.platform, &request.user.id).await.ok()??.lang();
    let link = app.client(place.platform)?.invite_link();
    let invite = link.map(|link| Button::link(t!(lang, "add-the-bot"), link));
    Some(Screen::new(t!(lang, "board-refused")).row(invite))
}

async fn is_refused(app: &App, request: &Request) -> store::Result<bool> {
    loop {
        let (place, user) = (&request.chat.place, &request.user.id);
        let board = app.store.autocommit().await?.latest_board(place, user).await?;
        match board.filter(|board| board.sent.is_none()) {
            None => return Ok(false),
            Some(board) if board.dirty_since.is_none() => return Ok(true),
            Some(_) => sleep(POLL_INTERVAL).await,
        }
    }
}
