//! Formats players' reports and the bot's automatic findings for moderators.

use turnstone_render::Lang;

use super::message_name;
use crate::chat::{Button, Screen, Text, disable_mentions};
use crate::i18n::t;
use crate::model::{Match, Tap};
use crate::store::{self, Report, Tx};

/// Describes a report in one line. The reporter is named only if `signed` is true.
pub async fn report_line(
    tx: &mut Tx,
    report: &Report,
    signed: bool,
    community: Option<&str>,
    lang: Lang,
) -> store::Result<String> {
    let name = message_name(&tx.player_in(report.accused, community).await?, lang);
    let key = format!("reported-{}", report.kind.name());
    let Some(reporter) = report.reporter else {
        let count = report.remark.parse::<i64>().unwrap_or(0);
        return Ok(t!(lang, &key, name = &name, count = count));
    };
    let mut line = t!(lang, &key, name = &name);
    if !report.remark.is_empty() {
        line =
            t!(lang, "reported-remark", report = &line, remark = &disable_mentions(&report.remark));
    }
    if signed {
        let name = message_name(&tx.player_in(reporter, community).await?, lang);
        line = t!(lang, "reported-by", report = &line, name = &name);
    }
    Ok(line)
}

/// A report's card for the moderators' channel. `None` if the report was deleted with its
/// reporter's data.
pub(super) async fn screen(tx: &mut Tx, record: &Match, id: i64) -> store::Result<Option<Screen>> {
    let (reports, lang) = (tx.reports_of(record.id).await?, record.lang());
    let Some(report) = reports.iter().find(|report| report.id == id) else { return Ok(None) };
    let game = super::title(&record.game, lang);
    let mut text = Text::titled(t!(lang, "report-title", game = &game, name = &record.id.name()));
    text.line(report_line(tx, report, true, record.home.community.as_deref(), lang).await?);
    let open = |label, line| Button::new(t!(lang, label), Tap::Command(line));
    Ok(Some(Screen::new(text).row([
        open("match-log", format!("admin log {}", record.id.key())),
        open("report-ban", format!("admin ban #report:{id}")),
        open("reports-title", "admin reports".to_owned()),
    ])))
}
