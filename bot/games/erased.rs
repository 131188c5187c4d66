//! Hides each game's types behind two object-safe traits.

use std::collections::BTreeMap;
use std::marker::PhantomData;
use std::ops::RangeInclusive;

use rand::SeedableRng;
use serde_json::Value;
use turnstone_games::{
    Level, LoadError, Rng, Seat, SetupError, Snapshot, Status, Viewer, configure,
};
use turnstone_render::Lang;

use super::{Board, ChatGame, Entrant, Frame, Hand, Intent, Key, Lobby, Simulation};
use crate::chat::Screen;
use crate::commands::Form;
use crate::settings::Setting;

/// A game.
pub trait Kind: Sync {
    fn id(&self) -> &'static str;
    fn seats(&self) -> RangeInclusive<usize>;
    fn commands(&self) -> &'static [Form];
    fn settings(&self) -> &'static [Setting];
    fn words(&self) -> &'static [(Lang, &'static str)];
    fn help(&self, lang: Lang, text_mode: bool) -> Screen;
    fn default_config(&self) -> Value;

    fn is_secret(&self) -> bool;
    fn lobby(&self) -> Lobby;
    fn menu(&self, words: &[&str], profile: &mut String, lang: Lang) -> Option<Screen>;
    fn stats(&self, profile: &str, own: bool, lang: Lang) -> Vec<String>;
    fn start(&self, setup: Setup<'_>) -> Result<Started, SetupError>;
    fn load(&self, snapshot: &Snapshot) -> Result<Box<dyn Live>, LoadError>;

    fn simulate(&self, simulation: &Simulation) -> anyhow::Result<Value>;
}

pub struct Setup<'a> {
    /// A community's; those of other games are ignored.
    pub settings: &'a BTreeMap<String, String>,
    /// One for each seat, `None` for an AI.
    pub profiles: Vec<Option<String>>,
    pub mode: &'a str,
    pub seed: u64,
}

pub struct Started {
    /// By seat, with their profiles as they are after paying for what they bring.
    pub entrants: Vec<Entrant<String>>,
    pub game: Box<dyn Live>,
    pub config: Value,
    /// An admin changed its rules.
    pub custom: bool,
}

/// A match. Actions are in their text form, and profiles are JSON.
pub trait Live: Send + Sync {
    fn status(&self) -> Status;
    fn save(&self) -> Snapshot;
    fn leave(&mut self, seat: Seat);

    fn may_act(&self, seat: Seat) -> bool;

    /// False if the action is refused.
    fn act(&mut self, seat: Seat, action: &str) -> bool;

    /// What the AI would do for a seat that is being asked.
    fn think(&self, seat: Seat, level: Level, rng: &mut Rng) -> String;

    /// Plays a key or a typed move. The game may change the draft and the profile.
    fn tap(
        &mut self,
        seat: Seat,
        code: &str,
        draft: &mut String,
        profile: &mut String,
        lang: Lang,
    ) -> Tapped;

    fn settle(&self, seat: Seat, profile: &mut String);

    /// Changes whenever the viewer's picture could.
    fn fingerprint(&self, viewer: Viewer) -> String;
    fn picture(&self, viewer: Viewer, frame: &Frame<'_>) -> Vec<u8>;
    fn board(&self, viewer: Viewer, frame: &Frame<'_>) -> Board;
    fn keys(&self, seat: Seat, draft: &str, profile: &str, frame: &Frame<'_>) -> Vec<Vec<Key>>;
    fn hints(&self, seat: Seat) -> Vec<&'static str>;
}

/// What came of a tap. `Act` holds the action, which has been played.
pub type Tapped = Intent<String>;

pub struct Erased<G>(PhantomData<fn() -> G>);

impl<G> Erased<G> {
    pub const NEW: Self = Self(PhantomData);
}

impl<G: ChatGame> Kind for Erased<G> {
    fn id(&self) -> &'static str {
        G::ID
    }

    fn seats(&self) -> RangeInclusive<usize> {
        G::SEATS
    }

    fn commands(&self) -> &'static [Form] {
        G::COMMANDS
    }

    fn settings(&self) -> &'static [Setting] {
        G::SETTINGS
    }

    fn words(&self) -> &'static [(Lang, &'static str)] {
        G::WORDS
    }

    fn help(&self, lang: Lang, text_mode: bool) -> Screen {
        G::help(lang, text_mode)
    }

    fn default_config(&self) -> Value {
        json(&G::Config::default())
    }

    fn is_secret(&self) -> bool {
        G::SECRET
    }

    fn lobby(&self) -> Lobby {
        G::LOBBY
    }

    fn menu(&self, words: &[&str], profile: &mut String, lang: Lang) -> Option<Screen> {
        edit_profile::<G, _>(profile, |profile| G::menu(words, profile, lang))
    }

    fn stats(&self, profile: &str, own: bool, lang: Lang) -> Vec<String> {
        G::stats(&read_profile::<G>(profile), own, lang)
    }

    fn start(
        &self,
        Setup { settings, profiles, mode, seed }: Setup<'_>,
    ) -> Result<Started, SetupError> {
        let mut config = G::Config::default();
        for (key, value) in settings {
            if let Some((_, key)) = key.split_once('.').filter(|(game, _)| *game == G::ID) {
                configure(&mut config, key, value)?;
            }
        }
        let custom = config != G::Config::default();

        let enter = |(number, profile): (usize, Option<String>)| Entrant {
            number,
            profile: profile.as_deref().map(read_profile::<G>),
        };
        let mut entrants: Vec<_> = profiles.into_iter().enumerate().map(enter).collect();
        // Not the match's own seed, so that who sits where tells nothing of what is to come.
        G::seat(&mut config, &mut entrants, mode, &mut Rng::seed_from_u64(rand::random()));
        let store = |Entrant { number, profile }| Entrant {
            number,
            profile: profile.map(|profile: G::Profile| json(&profile).to_string()),
        };

        let (frozen, seats) = (json(&config), u8::try_from(entrants.len()).unwrap_or(u8::MAX));
        let game = Box::new(G::start(config, seats, seed)?);
        Ok(Started {
            entrants: entrants.into_iter().map(store).collect(),
            game,
            config: frozen,
            custom,
        })
    }

    fn load(&self, snapshot: &Snapshot) -> Result<Box<dyn Live>, LoadError> {
        Ok(Box::new(G::load(snapshot)?))
    }

    fn simulate(&self, simulation: &Simulation) -> anyhow::Result<Value> {
        simulation.run::<G>()
    }
}

impl<G: ChatGame> Live for G {
    fn status(&self) -> Status {
        G::status(self)
    }

    fn save(&self) -> Snapshot {
        G::save(self)
    }

    fn leave(&mut self, seat: Seat) {
        G::leave(self, seat);
    }

    fn may_act(&self, seat: Seat) -> bool {
        !self.legal(seat).is_empty()
    }

    fn act(&mut self, seat: Seat, action: &str) -> bool {
        action.parse().is_ok_and(|action| G::act(self, seat, &action).is_ok())
    }

    fn think(&self, seat: Seat, level: Level, rng: &mut Rng) -> String {
        G::ai(&self.view(Viewer::Seat(seat)), &self.legal(seat), level, rng).to_string()
    }

    fn tap(
        &mut self,
        seat: Seat,
        code: &str,
        draft: &mut String,
        profile: &mut String,
        lang: Lang,
    ) -> Tapped {
        let view = self.view(Viewer::Seat(seat));
        let mut hand = hand(self, seat, draft, profile);
        let intent = G::read(code, &view, &mut hand, lang);
        *draft = hand.draft;
        edit_profile::<G, _>(profile, |profile| *profile = hand.profile);
        match intent {
            Intent::Act(action) => match G::act(self, seat, &action) {
                Ok(()) => Intent::Act(action.to_string()),
                Err(refusal) => Intent::Say(G::explain(&refusal, &action, &view, lang)),
            },
            Intent::Redraw => Intent::Redraw,
            Intent::Say(text) => Intent::Say(text),
            Intent::Unknown => Intent::Unknown,
        }
    }

    fn settle(&self, seat: Seat, profile: &mut String) {
        edit_profile::<G, _>(profile, |it| G::settle(&self.view(Viewer::Seat(seat)), seat, it));
    }

    fn fingerprint(&self, viewer: Viewer) -> String {
        format!("{:?}", self.view(viewer))
    }

    fn picture(&self, viewer: Viewer, frame: &Frame<'_>) -> Vec<u8> {
        G::picture(&self.view(viewer), &frame.names.drawn, frame.lang)
    }

    fn board(&self, viewer: Viewer, frame: &Frame<'_>) -> Board {
        G::board(&self.view(viewer), frame)
    }

    fn keys(&self, seat: Seat, draft: &str, profile: &str, frame: &Frame<'_>) -> Vec<Vec<Key>> {
        G::keys(&self.view(Viewer::Seat(seat)), &hand(self, seat, draft, profile), frame)
    }

    fn hints(&self, seat: Seat) -> Vec<&'static str> {
        G::hints(&self.view(Viewer::Seat(seat)), &self.legal(seat))
    }
}

fn hand<G: ChatGame>(game: &G, seat: Seat, draft: &str, profile: &str) -> Hand<G> {
    Hand { seat, legal: game.legal(seat), draft: draft.into(), profile: read_profile::<G>(profile) }
}

/// Reading a damaged profile as a newcomer's would go on to overwrite it.
fn read_profile<G: ChatGame>(profile: &str) -> G::Profile {
    serde_json::from_str(profile).expect("a stored profile is readable")
}

/// Leaves the text as it is unless something changed.
fn edit_profile<G: ChatGame, T>(stored: &mut String, edit: impl FnOnce(&mut G::Profile) -> T) -> T {
    let mut profile = read_profile::<G>(stored);
    let result = edit(&mut profile);
    if profile != read_profile::<G>(stored) {
        *stored = json(&profile).to_string();
    }
    result
}

fn json(data: &impl serde::Serialize) -> Value {
    serde_json::to_value(data).expect("configs and profiles are plain data with string keys")
}
