//! What the viewer is asked, or is waiting for.

use turnstone_games::Id;
use turnstone_games::raid::{Order, Phase, Player, Refusal, Slide, View};

use super::gear::{affinity_text, twist_text};
use super::terms::{in_language, order_name};
use super::{Narrator, Thing, count, joined, say};
use crate::words::{length, length_limiter, shortened};
use crate::{Lang, Name};

const LONGEST: usize = 520;
/// No story is told beside the intro, which leaves it more room.
const LONGEST_INTRO: usize = 750;
const LONGEST_SLIDE: usize = 240;
const MOST_REASONS: usize = 3;

/// Up to three reasons for an order, the most urgent first; or a line for each thing on offer; or
/// what a plan needs. At most 520 characters, or 750 with the intro. Nothing once the raid is over.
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
    intro.retain(length_limiter(LONGEST_INTRO.saturating_sub(length(&lines.join("\n")) + 1)));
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
        let view = self.view;
        let naming = |key: &str| {
            let asked = view.players.iter().filter(|player| player.asked);
            let names = joined(asked.map(|player| self.name(player.seat)), ", ");
            (!names.is_empty()).then(|| self.fill(key, "names", &names))
        };
        let lines = match (self.you(), view.offer(), &view.forecast) {
            (Some(you), Some(offer), _) => return self.offer(you, offer, LONGEST),
            (Some(you), ..) if !you.asked => {
                let order = self.fill("your-order", "order", &self.standing_order(you));
                [view.forecast.is_none().then_some(order), naming("waiting-for")]
            }
            (None, ..) if view.phase == Phase::Offers => [naming("picking"), None],
            (.., Some(forecast)) => return self.plan(forecast),
            (.., None) => return self.most_urgent(),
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
            Order::Hold | Order::Use(_) | Order::Ability => None,
        };
        joined([Some(order_name(you, self.lang)), object], " → ")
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
        let twist = self.view.config.twists.iter().next().map(|(&id, twist)| {
            format!("🌀 {}: {}.", self.title(Thing::Twist, id), twist_text(twist, self.lang))
        });
        let mut slides = location.intro.iter().filter_map(slide);
        let lines = [twist, slides.next(), affinity_text(location, self.lang)];
        lines.into_iter().flatten().chain(slides).map(|it| shortened(&it, LONGEST_SLIDE)).collect()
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
