//! How a raid is shown and played in chat.

use turnstone_games::Game;
use turnstone_games::raid::base::Base;
use turnstone_games::raid::{Action, Event, Find, Raid, Refusal, View};
use turnstone_render::{Lang, Name, raid as scene};

use super::{board_text, keys, settings};
use crate::chat::Screen;
use crate::game_api::{
    Board, Intent, Key, MatchUi, Overrides, RenderContext, SeatContext, help_screen,
};

pub struct Ui;

impl MatchUi<Raid, Base> for Ui {
    fn picture(view: &View, names: &[Name], lang: Lang) -> Vec<u8> {
        scene::draw(view, names, lang)
    }

    fn apply_overrides(view: &mut View, overrides: &Overrides) {
        let is_pay = |event: &Event| {
            matches!(event, Event::Found { find: Find::Money(_) | Find::Crystals(_), .. })
        };
        view.events.retain(|event| !(overrides.unpaid && is_pay(event)));
    }

    fn move_label(action: &Action, view: &View, names: &[Name], lang: Lang) -> String {
        scene::choice_label(action, view, names, lang)
    }

    fn moment(view: &View, context: &RenderContext<'_>) -> Option<String> {
        Some(board_text::headline(view, context.lang))
    }

    fn board(view: &View, context: &RenderContext<'_>) -> Board {
        board_text::board(view, context)
    }

    fn placeholders(view: &View, lang: Lang) -> Vec<(&'static str, String)> {
        settings::placeholders(view, lang)
    }

    fn keys(
        view: &View,
        seat_context: &SeatContext<Raid, Base>,
        context: &RenderContext<'_>,
    ) -> Vec<Vec<Key>> {
        keys::panel(view, &seat_context.draft, context)
    }

    fn shared_keys(view: &View, lang: Lang) -> Vec<Key> {
        keys::shared(view, lang)
    }

    fn read(
        code: &str,
        view: &View,
        seat_context: &mut SeatContext<Raid, Base>,
        lang: Lang,
    ) -> Intent<Action> {
        keys::read(code, view, seat_context, lang)
    }

    fn explain(refusal: &Refusal, _: &Action, _: &View, lang: Lang) -> String {
        scene::refusal_text(refusal, lang)
    }

    fn hints(view: &View, legal: &[Action]) -> Vec<&'static str> {
        board_text::hints(view, legal)
    }

    fn help(lang: Lang, text_mode: bool) -> Screen {
        help_screen(Raid::ID, scene::help_picture, lang, text_mode)
    }
}
