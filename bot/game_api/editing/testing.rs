//! Helpers for the tests of each game's editor.

use turnstone_render::Lang;

use super::api::{CopyUse, EditorContext};
use crate::commands::{Handler, find};
use crate::game_api::{Card, Entrant, GameHandler, Setup, find_game};
use crate::model::{Community, Copies};

/// Runs a command line, or returns `None` if it is not an editor's.
pub fn run(line: &str, context: &mut EditorContext<'_>) -> Option<Result<Card, String>> {
    let (spec, words) = find(line).unwrap();
    assert!(spec.is_admin(), "{line}");
    let Handler::Game(game, GameHandler::Edit) = spec.handler else { return None };
    let (editor, before) = (find_game(game)?.info().editor?, context.copies.clone());
    Some((editor.run)(spec.last_word(), &words, context).inspect_err(|_| context.copies = before))
}

pub fn new_context(community: &Community, lang: Lang) -> EditorContext<'_> {
    EditorContext { community, copies: Copies::default(), lang, log_line: None }
}

/// Runs each case's command lines in English and in Russian, and asserts that the first refusal
/// contains the case's text for that language.
#[track_caller]
pub fn assert_refusals(cases: &[(&[&str], &str, &str)]) {
    let community = Community::default();
    let refusal = |lines: &[&str], lang| {
        let mut context = new_context(&community, lang);
        let results: Vec<_> = lines.iter().map(|line| run(line, &mut context).unwrap()).collect();
        results.into_iter().find_map(Result::err).expect("a refusal")
    };
    for &(lines, english, russian) in cases {
        for (lang, reason) in [(Lang::En, english), (Lang::Ru, russian)] {
            let refusal = refusal(lines, lang);
            assert!(refusal.contains(reason), "{refusal}");
        }
    }
}

/// Asserts that only a match on an edited map is custom, and that a copy which no longer fits is
/// skipped and named.
///
/// `edit` changes the map `name`, which a match's config holds at `key`. `elsewhere` changes a map
/// that is never played, and replacing `old` with `new` in the stored copy breaks it.
pub fn assert_copy_is_played(
    game: &str,
    [key, name]: [&str; 2],
    edit: &str,
    elsewhere: Option<&str>,
    [old, new]: [&str; 2],
) {
    let community = Community::default();
    let game = find_game(game).unwrap();
    let outcomes = |copies: &Copies| {
        let start = |seed: u64| {
            let entrants = (0..game.info().quick_seats).map(Entrant::ai).collect();
            let settings = &community.settings;
            let started = game
                .start(Setup {
                    settings,
                    copies,
                    entrants,
                    mode: "",
                    seed,
                    day: None,
                    levelled: false,
                })
                .unwrap();
            let is_there = started.config[key] == name;
            assert_eq!(started.custom, started.copy_use == CopyUse::Copy);
            (is_there, started.copy_use)
        };
        // A game may draw its map at random, so this tries until the edited one is played.
        (0..200).map(start).find(|(is_there, copy_use)| {
            assert!(*is_there || *copy_use == CopyUse::Nothing);
            *is_there
        })
    };
    let mut context = new_context(&community, Lang::En);
    if let Some(line) = elsewhere {
        assert!(run(line, &mut context).unwrap().is_ok());
        assert_eq!(outcomes(&context.copies), Some((true, CopyUse::Nothing)));
    }
    assert!(run(edit, &mut context).unwrap().is_ok());
    assert_eq!(outcomes(&context.copies), Some((true, CopyUse::Copy)));

    let copy = context.copies.edits.get_mut(name).unwrap();
    *copy = copy.replace(old, new);
    assert_eq!(outcomes(&context.copies), Some((true, CopyUse::Skipped(name.into()))));
    assert_eq!(
        (game.info().editor.unwrap().problems)(&community, &context.copies, Lang::En).len(),
        1
    );
}
