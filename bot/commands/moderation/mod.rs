//! The moderation commands for matches and players. Dispatch has already checked admin rights, and
//! each command reaches only this community's matches and players.

mod bans;
mod history;
mod log;
mod matches;

use turnstone_render::Lang;

pub use self::matches::{describe, force_start, pick, stop};
use super::Call;
use super::caller::Caller;
use super::handler::Moderation;
use crate::chat::{Answer, Button, User};
use crate::host::Error;
use crate::i18n::t;
use crate::model::Tap;
use crate::time::{DAY, HOUR, MINUTE, unix_now};

pub async fn run(
    caller: &Caller<'_>,
    tool: Moderation,
    call: &Call<'_>,
    named: Option<&User>,
) -> Result<Answer, Error> {
    let here = caller.community_id().unwrap_or_default();
    match tool {
        Moderation::Matches => matches::show(caller, here, call).await,
        Moderation::Stop => stop(caller, here, None, call).await,
        Moderation::Log => log::show(caller, here, call).await,
        Moderation::Ban => bans::ban(caller, here, call, named).await,
        Moderation::Unban => bans::unban(caller, here, call, named).await,
        Moderation::Reports => history::reports(caller, here, call).await,
        Moderation::Actions => history::actions(caller, here, call).await,
    }
}

/// One page of a list. A command asks for the second page with the argument `+2`.
#[derive(Clone, Copy)]
struct Page {
    number: u16,
    size: u8,
}

impl Page {
    /// Reads the page from the first argument. `None` if that argument is not a page number.
    fn read(call: &Call<'_>, size: u8) -> Option<Self> {
        let number = match call.words.first() {
            Some(word) => word.strip_prefix('+')?.parse().ok().filter(|number| *number > 0)?,
            None => 1,
        };
        Some(Self { number, size })
    }

    fn skipped(self) -> i64 {
        i64::from(self.number - 1) * i64::from(self.size)
    }

    /// How many rows to fetch: one more than the page shows, to detect a next page.
    fn fetched(self) -> i64 {
        i64::from(self.size) + 1
    }

    /// Truncates the fetched `items` to the page size, and returns the navigation buttons.
    fn cut<T>(self, items: &mut Vec<T>, call: &Call<'_>, lang: Lang) -> Vec<Button> {
        let has_next = items.len() > self.size.into();
        items.truncate(self.size.into());
        let turn = |label: String, number: u16| {
            Button::new(label, Tap::Menu(format!("{} +{number}", call.spec.line())))
        };
        let buttons = [
            (self.number > 1).then(|| turn("‹".into(), self.number - 1)),
            Some(turn(t!(lang, "refresh"), self.number)),
            self.number.checked_add(1).filter(|_| has_next).map(|next| turn("›".into(), next)),
            Some(Button::new(t!(lang, "admin-back"), Tap::Menu("admin".into()))),
        ];
        buttons.into_iter().flatten().collect()
    }
}

/// Formats how long ago the Unix time `then` was.
fn ago(then: i64, lang: Lang) -> String {
    match unix_now() - then {
        ..MINUTE => t!(lang, "ago-now"),
        age @ ..HOUR => t!(lang, "ago-minutes", count = age / MINUTE),
        age @ ..DAY => t!(lang, "ago-hours", count = age / HOUR),
        age => t!(lang, "ago-days", count = age / DAY),
    }
}
