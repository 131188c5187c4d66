//! A chase in words: the last round's sum, what both can see, and what each choice would do.

use turnstone_games::dbd::{
    ChaseView, Ending, Exchange, Guess, Loop, Moves, Pallet, Spot, Tactic, Term, Twist, You,
};

use super::Narrator;
use super::terms::{attack_name, signed, tactic_name};
use super::wares::counter_text;
use crate::words::joined;

/// How many of the opponent's latest choices the text form lists.
const MOVES_LISTED: usize = 4;

impl Narrator<'_> {
    pub(super) fn gap(&self, chase: &ChaseView) -> String {
        let args = [("gap", chase.gap.into()), ("escape", chase.escape_gap.into())];
        self.say(&self.sided("gap"), &args)
    }

    /// What decided the round, short enough for a banner.
    pub fn exchange_headline(&self, Exchange { sum, .. }: Exchange) -> String {
        let key = match (sum.twist, sum.guess) {
            (Some(Twist::FellShort), _) if sum.after() == 0 => "guess-run-down".to_owned(),
            (Some(twist), _) => twist_key(twist).to_owned(),
            (None, Guess::Neither) if sum.after() == 0 => "guess-run-down".to_owned(),
            (None, Guess::Neither) => "guess-neither".to_owned(),
            (None, Guess::Survivor) => self.sided("guess-survivor"),
            (None, Guess::Killer) => self.sided("guess-killer"),
        };
        self.word(&key)
    }

    /// Such as "You: Vault. Killer: Lunge. You guessed right!"
    pub(super) fn exchange_moves(&self, exchange: Exchange) -> String {
        let (tactic, attack) = (
            tactic_name(exchange.moves.tactic, self.lang),
            attack_name(exchange.moves.attack, self.lang),
        );
        let args = [("tactic", (&tactic).into()), ("attack", (&attack).into())];
        format!("{} {}", self.say(&self.sided("exchange"), &args), self.exchange_headline(exchange))
    }

    /// Such as "📏 8 m, +12 guess, −12 speed = 8 m". It has room to say more than the picture.
    pub(super) fn exchange_sum(&self, exchange: Exchange, had_burst: bool) -> String {
        let sum = exchange.sum;
        let cause = |term| match term {
            Term::Delay if sum.twist == Some(Twist::Stunned) => self.word("term-stun-and-pallet"),
            Term::Sprint if had_burst => self.word("perk-sprint_burst"),
            _ => self.term(exchange, term),
        };
        let parts = sum.parts().map(|(term, metres)| format!("{} {}", signed(metres), cause(term)));
        let chase = self.you().and_then(|you| you.chase.as_ref());
        let after = match (sum.after(), chase.filter(|it| it.last == Some(exchange))) {
            (0, Some(chase)) => self.count("hit-and-new-gap", chase.gap),
            (0, None) => self.word("ruler-hit"),
            (gap, _) => self.count("metres", gap),
        };
        let terms = Vec::from_iter([self.count("metres", sum.before)].into_iter().chain(parts));
        format!("📏 {} = {after}", terms.join(", "))
    }

    /// One word for a part of the sum, which names its cause.
    pub fn term(&self, Exchange { moves, sum }: Exchange, term: Term) -> String {
        self.word(match (term, sum.twist, moves.tactic) {
            (Term::Guess, ..) => "term-guess",
            (Term::Loop, ..) => "term-loop",
            (Term::Delay, Some(Twist::Stunned), _) => "term-stun",
            (Term::Delay, Some(Twist::Blinded), _) => "term-light",
            (Term::Delay, Some(Twist::Dodged), _) => "term-miss",
            (Term::Delay, _, Tactic::Drop) if sum.guess != Guess::Killer => "pallet",
            (Term::Delay, _, Tactic::Vault) if sum.guess != Guess::Killer => "term-vault",
            (Term::Delay, ..) => "term-delay",
            (Term::Sprint, ..) => "term-sprint",
            (Term::Power, Some(Twist::Trapped), _) => "snare",
            (Term::Power, Some(Twist::Struck), _) => "term-hatchet",
            (Term::Power, ..) => "term-unseen",
            (Term::Speed, ..) => "term-speed",
            (Term::Bloodlust, ..) => "term-bloodlust",
        })
    }

    pub fn ending_word(&self, ending: Ending) -> String {
        match ending {
            Ending::Hit => self.word("ruler-hit"),
            Ending::Gap(gap) => self.count("metres", gap),
            Ending::Away => self.word("ending-away"),
            Ending::Out => self.word("ending-out"),
        }
    }

    /// The window and the pallet, or that there is neither.
    pub fn loop_parts(&self, there: Loop) -> Vec<String> {
        let window = there.window.map(|left| match left {
            0 => self.word("window-blocked"),
            _ => self.count("window-left", left),
        });
        let pallet = there.pallet.map(|pallet| match pallet {
            Pallet::Standing => self.word("pallet"),
            Pallet::Dropped => self.word("pallet-down"),
            Pallet::Broken => self.word("pallet-gone"),
        });
        let parts: Vec<_> = window.into_iter().chain(pallet).collect();
        if parts.is_empty() { vec![self.word("no-loop")] } else { parts }
    }

    /// What else bears on the round.
    pub fn chase_conditions(&self, you: &You, chase: &ChaseView) -> Vec<String> {
        let offers = |tactic| chase.forecast.iter().any(|row| row.tactic == tactic);
        let conditions = [
            (chase.too_long_to_cut_off && offers(Tactic::Vault)).then(|| self.word("too-long")),
            (chase.too_short_to_fake && offers(Tactic::Fake)).then(|| self.word("too-short")),
            (you.known(you.zone).trap == Some(Spot::Loop)).then(|| self.word("snare")),
            chase.unseen.then(|| self.word("unseen")),
            chase.ammo.map(|left| self.count("hatchets", left)),
            (chase.bloodlust > 0).then(|| self.count("bloodlust", chase.bloodlust)),
            Some(self.word(if chase.sprint_ready { "sprint-ready" } else { "sprint-spent" })),
        ];
        conditions.into_iter().flatten().collect()
    }

    /// What the opponent favours, and up to `most` of their latest choices.
    pub fn habits(&self, chase: &ChaseView, most: usize) -> String {
        let (lang, is_killer) = (self.lang, self.is_killer());
        let habit = match is_killer {
            true => chase.survivor_habit.map(|tactic| tactic_name(tactic, lang)),
            false => chase.killer_habit.map(|attack| attack_name(attack, lang)),
        };
        let name = |moves: &Moves| match is_killer {
            true => tactic_name(moves.tactic, lang),
            false => attack_name(moves.attack, lang),
        };
        let latest = &chase.history[chase.history.len().saturating_sub(most)..];
        let list = Vec::from_iter(latest.iter().map(name)).join(", ");
        let parts = [
            habit.as_ref().map(|habit| self.count("favours", habit)),
            (!list.is_empty()).then(|| self.count("so-far", &list)),
            (habit.is_none() && list.is_empty()).then(|| self.word("no-habits")),
        ];
        joined(parts, " ")
    }

    /// For the start of a chase: how to play as this killer, or against them.
    pub fn chase_tip(&self) -> String {
        match self.view.killer.map(|it| it.kind) {
            Some(kind) if self.is_killer() => self.word(&format!("tip-{}", kind.key())),
            Some(kind) => counter_text(kind, self.lang),
            None => String::new(),
        }
    }

    /// All that the close-up shows of the round to come.
    pub(super) fn chase_lines(&self, you: &You, chase: &ChaseView) -> Vec<String> {
        let there = self.view.loop_at(you.zone, you.known(you.zone));
        let facts = [self.loop_parts(there), self.chase_conditions(you, chase)].concat().join(", ");
        let attacks = Vec::from_iter(chase.attacks.iter().map(|&it| attack_name(it, self.lang)));
        let mut lines = vec![
            format!("{} {}: {facts}.", self.place(you.zone), stars(there.strength)),
            self.count("against", &attacks.join(" / ")),
        ];
        lines.extend(chase.forecast.iter().map(|row| {
            let endings = Vec::from_iter(row.endings.iter().map(|&it| self.ending_word(it)));
            format!("{}: {}.", tactic_name(row.tactic, self.lang), endings.join(" / "))
        }));
        lines.push(self.habits(chase, MOVES_LISTED));
        lines
    }
}

/// A loop's strength.
pub(super) fn stars(strength: u8) -> String {
    (0..3).map(|nth| if nth < strength { '★' } else { '☆' }).collect()
}

fn twist_key(twist: Twist) -> &'static str {
    match twist {
        Twist::Stunned => "twist-stunned",
        Twist::Blinded => "twist-blinded",
        Twist::Dodged => "twist-dodged",
        Twist::FellShort => "twist-fell-short",
        Twist::Winded => "twist-winded",
        Twist::Grabbed => "twist-grabbed",
        Twist::TooLong => "twist-too-long",
        Twist::TooShort => "twist-too-short",
        Twist::Trapped => "twist-trapped",
        Twist::Uncovered => "twist-uncovered",
        Twist::Struck => "twist-struck",
        Twist::Deflected => "twist-deflected",
        Twist::Crept => "twist-crept",
    }
}
