//! Writing the files that an operator edits, and checking them.

use std::fs;

use crate::support::Stage;

pub const RELOADED: &str = "the content is reloaded";

/// Writes a file, by its path in the data folder.
pub fn write(stage: &Stage, name: &str, bytes: impl AsRef<[u8]>) {
    let path = stage.folder().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

pub fn read(stage: &Stage, name: &str) -> String {
    fs::read_to_string(stage.folder().join(name)).unwrap()
}

pub fn edit(stage: &Stage, name: &str, from: &str, to: &str) {
    let text = read(stage, name);
    assert!(text.contains(from), "{name} lacks {from}");
    write(stage, name, text.replacen(from, to, 1));
}

pub async fn export(stage: &mut Stage) {
    assert!(stage.run_to_exit(&["content", "export"], &[]).await.status.success());
}

pub async fn reload(stage: &Stage) {
    let line = stage.reload().await;
    assert!(line.contains(RELOADED), "{line}");
}

/// The text as Notepad saves it: in UTF-8 with a byte-order mark, and in both kinds of UTF-16.
pub fn windows_saves(text: &str) -> [Vec<u8>; 3] {
    let text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
}

/// Runs `turnstone check`, which must print a line with all the parts of each of `lines`, and fail
/// if one of those is marked so. Returns its output.
pub async fn check_prints(stage: &mut Stage, lines: &[&[&str]]) -> String {
    let exit = stage.run_to_exit(&["check"], &[]).await;
    for parts in lines {
        let fits = |line: &str| parts.iter().all(|part| line.contains(part));
        assert!(exit.output.lines().any(fits), "no {parts:?} in:\n{}", exit.output);
    }
    assert_eq!(exit.status.success(), !lines.concat().contains(&"FAIL"), "{}", exit.output);
    assert!(exit.output.lines().last().unwrap().starts_with("Next: "), "{}", exit.output);
    exit.output
}
