use std::fmt::Write;

use super::*;
use crate::chat::{Chat, Platform};
use crate::game_api::setting::{Context, fill};
use crate::game_api::{DynGame, Entrant, Named, Setup, Started, find_game};
use crate::model::Copies;

fn maps_of(setting: &Setting) -> Vec<Named> {
    let editor = setting.game().and_then(find_game).and_then(|game| game.info().editor);
    editor.map(|editor| (editor.places)(&Copies::default())).unwrap_or_default()
}

/// Parses a setting's value as if it were typed in topic 7 of a Telegram group.
fn read(key: &str, current: &str, typed: &str) -> Result<String, Option<String>> {
    let setting = find(key).ok().unwrap();
    let place = Place { topic: "7".into(), ..Place::new(Platform::Telegram, -1005, false) };
    let (chat, maps) = (&Chat { place, community: None }, &maps_of(setting));
    setting.values.read(typed, &Context { chat, here: "7", current, maps, lang: Lang::En })
}

fn start(game: &dyn DynGame, settings: &[(&str, &str)]) -> Started {
    let settings = settings.iter().map(|&(key, value)| (key.into(), value.into())).collect();
    let entrants = (0..game.info().quick_seats).map(Entrant::ai).collect();
    let copies = &Copies::default();
    game.start(Setup {
        settings: &settings,
        copies,
        entrants,
        mode: "",
        seed: 1,
        day: None,
        levelled: false,
    })
    .unwrap()
}

#[test]
fn the_reference_in_the_docs_is_the_table() {
    let mut table =
        "| Key | Values | Default | Custom | Sets |\n|---|---|---|---|---|\n".to_owned();
    for setting in all() {
        let (key, default) = (setting.key, setting.default(&Community::default()));
        assert_eq!(read(key, "", &default), Ok(default.clone()), "{key}");
        assert_ne!(setting.help(Lang::En), setting.help(Lang::Ru));
        let (values, help) =
            (setting.values.describe(&maps_of(setting), Lang::En), setting.help(Lang::En));
        let default = if key == LANGUAGE.key { "the server's" } else { &default };
        let custom = if setting.makes_custom() { "yes" } else { "no" };
        writeln!(table, "| `{key}` | {values} | {default} | {custom} | {help} |").unwrap();
    }
    let docs = include_str!("../../docs/admin.md");
    assert!(docs.contains(&format!("\n\n{table}\n")), "docs/admin.md must hold:\n{table}");
}

#[test]
fn a_game_starts_at_both_ends_of_each_range_and_only_rules_make_it_custom() {
    for &game in games() {
        for setting in game.info().settings {
            let ends = match setting.values {
                // The two generator counts limit each other and depend on the maps, so use a safe
                // value.
                _ if setting.key.ends_with("_generators") => vec!["6".to_owned()],
                Values::Number { min, max, .. } => vec![min.to_string(), max.to_string()],
                Values::Switch => vec!["off".to_owned()],
                Values::Text(_) => vec!["{lives}".to_owned()],
                _ => continue,
            };
            for end in ends {
                let started = start(game, &[(setting.key, &end)]);
                assert_eq!(started.custom, setting.makes_custom(), "{} = {end}", setting.key);
                if game.id() == "raid" {
                    assert_eq!(started.config["custom"], started.custom);
                }
            }
        }
    }
}

#[test]
fn a_value_is_read_however_it_is_spelt() {
    for (key, typed, stored) in [
        ("dbd.attack_cooldown", "1,5", "1.5"),
        ("dbd.attack_cooldown", "1.50", "1.5"),
        ("dbd.attack_cooldown", "-0", "0"),
        ("duel.health", "50,0", "50"),
        ("threads", "ON", "on"),
        ("timezone", "europe/berlin", "Europe/Berlin"),
        ("timezone", "New York", "America/New_York"),
        ("timezone", "МСК", "Europe/Moscow"),
        ("timezone", "UTC+3", "Etc/GMT-3"),
        ("champion_role", "<@&123>", "123"),
        ("dbd.hatch_rule", "BY_GENERATORS", "by_generators"),
        ("dbd.map", "гавань", "harbour"),
        ("moderators", "Here", "telegram:-1005:7"),
        ("raid.status_line", "a\u{202e}\n{lives}", "a {lives}"),
    ] {
        assert_eq!(read(key, "", typed).as_deref(), Ok(stored), "{typed}");
    }
    for typed in ["NaN", "inf", "20.1", "-1", "1,5,", ""] {
        assert_eq!(read("dbd.attack_cooldown", "", typed), Err(None), "{typed}");
    }
    assert_eq!(read("duel.health", "", "50.5"), Err(None));
    assert_eq!(read("moderators", "", "telegram:-1006:"), Err(None), "it is another group's");
}

#[test]
fn channels_are_set_added_and_taken_out() {
    let channels = |current, typed| read("channels", current, typed).ok();
    assert_eq!(channels("3", "here").as_deref(), Some("7"));
    assert_eq!(channels("3", "+here").as_deref(), Some("3 7"));
    assert_eq!(channels("3 7", "-3 +main").as_deref(), Some("7 main"));
    assert_eq!(channels("7", "-here"), None, "none would be left");
    assert_eq!(channels("all", "general"), None);
}

#[test]
fn a_line_takes_only_known_placeholders_and_stays_text() {
    let refusal = |typed: &str| read("raid.status_line", "", typed).unwrap_err().unwrap();
    assert!(refusal("{lives} {kills}").contains("placeholder {kills}"));
    assert!(refusal("{lives").contains("placeholder {lives."));
    assert!(refusal(&"я".repeat(101)).contains("1 to 100 characters"));
    let line = fill("@all {lives}.com", &[("lives", "2".into())]);
    assert_eq!(line, "@\u{2060}all 2.\u{2060}com");
}

#[test]
fn a_wrong_key_finds_the_nearest() {
    assert_eq!(find("LANGUAGE").ok().map(|it| it.key), Some("language"));
    for (typed, meant) in [
        ("langauge", "language"),
        ("health", "duel.health"),
        ("repair_time", "dbd.repair_time"),
        ("dbd.killerspeed", "dbd.killer_speed"),
        ("язык", "language"),
    ] {
        assert_eq!(find(typed).err().map(|it| it.key), Some(meant));
    }
}

#[test]
fn thousands_and_percent_signs_are_understood() {
    assert_eq!(read("dungeon.gold", "100", "1,000").ok().as_deref(), Some("1000"));
    assert_eq!(read("dbd.attack_cooldown", "2", "1,500").ok().as_deref(), Some("1.5"));
    assert_eq!(read("raid.bonus_chance", "7", "20%").ok().as_deref(), Some("20"));
}
