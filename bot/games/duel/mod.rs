//! The rune duel in chat.

mod keys;
mod reading;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use turnstone_games::duel::{
    Action, Config, Duel, Ending, Refusal, Rune, SkillId, SkillState, SkillView, View,
};
use turnstone_games::{Game, Seat, Viewer};
use turnstone_render::duel as scene;
use turnstone_render::{Lang, Name};

use super::{Board, ChatGame, Filming, Frame, Hand, Intent, Key, Score};
use crate::chat::{Picture, Screen, Span, Text};
use crate::commands::{Does, Form, Param};
use crate::settings::{Setting, Values};
use crate::words::t;

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// Plays on the rune grid where one fits, and not from the list of swaps.
    grid: bool,
}

impl ChatGame for Duel {
    const SEATS: RangeInclusive<usize> = 2..=2;
    const COMMANDS: &[Form] = &[
        Form::new("duel", "play", Does::Lobby(Self::ID)).with(&[Param::player("opponent")]),
        Form::new("duel", "ai", Does::Solo(Self::ID)).with(&[Param::LEVEL]),
        Form::new("swap", "", Does::Move(Self::ID)).with(&[Param::text("runes")]),
    ];
    const SETTINGS: &[Setting] = &[
        Setting { key: "duel.health", values: Values::Whole(10..=999) },
        Setting { key: "duel.turn_seconds", values: Values::Whole(5..=600) },
    ];
    const WORDS: &[(Lang, &str)] =
        &[(Lang::En, include_str!("en.ftl")), (Lang::Ru, include_str!("ru.ftl"))];
    const REPLAY: Option<Filming<Self>> =
        Some(|duel, names, lang| Some(scene::replay(&duel.views, names, lang)));

    type Profile = Profile;
    type Earnings = ();

    fn merge(into: &mut Profile, other: Profile) {
        into.grid |= other.grid;
    }

    /// Health counts only if it outlasted the enemy's, so that resigning early sets no record.
    fn score(view: &View, seat: Seat) -> Score {
        let was_fought_out = matches!(view.ending, Some(Ending::Defeated { .. }));
        let best = if was_fought_out { view.mages[seat.index()].health } else { 0 };
        Score { best, tally: view.round }
    }

    fn picture(view: &View, names: &[Name], lang: Lang) -> Vec<u8> {
        scene::draw(view, names, lang)
    }

    fn board(view: &View, &Frame { names, lang, .. }: &Frame<'_>) -> Board {
        let mut text_form = Text::default();
        text_form
            .push(Span::Block { text: scene::text_board(view, lang) })
            .line(scene::legend(lang))
            .lines(scene::mage_lines(view, &names.written, lang));
        Board {
            headline: None,
            story: scene::story(view, &names.written, lang),
            alt: scene::alt_text(view, &names.drawn, lang),
            text_form,
        }
    }

    fn keys(view: &View, hand: &Hand<Self>, frame: &Frame<'_>) -> Vec<Vec<Key>> {
        keys::keys(view, hand, frame)
    }

    fn read(code: &str, view: &View, hand: &mut Hand<Self>, lang: Lang) -> Intent<Action> {
        reading::read(code, view, hand, lang)
    }

    fn explain(refusal: &Refusal, tried: &Action, view: &View, lang: Lang) -> String {
        let reason = match refusal {
            Refusal::Over => return t!(lang, "match-over"),
            Refusal::NotYourTurn => return t!(lang, "not-your-turn"),
            Refusal::NotNeighbours => return t!(lang, "duel-not-neighbours"),
            Refusal::NoLine => return t!(lang, "duel-no-line"),
            Refusal::Locked(cell) => return t!(lang, "duel-locked", cell = &cell.to_string()),
            Refusal::NoSuchSkill | Refusal::SkillUnavailable(SkillState::Passive) => {
                return t!(lang, "duel-no-such-skill");
            }
            Refusal::NoEffect => t!(lang, "duel-no-effect"),
            Refusal::SkillUnavailable(state) => scene::skill_state(*state, lang),
        };
        // A tap on a skill that cannot be cast is also how a player asks what it does.
        let Action::Cast(id) = *tried else { return reason };
        let text = skill(view, id).map(|skill| scene::skill_text(skill, lang)).unwrap_or_default();
        format!("{}: {reason}.\n{text}", scene::skill_name(id, lang))
    }

    fn hints(view: &View, legal: &[Action]) -> Vec<&'static str> {
        let can_cast = legal.iter().any(|action| matches!(action, Action::Cast(_)));
        let locked = view.tiles.iter().any(|tile| tile.locked > 0);
        let wild = view.tiles.iter().any(|tile| tile.rune == Rune::Wild);
        [("swap", true), ("skill", can_cast), ("lock", locked), ("runes", true), ("wild", wild)]
            .into_iter()
            .filter_map(|(hint, applies)| applies.then_some(hint))
            .collect()
    }

    fn help(lang: Lang, text_mode: bool) -> Screen {
        let mut text = Text::titled(t!(lang, "duel-title"));
        text.line(t!(lang, "duel-help"));
        let sample = Self::start(Config::default(), 2, 0).expect("the built-in duel starts");
        for skill in &sample.view(Viewer::Public).mages[0].skills {
            text.heading(scene::skill_name(skill.id, lang))
                .push(Span::Plain { text: format!(": {}", scene::skill_text(skill, lang)) });
        }
        let runes = t!(lang, "duel-help-runes");
        if text_mode {
            text.line(runes);
            return Screen::new(text);
        }
        let picture = Picture { png: scene::help_picture(lang).into(), alt: runes };
        Screen { picture: Some(picture), ..Screen::new(text) }
    }
}

fn skill(view: &View, id: SkillId) -> Option<&SkillView> {
    view.mages[view.mover.index()].skills.iter().find(|skill| skill.id == id)
}
