use teloxide::ApiError;
use teloxide::prelude::*;
use teloxide::types::{BotCommand, MessageEntityKind, UpdateKind};

use super::setting;
use super::telegram_client::{
    assert_refused, bot, bot_with_token, keyboard, newest_update, refusal,
};
use crate::support::telegram::{PLATFORM, USERNAME};
use crate::support::{Pacing, Permission};

#[tokio::test]
async fn teloxide_reads_every_look_up() {
    let (telegram, alice, group) = setting(PLATFORM, Pacing::Off).await;
    let (bot, chat) = (bot(&telegram), ChatId(group.id));
    let me = bot.get_me().await.unwrap();
    assert_eq!(me.username(), USERNAME);
    assert_eq!(
        refusal(bot_with_token(&telegram, "1:wrong").get_me().await),
        ApiError::InvalidToken
    );
    bot.delete_webhook().await.unwrap();
    assert_eq!(bot.get_webhook_info().await.unwrap().pending_update_count, 1);
    assert_eq!(bot.get_chat(chat).await.unwrap().title(), Some("Tavern"));

    telegram.user("Bob");
    let admins = bot.get_chat_administrators(chat).await.unwrap();
    assert_eq!(
        admins.iter().map(|admin| admin.user.id.0.cast_signed()).collect::<Vec<_>>(),
        [alice.id]
    );
    telegram.revoke(group, Permission::Pictures);
    assert!(bot.get_chat_member(chat, me.id).await.unwrap().is_restricted());

    bot.set_my_commands([BotCommand::new("duel", "Duel")]).language_code("ru").await.unwrap();
    assert_refused(bot.set_my_commands([BotCommand::new("Duel ai", "Duel")]).await, "INVALID");
}

#[tokio::test]
async fn an_update_stays_until_a_higher_offset_confirms_it() {
    let (telegram, alice, group) = setting(PLATFORM, Pacing::Off).await;
    let bot = bot(&telegram);
    let sent = alice.begin_send(group, "/duel");
    let updates = bot.get_updates().await.unwrap();
    assert_eq!(bot.get_updates().await.unwrap(), updates[..1], "the same offset, at once");
    let UpdateKind::MyChatMember(added) = &updates[0].kind else { panic!("{updates:?}") };
    assert!(added.new_chat_member.is_present() && !added.old_chat_member.is_present());

    let offset = updates[1].id.as_offset();
    assert!(bot.get_updates().offset(offset).await.unwrap().is_empty());
    sent.deliver_again();
    assert_eq!(bot.get_updates().offset(offset).await.unwrap(), updates[1..]);

    telegram.remove_bot(group, &alice);
    let UpdateKind::MyChatMember(removed) = newest_update(&bot).await else { panic!("no change") };
    assert!(!removed.new_chat_member.is_present());
}

#[tokio::test]
async fn a_second_poller_ends_the_first_and_is_woken_by_an_update() {
    let (telegram, alice, group) = setting(PLATFORM, Pacing::Off).await;
    let bot = bot(&telegram);
    newest_update(&bot).await;
    let poll = || Box::pin(bot.get_updates().timeout(60).into_future());
    let (ended, _, mut open) = futures::future::select_all([poll(), poll()]).await;
    assert_eq!(refusal(ended), ApiError::TerminatedByOtherGetUpdates);
    alice.begin_send(group, "Chatter that privacy mode hides");
    alice.begin_send(group, "/duel");
    assert_eq!(open.remove(0).await.unwrap().len(), 1);
}

#[tokio::test]
async fn a_group_command_arrives_as_a_client_sends_it() {
    let (telegram, _, group) = setting(PLATFORM, Pacing::Off).await;
    let (bot, topic) = (bot(&telegram), telegram.topic(group, "Arena"));
    telegram.user("Боря").without_username();
    let sent = telegram.user("Root").anonymous_admin().begin_send(topic, "/duel @Боря");

    let UpdateKind::Message(command) = newest_update(&bot).await else { panic!("no message") };
    assert_eq!(command.text(), Some("/duel@turnstone_bot Боря"));
    let entities = command.parse_entities().unwrap();
    assert!(matches!(entities[1].kind(), MessageEntityKind::TextMention { .. }));
    assert_eq!(entities[1].text(), "Боря");
    assert!(command.is_topic_message && command.from.unwrap().is_anonymous());
    assert_eq!(command.sender_chat.unwrap().id, command.chat.id);

    let reply = bot.send_message(command.chat.id, "En garde");
    reply.message_thread_id(command.thread_id.unwrap()).await.unwrap();
    assert_eq!(sent.answer().await.message().chat, topic);
}

#[tokio::test]
async fn a_tap_takes_one_short_answer_which_may_open_the_direct_chat() {
    let (telegram, alice, group) = setting(PLATFORM, Pacing::Off).await;
    let bot = bot(&telegram);
    bot.send_message(ChatId(group.id), "Lobby").reply_markup(keyboard("join:1")).await.unwrap();
    let sent = alice.begin_tap(&alice.sees_button(group, "Join").await, "Join");
    let UpdateKind::CallbackQuery(query) = newest_update(&bot).await else { panic!("no query") };
    assert_eq!(query.data.as_deref(), Some("join:1"));
    assert_eq!(query.regular_message().unwrap().text(), Some("Lobby"));

    let answer = || bot.answer_callback_query(query.id.clone());
    assert_refused(answer().text("я".repeat(201)).await, "MESSAGE_TOO_LONG");
    assert_refused(answer().url("https://example.org".parse().unwrap()).await, "URL_INVALID");
    let link = format!("https://t.me/{USERNAME}?start=seat-1");
    answer().text("Joined").url(link.parse().unwrap()).await.unwrap();
    assert_refused(answer().await, "query is too old");
    assert_eq!(telegram.take_violations().len(), 3);

    let answer = sent.answer().await;
    assert_eq!(answer.text, "Joined");
    let echo = async {
        let UpdateKind::Message(start) = newest_update(&bot).await else { panic!("no message") };
        bot.send_message(start.chat.id, start.text().unwrap()).await.unwrap();
    };
    let link = answer.link.unwrap();
    let (welcome, ()) = tokio::join!(alice.follow(&link), echo);
    assert_eq!(welcome.text, "/start seat-1");
}
