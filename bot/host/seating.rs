//! Assigns seats when a lobby starts, and keeps the previous seats in a rematch.

use turnstone_games::Level;

use crate::model::{Match, Occupant, PlayerId};

impl Match {
    /// The previous match's seats, which a rematch keeps. Empty in a secret game, which redraws
    /// roles.
    fn kept_seats(&self) -> &[Option<PlayerId>] {
        self.previous.as_ref().filter(|_| !self.is_secret()).map_or(&[], |it| &it.seats)
    }

    /// Whether the match keeps the previous match's sides, regardless of the current parties.
    pub fn keeps_sides(&self) -> bool {
        !self.kept_seats().is_empty()
    }

    /// For each seat that the lobby would start with, the index of its occupant, or `None` where
    /// the AI would fill in.
    pub fn seating(&self) -> Vec<Option<usize>> {
        let kept = self.kept_seats();
        let size = self.occupants.len().max(*self.seat_range().start());
        // Count the seats reserved for guests, or the lobby would show the others in the wrong
        // seats.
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
    pub(super) fn seated_occupants(&self) -> Vec<Occupant> {
        let seating = Self { guests: Vec::new(), ..self.clone() }.seating();
        let occupant = |index: Option<usize>| match index {
            Some(index) => self.occupants[index].clone(),
            None => Occupant::ai(Level::Normal),
        };
        seating.into_iter().map(occupant).collect()
    }

    /// The invited player for whom a rematch keeps an empty seat.
    pub fn guest_for(&self, seat: usize) -> Option<PlayerId> {
        self.kept_seats().get(seat).copied()?.filter(|player| self.is_seated_or_invited(*player))
    }

    /// The player whose progress decides which modes are unlocked: the first human in seat order.
    /// That is the host, or in a rematch the previous leader while they are seated or invited.
    pub fn mode_owner(&self) -> PlayerId {
        let person = |(seat, index): (usize, Option<usize>)| match index {
            Some(index) => self.occupants[index].player,
            None => self.guest_for(seat),
        };
        self.seating().into_iter().enumerate().find_map(person).unwrap_or(self.host)
    }

    /// Whether this is a rematch with fewer people seated or invited than played before.
    pub fn lacks_a_player(&self) -> bool {
        let before = self.previous.iter().flat_map(|it| it.seats.iter().flatten()).count();
        self.members().count() + self.awaited_guests().count() < before
    }
}
