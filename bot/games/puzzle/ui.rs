//! How the puzzle is shown and played in chat.

use turnstone_games::puzzle::{Action, Choice, Config, Puzzle, Refusal, View};
use turnstone_games::{Game, Viewer};
use turnstone_render::{Lang, Name, puzzle as scene};

use crate::chat::{Screen, Span, Text};
use crate::game_api::{
    Board, Intent, Key, MatchUi, RenderContext, SeatContext, applicable, help_screen,
};
use crate::i18n::t;

/// A phone fits this many labels in a row.
const KEYS_IN_A_ROW: usize = 4;
/// The draft that shows the second page of swaps.
const SECOND_PAGE: &str = "+";
const FIRST_PAGE: &str = "-";

pub struct Ui;

impl<P> MatchUi<Puzzle, P> for Ui {
    fn picture(view: &View, _: &[Name], lang: Lang) -> Vec<u8> {
        scene::draw(view, lang)
    }

    fn move_label(action: &Action, _: &View, _: &[Name], lang: Lang) -> String {
        t!(lang, "puzzle-move", swap = &action.0.to_string())
    }

    fn board(view: &View, &RenderContext { lang, .. }: &RenderContext<'_>) -> Board {
        let mut text_form = Text::default();
        if view.swaps_left() > 0 {
            text_form
                .push(Span::Block { text: scene::text_board(view, lang) })
                .lines(scene::text_lines(view, lang));
        }
        let (story, alt) = (scene::story(view, lang), scene::alt_text(view, lang));
        Board { headline: Some(scene::headline(view, lang)), story, alt, text_form }
    }

    fn keys(
        view: &View,
        seat: &SeatContext<Puzzle, P>,
        context: &RenderContext<'_>,
    ) -> Vec<Vec<Key>> {
        let rows = context.keyboard.rows - 1;
        let width =
            view.choices.len().div_ceil(rows).clamp(KEYS_IN_A_ROW, context.keyboard.columns);
        // A board has at most 60 swaps, and a day of wilds about 30, so two pages are enough.
        let (first, second) = view.choices.split_at(view.choices.len().min(rows * width));
        let (shown, other) =
            if seat.draft == SECOND_PAGE { (second, FIRST_PAGE) } else { (first, SECOND_PAGE) };
        let key = |choice: &Choice| Key::new(scene::choice_label(choice), Action(choice.swap));
        let mut keys: Vec<Vec<_>> =
            shown.chunks(width).take(rows).map(|row| row.iter().map(key).collect()).collect();
        keys.push(Vec::from_iter(
            (!second.is_empty()).then(|| Key::new(t!(context.lang, "puzzle-more"), other)),
        ));
        keys
    }

    fn read(code: &str, _: &View, seat: &mut SeatContext<Puzzle, P>, _: Lang) -> Intent<Action> {
        if [FIRST_PAGE, SECOND_PAGE].contains(&code) {
            code.clone_into(&mut seat.draft);
            return Intent::Redraw;
        }
        code.parse().map_or(Intent::Unknown, Intent::Act)
    }

    fn explain(refusal: &Refusal, _: &Action, _: &View, lang: Lang) -> String {
        t!(lang, if *refusal == Refusal::Over { "match-over" } else { "puzzle-no-line" })
    }

    fn hints(_: &View, _: &[Action]) -> Vec<&'static str> {
        applicable([("swap", true), ("cascade", true), ("par", true)])
    }

    fn help(lang: Lang, text_mode: bool) -> Screen {
        let draw = |lang| {
            let sample = Puzzle::start(Config::default(), 1, 0).expect("a puzzle has one seat");
            scene::draw(&sample.view(Viewer::Public), lang)
        };
        help_screen(Puzzle::ID, draw, lang, text_mode)
    }
}
