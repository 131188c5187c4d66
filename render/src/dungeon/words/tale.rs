//! How a run begins, and how it ends.

use turnstone_games::dungeon::{Kit, Verdict};

use super::Narrator;
use super::dilemma::dilemma;
use crate::words::capitalised;

impl Narrator<'_> {
    pub(super) fn premise(&self) -> Vec<String> {
        let goal =
            self.view.bosses_left.map_or(self.word("goal"), |it| self.fill("goal-short", it));
        let mut lines = vec![self.about_the_ship("premise"), goal];
        let ways = dilemma(self.view, self.lang).into_iter().flat_map(|it| it.alternatives);
        lines.extend(ways.map(|way| way.line()));
        lines
    }

    pub(super) fn ending(&self, verdict: Verdict) -> Vec<String> {
        let view = self.view;
        let mut lines = match (verdict, view.hero().fallen) {
            (Verdict::Won, _) if view.depth > 0 => vec![self.word("won-short")],
            (Verdict::Won, _) => vec![self.word("won"), self.about_the_ship("epilogue")],
            (Verdict::GaveUp, _) => vec![self.about_all("gave-up", &[])],
            (Verdict::Died, Some(cause)) if self.is_solo() => {
                let fall = capitalised(&self.fall(view.focus, cause));
                vec![format!("☠️ {fall}"), self.fill("epitaph", view.depth)]
            }
            (Verdict::Died, _) => vec![self.word("wiped"), self.fill("epitaph", view.depth)],
        };
        lines.push(self.say("record", &[("depth", view.deepest.into()), ("n", view.days.into())]));
        for hero in &view.heroes {
            let args = [("level", hero.level.into()), ("n", hero.kills.into())];
            let score = self.say("score", &args);
            if self.is_solo() {
                lines.push(capitalised(&score));
                continue;
            }
            let killer = hero.fallen.map(|cause| format!(" ☠️ {}", self.cause(cause)));
            lines.push(format!("{}: {score}{}", self.name(hero.seat), killer.unwrap_or_default()));
        }
        lines
    }

    /// The ship is the reader's own if they play Jor Jarrus.
    fn about_the_ship(&self, key: &str) -> String {
        let is_captain = self.is_solo() && self.view.hero().kit == Kit::Jor;
        self.say(key, &[("who", if is_captain { "captain" } else { "crew" }.into())])
    }
}
