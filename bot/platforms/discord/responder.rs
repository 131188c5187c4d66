//! Sends an interaction's single response, and any follow-up messages.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use async_trait::async_trait;
use serde_json::json;
use serenity::all::{InteractionId, LightMethod, Route};
use tokio::sync::{Mutex, Notify};
use tokio::time::{sleep, timeout_at};

use super::client::{ORIGINAL, ephemeral_place};
use super::rest::{Body, Error};
use super::{Discord, payload};
use crate::chat::{Answer, Permission, PlatformClient, Request, Screen, SendError, TapReply};
use crate::commands;
use crate::commands::Suggestion;
use crate::i18n::t;
use crate::model::MatchId;
use crate::runtime::{App, ForwardedTap, paced};
use crate::workers::delivery::TappedMessage;

/// When a slow request's response is deferred. Discord allows 3 s, including network time.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
const RESPOND_WITHIN: Duration = Duration::from_millis(2600);
/// A board that is ready by then is uploaded as the tap's response. A later one follows an
/// acknowledgement, since its upload might miss the deadline.
const BOARD_WITHIN: Duration = Duration::from_millis(800);
/// How long follow-ups and edits of the response are retried.
const FOLLOW_WITHIN: Duration = Duration::from_secs(5);
const RETRY: Duration = Duration::from_millis(150);
const ALREADY_ANSWERED: u64 = 40060;

pub struct Responder<'a> {
    discord: &'a Discord,
    id: InteractionId,
    token: &'a str,
    pub origin: Origin,
    received_at: Instant,
    /// Whether a tap has had its one response.
    is_acknowledged: Mutex<bool>,
    /// Whether the tapped message has been brought up to date through this interaction.
    has_shown_board: AtomicBool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Command,
    SharedButton,
    /// A button on an ephemeral message.
    PrivateButton,
}

#[derive(Clone, Copy)]
enum Response {
    Message = 4,
    DeferredMessage = 5,
    DeferredUpdate = 6,
    Update = 7,
    Suggestions = 8,
}

impl<'a> Responder<'a> {
    pub fn new(discord: &'a Discord, id: InteractionId, token: &'a str, origin: Origin) -> Self {
        Self {
            discord,
            id,
            token,
            origin,
            received_at: Instant::now(),
            is_acknowledged: Mutex::default(),
            has_shown_board: AtomicBool::default(),
        }
    }

    /// `tapped` is the id of the message whose button was tapped.
    pub async fn handle(
        &self,
        app: &App,
        request: &Request,
        tapped: Option<&str>,
    ) -> Result<(), Error> {
        // A token could show a board where the admins have forbidden the bot to.
        let mut missing = request.rights.missing_permissions.iter().flatten();
        let may_post = missing.all(Permission::is_for_threads);
        let tapped = tapped.filter(|_| self.origin == Origin::SharedButton && may_post);
        let claimed = tapped.map(|id| (id, TappedMessage::claim(app, &request.chat.place, id)));

        let views_claim = (self.origin == Origin::PrivateButton).then(|| {
            TappedMessage::claim(app, &ephemeral_place(&request.user.id, self.token), ORIGINAL)
        });
        let views_claim = views_claim.filter(TappedMessage::is_ours);
        let mut work = std::pin::pin!(commands::handle(app, request));
        let (answer, deferred) = match tokio::time::timeout(DEFER_AFTER, &mut work).await {
            Ok(handled) => (handled.answer, false),
            Err(_) => {
                let (deferred, handled) = tokio::join!(self.defer(), work);
                (handled.answer, deferred.map(|()| true)?)
            }
        };
        let is_done = answer.as_ref().is_some_and(Answer::is_done);
        // Only a command's "done" response may be overwritten. Any other response is still needed,
        // or is not a message.
        let has_receipt = self.origin == Origin::Command && matches!(answer, Some(Answer::Done(_)));
        match claimed.filter(|_| !deferred && matches!(answer, Some(Answer::Done(_)))) {
            Some((id, message)) => self.answer_with_board(app, request, id, message).await?,
            None => self.send_answer(app, request, answer, deferred, views_claim).await?,
        }
        if is_done && let Some(refusal) = commands::first_board_refusal(app, request).await {
            return if has_receipt {
                self.answer_after_deferral(Answer::Card(refusal)).await
            } else {
                self.follow_up(&refusal).await
            };
        }
        Ok(())
    }

    /// Answers a tap with the new state of the message that was tapped.
    async fn answer_with_board(
        &self,
        app: &App,
        request: &Request,
        id: &str,
        message: TappedMessage<'_>,
    ) -> Result<(), Error> {
        let (is_ours, acknowledged) = self.respond_with(message).await;
        if !is_ours && acknowledged.is_ok() {
            let alias = (ephemeral_place(&request.user.id, self.token), ORIGINAL.to_owned());
            let tap =
                ForwardedTap { place: request.chat.place.clone(), message: id.to_owned(), alias };
            tap.send(app).await.ok();
        }
        acknowledged
    }

    /// Makes the token's original message the player's private view. With `has_claim`, delivery is
    /// keeping off the player's views, so the view itself can be the response.
    async fn show_view(
        &self,
        app: &App,
        request: &Request,
        key: &str,
        deferred: bool,
        has_claim: bool,
    ) -> Result<(), Error> {
        let place = ephemeral_place(&request.user.id, self.token);
        let view = match MatchId::from_key(key).filter(|_| has_claim && !deferred) {
            Some(id) => TappedMessage::claim(app, &place, ORIGINAL).narrow_to_view(id).await,
            None => None,
        };
        match view {
            Some(view) => self.respond_with(view).await.1?,
            None if deferred => {}
            None => self.defer().await?,
        }
        // Store the token only after its response, when it can edit nothing but an ephemeral
        // message.
        let is_current = self.has_shown_board.load(Ordering::Relaxed);
        let view = commands::OpenedView { key, place: &place, message: ORIGINAL, is_current };
        commands::view_opened(app, request, view).await;
        Ok(())
    }

    /// Makes the message's new state the response, and acknowledges the tap if that is too slow or
    /// there is none. Also returns whether this process sends to the message's chat.
    async fn respond_with(&self, message: TappedMessage<'_>) -> (bool, Result<(), Error>) {
        let updated = Notify::new();
        let acknowledge = async {
            timeout_at((self.received_at + BOARD_WITHIN).into(), updated.notified()).await.ok();
            self.acknowledge().await
        };
        let update = async {
            let is_ours = message.update(self).await;
            updated.notify_one();
            is_ours
        };
        tokio::join!(update, acknowledge)
    }

    /// Responds with no change, unless the board has been the response.
    async fn acknowledge(&self) -> Result<(), Error> {
        let mut is_acknowledged = self.is_acknowledged.lock().await;
        if !*is_acknowledged {
            self.respond(Response::DeferredUpdate, None).await?;
            *is_acknowledged = true;
        }
        Ok(())
    }

    pub async fn suggest(&self, suggestions: &[Suggestion]) -> Result<(), Error> {
        self.respond(Response::Suggestions, Some(payload::choices(suggestions))).await
    }

    async fn send_answer(
        &self,
        app: &App,
        request: &Request,
        answer: Option<Answer>,
        deferred: bool,
        views_claim: Option<TappedMessage<'_>>,
    ) -> Result<(), Error> {
        let views_claim = views_claim.filter(|_| matches!(answer, Some(Answer::View { .. })));
        match answer {
            Some(Answer::View { key, note }) => {
                // A note does not wait for the view, which may be held back for the AI's reply.
                let has_claim = views_claim.is_some() && note.is_none();
                self.show_view(app, request, &key, deferred, has_claim).await?;
                drop(views_claim);
                match note {
                    Some(note) => self.follow_up(&Screen::new(note)).await,
                    None => Ok(()),
                }
            }
            // An announcement is sent as a channel message, because a deferred response is
            // ephemeral.
            Some(Answer::Announce(screen)) => {
                let receipt = Answer::Done(t!(request.user.lang.unwrap_or_default(), "see-below"));
                if deferred {
                    self.answer_after_deferral(receipt).await?
                } else {
                    self.answer_now(receipt).await?
                }
                let (discord, place) = (self.discord, &request.chat.place);
                let sent =
                    paced(app, discord, place, || discord.send(place, &screen, &request.event));
                sent.await
                    .map(drop)
                    .map_err(|it| Error { message: it.to_string(), ..Error::default() })
            }
            Some(answer) if deferred => self.answer_after_deferral(answer).await,
            Some(answer) => self.answer_now(answer).await,
            None => Ok(()),
        }
    }

    pub async fn answer_now(&self, answer: Answer) -> Result<(), Error> {
        let tapped = self.origin != Origin::Command;
        match answer {
            Answer::Done(_) if tapped => self.respond(Response::DeferredUpdate, None).await,
            Answer::Replace(screen) if self.origin == Origin::PrivateButton => {
                self.respond(Response::Update, Some(payload::message(&screen))).await
            }
            answer => {
                self.respond(Response::Message, Some(payload::private(&screen(answer)))).await
            }
        }
    }

    /// Defers the response. Afterwards the token's original message is always ephemeral.
    async fn defer(&self) -> Result<(), Error> {
        if self.origin == Origin::PrivateButton {
            return self.respond(Response::DeferredUpdate, None).await;
        }
        let flags = Body { json: json!({ "flags": payload::EPHEMERAL }), file: None };
        self.respond(Response::DeferredMessage, Some(flags)).await
    }

    async fn answer_after_deferral(&self, answer: Answer) -> Result<(), Error> {
        let (application_id, token) = (self.discord.application, self.token);
        let original = Route::WebhookOriginalInteractionResponse { application_id, token };
        let (method, body) = match (answer, self.origin) {
            (Answer::Done(_), Origin::PrivateButton) => return Ok(()),
            (Answer::Done(_), Origin::SharedButton) => (LightMethod::Delete, None),
            (answer @ (Answer::Say(_) | Answer::Card(_)), Origin::PrivateButton) => {
                return self.follow_up(&screen(answer)).await;
            }
            (answer, _) => (LightMethod::Patch, Some(payload::message(&screen(answer)))),
        };
        self.call(method, original, body, Instant::now() + FOLLOW_WITHIN).await
    }

    async fn follow_up(&self, screen: &Screen) -> Result<(), Error> {
        let (application_id, token) = (self.discord.application, self.token);
        let route = Route::WebhookFollowupMessages { application_id, token };
        let body = Some(payload::private(screen));
        self.call(LightMethod::Post, route, body, Instant::now() + FOLLOW_WITHIN).await
    }

    async fn respond(&self, kind: Response, data: Option<Body>) -> Result<(), Error> {
        let body = match data {
            Some(Body { json, file }) => {
                Body { json: json!({ "type": kind as u8, "data": json }), file }
            }
            None => Body { json: json!({ "type": kind as u8 }), file: None },
        };
        let route = Route::InteractionResponse { interaction_id: self.id, token: self.token };
        self.call(LightMethod::Post, route, Some(body), self.received_at + RESPOND_WITHIN).await
    }

    /// Makes a REST call, retrying temporary failures up to the deadline `until`.
    async fn call(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: Option<Body>,
        until: Instant,
    ) -> Result<(), Error> {
        let is_new_message = matches!(route, Route::WebhookFollowupMessages { .. });
        let mut tries = 0;
        loop {
            let Err(error) = self.discord.rest.call(method, route, body.clone()).await else {
                return Ok(());
            };
            tries += 1;
            let wait = match error.status {
                _ if error.code == ALREADY_ANSWERED && tries > 1 => return Ok(()),
                0 if is_new_message && !error.unsent => return Err(error),
                0 | 429 | 500.. => error.retry_after.unwrap_or(RETRY * tries),
                _ => return Err(error),
            };
            if Instant::now() + wait > until {
                return Err(error);
            }
            sleep(wait).await;
        }
    }
}

#[async_trait]
impl TapReply for Responder<'_> {
    async fn edit(&self, screen: &Screen) -> Result<(), SendError> {
        let body = Some(payload::message(screen));
        let mut is_acknowledged = self.is_acknowledged.lock().await;
        if !*is_acknowledged && self.received_at.elapsed() < BOARD_WITHIN {
            self.respond(Response::Update, body).await?;
            *is_acknowledged = true;
        } else {
            drop(is_acknowledged);
            self.acknowledge().await?;
            let (application_id, token) = (self.discord.application, self.token);
            let original = Route::WebhookOriginalInteractionResponse { application_id, token };
            self.discord.rest.call(LightMethod::Patch, original, body).await?;
        }
        self.has_shown_board.store(true, Ordering::Relaxed);
        Ok(())
    }
}

fn screen(answer: Answer) -> Screen {
    match answer {
        Answer::Done(text) | Answer::Say(text) => Screen::new(text),
        Answer::View { note, .. } => Screen::new(note.unwrap_or_default()),
        Answer::Card(screen) | Answer::Announce(screen) | Answer::Replace(screen) => screen,
    }
}
