//! An operator adds a language, or changes a built-in one, with files alone.

use std::fs;

use serde_json::Value;

use super::own_files::*;
use super::tavern::*;
use crate::support::{Platform, Stage, User, scenario};

const CHAT: &str = "language-name = Português
play-title = Escolha um jogo
command-play = Escolher um jogo
join = Entrar
start = Começar
";

async fn title(user: &User) -> String {
    let menu = user.ask(user.direct(), "/play").await;
    menu.text.lines().next().unwrap().to_owned()
}

async fn a_new_folder_is_a_language_that_falls_back_to_english(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let (bo, rui) = (&tavern.bo, stage.user("Rui").speaking("pt-BR"));
    assert_eq!(title(&rui).await, "Pick a game");
    let mut pictures = vec![posted(&rui, rui.direct(), "/duel rival", is_playable).await];

    write(stage, "locales/pt/chat.ftl", CHAT);
    write(stage, "locales/pt/duel.ftl", "round = Rodada");
    write(stage, "locales/pt/content.ftl", "text-hospital = Enfermaria");
    reload(stage).await;
    assert_eq!(title(&rui).await, "Escolha um jogo");
    pictures.push(posted(&rui, rui.direct(), "/board", is_playable).await);
    assert_ne!(pictures[0].picture().png, pictures[1].picture().png);
    posted(&rui, rui.direct(), "/raid ai hospital", |it| it.text.contains("Enfermaria")).await;

    bo.tap(&bo.ask(bo.direct(), "/language").await.message(), "Português").await;
    assert_eq!(title(bo).await, "Escolha um jogo");
    tavern.set("language pt").await;
    let lobby = posted(&tavern.ann, tavern.group, "/duel", |it| it.has_button("Começar")).await;
    assert!(lobby.has_button("Entrar") && lobby.has_button("Leave"), "{lobby:?}");

    let description = match stage.platform() {
        Platform::Telegram => stage.profile("default pt")[0]["description"].clone(),
        Platform::Discord => {
            let play = stage.registered().into_iter().find(|it| it["name"] == "play").unwrap();
            play["description_localizations"]["pt-BR"].clone()
        }
    };
    assert_eq!(description, Value::from("Escolher um jogo"));
}
scenario!(a_new_folder_is_a_language_that_falls_back_to_english);

async fn a_choice_outlasts_its_language_s_absence(stage: &mut Stage) {
    write(stage, "locales/pt/chat.ftl", CHAT);
    reload(stage).await;
    let tavern = Tavern::in_text(stage).await;
    let Tavern { group, ann, bo, .. } = &tavern;
    bo.ask(bo.direct(), "/language pt").await;
    tavern.set("language pt").await;
    let lobby = posted(ann, *group, "/raid", |it| it.has_button("Entrar")).await;

    all_delivered(stage).await;
    fs::remove_dir_all(stage.folder().join("locales")).unwrap();
    stage.restart().await;
    assert_eq!(title(bo).await, "Pick a game");
    // These store the player, the server's settings and the match anew.
    bo.ask(bo.direct(), "/textmode off").await;
    all_delivered(stage).await;
    tavern.set("pace slow").await;
    bo.tap(&lobby, "Entrar").await;
    let english = until(stage, &lobby, "English", |it| it.has_button("Join")).await;

    write(stage, "locales/pt/chat.ftl", CHAT);
    all_delivered(stage).await;
    stage.restart().await;
    all_delivered(stage).await;
    assert_eq!(title(bo).await, "Escolha um jogo");
    stage.user("Cy").tap(&english, "Join").await;
    until(stage, &lobby, "Portuguese", |it| it.has_button("Entrar")).await;
}
scenario!(a_choice_outlasts_its_language_s_absence);

async fn a_file_changes_only_its_own_sentences_however_it_was_saved(stage: &mut Stage) {
    let (vera, rui) = (stage.user("Vera").speaking("ru"), stage.user("Rui").speaking("pt-BR"));
    let before = vera.ask(vera.direct(), "/play").await.message();
    write(stage, "locales/pt/chat.ftl", CHAT);
    write(stage, "locales/pt_br/Chat.FTL", "language-name = Brasil");
    for bytes in windows_saves("# Моё\nplay-title =\n    Во что играем?\n") {
        write(stage, "locales/ru/chat.ftl", bytes);
        reload(stage).await;
        assert_eq!(title(&vera).await, "Во что играем?");
    }
    assert_eq!(vera.ask(vera.direct(), "/play").await.message().rows, before.rows);
    assert_eq!(title(&rui).await, "Escolha um jogo");
    assert!(rui.ask(rui.direct(), "/language").await.text.contains("is Brasil"));
}
scenario!(a_file_changes_only_its_own_sentences_however_it_was_saved, once);

async fn sixty_languages_can_all_be_chosen(stage: &mut Stage) {
    for (first, second) in ('a'..='c').flat_map(|it| ('a'..='t').map(move |next| (it, next))) {
        let words =
            format!("language-name = Tongue {first}{second}\nplay-title = {first}{second}!");
        write(stage, &format!("locales/{first}{second}/chat.ftl"), words);
    }
    reload(stage).await;
    let Tavern { group, ann, .. } = &Tavern::open(stage).await;
    for command in ["/admin get language", "/language"] {
        let mut card = ann.ask(*group, command).await.message();
        while !card.has_button("Tongue ct") {
            ann.tap(&card, "›").await;
            card = stage.changed(&card).await;
        }
        ann.tap(&card, "Tongue ct").await;
    }
    assert_eq!(title(ann).await, "ct!");
    assert_eq!(stage.sql("SELECT value FROM settings").await, [["ct"]]);
}
scenario!(sixty_languages_can_all_be_chosen);

/// The stand-ins fail a scenario for any message that is too long, or whose markup is broken.
async fn a_translator_s_text_breaks_no_markup_or_limit(stage: &mut Stage) {
    const MARKUP: &str = "@everyone <b> & **x ``` [y](z) <@1>";
    export(stage).await;
    for file in fs::read_dir(stage.folder().join("locales/en")).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        let padded = read(stage, &format!("locales/en/{name}")).replace(" = ", " = { -pad } ");
        write(
            stage,
            &format!("locales/pt/{name}"),
            format!("-pad = {MARKUP} {}\n{padded}", "😀".repeat(700)),
        );
    }
    reload(stage).await;
    let Tavern { group, ann, .. } = &Tavern::open(stage).await;
    ann.ask(*group, "/language pt").await;
    ann.ask(*group, "/admin set language pt").await;
    let menus =
        ["/play", "/help", "/help dbd", "/stats", "/admin", "/dbd perks", "/raid base", "/top"];
    let matches = ["/duel", "/duel ai", "/dbd ai", "/raid ai", "/dungeon", "/daily"];
    for (text_mode, command) in ["off", "on"]
        .into_iter()
        .flat_map(|mode| menus.iter().chain(&matches).map(move |it| (mode, it)))
    {
        let player = stage.user("Rui").admin().speaking("pt-BR");
        player.ask(player.direct(), &format!("/textmode {text_mode}")).await;
        let chat = if *command == "/admin" { *group } else { player.direct() };
        let shown = posted(&player, chat, command, |it| {
            it.text.contains(MARKUP) && (menus.contains(command) || !it.rows.is_empty())
        })
        .await;
        // Telegram takes any @word in plain text for a user's name, and has no @everyone.
        assert!(
            shown.pings.iter().all(|it| it == "everyone" && stage.platform() == Platform::Telegram),
            "{command}: {:?}",
            shown.pings
        );
        assert_eq!(shown.links, [""; 0], "{command}");
    }
    super::driver::idle(stage).await;
    assert!(!stage.output().contains("set aside"));
    assert!(stage.calls().iter().all(|call| call.status != 400));
}
scenario!(a_translator_s_text_breaks_no_markup_or_limit);
