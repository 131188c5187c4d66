//! The translated text of each `Refusal`.

use turnstone_render::Lang;

use super::{message_name, title};
use crate::chat::Permission;
use crate::host::Refusal;
use crate::i18n::t;
use crate::store::Player;

pub fn refusal_text(refusal: &Refusal, lang: Lang) -> String {
    let about = |key, player: &Player| t!(lang, key, name = &message_name(player, lang));
    match refusal {
        Refusal::Explained(text) => text.clone(),
        Refusal::CannotStart(cause) => t!(lang, "cannot-start", cause = cause),
        Refusal::GameOff(game) => t!(lang, "game-off", game = &title(game, lang)),
        Refusal::MissingPermissions(missing_permissions) => lacking_text(missing_permissions, lang),
        Refusal::ModeNoRoom(seats) => t!(lang, "mode-no-room", count = *seats),
        Refusal::PartyMemberBanned(player) => about("party-member-banned", player),
        Refusal::PartyMemberHasTooManyMatches(player) => about("party-member-swamped", player),
        Refusal::PartyMemberRemoved(player) => about("party-member-removed", player),
        Refusal::PartyMemberUnknownHere(player) => about("party-not-here", player),
        &Refusal::PartyNoRoom { size, free } => {
            t!(lang, "party-no-room", count = size, free = free)
        }
        Refusal::PlayerIsBusy(player) => about("player-is-busy", player),
        Refusal::TooManyLobbies(most) => t!(lang, "too-many-lobbies", count = *most),
        Refusal::TooManyMatches(most) => t!(lang, "too-many-matches", count = *most),
        Refusal::AlreadyJoined => t!(lang, "already-joined"),
        Refusal::AlreadyOpened => t!(lang, "already-opened"),
        Refusal::BannedHere => t!(lang, "banned-here"),
        Refusal::BannedThere => t!(lang, "banned-there"),
        Refusal::BoardAhead => t!(lang, "board-ahead"),
        Refusal::CrossChatOffHere => t!(lang, "cross-chat-off-here"),
        Refusal::CrossChatOffThere => t!(lang, "cross-chat-off-there"),
        Refusal::HostOnly => t!(lang, "host-only"),
        Refusal::LinkCodeUnknown => t!(lang, "link-code-unknown"),
        Refusal::LinkSameMatch => t!(lang, "link-same-match"),
        Refusal::LinkSamePlatform => t!(lang, "link-same-platform"),
        Refusal::LinkTwoParties => t!(lang, "link-two-parties"),
        Refusal::LobbyChanged => t!(lang, "lobby-changed"),
        Refusal::LobbyElsewhere => t!(lang, "lobby-elsewhere"),
        Refusal::LobbyFull => t!(lang, "lobby-full"),
        Refusal::LobbyGone => t!(lang, "lobby-gone"),
        Refusal::LobbyLocked => t!(lang, "lobby-locked"),
        Refusal::LobbyRemoved => t!(lang, "lobby-removed"),
        Refusal::LobbyReserved => t!(lang, "lobby-reserved"),
        Refusal::MatchElsewhere => t!(lang, "match-elsewhere"),
        Refusal::MatchOver => t!(lang, "match-over"),
        Refusal::NotAtANight => t!(lang, "not-at-a-night"),
        Refusal::LinkSameNight => t!(lang, "link-same-night"),
        Refusal::NotInvited => t!(lang, "not-invited"),
        Refusal::NotJoined => t!(lang, "not-joined"),
        Refusal::NotOver => t!(lang, "not-over"),
        Refusal::NotStarted => t!(lang, "not-started"),
        Refusal::NotYourMatch => t!(lang, "not-your-match"),
        Refusal::NotYourTurn => t!(lang, "not-your-turn"),
        Refusal::NotYourTurnFree => t!(lang, "not-your-turn-free"),
        Refusal::ProfileUnreadable => t!(lang, "profile-unreadable"),
        Refusal::RatedNeedsClock => t!(lang, "rated-needs-clock"),
        Refusal::RatedNeedsPeople => t!(lang, "rated-needs-people"),
        Refusal::RematchBarred => t!(lang, "rematch-barred"),
        Refusal::RematchRunning => t!(lang, "rematch-running"),
        Refusal::ReportAgain => t!(lang, "report-again"),
        Refusal::ReportNoModerators => t!(lang, "report-no-moderators"),
        Refusal::ReportStranger => t!(lang, "report-stranger"),
        Refusal::ResumeFirst => t!(lang, "resume-first"),
        Refusal::SetAside => t!(lang, "set-aside"),
        Refusal::StaleButton => t!(lang, "stale-button"),
        Refusal::StopOver => t!(lang, "stop-over"),
        Refusal::StopOwnRated => t!(lang, "stop-own-rated"),
        Refusal::TooManyStarts => t!(lang, "too-many-starts"),
        Refusal::UnknownButton => t!(lang, "unknown-button"),
        Refusal::YouAreBusy => t!(lang, "you-are-busy"),
        Refusal::YouAreOut => t!(lang, "you-are-out"),
        Refusal::YouLeft => t!(lang, "you-left"),
        Refusal::YouWereRemoved => t!(lang, "you-were-removed"),
    }
}

pub fn lacking_text(missing_permissions: &[Permission], lang: Lang) -> String {
    let names: Vec<_> =
        missing_permissions.iter().map(|permission| t!(lang, permission.into())).collect();
    t!(lang, "permissions-lacking", names = &names.join(", "))
}
