use rand::RngExt;
use turnstone_games::duel::{Career, Skill};

use super::*;
use crate::content::testing::{Fixture, Mistake};
use crate::game_api::testing::play_briefly;

#[rustfmt::skip]
const MISTAKES: &[Mistake] = &[
    ["duel/progression.toml", "max_level = 30", "max_level = 0", "max_level", "from 1 to 100"],
    ["duel/skills/reaver.toml", "power = 14", "power = 1400", "skills.blood_lance.ranks.1.power", "to 1000"],
    ["duel/ladder.toml", "id = \"marta\"", "id = \"pip\"", "rivals.1.id", "taken"],
    ["duel/ladder.toml", "\"keen_edge\"", "\"keen_egde\"", "rivals.0.house.0.kind", "keen_edge"],
    ["duel/ladder.toml", "en = \"Pip\"", "en = \" \"", "rivals.0.name.en", "1 to 40"],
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
    fixture().assert_mutations_are_refused_or_playable(|mut config, _, rng| {
        config.set_ai_level(rng.random_range(0..60));
        config.set_rival(rng.random_range(0..30));
        play_briefly::<Duel>(config, 2, rng);
    });
}

#[test]
fn a_file_from_before_a_table_was_added_still_loads() {
    fixture().assert_restores(&[("duel/settings.toml", b"health = 100")], &["builds"]);
}

#[test]
fn settings_exported_before_the_ladder_load_with_it_and_keep_their_own_loadout() {
    let old = include_bytes!("../../../../games/tests/fixtures/duel-v2-settings.toml");
    let (config, _) = fixture().load(&[("duel/settings.toml", old)]).unwrap();
    assert_eq!(config.rivals(), Config::default().rivals());
    assert_eq!(Career::default().loadout(&config)[1..3], [Skill::FrostSeal, Skill::Hush]);
}
