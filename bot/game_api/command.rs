//! How a chat command is declared.

use turnstone_render::Lang;

use crate::i18n::t;
use crate::model::LEVELS;

/// A usage line shortens a longer list of choices than this.
const MOST_LISTED: usize = 12;

/// One command or subcommand. Its description is the message `command-NAME[-SUB]`.
#[derive(Clone, Copy)]
pub struct CommandSpec<H = GameHandler> {
    pub command: &'static str,
    /// The subcommand, or empty if the command has none. `play` and `show` are defaults, which
    /// users need not type.
    pub sub: &'static str,
    pub params: &'static [Param],
    pub handler: H,
}

/// What a game's command does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameHandler {
    /// Opens a lobby.
    Lobby,
    /// Opens a lobby in the mode that the subcommand names.
    LobbyInMode,
    /// Starts a match with the AI at once.
    Solo,
    /// Resumes the caller's match in this mode, or else starts one alone.
    ResumeOrStart(&'static str),
    /// Waits for an opponent from anywhere, to play in this rated mode.
    Find(&'static str),
    /// Joins the nearest lobby.
    Join,
    /// Joins the first lobby with room, or else opens one.
    QuickJoin,
    /// Changes the mode of the caller's lobby.
    Choose,
    /// Plays a typed move.
    Move,
    /// Plays the move that the command names. Players pay for it, and admins get it for free.
    Favour,
    Pause,
    Leave,
    /// Shows or changes the caller's name in the game's pictures.
    Alias,
    /// Opens one of the game's menus.
    Menu,
    Stats,
    /// Runs a command of the game's editor.
    Edit,
    /// Reloads the community's own map files for the game.
    Reload,
    Stop,
    ForceStart,
    /// Picks the player for the role that the game otherwise assigns at random.
    Pick,
}

impl GameHandler {
    pub fn is_admin(self) -> bool {
        matches!(self, Self::Edit | Self::Reload | Self::Stop | Self::ForceStart | Self::Pick)
    }
}

/// A command's parameter, described by the message `param-NAME`. Optional parameters come last.
pub struct Param {
    pub name: &'static str,
    pub takes: Takes,
    pub required: bool,
}

pub enum Takes {
    Text,
    /// Text for which the bot has suggestions, on a platform that asks for them.
    Suggested,
    Player,
    /// One of a few words.
    Choice(fn() -> Vec<&'static str>),
    /// One of a few names from the content, which a reload may change.
    Content(fn() -> Vec<String>),
}

impl<H: Copy> CommandSpec<H> {
    pub const fn new(command: &'static str, sub: &'static str, handler: H) -> Self {
        Self { command, sub, params: &[], handler }
    }

    pub const fn with(self, params: &'static [Param]) -> Self {
        Self { params, ..self }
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

    /// The description of the whole command whose first subcommand this is.
    pub fn group_description(&self, lang: Lang) -> String {
        match self.sub.is_empty() || self.is_bare() {
            true => self.description(lang),
            false => t!(lang, &format!("command-{}", self.command)),
        }
    }

    /// The command whose tools for admins this is one of, as `/party` would be for `/partyadmin`.
    /// They have a command of their own, because the platforms can hide only whole commands.
    pub fn tool_of(&self) -> Option<&'static str> {
        self.command.strip_suffix("admin").filter(|parent| !parent.is_empty())
    }

    /// The subcommand, or the command if it has none.
    pub fn last_word(&self) -> &'static str {
        if self.sub.is_empty() { self.command } else { self.sub }
    }

    /// The command without its slash, as buttons and links carry it.
    pub fn line(&self) -> String {
        self.name().split_off(1)
    }

    /// The command as typed, such as `/party invite`. A default subcommand is left out.
    pub fn name(&self) -> String {
        let sub = if self.is_bare() { "" } else { self.sub };
        format!("/{} {sub}", self.command).trim_end().to_owned()
    }

    /// The command with its parameters, such as `/textmode [on|off]`.
    pub fn usage(&self, lang: Lang) -> String {
        let param = |param: &Param| {
            let shown = match param.choices() {
                Some(choices) if choices.len() > MOST_LISTED => {
                    format!("{}|…|{}", choices[..2].join("|"), choices[choices.len() - 1])
                }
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
    pub const MATCH: Self = Self::suggested("match").optional();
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

    pub const fn suggested(name: &'static str) -> Self {
        Self { name, takes: Takes::Suggested, required: true }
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
