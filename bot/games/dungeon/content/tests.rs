use rand::seq::IndexedRandom;
use turnstone_games::Seat;

use super::*;
use crate::content::testing::{Fixture, Mistake};
use crate::game_api::testing::{moments, play_briefly};

#[rustfmt::skip]
const MISTAKES: &[Mistake] = &[
    ["dungeon/settings.toml", "\"orc_seer\"", "\"elf\"", "surface.crew.4", "no creature `elf`"],
    ["dungeon/settings.toml", "gold = 100", "gold = 1000000", "heroes.gold", "at most 100000"],
    ["dungeon/creatures.toml", "cooldown = 5", "cooldown = 1", "creatures.basher.powers.0.cooldown", "at least 2"],
    ["dungeon/regions.toml", "\"warren_king\"", "\"elf\"", "regions.burrows.boss", "no creature `elf`"],
    ["dungeon/events.toml", "chance = 60", "chance = 160", "events.cursed_spring.choices.0.gamble.chance", "from 0 to 100"],
    ["dungeon/talents.toml", "\"spoilsport\"", "\"luck\"", "talents.reckoning.feat", "no feat `luck`"],
    ["dungeon/career.toml", "\"orc_gunner\"", "\"whelp\"", "difficulties.9.rule.extra_orc", "not an orc"],
];

fn fixture() -> Fixture<Config> {
    Fixture::new(&CONTENT, &[])
}

#[test]
fn the_exported_files_are_the_built_in_content() {
    fixture().assert_export_is_built_in();
}

#[test]
fn a_mistake_is_named_by_file_line_and_key() {
    fixture().assert_refuses(MISTAKES);
}

#[test]
fn a_mutated_file_is_refused_or_can_be_played() {
    fixture().assert_mutations_are_refused_or_playable(|config, _, rng| {
        let kit = *Kit::ALL.choose(rng).unwrap();
        play_briefly::<Run>(Config { kit, ..config }, 1, rng);
    });
}

#[test]
fn a_file_from_before_a_creature_was_added_still_loads() {
    let (fixture, name) = (fixture(), "dungeon/creatures.toml");
    let older = fixture.without_table(name, "creatures.orc_seer");
    fixture.assert_restores(&[(name, older.as_bytes())], &["creatures.orc_seer"]);
}

#[test]
fn the_files_that_0_1_exported_load_with_the_operators_own_additions() {
    let added = "[creatures.imp]\ndifficulty = 1\nweight = 900\nexperience = [9, 1]\ngold = [9, 1]\n\
        stats = { health = [30, 9], magic_damage = [5, 1] }\n";
    let files = ["settings", "kits", "creatures", "items", "artifacts"].map(|name| {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/games/tests/fixtures/dungeon-0.1");
        let text = std::fs::read_to_string(format!("{folder}/{name}.toml")).unwrap();
        (format!("dungeon/{name}.toml"), text + if name == "creatures" { added } else { "" })
    });
    let files = files.each_ref().map(|(name, text)| (name.as_str(), text.as_bytes()));
    let (config, _) = fixture().load(&files).unwrap();
    assert_eq!(config.content.creatures.len(), Config::default().content.creatures.len() + 1);
    let end = moments::<Run>(config, 1, 1).pop().unwrap();
    assert!(end.deeds(Seat(0)).kills.contains_key(&"imp".parse().unwrap()));
}
