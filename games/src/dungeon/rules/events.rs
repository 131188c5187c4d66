//! Events: which choices the leader can take, and what follows from them.

use super::{Field, Referee};
use crate::dungeon::floor::Pile;
use crate::dungeon::generation::named_artifact;
use crate::dungeon::player::Player;
use crate::dungeon::streams::{Purpose, stream};
use crate::dungeon::{Consequence, Encounter, Event, Find, Id, Refusal};
use crate::numbers::{chance, scale};
use crate::{Rng, Seat};

impl<'a> Field<'a> {
    /// The event that the leader stands at, if no fight is on.
    pub fn event(self) -> Option<(Id, &'a Encounter)> {
        let here = self.world.leader().body.pos;
        let pile = self.world.floor.piles.iter().find(|pile| pile.pos == here)?;
        let Find::Event(id) = pile.find else { return None };
        (!self.world.is_engaged()).then(|| (id, &self.content.events[&id]))
    }

    pub fn allow_choice(self, player: &Player, index: u8) -> Result<(), Refusal> {
        let (_, event) = self.event().ok_or(Refusal::NotNow)?;
        let choice = event.choices.get(usize::from(index)).ok_or(Refusal::NotNow)?;
        if !self.leads(player) {
            return Err(Refusal::NotLeader);
        }
        choice.gives.iter().try_for_each(|consequence| match *consequence {
            Consequence::Gold(piles @ ..0) => {
                let price = self.content.gold_in(piles.unsigned_abs(), self.world.floor.depth);
                if player.gold < price { Err(Refusal::TooDear { price }) } else { Ok(()) }
            }
            Consequence::Supplies(count @ ..0) if self.world.supplies < count.unsigned_abs() => {
                Err(Refusal::NoSupplies)
            }
            Consequence::Sacrifice if player.artifacts.is_empty() => Err(Refusal::NoArtifact),
            _ => Ok(()),
        })
    }
}

impl Referee<'_> {
    pub fn choose(&mut self, seat: Seat, index: u8) {
        let Some((event, _)) = self.field().event() else { return };
        let (choice, depth) =
            (&self.content.events[&event].choices[usize::from(index)], self.world.floor.depth);
        let rng = &mut stream(self.world.seed, Purpose::Luck, depth);
        let lucky = choice.gamble.as_ref().is_some_and(|gamble| chance(rng, gamble.chance));
        self.leave_event();
        self.world.tally.events += 1;
        self.tell(Event::Chose { event, choice: index, lucky, depth });
        for consequence in choice.consequences(lucky) {
            self.bring_about(seat, consequence, rng);
        }
    }

    /// An event is offered only once.
    pub fn leave_event(&mut self) {
        if let Some((event, _)) = self.field().event() {
            self.world.floor.piles.retain(|pile| pile.find != Find::Event(event));
        }
    }

    fn bring_about(&mut self, leader: Seat, consequence: &Consequence, rng: &mut Rng) {
        match *consequence {
            Consequence::Gold(piles) => {
                let gold = self.content.gold_in(piles.unsigned_abs(), self.world.floor.depth);
                if piles < 0 {
                    self.world[leader].gold = self.world[leader].gold.saturating_sub(gold);
                } else {
                    let players = self.world.players.iter_mut();
                    players.for_each(|player| player.gold = player.gold.saturating_add(gold));
                }
            }
            Consequence::Health(percent) => {
                for seat in self.world.living_seats() {
                    let body = &mut self.world[seat].body;
                    let amount = body.share(percent.unsigned_abs());
                    if percent < 0 {
                        body.health = body.health.saturating_sub(amount).max(1);
                    } else {
                        body.heal(amount);
                    }
                }
            }
            Consequence::Supplies(count) => {
                self.world.supplies = self.world.supplies.saturating_add_signed(count);
            }
            Consequence::Days(days) => self.pass_days(days),
            Consequence::Experience(percent) => {
                for seat in self.world.seats() {
                    let cost = self.field().level_cost(self.world[seat].body.level);
                    self.give(seat, 0, scale(cost.unwrap_or(0), percent));
                }
            }
            Consequence::Lasting(ref boosts) => {
                for seat in self.world.seats() {
                    self.improve(seat, |player| player.lasting.add(boosts));
                }
            }
            Consequence::Artifact => {
                let (pos, artifact) =
                    (self.world[leader].body.pos, named_artifact(self.content, rng));
                let pile =
                    artifact.map(|it| Pile { given: true, ..Pile::new(pos, Find::Artifact(it)) });
                self.world.floor.piles.extend(pile);
                self.vary_artifacts();
            }
            Consequence::Sacrifice => self.improve(leader, |player| {
                player.artifacts.drain(..player.artifacts.len().min(1));
            }),
        }
    }
}
