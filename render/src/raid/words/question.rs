//! What the viewer is asked, or is waiting for.

use turnstone_games::Id;
use turnstone_games::raid::{Offer, Order, Player, Refusal, Slide, View};

use super::gear::{boost_facts, weapon_facts};
use super::terms::{in_language, order_name};
use super::{Narrator, Thing, count, joined, say};
use crate::words::{length, length_limiter, shortened};
use crate::{Lang, Name};

const LONGEST: usize = 520;
/// No story is told beside the intro, which leaves it more room.
const LONGEST_INTRO: usize = 900;
const LONGEST_SLIDE: usize = 240;
const MOST_REASONS: usize = 3;

/// Up to three reasons, the most urgent first, or a heading and a line for each thing on offer.
/// At most 520 characters, or 900 with the intro. Nothing once the raid is over.
pub fn question(view: &View, names: &[Name], lang: Lang) -> Vec<String> {
    if view.verdict.is_some() {
        return Vec::new();
    }
    let narrator = Narrator::new(view, names, lang);
    let mut lines = narrator.request();
    lines.retain(length_limiter(LONGEST));
    if !view.intro || narrator.you().is_some_and(|you| !you.asked) {
        return lines;
    }
    let mut intro = narrator.intro();
    intro.retain(length_limiter(LONGEST_INTRO - length(&lines.join("\n")) - 1));
    [intro, lines].concat()
}

pub fn refusal_text(refusal: &Refusal, lang: Lang) -> String {
    match *refusal {
        Refusal::Over => say(lang, "refusal-over", &[]),
        Refusal::NoGhost => say(lang, "refusal-no-ghost", &[]),
        Refusal::TooDear { price } => count(lang, "refusal-too-dear", price),
        Refusal::NotNow => say(lang, "refusal-not-now", &[]),
    }
}

impl Narrator<'_> {
    fn request(&self) -> Vec<String> {
        let asked = || self.view.players.iter().filter(|player| player.asked);
        let naming = |key, wanted: fn(Option<&Offer>) -> bool| {
            let players = asked().filter(|player| wanted(player.offers.first()));
            let names = joined(players.map(|player| self.name(player.seat)), ", ");
            (!names.is_empty()).then(|| self.fill(key, "names", &names))
        };
        let lines = match self.you() {
            Some(you) if !you.asked => [
                Some(self.fill("your-order", "order", &self.standing_order(you))),
                naming("waiting-for", |_| true),
            ],
            Some(you) => match you.offers.first() {
                Some(offer) => return self.offer(you, offer),
                None => return self.most_urgent(),
            },
            None if asked().all(|player| player.offers.is_empty()) => return self.most_urgent(),
            None => [
                naming("picking-weapon", |offer| matches!(offer, Some(Offer::Weapons(_)))),
                naming("picking-upgrade", |offer| matches!(offer, Some(Offer::Upgrades(_)))),
            ],
        };
        lines.into_iter().flatten().collect()
    }

    fn most_urgent(&self) -> Vec<String> {
        let mut lines = self.reasons();
        lines.retain(length_limiter(LONGEST));
        lines.truncate(MOST_REASONS);
        if lines.is_empty() { vec![self.word("ask-order")] } else { lines }
    }

    fn standing_order(&self, you: &Player) -> String {
        let object = match you.order {
            Order::Attack(pack) => self.view.pack(pack).map(|pack| self.mention(pack)),
            Order::Move(id) | Order::Loot(id) | Order::Pry(id) | Order::Press(id) => {
                Some(self.sector(id))
            }
            Order::Guard(ally) => (ally != you.seat).then(|| self.name(ally)),
            Order::Hold | Order::Use(_) | Order::Clean => None,
        };
        joined([Some(order_name(you, self.lang)), object], " → ")
    }

    fn offer(&self, you: &Player, offer: &Offer) -> Vec<String> {
        let config = &self.view.config;
        let (heading, line): (_, &dyn Fn(Id) -> String) = match offer {
            Offer::Weapons(_) => ("pick-weapon", &|id| {
                let mut name = self.title(Thing::Weapon, id);
                if self.is_in_hand(id) {
                    name = self.fill("in-hand", "weapon", &name);
                }
                format!("{name}: {}", weapon_facts(you.wielding(id, config), self.lang))
            }),
            Offer::Upgrades(_) => ("pick-upgrade", &|id| {
                let facts = boost_facts(&config.upgrades[&id].boosts, self.lang);
                format!("{}: {facts}", self.title(Thing::Upgrade, id))
            }),
        };
        let heading = self.word(heading);
        let lines: Vec<_> = offer.choices().iter().map(|&id| format!("• {}", line(id))).collect();
        // Every choice keeps its line: if they do not all fit, each gets an equal share.
        let room = LONGEST - length(&heading) - lines.len().min(LONGEST / 2);
        let fits = lines.iter().map(|line| length(line)).sum::<usize>() <= room;
        let share = if fits { room } else { room / lines.len() };
        [heading].into_iter().chain(lines.iter().map(|line| shortened(line, share))).collect()
    }

    /// In the intro nobody has a weapon to keep yet.
    pub(super) fn is_in_hand(&self, weapon: Id) -> bool {
        !self.view.intro && self.you().is_some_and(|you| you.weapon == weapon)
    }

    fn intro(&self) -> Vec<String> {
        let location = self.view.location();
        let slide = |slide: &Slide| match slide {
            Slide::Title => {
                let lore = in_language(&location.lore, self.lang);
                Some(format!("{}. {lore}", self.location()).trim_end().to_owned())
            }
            Slide::Floors => {
                let mut areas = Vec::new();
                for place in &location.sectors {
                    if !areas.contains(&place.area) {
                        areas.push(place.area);
                    }
                }
                let areas = self.sectors(areas);
                let args = [("areas", (&areas).into()), ("n", location.waves().into())];
                Some(self.say("intro-floors", &args))
            }
            Slide::Doors => {
                let doors = joined(location.door_sectors().map(|id| self.full_name(id)), ", ");
                (!doors.is_empty()).then(|| self.fill("intro-doors", "sectors", &doors))
            }
        };
        location.intro.iter().filter_map(slide).map(|it| shortened(&it, LONGEST_SLIDE)).collect()
    }

    /// With its area, if the location has another sector of that name.
    fn full_name(&self, sector: Id) -> String {
        let name = self.sector(sector);
        let mut others = self.view.location().sectors.iter().filter(|place| place.id != sector);
        if others.any(|place| self.sector(place.id) == name) {
            return format!("{name} ({})", self.sector(self.area(sector)));
        }
        name
    }
}
