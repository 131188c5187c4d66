//! What a game supplies so that admins can have their own copies of its maps.

use std::path::Path;

use turnstone_render::Lang;

use super::names::Named;
use crate::content::ContentError;
use crate::game_api::Card;
use crate::model::{Community, Copies};

/// The name of a community's copy, and the JSON that is stored under that name.
pub type NamedCopy = (String, String);

/// A game's map editor. The button that opens it is labelled by the message `ID-editor`.
pub struct Editor {
    /// The command that opens the editor's first card.
    pub home: &'static str,
    /// Where the map files are, within a community's folder.
    pub folder: &'static str,
    /// Reads and checks a map file. The second argument is the file's name in errors.
    pub read: fn(&Path, &str) -> Result<NamedCopy, ContentError>,
    /// Lists the maps that can be played: the operator's, and the community's own.
    pub places: fn(&Copies) -> Vec<Named>,
    /// Lists each reason why these settings and copies could not be played.
    pub problems: fn(&Community, &Copies, Lang) -> Vec<String>,
    /// Lists what a parameter can name, given its name and the command's other arguments.
    pub suggest: fn(&str, &[&str], &mut EditorContext<'_>) -> Vec<Named>,
    /// Runs a command, given the last word of its name and its arguments. An error is a sentence
    /// for the admin.
    pub run: fn(&str, &[&str], &mut EditorContext<'_>) -> Result<Card, String>,
}

/// The state that an editor's command reads and changes. The copies are saved unless it fails.
pub struct EditorContext<'a> {
    pub community: &'a Community,
    pub copies: Copies,
    pub lang: Lang,
    /// The command that would make the same edit, for the admins' log.
    pub log_line: Option<String>,
}

/// Whether a new match is played on one of its community's copies.
#[derive(Clone, Debug, PartialEq)]
pub enum CopyUse {
    /// The match is played on the operator's map.
    Nothing,
    /// The match is played on the community's copy.
    Copy,
    /// The copy with this name was skipped, because it does not fit the operator's content.
    Skipped(String),
}
