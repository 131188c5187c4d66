//! The text that describes each player's stored result.

use turnstone_games::Seat;
use turnstone_render::Lang;

use super::{MessageContext, message_name};
use crate::game_api::Overrides;
use crate::host::{FREE_DODGES, TURNS_TO_COUNT};
use crate::i18n::t;
use crate::model::{Match, Occupant, Phase, PlayerId};
use crate::store::Player;

/// A line for each person in a match that is over.
pub fn result_lines(context: &MessageContext) -> Vec<String> {
    let (record, names) = (&context.record, context.player_names());
    let line = |(seat, occupant): (Seat, _)| {
        result_line(record, occupant, &names.written[seat.index()].given, context.lang())
    };
    record.seats().filter_map(line).collect()
}

/// The result line for a player who has just left a match.
pub fn leave_result_line(record: &Match, player: &Player, lang: Lang) -> Option<String> {
    let occupant = &record.occupants[record.seat_of(player.id)?.index()];
    let line = result_line(record, occupant, &message_name(player, lang), lang);
    line.or_else(|| occupant.part.is_over.then(|| t!(lang, "leave-keeps-result")))
}

/// Warnings about what leaving these matches would cost the player, without duplicates.
pub fn leave_warnings(matches: &[Match], player: PlayerId, lang: Lang) -> Vec<String> {
    let running = matches.iter().filter(|record| record.phase == Phase::Running);
    let warning = |record: &Match| match record.seat_of(player) {
        Some(seat) if record.occupants[seat.index()].part.is_over => "leave-keeps-result",
        _ if record.is_daily_only() && record.daily.is_some_and(|it| it.ranked) => "leave-daily",
        _ if record.night().is_some() => "leave-table",
        _ if record.resigning_voids() => "leave-voids",
        _ => "leave-warning",
    };
    let mut keys: Vec<_> = running.map(warning).collect();
    keys.sort_unstable();
    keys.dedup();
    keys.into_iter().map(|key| t!(lang, key, turns = TURNS_TO_COUNT, free = FREE_DODGES)).collect()
}

pub fn overrides(record: &Match) -> Overrides {
    let disqualified = record.seats().filter(|(_, occupant)| !occupant.shares_victory());
    let disqualified = disqualified.filter(|_| record.is_over()).map(|(seat, _)| seat);
    Overrides {
        unpaid: !record.pays(),
        disqualified: disqualified.collect(),
        ..Overrides::default()
    }
}

/// One player's result, record and gains. `None` until their result has been settled.
fn result_line(record: &Match, occupant: &Occupant, name: &str, lang: Lang) -> Option<String> {
    let (so_far, game) = (occupant.record?, &record.game);
    let mut parts = Vec::new();
    if let Some(result) = occupant.part.result {
        let verdict = t!(lang, &format!("verdict-{}", result.verdict.map_or("none", Into::into)));
        parts.push(match result.reason {
            Some(reason) => format!("{verdict} ({})", t!(lang, reason.into(), free = FREE_DODGES)),
            None => verdict,
        });
        // Add the score only if the game's own result table does not show it under this player's
        // name.
        if occupant.part.replaced || !matches!(record.phase, Phase::Finished { .. }) {
            let measures = [("best", result.score.best), ("tally", result.score.tally)];
            for (measure, number) in measures.into_iter().filter(|&(_, number)| number > 0) {
                parts.push(format!("{}: {number}", t!(lang, &format!("{game}-{measure}"))));
            }
        }
    }
    for (gain, amount) in &occupant.gains {
        parts.push(t!(lang, &format!("{game}-gain-{gain}"), amount = *amount));
    }
    // A match that is not counted leaves the record as it was.
    if occupant.part.result.is_none_or(|result| result.verdict.is_some()) {
        parts.push(t!(lang, "result-in-all", won = so_far.won, played = so_far.played));
    }
    Some(format!("{name}: {}", parts.join(" · ")))
}
