//! A sample of each game's pictures, in which `turnstone check` looks for text that does not fit.

use std::collections::BTreeMap;

use rand::SeedableRng;
use turnstone_games::{Level, Rng, Status, Viewer};
use turnstone_render::{Lang, Name, bestiary};

use super::{DynGame, Entrant, GameHandler, MenuRequest, Names, RenderContext, Setup};
use crate::chat::KeyboardLimits;
use crate::model::Copies;

/// How many of a match's first moves are all drawn. Of the rest, one in [`STRIDE`] is.
const FIRST_MOVES: usize = 8;
const STRIDE: usize = 9;
const MOST_MOVES: usize = 400;

/// Draws the game's help, its menus, its bestiary and a match between AI players. Each picture is
/// given to `draw` as a function of the language.
pub fn sample_pictures(game: &dyn DynGame, mut draw: impl FnMut(&dyn Fn(Lang))) {
    draw(&|lang| drop(game.help(lang, false)));
    for spec in game.info().commands.iter().filter(|spec| spec.handler == GameHandler::Menu) {
        draw(&|lang| {
            let request = MenuRequest {
                menu: spec.last_word(),
                words: &[],
                alias: "Ann",
                running: &[],
                lang,
            };
            game.menu(&request, &mut "{}".to_owned()).map(|card| card.finish(false));
        });
    }
    for mut entry in game.bestiary("{}") {
        entry.kills = u32::MAX.into();
        draw(&|lang| drop(bestiary::page(&entry, 1, 1, lang)));
    }

    let seats = game.info().quick_seats;
    let (settings, copies, entrants) =
        (&BTreeMap::new(), &Copies::default(), (0..seats).map(Entrant::ai).collect());
    let setup = Setup { settings, copies, entrants, mode: "", seed: 1, day: None, levelled: false };
    let Ok(mut played) = game.start(setup).map(|started| started.game) else { return };
    let names = vec![Name::new("Ann", "Ann"); seats];
    let (names, mut rng) = (Names { written: names.clone(), drawn: names }, Rng::seed_from_u64(1));
    for number in 0..MOST_MOVES {
        let seat = match played.status() {
            Status::Waiting(prompt) => Some(prompt.seats[0]),
            Status::Over(_) => None,
        };
        if number < FIRST_MOVES || number % STRIDE == 0 || seat.is_none() {
            draw(&|lang| {
                let context = RenderContext::new(&names, lang, KeyboardLimits::SMALL);
                played.picture(seat.map_or(Viewer::Public, Viewer::Seat), &context);
            });
        }
        let Some(seat) = seat else { return };
        played.act(seat, &played.ai_action(seat, Level::Easy, &mut rng));
    }
}
