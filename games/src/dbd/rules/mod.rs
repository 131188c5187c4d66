//! The mechanics: how a round of orders changes the world. They name no perk, power or add-on.

mod body;
mod chase;
mod forecast;
mod generators;
mod hooks;
mod killer;
mod movement;
mod news;
mod prompts;
mod round;
mod senses;
mod sum;
mod survivor;
mod traps;
mod wagers;
mod way_out;

use super::Trial;
use super::config::Bloodpoints;
use crate::Seat;

impl Trial {
    fn pay(&mut self, seat: Seat, deed: fn(Bloodpoints) -> u16) {
        self.world[seat].score.bloodpoints += u32::from(deed(self.config().bloodpoints));
    }
}
