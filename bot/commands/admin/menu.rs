//! `/admin`: the main menu, and a card for each section of the settings.

use turnstone_render::Lang;

use super::community_id;
use crate::chat::{Button, Screen, Text};
use crate::commands::caller::Caller;
use crate::commands::{Command, Handler, specs};
use crate::game_api::setting::SERVER;
use crate::game_api::{Setting, find_editor, find_game, game_editors, game_ids, menu_button};
use crate::host::Error;
use crate::i18n::t;
use crate::model::{Copies, Tap};
use crate::screens::title;
use crate::settings;

/// The most changed settings that the main menu lists. Each game may add half as many warnings.
const MOST_LISTED: usize = 8;

pub async fn main(caller: &Caller<'_>) -> Result<Screen, Error> {
    let (lang, community) = (caller.card_lang, &caller.community);
    let mut text = Text::titled(t!(lang, "admin-title"));
    text.line(t!(lang, "admin-how"));
    text.lines(settings::moderators(community).is_none().then(|| t!(lang, "admin-no-moderators")));
    let changed = settings::all().filter(|it| community.settings.contains_key(it.key));
    let changed: Vec<_> = changed.map(|it| it.key).collect();
    if !changed.is_empty() {
        let mut keys = changed[..changed.len().min(MOST_LISTED)].join(", ");
        keys.extend((changed.len() > MOST_LISTED).then_some('…'));
        text.gap().line(t!(lang, "admin-changed", keys = &keys));
    }

    let (mut tx, mut editors) = (caller.app.store.read().await?, Vec::new());
    for (game, editor) in game_editors() {
        let copies = tx.copies(community_id(caller), game).await?;
        let problems =
            (editor.problems)(community, &copies, lang).into_iter().take(MOST_LISTED / 2);
        text.lines(problems.map(|problem| format!("⚠️ {problem}")));
        editors.push(menu_button(t!(lang, &format!("{game}-editor")), editor.home));
    }
    text.gap().line(typed_commands(|spec| spec.command == "admin" && !spec.is_bare()));

    let sections: Vec<_> = [SERVER, settings::COMMUNITY].into_iter().chain(game_ids()).collect();
    let command = |word: &str| {
        Button::new(t!(lang, &format!("admin-{word}")), Tap::Command(format!("admin {word}")))
    };
    // Discord has room for only one row of these.
    let tools = ["matches", "reports", "actions", "check", "reload"];
    Ok(Screen::new(text)
        .rows(3, sections.into_iter().map(|section| section_button(section, lang)))
        .row(editors)
        .rows(if caller.features().keyboard.rows > 6 { 3 } else { 5 }, tools.map(command)))
}

/// The card of one section of the settings, or `None` if there is no such section.
pub fn section(caller: &Caller<'_>, name: &str) -> Option<Screen> {
    let lang = caller.card_lang;
    let own: Vec<_> = settings::all().filter(|setting| setting.section() == name).collect();
    let game = own.first()?.game();
    let mut text = Text::titled(section_title(name, lang));
    let maps = find_editor(name).map(|it| (it.places)(&Copies::default()));
    let maps = maps.unwrap_or_default();
    for setting in &own {
        let value = setting.value(&caller.community);
        let label = setting.values.label(&value, &maps, lang);
        let value = label.unwrap_or_else(|| setting.values.show(&value, caller.chat(), lang));
        let mark = if caller.community.settings.contains_key(setting.key) { " ✏️" } else { "" };
        text.line(format!("{}: {value}{mark}", setting.label(lang)));
    }

    let open = |it: &&Setting| menu_button(it.label(lang), format!("admin get {}", it.key));
    let mut buttons: Vec<_> = own.iter().map(open).collect();
    let mut back = vec![menu_button(t!(lang, "all-settings"), "admin")];
    if let Some(game) = find_game(name) {
        let mut pages: Vec<_> = game.info().settings.iter().map(Setting::section).collect();
        pages.retain(|page| *page != name);
        pages.dedup();
        buttons.extend(pages.into_iter().map(|page| section_button(page, lang)));
        let editor = game.info().editor;
        buttons.extend(editor.map(|it| menu_button(t!(lang, &format!("{name}-editor")), it.home)));
        if editor.is_some() {
            let belongs_to_game =
                |spec: &Command| matches!(spec.handler, Handler::Game(id, _) if id == name);
            text.gap().line(typed_commands(belongs_to_game));
        }
    } else if let Some(game) = game {
        back.insert(0, back_to(game, lang));
    } else if name == settings::COMMUNITY {
        let tools = [
            ("more-night", "night"),
            ("pair-title", "admin pair"),
            ("award-title", "admin award"),
            ("activity-title", "admin activity"),
        ];
        buttons.extend(
            tools.map(|(label, line)| Button::new(t!(lang, label), Tap::Command(line.into()))),
        );
    }
    Some(Screen::new(text).rows(2, buttons).row(back))
}

/// Lists the admin commands that match `wanted`, because `/help` has no room for them.
fn typed_commands(wanted: impl Fn(&Command) -> bool) -> String {
    let specs = specs().filter(|spec| spec.is_admin() && wanted(spec));
    Vec::from_iter(specs.map(Command::name)).join(" · ")
}

fn section_title(section: &str, lang: Lang) -> String {
    match find_game(section) {
        Some(_) => title(section, lang),
        None => t!(lang, &format!("section-{section}")),
    }
}

fn section_button(section: &str, lang: Lang) -> Button {
    menu_button(section_title(section, lang), format!("admin {section}"))
}

pub fn back_to(section: &str, lang: Lang) -> Button {
    menu_button(format!("‹ {}", section_title(section, lang)), format!("admin {section}"))
}
