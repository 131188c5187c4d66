//! Every admin command and button, tried by those who may not use it.

use std::collections::BTreeSet;

use serde_json::Value;

use super::tavern::*;
use crate::support::{Chat, Engine, Platform, Stage, StandIn, User};

/// A way to call a command, as the bot has registered it with Discord.
pub struct Form {
    /// Such as `dbd stop`.
    pub name: String,
    pub params: Vec<Value>,
    pub for_managers: bool,
}

pub fn forms(stage: &Stage) -> Vec<Form> {
    let options = |of: &Value| of["options"].as_array().cloned().unwrap_or_default();
    let mut forms = Vec::new();
    for command in stage.registered().into_iter().filter(|command| command["type"] == 1) {
        let (name, for_managers) =
            (command["name"].as_str().unwrap(), command["default_member_permissions"].is_string());
        let subs: Vec<_> = options(&command).into_iter().filter(|it| it["type"] == 1).collect();
        if subs.is_empty() {
            forms.push(Form { name: name.to_owned(), params: options(&command), for_managers });
        }
        for sub in subs {
            let word = sub["name"].as_str().filter(|it| !["play", "show"].contains(it));
            let name = word.map_or(name.to_owned(), |word| format!("{name} {word}"));
            forms.push(Form { name, params: options(&sub), for_managers });
        }
    }
    forms
}

/// Whatever players are not told of is for admins, so a form that has lost its guard is still
/// tried.
async fn admin_forms(stage: &Stage) -> Vec<Form> {
    let reader = stage.user("Reader");
    let help = reader.ask(reader.direct(), "/help").await.text.replace('\n', " ") + " ";
    let is_for_players = |name: &str| {
        // A night's organiser need not be an admin, so nights have scenarios of their own.
        let is_open = name.starts_with("party") || name.starts_with("night") || name == "start";
        help.contains(&format!("/{name} ")) || is_open
    };
    forms(stage)
        .into_iter()
        .filter(|it| {
            (it.for_managers && !it.name.starts_with("night")) || !is_for_players(&it.name)
        })
        .collect()
}

/// The line with every parameter that it needs.
fn filled(form: &Form, player: &User, match_key: &str) -> String {
    let word = |param: &Value| match (param["type"].as_u64(), &param["choices"][0]["value"]) {
        (Some(6), _) => player.mention(),
        (_, Value::String(choice)) => choice.clone(),
        _ if param["name"] == "match" => match_key.to_owned(),
        _ if param["name"] == "key" => "threads".to_owned(),
        _ => "1".to_owned(),
    };
    let needed = form.params.iter().filter(|param| param["required"] == true);
    [form.name.clone()].into_iter().chain(needed.map(word)).collect::<Vec<_>>().join(" ")
}

/// All that is stored of the group, but for who has been seen there.
async fn belongings(stage: &Stage, on: &StandIn, group: Chat) -> BTreeSet<String> {
    let community = on.community(group);
    let is_theirs = |row: &String| row.contains(&community) && !row.starts_with("regulars");
    stage.dump().await.into_iter().filter(is_theirs).collect()
}

async fn walk(stage: &Stage, on: &StandIn, forms: &[Form]) {
    let Tavern { group, ann, bo, welcome } = &Tavern::open(on).await;
    let (olga, abroad) = (on.user("Olga"), on.group("Elsewhere"));
    on.promote(&olga, abroad);
    on.add_bot(abroad, &olga);
    let her_welcome = olga.sees_button(abroad, "Play").await;
    assert!(olga.ask(abroad, "/admin matches").await.text.contains("Nothing here"));

    let (cy, host) = (on.user("Cy"), on.user("Hostess"));
    cy.ask(*group, "/party").await;
    super::bans::ban(ann, *group, &cy).await;
    let lobby = posted(&host, *group, "/dbd", |m| m.has_button("Start")).await;
    let key = format!("m{}", lobby.button("Start").unwrap().data.split(':').nth(1).unwrap());
    all_delivered(stage).await;

    let before = belongings(stage, on, *group).await;
    let mut lines: Vec<_> = forms.iter().map(|form| filled(form, &host, &key)).collect();
    for (line, user) in lines.iter().flat_map(|line| [(line, bo), (line, &olga)]) {
        let answer = user.ask(*group, &format!("/{line}")).await;
        assert!(answer.text.contains("Only an admin"), "{line}: {answer:?}");
    }
    assert_eq!(belongings(stage, on, *group).await, before);

    // Ann goes through the cards level by level. Of buttons that differ in a value she taps one.
    let is_admins = |line: &str| {
        let mut names =
            forms.iter().flat_map(|it| [it.name.clone(), it.name.replace("admin ", " ")]);
        names.any(|name| format!("{line} ").starts_with(&format!("{name} ")))
    };
    let (mut seen, mut shapes) = (BTreeSet::new(), BTreeSet::new());
    // The lobby stays, for the buttons that name it.
    lines.retain(|line| {
        !line.ends_with("stop") && !line.ends_with("start") && !line.contains(" ban ")
    });
    while !lines.is_empty() {
        let mut buttons = Vec::new();
        for line in lines.drain(..) {
            let answer = match on.platform() {
                Platform::Discord => ann.tap_data(welcome, &format!("c:{line}")).await,
                Platform::Telegram => ann.ask(*group, &format!("/{line}")).await,
            };
            assert!(!answer.text.contains("Only an admin"), "{line}");
            let data = answer.reply.iter().flat_map(|card| card.buttons()).map(|it| &it.data);
            buttons.extend(data.filter(|it| !it.is_empty() && seen.insert((*it).clone())).cloned());
        }
        all_delivered(stage).await;
        let before = belongings(stage, on, *group).await;
        for data in &buttons {
            let line = data.strip_prefix("c:").or(data.strip_prefix("r:"));
            let line = line.filter(|line| is_admins(line));
            for user in [bo, &olga] {
                let answer = user.tap_data(welcome, data).await;
                assert!(
                    line.is_none() || answer.text.contains("Only an admin"),
                    "{data}: {answer:?}"
                );
            }
            let words: Vec<_> = line.unwrap_or_default().split(' ').collect();
            let shape = (
                words.iter().take(2).copied().collect::<String>(),
                words.len(),
                data.contains(&key),
            );
            if let Some(line) = line.filter(|_| shapes.insert(shape)) {
                olga.tap_data(&her_welcome, data).await;
                lines.push(line.to_owned());
            }
        }
        assert_eq!(belongings(stage, on, *group).await, before, "{buttons:?}");
    }
    for reached in [format!("r:admin stop {key}"), format!("c:admin log {key}")] {
        assert!(seen.contains(&reached), "{seen:#?}");
    }
    assert!(seen.iter().any(|data| data.starts_with("r:admin unban #")), "{seen:#?}");
    let leaks = |text: &str| text.contains("Hostess") || text.contains("Cy");
    assert!(!olga.messages(abroad).iter().any(|message| leaks(&message.text)));
}

#[test]
fn every_admin_command_and_button_refuses_players_and_other_servers_admins() {
    Stage::run_across(Engine::Sqlite, async |stage: &mut Stage| {
        let forms = admin_forms(stage).await;
        for known in ["admin", "admin ban", "dbdadmin setkiller"] {
            assert!(forms.iter().any(|form| form.name == known), "{known}");
        }
        walk(stage, stage, &forms).await;
        walk(stage, stage.telegram(), &forms).await;
    });
}
