use super::*;
use crate::fluent_keys::message_references;

fn name(given: &str) -> Name {
    Name { given: given.into(), fallback: "Player 7".into() }
}

fn veteran(game: &'static str) -> Panel {
    let figures = [("level", 31), ("kills", 999_999_999), ("escapes", 0)];
    Panel {
        game,
        title: "Испытание DbD".into(),
        played: 99_999,
        won: 21_021,
        place: Some(10_000),
        figures: figures.map(|(label, number)| (label.into(), number)).into(),
    }
}

fn untried(game: &'static str) -> Panel {
    Panel { game, title: "Rune duel".into(), ..Panel::default() }
}

#[test]
fn a_card_holds_its_words_and_is_within_budget() {
    let games = ["duel", "dbd", "raid", "dungeon"];
    let casts = [games.map(veteran), games.map(untried), ["chess"; 4].map(untried)];
    for (panels, given) in casts.iter().zip([&"Щ".repeat(32), "山田\0", ""]) {
        for &lang in Lang::ALL {
            let canvas = card::paint(&name(given), panels, lang);
            assert_eq!(canvas.cut, [""; 0]);
            assert!(canvas.png().len() <= 150_000);
        }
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
    let (picture, words) = forms(veteran("raid"));
    for change in changes {
        let mut other = veteran("raid");
        change(&mut other);
        let other = forms(other);
        assert!(other.0 != picture && other.1 != words);
    }
}

#[test]
fn the_text_counts_in_each_language_and_invites_a_first_try() {
    let played = Panel { played: 21, won: 3, place: Some(2), ..untried("dbd") };
    assert_eq!(
        text(&[played, untried("duel")], Lang::Ru),
        [
            "3 победы в 21 партии",
            "Rune duel: 3 победы из 21 · 2-е место среди всех",
            "Rune duel: Партий пока нет. Руны разложены, соперник ждёт.",
        ]
    );
    assert_eq!(card::grouped(12_005_040), "12 005 040");
}

#[test]
fn both_languages_have_the_same_sentences() {
    assert_eq!(message_references(SOURCES[0].1), message_references(SOURCES[1].1));
}
