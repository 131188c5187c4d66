//! A finished match, played again from its input log.

use serde::Deserialize;
use turnstone_games::{Seat, Snapshot, Status, Viewer};
use turnstone_render::{Lang, Name};

use super::ChatGame;
use crate::host::Logged;

/// Makes an animated GIF of a match.
pub type Filming<G> = fn(Recording<G>, &[Name], Lang) -> Option<Vec<u8>>;

/// Puts a match into lines of words.
pub type Telling<G> = fn(Recording<G>, &[Name], Lang) -> Option<Vec<String>>;

pub struct Recording<G: ChatGame> {
    pub start: G,
    pub actions: Vec<(Seat, G::Action)>,
    /// The public's, at the start and after each input.
    pub views: Vec<G::View>,
}

impl<G: ChatGame> Recording<G> {
    /// `None` unless today's rules take the log to the very end that was stored.
    pub fn of(log: &[Logged], end: &Snapshot) -> Option<Self> {
        let (Logged::Start { config, seats, seed }, inputs) = log.split_first()? else {
            return None;
        };
        let mut game = G::start(G::Config::deserialize(config).ok()?, *seats, *seed).ok()?;
        let views = vec![game.view(Viewer::Public)];
        let mut recording = Self { start: game.clone(), actions: Vec::new(), views };
        for input in inputs {
            match input {
                Logged::Start { .. } => return None,
                Logged::Act { seat, action, .. } => {
                    let action = action.parse().ok()?;
                    game.act(*seat, &action).ok()?;
                    recording.actions.push((*seat, action));
                }
                Logged::Leave { seat } => game.leave(*seat),
                Logged::Grant { favour } => game.grant(favour, Lang::default()).ok()?,
            }
            recording.views.push(game.view(Viewer::Public));
        }
        // Loading first brings an older release's snapshot to today's form.
        let is_same = G::load(end).ok()?.save() == game.save();
        (is_same && matches!(game.status(), Status::Over(_))).then_some(recording)
    }
}
