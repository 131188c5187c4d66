//! Tests loading with the content of a made-up game.

use std::collections::BTreeMap;

use serde::Deserialize;
use turnstone_games::SetupError;

use super::error::ContentError;
use super::files::{ContentFiles, Manifest};
use super::loading::{GameContent, Subjects, load};
use super::testing::{Fixture, data_folder};

const RULES: &str = "toy/rules.toml";
const TEXT: &str = r#"size = 3
pair = [1, 2]
title = "Игрушка"
loud = false
moves = ["wait", { hit = 2 }, { heal = { amount = 1 } }]

[prices]
sword = 5
"#;

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Toy {
    size: u8,
    pair: [i8; 2],
    title: String,
    loud: bool,
    moves: Vec<Move>,
    prices: BTreeMap<String, u32>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum Move {
    Wait,
    Hit(u8),
    Heal { amount: u8 },
}

const TOY: Manifest =
    Manifest { folder: "toy", built_in: &[(RULES, TEXT)], open_folders: &[("toy/levels", 1)] };
static CONTENT: GameContent<Toy> = GameContent::new(TOY, load_toy, |_| Subjects::default());

/// The check's message names a different key from its path, to test that errors are located by
/// path.
fn load_toy(files: &ContentFiles) -> Result<Toy, ContentError> {
    files.file(RULES).read_checked(&[], &|toy: &mut Toy| match toy.prices.get("sword") {
        Some(0) => Err(SetupError::at("prices.sword", "see `size`")),
        _ => Ok(()),
    })
}

fn fixture() -> Fixture<Toy> {
    Fixture::new(&CONTENT, &[])
}

#[test]
fn a_file_reads_the_same_however_an_editor_saved_it() {
    let marked = format!("\u{feff}{}", TEXT.replace('\n', "\r\n").replace("= 3", "= 3.0"));
    let little: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<_> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let plain = fixture().load(&[(RULES, TEXT.as_bytes())]).unwrap();
    assert_eq!(plain.0.moves, [Move::Wait, Move::Hit(2), Move::Heal { amount: 1 }]);
    for bytes in [marked.as_bytes(), &little, &big] {
        assert_eq!(fixture().load(&[(RULES, bytes)]).unwrap(), plain);
    }
}

#[test]
#[rustfmt::skip]
fn each_kind_of_mistake_is_named_by_line_and_key() {
    fixture().assert_refuses(&[
        [RULES, "size = 3", "size = 256", "size", "expected a whole number from 0 to 255, not `256`"],
        [RULES, "size = 3", "size = 2.5", "size", "not `2.5`"],
        [RULES, "size = 3", "size = { a = 1 }", "size", "not a table"],
        [RULES, "size = 3", "sise = 3", "sise", "unknown key `sise`; did you mean `size`?"],
        [RULES, "false", "\"no\"", "loud", "expected true or false, not string \"no\""],
        [RULES, "\"Игрушка\"", "true", "title", "expected text in quotes, not boolean `true`"],
        [RULES, "[1, 2]", "[]", "pair", "the list must have 2 values"],
        [RULES, "[1, 2]", "[1, 2, 3]", "pair", "the list has too many values"],
        [RULES, "\"wait\"", "\"wiat\"", "moves.0", "unknown name `wiat`; did you mean `wait`?"],
        [RULES, "\"wait\"", "\"hit\"", "moves.0", "it needs a value, as in { hit = … }"],
        [RULES, "\"wait\"", "{ wait = 1 }", "moves.0.wait", "expected a word in quotes, not `1`"],
        [RULES, "hit = 2", "hit = 2, wait = 1", "moves.1", "or a table of one key"],
        [RULES, "amount = 1", "", "moves.2.heal", "it lacks `amount`"],
        [RULES, "sword = 5", "sword = 0", "prices.sword", "see `size`"],
    ]);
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
        let said = fixture().refusal(RULES, &bytes);
        assert!(said.starts_with(RULES) && said.contains(cause), "{cause}: {said}");
        assert!(said.len() < 500 && !said.contains('\n'), "{said}");
    }
}

#[test]
fn only_files_with_a_known_name_or_in_an_open_folder_are_read() {
    let misspelt = fixture().refusal("toy/rulez.toml", b"a = 1");
    assert!(
        misspelt.ends_with("did you mean toy/rules.toml? A new one belongs in toy/levels/."),
        "{misspelt}"
    );
    let (first, second) =
        (("toy/levels/a.toml", &b"a = 1"[..]), ("toy/levels/b.toml", &b"a = 1"[..]));
    assert!(fixture().load(&[first, second]).unwrap_err().ends_with("at most 1 in toy/levels"));

    let (lock, notepad) = (("toy/.#rules.toml", &b"?"[..]), ("toy/rules.toml.txt", &b"?"[..]));
    let (_, notes) = fixture().load(&[first, lock, notepad]).unwrap();
    assert!(
        matches!(&notes[..], [note] if note.contains("rules.toml.txt is not read")),
        "{notes:?}"
    );
}

#[test]
fn content_changes_only_when_every_game_has_loaded_and_it_is_installed() {
    static GOOD: GameContent<Toy> = GameContent::new(TOY, load_toy, |_| Subjects::default());
    static BAD: GameContent<Toy> =
        GameContent::new(TOY, |_| Err(ContentError::new(RULES, "no")), |_| Subjects::default());
    let data = data_folder(&[(RULES, b"size = 7")]);
    assert!(load(data.path(), &[&GOOD, &BAD]).is_err());
    let loaded = load(data.path(), &[&GOOD]).unwrap();
    assert_eq!((loaded.report.files, loaded.report.notes.len(), GOOD.current().size), (1, 5, 0));
    loaded.install();
    assert_eq!(GOOD.current().size, 7);

    load(data_folder(&[]).path(), &[&GOOD]).unwrap().install();
    assert_eq!(*GOOD.current(), Toy::default());
}
