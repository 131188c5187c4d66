//! Players who follow a fixed habit, and never read the board.

use turnstone_games::dungeon::{Action, Decision, Key, Odds, Prize, Stat, View};

/// A habit that waits to be a match for the orcs gives up waiting at this depth.
const LAST_DEPTH: u32 = 11;

#[derive(Clone, Copy, Debug)]
pub struct Habit {
    /// The skills that it casts whenever it can with an enemy beside it, in this order. With any,
    /// it uses its items as well.
    pub skills: &'static [Key],
    /// It presses whatever is marked as an answer to the heavy attack on its tile.
    pub answers: bool,
    /// It holds a narrow place whenever there is one.
    pub holds: bool,
    /// It takes the way to a camp, a shrine or a stranger if there is one, and else the first.
    pub cautious: bool,
}

const NEAREST: Habit = Habit { skills: &[], answers: false, holds: false, cautious: false };
const SKILLS: Habit = Habit { skills: &Key::ALL, ..NEAREST };
const BIGGEST_FIRST: &[Key] = &[Key::R, Key::E, Key::W, Key::Q];

pub const HABITS: [(&str, Habit); 7] = [
    ("always the nearest enemy", NEAREST),
    ("always Hold, and the safe way", Habit { holds: true, cautious: true, ..NEAREST }),
    ("every skill at once, Q first", SKILLS),
    ("every skill at once, R first", Habit { skills: BIGGEST_FIRST, ..SKILLS }),
    ("every skill, Hold and the safe way", Habit { holds: true, cautious: true, ..SKILLS }),
    ("the marked answer, else the nearest", Habit { answers: true, ..NEAREST }),
    ("the marked answer, else every skill", Habit { answers: true, ..SKILLS }),
];

impl Habit {
    /// Every habit takes the first talent and item on offer, rests below half health, and climbs
    /// when it is told that it is a match for the orcs.
    pub fn choose(self, view: &View, legal: &[Action]) -> Action {
        let (own, hero) = (view.own.as_ref().unwrap(), view.hero());
        let health = hero.stats[Stat::Health];
        let rest = (health.current < health.max() / 2).then_some(Action::Rest);
        let wishes = match view.decision {
            Decision::Fight => self.fight(view, legal),
            Decision::Talent => vec![Action::Talent(own.talents[0])],
            Decision::Goal => vec![Action::Pursue(own.shop.goals[0])],
            Decision::Event => vec![Action::Choose(0), Action::Leave],
            Decision::Artifact if self.cautious => vec![Action::Leave],
            Decision::Artifact => vec![Action::Wear, Action::Leave],
            Decision::Orcs => vec![Action::Fight],
            Decision::Way if view.odds == Some(Odds::Good) || view.depth >= LAST_DEPTH => {
                vec![Action::Surface]
            }
            Decision::Way => {
                let mut exits = view.exits.clone();
                let is_guarded = |prize| matches!(prize, Some(Prize::Hero | Prize::Hoard));
                exits.sort_by_key(|exit| self.cautious && is_guarded(exit.way.prize));
                rest.into_iter().chain(exits.iter().map(|exit| exit.action)).collect()
            }
            Decision::Onward | Decision::Follow => rest.into_iter().collect(),
        };
        let mut wishes = wishes.into_iter().chain([Action::Explore, Action::Wait]);
        wishes.find(|wish| legal.contains(wish)).unwrap()
    }

    fn fight(self, view: &View, legal: &[Action]) -> Vec<Action> {
        let mut wishes = Vec::new();
        wishes.extend(view.own.iter().flat_map(|own| &own.answers).filter(|_| self.answers));
        let is_engaged = view.foes.iter().any(|foe| foe.pos.distance(view.hero().pos) == 1);
        if is_engaged && !self.skills.is_empty() {
            wishes.extend(self.skills.iter().map(|&key| Action::Cast(key, None)));
            wishes.extend(legal.iter().filter(|it| matches!(it, Action::Use(_))));
        }
        wishes.extend(self.holds.then_some(Action::Hold));
        wishes.push(Action::Fight);
        wishes
    }
}
