//! A knockout's bracket, over the numbers of a night's entrants.

use serde::{Deserialize, Serialize};

/// A binary tree in an array: node 1 is the winner, and nodes `2n` and `2n + 1` play for node `n`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bracket {
    nodes: Vec<Node>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Node {
    Undecided,
    Nobody,
    Entrant(usize),
}

impl Bracket {
    /// Draws the entrants, given strongest first, so that the strongest get the byes and the best
    /// two can meet only in the final.
    pub fn seeded(entrants: &[usize]) -> Self {
        let mut seeds = vec![0];
        while seeds.len() < entrants.len().max(2) {
            let last = 2 * seeds.len() - 1;
            seeds = seeds.into_iter().flat_map(|seed| [seed, last - seed]).collect();
        }
        let leaf = |seed: &usize| entrants.get(*seed).map_or(Node::Nobody, |&it| Node::Entrant(it));
        let mut nodes = vec![Node::Undecided; seeds.len()];
        nodes.extend(seeds.iter().map(leaf));
        let mut bracket = Self { nodes };
        bracket.pass_byes(|_| true);
        bracket
    }

    /// Sends through whoever has no opponent, or one who no longer `is_in`.
    pub fn pass_byes(&mut self, is_in: impl Fn(usize) -> bool) {
        for parent in (1..self.nodes.len() / 2).rev() {
            let sides = self.sides(parent).map(|node| match node {
                Node::Entrant(number) if !is_in(number) => Node::Nobody,
                node => node,
            });
            if let (Node::Undecided, [Node::Nobody, other] | [other, Node::Nobody]) =
                (self.nodes[parent], sides)
            {
                self.nodes[parent] = other;
            }
        }
    }

    /// The pairs who are to play each other now.
    pub fn pairs(&self) -> Vec<[usize; 2]> {
        self.open_pairs().map(|(_, pair)| pair).collect()
    }

    /// Decides the pair that `entrant` is in. With no `winner`, both are out.
    pub fn decide(&mut self, entrant: usize, winner: Option<usize>) {
        let found = self.open_pairs().find(|(_, pair)| pair.contains(&entrant));
        if let Some((parent, _)) = found {
            self.nodes[parent] = winner.map_or(Node::Nobody, Node::Entrant);
        }
    }

    pub fn is_decided(&self) -> bool {
        self.nodes[1] != Node::Undecided
    }

    /// How many rounds the entrant is, or was, from winning. `None` if they are not in the bracket.
    pub fn rounds_short(&self, entrant: usize) -> Option<u32> {
        self.furthest(entrant).map(usize::ilog2)
    }

    pub fn is_still_in(&self, entrant: usize) -> bool {
        self.furthest(entrant)
            .is_some_and(|node| node == 1 || self.nodes[node / 2] == Node::Undecided)
    }

    /// Each round from the first to the final: its nodes, each with the node that it plays for.
    pub fn rounds(&self) -> impl Iterator<Item = Vec<(Node, Node)>> {
        (1..self.nodes.len().ilog2()).rev().map(|depth| {
            (1 << depth..2 << depth).map(|node| (self.nodes[node], self.nodes[node / 2])).collect()
        })
    }

    fn furthest(&self, entrant: usize) -> Option<usize> {
        self.nodes.iter().position(|node| *node == Node::Entrant(entrant))
    }

    fn sides(&self, parent: usize) -> [Node; 2] {
        [self.nodes[2 * parent], self.nodes[2 * parent + 1]]
    }

    fn open_pairs(&self) -> impl Iterator<Item = (usize, [usize; 2])> {
        (1..self.nodes.len() / 2).rev().filter_map(|parent| {
            match (self.nodes[parent], self.sides(parent)) {
                (Node::Undecided, [Node::Entrant(a), Node::Entrant(b)]) => Some((parent, [a, b])),
                _ => None,
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(count: usize) -> Bracket {
        Bracket::seeded(&Vec::from_iter(0..count))
    }

    #[test]
    fn of_11_the_best_5_have_byes() {
        let mut first_round = of(11).pairs();
        first_round.retain(|pair| pair.iter().all(|&it| of(11).rounds_short(it) == Some(4)));
        first_round.sort_unstable();
        assert_eq!(first_round, [[5, 10], [6, 9], [7, 8]]);
        assert!((0..5).all(|seed| of(11).rounds_short(seed) == Some(3)));
    }

    #[test]
    fn any_field_takes_one_match_fewer_than_its_size_and_the_best_two_meet_last() {
        for count in 2..=128 {
            let (mut bracket, mut played) = (of(count), Vec::new());
            while let Some([a, b]) = bracket.pairs().pop() {
                bracket.decide(a, Some(a.min(b)));
                played.push([a, b]);
            }
            assert!(bracket.is_decided());
            assert_eq!((played.len(), played.last()), (count - 1, Some(&[0, 1])));
            assert_eq!((0..count).filter(|&it| bracket.is_still_in(it)).collect::<Vec<_>>(), [0]);
        }
    }

    #[test]
    fn a_leaver_and_a_pair_who_are_both_out_give_byes() {
        let mut bracket = of(4);
        bracket.decide(1, None);
        bracket.pass_byes(|_| true);
        assert!(!bracket.is_decided() && bracket.pairs() == [[0, 3]]);
        bracket.pass_byes(|number| number != 0);
        assert_eq!([3, 0, 1].map(|it| bracket.rounds_short(it)), [Some(0), Some(2), Some(2)]);
    }
}
