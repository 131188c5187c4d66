//! Sums up what a tap did, however many turns it took.

use super::{Event, FoeId, Mark, Pos, Recap, Who};

/// The oldest give way to more.
const MOST_EVENTS: usize = 60;

impl Recap {
    pub(super) fn tell(&mut self, event: Event) {
        if !self.events.iter_mut().any(|earlier| earlier.absorb(event)) {
            if self.events.len() >= MOST_EVENTS {
                self.events.remove(0);
            }
            self.events.push(event);
        }
    }

    pub(super) fn mark(&mut self, who: Who, foe: Option<FoeId>, pos: Pos) -> &mut Mark {
        let known = self.marks.iter().position(|mark| (mark.who, mark.foe) == (who, foe));
        let (critical, dodged, died) = (false, false, false);
        let mark = match known {
            Some(index) => &mut self.marks[index],
            None => self.marks.push_mut(Mark {
                who,
                foe,
                pos,
                damage: 0,
                healed: 0,
                critical,
                dodged,
                died,
            }),
        };
        mark.pos = pos;
        mark
    }
}

impl Event {
    /// Takes in a later event, if that is more of the same.
    fn absorb(&mut self, later: Self) -> bool {
        use Event::*;
        let add = |sum: &mut u32, more: u32| *sum = sum.saturating_add(more);
        match (self, later) {
            (
                Hurt { target, cause, amount, hits, crits },
                Hurt { target: whom, cause: why, amount: more, hits: again, crits: critical },
            ) if (*target, *cause) == (whom, why) => {
                add(amount, more);
                add(hits, again);
                add(crits, critical);
            }
            (Healed { target, amount }, Healed { target: whom, amount: more })
                if *target == whom =>
            {
                add(amount, more);
            }
            (Dodged { seat, times }, Dodged { seat: who, times: more }) if *seat == who => {
                add(times, more);
            }
            (Killed { kind, count }, Killed { kind: what, count: more }) if *kind == what => {
                add(count, more);
            }
            (
                Gained { seat, gold, experience },
                Gained { seat: who, gold: more, experience: taught },
            ) if *seat == who => {
                add(gold, more);
                add(experience, taught);
            }
            (LevelledUp { seat, level }, LevelledUp { seat: who, level: new }) if *seat == who => {
                *level = new;
            }
            (Learnt { seat, key, rank, .. }, Learnt { seat: who, key: which, rank: new, .. })
                if (*seat, *key) == (who, which) =>
            {
                *rank = new;
            }
            (Arrived { depth }, Arrived { depth: new }) => *depth = new,
            (OrcsGrew { level }, OrcsGrew { level: new }) => *level = new,
            (Bought { .. } | Sold { .. } | Follows { .. }, _) => return false,
            (earlier, _) => return *earlier == later,
        }
        true
    }
}
