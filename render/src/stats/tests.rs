use super::*;
use crate::testing::assert_made_for_a_phone;

/// The theme of a game that this crate does not know.
const CHESS: Theme = Theme {
    emblem: r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2">
        <path d="M0 0h1v2h1V1H0z" fill="#00c8b4"/></svg>"##,
    accent: 0x5ce1ff,
    invitation: |_| "1. e4".into(),
};

fn name(given: &str) -> Name {
    Name::new(given, "Player 7")
}

fn veteran(theme: Theme) -> Panel {
    let figures = [("level", 31), ("kills", 999_999_999), ("escapes", 0)];
    Panel {
        theme,
        title: "Шахматный бой".into(),
        played: 99_999,
        won: 21_021,
        place: Some(10_000),
        figures: figures.map(|(label, number)| (label.into(), number)).into(),
    }
}

fn untried(theme: Theme) -> Panel {
    Panel { theme, title: "Chess".into(), ..Panel::default() }
}

/// Checks that no text is cut on a card in this theme, and that the picture is within budget.
#[track_caller]
pub(crate) fn assert_theme_fits(theme: Theme) {
    let panels = [veteran(theme), untried(theme), veteran(theme), untried(theme)];
    for given in [&"Щ".repeat(32), "山田\0", ""] {
        for &lang in Lang::BUILT_IN {
            let canvas = card::paint(&name(given), &panels, lang);
            assert_eq!(canvas.cut, [""; 0]);
            assert_made_for_a_phone(canvas.png(), 150_000);
        }
    }
}

#[test]
fn a_card_holds_its_words_and_is_within_budget() {
    assert_theme_fits(Theme::PLAIN);
    assert_theme_fits(CHESS);
}

#[test]
fn a_game_supplies_its_own_emblem_and_accent() {
    let picture = |theme| draw(&name("Ann"), &[veteran(theme), veteran(CHESS)], Lang::En);
    let plain = picture(Theme::PLAIN);
    assert!(picture(Theme { emblem: CHESS.emblem, ..Theme::PLAIN }) != plain);
    assert!(picture(Theme { accent: CHESS.accent, ..Theme::PLAIN }) != plain);
}

#[test]
fn the_card_grows_to_show_every_panel() {
    for (count, height) in [(1, 960), (4, 960), (5, 1155), (12, 2520)] {
        let mut panels = vec![veteran(CHESS); count];
        let canvas = card::paint(&name("Ann"), &panels, Lang::Ru);
        assert_eq!(canvas.cut, [""; 0]);
        let png = canvas.png();
        let reader = png::Decoder::new(std::io::Cursor::new(&png)).read_info().unwrap();
        assert_eq!(reader.info().size(), (720, height));

        // The figures are the lowest part of a panel.
        panels[count - 1].figures[2].1 += 1;
        assert!(draw(&name("Ann"), &panels, Lang::Ru) != png, "{count} panels");
    }
}

#[test]
fn every_number_shows_in_the_picture_and_in_the_text() {
    let changes: [fn(&mut Panel); 4] =
        [|it| it.won += 1, |it| it.played -= 1, |it| it.place = Some(2), |it| it.figures[2].1 += 1];
    let forms = |panel: Panel| {
        let panels = [panel];
        (draw(&name("Ann"), &panels, Lang::En), text(&panels, Lang::En))
    };
    let (picture, words) = forms(veteran(CHESS));
    for change in changes {
        let mut other = veteran(CHESS);
        change(&mut other);
        let other = forms(other);
        assert!(other.0 != picture && other.1 != words);
    }
}

#[test]
fn the_text_counts_in_each_language_and_invites_a_first_try() {
    let played = Panel { played: 21, won: 3, place: Some(2), ..untried(CHESS) };
    assert_eq!(
        text(&[played, untried(CHESS), untried(Theme::PLAIN)], Lang::Ru),
        [
            "3 победы в 21 партии",
            "Chess: 3 победы из 21 · 2-е место среди всех",
            "Chess: Партий пока нет. 1. e4",
            "Chess: Партий пока нет. До первой партии одно нажатие.",
        ]
    );
    assert_eq!(card::grouped(12_005_040), "12 005 040");
}
