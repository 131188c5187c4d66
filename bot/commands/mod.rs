//! Turns a request into a change and an answer.

mod admin;
mod alias;
mod bestiary;
mod buttons;
mod codes;
mod favours;
mod first_board;
mod form;
mod gate;
mod help;
#[cfg(test)]
pub mod junk;
mod link;
mod lobbies;
mod matches;
mod moderation;
mod naming;
mod notify;
mod party;
mod preferences;
mod privacy;
mod profiles;
mod report;
mod stats;
mod table;
mod top;
mod welcome;

use std::panic::AssertUnwindSafe;
use std::time::{Duration, Instant};

use futures::FutureExt;
use futures::future::BoxFuture;
use turnstone_render::Lang;

pub use buttons::view_opened;
pub use first_board::first_board_refusal;
pub use form::{Does, Form, Param, Takes};
pub use moderation::Tool;
pub use table::{commands, find, forms};
pub use welcome::welcome;

use crate::app::App;
use crate::caller::Caller;
use crate::chat::{Answer, Budget, Input, Outlet, Request, User, clip, inert, latin};
use crate::host::Fault;
use crate::store;
use crate::words::{refuse, t};

/// Far above what a thumb can do.
const TAP_BURST: u32 = 20;
const TAP_EVERY: Duration = Duration::from_millis(250);
/// A request that loses a race, as to the linking of its player, has changed nothing and starts over.
const ATTEMPTS: u32 = 4;

pub struct Handled {
    /// `None` if the event was answered before.
    pub answer: Option<Answer>,
    /// The database was out, and the same request may yet succeed.
    pub retry: bool,
}

/// Whatever the request changed is committed by the time this returns.
pub async fn handle(app: &App, request: &Request) -> Handled {
    let mut lang = request.user.lang.unwrap_or_default();
    let work = async {
        let platform = request.chat.place.platform;
        let outlet = app.outlet(platform).ok_or(Fault::NoMatch)?;
        if app.health.is_database_out() {
            return Err(Fault::Store(store::Error::PoolTimedOut));
        }
        let key = format!("taps:{}:{}", platform.name(), request.user.id);
        if !app.pacer.try_spend(&Budget { key, burst: TAP_BURST, every: TAP_EVERY }) {
            report::note_haste(app, outlet, request).await?;
            return Err(refuse!(lang, "too-fast"));
        }
        for _ in 1..ATTEMPTS {
            match attempt(app, outlet, request, &mut lang).await {
                Err(Fault::Store(error)) if store::is_race(&error) => {}
                result => return result,
            }
        }
        attempt(app, outlet, request, &mut lang).await
    };
    let began = Instant::now();
    let result = AssertUnwindSafe(work).catch_unwind().await;
    let result = result.unwrap_or_else(|panic| Err(Fault::from_panic(&*panic)));
    app.metrics.handled(request.chat.place.platform, result.as_ref().err(), began.elapsed());
    let fault = match result {
        Ok(answer) => return Handled { answer: Some(answer), retry: false },
        Err(fault) => fault,
    };

    if let Fault::Store(error) = &fault {
        app.health.note_storage_error(error);
    }
    let retry = matches!(&fault, Fault::Store(error) if store::is_outage(error));
    let text = match fault {
        Fault::Refused(reason) => Some(reason),
        Fault::Repeat => None,
        Fault::NoMatch => Some(t!(lang, "no-such-match")),
        _ if retry => Some(t!(lang, "database-down")),
        Fault::Broken(_) | Fault::Store(_) => {
            tracing::error!("a request failed: {:?}", fault.to_string());
            Some(t!(lang, "went-wrong"))
        }
    };
    Handled { answer: text.map(Answer::Say), retry }
}

/// Sets `lang` to the caller's, once that is known.
async fn attempt(
    app: &App,
    outlet: &dyn Outlet,
    request: &Request,
    lang: &mut Lang,
) -> Result<Answer, Fault> {
    if let Some(answer) = privacy::already_forgotten(app, request).await? {
        return Ok(answer);
    }
    let caller = Caller::identify(app, outlet, request).await?;
    *lang = caller.lang;
    match &request.input {
        Input::Command { line, named } => run(&caller, line, named.as_ref()).await,
        Input::Tap { data } => buttons::tap(&caller, data).await,
    }
}

/// On the heap, so that a move's tap does not carry room for every command.
fn run<'a>(
    caller: &'a Caller<'_>,
    line: &'a str,
    named: Option<&'a User>,
) -> BoxFuture<'a, Result<Answer, Fault>> {
    Box::pin(dispatch(caller, line, named))
}

async fn dispatch(caller: &Caller<'_>, line: &str, named: Option<&User>) -> Result<Answer, Fault> {
    let (form, words) = find(line).ok_or_else(|| refuse!(caller.lang, "unknown-command"))?;
    if form.is_admin() {
        caller.require_admin().await?;
    } else if caller.request.anonymous
        && !matches!(form.does, Does::Play | Does::Help | Does::Start | Does::Privacy)
    {
        return Err(refuse!(caller.lang, "anonymous"));
    }
    if words.len() + usize::from(named.is_some() && form.names_a_player())
        < form.params.iter().filter(|param| param.required).count()
    {
        return Err(refuse!(caller.lang, "usage", usage = &form.usage(caller.lang)));
    }

    gate::command(caller, form.does)?;
    let call = Call { form, words };
    match form.does {
        Does::Play => matches::play_menu(caller).await,
        Does::Start => matches::start(caller, &call).await,
        Does::Board => matches::board(caller).await,
        Does::Leave(game) => matches::leave(caller, game).await,
        Does::JoinGame(game) => lobbies::join_game(caller, game).await,
        Does::QuickJoin(game) => lobbies::quick_join(caller, game).await,
        Does::Choose(game) => lobbies::choose_typed(caller, game, &call).await,
        Does::Pause(game) => matches::pause(caller, game).await,
        Does::Favour(game) => favours::run(caller, game, &call).await,
        Does::Bestiary => bestiary::show(caller, &call).await,
        Does::Menu(game) => profiles::menu(caller, game, &call).await,
        Does::Stats(game) => profiles::stats(caller, game, &call, named).await,
        Does::Move(game) => matches::typed_move(caller, game, &call).await,
        Does::Join => lobbies::join(caller, &call).await,
        Does::Alias(game) => alias::name(caller, game, &call).await,
        Does::Lobby(game) | Does::LobbyFor(game) => lobbies::open(caller, game, &call, named).await,
        Does::Solo(game) => lobbies::solo(caller, game, &call).await,
        Does::Run(game, mode) => lobbies::resume_or_start(caller, game, mode, &call).await,
        Does::Help => help::help(caller, &call).await,
        Does::StatsCard => stats::show(caller, &call, named).await,
        Does::Top => top::show(caller, &call).await,
        Does::Language => preferences::language(caller, &call).await,
        Does::TextMode => preferences::text_mode(caller, &call).await,
        Does::Link => link::run(caller, &call).await,
        Does::Notify => notify::toggle(caller).await,
        Does::Privacy => Ok(privacy::policy(caller)),
        Does::MyData => privacy::my_data(caller).await,
        Does::Forget => privacy::forget(caller, &call).await,
        Does::Edit(game) => admin::edit(caller, game, &call).await,
        Does::Reload(game) => admin::reload(caller, game, &call).await,
        Does::Party(what) => party::run(caller, what, &call, named).await,
        Does::Admin(what) => admin::run(caller, what, &call).await,
        Does::Report => report::run(caller, &call, named).await,
        Does::Moderate(tool) => moderation::run(caller, tool, &call, named).await,
    }
}

/// A command as it was called.
struct Call<'a> {
    form: &'static Form,
    words: Vec<&'a str>,
}

impl Call<'_> {
    /// The first word, if there is one, as `read` takes it.
    fn optional<T>(
        &self,
        caller: &Caller<'_>,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, Fault> {
        self.words
            .first()
            .map(|word| read(word).ok_or_else(|| self.wrong(caller, word)))
            .transpose()
    }

    /// The words in lower case, each of which must be one that a parameter offers.
    fn choices(&self, caller: &Caller<'_>) -> Result<Vec<String>, Fault> {
        let is_offered = |word: &String| self.form.params.iter().any(|param| param.offers(word));
        let check = |word: String| {
            let offered = [word.clone(), latin(&word)].into_iter().find(is_offered);
            offered.ok_or_else(|| self.wrong(caller, &word))
        };
        self.words.iter().map(|word| check(word.to_lowercase())).collect()
    }

    fn wrong(&self, caller: &Caller<'_>, word: &str) -> Fault {
        // After a bare command the word may have been meant as a subcommand.
        let bare = self.form.is_bare();
        let meant = forms()
            .filter(|it| it.command == self.form.command && (bare || it.sub == self.form.sub));
        let usage = meant.map(|form| form.usage(caller.lang)).collect::<Vec<_>>().join("\n");
        refuse!(caller.lang, "wrong-word", word = &quoted(word), usage = &usage)
    }
}

/// A user's word, fit to be said back.
pub fn quoted(word: &str) -> String {
    inert(&clip(&crate::chat::clean_name(word), 24))
}
