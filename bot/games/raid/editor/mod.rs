//! The location editor. A command that lacks an argument asks for it with buttons. A button names
//! the state that it wants, as in `+lobby` or `-lobby`, so a doubled tap does no harm.

mod arguments;
mod cards;
mod draft;
mod edits;
mod session;
#[cfg(test)]
mod tests;

use self::arguments::{CONTAINERS, page_in};
use self::session::Session;
use super::content::LOCATIONS_FOLDER;
use super::locations::{places, problems, read};
use crate::game_api::{Card, Editor, EditorContext, Named, Param, page_of, pick};
use crate::i18n::t;

pub const EDITOR: Editor =
    Editor { home: "raid edit", folder: LOCATIONS_FOLDER, read, places, problems, suggest, run };

pub const SITE: Param = Param::suggested("site").optional();
pub const STAGE: Param = Param::text("stage").optional();
pub const SECTOR: Param = Param::suggested("sector").optional();
pub const CONTAINER: Param = Param::choice("container", || CONTAINERS.map(|it| it.0).to_vec());

fn suggest(param: &str, others: &[&str], context: &mut EditorContext<'_>) -> Vec<Named> {
    if param == SITE.name {
        return places(&context.copies);
    }
    let mut sectors = others.iter().map(|site| Session::open(site, context).map(|it| it.sectors));
    sectors.find_map(Result::ok).unwrap_or_default()
}

fn run(command: &str, words: &[&str], context: &mut EditorContext<'_>) -> Result<Card, String> {
    let lang = context.lang;
    let (line, container, words) = match (command, words) {
        ("setstructurechanges", _) => return draft::save(words, context),
        ("getchest", []) => return Ok(cards::containers_card(lang)),
        ("getchest", [kind, rest @ ..]) => {
            let named = |(word, _)| Named::new(word, &|lang| t!(lang, &format!("site-{word}")));
            let container = CONTAINERS[pick(&CONTAINERS.map(named), kind, "container", lang)?];
            (format!("getchest {}", container.0), Some(container), rest)
        }
        ("edit" | "resetlocation", _) => (format!("raid {command}"), None, words),
        _ => (command.to_owned(), None, words),
    };
    let Some((site, words)) = words.split_first().filter(|(site, _)| page_of(site).is_none())
    else {
        return Ok(cards::locations_card(context, &line, page_in(words)));
    };
    let session = Session::open(site, context)?;
    if let Some(container) = container {
        return session.set_container(container, words);
    }
    match (command, words.split_first().filter(|(stage, _)| page_of(stage).is_none())) {
        ("resetlocation", _) => session.reset(words == ["yes"]),
        ("edit", None) => Ok(session.home_card(0, None)),
        (_, None) => Ok(session.stages_card(command, page_in(words))),
        (_, Some((stage, words))) => {
            let stage = session.stage(stage)?;
            match command {
                "setspawns" => session.set_spawner(stage, words),
                "edit" => Ok(session.home_card(stage, None)),
                _ => session.edit_draft(stage, words),
            }
        }
    }
}
