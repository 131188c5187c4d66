//! `/admin`: a community's settings, by buttons or by typing. The caller is known to be an admin.

use turnstone_render::Lang;

use super::table::Admin;
use super::{Call, quoted};
use crate::caller::{Caller, lacking_text};
use crate::chat::{Answer, Button, Screen, Style, Text};
use crate::host::Fault;
use crate::settings::{self, Setting};
use crate::store::Community;
use crate::tap::Tap;
use crate::words::{refuse, t};

pub async fn run(caller: &Caller<'_>, what: Admin, call: &Call<'_>) -> Result<Answer, Fault> {
    let lang = caller.lang;
    let setting = || {
        let key = call.words.first().copied().unwrap_or_default();
        settings::find(key)
            .map_err(|near| refuse!(lang, "wrong-key", key = &quoted(key), nearest = near.key))
    };
    match what {
        Admin::Show => match call.words.first() {
            Some(word) => Err(refuse!(lang, "admin-usage", word = &quoted(word))),
            None => Ok(Answer::Card(menu(caller))),
        },
        Admin::Get => Ok(Answer::Card(card(setting()?, &caller.community, caller.card_lang))),
        Admin::Reset => change(caller, setting()?, None).await,
        Admin::Set => {
            let (setting, typed) = (setting()?, call.words[1..].join(" "));
            let value = setting.values.read(&typed).ok_or_else(|| {
                let allowed = setting.values.describe(lang);
                refuse!(
                    lang,
                    "wrong-value",
                    value = &quoted(&typed),
                    key = setting.key,
                    allowed = &allowed
                )
            })?;
            change(caller, setting, Some(value)).await
        }
        Admin::Check => check(caller).await,
    }
}

fn menu(caller: &Caller<'_>) -> Screen {
    let lang = caller.card_lang;
    let mut text = Text::titled(t!(lang, "admin-title"));
    text.lines(settings::all().map(|it| format!("{} = {}", it.key, it.value(&caller.community))));
    text.gap().line(t!(lang, "admin-how"));
    let open = |it: &Setting| Button::new(it.key, Tap::Menu(format!("admin get {}", it.key)));
    let check = Button::new(t!(lang, "admin-check"), Tap::Command("admin check".into()));
    Screen::new(text).rows(2, settings::all().map(open)).row([check])
}

fn card(setting: &Setting, community: &Community, lang: Lang) -> Screen {
    let (key, value) = (setting.key, setting.value(community));
    let (allowed, default) = (setting.values.describe(lang), setting.default(community));
    let mut text = Text::titled(format!("{key} = {value}"));
    text.line(setting.help(lang));
    text.line(t!(lang, "setting-values", allowed = &allowed, default = &default, key = key));

    let choices = setting.values.choices(lang).into_iter().map(|(choice, label)| {
        let button = Button::new(label, Tap::Menu(format!("admin set {key} {choice}")));
        if choice == value { button.styled(Style::Primary) } else { button }
    });
    Screen::new(text).rows(4, choices).row([
        Button::new(t!(lang, "reset"), Tap::Menu(format!("admin reset {key}"))),
        Button::new(t!(lang, "all-settings"), Tap::Menu("admin".into())),
    ])
}

async fn change(
    caller: &Caller<'_>,
    setting: &Setting,
    value: Option<String>,
) -> Result<Answer, Fault> {
    let id = caller.chat().community.as_deref().unwrap_or_default();
    let mut tx = caller.begin().await?;
    tx.set_setting(id, setting.key, value.as_deref()).await?;
    let community = tx.community(id).await?.unwrap_or_default();
    tx.commit().await?;

    let private = caller.features().private_cards;
    let lang = if private { caller.card_lang } else { settings::language(&community) };
    Ok(Answer::Card(card(setting, &community, lang)))
}

async fn check(caller: &Caller<'_>) -> Result<Answer, Fault> {
    let lacking = match caller.request.rights.lacking.clone() {
        Some(lacking) => lacking,
        None => (caller.outlet.lacking(&caller.chat().place).await)
            .map_err(|_| refuse!(caller.lang, "platform-silent"))?,
    };
    Ok(Answer::Say(match lacking.as_slice() {
        [] => t!(caller.lang, "permissions-fine"),
        lacking => lacking_text(lacking, caller.lang),
    }))
}
