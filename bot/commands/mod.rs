//! Handles a request: finds its command or button handler, and returns the answer.

mod admin;
mod alias;
mod bestiary;
mod buttons;
mod caller;
mod codes;
mod favours;
mod first_board;
#[cfg(test)]
pub mod fuzz_input;
mod gate;
mod handler;
mod help;
mod link;
mod lobbies;
mod matches;
mod moderation;
mod night;
mod notify;
mod party;
mod play_menu;
mod player_argument;
mod preferences;
mod privacy;
mod profiles;
mod replay;
mod report;
mod search;
mod stats;
mod suggestions;
mod table;
mod top;
mod views;
mod watch;
mod welcome;

use std::panic::AssertUnwindSafe;
use std::time::{Duration, Instant};

pub use first_board::first_board_refusal;
use futures::FutureExt;
use futures::future::BoxFuture;
pub use handler::{Command, Handler};
pub use suggestions::{Suggestion, suggestions};
pub use table::{challenge_spec, commands, find, specs};
use turnstone_render::Lang;
pub use views::{OpenedView, view_opened};
pub use welcome::welcome;

use self::caller::Caller;
use crate::chat::{
    Answer, Budget, Input, PlatformClient, Request, User, quoted, to_latin_lookalikes,
};
use crate::game_api::{GameHandler, find_game};
use crate::host::Error;
use crate::i18n::t;
use crate::runtime::{App, RequestOutcome};
use crate::screens::refusal_text;
use crate::store;

/// Builds an error that refuses the request with a translated message. Takes the arguments of `t!`.
macro_rules! refuse {
    ($($sentence:tt)*) => {
        $crate::host::Error::explained($crate::i18n::t!($($sentence)*))
    };
}
use refuse;

/// The burst of each user's rate limit, far above what a person can tap.
const TAP_BURST: u32 = 20;
const TAP_EVERY: Duration = Duration::from_millis(250);
/// How many times a request is tried. A request that loses a race, for example with `/link`, has
/// changed nothing and can safely start over.
const ATTEMPTS: u32 = 4;

pub struct Handled {
    /// The answer to send, or `None` if the event was already handled.
    pub answer: Option<Answer>,
    /// Whether the database was unavailable, so that a retry of the request may succeed.
    pub retry: bool,
}

/// Handles one request. Its changes are committed by the time this returns.
pub async fn handle(app: &App, request: &Request) -> Handled {
    let mut lang = request.user.lang.unwrap_or_default();
    let work = async {
        let platform = request.chat.place.platform;
        let client = app.client(platform).ok_or(Error::NoMatch)?;
        if app.health.is_database_out() {
            return Err(Error::Store(store::Error::PoolTimedOut));
        }
        let key = format!("taps:{}:{}", platform.name(), request.user.id);
        if !app.pacer.try_spend(&Budget { key, burst: TAP_BURST, every: TAP_EVERY }) {
            report::record_tap_flood(app, client, request).await?;
            return Err(refuse!(lang, "too-fast"));
        }
        for _ in 1..ATTEMPTS {
            match attempt(app, client, request, &mut lang).await {
                Err(Error::Store(error)) if store::is_race(&error) => {}
                result => return result,
            }
        }
        attempt(app, client, request, &mut lang).await
    };
    let began = Instant::now();
    let result = AssertUnwindSafe(work).catch_unwind().await;
    let result = result.unwrap_or_else(|panic| Err(Error::from_panic(&*panic)));
    let outcome = match &result {
        Ok(_) => RequestOutcome::Done,
        Err(Error::Refused(_) | Error::NoMatch) => RequestOutcome::Refused,
        Err(Error::Repeat) => RequestOutcome::Repeat,
        Err(Error::Broken(_) | Error::Store(_)) => RequestOutcome::Failed,
    };
    app.metrics.handled(request.chat.place.platform, outcome, began.elapsed());
    let error = match result {
        Ok(answer) => return Handled { answer: Some(answer), retry: false },
        Err(error) => error,
    };

    if let Error::Store(error) = &error {
        app.health.note_storage_error(error);
    }
    let retry = matches!(&error, Error::Store(error) if store::is_outage(error));
    let text = match error {
        Error::Refused(refusal) => Some(refusal_text(&refusal, lang)),
        Error::Repeat => None,
        Error::NoMatch => Some(t!(lang, "no-such-match")),
        _ if retry => Some(t!(lang, "database-down")),
        Error::Broken(_) | Error::Store(_) => {
            tracing::error!("a request failed: {:?}", error.to_string());
            Some(t!(lang, "went-wrong"))
        }
    };
    Handled { answer: text.map(Answer::Say), retry }
}

/// Tries the request once. Sets `lang` to the caller's language, for wording any error.
async fn attempt(
    app: &App,
    client: &dyn PlatformClient,
    request: &Request,
    lang: &mut Lang,
) -> Result<Answer, Error> {
    if let Some(answer) = privacy::already_forgotten(app, request).await? {
        return Ok(answer);
    }
    let caller = Caller::identify(app, client, request).await?;
    *lang = caller.lang;
    match &request.input {
        Input::Command { line, named } => run(&caller, line, named.as_ref()).await,
        Input::Tap { data } => buttons::tap(&caller, data).await,
    }
}

/// Runs a command line. The future is boxed, so that a move's future need not be as large as the
/// largest command's.
fn run<'a>(
    caller: &'a Caller<'_>,
    line: &'a str,
    named: Option<&'a User>,
) -> BoxFuture<'a, Result<Answer, Error>> {
    Box::pin(dispatch(caller, line, named))
}

async fn dispatch(caller: &Caller<'_>, line: &str, named: Option<&User>) -> Result<Answer, Error> {
    let (spec, words) = find(line).ok_or_else(|| refuse!(caller.lang, "unknown-command"))?;
    if spec.is_admin() {
        caller.require_admin().await?;
    } else if caller.request.anonymous
        && !matches!(
            spec.handler,
            Handler::Play | Handler::Help | Handler::Start | Handler::Privacy | Handler::Night(_)
        )
    {
        return Err(refuse!(caller.lang, "anonymous"));
    }
    if words.len() + usize::from(named.is_some() && spec.names_a_player())
        < spec.params.iter().filter(|param| param.required).count()
    {
        return Err(refuse!(caller.lang, "usage", usage = &spec.usage(caller.lang)));
    }

    gate::command(caller, spec.handler)?;
    let has_sub = line.split_whitespace().count() > words.len() + 1;
    let call = Call { spec, words, has_sub };
    match spec.handler {
        Handler::Play => play_menu::show(caller, &call).await,
        Handler::Start => views::start(caller, &call).await,
        Handler::Board => matches::board(caller).await,
        Handler::Bestiary => bestiary::show(caller, &call).await,
        Handler::Join => lobbies::join(caller, &call).await,
        Handler::Leave => {
            let game = call.optional(caller, |word| find_game(&word.to_lowercase()))?;
            matches::leave(caller, game.map(|game| game.id())).await
        }
        Handler::Reload => admin::reload(caller, None, &call).await,
        Handler::Game(game, handler) => dispatch_game(caller, game, handler, &call, named).await,
        Handler::Help => help::help(caller, &call).await,
        Handler::Stats => stats::show(caller, &call, named).await,
        Handler::Top => top::show(caller, &call).await,
        Handler::Language => preferences::language(caller, &call).await,
        Handler::TextMode => preferences::text_mode(caller, &call).await,
        Handler::Link => link::run(caller, &call).await,
        Handler::Notify => notify::run(caller, &call).await,
        Handler::Watch => watch::run(caller, &call).await,
        Handler::Night(what) => night::run(caller, what, &call).await,
        Handler::Privacy => Ok(privacy::policy(caller)),
        Handler::MyData => privacy::my_data(caller).await,
        Handler::Forget => privacy::forget(caller, &call).await,
        Handler::Party(what) => party::run(caller, what, &call, named).await,
        Handler::Admin(what) => admin::run(caller, what, &call, named).await,
        Handler::Report => report::run(caller, &call, named).await,
        Handler::Moderate(tool) => moderation::run(caller, tool, &call, named).await,
    }
}

async fn dispatch_game(
    caller: &Caller<'_>,
    game: &str,
    handler: GameHandler,
    call: &Call<'_>,
    named: Option<&User>,
) -> Result<Answer, Error> {
    let here = caller.community_id().unwrap_or_default();
    match handler {
        GameHandler::Lobby | GameHandler::LobbyInMode => {
            lobbies::open(caller, game, call, named).await
        }
        GameHandler::Solo => lobbies::solo(caller, game, call).await,
        GameHandler::ResumeOrStart(mode) => {
            lobbies::resume_or_start(caller, game, mode, call).await
        }
        GameHandler::Find(mode) => search::run(caller, game, mode, call).await,
        GameHandler::Join => lobbies::join_game(caller, game).await,
        GameHandler::QuickJoin => lobbies::quick_join(caller, game).await,
        GameHandler::Choose => lobbies::choose_typed(caller, game, call).await,
        GameHandler::Move => matches::typed_move(caller, game, call).await,
        GameHandler::Favour => favours::run(caller, game, call).await,
        GameHandler::Pause => matches::pause(caller, game).await,
        GameHandler::Leave => matches::leave(caller, Some(game)).await,
        GameHandler::Alias => alias::name(caller, game, call).await,
        GameHandler::Menu => profiles::menu(caller, game, call).await,
        GameHandler::Stats => profiles::stats(caller, game, call, named).await,
        GameHandler::Edit => admin::edit(caller, game, call).await,
        GameHandler::Reload => admin::reload(caller, Some(game), call).await,
        GameHandler::Stop => moderation::stop(caller, here, Some(game), call).await,
        GameHandler::ForceStart => moderation::force_start(caller, here, game, call).await,
        GameHandler::Pick => moderation::pick(caller, here, game, call, named).await,
    }
}

/// A parsed command line: the command and its arguments.
struct Call<'a> {
    spec: &'static Command,
    words: Vec<&'a str>,
    /// Whether the line named a subcommand. One that did not runs the command's first.
    has_sub: bool,
}

impl Call<'_> {
    /// Parses the first argument, if there is one, with `read`. Refuses if `read` rejects it.
    fn optional<T>(
        &self,
        caller: &Caller<'_>,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, Error> {
        self.words
            .first()
            .map(|word| read(word).ok_or_else(|| self.bad_argument(caller, word)))
            .transpose()
    }

    /// Returns the arguments in lower case. Refuses any that is not a choice of some parameter.
    fn choices(&self, caller: &Caller<'_>) -> Result<Vec<String>, Error> {
        let is_offered = |word: &String| self.spec.params.iter().any(|param| param.offers(word));
        let check = |word: String| {
            let offered = [word.clone(), to_latin_lookalikes(&word)].into_iter().find(is_offered);
            offered.ok_or_else(|| self.bad_argument(caller, &word))
        };
        self.words.iter().map(|word| check(word.to_lowercase())).collect()
    }

    fn bad_argument(&self, caller: &Caller<'_>, word: &str) -> Error {
        // After a bare command the word may be a mistyped subcommand, so show every subcommand's
        // usage.
        let bare = !self.has_sub || self.spec.is_bare();
        let meant = specs()
            .filter(|it| it.command == self.spec.command && (bare || it.sub == self.spec.sub));
        let usage = meant.map(|spec| spec.usage(caller.lang)).collect::<Vec<_>>().join("\n");
        refuse!(caller.lang, "wrong-word", word = &quoted(word), usage = &usage)
    }
}
