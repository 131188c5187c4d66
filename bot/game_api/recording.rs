//! Replays a match from its input log.

use serde::Deserialize;
use turnstone_games::{Seat, Snapshot, Status, Viewer, with_content};
use turnstone_render::{Lang, Name};

use super::ui::MatchUi;
use super::{ChatGame, Recording};
use crate::model::LogEntry;

/// Replays a log. `None` unless the current rules lead to a finished match equal to `end`.
pub fn recording_of<G: ChatGame>(log: &[LogEntry], end: &Snapshot) -> Option<Recording<G>> {
    let mut game = start::<G>(log)?;
    let views = vec![game.view(Viewer::Public)];
    let mut recording = Recording { start: game.clone(), actions: Vec::new(), views };
    for input in &log[1..] {
        recording.actions.extend(play(&mut game, input)?);
        recording.views.push(game.view(Viewer::Public));
    }
    // Loading and saving upgrades an older release's snapshot to the current format.
    let is_same = G::load(end).ok()?.save() == game.save();
    (is_same && matches!(game.status(), Status::Over(_))).then_some(recording)
}

/// A label for each move in the log, and `None` for other entries. Labels stop at the first entry
/// that the current rules refuse.
pub fn move_labels<G: ChatGame>(
    log: &[LogEntry],
    names: &[Name],
    lang: Lang,
) -> Vec<Option<String>> {
    let mut labels = vec![None; log.len()];
    let Some(mut game) = start::<G>(log) else { return labels };
    for (input, label) in log.iter().zip(&mut labels).skip(1) {
        let before = match input {
            LogEntry::Act { seat, .. } => Some(game.view(Viewer::Seat(*seat))),
            _ => None,
        };
        let Some(played) = play(&mut game, input) else { break };
        *label =
            played.zip(before).map(|((_, it), view)| G::Ui::move_label(&it, &view, names, lang));
    }
    labels
}

fn start<G: ChatGame>(log: &[LogEntry]) -> Option<G> {
    let LogEntry::Start { config, content, seats, seed } = log.first()? else { return None };
    let config = match content {
        Some(content) => with_content(config, content).ok()?,
        None => config.clone(),
    };
    G::start(G::Config::deserialize(config).ok()?, *seats, *seed).ok()
}

/// Applies one log entry. Returns `None` if it is refused, and `Some(None)` if it is not a move.
fn play<G: ChatGame>(game: &mut G, input: &LogEntry) -> Option<Option<(Seat, G::Action)>> {
    match input {
        LogEntry::Start { .. } => return None,
        LogEntry::Act { seat, action, .. } => {
            let action = action.parse().ok()?;
            game.act(*seat, &action).ok()?;
            return Some(Some((*seat, action)));
        }
        LogEntry::Leave { seat } => game.leave(*seat),
        LogEntry::Funds { seat, amount } => (G::EXTRAS.funds?.set_in_match)(game, *seat, *amount),
        LogEntry::Presence { seat, presence } => _ = game.set_presence(*seat, *presence),
        LogEntry::Grant { favour } => G::EXTRAS.grant?(game, favour, Lang::default()).ok()?,
    }
    Some(None)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use rand::SeedableRng;
    use turnstone_games::{Level, Rng};

    use super::*;
    use crate::game_api::testing::names;
    use crate::game_api::{DynGame, Entrant, Setup, games};
    use crate::model::Copies;

    /// The first moves of a match between AI players.
    fn unfinished_log(kind: &dyn DynGame) -> Vec<LogEntry> {
        let (seats, seed, rng) = (kind.info().quick_seats, 1, &mut Rng::seed_from_u64(1));
        let (settings, copies) = (&BTreeMap::new(), &Copies::default());
        let entrants = (0..seats).map(Entrant::ai).collect();
        let started = kind
            .start(Setup { settings, copies, entrants, mode: "", seed, day: None, levelled: false })
            .unwrap();
        let mut game = started.game;
        let mut log = vec![kind.first_input(started.config, seats as u8, seed)];
        while let (Status::Waiting(prompt), ..40) = (game.status(), log.len()) {
            let (seat, by_ai) = (prompt.seats[0], true);
            let action = game.ai_action(seat, Level::Easy, rng);
            assert!(game.act(seat, &action));
            log.push(LogEntry::Act { seat, action, by_ai });
        }
        log
    }

    #[test]
    fn the_moves_of_an_unfinished_match_are_told_in_each_language() {
        for &game in games() {
            let log = unfinished_log(game);
            let [english, russian] = [Lang::En, Lang::Ru].map(|lang| {
                Vec::from_iter(game.move_labels(&log, &names().drawn, lang).into_iter().flatten())
            });
            assert_eq!([english.len(), russian.len()], [log.len() - 1; 2]);
            let is_cyrillic = |letter| ('а'..='я').contains(&letter);
            assert!(!english.concat().contains(is_cyrillic), "{english:?}");
            assert!(russian.concat().contains(is_cyrillic), "{russian:?}");
        }
    }

    #[test]
    fn no_move_is_put_in_words_after_one_that_the_rules_now_refuse() {
        let kind = games()[0];
        let mut log = unfinished_log(kind);
        log[2] = LogEntry::Act { seat: Seat(0), action: "dance".into(), by_ai: true };
        let labels = kind.move_labels(&log, &[], Lang::En);
        assert_eq!((labels.len(), labels.iter().flatten().count()), (log.len(), 1));
    }
}
