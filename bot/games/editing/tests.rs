use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use turnstone_games::Rng;

use super::*;
use crate::commands::{Does, find};
use crate::games::{self, Entrant, Setup};

/// `None` for a command that is not an editor's.
fn run(line: &str, bench: &mut Bench<'_>) -> Option<Result<Card, String>> {
    let (form, words) = find(line).unwrap();
    assert!(form.is_admin(), "{line}");
    let Does::Edit(game) = form.does else { return None };
    let (editor, before) = (games::find(game)?.editor()?, bench.copies.clone());
    Some((editor.run)(form.last_word(), &words, bench).inspect_err(|_| bench.copies = before))
}

fn bench(community: &Community, lang: Lang) -> Bench<'_> {
    Bench { community, copies: Copies::default(), lang, done: None }
}

#[test]
fn tapping_at_random_keeps_to_discord_s_limits_and_saves_only_what_can_be_played() {
    let (community, mut rng) = (Community::default(), Rng::seed_from_u64(1));
    for editor in games::GAMES.iter().filter_map(|game| game.editor()) {
        for &lang in Lang::ALL {
            let (mut bench, mut lines) = (bench(&community, lang), Vec::<String>::new());
            let mut saves = 0;
            for step in 0..300 {
                let line = lines.choose(&mut rng).filter(|_| step % 30 != 0);
                let Some(Ok(card)) = run(line.map_or(editor.home, String::as_str), &mut bench)
                else {
                    continue;
                };
                saves += usize::from(bench.done.take().is_some());
                let rows = &card.screen.buttons;
                assert!(rows.len() <= 5 && rows.iter().all(|row| row.len() <= 5), "{rows:?}");
                let data = |button: &Button| match &button.target {
                    Target::Data(data) if data.len() <= 64 => data[2..].to_owned(),
                    other => panic!("{other:?}"),
                };
                lines = rows.iter().flatten().map(data).collect();
                assert_eq!(BTreeSet::from_iter(&lines).len(), lines.len(), "{lines:?}");
                let text = card.finish(true).text;
                assert_eq!(text.clipped(1900), text);
            }
            assert!(saves >= 10, "{saves}");
            assert_eq!((editor.flaws)(&community, &bench.copies, lang), [""; 0]);
        }
    }
}

#[test]
fn a_refusal_gives_its_reason_in_the_admin_s_language() {
    let community = Community::default();
    let refusal = |lines: &[&str], lang| {
        let mut bench = bench(&community, lang);
        let results: Vec<_> = lines.iter().map(|line| run(line, &mut bench).unwrap()).collect();
        results.into_iter().find_map(Result::err).expect("a refusal")
    };
    let cut_off = ["choosestructurechanges hospital 1 -reception", "setstructurechanges"];
    let cases: [(&[&str], _, _); 9] = [
        (&["dbd setgen 1 barn"], "Barn already has one", "Амбар: здесь такое уже стоит"),
        (&["dbd setgen 1 мелница"], "Mill (mill)?", "Мельница (mill)?"),
        (&["dbd setgate 3 mill"], "1–2", "1–2"),
        (&["dbd setspawn killer woods"], "the same zone", "в одной зоне"),
        (&["dbd removegen 1", "dbd removegen 1"], "“Farm”: 6", "«Ферма» мало мест"),
        (&["setspawns hospital 1 -emergency"], "no spawner", "не осталось спавнов"),
        (&["setspawns Больница 1 theatre"], "is closed then", "в это время закрыт"),
        (&cut_off, "stage 2: a sector is cut off", "этап 2: сектор отрезан"),
        (&["choosestructurechanges mall 4"], "is the last", "последний"),
    ];
    for (lines, english, russian) in cases {
        for (lang, reason) in [(Lang::En, english), (Lang::Ru, russian)] {
            let refusal = refusal(lines, lang);
            assert!(refusal.contains(reason), "{refusal}");
        }
    }
}

#[test]
fn only_a_match_on_a_copy_is_custom_and_a_copy_that_no_longer_fits_is_skipped_and_named() {
    let community = Community::default();
    for (game, name, edit, elsewhere, [old, new]) in [
        (
            "dbd",
            "farm",
            "dbd sethatch mill @farm",
            None,
            [r#""totems":["woods","#, r#""totems":["#],
        ),
        (
            "raid",
            "hospital",
            "getchest chest hospital lobby",
            Some("getchest chest mall gallery"),
            ["surgeon", "dentist"],
        ),
    ] {
        let game = games::find(game).unwrap();
        let outcomes = |copies: &Copies| {
            let start = |seed: u64| {
                let entrants = (0..game.quick_seats()).map(Entrant::ai).collect();
                let settings = &community.settings;
                let started =
                    game.start(Setup { settings, copies, entrants, mode: "", seed }).unwrap();
                let is_there = started.config["map"] == name || started.config["location"] == name;
                assert_eq!(started.custom, started.adopted == Adopted::Copy);
                (is_there, started.adopted)
            };
            // The map is drawn anew each time, one in three.
            (0..200).map(start).find(|(is_there, adopted)| {
                assert!(*is_there || *adopted == Adopted::Nothing);
                *is_there
            })
        };
        let mut bench = bench(&community, Lang::En);
        if let Some(line) = elsewhere {
            assert!(run(line, &mut bench).unwrap().is_ok());
            assert_eq!(outcomes(&bench.copies), Some((true, Adopted::Nothing)));
        }
        assert!(run(edit, &mut bench).unwrap().is_ok());
        assert_eq!(outcomes(&bench.copies), Some((true, Adopted::Copy)));

        let copy = bench.copies.edits.get_mut(name).unwrap();
        *copy = copy.replace(old, new);
        assert_eq!(outcomes(&bench.copies), Some((true, Adopted::Skipped(name.into()))));
        assert_eq!((game.editor().unwrap().flaws)(&community, &bench.copies, Lang::En).len(), 1);
    }
}
