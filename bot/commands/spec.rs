//! What the table of commands is made of.

use turnstone_render::Lang;

use super::Tool;
use crate::i18n::t;
use crate::model::LEVELS;

/// One way to call a command. Its description is the sentence `command-NAME[-SUB]`.
pub struct CommandSpec {
    pub command: &'static str,
    /// Empty if the command has no subcommands. `play` and `show` are the bare forms.
    pub sub: &'static str,
    pub params: &'static [Param],
    pub handler: Handler,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Handler {
    Play,
    Start,
    Join,
    /// A match of this game, or of any.
    Leave(Option<&'static str>),
    Board,
    Help,
    Bestiary,
    StatsCard,
    Top,
    Language,
    TextMode,
    Link,
    Notify,
    Privacy,
    MyData,
    Forget,
    Party(Party),
    Admin(Admin),
    Report,
    Moderate(Tool),
    /// Each of these names its game.
    Lobby(&'static str),
    Solo(&'static str),
    /// Resumes the caller's match in this mode, or else starts one alone.
    Run(&'static str, &'static str),
    Move(&'static str),
    JoinGame(&'static str),
    /// The first lobby with room, or else a new one.
    QuickJoin(&'static str),
    Choose(&'static str),
    Pause(&'static str),
    /// A move that players pay for and admins need not. It is named by its command.
    Favour(&'static str),
    /// A lobby in the mode that the subcommand names.
    LobbyFor(&'static str),
    Alias(&'static str),
    Menu(&'static str),
    Stats(&'static str),
    /// A command of the game's editor.
    Edit(&'static str),
    /// A community's own files of this game, or of all.
    Reload(Option<&'static str>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Admin {
    Show,
    Get,
    Set,
    Reset,
    Check,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Party {
    Show,
    Invite,
    Accept,
    Decline,
    Leave,
    Kick,
    Lead,
}

/// Its description is the sentence `param-NAME`. Optional ones come last.
pub struct Param {
    pub name: &'static str,
    pub takes: Takes,
    pub required: bool,
}

pub enum Takes {
    Text,
    Player,
    /// One of a few words.
    Choice(fn() -> Vec<&'static str>),
    /// One of a few names from the content, which a reload may change.
    Content(fn() -> Vec<String>),
}

impl CommandSpec {
    pub const fn new(command: &'static str, sub: &'static str, handler: Handler) -> Self {
        Self { command, sub, params: &[], handler }
    }

    pub const fn with(self, params: &'static [Param]) -> Self {
        Self { params, ..self }
    }

    pub fn is_admin(&self) -> bool {
        matches!(
            self.handler,
            Handler::Admin(_) | Handler::Edit(_) | Handler::Reload(_) | Handler::Moderate(_)
        )
    }

    pub fn is_bare(&self) -> bool {
        matches!(self.sub, "play" | "show")
    }

    pub fn takes_a_level(&self) -> bool {
        self.params.iter().any(|param| param.name == Param::LEVEL.name)
    }

    pub fn names_a_player(&self) -> bool {
        self.params.iter().any(|param| matches!(param.takes, Takes::Player))
    }

    pub fn description(&self, lang: Lang) -> String {
        t!(lang, format!("command-{}-{}", self.command, self.sub).trim_end_matches('-'))
    }

    /// Its last word, such as `perks` or `prestige`.
    pub fn last_word(&self) -> &'static str {
        if self.sub.is_empty() { self.command } else { self.sub }
    }

    /// As a button or a link would call it.
    pub fn line(&self) -> String {
        self.name().split_off(1)
    }

    /// Such as `/duel ai`; a bare form has no second word.
    pub fn name(&self) -> String {
        let sub = if self.is_bare() { "" } else { self.sub };
        format!("/{} {sub}", self.command).trim_end().to_owned()
    }

    /// Such as `/duel ai [easy|normal|hard]`.
    pub fn usage(&self, lang: Lang) -> String {
        let param = |param: &Param| {
            let shown = match param.choices() {
                Some(choices) => choices.join("|"),
                None => t!(lang, &format!("usage-{}", param.name)),
            };
            if param.required { format!(" {shown}") } else { format!(" [{shown}]") }
        };
        self.name() + &self.params.iter().map(param).collect::<String>()
    }
}

impl Param {
    pub const MEMBER: Self = Self { required: true, ..Self::player("member") };
    pub const MATCH: Self = Self::text("match").optional();
    pub const LEVEL: Self = Self::choice("level", || LEVELS.map(|(_, name)| name).to_vec());

    pub const fn choice(name: &'static str, choices: fn() -> Vec<&'static str>) -> Self {
        Self { name, takes: Takes::Choice(choices), required: false }
    }

    pub const fn player(name: &'static str) -> Self {
        Self { name, takes: Takes::Player, required: false }
    }

    pub const fn text(name: &'static str) -> Self {
        Self { name, takes: Takes::Text, required: true }
    }

    pub const fn optional(self) -> Self {
        Self { required: false, ..self }
    }

    pub fn choices(&self) -> Option<Vec<String>> {
        match self.takes {
            Takes::Choice(all) => Some(all().into_iter().map(str::to_owned).collect()),
            Takes::Content(all) => Some(all()),
            _ => None,
        }
    }

    pub fn offers(&self, word: &str) -> bool {
        self.choices().is_some_and(|all| all.iter().any(|it| it == word))
    }

    pub fn description(&self, lang: Lang) -> String {
        t!(lang, &format!("param-{}", self.name))
    }
}
