//! What only Discord has: hidden commands, suggestions, select menus and context menus.

use serde_json::json;

use super::admin_only::forms;
use super::saves::{profile, set_profile};
use super::tavern::*;
use crate::support::{Stage, scenario};

async fn members_are_shown_no_admin_tool(stage: &mut Stage) {
    let Tavern { group, bo, .. } = &Tavern::open(stage).await;
    let (hidden, shown): (Vec<_>, Vec<_>) =
        forms(stage).into_iter().partition(|it| it.for_managers);
    for name in ["admin ban", "dbdadmin map", "raidadmin edit", "nightadmin plan", "setspawns"] {
        assert!(hidden.iter().any(|form| form.name == name), "{name}");
    }
    let is_bare =
        |form: &&super::admin_only::Form| form.params.iter().all(|it| it["required"] != true);
    let welcome = bo.sees_button(*group, "Play").await;
    for form in shown.iter().filter(is_bare) {
        let answer = bo.tap_data(&welcome, &format!("c:{}", form.name)).await;
        assert!(!answer.text.contains("Only an admin"), "{}", form.name);
    }
}
scenario!(members_are_shown_no_admin_tool, once);

async fn what_is_being_typed_gets_suggestions(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let Tavern { group, ann, bo, .. } = &tavern;
    tavern.solo().await;
    set_profile(stage, "Ann", "raid", json!({ "bestiary": { "walker": 50 } })).await;
    for (typed, found, left_out) in [
        ("/admin set heal", "duel.health: ", "language"),
        ("/admin set pace ", "slow: ", "ru: "),
        ("/admin set timezone tok", "Asia/Tokyo", "Berlin"),
        ("/admin set dbd.map ", "random: ", "hospital"),
        ("/admin stop ", "Rune duel", "trial"),
        ("/dbdadmin sethatch ", "shack", "hospital"),
        ("/raidadmin edit hos", "hospital: ", "mall"),
        ("/setspawns hospital 1 ", "lobby: ", "mall"),
        ("/bestiary ", "Walker", "Bloater"),
    ] {
        let suggested = ann.suggestions(*group, typed).await;
        assert!(suggested.contains(found) && !suggested.contains(left_out), "{typed}: {suggested}");
    }
    assert_eq!(ann.suggestions(*group, "/admin get ").await.lines().count(), 25);
    assert_eq!(bo.suggestions(*group, "/admin stop ").await, "", "only admins may see matches");
    assert_eq!(stage.number("SELECT COUNT(*) FROM players").await, 1, "typing stores nobody");
}
scenario!(what_is_being_typed_gets_suggestions, on = [discord]);

async fn perks_loadouts_and_shops_are_select_menus(stage: &mut Stage) {
    let bo = stage.user("Bo");
    bo.ask(bo.direct(), "/textmode on").await;
    let perks = bo.ask(bo.direct(), "/dbd perks").await.message();
    let others: Vec<_> =
        perks.rows[0].iter().filter(|it| !it.label.starts_with('✓')).take(4).collect();
    bo.pick(&perks, &Vec::from_iter(others.iter().map(|it| it.label.as_str()))).await;
    let keys = others.iter().map(|it| it.data.rsplit(' ').next().unwrap());
    assert_eq!(profile(stage, "Bo", "dbd").await["survivor_perks"], json!(Vec::from_iter(keys)));

    for line in ["dbd perks item", "dbd shop", "raid base upgrades", "duel train", "dungeon kit"] {
        let card = bo.tap_data(&perks, &format!("c:{line}")).await.message();
        assert!(card.rows[0].len() > 1 && card.rows[0][0].menu.is_some(), "{card:?}");
    }
}
scenario!(perks_loadouts_and_shops_are_select_menus, once);

async fn a_user_s_context_menu_challenges_them(stage: &mut Stage) {
    let Tavern { group, ann, bo, .. } = &Tavern::open(stage).await;
    assert!(ann.use_on(*group, "Challenge", ann).await.text.contains("yourself"));
    ann.use_on(*group, "Challenge", bo).await;
    let lobby = bo.sees_button(*group, "Decline").await;
    assert_eq!(lobby.pings, ["Bo"]);
    bo.tap(&lobby, "Join").await;
    until(stage, &lobby, "the duel", is_playable).await;
}
scenario!(a_user_s_context_menu_challenges_them, once);

async fn a_solo_board_says_whose_it_is_in_their_language(stage: &mut Stage) {
    let Tavern { group, .. } = &Tavern::in_text(stage).await;
    let player = stage.user("Аня").speaking("ru");
    for command in ["/duel ai", "/raid ai", "/dungeon"] {
        let board = posted(&player, *group, command, |it| it.has_button("Правила")).await;
        assert!(board.text.lines().next().unwrap().contains("👤 Аня"), "{board:?}");
    }
}
scenario!(a_solo_board_says_whose_it_is_in_their_language);
