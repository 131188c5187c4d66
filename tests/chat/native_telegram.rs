//! What only Telegram has: menus by scope, a description, picture ids and slow groups.

use serde_json::Value;

use super::own_files::{reload, write};
use super::tavern::*;
use crate::support::{Stage, scenario};

fn names(menu: &Value) -> Vec<&str> {
    menu.as_array().unwrap().iter().map(|it| it["command"].as_str().unwrap()).collect()
}

async fn members_see_14_commands_and_admins_theirs_too(stage: &mut Stage) {
    for lang in ["", " ru"] {
        let [group, direct, admins] = ["default", "all_private_chats", "all_chat_administrators"]
            .map(|scope| stage.profile(&format!("{scope}{lang}")));
        let (group, direct, admins) = (names(&group), names(&direct), names(&admins));
        assert_eq!((group.len(), direct.len()), (14, 14));
        for name in ["play", "daily", "duel", "dbd", "raid", "dungeon", "help"] {
            assert!(group.contains(&name) && direct.contains(&name), "{name}");
        }
        for name in ["admin", "dbdadmin", "nightadmin", "choosestructurechanges"] {
            assert!(admins.contains(&name) && !group.contains(&name) && !direct.contains(&name));
        }
        assert!(admins.starts_with(&group));
    }
    let Tavern { group, ann, .. } = &Tavern::in_text(stage).await;
    for (old, new) in [
        ("/dbd map", "/dbdadmin map"),
        ("/raid edit", "/raidadmin edit"),
        ("/night plan", "/nightadmin plan"),
    ] {
        assert_eq!(
            ann.ask(*group, old).await.message().rows,
            ann.ask(*group, new).await.message().rows
        );
    }
}
scenario!(members_see_14_commands_and_admins_theirs_too, on = [telegram]);

async fn the_bot_describes_itself_once_unless_its_operator_has(stage: &mut Stage) {
    assert!(stage.profile("description").as_str().unwrap().contains("turn-based games"));
    assert!(stage.profile("short_description ru").as_str().unwrap().contains("игры"));
    let menus =
        |stage: &Stage| stage.calls().iter().filter(|it| it.name == "setMyCommands").count();
    stage.restart().await;
    assert_eq!(menus(stage), 6);

    stage.set_description("Our club's bot");
    stage.sql("DELETE FROM properties").await;
    stage.restart().await;
    assert_eq!((menus(stage), stage.profile("description")), (12, "Our club's bot".into()));

    let digest = "SELECT value FROM properties WHERE key LIKE 'telegram_profile:%'";
    let before = stage.sql(digest).await;
    reload(stage).await;
    write(stage, "locales/eo/chat.ftl", "language-name = Esperanto");
    reload(stage).await;
    stage.wait_for("a third language's menus", || (menus(stage) == 21).then_some(())).await;
    eventually("the new digest", async || stage.sql(digest).await != before).await;
    stage.restart().await;
    assert_eq!(menus(stage), 21);
}
scenario!(the_bot_describes_itself_once_unless_its_operator_has, on = [telegram]);

async fn buttons_have_styles(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let lobby = tavern.lobby().await;
    let question = tavern.ann.ask(tavern.group, "/leave").await.message();
    let styles = [&lobby.rows[0][0], &lobby.rows[0][1], &question.rows[0][0]].map(|it| it.style);
    assert_eq!(styles, ["primary", "", "danger"]);
}
scenario!(buttons_have_styles);

async fn a_picture_that_never_changes_is_uploaded_once(stage: &mut Stage) {
    let bo = stage.user("Bo");
    let mut pictures = Vec::new();
    for is_forgotten in [false, false, true, false] {
        if is_forgotten {
            stage.forget_files();
        }
        pictures.push(bo.ask(bo.direct(), "/help raid").await.message().picture().png.clone());
    }
    assert!(pictures.iter().all(|png| *png == pictures[0]));
    let sends = stage.calls().into_iter().filter(|it| it.name == "sendPhoto" && it.status == 200);
    let uploaded = sends.map(|call| call.body["photo"].as_str().unwrap().starts_with("attach://"));
    assert_eq!(Vec::from_iter(uploaded), [true, false, true, false]);
}
scenario!(a_picture_that_never_changes_is_uploaded_once, on = [telegram]);

async fn a_solo_match_goes_to_the_direct_chat_if_the_bot_can_write_there(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let Tavern { group, ann, bo, .. } = &tavern;
    assert!(tavern.solo().await.has_button("Continue in the direct chat"));
    assert!(ann.messages(ann.direct()).is_empty());

    bo.send(bo.direct(), "/start").await;
    bo.begin_send(*group, "/duel ai");
    let board = bo.sees(bo.direct(), "a board", is_playable).await;
    let signpost = bo.sees_text(*group, "Being played in direct chats").await;
    make_move(stage, bo, &board).await;
    all_delivered(stage).await;
    assert_eq!(stage.current(&signpost).edits, 0);
}
scenario!(a_solo_match_goes_to_the_direct_chat_if_the_bot_can_write_there, on = [telegram], paced);

async fn an_awaited_board_goes_before_replies_and_onlookers_boards(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let (group, board) = (tavern.group, tavern.solo().await);
    let host = stage.user("Cy");
    host.send(host.direct(), "/start").await;
    let lobby = posted(&host, group, "/dbd", |it| it.has_button("Start")).await;
    // Cy starts it with a guest, so that the trial keeps its board for onlookers in the group.
    tavern.bo.send(tavern.bo.direct(), "/start").await;
    tavern.bo.tap(&lobby, "Join").await;
    host.tap(&lobby, "Start").await;
    let watched = until(stage, &lobby, "the trial", |it| !it.pictures.is_empty()).await;
    all_delivered(stage).await;

    let before = stage.calls().len();
    let redraw = "UPDATE posts SET version = version + 1, digest = NULL, dirty_since = (SELECT beat_at - downtime FROM clock)";
    stage.sql(&format!("{redraw} WHERE message = '{}' AND NOT direct", watched.id)).await;
    for _ in 0..4 {
        tavern.bo.begin_send(group, "/party");
    }
    make_move(stage, &tavern.ann, &board).await;
    let in_group = stage
        .calls()
        .split_off(before)
        .into_iter()
        .filter(|call| call.body["chat_id"].to_string().contains(&group.id.to_string()));
    let id = board.id.to_string();
    let earlier = in_group.take_while(|call| call.body["message_id"] != id);
    let earlier: Vec<_> = earlier.map(|call| call.name).collect();
    assert!(earlier.is_empty() || earlier == ["sendMessage"], "{earlier:?}");
}
scenario!(an_awaited_board_goes_before_replies_and_onlookers_boards, on = [telegram], paced);
