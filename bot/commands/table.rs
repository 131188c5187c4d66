//! The one table behind Discord's registration, Telegram's menu, the playground's completion and
//! `/help`.

use turnstone_games::Level;
use turnstone_render::Lang;

use super::Tool;
use super::spec::{Admin, CommandSpec, Handler, Param, Party};
use crate::games::{self, DynGame, GAMES};
use crate::model::level_name;

const CODE: Param = Param::text("code").optional();
const KEY: Param = Param::text("key");

const PLATFORM: &[CommandSpec] = &[
    CommandSpec::new("play", "", Handler::Play),
    CommandSpec::new("join", "", Handler::Join).with(&[CODE]),
    CommandSpec::new("board", "", Handler::Board),
    CommandSpec::new("leave", "", Handler::Leave(None)),
    CommandSpec::new("stats", "", Handler::StatsCard).with(&[Param::player("player")]),
    CommandSpec::new("top", "", Handler::Top).with(super::top::PARAMS),
    CommandSpec::new("party", "show", Handler::Party(Party::Show)),
    CommandSpec::new("party", "invite", Handler::Party(Party::Invite)).with(&[Param::MEMBER]),
    CommandSpec::new("party", "accept", Handler::Party(Party::Accept))
        .with(&[Param::player("inviter")]),
    CommandSpec::new("party", "decline", Handler::Party(Party::Decline))
        .with(&[Param::player("inviter")]),
    CommandSpec::new("party", "leave", Handler::Party(Party::Leave)),
    CommandSpec::new("party", "kick", Handler::Party(Party::Kick)).with(&[Param::MEMBER]),
    CommandSpec::new("party", "lead", Handler::Party(Party::Lead)).with(&[Param::MEMBER]),
    CommandSpec::new("bestiary", "", Handler::Bestiary).with(&[Param::text("creature").optional()]),
    CommandSpec::new("help", "", Handler::Help).with(&[Param::choice("game", games::ids)]),
    CommandSpec::new("language", "", Handler::Language)
        .with(&[Param::choice("language", languages)]),
    CommandSpec::new("textmode", "", Handler::TextMode)
        .with(&[Param::choice("state", || vec!["on", "off"])]),
    CommandSpec::new("report", "", Handler::Report).with(&[
        Param::player("accused"),
        Param::choice("reason", super::report::reasons),
        Param::text("remark").optional(),
    ]),
    CommandSpec::new("notify", "", Handler::Notify),
    CommandSpec::new("link", "", Handler::Link).with(&[CODE]),
    CommandSpec::new("privacy", "", Handler::Privacy),
    CommandSpec::new("mydata", "", Handler::MyData),
    CommandSpec::new("forget", "", Handler::Forget),
    CommandSpec::new("admin", "show", Handler::Admin(Admin::Show)),
    CommandSpec::new("admin", "reload", Handler::Reload(None)),
    CommandSpec::new("admin", "get", Handler::Admin(Admin::Get)).with(&[KEY]),
    CommandSpec::new("admin", "set", Handler::Admin(Admin::Set)).with(&[KEY, Param::text("value")]),
    CommandSpec::new("admin", "reset", Handler::Admin(Admin::Reset)).with(&[KEY]),
    CommandSpec::new("admin", "check", Handler::Admin(Admin::Check)),
    CommandSpec::new("admin", "matches", Handler::Moderate(Tool::Matches)).with(&[Param::MATCH]),
    CommandSpec::new("admin", "stop", Handler::Moderate(Tool::Stop(None))).with(&[Param::MATCH]),
    CommandSpec::new("admin", "log", Handler::Moderate(Tool::Log)).with(&[Param::text("match")]),
    CommandSpec::new("admin", "ban", Handler::Moderate(Tool::Ban)).with(&[Param::MEMBER]),
    CommandSpec::new("admin", "unban", Handler::Moderate(Tool::Unban))
        .with(&[Param::player("banned")]),
    CommandSpec::new("admin", "reports", Handler::Moderate(Tool::Reports)),
    CommandSpec::new("admin", "actions", Handler::Moderate(Tool::Actions)),
    CommandSpec::new("start", "", Handler::Start),
];

fn languages() -> Vec<&'static str> {
    Lang::ALL.iter().map(|lang| lang.code()).chain(["auto"]).collect()
}

pub fn platform_specs() -> impl Iterator<Item = &'static CommandSpec> {
    PLATFORM.iter()
}

/// `/play` first, then the games, then the rest.
pub fn specs() -> impl Iterator<Item = &'static CommandSpec> {
    let (play, rest) = PLATFORM.split_at(1);
    play.iter().chain(GAMES.iter().flat_map(|game| game.commands())).chain(rest)
}

/// The forms grouped by command, each group's bare form first.
pub fn commands() -> Vec<Vec<&'static CommandSpec>> {
    let specs: Vec<_> = specs().collect();
    specs.chunk_by(|a, b| a.command == b.command).map(Vec::from).collect()
}

/// The form that a typed line calls, and the words after its name.
pub fn find(line: &str) -> Option<(&'static CommandSpec, Vec<&str>)> {
    let mut words = line.split_whitespace().peekable();
    let command = words.next()?;
    let named = || specs().filter(|spec| spec.command.eq_ignore_ascii_case(command));
    let sub =
        words.peek().and_then(|word| named().find(|spec| spec.sub.eq_ignore_ascii_case(word)));
    let spec = sub.or_else(|| named().next())?;
    Some((spec, words.skip(sub.map_or(0, |_| 1)).collect()))
}

/// The command line that opens a lobby of this game.
pub fn lobby_line(game: &dyn DynGame) -> String {
    let opens = |spec: &&CommandSpec| matches!(spec.handler, Handler::Lobby(_));
    game.commands().iter().find(opens).map(CommandSpec::line).unwrap_or_default()
}

/// The command line that plays this game at once, against the AI at this level if it has one.
pub fn solo_line(game: &dyn DynGame, level: Level) -> String {
    let starts = |spec: &&CommandSpec| matches!(spec.handler, Handler::Solo(_) | Handler::Run(..));
    match game.commands().iter().find(starts) {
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
        assert_eq!(found("duel"), Some((Handler::Lobby("duel"), vec![])));
        assert_eq!(found("duel play @ann"), Some((Handler::Lobby("duel"), vec!["@ann"])));
        assert_eq!(found("DUEL  Ai hard"), Some((Handler::Solo("duel"), vec!["hard"])));
        assert_eq!(found("admin"), Some((Handler::Admin(Admin::Show), vec![])));
        assert_eq!(found("dance"), None);
        assert_eq!(found(" "), None);
    }

    #[test]
    fn every_description_fits_discord_in_every_language() {
        for (spec, &lang) in specs().flat_map(|spec| Lang::ALL.iter().map(move |l| (spec, l))) {
            let params = spec.params.iter().map(|param| param.description(lang));
            for text in params.chain([spec.description(lang), spec.usage(lang)]) {
                assert!((1..=100).contains(&text.chars().count()), "{text}");
            }
        }
    }
}
