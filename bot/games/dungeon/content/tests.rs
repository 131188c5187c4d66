use rand::seq::IndexedRandom;

use super::*;
use crate::content::testing::{Fixture, Mistake};
use crate::game_api::testing::play_briefly;

#[rustfmt::skip]
const MISTAKES: &[Mistake] = &[
    ["dungeon/settings.toml", "\"orc_seer\"", "\"elf\"", "surface.crew.4", "no creature `elf`"],
    ["dungeon/settings.toml", "gold = 100", "gold = 1000000", "heroes.gold", "at most 100000"],
    ["dungeon/creatures.toml", "cooldown = 5", "cooldown = 1", "creatures.basher.powers.0.cooldown", "at least 2"],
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
