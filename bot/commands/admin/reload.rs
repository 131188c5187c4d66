//! `/admin reload`: imports the map files that the operator has put in this community's folder.
//! They are stored in the database, so that every process uses identical maps.

use std::collections::BTreeMap;

use super::{commit_change, community_id};
use crate::chat::{Answer, Screen, Text, clip, disable_mentions};
use crate::commands::Call;
use crate::commands::caller::Caller;
use crate::game_api::{Editor, game_editors, menu_button};
use crate::host::Error;
use crate::i18n::t;
use crate::model::Copies;

const MOST_PROBLEMS_SHOWN: usize = 4;
const LONGEST_PROBLEM: usize = 400;

type Files = BTreeMap<String, String>;

/// Reloads the files of the game `only`, or of every game if it is `None`.
pub async fn reload(
    caller: &Caller<'_>,
    only: Option<&str>,
    call: &Call<'_>,
) -> Result<Answer, Error> {
    let (id, lang) = (community_id(caller), caller.card_lang);
    let editors: Vec<_> =
        game_editors().filter(|&(game, _)| only.is_none_or(|only| only == game)).collect();
    let open = |&(game, editor): &(&str, &Editor)| {
        menu_button(t!(lang, &format!("{game}-editor")), editor.home)
    };
    let buttons: Vec<_> = editors.iter().map(open).collect();
    let answer = |title: &str, lines: Vec<String>| {
        let mut text = Text::titled(t!(lang, title));
        text.lines(lines);
        Ok(Answer::Card(Screen::new(text).row(buttons)))
    };

    let mut read = Vec::new();
    for (game, editor) in editors {
        let server = id.rsplit(':').next().unwrap_or(id);
        let folder = format!("servers/{server}/{}", editor.folder);
        let (data, shown) = (caller.app.data.clone(), folder.clone());
        let files = tokio::task::spawn_blocking(move || editor.read_folder(&data, &shown, lang));
        match files.await? {
            Ok(files) => read.push((game, editor, folder, files)),
            Err(problem) => {
                return answer(
                    "reload-failed",
                    vec![disable_mentions(&clip(&problem, LONGEST_PROBLEM))],
                );
            }
        }
    }

    let mut tx = caller.begin().await?;
    tx.lock_community(id).await?;
    let community = tx.community(id).await?.unwrap_or_default();
    let (mut report, mut problems, mut changed) = (Vec::new(), Vec::new(), false);
    for (game, editor, folder, files) in read {
        let mut copies = tx.copies(id, game).await?;
        changed |= copies.files != files;
        let names = Vec::from_iter(files.keys().map(String::as_str)).join(", ");
        report.push(t!(
            lang,
            "reload-folder",
            folder = &folder,
            count = files.len(),
            names = &names
        ));
        let dropped = replace_files(&mut copies, files);
        report.extend(dropped.iter().map(|name| t!(lang, "reload-edits-dropped", name = name)));
        problems.extend((editor.problems)(&community, &copies, lang));
        tx.set_copies(id, game, &copies).await?;
    }
    if !problems.is_empty() {
        problems.truncate(MOST_PROBLEMS_SHOWN);
        return answer("reload-failed", problems);
    }
    if changed {
        caller.log_action(&mut tx, &call.spec.line()).await?;
    }
    commit_change(caller, tx).await?;
    answer("reload-done", report)
}

/// Replaces the stored files, and drops the in-chat edits of each file that changed. Returns the
/// names of the dropped edits.
fn replace_files(copies: &mut Copies, files: Files) -> Vec<String> {
    let outdated = |name: &String, _: &mut String| copies.files.get(name) != files.get(name);
    let dropped = copies.edits.extract_if(.., outdated).map(|(name, _)| name).collect();
    copies.files = files;
    dropped
}
