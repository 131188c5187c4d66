//! How a duel is shown and played in chat.

use turnstone_games::duel::{
    Action, Config, Duel, Format, Refusal, Rune, SkillState, SlotView, View,
};
use turnstone_games::{Game, Seat, Viewer};
use turnstone_render::{Lang, Name, duel as scene};

use super::profile::Profile;
use super::{content, input, keys};
use crate::chat::{Picture, Screen, Span, Text};
use crate::game_api::{
    Board, Intent, Key, MatchUi, Overrides, RenderContext, SeatContext, applicable,
};
use crate::i18n::t;

pub struct Ui;

impl MatchUi<Duel, Profile> for Ui {
    fn picture(view: &View, names: &[Name], lang: Lang) -> Vec<u8> {
        scene::draw(view, names, lang)
    }

    fn own_picture(seat: Seat, view: &View, names: &[Name], lang: Lang) -> Vec<u8> {
        scene::draw_for(seat, view, names, lang)
    }

    fn apply_overrides(view: &mut View, overrides: &Overrides) {
        for seat in &overrides.disqualified {
            view.mages[seat.index()].disqualified = true;
        }
        for (seat, alias) in &overrides.aliases {
            view.mages[seat.index()].alias = Some(alias.clone());
        }
    }

    fn move_label(play: &Action, _: &View, names: &[Name], lang: Lang) -> String {
        scene::move_label(*play, names, lang)
    }

    fn board(view: &View, &RenderContext { names, lang, .. }: &RenderContext<'_>) -> Board {
        let mut text_form = Text::default();
        text_form
            .push(Span::Block { text: scene::text_board(view, lang) })
            .line(scene::legend(lang))
            .lines(scene::board_rules(view, lang))
            .lines(scene::mage_lines(view, &names.written, lang));
        Board {
            headline: None,
            story: [scene::story(view, &names.written, lang), scene::bout_lines(view, lang)]
                .concat(),
            alt: scene::alt_text(view, &names.drawn, lang),
            text_form,
        }
    }

    fn keys(
        view: &View,
        seat_context: &SeatContext<Duel, Profile>,
        context: &RenderContext<'_>,
    ) -> Vec<Vec<Key>> {
        keys::keys(view, seat_context, context)
    }

    fn read(
        code: &str,
        view: &View,
        seat_context: &mut SeatContext<Duel, Profile>,
        lang: Lang,
    ) -> Intent<Action> {
        input::read(code, view, seat_context, lang)
    }

    fn explain(refusal: &Refusal, tried: &Action, view: &View, lang: Lang) -> String {
        let reason = match refusal {
            Refusal::Over => return t!(lang, "match-over"),
            Refusal::NotYourTurn => return t!(lang, "not-your-turn"),
            Refusal::NoLine if view.free_swap => return t!(lang, "duel-same-runes"),
            Refusal::NotNeighbours
            | Refusal::NoLine
            | Refusal::Locked(_)
            | Refusal::NoSuchTarget
            | Refusal::SameTarget
            | Refusal::NoPass => {
                return scene::refusal_text(*refusal, lang);
            }
            Refusal::NoSuchSkill | Refusal::SkillUnavailable(SkillState::Passive) => {
                return t!(lang, "duel-no-such-skill");
            }
            Refusal::NoEffect => t!(lang, "duel-no-effect"),
            Refusal::SkillUnavailable(state) => scene::skill_state(*state, lang),
        };
        // A tap on a skill that cannot be cast is also how a player asks what it does.
        let mut loadout = view.mages[view.mover.index()].loadout.iter();
        let Some(slot) = loadout.find(|slot| *tried == Action::Cast(slot.card.skill)) else {
            return reason;
        };
        let (facts, effect) =
            (scene::skill_facts(&slot.card, lang), scene::skill_effect(&slot.card, lang));
        format!("{}: {reason}.\n{effect}\n{facts}", scene::skill_title(slot.card.skill, lang))
    }

    fn hints(view: &View, legal: &[Action]) -> Vec<&'static str> {
        let can_cast = legal.iter().any(|action| matches!(action, Action::Cast(_)));
        let can_aim = legal.iter().any(|action| matches!(action, Action::Target(_)));
        let locked = view.tiles.iter().any(|tile| tile.locked > 0);
        let wild = view.tiles.iter().any(|tile| tile.rune == Rune::Wild);
        applicable([
            ("swap", true),
            ("advice", view.advice().is_some()),
            ("moves", !view.boards.is_empty()),
            ("skill", can_cast),
            ("target", can_aim),
            ("lock", locked),
            ("runes", true),
            ("wild", wild),
        ])
    }

    fn help(lang: Lang, text_mode: bool) -> Screen {
        let mut text = Text::titled(t!(lang, "duel-title"));
        text.line(t!(lang, "duel-help"));
        let mut config = Config::clone(&content::current());
        config.set_format(Format::Single);
        let sample = Duel::start(config, 2, 0).expect("a duel of this content has been started");
        for SlotView { card, .. } in &sample.view(Viewer::Public).mages[0].loadout {
            text.heading(scene::skill_title(card.skill, lang))
                .push(Span::Plain { text: format!(": {}", scene::skill_text(card, lang)) });
        }
        let runes = t!(lang, "duel-help-runes");
        if text_mode {
            text.line(runes);
            return Screen::new(text);
        }
        let picture =
            Picture { png: scene::help_picture(lang).into(), alt: runes, is_reused: true };
        Screen { picture: Some(picture), ..Screen::new(text) }
    }
}
