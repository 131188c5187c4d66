//! `/admin reports` and `/admin actions`.

use super::{Page, ago};
use crate::chat::{Answer, Button, Screen, Text, clip, disable_mentions};
use crate::commands::Call;
use crate::commands::caller::Caller;
use crate::host::Error;
use crate::i18n::t;
use crate::model::Tap;
use crate::screens::report_line;

/// Reports per page. This many reports of the greatest length fit one message.
const REPORTS_LISTED: u8 = 4;
const ACTIONS_LISTED: u8 = 10;

pub async fn reports(caller: &Caller<'_>, here: &str, call: &Call<'_>) -> Result<Answer, Error> {
    let page =
        Page::read(call, REPORTS_LISTED).ok_or_else(|| call.bad_argument(caller, call.words[0]))?;
    let (lang, mut tx) = (caller.card_lang, caller.app.store.read().await?);
    let mut reports = tx.reports_in(here, page.skipped(), page.fetched()).await?;
    let page_buttons = page.cut(&mut reports, call, lang);
    let (mut text, mut matches) = (Text::titled(t!(lang, "reports-title")), Vec::new());
    let mut bans = Vec::new();
    for (number, report) in (page.skipped() + 1..).zip(&reports) {
        let (name, age) = (report.match_id.name(), ago(report.filed_at, lang));
        text.gap().heading(format!("{number}) {name} · {age}"));
        let label = t!(lang, "ban-numbered", number = number);
        bans.push(Button::new(label, Tap::Menu(format!("admin ban #report:{}", report.id))));
        // Name the reporter only in private: a whole group, including the accused, would see it.
        text.line(
            report_line(&mut tx, report, caller.answers_are_private(), caller.community_id(), lang)
                .await?,
        );
        if !matches.contains(&report.match_id) {
            matches.push(report.match_id);
        }
    }
    text.lines(reports.is_empty().then(|| t!(lang, "reports-none")));
    let open = matches.iter().map(|record| {
        Button::new(record.name(), Tap::Menu(format!("admin matches {}", record.key())))
    });
    let list = Button::new(t!(lang, "bans-title"), Tap::Menu("admin unban".into()));
    Ok(Answer::Card(Screen::new(text).row(open).row(bans).row([list]).row(page_buttons)))
}

pub async fn actions(caller: &Caller<'_>, here: &str, call: &Call<'_>) -> Result<Answer, Error> {
    let page =
        Page::read(call, ACTIONS_LISTED).ok_or_else(|| call.bad_argument(caller, call.words[0]))?;
    let (lang, mut tx) = (caller.card_lang, caller.app.store.read().await?);
    let mut actions = tx.actions_in(here, page.skipped(), page.fetched()).await?;
    let page_buttons = page.cut(&mut actions, call, lang);
    let mut text = Text::titled(t!(lang, "actions-title"));
    for action in &actions {
        let admin = caller.name_of(&mut tx, action.admin, lang).await?;
        let mut line = disable_mentions(&clip(&action.line, 100));
        if let Some(subject) = action.subject {
            line = format!("{line} {}", caller.name_of(&mut tx, subject, lang).await?);
        }
        text.line(format!("{} · {admin}: {line}", ago(action.done_at, lang)));
    }
    text.lines(actions.is_empty().then(|| t!(lang, "actions-none")));
    Ok(Answer::Card(Screen::new(text).row(page_buttons)))
}
