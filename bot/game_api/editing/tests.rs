use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use turnstone_games::Rng;
use turnstone_render::Lang;

use super::testing::{new_context, run};
use crate::chat::{Button, Target};
use crate::game_api::games;
use crate::model::Community;

#[test]
fn tapping_at_random_keeps_to_discord_s_limits_and_saves_only_what_can_be_played() {
    let (community, mut rng) = (Community::default(), Rng::seed_from_u64(1));
    for editor in games().iter().filter_map(|game| game.info().editor) {
        for &lang in Lang::BUILT_IN {
            let (mut context, mut lines) = (new_context(&community, lang), Vec::<String>::new());
            let mut saves = 0;
            for step in 0..300 {
                let line = lines.choose(&mut rng).filter(|_| step % 30 != 0);
                let Some(Ok(card)) = run(line.map_or(editor.home, String::as_str), &mut context)
                else {
                    continue;
                };
                saves += usize::from(context.log_line.take().is_some());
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
            assert_eq!((editor.problems)(&community, &context.copies, lang), [""; 0]);
        }
    }
}
