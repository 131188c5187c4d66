//! Shows one setting's card, and changes the setting.

use turnstone_render::Lang;

use super::menu::back_to;
use super::{commit_change, community_id};
use crate::chat::{Answer, Button, Platform, Screen, Text, quoted};
use crate::commands::caller::Caller;
use crate::commands::refuse;
use crate::community::morning;
use crate::game_api::setting::Context;
use crate::game_api::{Editor, Named, Setting, Values, find_editor, menu_button, page_of, paged};
use crate::host::Error;
use crate::i18n::t;
use crate::model::{Community, Copies};
use crate::settings;
use crate::store::Tx;

/// The community's maps and their game's editor, which a new value is validated against.
#[derive(Default)]
struct EditorData {
    editor: Option<&'static Editor>,
    copies: Copies,
    maps: Vec<Named>,
}

impl EditorData {
    async fn read(caller: &Caller<'_>, tx: &mut Tx, setting: &Setting) -> Result<Self, Error> {
        let game = setting.game().unwrap_or_default();
        let Some(editor) = find_editor(game) else {
            return Ok(Self::default());
        };
        let copies = tx.copies(community_id(caller), game).await?;
        Ok(Self { editor: Some(editor), maps: (editor.places)(&copies), copies })
    }

    fn context<'a>(&'a self, caller: &'a Caller<'_>, current: &'a str, lang: Lang) -> Context<'a> {
        let here = caller.channel_id();
        Context { chat: caller.chat(), here, current, maps: &self.maps, lang }
    }

    fn problems(&self, community: &Community, lang: Lang) -> Vec<String> {
        self.editor.map(|it| (it.problems)(community, &self.copies, lang)).unwrap_or_default()
    }
}

pub async fn show(
    caller: &Caller<'_>,
    setting: &Setting,
    page: Option<&str>,
) -> Result<Answer, Error> {
    let editor_data =
        EditorData::read(caller, &mut caller.app.store.read().await?, setting).await?;
    let page = page.and_then(page_of).unwrap_or(0);
    Ok(Answer::Card(card(
        caller,
        setting,
        &caller.community,
        &editor_data,
        Offer::Page(page),
        caller.card_lang,
    )))
}

/// Sets a setting to `typed`, or resets it to its default if `typed` is `None`.
pub async fn change(
    caller: &Caller<'_>,
    setting: &Setting,
    typed: Option<&str>,
) -> Result<Answer, Error> {
    let (id, key, lang) = (community_id(caller), setting.key, caller.lang);
    if let (Values::Role, Some(typed)) = (setting.values, typed) {
        require_harmless_role(caller, setting, typed).await?;
    }
    let mut tx = caller.begin().await?;
    tx.lock_community(id).await?;
    let mut community = tx.community(id).await?.unwrap_or_default();
    let editor_data = EditorData::read(caller, &mut tx, setting).await?;

    let current = setting.value(&community);
    let read = |typed| {
        setting.values.read(typed, &editor_data.context(caller, &current, lang)).map_err(|reason| {
            let (value, allowed) =
                (quoted(typed), setting.values.describe(&editor_data.maps, lang));
            let range = || t!(lang, "wrong-value", value = &value, key = key, allowed = &allowed);
            Error::explained(reason.unwrap_or_else(range))
        })
    };
    let value = typed.map(read).transpose()?;

    // Only new flaws are refused, so that flaws from a content update can be fixed one at a time.
    let known = editor_data.problems(&community, lang);
    community.settings.remove(key);
    community.settings.extend(value.clone().map(|value| (key.to_owned(), value)));
    if let Some(problem) =
        editor_data.problems(&community, lang).iter().find(|problem| !known.contains(problem))
    {
        return Err(refuse!(lang, "not-changed", reason = problem));
    }

    tx.set_setting(id, key, value.as_deref()).await?;
    morning::reschedule(&mut tx, id, &community).await?;
    let shown = value.map(|value| match setting.values {
        Values::Channel => setting.values.show(&value, caller.chat(), lang),
        _ => value,
    });
    let line = shown.map_or_else(|| format!("reset {key}"), |value| format!("set {key} {value}"));
    caller.log_action(&mut tx, &line).await?;
    commit_change(caller, tx).await?;

    let private = caller.features().private_cards;
    let lang = if private { caller.card_lang } else { settings::language(&community) };
    let keeps_places = caller.tapped() && matches!(setting.values, Values::Number { .. });
    let offer = if keeps_places { Offer::Around(&current) } else { Offer::Page(0) };
    Ok(Answer::Card(card(caller, setting, &community, &editor_data, offer, lang)))
}

/// Refuses a role that a win must not hand out. This calls the platform, so it comes before any
/// lock.
async fn require_harmless_role(
    caller: &Caller<'_>,
    setting: &Setting,
    typed: &str,
) -> Result<(), Error> {
    let role = setting.values.read(typed, &EditorData::default().context(caller, "", caller.lang));
    let Some(role) = role.ok().filter(|role| role != "off") else { return Ok(()) };
    match caller.client.role_problem(community_id(caller), &role).await {
        Ok(None) => Ok(()),
        Ok(Some(problem)) => Err(refuse!(caller.lang, problem.into())),
        Err(_) => Err(refuse!(caller.lang, "platform-silent")),
    }
}

/// Which values a card has buttons for.
enum Offer<'a> {
    Page(usize),
    /// The numbers near the value before a tap. The pressed button so keeps its place and meaning,
    /// and a doubled tap changes nothing more.
    Around(&'a str),
}

fn card(
    caller: &Caller<'_>,
    setting: &Setting,
    community: &Community,
    editor_data: &EditorData,
    offer: Offer<'_>,
    lang: Lang,
) -> Screen {
    let (key, values, value) = (setting.key, setting.values, setting.value(community));
    let (allowed, default) = (values.describe(&editor_data.maps, lang), setting.default(community));
    let mut text = Text::titled(setting.label(lang));
    text.line(format!("{key} = {}", values.show(&value, caller.chat(), lang)));
    text.line(setting.help(lang));
    text.line(t!(lang, "setting-values", allowed = &allowed, default = &default, key = key));
    text.lines(setting.makes_custom().then(|| t!(lang, "setting-makes-custom")));
    let is_on_discord = caller.chat().place.platform == Platform::Discord;
    text.lines(
        (is_on_discord && key == settings::NIGHTS.key).then(|| t!(lang, "nights-on-discord")),
    );
    if key == settings::MODERATORS.key {
        // Only Discord can hide a channel from some of a server's members.
        text.line(t!(lang, if is_on_discord { "moderators-hide" } else { "moderators-public" }));
    }

    let (page, centre) = match offer {
        Offer::Page(page) => (page, value.as_str()),
        Offer::Around(before) => (0, before),
    };
    let choices = values.choices(&editor_data.context(caller, centre, lang)).into_iter();
    let choices = choices.map(|(choice, label)| {
        let line = format!("admin set {key} {choice}");
        menu_button(label, line).ticked(choice == value)
    });
    let width = if matches!(values, Values::Number { .. }) { 2 } else { 3 };
    let mut last_row = vec![
        menu_button(t!(lang, "reset"), format!("admin reset {key}")),
        back_to(setting.section(), lang),
    ];
    if matches!(values, Values::Role) && value != "off" {
        text.line(t!(lang, "role-needs-permission"));
        last_row.extend(
            caller.client.roles_link().map(|link| Button::link(t!(lang, "role-allow"), link)),
        );
    }
    let turn = format!("admin get {key}");
    paged(Screen::new(text), choices.collect(), width, (page, &turn), last_row)
}
