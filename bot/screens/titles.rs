//! Titles as text.

use turnstone_render::Lang;

use super::{MessageContext, date_text, message_name};
use crate::chat::disable_mentions;
use crate::i18n::t;
use crate::model::Title;
use crate::time::monday_of;

pub fn title_text(title: &Title, lang: Lang) -> String {
    match title {
        Title::Champion { week } => {
            t!(lang, "title-champion", date = &date_text(monday_of(*week), lang))
        }
        Title::NightWinner { night: None } => t!(lang, "title-night"),
        Title::NightWinner { night: Some(night) } => {
            t!(lang, "title-named-night", night = &disable_mentions(night))
        }
        Title::Award { text } => format!("🎖 {}", disable_mentions(text)),
    }
}

/// A line for each of a match's players who has a title, sorted so that it reveals nobody's seat.
pub(super) fn worn_titles(context: &MessageContext) -> Vec<String> {
    let people = context.record.occupants.iter().filter_map(|occupant| context.person(occupant));
    let mut lines: Vec<_> = people
        .filter_map(|person| {
            let title = title_text(person.title.as_ref()?, context.lang());
            let name = message_name(&person.player, context.lang());
            Some(t!(context.lang(), "title-worn", name = &name, title = &title))
        })
        .collect();
    lines.sort();
    lines
}
