//! The two halves of the hall, and who stands in each.

use turnstone_games::Seat;
use turnstone_games::duel::{Ending, MageView, View};

use super::style::WIDTH;
use crate::paint::{Align, Rect};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub fn of(seat: Seat, view: &View) -> Self {
        if view.format.side(seat) == 0 { Self::Left } else { Self::Right }
    }

    pub fn seats(self, view: &View) -> Vec<Seat> {
        mages(view).map(|(seat, _)| seat).filter(|&seat| Self::of(seat, view) == self).collect()
    }

    /// Mirrors a place that is given for the left side.
    pub fn place(self, left: Rect) -> Rect {
        match self {
            Self::Left => left,
            Self::Right => Rect { x: WIDTH - left.right(), ..left },
        }
    }

    pub fn outwards(self) -> Align {
        match self {
            Self::Left => Align::Left,
            Self::Right => Align::Right,
        }
    }
}

pub(super) fn mages(view: &View) -> impl Iterator<Item = (Seat, &MageView)> {
    (0..).map(Seat).zip(&view.mages)
}

/// Whether some side has several mages, so that it matters who is meant.
pub(super) fn crowded(view: &View) -> bool {
    view.mages.len() > Side::BOTH.len()
}

pub(super) fn winner(view: &View) -> Option<Side> {
    let (Ending::Defeated { winner } | Ending::Resigned { winner }) = view.ending?;
    Some(Side::of(winner, view))
}

/// The seats of the winning side that share its victory.
pub(super) fn victors(side: Side, view: &View) -> Vec<Seat> {
    let mut seats = side.seats(view);
    let shares = |seat: &Seat| {
        let mage = &view.mages[seat.index()];
        !mage.resigned && !mage.disqualified
    };
    // The banner needs a name.
    if seats.iter().any(shares) {
        seats.retain(shares);
    }
    seats
}

/// The key of the word for why a mage takes no more turns.
pub(super) fn out(mage: &MageView) -> Option<&'static str> {
    if mage.resigned { Some("out-resigned") } else { (mage.health == 0).then_some("out-fallen") }
}
