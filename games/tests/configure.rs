use serde::{Deserialize, Serialize};
use turnstone_games::configure;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Config {
    name: String,
    hardcore: bool,
    boss: Boss,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Boss {
    health: u8,
    phases: Vec<u32>,
}

fn refusal(key: &str, value: &str) -> String {
    let mut config = Config::default();
    let error = configure(&mut config, key, value).unwrap_err();
    assert_eq!(config, Config::default());
    error.to_string()
}

#[test]
fn dotted_keys_reach_fields_and_list_items() {
    let mut config = Config::default();
    let settings =
        [("name", "1984"), ("hardcore", "true"), ("boss.phases", "[1, 2]"), ("boss.phases.1", "7")];
    for (key, value) in settings {
        configure(&mut config, key, value).unwrap();
    }
    let boss = Boss { health: 0, phases: vec![1, 7] };
    assert_eq!(config, Config { name: "1984".to_owned(), hardcore: true, boss });
}

#[test]
fn a_wrong_key_is_answered_with_the_right_ones() {
    assert_eq!(refusal("bos", "1"), "there is no setting `bos`; try boss, hardcore, name");
    assert_eq!(
        refusal("boss.helth", "1"),
        "there is no setting `boss.helth`; try boss.health, boss.phases"
    );
    assert_eq!(refusal("name.first", "1"), "there is no setting `name.first`; try name");
}

#[test]
fn a_wrong_value_is_named_with_its_key() {
    for value in ["lots", "-1", "256", "1.5", ""] {
        let message = refusal("boss.health", value);
        assert!(message.starts_with(&format!("`boss.health` cannot be `{value}`: ")), "{message}");
    }
}
