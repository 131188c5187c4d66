//! The one table behind Discord's registration, Telegram's menu, the playground's completion and
//! `/help`.

use std::sync::LazyLock;

use turnstone_games::Level;
use turnstone_render::Lang;

use super::handler::{Admin, Command, Handler, Moderation, Night, Party};
use crate::game_api::{CommandSpec, DynGame, GameHandler, Param, game_ids, games};
use crate::model::level_name;

const CODE: Param = Param::text("code").optional();
const KEY: Param = Param::suggested("key");
const NIGHT_GAME: Param = Param::choice("game", super::night::game_words);
const WHEN: Param = Param::text("when").optional();
const FORMAT: Param = Param::choice("contest", || vec!["arena", "knockout"]);
const TITLE: Param = Param::text("title").optional();

const PLATFORM: &[Command] = &[
    Command::new("play", "", Handler::Play),
    Command::new("join", "", Handler::Join).with(&[CODE]),
    Command::new("board", "", Handler::Board),
    Command::new("leave", "", Handler::Leave).with(&[Param::choice("game", game_ids)]),
    Command::new("stats", "", Handler::Stats).with(&[Param::player("player")]),
    Command::new("top", "", Handler::Top).with(super::top::PARAMS),
    Command::new("watch", "", Handler::Watch),
    Command::new("night", "show", Handler::Night(Night::Show)),
    Command::new("night", "join", Handler::Night(Night::Join)),
    Command::new("night", "sitout", Handler::Night(Night::SitOut)),
    Command::new("night", "leave", Handler::Night(Night::Leave)),
    Command::new("nightadmin", "plan", Handler::Night(Night::Plan))
        .with(&[NIGHT_GAME, FORMAT, WHEN]),
    Command::new("nightadmin", "now", Handler::Night(Night::Now)).with(&[NIGHT_GAME, FORMAT]),
    Command::new("nightadmin", "manage", Handler::Night(Night::Manage)),
    Command::new("nightadmin", "start", Handler::Night(Night::Start)),
    Command::new("nightadmin", "move", Handler::Night(Night::Move)).with(&[WHEN]),
    Command::new("nightadmin", "cancel", Handler::Night(Night::Cancel)),
    Command::new("nightadmin", "title", Handler::Night(Night::Title)).with(&[TITLE]),
    Command::new("nightadmin", "length", Handler::Night(Night::Length))
        .with(&[Param::text("minutes")]),
    Command::new("party", "show", Handler::Party(Party::Show)),
    Command::new("party", "invite", Handler::Party(Party::Invite)).with(&[Param::MEMBER]),
    Command::new("party", "accept", Handler::Party(Party::Accept))
        .with(&[Param::player("inviter")]),
    Command::new("party", "decline", Handler::Party(Party::Decline))
        .with(&[Param::player("inviter")]),
    Command::new("party", "leave", Handler::Party(Party::Leave)),
    Command::new("party", "kick", Handler::Party(Party::Kick)).with(&[Param::MEMBER]),
    Command::new("party", "lead", Handler::Party(Party::Lead)).with(&[Param::MEMBER]),
    Command::new("bestiary", "", Handler::Bestiary)
        .with(&[Param::suggested("creature").optional()]),
    Command::new("help", "", Handler::Help).with(&[Param::choice("game", game_ids)]),
    Command::new("language", "", Handler::Language).with(&[Param::choice("language", languages)]),
    Command::new("textmode", "", Handler::TextMode)
        .with(&[Param::choice("state", || vec!["on", "off"])]),
    Command::new("report", "", Handler::Report).with(&[
        Param::player("accused"),
        Param::choice("reason", super::report::reasons),
        Param::text("remark").optional(),
    ]),
    Command::new("notify", "", Handler::Notify)
        .with(&[Param::choice("wish", super::notify::wishes)]),
    Command::new("link", "", Handler::Link).with(&[CODE]),
    Command::new("privacy", "", Handler::Privacy),
    Command::new("mydata", "", Handler::MyData),
    Command::new("forget", "", Handler::Forget),
    Command::new("admin", "show", Handler::Admin(Admin::Show)),
    Command::new("admin", "reload", Handler::Reload),
    Command::new("admin", "get", Handler::Admin(Admin::Get)).with(&[KEY]),
    Command::new("admin", "set", Handler::Admin(Admin::Set))
        .with(&[KEY, Param::suggested("value")]),
    Command::new("admin", "reset", Handler::Admin(Admin::Reset)).with(&[KEY]),
    Command::new("admin", "check", Handler::Admin(Admin::Check)),
    Command::new("admin", "pair", Handler::Admin(Admin::Pair)).with(&[CODE]),
    Command::new("admin", "unpair", Handler::Admin(Admin::Unpair)),
    Command::new("admin", "award", Handler::Admin(Admin::Award))
        .with(&[Param::player("winner"), TITLE]),
    Command::new("admin", "activity", Handler::Admin(Admin::Activity)),
    Command::new("admin", "matches", Handler::Moderate(Moderation::Matches)).with(&[Param::MATCH]),
    Command::new("admin", "stop", Handler::Moderate(Moderation::Stop)).with(&[Param::MATCH]),
    Command::new("admin", "log", Handler::Moderate(Moderation::Log))
        .with(&[Param::suggested("match")]),
    Command::new("admin", "ban", Handler::Moderate(Moderation::Ban)).with(&[Param::MEMBER]),
    Command::new("admin", "unban", Handler::Moderate(Moderation::Unban))
        .with(&[Param::player("banned")]),
    Command::new("admin", "reports", Handler::Moderate(Moderation::Reports)),
    Command::new("admin", "actions", Handler::Moderate(Moderation::Actions)),
    Command::new("start", "", Handler::Start),
];

fn languages() -> Vec<&'static str> {
    Lang::all().into_iter().map(Lang::code).chain(["auto"]).collect()
}

pub fn platform_specs() -> impl Iterator<Item = &'static Command> {
    PLATFORM.iter()
}

/// Every command: `/play` first, then the games' commands, then the rest.
pub fn specs() -> impl Iterator<Item = &'static Command> {
    static ALL: LazyLock<Vec<Command>> = LazyLock::new(|| {
        let (play, rest) = PLATFORM.split_at(1);
        let of_games = games().iter().flat_map(|game| {
            game.info().commands.iter().map(|&CommandSpec { command, sub, params, handler }| {
                Command { command, sub, params, handler: Handler::Game(game.id(), handler) }
            })
        });
        play.iter().copied().chain(of_games).chain(rest.iter().copied()).collect()
    });
    ALL.iter()
}

/// The table's rows grouped by command. Each group starts with the row that the bare command runs.
pub fn commands() -> Vec<Vec<&'static Command>> {
    let specs: Vec<_> = specs().collect();
    specs.chunk_by(|a, b| a.command == b.command).map(Vec::from).collect()
}

/// Finds the command that a typed line calls, and returns it with its arguments.
pub fn find(line: &str) -> Option<(&'static Command, Vec<&str>)> {
    let mut words = line.split_whitespace().peekable();
    let command = words.next()?;
    let is_command = |name: &str| name.eq_ignore_ascii_case(command);
    // An admins' tool is also found under its parent, which keeps its buttons' data short.
    let mut related =
        specs().filter(|it| is_command(it.command) || it.tool_of().is_some_and(is_command));
    let sub =
        words.peek().and_then(|word| related.find(|spec| spec.sub.eq_ignore_ascii_case(word)));
    let spec = sub.or_else(|| specs().find(|spec| is_command(spec.command)))?;
    Some((spec, words.skip(sub.map_or(0, |_| 1)).collect()))
}

/// The command that challenges a player.
pub fn challenge_spec() -> Option<&'static Command> {
    let opens_lobby = |spec: &Command| matches!(spec.handler, Handler::Game(_, GameHandler::Lobby));
    specs().find(|spec| opens_lobby(spec) && spec.names_a_player())
}

/// The command line that opens a lobby of this game.
pub fn lobby_line(game: &dyn DynGame) -> String {
    let opens_lobby = |spec: &&CommandSpec| matches!(spec.handler, GameHandler::Lobby);
    game.info().commands.iter().find(opens_lobby).map(CommandSpec::line).unwrap_or_default()
}

/// The command line that plays this game at once, against the AI at this level if it has one.
pub fn solo_line(game: &dyn DynGame, level: Level) -> String {
    let starts = |spec: &&CommandSpec| {
        matches!(spec.handler, GameHandler::Solo | GameHandler::ResumeOrStart(_))
    };
    match game.info().commands.iter().find(starts) {
        Some(spec) if spec.takes_a_level() => format!("{} {}", spec.line(), level_name(level)),
        other => other.map(CommandSpec::line).unwrap_or_default(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_finds_its_form_and_words() {
        let found = |line| find(line).map(|(spec, words)| (spec.handler, words));
        let lobby = Handler::Game(games()[0].id(), GameHandler::Lobby);
        let line = format!("{} play @ann", games()[0].id());
        assert_eq!(found(&line), Some((lobby, vec!["@ann"])));
        assert_eq!(found("PARTY  Kick bo"), Some((Handler::Party(Party::Kick), vec!["bo"])));
        assert_eq!(found("admin"), Some((Handler::Admin(Admin::Show), vec![])));
        for line in ["nightadmin move in 2h", "Night MOVE in 2h"] {
            assert_eq!(found(line), Some((Handler::Night(Night::Move), vec!["in", "2h"])));
        }
        assert_eq!(found("dance"), None);
        assert_eq!(found(" "), None);
    }

    #[test]
    fn every_description_fits_discord_in_every_language() {
        for (spec, &lang) in specs().flat_map(|spec| Lang::BUILT_IN.iter().map(move |l| (spec, l)))
        {
            let params = spec.params.iter().map(|param| param.description(lang));
            for text in params.chain([spec.description(lang), spec.usage(lang)]) {
                assert!((1..=100).contains(&text.chars().count()), "{text}");
            }
        }
    }
}
