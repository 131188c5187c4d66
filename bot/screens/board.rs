//! A running match's message, and its result card.

use turnstone_games::{Seat, Viewer};
use turnstone_render::Lang;

use super::Subject;
use crate::chat::{Button, Picture, Screen, Span, Style, Text};
use crate::clock::{HOUR, SECOND};
use crate::games::{Frame, Key, Live, Names};
use crate::host::{Away, Control, Phase};
use crate::store::Purpose;
use crate::tap::{Tap, Verb};
use crate::words::t;

pub fn screen(subject: &Subject, game: &dyn Live, pictures_allowed: bool) -> Screen {
    let (record, lang, names) = (&subject.record, subject.lang(), subject.names());
    let own = match subject.purpose {
        Purpose::Own(player) => record.seat_of(player),
        _ => None,
    };
    if let (Some(away), Phase::Running, None, true) =
        (record.away, &record.phase, own, subject.at_home)
    {
        return signpost(subject, away, &names);
    }

    let frame = Frame { names: &names, lang, room: subject.features.room };
    let viewer = own.map_or(Viewer::Public, Viewer::Seat);
    let board = game.board(viewer, &frame);
    // A shared board has the buttons of whoever is to move.
    let mover = record.awaited_humans().into_iter().find(|&seat| own.is_none_or(|own| own == seat));

    let readers = record.seats().filter(|&(seat, _)| own.is_none_or(|own| own == seat));
    let modes: Vec<_> =
        readers.filter_map(|(_, sits)| Some(subject.person(sits)?.player.text_mode)).collect();
    let drawn = pictures_allowed && modes.contains(&false);

    let mut text = headline(subject, &names, own, lang);
    if !drawn || modes.contains(&true) {
        text.append(board.text_form);
    }
    text.lines(board.story);
    text.lines(footnotes(subject, &names, lang));
    if let Some(hint) = mover.and_then(|seat| record.occupants[seat.index()].hint(game, seat)) {
        text.line(format!("💡 {}", t!(lang, &format!("{}-hint-{hint}", record.game))));
    }

    let picture =
        drawn.then(|| Picture { png: game.picture(viewer, &frame).into(), alt: board.alt });
    let screen = Screen { picture, ..Screen::new(text) };
    match record.phase {
        Phase::Running => with_buttons(screen, subject, game, mover, &frame),
        _ => screen.row([
            subject.button("rematch", Verb::Rematch).styled(Style::Primary),
            Button::new(t!(lang, "all-games"), Tap::Command("play".into())),
        ]),
    }
}

/// What the home chat shows while the match is played elsewhere.
fn signpost(subject: &Subject, away: Away, names: &Names) -> Screen {
    let mut players: Vec<_> = names.written.iter().map(|name| name.given.as_str()).collect();
    players.sort_unstable();
    let key = if away == Away::Thread { "away-thread" } else { "away-direct" };
    let link = subject.direct_button("open-direct").filter(|_| away == Away::Direct);
    subject.card(t!(subject.lang(), key, players = &players.join(", "))).row(link)
}

fn headline(subject: &Subject, names: &Names, own: Option<Seat>, lang: Lang) -> Text {
    let record = &subject.record;
    let list = |seats: &[Seat]| {
        let names = seats.iter().filter_map(|seat| names.written.get(seat.index()));
        names.map(|name| name.given.as_str()).collect::<Vec<_>>().join(", ")
    };
    let waiting = record.turn.as_ref().map_or(&[][..], |turn| &turn.waiting);
    let mut text = Text::titled(match &record.phase {
        Phase::Finished { winners } if winners.is_empty() => t!(lang, "result-draw"),
        Phase::Finished { winners } => {
            t!(lang, "result-winners", names = &list(winners), count = winners.len())
        }
        _ if record.is_paused() => t!(lang, "paused"),
        _ if own.is_some_and(|own| waiting.contains(&own)) => t!(lang, "your-turn"),
        _ => t!(lang, "turn-of", names = &list(waiting)),
    });
    if let (Some(turn), Some(limit)) = (&record.turn, record.running_limit()) {
        let allowed = match limit {
            ..HOUR => t!(lang, "clock-seconds", count = limit / SECOND),
            _ => t!(lang, "clock-hours", count = limit / HOUR),
        };
        // A clock that has not started will start as this message arrives.
        let until = (turn.started_at.unwrap_or(subject.now) + limit + subject.downtime) / SECOND;
        text.push(Span::Plain { text: " · ⏳ ".into() });
        text.push(Span::Countdown { text: allowed, until });
    }
    text
}

fn footnotes(subject: &Subject, names: &Names, lang: Lang) -> Vec<String> {
    let record = &subject.record;
    let seats = record.occupants.iter().zip(&names.written);
    let mut notes: Vec<_> = seats
        .filter_map(|(sits, name)| match (sits.record, sits.control) {
            (Some(so_far), _) => {
                let (won, played) = (so_far.won, so_far.played);
                Some(t!(lang, "result-record", name = &name.given, won = won, played = played))
            }
            (None, Control::Held) => Some(t!(lang, "seat-held", name = &name.given)),
            _ => None,
        })
        .collect();
    if record.custom && record.is_over() {
        notes.push(t!(lang, "result-custom"));
    }
    notes
}

fn with_buttons(
    mut screen: Screen,
    subject: &Subject,
    game: &dyn Live,
    mover: Option<Seat>,
    frame: &Frame<'_>,
) -> Screen {
    let record = &subject.record;
    let prompt = record.turn.as_ref().map_or(0, |turn| turn.prompt);
    let button = |Key { label, code, style }| {
        Button::new(label, Tap::Play { of: record.id, prompt, code }).styled(style)
    };
    let mut rows = mover.map_or_else(Vec::new, |seat| {
        let occupant = &record.occupants[seat.index()];
        let profile = subject.person(occupant).map_or("{}", |person| &person.profile);
        game.keys(seat, &occupant.draft, profile, frame)
    });
    let mut tools: Vec<_> = rows.pop().into_iter().flatten().map(button).collect();
    if record.is_paused() {
        tools.push(subject.button("im-back", Verb::Back).styled(Style::Primary));
    }
    tools.push(Button::new(t!(frame.lang, "rules"), Tap::Command(format!("help {}", record.game))));
    tools.push(subject.button(&format!("{}-leave", record.game), Verb::Leave));

    for row in rows {
        screen = screen.row(row.into_iter().map(button));
    }
    screen.row(tools).row(subject.direct_button("continue-direct"))
}
