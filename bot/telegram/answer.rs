//! Gives an answer back as a toast, a reply or an edit.

use teloxide::prelude::*;
use teloxide::types::{CallbackQueryId, MessageId};

use super::Telegram;
use super::outlet::describe;
use super::update::Origin;
use crate::app::App;
use crate::chat::{Answer, Outlet, Place, Screen, SendError, clip};
use crate::delivery::paced;

const LONGEST_TOAST: usize = 195;
/// A longer toast is gone before it is read, so it is shown as an alert.
const GLANCE: usize = 70;

impl Telegram {
    pub(super) async fn answer(
        &self,
        app: &App,
        place: &Place,
        to: Origin,
        answer: Option<Answer>,
    ) {
        let sent = match (to, answer) {
            (Origin::Command(_), None | Some(Answer::Done(_) | Answer::View { .. })) => Ok(()),
            (Origin::Tap { query, .. }, Some(Answer::View { key, note: None })) => {
                return self.open_direct_chat(query, &key).await;
            }
            (Origin::Command(command), Some(Answer::Say(text))) => {
                self.reply(app, place, Screen::new(text), Some(command)).await
            }
            (
                Origin::Command(command),
                Some(Answer::Card(card) | Answer::Announce(card) | Answer::Replace(card)),
            ) => self.reply(app, place, card, Some(command)).await,
            (
                Origin::Tap { query, .. },
                Some(Answer::Say(text) | Answer::View { note: Some(text), .. }),
            ) => {
                return self.toast(query, Some(text)).await;
            }
            (Origin::Tap { query, card }, answer) => {
                self.toast(query, None).await;
                match (answer, card) {
                    (Some(Answer::Replace(new)), Some(old)) => {
                        match paced(app, self, place, || self.edit(place, &old, &new)).await {
                            // A photo cannot become text, and some chats allow none.
                            Err(SendError::Gone | SendError::NoPictures) => {
                                self.reply(app, place, new, None).await
                            }
                            edited => edited,
                        }
                    }
                    (
                        Some(Answer::Card(card) | Answer::Announce(card) | Answer::Replace(card)),
                        _,
                    ) => self.reply(app, place, card, None).await,
                    _ => Ok(()),
                }
            }
        };
        if let Err(error) = sent {
            tracing::warn!("cannot answer in a Telegram chat: {:?}", error.to_string());
        }
    }

    pub(super) async fn toast(&self, query: CallbackQueryId, text: Option<String>) {
        let mut call = self.bot.answer_callback_query(query);
        call.show_alert = text.as_ref().map(|text| text.chars().count() > GLANCE);
        call.text = text.map(|text| clip(&text, LONGEST_TOAST));
        self.answer_tap(call).await;
    }

    async fn open_direct_chat(&self, query: CallbackQueryId, payload: &str) {
        let mut call = self.bot.answer_callback_query(query);
        call.url = self.direct_link(payload).and_then(|link| link.parse().ok());
        self.answer_tap(call).await;
    }

    async fn answer_tap(&self, call: <Bot as Requester>::AnswerCallbackQuery) {
        // A tap made while the bot was down is played, but is too old to answer.
        if let Some(error) = call.await.err().filter(|it| !it.to_string().contains("too old")) {
            tracing::warn!("cannot answer a Telegram tap: {}", describe(&error));
        }
    }

    pub(super) async fn reply(
        &self,
        app: &App,
        place: &Place,
        mut screen: Screen,
        to: Option<MessageId>,
    ) -> Result<(), SendError> {
        let to = to.filter(|_| !place.direct);
        let mut sent = paced(app, self, place, || self.post(place, &screen, to)).await;
        if matches!(sent, Err(SendError::NoPictures)) {
            screen.text.lines(screen.picture.take().map(|picture| picture.alt));
            sent = paced(app, self, place, || self.post(place, &screen, to)).await;
        }
        sent.map(drop)
    }
}
