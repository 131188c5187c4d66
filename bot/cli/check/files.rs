//! Checks the operator's content, and each server's own files.

use std::path::Path;

use turnstone_render::Lang;

use super::{Verdicts, languages, strays};
use crate::content::{Loaded, list};
use crate::game_api::{games, load_content};
use crate::model::{Community, Copies};

pub fn check(data: &Path, verdicts: &mut Verdicts) {
    // The other checks read the content, languages and fonts that are in use.
    let report = match load_content(data).map(Loaded::install) {
        Ok(report) => report,
        Err(problem) => {
            return verdicts
                .fail("content", format_args!("{problem} (mend your file, or move it away)"));
        }
    };
    match report.files {
        _ if !report.faults.is_empty() => {
            report.faults.iter().for_each(|it| verdicts.fail("content", it))
        }
        0 => verdicts.pass("content", format_args!("built in, since {} has none", data.display())),
        files => {
            verdicts.pass("content", format_args!("files read from {}: {files}", data.display()))
        }
    }
    report.notes.iter().for_each(|note| verdicts.note("content", note));
    report.unusable_texts().iter().for_each(|note| verdicts.note("content", note));
    strays::check(data, verdicts);
    report.language_faults.iter().for_each(|fault| verdicts.fail("language", fault));
    languages::check(&report.locales, verdicts);
    check_servers(data, verdicts);
}

fn check_servers(data: &Path, verdicts: &mut Verdicts) {
    let servers =
        list(&data.join("servers")).inspect_err(|problem| verdicts.fail("servers", problem));
    for server in servers.unwrap_or_default() {
        for editor in games().iter().filter_map(|game| game.info().editor) {
            let folder = format!("servers/{server}/{}", editor.folder);
            match editor.read_folder(data, &folder, Lang::En) {
                Ok(files) if files.is_empty() => {}
                Ok(files) => {
                    verdicts
                        .pass("servers", format_args!("files read from {folder}: {}", files.len()));
                    // This is only a note, because the server's own settings may suit the files.
                    let copies = Copies { files, ..Copies::default() };
                    for problem in (editor.problems)(&Community::default(), &copies, Lang::En) {
                        verdicts.note(
                            "servers",
                            format_args!("{folder}, by the default settings: {problem}"),
                        );
                    }
                }
                Err(problem) => verdicts.fail("servers", problem),
            }
        }
    }
}
