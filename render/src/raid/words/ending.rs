//! How a raid ended.

use turnstone_games::raid::{Player, Verdict};

use super::{Narrator, Thing, joined};
use crate::words::shortened;

const LONGEST_TITLE: usize = 60;
/// As in the picture.
const STAR_PLACES: usize = 3;

impl Narrator<'_> {
    pub(super) fn ending(&self, verdict: Verdict) -> Vec<String> {
        let results = self.view.players.iter().map(|player| self.result(player));
        let cause = self.tally(&self.view.tally).filter(|_| verdict == Verdict::Defeated);
        let cause = cause.map(|line| shortened(&line, 2 * LONGEST_TITLE));
        cause.into_iter().chain(self.rewards(verdict)).chain(results).collect()
    }

    pub(super) fn verdict(&self, verdict: Verdict) -> String {
        match verdict {
            Verdict::Cleared => {
                self.fill("cleared", "location", &shortened(&self.location(), LONGEST_TITLE))
            }
            Verdict::Defeated => self.count("defeated", self.view.wave),
        }
    }

    /// The stars with their rule, and the prize, which is the same for all who get it.
    pub(super) fn rewards(&self, verdict: Verdict) -> Vec<String> {
        let view = self.view;
        let stars = match verdict {
            Verdict::Cleared => self.stars(),
            Verdict::Defeated => self.word("no-stars"),
        };
        let prize = view.players.iter().find_map(|player| player.earnings.clear).map(|clear| {
            let title = shortened(&self.title(Thing::Drop, clear.drop), LONGEST_TITLE);
            self.fill("prize", "what", &title)
        });
        let custom = view.custom.then(|| self.word("custom"));
        [Some(stars), prize, custom].into_iter().flatten().collect()
    }

    fn stars(&self) -> String {
        let stars = match self.view.stars as usize {
            won @ ..=STAR_PLACES => "★".repeat(won) + &"☆".repeat(STAR_PLACES - won),
            won => format!("★×{won}"),
        };
        let is_flawless = self.view.stars as usize >= STAR_PLACES;
        self.fill(if is_flawless { "all-stars" } else { "stars" }, "stars", &stars)
    }

    pub(super) fn result(&self, player: &Player) -> String {
        let facts = [
            self.count("kills", player.score.kills),
            self.count("taken", player.score.damage_taken),
            self.count("money", player.earnings.money),
            self.count("crystals", player.earnings.crystals),
        ];
        format!("{}: {}", self.name(player.seat), joined(facts, ", "))
    }
}
