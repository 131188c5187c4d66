use turnstone_games::dbd::Item;

use super::*;
use crate::content::testing::{Fixture, Mistake, data_folder, guide_example};
use crate::game_api::testing::play_briefly;

const FARM: &str = "dbd/maps/farm.toml";
const VILLAGE: &str = "dbd/maps/village.toml";
const RULES: &str = "dbd/settings.toml";

#[rustfmt::skip]
const MISTAKES: &[Mistake] = &[
    [RULES, "repair_time = 80", "repair_time = \"slow\"", "repair_time", "expected a number, not"],
    [RULES, "repair_time = 80", "repair_time = [80]", "repair_time", "not a list"],
    [RULES, "repair_time = 80", "repair_time = 1,5", "repair_time", "not valid TOML"],
    [RULES, "repair_time = 80", "repair_time =\u{a0}80", "repair_time", "has U+00A0"],
    [RULES, "repair_time = 80", "repair_time = 2", "repair_time", "from 5 to 600"],
    [RULES, "repair_time = 80", "repair_time = nan", "repair_time", "finite"],
    [RULES, "repair_time = 80", "repiar_time = 80", "repiar_time", "did you mean `repair_time`?"],
    [RULES, "[3, 5, 8]", "[3, -5, 8]", "chase.bloodlust.1", "from 0 to 1000"],
    [RULES, "[3, 5, 8]", "[3, [5], 8]", "chase.bloodlust.1", "not a list"],
    [RULES, "[3, 5, 8]", "[3, 5]", "chase.bloodlust", "must have 3 values"],
    [RULES, "[3, 5, 8]", "[3, 5, 8, 9]", "chase.bloodlust", "too many values"],
    [RULES, "\"last_survivor\"", "\"last\"", "hatch_rule", "did you mean `last_survivor`?"],
    [RULES, "map = \"random\"", "map = \"moon\"", "map", "there is no map `moon`"],
    [RULES, "totems = 5", "loot.key = 5", "loot.key", "also set in dbd/loot.toml"],
    [RULES, "killer = \"random\"", "killer = \"clown\"", "killer", "there is no killer `clown`"],
    ["dbd/killers.toml", "poacher =", "poachr =", "powers.poachr", "did you mean `poacher`?"],
    ["dbd/shop.toml", "crown = 250000", "crown = -1", "outfit_prices.crown", "not `-1`"],
    ["dbd/loot.toml", "key = 8", "key = -8", "loot.key", "from 0 to 65535, not `-8`"],
    ["dbd/perks.toml", "kindred", "kindread", "perks.kindread", "did you mean `kindred`?"],
    [FARM, "generators = [\"cornfield\", \"barn\",", "generators = [", "generators", "6 generators, and needs 7"],
    [FARM, "[\"barn\", \"yard\"]", "[\"barn\", \"well\"]", "links.8", "neighbouring"],
    [FARM, "\"well\", x = 3", "\"well\", x = 9", "zones.10", "outside the grid"],
    [FARM, "\"well\", x = 3", "\"well2\", x = 3", "zones.10", "`well2` needs a key of"],
    [VILLAGE, "\"village\"", "\"farm\"", "name", "`farm` is taken"],
    [VILLAGE, "\"tower\"", "\"towr\"", "places.belfry.look", "did you mean `tower`?"],
    [VILLAGE, "links = [\n    [\"woods\", \"mill\"], [\"mill\", \"bridge\"], [\"bridge\", \"marsh\"], [\"woods\", \"orchard\"],", "links = [", "links", "no way leads"],
];

fn fixture() -> Fixture<Config> {
    Fixture::new(&CONTENT, &[(VILLAGE, guide_example(1))])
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
    fixture().assert_mutations_are_refused_or_playable(|mut config, file, rng| {
        if let Some(map) = config.maps.iter().find(|map| file.contains(&map.name)) {
            config.map = map.name.clone();
        }
        play_briefly::<Trial>(config, 5, rng);
    });
}

#[test]
fn a_file_from_before_a_key_or_a_perk_was_added_still_loads() {
    let fixture = fixture();
    let settings = fixture.edited(RULES, "fake = [0, -12, 12]", "");
    let perks = fixture.edited("dbd/perks.toml", "deadlock = { seconds = 30 }", "");
    let files = [(RULES, settings.as_bytes()), ("dbd/perks.toml", perks.as_bytes())];
    fixture.assert_restores(&files, &["chase.table.fake", "perks.deadlock"]);
}

#[test]
fn files_exported_before_there_were_powers_load_and_play() {
    let files = [
        (RULES, &include_bytes!("../../../../games/tests/fixtures/dbd-v1-settings.toml")[..]),
        (FARM, include_bytes!("../../../../games/tests/fixtures/dbd-v1-farm.toml")),
    ];
    let (mut config, notes) = fixture().load(&files).unwrap();
    assert!(notes.iter().any(|note| note.contains("`wagers`")), "{notes:?}");
    assert_eq!(config.killer, "random");
    config.map = "farm".into();
    play_briefly::<Trial>(config, 5, &mut rand::SeedableRng::seed_from_u64(1));
}

#[test]
fn what_the_operator_deletes_from_an_item_is_gone() {
    let items = fixture().edited("dbd/items.toml", "3000, uses = 1 }", "3000 }");
    let (config, notes) = fixture().load(&[("dbd/items.toml", items.as_bytes())]).unwrap();
    assert_eq!((config.item(Item::MedKit).uses, notes), (None, vec![]));
}

#[test]
fn an_error_in_a_built_in_file_names_the_operator_s_files() {
    let said = fixture().refusal(RULES, b"total_generators = 12");
    assert!(said.starts_with("dbd/maps/farm.toml (built in), line "), "{said}");
    assert!(said.ends_with("needs 12; the cause is in one of your files: dbd/settings.toml"));
}

#[test]
fn a_mistake_in_a_community_s_map_is_named_by_line_and_key() {
    let read = |hatch| {
        let text = fixture().edited(FARM, "hatch = \"silo\"", hatch);
        let data = data_folder(&[("copy", text.as_bytes())]);
        read_own_map(&data.path().join("content/copy"), "farm.toml").map_err(|it| it.to_string())
    };
    assert_eq!(read("hatch = \"pond\"").unwrap().0.hatch, "pond");
    assert_eq!(
        read("hatch = \"moon\"").unwrap_err(),
        "farm.toml, line 54, key `hatch`: `hatch` names `moon`, which is not a zone"
    );
}
