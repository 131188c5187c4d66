//! The new message that tells a chat who has won a match of several people.

use turnstone_games::Seat;

use super::{MessageContext, message_name, title};
use crate::chat::{Screen, Style, Text};
use crate::game_api::Sides;
use crate::i18n::t;
use crate::model::{MatchAction, Phase, PlayerId};
use crate::store::{self, Tx};

pub fn screen(context: &MessageContext) -> Option<Screen> {
    let (record, lang, game) = (&context.record, context.lang(), context.game.as_ref()?);
    let Phase::Finished { winners } = &record.phase else { return None };
    let names = context.names();
    let has_won = |seat: &&Seat| record.occupants[seat.index()].shares_victory();
    let mut winners: Vec<_> = winners.iter().filter(has_won).collect();
    // A game may call its AI players by names of its own, so they are left out beside people.
    let is_person = |seat: &&Seat| {
        let occupant = &record.occupants[seat.index()];
        occupant.player.is_some() && !occupant.part.replaced
    };
    if winners.iter().any(is_person) {
        winners.retain(is_person);
    }
    let winners: Vec<_> =
        winners.iter().map(|seat| names.written[seat.index()].given.as_str()).collect();
    let outcome = match (winners.len(), record.sides()) {
        (0, Sides::Team) => t!(lang, "announce-fallen", names = &context.player_list()),
        (0, _) => t!(lang, "result-draw"),
        (count, _) => t!(lang, "result-winners", names = &winners.join(", "), count = count),
    };
    let mut text = Text::titled(format!("{} · {outcome}", title(&record.game, lang)));
    text.lines(game.moment(&context.render_context(&names))).lines(context.records.clone());
    Some(
        Screen::new(text)
            .row([context.button("rematch", MatchAction::Rematch).styled(Style::Primary)]),
    )
}

/// How the matches of this game in which the same people all played have gone.
pub async fn score_so_far(tx: &mut Tx, context: &MessageContext) -> store::Result<Vec<String>> {
    let (record, lang) = (&context.record, context.lang());
    let players: Vec<_> = record.players().filter(|it| *it != PlayerId::FORGOTTEN).collect();
    if players.len() < 2 {
        return Ok(Vec::new());
    }
    let (played, wins) = tx.record_together(&record.game, &players).await?;
    if record.sides() == Sides::Team {
        let won = wins.into_iter().max().unwrap_or(0);
        return Ok(vec![t!(lang, "announce-together", won = won, played = played)]);
    }
    let mut scores: Vec<_> =
        players.iter().map(|id| message_name(&context.people[id].player, lang)).zip(wins).collect();
    scores.sort_by(|a, b| b.1.cmp(&a.1).then(a.0.cmp(&b.0)));
    let scores: Vec<_> = scores.iter().map(|(name, wins)| format!("{name} {wins}")).collect();
    Ok(vec![t!(lang, "announce-score", score = &scores.join(" · "))])
}
