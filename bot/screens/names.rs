//! Display names for players, seats and matches.

use turnstone_games::Seat;
use turnstone_render::{Lang, Name};

use super::MessageContext;
use crate::chat::{disable_mentions, to_latin_lookalikes};
use crate::game_api::{Names, find_game};
use crate::i18n::t;
use crate::model::{Match, Occupant, Phase, PlayerId, level_name};
use crate::store::{self, Player, Tx};

pub fn title(game: &str, lang: Lang) -> String {
    match find_game(game) {
        Some(game) => t!(lang, &format!("{}-title", game.id())),
        None => game.to_owned(),
    }
}

/// A player's name for message text, made inert so that it cannot form a mention or a link.
pub fn message_name(player: &Player, lang: Lang) -> String {
    disable_mentions(&picture_name(player, lang).given)
}

/// A player's unescaped name and its fallback, for pictures.
pub fn picture_name(player: &Player, lang: Lang) -> Name {
    let numbered = || match player.id {
        PlayerId::FORGOTTEN => t!(lang, "player-forgotten"),
        PlayerId(id) => t!(lang, "player-numbered", number = id % 1000),
    };
    let fallback =
        player.handle.clone().filter(|handle| handle.is_ascii()).unwrap_or_else(numbered);
    let name = player.nickname.as_ref().unwrap_or(&player.name);
    let given = if name.is_empty() { fallback.clone() } else { name.clone() };
    Name::new(given, fallback)
}

fn ai_name(record: &Match, occupant: &Occupant, lang: Lang) -> String {
    let character = record.dyn_game().ok().and_then(|game| game.ai_name(&record.mode, lang));
    character.unwrap_or_else(|| t!(lang, &format!("ai-{}", level_name(occupant.level))))
}

/// Whether an alias reads like the name of the AI or of a forgotten player, in any language, or
/// like one of `others`.
pub fn is_impersonation<'a>(alias: &str, others: impl IntoIterator<Item = &'a str>) -> bool {
    const RESERVED: [&str; 6] =
        ["ai", "ai-easy", "ai-normal", "ai-hard", "ai-stand-in", "player-forgotten"];
    let letters = |name: &str| -> String {
        let folded = to_latin_lookalikes(&name.to_lowercase().replace('ё', "е"));
        folded.chars().filter(|sign| sign.is_alphabetic()).collect()
    };
    let alias = letters(alias);
    let mut reserved = Lang::all().into_iter().flat_map(|lang| RESERVED.map(|key| t!(lang, key)));
    reserved.any(|name| letters(&name) == alias)
        || others.into_iter().any(|it| letters(it) == alias)
}

fn seat_names<'a>(
    record: &Match,
    lang: Lang,
    find: impl Fn(PlayerId) -> Option<&'a Player>,
) -> Names {
    // With several AIs in play, a short name leaves room for the number that tells them apart.
    let ais = record.occupants.iter().filter(|occupant| occupant.player.is_none()).count();
    let short = ais > 1 && record.phase != Phase::Lobby;
    let name = |occupant: &Occupant| match occupant.player.and_then(&find) {
        Some(player) => picture_name(player, lang),
        None if short => Name::new(t!(lang, "ai"), "AI"),
        None => Name::new(ai_name(record, occupant, lang), "AI"),
    };
    let mut drawn: Vec<_> = record.occupants.iter().map(name).collect();
    number_duplicates(&mut drawn);
    let written =
        drawn.iter().map(|name| Name { given: disable_mentions(&name.given), ..name.clone() });
    Names { written: written.collect(), drawn }
}

/// The seats' unescaped names, with the nicknames that their players have in `community`.
pub async fn read_seat_names(
    tx: &mut Tx,
    record: &Match,
    community: Option<&str>,
    lang: Lang,
) -> store::Result<Vec<Name>> {
    let mut players = Vec::new();
    for player in record.players() {
        players.push(tx.player_in(player, community).await?);
    }
    Ok(seat_names(record, lang, |id| players.iter().find(|player| player.id == id)).drawn)
}

impl MessageContext {
    /// The seats' display names. In a result, a seat that the AI took over is named after the AI.
    pub(super) fn names(&self) -> Names {
        let mut names = self.player_names();
        let seats = self.record.seats().filter(|(_, it)| it.part.replaced && self.record.is_over());
        let seats: Vec<_> = seats.map(|(seat, _)| seat.index()).collect();
        let name = Name::new(t!(self.lang(), "ai-stand-in"), "AI");
        let mut stand_ins = vec![name; seats.len()];
        number_duplicates(&mut stand_ins);
        for (seat, name) in seats.into_iter().zip(stand_ins) {
            (names.drawn[seat], names.written[seat]) = (name.clone(), name);
        }
        names
    }

    pub(super) fn player_names(&self) -> Names {
        let mut names =
            seat_names(&self.record, self.lang(), |id| self.people.get(&id).map(|it| &it.player));
        for (name, occupant) in names.drawn.iter_mut().zip(&self.record.occupants) {
            name.has_title = self.person(occupant).is_some_and(|person| person.title.is_some());
        }
        names
    }

    /// Each player's alias, unless it could pass for someone at this table or repeats their name.
    pub(super) fn aliases(&self, names: &Names) -> Vec<(Seat, String)> {
        let shown = |(seat, occupant): (Seat, &Occupant)| {
            let alias = self.person(occupant)?.alias.clone()?;
            let table = names.drawn.iter().map(|name| name.given.as_str());
            (!is_impersonation(&alias, table)).then_some((seat, alias))
        };
        self.record.seats().filter_map(shown).collect()
    }

    /// The human players' names, sorted so that the order reveals nobody's seat.
    pub(super) fn player_list(&self) -> String {
        let people = self.record.occupants.iter().filter_map(|occupant| self.person(occupant));
        let mut names: Vec<_> = people.map(|it| message_name(&it.player, self.lang())).collect();
        names.sort();
        names.join(", ")
    }
}

fn number_duplicates(names: &mut [Name]) {
    let given: Vec<_> = names.iter().map(|name| name.given.clone()).collect();
    for (index, name) in names.iter_mut().enumerate() {
        let count = |among: &[String]| among.iter().filter(|other| **other == given[index]).count();
        if count(&given) > 1 {
            name.given = format!("{} {}", name.given, count(&given[..=index]));
        }
    }
}

/// Summarizes a match in one line: its game, its mode, and its players other than `reader`.
pub async fn summary(
    tx: &mut Tx,
    record: &Match,
    reader: Option<PlayerId>,
    community: Option<&str>,
    lang: Lang,
) -> store::Result<String> {
    let mut others = Vec::new();
    for occupant in &record.occupants {
        match occupant.player {
            Some(player) if Some(player) == reader => {}
            Some(player) => {
                others.push(message_name(&tx.player_in(player, community).await?, lang))
            }
            None => others.push(ai_name(record, occupant, lang)),
        }
    }
    // Sort by name, because seat order could reveal a secret role.
    others.sort();
    others.dedup();
    let mode = record.dyn_game().ok().and_then(|game| game.mode_name(&record.mode, lang));
    let mut parts = vec![title(&record.game, lang), mode.unwrap_or_default(), others.join(", ")];
    if record.phase == Phase::Lobby {
        let seats = record.capacity();
        parts.push(t!(lang, "summary-lobby", joined = record.occupants.len(), seats = seats));
    }
    parts.retain(|part| !part.is_empty());
    Ok(parts.join(" · "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_alias_cannot_pass_for_the_ai_a_former_player_or_anyone_at_the_table() {
        for alias in ["normal ai", "AI 2", "Nоrmal-АI", "легкий ИИ", "Former  Player", "a-n-n"]
        {
            assert!(is_impersonation(alias, ["Ann", "Bo"]), "{alias}");
        }
        for alias in ["Aileen", "Normal", "Anna"] {
            assert!(!is_impersonation(alias, ["Ann", "Bo"]), "{alias}");
        }
    }

    #[test]
    fn players_with_one_name_can_be_told_apart() {
        let mut names = ["Ann", "Bo", "Ann"].map(|n| Name::new(n, n));
        number_duplicates(&mut names);
        assert_eq!(names.map(|name| name.given), ["Ann 1", "Bo", "Ann 2"]);
    }
}
