//! Finding one's way around.

use super::tavern::*;
use crate::support::{Permission, Platform, Stage, scenario};

async fn the_welcome_card_comes_once_and_leads_to_a_match(stage: &mut Stage) {
    let Tavern { group, bo, welcome, .. } = &Tavern::open(stage).await;
    assert!(welcome.has_button("Language") && !welcome.text.contains("permissions"));
    stage.restart().await;
    bo.tap(welcome, "Play").await;
    let menu = bo.sees_button(*group, "▶ Rune duel").await;
    let taps = [(); 2].map(|()| bo.begin_tap(&menu, "▶ Rune duel"));
    for tap in taps {
        tap.answer().await;
    }
    bo.sees(*group, "a board", is_playable).await;
    assert_eq!(stage.number("SELECT COUNT(*) FROM matches").await, 1, "a double tap opens one");
    assert_eq!(bo.messages(*group).iter().filter(|m| m.has_button("Language")).count(), 1);
}
scenario!(the_welcome_card_comes_once_and_leads_to_a_match);

async fn the_welcome_card_names_a_missing_permission_in_the_chat_s_language(stage: &mut Stage) {
    let (owner, group) = (stage.user("Аня").speaking("ru").admin(), stage.group("Таверна"));
    stage.set_locale(group, "ru");
    stage.revoke(group, Permission::Pictures);
    stage.add_bot(group, &owner);
    let name = if stage.platform() == Platform::Discord {
        "Прикреплять файлы"
    } else {
        "Отправлять фото"
    };
    assert!(owner.sees_button(group, "Играть").await.text.contains(name));
}
scenario!(the_welcome_card_names_a_missing_permission_in_the_chat_s_language);

async fn play_resumes_an_unfinished_match_anywhere(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let (ann, board) = (&tavern.ann, tavern.solo().await);
    let elsewhere = stage.group("Another server");
    stage.add_bot(elsewhere, ann);
    ann.sees_button(elsewhere, "Play").await;
    for chat in [elsewhere, ann.direct()] {
        let menu = ann.send(chat, "/start").await.message();
        assert!(menu.text.contains("Rune duel · Normal AI"), "{menu:?}");
        ann.tap(&menu, "Resume").await;
        assert_eq!(prompt(&ann.sees(chat, "the board", is_playable).await), prompt(&board));
    }
    assert!(!tavern.bo.send(tavern.group, "/play").await.message().has_button("Resume"));
}
scenario!(play_resumes_an_unfinished_match_anywhere);

async fn help_lists_the_commands_and_teaches_a_game_in_one_screen(stage: &mut Stage) {
    let Tavern { group, bo, .. } = &Tavern::open(stage).await;
    let list = bo.send(*group, "/help").await.text;
    let join = if stage.platform() == Platform::Telegram { "/join@" } else { "/join " };
    assert!(list.contains(join) && list.contains("[on|off]"), "{list}");

    let russian = stage.user("Аня").speaking("ru");
    let list = russian.send(russian.direct(), "/help").await.text;
    assert!(list.contains("/dungeon stats") && !list.ends_with('…'), "{list}");
    for (user, last_skill) in [(bo, "Wild Pact"), (&russian, "элементаль")] {
        let lesson = user.send(user.direct(), "/help duel").await.message();
        assert!(lesson.picture().size().is_some());
        assert!(lesson.text.contains(last_skill) && !lesson.text.ends_with('…'), "{lesson:?}");
    }
}
scenario!(help_lists_the_commands_and_teaches_a_game_in_one_screen);

async fn a_mistyped_command_gets_its_cause(stage: &mut Stage) {
    let Tavern { group, ann, .. } = &Tavern::open(stage).await;
    for (typed, cause) in [
        ("/dance", "don't know that command"),
        ("/duel ai brutal", "“brutal”"),
        ("/duel easy", "ai [easy|normal|hard]"),
        ("/duel @<b>", "no such player here"),
        ("/help chess", "“chess”"),
        ("/swap", "c3 c4"),
        ("/language klingon", "[en|ru|auto]"),
        ("/start m12", "don't know that match"),
        ("/admin set language", "key value"),
        ("/admin frobnicate", "get, set, reset"),
    ] {
        let answer = ann.send(*group, typed).await.text;
        assert!(answer.contains(cause), "{typed}: {answer}");
    }
    assert_eq!(stage.number("SELECT COUNT(*) FROM matches").await, 0);
}
scenario!(a_mistyped_command_gets_its_cause, on = [telegram]);

async fn a_player_may_have_twenty_unfinished_matches(stage: &mut Stage) {
    let bo = stage.user("Bo");
    for _ in 0..20 {
        posted(&bo, bo.direct(), "/duel", |m| m.has_button("Start")).await;
    }
    assert!(bo.send(bo.direct(), "/duel").await.text.contains("20 unfinished matches"));
    assert!(bo.send(bo.direct(), "/play").await.text.contains("and 17 more"));
    assert_eq!(bo.send(bo.direct(), "/leave").await.message().rows[0].len(), 4);
}
scenario!(a_player_may_have_twenty_unfinished_matches);

async fn leave_can_name_a_game(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    let ask = async |line| tavern.ann.ask(tavern.group, line).await;
    tavern.solo().await;
    for line in ["/leave raid", "/dbd leave"] {
        assert!(ask(line).await.text.contains("not in a lobby or match of that game"));
    }
    assert!(ask("/leave duel").await.message().has_button("Leave"));
}
scenario!(leave_can_name_a_game);
