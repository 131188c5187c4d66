//! A whole duel as an animation.

use turnstone_games::duel::View;

use super::scene::paint;
use crate::paint::animate;
use crate::{Lang, Name};

/// In hundredths of a second.
const MOVE_TIME: u16 = 130;

/// A 720×960 GIF of under 8 MB, from the view at the start and after each move.
pub fn replay(views: &[View], names: &[Name], lang: Lang) -> Vec<u8> {
    animate(views.len(), MOVE_TIME, |moment| paint(&views[moment], names, lang))
}
