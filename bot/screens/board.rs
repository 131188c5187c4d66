//! A running match's message, and its result card.

use turnstone_games::Seat;

use super::lobby::menu_button;
use super::notes::{daily_label, footnotes, server_lines, team_notes};
use super::{MessageContext, PendingPicture, PendingScreen, daily, message_name};
use crate::chat::{Button, Screen, Span, Style, Text};
use crate::game_api::{DynMatch, Key, RenderContext, Sides};
use crate::host::TURNS_TO_COUNT;
use crate::i18n::t;
use crate::model::{CloseReason, MatchAction, Phase, PlayLocation, PlayerId, Tap};
use crate::time::{HOUR, SECOND, date_of};

pub fn pending_screen(
    context: &MessageContext,
    game: &dyn DynMatch,
    pictures_allowed: bool,
) -> PendingScreen {
    let (record, lang, own) = (&context.record, context.lang(), context.own_seat());
    let at_home =
        context.place == record.home.place && own.is_none() && context.spectator.is_none();
    if let (Some(away), Phase::Running, true) = (record.away, &record.phase, at_home) {
        return played_elsewhere(context, away).into();
    }

    let names = context.names();
    let frame = context.render_context(&names);
    let board = game.board(context.viewer(), &frame);
    let actor = actor(context, game);
    let page = actor.and_then(|seat| game.page(seat, &record.occupants[seat.index()].draft, lang));
    let readers = record.seats().filter(|&(seat, _)| own.is_none_or(|own| own == seat));
    let readers = readers.filter(|(_, occupant)| occupant.player != Some(PlayerId::FORGOTTEN));
    let text_modes: Vec<_> = match &context.spectator {
        Some(spectator) => vec![spectator.text_mode],
        None => readers.filter_map(|(_, it)| Some(context.person(it)?.player.text_mode)).collect(),
    };
    let drawn = pictures_allowed && text_modes.contains(&false);

    let mut text = headline(context, board.headline, &frame);
    text.lines(daily_label(context));
    if let Some(page) = page {
        text.lines(page);
    } else {
        text.lines(server_lines(context, game));
        let both_forms = drawn && text_modes.contains(&true);
        if both_forms || !drawn {
            text.append(board.text_form);
        }
        // A caption is too short for both the text form and the whole story, so drop the oldest
        // lines.
        let skipped_lines = if both_forms { board.story.len().saturating_sub(2) } else { 0 };
        text.lines(board.story.into_iter().skip(skipped_lines));
        text.lines(team_notes(context, &frame)).lines(footnotes(context, &frame));
        let hint = actor.and_then(|seat| record.occupants[seat.index()].hint(game, seat));
        text.lines(
            hint.map(|hint| format!("💡 {}", t!(lang, &format!("{}-hint-{hint}", record.game)))),
        );
    }

    let screen = match record.phase {
        _ if context.spectator.is_some() => Screen::new(text).row(spectator_buttons(context)),
        Phase::Running => with_buttons(Screen::new(text), context, game, actor, &frame),
        _ if record.is_daily_only() => Screen::new(text).rows(2, result_rows(context).concat()),
        _ => result_rows(context).into_iter().fold(Screen::new(text), Screen::row),
    };
    let picture = drawn.then(|| {
        let view = game.fingerprint(context.viewer());
        PendingPicture {
            alt: board.alt,
            fingerprint: format!("{view}{:?}{:?}{lang:?}", names.drawn, frame.overrides.aliases),
        }
    });
    PendingScreen { screen, picture }
}

/// The result card of a match that was closed before its game ended. It shows no board.
pub fn closed(context: &MessageContext, why: CloseReason) -> Screen {
    let names = context.names();
    let is_scored = why == CloseReason::Unplayed && context.record.night().is_some();
    let key = if is_scored { "closed-table-unplayed" } else { why.into() };
    let mut card = context.card(t!(context.lang(), key, turns = TURNS_TO_COUNT));
    card.text
        .lines(daily_label(context))
        .lines(footnotes(context, &context.render_context(&names)));
    result_rows(context).into_iter().fold(card, Screen::row)
}

fn spectator_buttons(context: &MessageContext) -> Vec<Button> {
    let button =
        |label, line: &str| Button::new(t!(context.lang(), label), Tap::Command(line.into()));
    let stop = (!context.record.is_over()).then(|| button("watch-stop", "watch stop"));
    [button("watch-others", "watch")].into_iter().chain(stop).collect()
}

fn result_rows(context: &MessageContext) -> [Vec<Button>; 2] {
    let (record, lang) = (&context.record, context.lang());
    if context.spectator.is_some() {
        return [Vec::new(), spectator_buttons(context)];
    }
    let next = next_match(context);
    let again = match record.night() {
        Some(night) => {
            Button::new(t!(lang, "night-standings"), Tap::Command(format!("night {}", night.key())))
        }
        None if record.is_daily_only() => context.button("daily-again", MatchAction::Rematch),
        None if next.is_some() => context.button("rematch", MatchAction::Rematch),
        None => context.button("rematch", MatchAction::Rematch).styled(Style::Primary),
    };
    let has_replay =
        context.game.is_some() && record.dyn_game().is_ok_and(|game| game.has_replays());
    let buttons = [
        Some(again),
        has_replay.then(|| Button::new(t!(lang, "replay"), Tap::Replay(record.id))),
        record.daily.map(|daily| {
            let line = format!("top {} {}", record.game, date_of(daily.day));
            Button::new(t!(lang, "daily-board"), Tap::Command(line))
        }),
        menu_button(context),
        Some(Button::new(t!(lang, "all-games"), Tap::Command("play".into()))),
    ];
    let others = record.is_daily_only().then(|| daily::other_dailies(lang));
    let buttons = buttons.into_iter().flatten().chain(others.into_iter().flatten());
    [Vec::from_iter(next), buttons.collect()]
}

/// The button for the match that follows this one for its host.
fn next_match(context: &MessageContext) -> Option<Button> {
    let record = &context.record;
    let host = context.person(&record.occupants[record.seat_of(record.host)?.index()])?;
    let (label, line) =
        record.dyn_game().ok()?.next_match(&record.mode, &host.profile, context.lang())?;
    Some(Button::new(label, Tap::Command(line)).styled(Style::Primary))
}

/// The seat whose buttons the message shows. On an open game's shared board, that is the seat to
/// move.
fn actor(context: &MessageContext, game: &dyn DynMatch) -> Option<Seat> {
    let (record, own) = (&context.record, context.shown_seat());
    if context.spectator.is_some() {
        return None;
    }
    if record.sides() != Sides::Open {
        return own.filter(|&seat| game.may_act(seat) && !record.is_paused());
    }
    record.awaited_humans().into_iter().find(|&seat| own.is_none_or(|own| own == seat))
}

/// What the home chat shows while the match is played elsewhere.
fn played_elsewhere(context: &MessageContext, away: PlayLocation) -> Screen {
    let key = if away == PlayLocation::Thread { "away-thread" } else { "away-direct" };
    let link = (away == PlayLocation::Direct).then(|| context.view_button());
    context.card(t!(context.lang(), key, players = &context.player_list())).row(link)
}

fn headline(
    context: &MessageContext,
    from_game: Option<String>,
    frame: &RenderContext<'_>,
) -> Text {
    let (record, lang) = (&context.record, frame.lang);
    let list = |seats: &[Seat]| {
        let names = seats.iter().filter_map(|seat| frame.names.written.get(seat.index()));
        names.map(|name| name.given.as_str()).collect::<Vec<_>>().join(", ")
    };
    let waiting = record.turn.as_ref().map_or(&[][..], |turn| &turn.waiting);
    let mut text = Text::titled(match (&record.phase, from_game) {
        _ if record.is_paused() => t!(lang, "paused"),
        (_, Some(headline)) => headline,
        (Phase::Finished { winners }, _) if winners.is_empty() => t!(lang, "result-draw"),
        (Phase::Finished { winners }, _) => {
            let mut winners = winners.clone();
            // Leave out disqualified winners, unless that would leave the headline with no name.
            if winners.iter().any(|seat| !frame.overrides.disqualified.contains(seat)) {
                winners.retain(|seat| !frame.overrides.disqualified.contains(seat));
            }
            t!(lang, "result-winners", names = &list(&winners), count = winners.len())
        }
        _ if context.own_seat().is_some_and(|own| waiting.contains(&own)) => t!(lang, "your-turn"),
        _ => t!(lang, "turn-of", names = &list(waiting)),
    });
    // A solo board looks like any other, so in a shared chat it says whose it is.
    if let Some(player) = context.solo_player().filter(|_| !context.place.direct) {
        text.push(Span::Plain { text: format!(" · 👤 {}", message_name(player, lang)) });
    }
    // In a game with secrets the clock always shows, or it would reveal whether a human is to move.
    let limit = match &record.turn {
        Some(turn) if record.is_secret() && !record.is_paused() => turn.limit,
        _ => record.running_limit(),
    };
    if let Some((turn, limit)) = record.turn.as_ref().zip(limit) {
        let allowed = match limit {
            ..HOUR => t!(lang, "clock-seconds", count = limit / SECOND),
            _ => t!(lang, "clock-hours", count = limit / HOUR),
        };
        // A clock that has not started will start as this message arrives.
        let until = turn.time_when_used(limit, context.now);
        text.push(Span::Plain { text: " · ⏳ ".into() }).push(context.countdown(allowed, until));
    }
    text
}

fn with_buttons(
    mut screen: Screen,
    context: &MessageContext,
    game: &dyn DynMatch,
    actor: Option<Seat>,
    frame: &RenderContext<'_>,
) -> Screen {
    let record = &context.record;
    let prompt = record.turn.as_ref().map_or(0, |turn| turn.prompt);
    let button = |key: Key| key.button(|code| Tap::Play { match_id: record.id, prompt, code });
    let mut rows = actor.map_or_else(Vec::new, |seat| {
        let occupant = &record.occupants[seat.index()];
        let profile = context.person(occupant).map_or("{}", |person| &person.profile);
        game.keys(seat, &occupant.draft, profile, frame)
    });
    let mut tools: Vec<_> = rows.pop().into_iter().flatten().map(button).collect();
    let is_public = record.has_views() && context.own_seat().is_none();
    let mut shared = Vec::new();
    if record.is_paused() {
        tools.push(context.button("im-back", MatchAction::Back).styled(Style::Primary));
    } else if record.has_views() && record.sides() == Sides::Team {
        let pause = record
            .running_limit()
            .filter(|_| record.night().is_none())
            .map(|_| context.button("pause", MatchAction::Pause));
        if is_public {
            shared.extend(game.shared_keys(frame.lang).into_iter().map(button));
            tools.extend(pause);
        } else if !context.has_shared_board() && rows.len() + 2 <= frame.keyboard.rows {
            // A player who joined from a direct chat has no shared board, so their panel gets
            // Pause.
            shared.extend(pause);
        }
    }
    tools.push(context.button("rules", MatchAction::Rules));
    tools.push(context.button(&format!("{}-leave", record.game), MatchAction::Leave));

    for row in rows {
        screen = screen.row(row.into_iter().map(button));
    }
    if record.has_views() {
        shared.extend(is_public.then(|| context.view_button()));
        return screen.row(shared).row(tools);
    }
    screen.row(tools).row(context.link("continue-direct", &record.id.key()))
}
