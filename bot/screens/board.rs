//! A running match's message, and its result card.

use turnstone_games::Seat;
use turnstone_render::Name;

use super::lobby::menu_button;
use super::{Sketch, Subject, Undrawn};
use crate::chat::{Button, Screen, Span, Style, Text, inert};
use crate::clock::{HOUR, SECOND};
use crate::games::{Frame, Key, Live, Sides};
use crate::host::{Away, Control, Phase};
use crate::settings::fill;
use crate::tap::{Tap, Verb};
use crate::words::t;

pub fn sketch(subject: &Subject, game: &dyn Live, pictures_allowed: bool) -> Sketch {
    let (record, lang, own) = (&subject.record, subject.lang(), subject.own_seat());
    let at_home = subject.place == record.home.place && own.is_none();
    if let (Some(away), Phase::Running, true) = (record.away, &record.phase, at_home) {
        return signpost(subject, away).into();
    }

    let names = subject.names();
    let frame = subject.frame(&names);
    let board = game.board(subject.viewer(), &frame);
    let actor = actor(subject, game);
    let page = actor.and_then(|seat| game.page(seat, &record.occupants[seat.index()].draft, lang));
    let readers = record.seats().filter(|&(seat, _)| own.is_none_or(|own| own == seat));
    let text_modes: Vec<_> =
        readers.filter_map(|(_, sits)| Some(subject.person(sits)?.player.text_mode)).collect();
    let drawn = pictures_allowed && text_modes.contains(&false);

    let mut text = headline(subject, board.headline, &frame);
    if let Some(page) = page {
        text.lines(page);
    } else {
        text.lines(house_lines(subject, game));
        let both_forms = drawn && text_modes.contains(&true);
        if both_forms || !drawn {
            text.append(board.text_form);
        }
        // A caption has no room for it all, and the oldest news can best be spared.
        let spared = if both_forms { board.story.len().saturating_sub(2) } else { 0 };
        text.lines(board.story.into_iter().skip(spared));
        text.lines(team_notes(subject, &frame)).lines(footnotes(subject, &frame));
        let hint = actor.and_then(|seat| record.occupants[seat.index()].hint(game, seat));
        text.lines(
            hint.map(|hint| format!("💡 {}", t!(lang, &format!("{}-hint-{hint}", record.game)))),
        );
    }

    let screen = match record.phase {
        Phase::Running => with_buttons(Screen::new(text), subject, game, actor, &frame),
        _ => Screen::new(text).row(result_buttons(subject)),
    };
    let picture = drawn.then(|| {
        let view = game.fingerprint(subject.viewer());
        Undrawn { alt: board.alt, fingerprint: format!("{view}{:?}{lang:?}", names.drawn) }
    });
    Sketch { screen, picture }
}

/// The admins' own line, and at first a word on a map of theirs that could not be played.
fn house_lines(subject: &Subject, game: &dyn Live) -> impl Iterator<Item = String> {
    let (record, lang) = (&subject.record, subject.lang());
    let own = if record.is_over() { &record.house.end_message } else { &record.house.status_line };
    let own = own.as_ref().map(|line| fill(line, &game.placeholders(lang)));
    let is_news = record.inputs <= 2 * record.occupants.len() as i64 || record.is_over();
    let skipped = record.house.skipped.as_ref().filter(|_| is_news);
    own.into_iter().chain(skipped.map(|name| t!(lang, "copy-skipped", name = name)))
}

fn result_buttons(subject: &Subject) -> impl Iterator<Item = Button> {
    let (record, lang) = (&subject.record, subject.lang());
    let has_replay = record.kind().is_ok_and(|game| game.has_replays());
    let buttons = [
        Some(subject.button("rematch", Verb::Rematch).styled(Style::Primary)),
        has_replay.then(|| Button::new(t!(lang, "replay"), Tap::Replay(record.id))),
        menu_button(subject),
        Some(Button::new(t!(lang, "all-games"), Tap::Command("play".into()))),
    ];
    buttons.into_iter().flatten()
}

/// Whose buttons the message has. A shared board of an open game has those of whoever is to move.
fn actor(subject: &Subject, game: &dyn Live) -> Option<Seat> {
    let (record, own) = (&subject.record, subject.shown_seat());
    if record.sides() != Sides::Open {
        return own.filter(|&seat| game.may_act(seat) && !record.is_paused());
    }
    record.awaited_humans().into_iter().find(|&seat| own.is_none_or(|own| own == seat))
}

/// What the home chat shows while the match is played elsewhere.
fn signpost(subject: &Subject, away: Away) -> Screen {
    let key = if away == Away::Thread { "away-thread" } else { "away-direct" };
    let link = (away == Away::Direct).then(|| subject.view_button());
    subject.card(t!(subject.lang(), key, players = &subject.roll_call())).row(link)
}

fn headline(subject: &Subject, from_game: Option<String>, frame: &Frame<'_>) -> Text {
    let (record, lang) = (&subject.record, frame.lang);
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
            t!(lang, "result-winners", names = &list(winners), count = winners.len())
        }
        _ if subject.own_seat().is_some_and(|own| waiting.contains(&own)) => t!(lang, "your-turn"),
        _ => t!(lang, "turn-of", names = &list(waiting)),
    });
    // With secrets the clock shows whoever is on it, or its absence would tell who is not.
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
        let until = turn.started_at.unwrap_or(subject.now) + limit;
        text.push(Span::Plain { text: " · ⏳ ".into() }).push(subject.countdown(allowed, until));
    }
    text
}

/// Who has answered, and what the readers have just been awarded.
fn team_notes(subject: &Subject, &Frame { names, lang, .. }: &Frame<'_>) -> Vec<String> {
    let (record, mut notes) = (&subject.record, Vec::new());
    let (Sides::Team, Ok(game)) = (record.sides(), record.kind()) else { return notes };
    let name = |seat: Seat| &names.written[seat.index()].given;
    let awaited = record.awaited_humans();
    if record.has_views() && !awaited.is_empty() {
        let present = record.seats().filter(|(_, sits)| sits.control == Control::Human);
        let mark = |seat| if awaited.contains(&seat) { '⏳' } else { '✅' };
        let marked = present.map(|(seat, _)| format!("{} {}", mark(seat), name(seat)));
        notes.push(marked.collect::<Vec<_>>().join("  "));
    }
    if let Some(seat) = subject.shown_seat() {
        let awards = record.occupants[seat.index()].awards.iter();
        notes.extend(awards.map(|&award| format!("🏅 {}", game.award_name(award, lang))));
    }
    notes
}

fn footnotes(subject: &Subject, &Frame { names, lang, .. }: &Frame<'_>) -> Vec<String> {
    let record = &subject.record;
    // With secrets each player hears only about their own seat.
    let told = |seat| !record.is_secret() || subject.own_seat() == Some(seat);
    let seats = record.seats().zip(&names.written).filter(|((seat, _), _)| told(*seat));
    let mut notes: Vec<_> = seats
        .filter_map(|((_, sits), name)| match (sits.record, sits.control) {
            (Some(so_far), _) => {
                let (won, played) = (so_far.won, so_far.played);
                let gain = |(gain, amount): &(String, i64)| {
                    t!(lang, &format!("{}-gain-{gain}", record.game), amount = *amount)
                };
                let so_far =
                    t!(lang, "result-record", name = &name.given, won = won, played = played);
                Some(
                    [so_far]
                        .into_iter()
                        .chain(sits.gains.iter().map(gain))
                        .collect::<Vec<_>>()
                        .join(" · "),
                )
            }
            (None, Control::Held) if !record.is_paused() => {
                Some(t!(lang, "seat-held", name = &name.given))
            }
            _ => None,
        })
        .collect();
    if record.phase == Phase::Running {
        let known_as = |(sits, name): (_, &Name)| {
            let alias = subject.person(sits)?.alias.as_ref()?;
            Some(t!(lang, "known-as", name = &name.given, alias = &inert(alias)))
        };
        let aliases: Vec<_> =
            record.occupants.iter().zip(&names.written).filter_map(known_as).collect();
        notes.extend((!aliases.is_empty()).then(|| aliases.join(" · ")));
        let gone = record
            .occupants
            .iter()
            .zip(&names.written)
            // At an open board, leaving is resigning.
            .filter(|(sits, _)| {
                sits.control == Control::Left
                    && (record.sides() != Sides::Open || sits.conduct.removed)
            });
        let mut gone: Vec<_> = gone
            .map(|(sits, name)| {
                let key = if sits.conduct.removed { "seat-removed" } else { "seat-left" };
                t!(lang, key, name = &name.given)
            })
            .collect();
        // Seat order could tell their roles.
        gone.sort();
        notes.extend(gone);
        let is_elsewhere = !record.lost.is_empty() && !record.lost.contains(&subject.place);
        notes.extend(is_elsewhere.then(|| t!(lang, "chat-lost")));
    }
    if let Some(daily) = record.daily.filter(|_| record.inputs <= 1 || record.is_over()) {
        notes.push(t!(lang, if daily.ranked { "daily-ranked" } else { "daily-practice" }));
    }
    if record.custom && record.is_over() {
        notes.push(t!(lang, "result-custom"));
    }
    notes
}

fn with_buttons(
    mut screen: Screen,
    subject: &Subject,
    game: &dyn Live,
    actor: Option<Seat>,
    frame: &Frame<'_>,
) -> Screen {
    let record = &subject.record;
    let prompt = record.turn.as_ref().map_or(0, |turn| turn.prompt);
    let button = |Key { label, code, style }| {
        Button::new(label, Tap::Play { of: record.id, prompt, code }).styled(style)
    };
    let mut rows = actor.map_or_else(Vec::new, |seat| {
        let occupant = &record.occupants[seat.index()];
        let profile = subject.person(occupant).map_or("{}", |person| &person.profile);
        game.keys(seat, &occupant.draft, profile, frame)
    });
    let mut tools: Vec<_> = rows.pop().into_iter().flatten().map(button).collect();
    let is_public = record.has_views() && subject.own_seat().is_none();
    let mut shared = Vec::new();
    if record.is_paused() {
        tools.push(subject.button("im-back", Verb::Back).styled(Style::Primary));
    } else if record.has_views() && record.sides() == Sides::Team {
        let pause = record.running_limit().map(|_| subject.button("pause", Verb::Pause));
        if is_public {
            shared.extend(game.shared_keys(frame.lang).into_iter().map(button));
            tools.extend(pause);
        } else if !subject.is_beside_a_board() && rows.len() + 2 <= frame.room.rows {
            // Whoever joined from a direct chat has no shared board to find it on.
            shared.extend(pause);
        }
    }
    tools.push(subject.button("rules", Verb::Rules));
    tools.push(subject.button(&format!("{}-leave", record.game), Verb::Leave));

    for row in rows {
        screen = screen.row(row.into_iter().map(button));
    }
    if record.has_views() {
        shared.extend(is_public.then(|| subject.view_button()));
        return screen.row(shared).row(tools);
    }
    screen.row(tools).row(subject.link("continue-direct", &record.id.key()))
}
