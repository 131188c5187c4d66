//! Builds the content of each of a match's messages, and of each bulletin, from the stored state.

mod announcement;
mod board;
mod bulletins;
mod daily;
mod home_rules;
mod lobby;
mod names;
mod notes;
mod notice;
mod ping;
mod ranking;
mod refusal;
mod report;
mod results;
mod samples;
mod season;
mod titles;

use std::collections::HashMap;
use std::sync::Arc;

pub use bulletins::{BulletinScreen, NightView, local_time_text};
use futures::future::OptionFuture;
pub use lobby::mode_change;
pub use names::{is_impersonation, message_name, picture_name, read_seat_names, summary, title};
pub use ranking::{date_text, heading, medal};
pub use refusal::{lacking_text, refusal_text};
pub use report::report_line;
pub use results::{leave_result_line, leave_warnings};
pub use samples::draw_shared_samples;
pub use season::season_card;
pub use titles::title_text;
use turnstone_games::{Seat, Snapshot, Viewer};
use turnstone_render::Lang;

use self::home_rules::HomeRules;
use crate::chat::{Button, Picture, Place, PlatformClient, Screen, Span, Style, Text};
use crate::game_api::{DynMatch, Names, Overrides, RenderContext, Sides};
use crate::host::Error;
use crate::i18n::t;
use crate::model::{Guest, Match, MatchAction, Occupant, Phase, PlayerId, Tap, Title};
use crate::runtime::App;
use crate::store::{PingWish, Player, PlayerDetails, Post, Purpose, Tx};
use crate::time::SECOND;

/// All the data that one message is built from, so that drawing it needs no database.
pub struct MessageContext {
    pub record: Match,
    game: Option<Box<dyn DynMatch>>,
    /// The wishes that a [`Purpose::Ping`] message fulfils.
    pub pinged: Vec<PingWish>,
    /// The reader of a [`Purpose::Watch`] message.
    spectator: Option<Player>,
    /// The lines that take queries of their own: a daily's rank and streak, or the score so far in
    /// a [`Purpose::Result`] message.
    records: Vec<String>,
    /// The content of a [`Purpose::Report`] message.
    report: Option<Screen>,
    people: HashMap<PlayerId, Person>,
    /// Loaded only for a lobby.
    home_rules: HomeRules,
    purpose: Purpose,
    place: Place,
    client: Arc<dyn PlatformClient>,
    now: i64,
    downtime: i64,
}

struct Person {
    player: Player,
    /// The player's user id on this message's platform.
    user: Option<String>,
    profile: String,
    /// The player's name in the game's pictures.
    alias: Option<String>,
    title: Option<Title>,
    /// The leader of the player's party. Loaded only for a lobby.
    party: Option<PlayerId>,
}

impl MessageContext {
    pub async fn read(
        app: &App,
        tx: &mut Tx,
        post: &Post,
        record: Match,
        snapshot: Option<&Snapshot>,
    ) -> Result<Self, Error> {
        let client = app.shared_client(post.place.platform).ok_or(Error::NoMatch)?;
        let game = match record.phase {
            Phase::Running | Phase::Finished { .. } => Some(record.load(snapshot)?),
            _ => None,
        };
        let guests = record.guests.iter().filter_map(|guest| match guest {
            Guest::Player(player) => Some(*player),
            Guest::Handle(_) => None,
        });
        let mut pinged = Vec::new();
        if post.purpose == Purpose::Ping && record.is_open_to_all() {
            pinged = tx.awaiting_ping(&post.place, &record.game).await?;
            pinged.retain(|wish| record.seat_of(wish.player).is_none());
        }
        let others = pinged.iter().map(|wish| wish.player).chain(record.declined.iter().copied());
        let ids: Vec<_> = record.players().chain(guests).chain(others).collect();
        let community = match post.purpose {
            Purpose::Own(reader) | Purpose::Notice(reader) if post.place.direct => {
                record.chat_of(reader).community.as_deref()
            }
            Purpose::Watch => record.home.community.as_deref(),
            _ => record.community_in(&post.place),
        };
        let mut people = HashMap::new();
        for id in ids {
            let PlayerDetails { player, user, profile, alias, title } =
                tx.player_details(id, post.place.platform, community, &record.game).await?;
            let alias = alias.filter(|_| game.is_some());
            let in_lobby = record.phase == Phase::Lobby && record.seat_of(id).is_some();
            let party = if in_lobby { Some(tx.party_of(id).await?.leader) } else { None };
            people.insert(id, Person { player, user, profile, alias, title, party });
        }
        let mut context = Self {
            game,
            pinged,
            spectator: OptionFuture::from(post.reader.map(|reader| tx.player(reader)))
                .await
                .transpose()?,
            records: Vec::new(),
            report: match post.purpose {
                Purpose::Report(id) => report::screen(tx, &record, id).await?,
                _ => None,
            },
            people,
            home_rules: match record.phase {
                Phase::Lobby => HomeRules::read(tx, &record).await?,
                _ => HomeRules::default(),
            },
            purpose: post.purpose,
            place: post.place.clone(),
            client,
            now: app.clock.now(),
            downtime: app.clock.downtime(),
            record,
        };
        context.records = match post.purpose {
            Purpose::Result => announcement::score_so_far(tx, &context).await?,
            _ => daily::record_lines(tx, &context).await?,
        };
        Ok(context)
    }

    /// Builds the message without drawing its picture. `None` if the message should not exist.
    pub fn pending_screen(&self, pictures_allowed: bool) -> Result<Option<PendingScreen>, Error> {
        let (record, lang) = (&self.record, self.lang());
        let own = match self.purpose {
            Purpose::Notice(player) => {
                return Ok(notice::screen(self, player).map(PendingScreen::from));
            }
            Purpose::Ping => return Ok(ping::screen(self).map(PendingScreen::from)),
            Purpose::Report(_) => return Ok(self.report.clone().map(PendingScreen::from)),
            Purpose::Result => return Ok(announcement::screen(self).map(PendingScreen::from)),
            Purpose::Own(player) if !record.is_seated_or_invited(player) => return Ok(None),
            Purpose::Board if record.is_deserted_in(&self.place) => return Ok(None),
            _ => self.own_seat().map(|seat| &record.occupants[seat.index()]),
        };
        let has_left = own.is_some_and(|occupant| occupant.member().is_none());
        let screen = match (&record.phase, &self.game) {
            (Phase::Lobby, _) if record.sides() != Sides::Open && self.has_shared_board() => {
                lobby::waiting_room(self)
            }
            (Phase::Lobby, _) => lobby::screen(self)?,
            (Phase::Closed(why), _) if record.inputs > 0 => board::closed(self, *why),
            (Phase::Closed(why), _) => self.card(t!(lang, (*why).into())),
            (Phase::Running, _) if own.is_some_and(|occupant| occupant.conduct.removed) => {
                self.parting_card("you-were-removed")
            }
            (Phase::Running, _) if has_left => self.parting_card("you-left"),
            (_, Some(game)) => {
                return Ok(Some(board::pending_screen(self, game.as_ref(), pictures_allowed)));
            }
            (_, None) => self.card(t!(lang, "set-aside")),
        };
        Ok(Some(screen.into()))
    }

    /// Draws the screen's picture. This is CPU-heavy, so keep it off the async threads.
    pub fn paint(&self, PendingScreen { mut screen, picture }: PendingScreen) -> Screen {
        if let Some((game, PendingPicture { alt, .. })) = self.game.as_ref().zip(picture) {
            let png = game.picture(self.viewer(), &self.render_context(&self.names())).into();
            screen.picture = Some(Picture { png, alt, is_reused: false });
        }
        screen
    }

    pub fn thread_title(&self) -> String {
        format!("{}: {}", title(&self.record.game, self.lang()), self.player_list())
    }

    /// The one seat that this message is for, if only its player can see it.
    fn own_seat(&self) -> Option<Seat> {
        let player = match self.purpose {
            Purpose::Own(player) | Purpose::Notice(player) => player,
            Purpose::Result | Purpose::Watch => return None,
            _ if self.place.direct => self.record.opener(),
            _ => return None,
        };
        self.record.seat_of(player)
    }

    /// Whether this is a private message to a player whose chat also has a shared board.
    fn has_shared_board(&self) -> bool {
        matches!(self.purpose, Purpose::Own(player) if !self.record.chat_of(player).place.direct)
    }

    /// The seat whose view the message shows. A team's only human plays on the shared board itself.
    fn shown_seat(&self) -> Option<Seat> {
        let alone = self.record.sides() == Sides::Team
            && !self.record.has_views()
            && self.spectator.is_none();
        self.own_seat().or(self.record.human_seats().pop().filter(|_| alone))
    }

    fn viewer(&self) -> Viewer {
        // A player who does not share the seat's result gets the public view, which does not
        // congratulate them.
        let is_theirs = |seat: &Seat| {
            let occupant = &self.record.occupants[seat.index()];
            !self.record.is_over() || (occupant.shares_victory() && !occupant.part.replaced)
        };
        self.shown_seat().filter(is_theirs).map_or(Viewer::Public, Viewer::Seat)
    }

    fn render_context<'a>(&self, names: &'a Names) -> RenderContext<'a> {
        let frame = RenderContext::new(names, self.lang(), self.client.features().keyboard);
        let overrides =
            Overrides { aliases: self.aliases(names), ..results::overrides(&self.record) };
        RenderContext { overrides, ..frame }
    }

    /// The message's language: the player's if it is private or a solo match's, and else the
    /// chat's.
    fn lang(&self) -> Lang {
        let seat = self.own_seat().filter(|_| self.place.direct);
        let reader = seat.and_then(|seat| self.person(&self.record.occupants[seat.index()]));
        let reader =
            reader.map(|person| &person.player).or(self.spectator.as_ref()).or(self.solo_player());
        reader.map_or(self.record.lang_in(&self.place), Player::lang)
    }

    /// The only human in the match that this message shows, once it has begun.
    fn solo_player(&self) -> Option<&Player> {
        let [seat] = self.record.human_seats()[..] else { return None };
        let is_of_play = self.record.inputs > 0 && !matches!(self.purpose, Purpose::Report(_));
        let person = self.person(&self.record.occupants[seat.index()]).filter(|_| is_of_play)?;
        Some(&person.player).filter(|player| player.id != PlayerId::FORGOTTEN)
    }

    fn person(&self, occupant: &Occupant) -> Option<&Person> {
        self.people.get(&occupant.player?)
    }

    fn mention(&self, player: PlayerId) -> Span {
        let person = self.people.get(&player);
        let text =
            person.map(|person| message_name(&person.player, self.lang())).unwrap_or_default();
        match person.and_then(|person| person.user.clone()).filter(|_| self.pings()) {
            Some(user) => Span::Mention { text, user },
            None => Span::Plain { text },
        }
    }

    /// Whether to use mentions. A direct chat needs none, because every message there notifies.
    fn pings(&self) -> bool {
        !self.place.direct || !self.place.topic.is_empty()
    }

    fn card(&self, sentence: String) -> Screen {
        let mut text = Text::titled(title(&self.record.game, self.lang()));
        text.line(sentence);
        Screen::new(text)
    }

    /// The private message of a player who has left, or been removed from, a running match.
    fn parting_card(&self, sentence: &str) -> Screen {
        let mut card = self.card(t!(self.lang(), sentence));
        let seat = self.own_seat().map(|seat| &self.record.occupants[seat.index()]);
        let reader = seat.and_then(|occupant| self.person(occupant));
        card.text
            .lines(reader.and_then(|it| leave_result_line(&self.record, &it.player, self.lang())));
        card
    }

    fn button(&self, label: &str, verb: MatchAction) -> Button {
        Button::new(t!(self.lang(), label), Tap::Match(self.record.id, verb))
    }

    /// A button that links to the bot's direct chat. `None` in a direct chat, or on a platform
    /// without such links.
    fn link(&self, label: &str, payload: &str) -> Option<Button> {
        let link = self.client.direct_link(payload).filter(|_| !self.place.direct)?;
        Some(Button::link(t!(self.lang(), label), link))
    }

    /// The button that opens the tapping player's private view.
    fn view_button(&self) -> Button {
        let link = self.link("my-view", &self.record.id.key());
        link.unwrap_or_else(|| self.button("my-view", MatchAction::View)).styled(Style::Primary)
    }

    /// A countdown to `until`, which is converted from the bot's clock to Unix time.
    fn countdown(&self, text: String, until: i64) -> Span {
        Span::Countdown { text, until: (until + self.downtime) / SECOND }
    }
}

/// A screen whose picture is not drawn yet. It is enough to detect changes without drawing.
pub struct PendingScreen {
    pub screen: Screen,
    pub picture: Option<PendingPicture>,
}

pub struct PendingPicture {
    alt: String,
    /// Identifies everything that the picture is drawn from, so that changes can be detected.
    pub fingerprint: String,
}

impl From<Screen> for PendingScreen {
    fn from(screen: Screen) -> Self {
        Self { screen, picture: None }
    }
}

/// The message for a match whose record is unreadable. Its language is unknown, so all are used.
pub fn unreadable() -> Screen {
    let mut text = Text::default();
    text.lines(Lang::BUILT_IN.iter().map(|&lang| t!(lang, "set-aside")));
    Screen::new(text)
}
