//! A type-erased match.

use std::hash::{DefaultHasher, Hasher};

use serde::Deserialize;
use serde_json::Value;
use turnstone_games::{Level, Presence, Rng, Seat, Snapshot, Status, Viewer};
use turnstone_render::Lang;

use super::stored::{edit_profile, json, read_profile};
use super::ui::MatchUi;
use super::{
    Board, ChatGame, Deaths, Intent, Key, RenderContext, Rewards, SeatContext, SeatStatus,
    SettlementTerms,
};
use crate::i18n::t;
use crate::model::Score;

/// A match of any game. Actions are in their text form, and profiles are JSON.
pub trait DynMatch: Send + Sync {
    fn status(&self) -> Status;
    fn save(&self) -> Snapshot;
    fn leave(&mut self, seat: Seat);
    fn set_presence(&mut self, seat: Seat, presence: Presence) -> bool;
    fn outlasts_prompt(&self, code: &str) -> bool;

    fn may_act(&self, seat: Seat) -> bool;

    /// Plays an action. Returns false if it is refused.
    fn act(&mut self, seat: Seat, action: &str) -> bool;

    /// See `Game::answers_at_once`.
    fn answers_at_once(&self, seat: Seat, level: Level) -> bool;

    /// The AI's action for a seat that the game is waiting for.
    fn ai_action(&self, seat: Seat, level: Level, rng: &mut Rng) -> String;

    /// The AI's action for a player who missed one turn. It avoids choices with lasting effects.
    fn cover_action(&self, seat: Seat, level: Level, rng: &mut Rng) -> String;

    /// The game's passive action, for a seat whose time ran out and that the AI must not play for.
    fn passive_action(&self, seat: Seat) -> String;

    fn grant(&mut self, favour: &str, lang: Lang) -> Result<(), String>;
    fn reckless(&self, seat: Seat) -> Vec<String>;
    fn deaths(&self, seat: Seat) -> Deaths;

    /// Plays a button's code or a typed move. The game may change the draft and the profile.
    fn tap(
        &mut self,
        seat: Seat,
        code: &str,
        draft: &mut String,
        profile: &mut String,
        lang: Lang,
    ) -> Tapped;

    fn seat_status(&self, seat: Seat) -> SeatStatus;
    fn score(&self, seat: Seat) -> Score;
    fn earnings(&self, seat: Seat) -> Value;
    fn settle(
        &self,
        settled: &mut Value,
        terms: &SettlementTerms<'_, String>,
        profile: &mut String,
    ) -> Result<Rewards, String>;
    /// Copies the profile's balance into the match. Returns the balance if it changed.
    fn update_funds(&mut self, seat: Seat, profile: &str) -> Option<u64>;

    /// A hash that changes whenever the viewer's picture could change.
    fn fingerprint(&self, viewer: Viewer) -> String;
    fn picture(&self, viewer: Viewer, context: &RenderContext<'_>) -> Vec<u8>;
    fn board(&self, viewer: Viewer, context: &RenderContext<'_>) -> Board;
    fn keys(
        &self,
        seat: Seat,
        draft: &str,
        profile: &str,
        context: &RenderContext<'_>,
    ) -> Vec<Vec<Key>>;
    fn page(&self, seat: Seat, draft: &str, lang: Lang) -> Option<Vec<String>>;
    fn shared_keys(&self, lang: Lang) -> Vec<Key>;
    fn hints(&self, seat: Seat) -> Vec<&'static str>;
    fn placeholders(&self, lang: Lang) -> Vec<(&'static str, String)>;

    fn moment(&self, context: &RenderContext<'_>) -> Option<String>;

    /// A finished daily's line of emoji.
    fn strip(&self) -> Option<String>;
}

/// The outcome of a tap. `Act` holds an action that has already been played.
pub type Tapped = Intent<String>;

impl<G: ChatGame> DynMatch for G {
    fn status(&self) -> Status {
        G::status(self)
    }

    fn save(&self) -> Snapshot {
        G::save(self)
    }

    fn leave(&mut self, seat: Seat) {
        G::leave(self, seat);
    }

    fn set_presence(&mut self, seat: Seat, presence: Presence) -> bool {
        G::set_presence(self, seat, presence)
    }

    fn outlasts_prompt(&self, code: &str) -> bool {
        G::Ui::outlasts_prompt(self, code)
    }

    fn may_act(&self, seat: Seat) -> bool {
        !self.legal(seat).is_empty()
    }

    fn act(&mut self, seat: Seat, action: &str) -> bool {
        action.parse().is_ok_and(|action| G::act(self, seat, &action).is_ok())
    }

    fn answers_at_once(&self, seat: Seat, level: Level) -> bool {
        G::answers_at_once(self, seat, level)
    }

    fn ai_action(&self, seat: Seat, level: Level, rng: &mut Rng) -> String {
        G::ai(&self.view(Viewer::Seat(seat)), &self.legal(seat), level, rng).to_string()
    }

    fn cover_action(&self, seat: Seat, level: Level, rng: &mut Rng) -> String {
        let view = self.view(Viewer::Seat(seat));
        let narrow = G::EXTRAS.stand_in_choices.unwrap_or(|_, legal| legal);
        G::ai(&view, &narrow(&view, self.legal(seat)), level, rng).to_string()
    }

    fn passive_action(&self, seat: Seat) -> String {
        G::passive(&self.view(Viewer::Seat(seat)), &self.legal(seat)).to_string()
    }

    fn grant(&mut self, favour: &str, lang: Lang) -> Result<(), String> {
        G::EXTRAS.grant.ok_or_else(|| t!(lang, "unknown-command"))?(self, favour, lang)
    }

    fn reckless(&self, seat: Seat) -> Vec<String> {
        let Some(conduct) = G::EXTRAS.conduct else { return Vec::new() };
        (conduct.reckless)(&self.view(Viewer::Seat(seat))).iter().map(ToString::to_string).collect()
    }

    fn deaths(&self, seat: Seat) -> Deaths {
        G::EXTRAS.conduct.map(|conduct| (conduct.deaths)(self, seat)).unwrap_or_default()
    }

    fn tap(
        &mut self,
        seat: Seat,
        code: &str,
        draft: &mut String,
        profile: &mut String,
        lang: Lang,
    ) -> Tapped {
        let view = self.view(Viewer::Seat(seat));
        let mut seat_context = seat_context(self, seat, draft, profile);
        let intent = G::Ui::read(code, &view, &mut seat_context, lang);
        *draft = seat_context.draft;
        edit_profile::<G, _>(profile, |profile| *profile = seat_context.profile);
        let stays = matches!(intent, Intent::ActOnPage(_));
        match intent {
            Intent::Act(action) | Intent::ActOnPage(action) => match G::act(self, seat, &action) {
                Ok(()) if stays => Intent::ActOnPage(action.to_string()),
                Ok(()) => Intent::Act(action.to_string()),
                Err(refusal) => Intent::Say(G::Ui::explain(&refusal, &action, &view, lang)),
            },
            Intent::Redraw => Intent::Redraw,
            Intent::Say(text) => Intent::Say(text),
            Intent::Unknown => Intent::Unknown,
        }
    }

    fn seat_status(&self, seat: Seat) -> SeatStatus {
        G::seat_status(self, seat)
    }

    fn score(&self, seat: Seat) -> Score {
        G::score(self, seat)
    }

    fn earnings(&self, seat: Seat) -> Value {
        json(&G::earnings(self, seat))
    }

    fn settle(
        &self,
        settled: &mut Value,
        &SettlementTerms { seat, progress, pays, rating_share, opponents, lang }: &SettlementTerms<
            '_,
            String,
        >,
        profile: &mut String,
    ) -> Result<Rewards, String> {
        let opponents = &Vec::from_iter(opponents.iter().map(|it| read_profile::<G>(it)));
        let terms = SettlementTerms { seat, progress, pays, rating_share, opponents, lang };
        let mut totals = G::Earnings::deserialize(&*settled).expect("stored earnings are readable");
        let rewards = edit_profile::<G, _>(profile, |it| G::settle(self, &mut totals, &terms, it));
        *settled = json(&totals);
        rewards
    }

    fn update_funds(&mut self, seat: Seat, profile: &str) -> Option<u64> {
        let funds = G::EXTRAS.funds?;
        let amount = (funds.in_profile)(&read_profile::<G>(profile));
        (amount != (funds.in_match)(self, seat)).then(|| {
            (funds.set_in_match)(self, seat, amount);
            amount
        })
    }

    fn fingerprint(&self, viewer: Viewer) -> String {
        // The hash may differ between builds, which only costs each board one extra edit.
        let mut hasher = DefaultHasher::new();
        hasher.write(format!("{viewer:?}{:?}", self.view(viewer)).as_bytes());
        hasher.finish().to_string()
    }

    fn picture(&self, viewer: Viewer, context: &RenderContext<'_>) -> Vec<u8> {
        let (view, names) = (view_with_overrides(self, viewer, context), &context.names.drawn);
        match viewer {
            Viewer::Seat(seat) => G::Ui::own_picture(seat, &view, names, context.lang),
            Viewer::Public => G::Ui::picture(&view, names, context.lang),
        }
    }

    fn board(&self, viewer: Viewer, context: &RenderContext<'_>) -> Board {
        G::Ui::board(&view_with_overrides(self, viewer, context), context)
    }

    fn keys(
        &self,
        seat: Seat,
        draft: &str,
        profile: &str,
        context: &RenderContext<'_>,
    ) -> Vec<Vec<Key>> {
        G::Ui::keys(
            &self.view(Viewer::Seat(seat)),
            &seat_context(self, seat, draft, profile),
            context,
        )
    }

    fn page(&self, seat: Seat, draft: &str, lang: Lang) -> Option<Vec<String>> {
        (!draft.is_empty()).then(|| G::Ui::page(&self.view(Viewer::Seat(seat)), draft, lang))?
    }

    fn shared_keys(&self, lang: Lang) -> Vec<Key> {
        G::Ui::shared_keys(&self.view(Viewer::Public), lang)
    }

    fn hints(&self, seat: Seat) -> Vec<&'static str> {
        G::Ui::hints(&self.view(Viewer::Seat(seat)), &self.legal(seat))
    }

    fn placeholders(&self, lang: Lang) -> Vec<(&'static str, String)> {
        G::Ui::placeholders(&self.view(Viewer::Public), lang)
    }

    fn moment(&self, context: &RenderContext<'_>) -> Option<String> {
        G::Ui::moment(&view_with_overrides(self, Viewer::Public, context), context)
    }

    fn strip(&self) -> Option<String> {
        G::EXTRAS.daily.map(|daily| (daily.strip)(self))
    }
}

fn view_with_overrides<G: ChatGame>(
    game: &G,
    viewer: Viewer,
    context: &RenderContext<'_>,
) -> G::View {
    let mut view = game.view(viewer);
    G::Ui::apply_overrides(&mut view, &context.overrides);
    view
}

fn seat_context<G: ChatGame>(
    game: &G,
    seat: Seat,
    draft: &str,
    profile: &str,
) -> SeatContext<G, G::Profile> {
    SeatContext {
        seat,
        legal: game.legal(seat),
        draft: draft.into(),
        profile: read_profile::<G>(profile),
    }
}
