//! Each kind of mistake is refused with its file, line and key.

use super::{edited, load_files, original};

const FARM: &str = "dbd/maps/farm.toml";
const VILLAGE: &str = "dbd/maps/village.toml";
const SCHOOL: &str = "raid/locations/school.toml";
const RULES: &str = "dbd/settings.toml";

/// A file, some of its text, what takes that text's place, and the key and cause that are named.
/// The line is that of the change.
#[rustfmt::skip]
const MISTAKES: &[[&str; 5]] = &[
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
    [RULES, "\"random\"", "\"moon\"", "map", "there is no map `moon`"],
    [RULES, "totems = 5", "loot.key = 5", "loot.key", "also set in dbd/loot.toml"],
    ["dbd/loot.toml", "key = 8", "key = -8", "loot.key", "from 0 to 65535, not `-8`"],
    ["dbd/perks.toml", "kindred", "kindread", "perks.kindread", "did you mean `kindred`?"],
    [FARM, "generators = [\"cornfield\", \"barn\",", "generators = [", "generators", "6 generators, and needs 7"],
    [FARM, "[\"barn\", \"yard\"]", "[\"barn\", \"well\"]", "links.8", "neighbouring"],
    [FARM, "\"well\", x = 3", "\"well\", x = 9", "zones.10", "outside the grid"],
    [FARM, "\"well\", x = 3", "\"well2\", x = 3", "zones.10", "`well2` needs a key of"],
    [VILLAGE, "\"village\"", "\"farm\"", "name", "`farm` is taken"],
    [VILLAGE, "\"tower\"", "\"towr\"", "places.belfry.look", "did you mean `tower`?"],
    [VILLAGE, "links = [\n    [\"woods\", \"mill\"], [\"mill\", \"bridge\"], [\"bridge\", \"marsh\"], [\"woods\", \"orchard\"],", "links = [", "links", "no way leads"],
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
    ["raid/base.toml", "\"mall\", \"garages\"", "\"moon\"", "locations.1", "no location `moon`"],
    ["duel/progression.toml", "max_level = 30", "max_level = 0", "max_level", "from 1 to 100"],
    ["duel/skills/reaver.toml", "power = 14", "power = 1400", "skills.blood_lance.ranks.1.power", "to 1000"],
    ["dungeon/settings.toml", "\"orc_seer\"", "\"elf\"", "surface.crew.4", "no creature `elf`"],
    ["dungeon/settings.toml", "gold = 100", "gold = 1000000", "heroes.gold", "at most 100000"],
    ["dungeon/creatures.toml", "cooldown = 5", "cooldown = 1", "creatures.basher.powers.0.cooldown", "at least 2"],
];

fn refusal(name: &str, bytes: &[u8]) -> String {
    load_files(&[(name, bytes)]).err().unwrap_or_else(|| "accepted".to_owned())
}

#[test]
fn a_mistake_is_named_by_file_line_and_key() {
    let mut wrong = Vec::new();
    for &[name, from, to, key, cause] in MISTAKES {
        let said = refusal(name, edited(name, from, to).replace('\n', "\r\n").as_bytes());
        let line = original(name).split(from).next().unwrap().matches('\n').count() + 1;
        let place = format!("{name}, line {line}, key `{key}`: ");
        if !said.starts_with(&place) || !said.contains(cause) {
            wrong.push(format!("expected {place}{cause}, got {said}"));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_file_that_is_no_content_is_refused_in_one_short_line() {
    let keys = ["a"; 79].join(".");
    let deepest = format!("{}1{}", format!("{keys} = {{ ").repeat(78) + "a = ", " }".repeat(78));
    let files: [(Vec<u8>, _); 10] = [
        (vec![], ": it is empty"),
        (b"# all gone\n".into(), ": it is empty"),
        (vec![b'#'; 256 * 1024 + 1], ": it is larger than 256 KiB"),
        (format!("\na = {}{}", "[".repeat(17), "]".repeat(17)).into(), "more than 16 deep"),
        (format!("\na = {}", "[".repeat(100_000)).into(), "line 2, key `a`: it is nested"),
        (format!("{} = 1", ["a"; 50_000].join(".")).into(), "more than 16 deep"),
        (deepest.into(), "more than 16 deep"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".into(), ": it is not text"),
        (b"\n\nmap = \"\xf4\xe5\xf0\xec\xe0\"".into(), "line 3, key `map`: it is not text"),
        (format!("{} = 1", "k".repeat(200_000)).into(), "unknown key"),
    ];
    for (bytes, cause) in files {
        let said = refusal(RULES, &bytes);
        assert!(said.starts_with(RULES) && said.contains(cause), "{cause}: {said}");
        assert!(said.len() < 500 && !said.contains('\n'), "{said}");
    }
    assert!(refusal("dbd/setings.toml", b"a = 1").ends_with("did you mean dbd/settings.toml?"));
}

#[test]
fn a_built_in_file_that_is_refused_points_at_the_operator_s_own() {
    let said = refusal(RULES, b"total_generators = 12");
    assert!(said.starts_with("dbd/maps/farm.toml (built in), line "), "{said}");
    assert!(said.ends_with("needs 12; the cause is in one of your files: dbd/settings.toml"));
}
