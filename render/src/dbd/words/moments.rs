//! Finds, among what a player noticed, the moment of their own that a picture should show.

use turnstone_games::Seat;
use turnstone_games::dbd::{Event, Exchange, Health};

use super::Narrator;

impl Narrator<'_> {
    /// The viewer's events, the newest first.
    fn own_events(&self) -> impl Iterator<Item = Event> {
        self.you().into_iter().flat_map(|_| self.view.events.iter().rev().map(|it| it.event))
    }

    /// The round that led to this view: that of the running chase, or the one that ended the last.
    pub fn last_exchange(&self) -> Option<Exchange> {
        match &self.you()?.chase {
            Some(chase) => chase.last,
            None => self.own_events().find_map(|event| match event {
                Event::Exchanged(exchange) => Some(exchange),
                _ => None,
            }),
        }
    }

    /// The survivor whom the last round of the viewer's chase downed, while they still lie there.
    pub fn just_downed(&self) -> Option<Seat> {
        let you = self.you().filter(|you| you.chase.is_none())?;
        let victim = self.last_exchange()?.moves.survivor;
        let is_fresh = match self.survivor() {
            Some(me) => me.plight.is_some(),
            None => you.sighting(victim).is_some_and(|it| it.zone == you.zone),
        };
        (is_fresh && self.view.card(victim).health == Health::Downed).then_some(victim)
    }

    /// Whether the picture is of a chase or its end, and not of the map.
    pub fn is_close_up(&self) -> bool {
        self.you().is_some_and(|you| you.chase.is_some()) || self.just_downed().is_some()
    }

    /// The latest hooking, rescue, snare or getaway in which the viewer had a part.
    pub fn moment(&self) -> Option<Event> {
        let is_party = |seat| self.is_killer() || self.view.seat == Some(seat);
        self.own_events().find(|&event| match event {
            Event::Hooked { .. } | Event::Unhooked(_) => self.is_killer(),
            Event::Rescued { .. } | Event::Trapped(..) => true,
            Event::BrokeFree(seat) | Event::ChaseLost(seat) => is_party(seat),
            Event::ChaseGivenUp(seat) => self.view.seat == Some(seat),
            _ => false,
        })
    }

    pub fn is_unhooking(event: Event) -> bool {
        matches!(event, Event::Unhooked(_) | Event::Rescued { .. } | Event::BrokeFree(_))
    }
}
