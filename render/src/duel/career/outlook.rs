//! What a career has and can get next, as its pictures and its words both tell it.

use turnstone_games::duel::{Career, Class, Config, Denial, Skill, SkillCard, Stat};

/// A skill on one mage's tree.
pub(super) struct Node {
    /// At the mage's rank, or at the first if the skill is not learned.
    pub card: SkillCard,
    pub rank: u8,
    pub ranks: u8,
    pub next: Option<SkillCard>,
    /// Why the next rank cannot be bought now.
    pub denial: Option<Denial>,
    pub equipped: bool,
}

/// The next prestige.
pub(super) struct Prestige {
    pub rank: u32,
    /// The level that it takes, if the mage is below it.
    pub awaited_level: Option<u32>,
    pub health: u32,
}

impl Node {
    /// `None` if the rules lack the skill.
    pub fn new(skill: Skill, career: &Career, rules: &Config) -> Option<Self> {
        let rank = career.rank(skill, rules);
        Some(Self {
            card: rules.card(skill, rank.max(1))?,
            rank,
            ranks: (1..u8::MAX).take_while(|&rank| rules.card(skill, rank).is_some()).last()?,
            next: rules.card(skill, rank + 1),
            denial: career.next_rank(skill, rules).err(),
            equipped: career.loadout(rules).contains(&skill),
        })
    }

    /// An earlier skill of the branch is not learned.
    pub fn locked(&self) -> bool {
        matches!(self.denial, Some(Denial::Requires(_)))
    }

    pub fn affordable(&self) -> bool {
        self.denial.is_none()
    }
}

impl Prestige {
    pub fn after(career: &Career, rules: &Config) -> Self {
        let rank = career.prestige.saturating_add(1);
        let mut tried = career.clone();
        let awaited_level = match tried.take_prestige(rank, rules) {
            Err(Denial::NotEarned { level }) => Some(level),
            _ => None,
        };
        tried.prestige = rank;
        let [now, then] = [career, &tried].map(|career| career.stat(Stat::Health, rules));
        Self { rank, awaited_level, health: then.saturating_sub(now) }
    }
}

/// Each from its root.
pub(super) fn branches(career: &Career, rules: &Config, class: Class) -> Vec<Vec<Node>> {
    let mut cards = rules.tree();
    cards.retain(|card| card.class == class);
    let nodes = |branch: &[SkillCard]| {
        branch.iter().filter_map(|card| Node::new(card.skill, career, rules)).collect()
    };
    cards.chunk_by(|one, other| one.branch == other.branch).map(nodes).collect()
}

/// How far gold could take a stat.
pub(super) fn highest_rank(stat: Stat, career: &Career, rules: &Config) -> u8 {
    let mut rich = career.clone();
    rich.gold = u64::MAX;
    while rich.train(stat, rich.trained(stat).saturating_add(1), rules).is_ok() {}
    rich.trained(stat)
}
