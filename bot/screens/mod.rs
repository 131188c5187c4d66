//! What each of a match's messages should show now.

mod board;
mod lobby;
mod names;
mod notice;

use std::collections::HashMap;

use turnstone_render::Lang;

pub use names::{name_of, summary, title};

use crate::app::App;
use crate::chat::{Button, Features, Screen, Span, Text};
use crate::games::Live;
use crate::host::{Fault, Guest, Match, Occupant, Phase};
use crate::store::{Player, PlayerId, Post, Purpose, Tx};
use crate::tap::{Tap, Verb};
use crate::words::t;

/// All that one message is made from, so that drawing it needs no database.
pub struct Subject {
    pub record: Match,
    game: Option<Box<dyn Live>>,
    people: HashMap<PlayerId, Person>,
    purpose: Purpose,
    at_home: bool,
    direct: bool,
    features: Features,
    /// Opens this match in the player's direct chat.
    direct_link: Option<String>,
    now: i64,
    downtime: i64,
}

struct Person {
    player: Player,
    /// Their id on this message's platform.
    user: Option<String>,
    profile: String,
}

impl Subject {
    pub async fn read(app: &App, tx: &mut Tx, post: &Post, record: Match) -> Result<Self, Fault> {
        let outlet = app.outlet(post.place.platform).ok_or(Fault::NoMatch)?;
        let game = match record.phase {
            Phase::Running | Phase::Finished { .. } => {
                Some(record.load(tx.snapshot(record.id).await?.as_ref())?)
            }
            _ => None,
        };
        let guests = record.guests.iter().filter_map(|guest| match guest {
            Guest::Player(player) => Some(*player),
            Guest::Handle(_) => None,
        });
        let ids: Vec<_> = record.occupants.iter().filter_map(|o| o.player).chain(guests).collect();
        let mut people = HashMap::new();
        for id in ids {
            let player = tx.player(id).await?;
            let user = tx.account(id, post.place.platform).await?;
            people
                .insert(id, Person { player, user, profile: tx.profile(id, &record.game).await? });
        }
        Ok(Self {
            game,
            people,
            purpose: post.purpose,
            at_home: post.place == record.home.place,
            direct: post.place.direct,
            features: outlet.features(),
            direct_link: outlet.direct_link(&format!("m{}", record.id.0)),
            now: app.clock.now(),
            downtime: app.clock.downtime(),
            record,
        })
    }

    /// `None` if the message should not be there. Draws, so keep it off the async threads.
    pub fn screen(&self, pictures_allowed: bool) -> Result<Option<Screen>, Fault> {
        let lang = self.lang();
        if let Purpose::Notice(player) = self.purpose {
            return Ok(notice::screen(self, player));
        }
        Ok(Some(match (&self.record.phase, &self.game) {
            (Phase::Lobby, _) => lobby::screen(self)?,
            (Phase::Closed(why), _) => self.card(t!(lang, (*why).into())),
            (_, Some(game)) => board::screen(self, game.as_ref(), pictures_allowed),
            (_, None) => self.card(t!(lang, "set-aside")),
        }))
    }

    pub fn thread_title(&self) -> String {
        let names = self.names().drawn.into_iter().map(|name| name.given).collect::<Vec<_>>();
        format!("{}: {}", title(&self.record.game, self.lang()), names.join(", "))
    }

    /// A player's own messages are in their language, and shared ones in the match's.
    fn lang(&self) -> Lang {
        let reader = match self.purpose {
            Purpose::Own(player) => Some(player),
            _ if !self.direct => None,
            Purpose::Notice(player) => Some(player),
            Purpose::Board | Purpose::Thread => self.record.members().next(),
        };
        let reader = reader.and_then(|player| self.people.get(&player));
        reader.map_or(self.record.lang(), |person| person.player.lang())
    }

    fn person(&self, occupant: &Occupant) -> Option<&Person> {
        self.people.get(&occupant.player?)
    }

    fn mention(&self, player: PlayerId) -> Span {
        let person = self.people.get(&player);
        let text = person.map(|person| name_of(&person.player, self.lang())).unwrap_or_default();
        match person.and_then(|person| person.user.clone()).filter(|_| !self.direct) {
            Some(user) => Span::Mention { text, user },
            None => Span::Plain { text },
        }
    }

    fn card(&self, sentence: String) -> Screen {
        let mut text = Text::titled(title(&self.record.game, self.lang()));
        text.line(sentence);
        Screen::new(text)
    }

    fn button(&self, label: &str, verb: Verb) -> Button {
        Button::new(t!(self.lang(), label), Tap::Match(self.record.id, verb))
    }

    /// Offered in shared chats only.
    fn direct_button(&self, label: &str) -> Option<Button> {
        let link = self.direct_link.clone().filter(|_| !self.direct)?;
        Some(Button::link(t!(self.lang(), label), link))
    }
}

/// For a match so damaged that not even its language is known.
pub fn unreadable() -> Screen {
    let mut text = Text::default();
    text.lines(Lang::ALL.iter().map(|&lang| t!(lang, "set-aside")));
    Screen::new(text)
}
