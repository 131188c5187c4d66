//! The train that takes the team to the next stage.

use super::Referee;
use crate::raid::{Alert, Event, Id, Item, Order, Player, Sector, Wave};

impl Referee<'_> {
    /// Holding heads for the train, so the question is what to grab on the way.
    pub(super) fn call_train(&mut self, boarding: Id) {
        self.begin(Wave::Train { boarding, rounds: self.config.waves.train_rounds });
        self.send_pack(100);
        self.world.post = boarding;
        for seat in self.world.seats() {
            self.command(seat, Order::Hold);
        }
        self.world.tell(Event::TrainCame(boarding));
        let ground = &self.world.ground;
        let has = |wanted: fn(&Sector) -> bool| ground.sectors.iter().any(wanted);
        let can_grab = |it: &Player| {
            has(Sector::has_loot) || (it.has(Item::Crowbar) && has(Sector::has_shut_door))
        };
        self.world
            .living_seats(can_grab)
            .into_iter()
            .for_each(|seat| self.world[seat].alert(Alert::Train));
    }

    pub(super) fn wait_for_riders(&mut self, boarding: Id, rounds: u32) {
        let late = self.world.living_seats(|player| player.sector != boarding);
        if rounds > 0 && !late.is_empty() {
            self.world.current = Wave::Train { boarding, rounds };
            // The last moment at which running still gets them there.
            for seat in late {
                if self.world.ground.distance(self.world[seat].sector, boarding) == rounds {
                    self.world[seat].alert(Alert::Train);
                }
            }
            return;
        }
        for seat in late {
            self.world.tell(Event::MissedTrain(seat));
            self.die(seat);
        }
        self.ride();
    }

    fn ride(&mut self) {
        let next = self.world.stage + 1;
        let train = self.config.site().stages[next].train.expect("the train was called for it");
        for seat in self.world.seats() {
            self.world[seat].sector = train.arrival;
            self.command(seat, Order::Hold);
        }
        self.world.packs.clear();
        self.world.post = train.arrival;
        self.world.ground.sectors.clear();
        self.world.ground.barricades.clear();
        self.world.polluted = false;
        self.world.tell(Event::TrainLeft { to: train.arrival });
        self.enter_stage(next);
        if self.world.living().next().is_some() {
            self.take_break(false);
        }
    }
}
