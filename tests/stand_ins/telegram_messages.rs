use std::time::Duration;

use teloxide::prelude::*;
use teloxide::types::{InputFile, InputMedia, InputMediaPhoto, ParseMode};
use teloxide::{ApiError, RequestError};

use super::telegram_client::{assert_refused, bot, keyboard, refusal};
use super::{png, setting};
use crate::support::telegram::PLATFORM;
use crate::support::{Pacing, Permission};

#[tokio::test]
async fn text_can_become_a_photo_but_not_the_reverse() {
    let (telegram, alice, group) = setting(PLATFORM, Pacing::Off).await;
    let (bot, chat) = (bot(&telegram), ChatId(group.id));
    let id = bot.send_message(chat, "Lobby").reply_markup(keyboard("a")).await.unwrap().id;
    let same = bot.edit_message_text(chat, id, "Lobby").reply_markup(keyboard("a")).await;
    assert_eq!(refusal(same), ApiError::MessageNotModified);

    let photo = InputMediaPhoto::new(InputFile::memory(png(4, 3))).caption("Board");
    let edit = bot.edit_message_media(chat, id, InputMedia::Photo(photo));
    assert_eq!(edit.reply_markup(keyboard("b")).await.unwrap().photo().unwrap()[0].width, 4);
    let board = alice.sees_text(group, "Board").await;
    assert_eq!(board.picture().png, png(4, 3));
    assert_eq!(board.button("Join").unwrap().data, "b");

    bot.edit_message_caption(chat, id).caption("Result").await.unwrap();
    assert!(telegram.current(&board).rows.is_empty());
    assert!(telegram.take_violations().is_empty());
    assert_refused(bot.edit_message_text(chat, id, "Text").await, "there is no text");

    bot.delete_message(chat, id).await.unwrap();
    let gone = bot.edit_message_reply_markup(chat, id).await;
    assert_eq!(refusal(gone), ApiError::MessageToEditNotFound);
}

#[tokio::test]
async fn a_message_over_a_limit_is_refused_and_blamed() {
    let (telegram, alice, group) = setting(PLATFORM, Pacing::Off).await;
    let (bot, chat) = (bot(&telegram), ChatId(group.id));
    let html = |text: &str| bot.send_message(chat, text).parse_mode(ParseMode::Html);
    let photo = |width| bot.send_photo(chat, InputFile::memory(png(width, 1)));

    assert_eq!(refusal(html(&"я".repeat(4097)).await), ApiError::MessageIsTooLong);
    assert_eq!(refusal(html("<b> </b>").await), ApiError::MessageTextIsEmpty);
    for broken in ["1 < 2", "<b>open", "<b><i>crossed</b></i>", "<script>x</script>"] {
        assert!(matches!(refusal(html(broken).await), ApiError::CantParseEntities(_)), "{broken}");
    }
    let long_data = html("Hi").reply_markup(keyboard(&"я".repeat(33))).await;
    assert_eq!(refusal(long_data), ApiError::ButtonDataInvalid);
    assert_refused(photo(1).caption("я".repeat(1025)).await, "caption is too long");
    assert_refused(photo(21).await, "PHOTO_INVALID_DIMENSIONS");
    assert_eq!(telegram.take_violations().len(), 9);
    assert!(alice.messages(group).is_empty());

    html(&"&amp;".repeat(4096)).reply_markup(keyboard(&"я".repeat(32))).await.unwrap();
    photo(20).caption("я".repeat(1024)).await.unwrap();
}

#[tokio::test]
async fn mentions_and_links_are_found_outside_code() {
    let (telegram, alice, group) = setting(PLATFORM, Pacing::Off).await;
    let bob = telegram.user("Bob").mention();
    let text = format!(
        "<a href=\"tg://user?id={}\">A</a> &lt;3 {bob} example.org, /join@turnstone_bot \
         <code>@quiet example.net</code>",
        alice.id
    );
    bot(&telegram).send_message(ChatId(group.id), text).parse_mode(ParseMode::Html).await.unwrap();
    let message = alice.sees_text(group, "A <3 @").await;
    assert_eq!(message.pings, ["Alice", "Bob"]);
    assert_eq!(message.links, ["example.org"]);
}

#[tokio::test]
async fn the_bot_writes_only_where_it_may() {
    let (telegram, alice, group) = setting(PLATFORM, Pacing::Off).await;
    let bot = bot(&telegram);
    let greet = |chat| bot.send_message(ChatId(chat), "Hi");
    assert_refused(greet(alice.id).await, "can't initiate conversation");
    alice.begin_send(alice.direct(), "/start");
    alice.block_bot();
    assert_eq!(refusal(greet(alice.id).await), ApiError::BotBlocked);
    alice.unblock_bot();
    greet(alice.id).await.unwrap();

    telegram.revoke(group, Permission::Pictures);
    let photo = bot.send_photo(ChatId(group.id), InputFile::memory(png(1, 1))).await;
    assert_refused(photo, "not enough rights to send photos");
    telegram.remove_bot(group, &alice);
    assert_eq!(refusal(greet(group.id).await), ApiError::BotKickedFromSupergroup);
    assert!(telegram.take_violations().is_empty());
}

#[tokio::test]
async fn a_paced_group_takes_twenty_sends_and_edits_a_minute() {
    let (telegram, _, group) = setting(PLATFORM, Pacing::On).await;
    let (bot, chat) = (bot(&telegram), ChatId(group.id));
    let id = bot.send_message(chat, "0").await.unwrap().id;
    for turn in 1..20 {
        telegram.skip_ahead(Duration::from_secs(1));
        bot.edit_message_text(chat, id, turn.to_string()).await.unwrap();
    }
    let Err(RequestError::RetryAfter(wait)) = bot.edit_message_text(chat, id, "20").await else {
        panic!("the 21st call went through");
    };
    assert!((10..=41).contains(&wait.seconds()));
    telegram.skip_ahead(wait.duration());
    bot.edit_message_text(chat, id, "20").await.unwrap();
}

#[tokio::test]
async fn a_paced_direct_chat_takes_only_a_short_burst() {
    let (telegram, alice, _) = setting(PLATFORM, Pacing::On).await;
    let bot = bot(&telegram);
    alice.begin_send(alice.direct(), "/start");
    for _ in 0..4 {
        bot.send_message(ChatId(alice.id), "Hi").await.unwrap();
    }
    let fifth = bot.send_message(ChatId(alice.id), "Hi").await;
    assert!(matches!(fifth, Err(RequestError::RetryAfter(_))));
}

#[tokio::test]
async fn a_gif_plays_only_if_sent_as_an_animation() {
    let (telegram, alice, group) = setting(PLATFORM, Pacing::Off).await;
    let (bot, chat) = (bot(&telegram), ChatId(group.id));
    let gif = || InputFile::memory(&b"GIF89a\x04\0\x03\0"[..]).file_name("a.gif");
    let played = bot.send_animation(chat, gif()).caption("Replay").await.unwrap();
    assert_eq!(played.animation().unwrap().width, 4);
    assert!(alice.sees_text(group, "Replay").await.file().animated);

    bot.send_document(chat, gif()).caption("Saved").await.unwrap();
    let saved = alice.sees_text(group, "Saved").await;
    assert_eq!((saved.file().name.as_str(), saved.file().animated), ("a.gif", false));

    assert_refused(bot.send_document(chat, InputFile::memory("")).await, "non-empty");
    assert_eq!(telegram.take_violations().len(), 1);
}
