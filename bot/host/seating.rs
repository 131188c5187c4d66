//! Who sits where when a lobby starts, and what a rematch keeps of the match before it.

use turnstone_games::Level;

use crate::model::{Match, Occupant, PlayerId};

impl Match {
    /// The seats that a rematch gives back. Secret roles are drawn anew.
    fn kept_seats(&self) -> &[Option<PlayerId>] {
        self.previous.as_ref().filter(|_| !self.is_secret()).map_or(&[], |it| &it.seats)
    }

    /// Whether the sides are those of the previous match, whatever parties have formed since.
    pub fn keeps_sides(&self) -> bool {
        !self.kept_seats().is_empty()
    }

    /// For each seat that the lobby would start with, the index of its occupant, or `None` where
    /// the AI would fill in.
    pub fn seating(&self) -> Vec<Option<usize>> {
        let kept = self.kept_seats();
        let size = self.occupants.len().max(*self.seat_range().start());
        // A seat that is still kept for a guest counts, or the others would be shown moved up.
        let size = size.max(self.occupants.len() + self.awaited_guests().count());
        let (mut seats, mut newcomers) = (vec![None; size], Vec::new());
        for (index, occupant) in self.occupants.iter().enumerate() {
            let mut own = seats.iter_mut().zip(kept);
            match own.find(|(seat, player)| seat.is_none() && **player == occupant.player) {
                Some((seat, _)) => *seat = Some(index),
                None => newcomers.push(index),
            }
        }
        for (seat, index) in seats.iter_mut().filter(|seat| seat.is_none()).zip(newcomers) {
            *seat = Some(index);
        }
        seats
    }

    /// The occupants by seat, if the lobby started now without any more guests.
    pub(super) fn table(&self) -> Vec<Occupant> {
        let seating = Self { guests: Vec::new(), ..self.clone() }.seating();
        let occupant = |index: Option<usize>| match index {
            Some(index) => self.occupants[index].clone(),
            None => Occupant::ai(Level::Normal),
        };
        seating.into_iter().map(occupant).collect()
    }

    /// Whose progress decides which modes are open: the first person at the table. That is the
    /// host, or in a rematch whoever led before, for as long as their seat is kept.
    pub fn mode_owner(&self) -> PlayerId {
        let person = |(seat, index): (usize, Option<usize>)| match index {
            Some(index) => self.occupants[index].player,
            None => self.kept_seats().get(seat).copied()?.filter(|player| self.expects(*player)),
        };
        self.seating().into_iter().enumerate().find_map(person).unwrap_or(self.host)
    }

    /// Whether it is a rematch with fewer people seated or invited than played before.
    pub fn lacks_a_player(&self) -> bool {
        let before = self.previous.iter().flat_map(|it| it.seats.iter().flatten()).count();
        self.members().count() + self.awaited_guests().count() < before
    }
}
