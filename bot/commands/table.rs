//! The one table behind Discord's registration, Telegram's menu, the playground's completion and
//! `/help`.

use turnstone_games::Level;
use turnstone_render::Lang;

use super::Tool;
use super::form::{Admin, Does, Form, Param, Party};
use crate::games::{self, GAMES, Kind};
use crate::tap::level_name;

const CODE: Param = Param::text("code").optional();
const KEY: Param = Param::text("key");

const PLATFORM: &[Form] = &[
    Form::new("play", "", Does::Play),
    Form::new("join", "", Does::Join).with(&[CODE]),
    Form::new("board", "", Does::Board),
    Form::new("leave", "", Does::Leave(None)),
    Form::new("stats", "", Does::StatsCard).with(&[Param::player("player")]),
    Form::new("top", "", Does::Top).with(super::top::PARAMS),
    Form::new("party", "show", Does::Party(Party::Show)),
    Form::new("party", "invite", Does::Party(Party::Invite)).with(&[Param::MEMBER]),
    Form::new("party", "accept", Does::Party(Party::Accept)).with(&[Param::player("inviter")]),
    Form::new("party", "decline", Does::Party(Party::Decline)).with(&[Param::player("inviter")]),
    Form::new("party", "leave", Does::Party(Party::Leave)),
    Form::new("party", "kick", Does::Party(Party::Kick)).with(&[Param::MEMBER]),
    Form::new("party", "lead", Does::Party(Party::Lead)).with(&[Param::MEMBER]),
    Form::new("bestiary", "", Does::Bestiary).with(&[Param::text("creature").optional()]),
    Form::new("help", "", Does::Help).with(&[Param::choice("game", games::ids)]),
    Form::new("language", "", Does::Language).with(&[Param::choice("language", languages)]),
    Form::new("textmode", "", Does::TextMode).with(&[Param::choice("state", || vec!["on", "off"])]),
    Form::new("report", "", Does::Report).with(&[
        Param::player("accused"),
        Param::choice("reason", super::report::reasons),
        Param::text("remark").optional(),
    ]),
    Form::new("notify", "", Does::Notify),
    Form::new("link", "", Does::Link).with(&[CODE]),
    Form::new("privacy", "", Does::Privacy),
    Form::new("mydata", "", Does::MyData),
    Form::new("forget", "", Does::Forget),
    Form::new("admin", "show", Does::Admin(Admin::Show)),
    Form::new("admin", "reload", Does::Reload(None)),
    Form::new("admin", "get", Does::Admin(Admin::Get)).with(&[KEY]),
    Form::new("admin", "set", Does::Admin(Admin::Set)).with(&[KEY, Param::text("value")]),
    Form::new("admin", "reset", Does::Admin(Admin::Reset)).with(&[KEY]),
    Form::new("admin", "check", Does::Admin(Admin::Check)),
    Form::new("admin", "matches", Does::Moderate(Tool::Matches)).with(&[Param::MATCH]),
    Form::new("admin", "stop", Does::Moderate(Tool::Stop(None))).with(&[Param::MATCH]),
    Form::new("admin", "log", Does::Moderate(Tool::Log)).with(&[Param::text("match")]),
    Form::new("admin", "ban", Does::Moderate(Tool::Ban)).with(&[Param::MEMBER]),
    Form::new("admin", "unban", Does::Moderate(Tool::Unban)).with(&[Param::player("banned")]),
    Form::new("admin", "reports", Does::Moderate(Tool::Reports)),
    Form::new("admin", "actions", Does::Moderate(Tool::Actions)),
    Form::new("start", "", Does::Start),
];

fn languages() -> Vec<&'static str> {
    Lang::ALL.iter().map(|lang| lang.code()).chain(["auto"]).collect()
}

pub fn platform_forms() -> impl Iterator<Item = &'static Form> {
    PLATFORM.iter()
}

/// `/play` first, then the games, then the rest.
pub fn forms() -> impl Iterator<Item = &'static Form> {
    let (play, rest) = PLATFORM.split_at(1);
    play.iter().chain(GAMES.iter().flat_map(|game| game.commands())).chain(rest)
}

/// The forms grouped by command, each group's bare form first.
pub fn commands() -> Vec<Vec<&'static Form>> {
    let forms: Vec<_> = forms().collect();
    forms.chunk_by(|a, b| a.command == b.command).map(Vec::from).collect()
}

/// The form that a typed line calls, and the words after its name.
pub fn find(line: &str) -> Option<(&'static Form, Vec<&str>)> {
    let mut words = line.split_whitespace().peekable();
    let command = words.next()?;
    let named = || forms().filter(|form| form.command.eq_ignore_ascii_case(command));
    let sub =
        words.peek().and_then(|word| named().find(|form| form.sub.eq_ignore_ascii_case(word)));
    let form = sub.or_else(|| named().next())?;
    Some((form, words.skip(sub.map_or(0, |_| 1)).collect()))
}

/// The command line that opens a lobby of this game.
pub fn lobby_line(game: &dyn Kind) -> String {
    let opens = |form: &&Form| matches!(form.does, Does::Lobby(_));
    game.commands().iter().find(opens).map(Form::line).unwrap_or_default()
}

/// The command line that plays this game at once, against the AI at this level if it has one.
pub fn solo_line(game: &dyn Kind, level: Level) -> String {
    let starts = |form: &&Form| matches!(form.does, Does::Solo(_) | Does::Run(..));
    match game.commands().iter().find(starts) {
        Some(form) if form.takes_a_level() => format!("{} {}", form.line(), level_name(level)),
        other => other.map(Form::line).unwrap_or_default(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_finds_its_form_and_words() {
        let found = |line| find(line).map(|(form, words)| (form.does, words));
        assert_eq!(found("duel"), Some((Does::Lobby("duel"), vec![])));
        assert_eq!(found("duel play @ann"), Some((Does::Lobby("duel"), vec!["@ann"])));
        assert_eq!(found("DUEL  Ai hard"), Some((Does::Solo("duel"), vec!["hard"])));
        assert_eq!(found("admin"), Some((Does::Admin(Admin::Show), vec![])));
        assert_eq!(found("dance"), None);
        assert_eq!(found(" "), None);
    }

    #[test]
    fn every_description_fits_discord_in_every_language() {
        for (form, &lang) in forms().flat_map(|form| Lang::ALL.iter().map(move |l| (form, l))) {
            let params = form.params.iter().map(|param| param.description(lang));
            for text in params.chain([form.description(lang), form.usage(lang)]) {
                assert!((1..=100).contains(&text.chars().count()), "{text}");
            }
        }
    }
}
