use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::content::testing::{Fixture, Mistake, guide_example};
use crate::game_api::testing::play_briefly;

const SCHOOL: &str = "raid/locations/school.toml";

#[rustfmt::skip]
const MISTAKES: &[Mistake] = &[
    [SCHOOL, "\"runner\"", "\"sprinter\"", "zombies.1.kind", "there is no creature `sprinter`"],
    [SCHOOL, "weight = 5", "weight = -5", "zombies.1.weight", "not `-5`"],
    [SCHOOL, "weight = 5", "weight = 500000", "zombies.1.weight", "at most 100000"],
    [SCHOOL, ", weight = 5", "", "zombies.1", "it lacks `weight`"],
    [SCHOOL, ", [\"book_archive\", \"laboratory\"]]", "]", "links", "stage 2: there is no way"],
    [SCHOOL, "waves = 7", "waves = 0", "stages.1.waves", "at least 1"],
    [SCHOOL, "\"canteen\", \"laboratory\"]", "\"canteen\", \"roof\"]", "stages.1.spawners.1", "`roof` is not open"],
    [SCHOOL, "\"school\"", "\"mall\"", "id", "`mall` is taken"],
    [SCHOOL, "\"school\"", "\"High School\"", "id", "is not a name"],
    [SCHOOL, "\"exam_week\"", "\"hard\"", "variations.1.id", "`hard` is taken"],
    [SCHOOL, "term_time = {", "term_tim = {", "names.term_tim", "did you mean `term_time`?"],
    [SCHOOL, "# look = \"mall\"", "look = \"mal\"", "look", "did you mean `mall`?"],
    ["raid/settings.toml", "rare = \"kuato\"", "rare = \"yeti\"", "waves.rare", "no creature `yeti`"],
    ["raid/roles.toml", "\"triage\", ", "\"prayer\", ", "roles.medic.abilities.0", "no ability `prayer`"],
    ["raid/families.toml", "role = \"guard\", rank = 2", "role = \"cook\", rank = 2", "families.works.upgrades.nail_bomb.unlock.role", "no role `cook`"],
    ["raid/twists.toml", "time = 3", "time = 30", "twists.siege.time", "from 0 to 6"],
    ["raid/base.toml", "\"mall\", \"garages\"", "\"moon\"", "locations.1", "no location `moon`"],
];

fn fixture() -> Fixture<RaidContent> {
    Fixture::new(&CONTENT, &[(SCHOOL, guide_example(0))])
}

#[test]
fn the_exported_files_are_the_built_in_content() {
    fixture().assert_export_is_built_in();
}

#[test]
fn the_files_that_the_first_release_exported_still_load_and_play() {
    macro_rules! exported {
        ($name:literal) => {
            include_bytes!(concat!("../../../../games/tests/fixtures/raid-v1-content/", $name))
        };
    }
    let files: [(_, &[u8]); 5] = [
        ("raid/settings.toml", exported!("settings.toml")),
        ("raid/creatures.toml", exported!("creatures.toml")),
        ("raid/gear.toml", exported!("gear.toml")),
        ("raid/base.toml", exported!("base.toml")),
        ("raid/locations/hospital.toml", exported!("hospital.toml")),
    ];
    let (RaidContent { config, rules }, _) = fixture().load(&files).unwrap();
    assert_eq!((config.roles.len(), rules.promotions.len()), (4, 4));
    assert!(config.locations[0].affinity.is_empty(), "the operator's location is the one played");
    play_briefly::<Raid>(config, 3, &mut rand::SeedableRng::seed_from_u64(1));
}

#[test]
fn a_mistake_is_named_by_file_line_and_key() {
    fixture().assert_refuses(MISTAKES);
}

#[test]
fn a_mutated_file_is_refused_or_can_be_played() {
    fixture().assert_mutations_are_refused_or_playable(
        |RaidContent { mut config, .. }, file, rng| {
            let changed = config.locations.iter().find(|site| file.contains(site.id.as_str()));
            config.location = changed.or(config.locations.choose(rng)).unwrap().id;
            config.variation = rng.random_range(0..2);
            play_briefly::<Raid>(config, rng.random_range(1..=2), rng);
        },
    );
}

#[test]
fn a_missing_creature_comes_back_only_if_a_built_in_file_names_it() {
    let (fixture, name) = (fixture(), "raid/creatures.toml");
    let older = fixture.without_table(name, "creatures.clinger");
    fixture.assert_restores(&[(name, older.as_bytes())], &["creatures.clinger"]);

    let settings = fixture.edited("raid/settings.toml", "rare = \"kuato\"", "rare = \"clinger\"");
    let files = [(name, older.as_bytes()), ("raid/settings.toml", settings.as_bytes())];
    let said = fixture.load(&files).err().unwrap();
    assert!(said.ends_with("key `waves.rare`: there is no creature `clinger`"), "{said}");
}

#[test]
fn an_upgrade_that_the_operator_deletes_is_gone() {
    let base = fixture().edited("raid/base.toml", "gym =", "# gym =");
    let (content, _) = fixture().load(&[("raid/base.toml", base.as_bytes())]).unwrap();
    let upgrades = content.rules.upgrades;
    assert!(upgrades.len() == 11 && upgrades.keys().all(|id| id.as_str() != "gym"));
}
