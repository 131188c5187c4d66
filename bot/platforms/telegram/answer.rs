//! Sends an `Answer` to Telegram as a toast, a reply or an edit.

use serde::de::IgnoredAny;
use teloxide::payloads::AnswerCallbackQuery;
use teloxide::types::{CallbackQueryId, MessageId};
use turnstone_render::Lang;

use super::Telegram;
use super::api::CALL_TIMEOUT;
use super::update::Origin;
use crate::chat::{Answer, Chat, Place, PlatformClient, Request, Screen, SendError, clip};
use crate::commands;
use crate::runtime::{App, paced};

const LONGEST_TOAST: usize = 195;
/// A longer toast is gone before it is read, so it is shown as an alert.
const LONGEST_QUICK_TOAST: usize = 70;

impl Telegram {
    pub(super) async fn answer(&self, app: &App, request: &Request, to: Origin, answer: Answer) {
        let (place, is_done) = (&request.chat.place, answer.is_done());
        self.respond(app, place, to, answer).await;
        // Report a refused board in the direct chat: the group would refuse a reply too, and a tap
        // can be answered only once.
        if is_done
            && let Some(refusal) = commands::first_board_refusal(app, request).await
            && let Some(direct) = self.private_place(place, &request.user.id)
        {
            self.reply(app, &direct, refusal, None).await.ok();
        }
    }

    pub(super) async fn greet(
        &self,
        app: &App,
        event: &str,
        chat: &Chat,
        lang: Option<Lang>,
    ) -> anyhow::Result<()> {
        let missing_permissions = self.missing_permissions(&chat.place).await.unwrap_or_default();
        if let Some(card) = commands::welcome(app, event, chat, lang, &missing_permissions).await? {
            self.reply(app, &chat.place, card, None).await?;
        }
        Ok(())
    }

    async fn respond(&self, app: &App, place: &Place, to: Origin, answer: Answer) {
        let sent = match (to, answer) {
            (Origin::Command(_), Answer::Done(_) | Answer::View { .. }) => Ok(()),
            (Origin::Tap { query, .. }, Answer::View { key, note: None }) => {
                return self.open_direct_chat(query, &key).await;
            }
            (Origin::Command(command), Answer::Say(text)) => {
                self.reply(app, place, Screen::new(text), Some(command)).await
            }
            (
                Origin::Command(command),
                Answer::Card(card) | Answer::Announce(card) | Answer::Replace(card),
            ) => self.reply(app, place, card, Some(command)).await,
            (
                Origin::Tap { query, .. },
                Answer::Say(text) | Answer::View { note: Some(text), .. },
            ) => {
                return self.toast(query, Some(text)).await;
            }
            (Origin::Tap { query, card }, answer) => {
                self.toast(query, None).await;
                match (answer, card) {
                    (Answer::Replace(new), Some(old)) => {
                        match paced(app, self, place, || self.edit(place, &old, &new)).await {
                            // A photo cannot become text, and some chats allow none.
                            Err(SendError::Gone(_) | SendError::NoPictures(_)) => {
                                self.reply(app, place, new, None).await
                            }
                            edited => edited,
                        }
                    }
                    (Answer::Card(card) | Answer::Announce(card) | Answer::Replace(card), _) => {
                        self.reply(app, place, card, None).await
                    }
                    _ => Ok(()),
                }
            }
        };
        if let Err(error) = sent {
            tracing::warn!("cannot answer in a Telegram chat: {:?}", error.to_string());
        }
    }

    pub(super) async fn toast(&self, query: CallbackQueryId, text: Option<String>) {
        let mut call = AnswerCallbackQuery::new(query);
        call.show_alert = text.as_ref().map(|text| text.chars().count() > LONGEST_QUICK_TOAST);
        call.text = text.map(|text| clip(&text, LONGEST_TOAST));
        self.answer_tap(call).await;
    }

    async fn open_direct_chat(&self, query: CallbackQueryId, payload: &str) {
        let mut call = AnswerCallbackQuery::new(query);
        call.url = self.direct_link(payload).and_then(|link| link.parse().ok());
        self.answer_tap(call).await;
    }

    async fn answer_tap(&self, call: AnswerCallbackQuery) {
        // A tap made while the bot was down still takes effect, but is too old to answer.
        let answered = self.api.call::<IgnoredAny, _>(call, CALL_TIMEOUT).await;
        if let Some(error) = answered.err().filter(|error| !error.description_contains("too old")) {
            tracing::warn!("cannot answer a Telegram tap: {error}");
        }
    }

    async fn reply(
        &self,
        app: &App,
        place: &Place,
        mut screen: Screen,
        to: Option<MessageId>,
    ) -> Result<(), SendError> {
        let to = to.filter(|_| !place.direct);
        let mut sent = paced(app, self, place, || self.post(place, &screen, to)).await;
        if matches!(sent, Err(SendError::NoPictures(_))) {
            screen.text.lines(screen.picture.take().map(|picture| picture.alt));
            sent = paced(app, self, place, || self.post(place, &screen, to)).await;
        }
        let id = sent?;
        if !place.topic.is_empty() {
            let remember = async {
                let mut tx = app.store.write().await?;
                tx.save_topic(place, &id).await?;
                tx.commit().await
            };
            // A failure is tolerable: at worst, a late tap on this message is answered outside its
            // topic.
            remember.await.ok();
        }
        Ok(())
    }
}
