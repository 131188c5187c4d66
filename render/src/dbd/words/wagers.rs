//! The words of a skill check, and of the choices after a down.

use turnstone_games::dbd::{Plight, Role, Signal, SkillCheck, Stake};

use super::Narrator;
use super::terms::signed;

impl Narrator<'_> {
    pub fn skill_check(&self) -> Option<SkillCheck> {
        self.survivor()?.skill_check
    }

    /// What the risky answer and the safe one would do.
    pub fn wager_terms(&self, SkillCheck { odds, stake, .. }: SkillCheck) -> [String; 2] {
        let odds = ("odds", odds.into());
        match stake {
            Stake::Repair { gain, loss, seconds } => [
                self.say("terms-commit", &[odds, ("gain", gain.into()), ("loss", loss.into())]),
                self.count("terms-ease-off", seconds),
            ],
            Stake::HookTime { seconds } => {
                [self.say("terms-slip", &[odds, ("n", seconds.into())]), self.word("terms-hold-on")]
            }
            Stake::Life => [self.say("terms-life", &[odds]), self.word("terms-hold-on")],
        }
    }

    /// What moved the odds, if anything did.
    pub fn odds_causes(&self, check: SkillCheck) -> Option<String> {
        let causes = [
            ("cause-injury", -i32::from(check.injury)),
            ("cause-fear", -i32::from(check.fear)),
            ("cause-help", check.help.into()),
        ];
        let told = causes.into_iter().filter(|cause| cause.1 != 0);
        let told = Vec::from_iter(told.map(|(key, change)| self.count(key, &signed(change))));
        (!told.is_empty()).then(|| self.count("causes", &told.join(", ")))
    }

    /// The facts, and what wiggling and going limp would do.
    pub fn plight_terms(&self, plight: Plight) -> [String; 3] {
        let wiggle = [("free", plight.wiggle_time.into()), ("delay", plight.wiggle_delay.into())];
        let limp = plight.limp_bonus.map(|bonus| self.count("terms-limp", bonus));
        [
            self.count("nearest-hook", plight.nearest_hook),
            self.say("terms-wiggle", &wiggle),
            limp.unwrap_or_else(|| self.word("terms-limp-last")),
        ]
    }

    /// For the killer: how long they can carry someone who wiggles.
    pub fn grip_note(&self) -> String {
        match self.you().map(|you| &you.role) {
            Some(Role::Killer(me)) => self.count("grip-note", me.grip.unwrap_or(0)),
            _ => String::new(),
        }
    }

    /// For the hooked: who has said that they are coming, or else how many could.
    pub fn hope_of_rescue(&self) -> String {
        let mut calls = self.survivor().into_iter().flat_map(|me| &me.signals);
        let is_standing = |seat| self.view.card(seat).health.is_standing();
        match calls.find(|call| call.signal == Signal::Rescuing && is_standing(call.from)) {
            Some(call) => self.say("help-is-coming", &[("name", self.name(call.from).into())]),
            None => {
                let free =
                    self.view.survivors.iter().filter(|it| it.health.is_standing() && !it.chased);
                self.count("help-may-come", free.count())
            }
        }
    }
}
