//! A night's live standings or bracket, and its podium.

use turnstone_render::community::{
    BRACKET_SLOTS, Entry, Heading, Mark, PODIUM_ENTRIES, Round, STANDINGS_ENTRIES, Slot,
    draw_bracket, draw_standings,
};

use super::NightView;
use crate::chat::{Button, Platform, Screen, Style, disable_mentions};
use crate::community::night::{PINGS_A_MESSAGE, STREAK_TO_DOUBLE, ranking, winners};
use crate::game_api::{Card, CardPicture};
use crate::i18n::t;
use crate::model::night::{Attendance, Format, Part, Stage};
use crate::model::{Bracket, Node, Tap};
use crate::screens::ranking::{entry_line, podium, points_text};
use crate::screens::title;
use crate::store::{self, Tx};
use crate::time::local_time;

impl NightView {
    pub async fn standings(&self, tx: &mut Tx) -> store::Result<Card> {
        let (night, lang, mut text) = (&self.night, self.lang, self.headline());
        let (play, is_arena) = (&night.play, night.plan.format == Format::Arena);
        let part = night.parts().find(|part| Some(part.game) == play.current_game.as_deref());
        let status = match (part, play.stage) {
            (_, Stage::Finished | Stage::CalledOff(_)) => t!(lang, "night-final"),
            (None, _) => t!(lang, "night-last-tables", tables = play.tables.len()),
            (Some(_), _) if !is_arena => t!(lang, "night-tables", tables = play.tables.len()),
            (Some(part), _) => t!(
                lang,
                "night-now",
                game = &title(part.game, lang),
                ends = &self.end_text(&part),
                tables = play.tables.len()
            ),
        };
        text.line(&status);
        let mut screen = Screen::new(text);
        if night.is_open() {
            screen.text.line(t!(lang, if is_arena { "night-scoring" } else { "night-where" }));
            let join =
                self.button(if is_arena { "night-join-or-table" } else { "my-view" }, "join");
            let watch = Button::new(t!(lang, "watch"), Tap::Command("watch".into()));
            screen = screen
                .row([join.styled(Style::Primary), watch])
                .row([self.button("night-manage", "manage")]);
        }
        let heading = Heading { title: self.title(), subtitle: self.format() };
        let art = match play.bracket.as_ref().filter(|bracket| is_in_sight(bracket)) {
            Some(bracket) => self.bracket(tx, bracket, heading).await?,
            None => {
                let entries = self.entries(tx, STANDINGS_ENTRIES).await?;
                let score = |entry: &Entry| {
                    if is_arena { points_text(entry.points, lang) } else { String::new() }
                };
                let lines = entries.iter().map(|entry| entry_line(entry, &score(entry), lang));
                let words = lines.chain([status.clone()]).collect();
                CardPicture {
                    draw: Box::new(move || draw_standings(&heading, &entries, &status)),
                    words,
                }
            }
        };
        Ok(Card { screen, art: Some(art) })
    }

    /// When an arena's game gives way to the next, or the arena ends.
    fn end_text(&self, part: &Part<'_>) -> String {
        let clock = |after| {
            let at = self.night.starts_at.unwrap_or_default() + after;
            local_time(at, &self.zone).strftime("%H:%M").to_string()
        };
        let Some(next) = part.next_game else { return clock(self.night.length()) };
        t!(self.lang, "night-then", ends = &clock(part.ends_after), game = &title(next, self.lang))
    }

    /// The podium, or the reason why there is none.
    pub(super) async fn ending(&self, tx: &mut Tx, on: Platform) -> store::Result<Card> {
        let (play, lang, mut text) = (&self.night.play, self.lang, self.headline());
        if let Stage::CalledOff(reason) = play.stage {
            let waiting =
                self.locals().take(PINGS_A_MESSAGE).map(|attendee| attendee.player).collect();
            text.line(t!(lang, reason.into())).list(self.mentions(tx, on, waiting).await?);
            return Ok(Screen::new(text).into());
        }
        let names = self.names(tx, &winners(play)).await?;
        text.line(t!(lang, "night-won", names = &names.join(", "), count = names.len()));
        if names.is_empty() {
            return Ok(Screen::new(text).into());
        }
        let mut entries = self.entries(tx, PODIUM_ENTRIES).await?;
        entries.retain(|entry| entry.points > 0 || play.bracket.is_some());
        for entry in &mut entries {
            let key = if play.bracket.is_some() { "wins" } else { "points" };
            (entry.note, entry.mark) = (t!(lang, key, count = entry.points), None);
        }
        let (steps, art) =
            podium(Heading { title: self.title(), subtitle: self.format() }, entries, lang);
        text.lines(steps);
        let season = Button::new(t!(lang, "season-button"), Tap::Command("top".into()));
        Ok(Card {
            screen: Screen::new(text).row([self.button("night-standings", "show"), season]),
            art: Some(art),
        })
    }

    /// The first entries of the ranking. In a knockout their points are their wins.
    async fn entries(&self, tx: &mut Tx, most: usize) -> store::Result<Vec<Entry>> {
        let (play, mut entries) = (&self.night.play, Vec::new());
        for (place, number) in ranking(play).into_iter().take(most) {
            let entrant = &play.entrants[number];
            let is_out = play.bracket.as_ref().is_some_and(|bracket| !bracket.is_still_in(number));
            let marks = [
                (entrant.attendance != Attendance::Present || is_out, Mark::Away),
                (entrant.streak >= STREAK_TO_DOUBLE && play.bracket.is_none(), Mark::Streak),
                (play.is_at_a_table(number), Mark::Playing),
            ];
            entries.push(Entry {
                place: place as u64,
                name: self.name(tx, number).await?,
                points: if play.bracket.is_some() { entrant.wins } else { entrant.points }.into(),
                note: match entrant.played {
                    0 => String::new(),
                    played => t!(self.lang, "top-wins", won = entrant.wins, played = played),
                },
                mark: marks
                    .into_iter()
                    .find(|(applies, _)| *applies && self.night.is_open())
                    .map(|it| it.1),
            });
        }
        Ok(entries)
    }

    async fn bracket(
        &self,
        tx: &mut Tx,
        bracket: &Bracket,
        heading: Heading,
    ) -> store::Result<CardPicture> {
        let (mut rounds, mut words) = (Vec::new(), Vec::new());
        for nodes in
            bracket.rounds().filter(|nodes| nodes.len() <= BRACKET_SLOTS).collect::<Vec<_>>()
        {
            let mut round = Round {
                title: t!(self.lang, "night-round", slots = nodes.len()),
                slots: Vec::new(),
            };
            for (node, next) in nodes {
                round.slots.push(match node {
                    Node::Undecided => Slot::Undecided,
                    Node::Nobody => Slot::Bye,
                    Node::Entrant(number) => {
                        let name = self.name(tx, number).await?;
                        match next {
                            Node::Undecided if self.night.play.is_at_a_table(number) => {
                                Slot::Playing(name)
                            }
                            Node::Undecided => Slot::Waiting(name),
                            _ if next == node => Slot::Won(name),
                            _ => Slot::Lost(name),
                        }
                    }
                });
            }
            let pairs = round
                .slots
                .chunks(2)
                .map(|pair| format!("{} – {}", slot_text(&pair[0]), slot_text(&pair[1])));
            words.push(format!("{}: {}", round.title, pairs.collect::<Vec<_>>().join("; ")));
            rounds.push(round);
        }
        Ok(CardPicture { draw: Box::new(move || draw_bracket(&heading, &rounds)), words })
    }
}

/// Whether at least half of the first round that fits the picture is known. Until then a table of
/// who is still in says more.
fn is_in_sight(bracket: &Bracket) -> bool {
    let first = bracket.rounds().find(|nodes| nodes.len() <= BRACKET_SLOTS).unwrap_or_default();
    2 * first.iter().filter(|(node, _)| *node != Node::Undecided).count() >= first.len()
}

fn slot_text(slot: &Slot) -> String {
    match slot {
        Slot::Undecided => "?".into(),
        Slot::Bye => "∅".into(),
        Slot::Waiting(name) | Slot::Lost(name) => disable_mentions(&name.given),
        Slot::Playing(name) => format!("{} ⚔️", disable_mentions(&name.given)),
        Slot::Won(name) => format!("{} ✓", disable_mentions(&name.given)),
    }
}
