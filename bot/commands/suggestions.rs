//! Suggests values for the parameter that a user is typing. It stores nothing, not even a new user.

use std::time::Duration;

use turnstone_games::bestiary::Fact;
use turnstone_render::{Lang, bestiary as book};

use super::{Command, Handler, bestiary, find, moderation};
use crate::chat::{Input, Request};
use crate::game_api::setting::{Context, channels};
use crate::game_api::{EditorContext, GameHandler, Param, find_editor};
use crate::host::Error;
use crate::model::{Community, PlayerId};
use crate::runtime::App;
use crate::settings;
use crate::store::Tx;

/// Discord waits 3 s for suggestions.
const TIMEOUT: Duration = Duration::from_secs(2);
const MOST_MATCHES: i64 = 25;

pub struct Suggestion {
    pub label: String,
    pub value: String,
}

/// The values of `param` whose label or value has the text `typed`. The request's command line
/// holds the other arguments. An error gives no suggestions, since any value can still be typed.
pub async fn suggestions(
    app: &App,
    request: &Request,
    param: &str,
    typed: &str,
) -> Vec<Suggestion> {
    let Ok(Ok(all)) = tokio::time::timeout(TIMEOUT, all(app, request, param)).await else {
        return Vec::new();
    };
    let plain = |text: &str| text.trim().to_lowercase().replace('_', " ");
    let typed = plain(typed);
    let fitting = all
        .into_iter()
        .filter(|(value, label)| plain(&format!("{value} {label}")).contains(&typed));
    fitting.map(|(value, label)| Suggestion { label, value }).collect()
}

/// Each value and its label.
type Values = Vec<(String, String)>;

async fn all(app: &App, request: &Request, param: &str) -> Result<Values, Error> {
    let Input::Command { line, .. } = &request.input else { return Ok(Vec::new()) };
    let found =
        find(line).filter(|(spec, _)| !spec.is_admin() || request.rights.admin == Some(true));
    let Some((spec, others)) = found else { return Ok(Vec::new()) };
    if let Some(choices) = spec.params.iter().find(|it| it.name == param).and_then(Param::choices) {
        return Ok(choices.into_iter().map(|choice| (choice.clone(), choice)).collect());
    }
    let mut tx = app.store.read().await?;
    let player = tx.player_of(request.chat.place.platform, &request.user.id).await?;
    let lang =
        player.as_ref().and_then(|it| it.chosen_lang).or(request.user.lang).unwrap_or_default();
    let community = tx.settings_in(&request.chat).await?;
    let mut typing = Typing { tx, request, community, lang };
    match (spec.handler, param) {
        (Handler::Bestiary, _) => typing.creatures(player.map(|it| it.id)).await,
        (Handler::Game(game, GameHandler::Edit), _) => typing.map_parts(game, param, &others).await,
        (_, "key") => {
            let labelled = settings::all()
                .map(|it| (it.key.into(), format!("{} · {}", it.key, it.label(lang))));
            Ok(labelled.collect())
        }
        (_, "value") => typing.values(others.first().copied().unwrap_or_default()).await,
        _ => typing.matches(spec).await,
    }
}

struct Typing<'a> {
    tx: Tx,
    request: &'a Request,
    community: Community,
    lang: Lang,
}

impl<'a> Typing<'a> {
    fn here(&self) -> &'a str {
        self.request.chat.community.as_deref().unwrap_or_default()
    }

    /// Only the creatures whose names the player has discovered.
    async fn creatures(&mut self, player: Option<PlayerId>) -> Result<Values, Error> {
        let Some(player) = player else { return Ok(Vec::new()) };
        let entries = bestiary::entries(&mut self.tx, player).await?;
        let known = (1usize..).zip(&entries).filter(|(_, entry)| entry.knows(Fact::Name));
        Ok(known
            .map(|(number, entry)| (number.to_string(), book::name(entry, self.lang)))
            .collect())
    }

    async fn map_parts(
        &mut self,
        game: &str,
        param: &str,
        others: &[&str],
    ) -> Result<Values, Error> {
        let editor = find_editor(game).ok_or(Error::NoMatch)?;
        let (copies, lang) = (self.tx.copies(self.here(), game).await?, self.lang);
        let mut context =
            EditorContext { community: &self.community, copies, lang, log_line: None };
        let parts = (editor.suggest)(param, others, &mut context);
        Ok(parts.iter().map(|part| (part.key.clone(), part.title(lang).to_owned())).collect())
    }

    async fn values(&mut self, key: &str) -> Result<Values, Error> {
        let Ok(setting) = settings::find(key) else { return Ok(Vec::new()) };
        let game = setting.game().unwrap_or_default();
        let maps = match find_editor(game) {
            Some(editor) => (editor.places)(&self.tx.copies(self.here(), game).await?),
            None => Vec::new(),
        };
        let (chat, current) = (&self.request.chat, &setting.value(&self.community));
        let here = channels::channel_id(&chat.place, self.request.thread_of.as_deref());
        Ok(setting.values.suggestions(&Context {
            chat,
            here,
            current,
            maps: &maps,
            lang: self.lang,
        }))
    }

    async fn matches(&mut self, spec: &Command) -> Result<Values, Error> {
        let mut matches = self.tx.latest_matches_in(self.here(), 0, MOST_MATCHES).await?;
        if let Handler::Game(game, _) = spec.handler {
            matches.retain(|record| record.game == game && !record.is_over());
        }
        let mut described = Vec::new();
        for record in matches {
            let line = moderation::describe(&mut self.tx, &record, self.lang).await?;
            described.push((record.id.name(), line));
        }
        Ok(described)
    }
}
