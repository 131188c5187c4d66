//! A lobby's message.

use turnstone_render::{Lang, Name};

use super::{MessageContext, message_name, title};
use crate::chat::{Button, Screen, Span, Style, Text, clip, disable_mentions};
use crate::host::{Error, VIEWS_WAIT};
use crate::i18n::t;
use crate::model::{Guest, LEVELS, Match, MatchAction, Pace, Tap};
use crate::time::SECOND;

pub fn screen(context: &MessageContext) -> Result<Screen, Error> {
    let (record, lang, names) = (&context.record, context.lang(), context.names());
    let (joined, seats) = (record.occupants.len(), record.capacity());
    let options = record.dyn_game()?.info().lobby;
    let game = title(&record.game, lang);
    let mut text =
        Text::titled(t!(lang, "lobby-title", game = &game, joined = joined, seats = seats));
    for (occupant, name) in record.occupants.iter().zip(&names.written) {
        let hosts = occupant.player == Some(record.host);
        text.line(t!(lang, if hosts { "lobby-host" } else { "lobby-seat" }, name = &name.given));
    }
    for guest in record.awaited_guests() {
        let name = match guest {
            Guest::Player(player) => match context.mention(*player) {
                // A guest from another chat is pinged there, not here.
                Span::Mention { text, .. } if record.chat_of(*player).place != context.place => {
                    Span::Plain { text }
                }
                name => name,
            },
            Guest::Handle(handle) => Span::Plain { text: disable_mentions(&format!("@{handle}")) },
        };
        text.line(t!(lang, "lobby-awaits") + " ").push(name);
    }
    for person in record.declined.iter().filter_map(|player| context.people.get(player)) {
        text.line(t!(lang, "lobby-declined", name = &message_name(&person.player, lang)));
    }
    let owner = context.people.get(&record.mode_owner()).map_or("{}", |it| &it.profile);
    text.lines(rematch_notes(record, owner, lang));
    let choices = record.dyn_game()?.choices(&record.mode, owner, lang);
    let sides = line_up(context, &names.written)?;
    let settings = choices.map(|choices| {
        text.gap().lines(choices.lines).lines(sides);
        Button::new(t!(lang, "game-settings"), Tap::Choose(record.id, String::new()))
    });
    let pace = record.pace.unwrap_or(record.default_pace());
    let key = match (record.pace, pace) {
        (Some(_), _) | (None, Pace::Free) => "lobby-pace",
        (None, Pace::Live) => "lobby-pace-auto",
        (None, Pace::Slow) => "lobby-pace-auto-slow",
    };
    text.gap().line(t!(lang, key, pace = &t!(lang, &format!("pace-{}", <&str>::from(pace)))));
    let is_shared = record.members().count() > 1;
    text.lines((pace == Pace::Free && is_shared).then(|| t!(lang, "lobby-pace-free")));
    text.lines(context.home_rules.custom_warning.map(|key| t!(lang, key)));
    let start = match *record.seat_range().start() {
        _ if record.is_rated() => t!(lang, "lobby-start-rated"),
        fewest if fewest >= seats => t!(lang, "lobby-start-filled"),
        _ => t!(lang, "lobby-start-as-is"),
    };
    text.line(t!(
        lang,
        match (record.is_full(), record.locked) {
            (true, _) => "lobby-ready",
            (false, true) => "lobby-is-locked",
            (false, false) if record.starts_when_guests_join() => "lobby-invited",
            (false, false) if !record.guests.is_empty() => "lobby-invited-short",
            (false, false) if context.place.direct => "lobby-open-direct",
            (false, false) if record.is_rated() => "lobby-rated",
            (false, false) => "lobby-open",
        },
        start = &start
    ));
    let has_room = !record.is_full() && !record.locked;
    if let Some(code) = record.code.as_ref().filter(|_| has_room && context.home_rules.cross_chat) {
        text.line(t!(lang, "lobby-code", code = code));
    }

    if let Some(at) = record.views_due_at {
        let soon = t!(lang, "lobby-within", count = VIEWS_WAIT / SECOND);
        text.line(t!(lang, "lobby-awaits-views") + " ").push(context.countdown(soon, at));
    } else if let Some((at, (_, seconds))) = record.starts_at.zip(record.countdown()) {
        let soon = t!(lang, "lobby-within", count = seconds);
        text.line(t!(lang, "lobby-countdown") + " ").push(context.countdown(soon, at));
    } else if let Some((needed, _)) = record.countdown().filter(|it| joined < it.0 && it.0 < seats)
    {
        text.line(t!(lang, "lobby-needed", count = needed));
    }

    let button = |label: String, verb| Button::new(label, Tap::Match(record.id, verb));
    // Join keeps its place in a full lobby, or a doubled tap on it would land on Leave.
    let join = Some(match record.is_full() {
        true => context.button("lobby-is-full", MatchAction::Join),
        false => context.button("join", MatchAction::Join).styled(Style::Primary),
    });
    let is_for_guests = context.own_seat().is_none();
    let awaits_guests = record.awaited_guests().next().is_some();
    let decline =
        (is_for_guests && awaits_guests).then(|| context.button("decline", MatchAction::Decline));
    let main = join.filter(|_| is_for_guests).into_iter().chain(decline).chain([
        context.button("leave", MatchAction::Leave),
        context.button("start", MatchAction::Start).styled(Style::Primary),
    ]);
    let paces = [Pace::Live, Pace::Slow, Pace::Free].map(|pace| {
        let mark = if record.pace == Some(pace) { "✓ " } else { "" };
        let label = t!(lang, &format!("pace-{}-button", <&str>::from(pace)));
        button(format!("{mark}{label}"), MatchAction::Pace(pace))
    });
    let add_ai =
        LEVELS.iter().filter(|_| !record.is_full() && !record.is_rated()).map(|&(level, name)| {
            let label = format!("+ {}", t!(lang, &format!("ai-{name}")));
            button(label, MatchAction::AddAi { level, seated: joined })
        });
    let closed = record.locked || !record.guests.is_empty();
    let lock = context.button(if closed { "unlock" } else { "lock" }, MatchAction::Lock(!closed));
    let removable = record.removable_seats();
    let remove = removable.iter().enumerate().map(|(place, &seat)| {
        let Some(seat) = seat else { return Button::new("—", Tap::Placeholder(place)) };
        let (name, who) = (&names.drawn[seat.index()].given, record.occupants[seat.index()].player);
        button(t!(lang, "remove", name = &clip(name, 16)), MatchAction::Remove { seat, who })
    });
    let now = options.modes.iter().position(|mode| *mode == record.mode).unwrap_or(0);
    let mode = options.modes.get(now).map(|mode| {
        let next = MatchAction::Mode((now + 1) % options.modes.len());
        context.button(&format!("{}-mode-{mode}", record.game), next)
    });
    let tools = Some(lock).into_iter().chain(mode).chain(settings).chain(menu_button(context));
    let own_view = context.link("my-view", &record.id.key()).filter(|_| record.has_views());
    let screen = Screen::new(text).row(main).row(paces).row(add_ai).row(tools);
    let spare_rows = context.client.features().keyboard.rows - screen.buttons.len();
    Ok(screen.rows(removable.len().div_ceil(spare_rows).max(3), remove).row(own_view))
}

/// The lines that say who would be on which side if the match started now.
fn line_up(context: &MessageContext, names: &[Name]) -> Result<Vec<String>, Error> {
    let (record, lang) = (&context.record, context.lang());
    let empty = |seat| match record.guest_for(seat).and_then(|guest| context.people.get(&guest)) {
        Some(guest) => t!(lang, "lobby-kept-seat", name = &message_name(&guest.player, lang)),
        None => t!(lang, "lobby-free-seat"),
    };
    let entry = |(seat, index): (usize, Option<usize>)| {
        let person = index.and_then(|index| context.person(&record.occupants[index]));
        let party = person.and_then(|it| it.party).filter(|_| !record.keeps_sides());
        (index.map_or_else(|| empty(seat), |index| names[index].given.clone()), party)
    };
    let seated: Vec<_> = record.seating().into_iter().enumerate().map(entry).collect();
    let seated: Vec<_> = seated.iter().map(|(name, party)| (name.as_str(), *party)).collect();
    Ok(record.dyn_game()?.line_up(&record.mode, &seated, lang))
}

/// Notes on how a rematch differs from the previous match.
fn rematch_notes(record: &Match, owner: &str, lang: Lang) -> impl Iterator<Item = String> {
    let is_short = record.lacks_a_player() && record.declined.is_empty();
    let is_redrawn = record.previous.is_some() && record.is_secret();
    let notes = [
        is_short.then(|| t!(lang, "rematch-short")),
        is_redrawn.then(|| t!(lang, "rematch-redrawn")),
        mode_change(record, owner, lang),
    ];
    notes.into_iter().flatten()
}

/// Says how a rematch's mode differs from the previous match's. `owner` is the profile of
/// `Match::mode_owner`.
pub fn mode_change(record: &Match, owner: &str, lang: Lang) -> Option<String> {
    let game = record.dyn_game().ok()?;
    let old = game.mode_name(&record.previous.as_ref()?.mode, lang)?;
    let new = game.mode_name(&game.choose(&record.mode, &[], owner, lang).ok()?, lang)?;
    (old != new).then(|| t!(lang, "rematch-changed", old = &old, new = &new))
}

/// The placeholder shown in a player's private view until the match starts.
pub fn waiting_room(context: &MessageContext) -> Screen {
    context.card(t!(context.lang(), "waiting-room")).row(menu_button(context))
}

pub fn menu_button(context: &MessageContext) -> Option<Button> {
    let game = context.record.dyn_game().ok()?;
    game.info().lobby.menu.map(|menu| {
        let key = format!("{}-{menu}", game.id());
        let command = Tap::Command(format!("{} {menu}", game.id()));
        context.link(&key, &key).unwrap_or_else(|| Button::new(t!(context.lang(), &key), command))
    })
}
