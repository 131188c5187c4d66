//! The rune duel in chat.

mod content;
mod keys;
mod mode;
mod profile;
mod reading;
mod sheet;
mod tree;

use std::ops::RangeInclusive;

use turnstone_games::duel::{
    Action, Config, Duel, Ending, Format, Refusal, Rune, SkillState, SlotView, View, made_up_name,
};
use turnstone_games::{Game, Rng, Seat, Viewer};
use turnstone_render::duel as scene;
use turnstone_render::stats::Theme;
use turnstone_render::{Lang, Name};

use self::mode::Mode;
use self::profile::Profile;
use super::{
    Board, Card, ChatGame, Choices, Entrant, Intent, Key, Lobby, MenuRequest, Overrides,
    RenderContext, ReplayFn, Rewards, SeatContext, SeatStatus, Terms, applicable,
};
use crate::chat::{Picture, Screen, Span, Text};
use crate::commands::{CommandSpec, Handler, Param};
use crate::content::DynContent;
use crate::i18n::t;
use crate::model::{PlayerId, Score};
use crate::settings::{Setting, Values};

impl ChatGame for Duel {
    const SEATS: RangeInclusive<usize> = 2..=4;
    const COMMANDS: &[CommandSpec] = &[
        CommandSpec::new("duel", "play", Handler::Lobby(Self::ID))
            .with(&[Param::player("opponent")]),
        CommandSpec::new("duel", "ai", Handler::Solo(Self::ID))
            .with(&[Param::LEVEL, Param::choice("format", || vec!["teams", "champion"])]),
        CommandSpec::new("duel", "teams", Handler::LobbyFor(Self::ID)),
        CommandSpec::new("duel", "champion", Handler::LobbyFor(Self::ID)),
        CommandSpec::new("duel", "rated", Handler::LobbyFor(Self::ID))
            .with(&[Param::player("opponent")]),
        CommandSpec::new("duel", "tree", Handler::Menu(Self::ID)),
        CommandSpec::new("duel", "train", Handler::Menu(Self::ID)),
        CommandSpec::new("duel", "prestige", Handler::Menu(Self::ID)),
        CommandSpec::new("duel", "name", Handler::Alias(Self::ID))
            .with(&[Param::text("name").optional()]),
        CommandSpec::new("swap", "", Handler::Move(Self::ID)).with(&[Param::text("runes")]),
    ];
    const SETTINGS: &[Setting] = &[
        Setting::enabled("duel.enabled"),
        Setting::rule("duel.health", Values::whole(10, 999, 10)),
        Setting::rule("duel.turn_seconds", Values::whole(5, 600, 5)),
    ];
    const WORDS: &[(Lang, &str)] =
        &[(Lang::En, include_str!("en.ftl")), (Lang::Ru, include_str!("ru.ftl"))];
    const STATS_THEME: Theme = scene::STATS_THEME;
    const CONTENT: Option<&dyn DynContent> = Some(&content::CONTENT);
    const LOBBY: Lobby = Lobby { menu: Some("tree"), ..Lobby::PLAIN };
    const ALIAS: Option<fn(&mut Rng) -> String> = Some(made_up_name);
    const REPLAY: Option<ReplayFn<Self>> =
        Some(|duel, names, lang| Some(scene::replay(&duel.views, names, lang)));

    type Profile = Profile;
    type Earnings = ();

    fn content() -> Config {
        Config::clone(&content::current())
    }

    fn merge(into: &mut Profile, other: Profile) {
        into.grid |= other.grid;
        into.career.merge(other.career, &content::current());
    }

    fn seats(mode: &str) -> RangeInclusive<usize> {
        let seats = Mode::read(mode).format().seats();
        usize::from(*seats.start())..=usize::from(*seats.end())
    }

    fn is_rated(mode: &str) -> bool {
        Mode::read(mode) == Mode::Rated
    }

    fn mode_name(mode: &str, lang: Lang) -> Option<String> {
        Some(Mode::read(mode)).filter(|mode| *mode != Mode::Single).map(|mode| mode.label(lang))
    }

    fn choose(mode: &str, words: &[&str], _: &Profile, _: Lang) -> Result<String, String> {
        Ok(<&str>::from(Mode::read(words.last().unwrap_or(&mode))).to_owned())
    }

    fn choices(mode: &str, _: &Profile, lang: Lang) -> Option<Choices> {
        Some(Mode::read(mode).choices(lang))
    }

    fn line_up(mode: &str, seated: &[(&str, Option<PlayerId>)], lang: Lang) -> Vec<String> {
        Mode::read(mode).line_up(seated, lang)
    }

    fn seat(config: &mut Config, entrants: &mut [Entrant<Profile>], mode: &str, _: &mut Rng) {
        Mode::read(mode).seat(config, entrants);
    }

    fn seat_status(&self, seat: Seat) -> SeatStatus {
        match &self.view(Viewer::Public).mages[seat.index()] {
            mage if mage.resigned => SeatStatus::Resigned,
            mage if mage.health == 0 => SeatStatus::Out,
            _ => SeatStatus::Playing,
        }
    }

    fn settle(
        &self,
        (): &mut (),
        terms: &Terms<'_, Profile>,
        profile: &mut Profile,
    ) -> Result<Rewards, String> {
        Ok(profile.settle(self.view(Viewer::Public).finish(terms.seat), terms))
    }

    fn apply_overrides(view: &mut View, overrides: &Overrides) {
        for seat in &overrides.disqualified {
            view.mages[seat.index()].disqualified = true;
        }
    }

    fn rating(Profile { career, .. }: &Profile) -> Option<i64> {
        (career.rating.duels > 0).then(|| career.rating.value.round() as i64)
    }

    fn highlights(profile: &Profile, _: u64) -> Vec<(&'static str, u64)> {
        let career = &profile.career;
        let rating = Self::rating(profile).map(|rating| ("rating", rating.unsigned_abs()));
        let progress = [
            ("level", career.level(&content::current()).into()),
            ("prestige", career.prestige.into()),
        ];
        progress.into_iter().chain(rating).collect()
    }

    fn menu(request: &MenuRequest<'_>, Profile { career, .. }: &mut Profile) -> Option<Card> {
        match request.menu {
            "tree" => tree::menu(request, career),
            "train" => sheet::train(request, career),
            _ => sheet::prestige(request, career).map(Card::from),
        }
    }

    /// Health counts only if it outlasted the enemy's, so that resigning early sets no record.
    fn score(&self, seat: Seat) -> Score {
        let view = self.view(Viewer::Public);
        let was_fought_out = matches!(view.ending, Some(Ending::Defeated { .. }));
        let best = if was_fought_out { view.mages[seat.index()].health } else { 0 };
        Score { best, tally: view.round }
    }

    fn picture(view: &View, names: &[Name], lang: Lang) -> Vec<u8> {
        scene::draw(view, names, lang)
    }

    fn own_picture(seat: Seat, view: &View, names: &[Name], lang: Lang) -> Vec<u8> {
        scene::draw_for(seat, view, names, lang)
    }

    fn move_label(play: &Action, _: &View, names: &[Name], lang: Lang) -> String {
        scene::move_label(*play, names, lang)
    }

    fn board(view: &View, &RenderContext { names, lang, .. }: &RenderContext<'_>) -> Board {
        let mut text_form = Text::default();
        text_form
            .push(Span::Block { text: scene::text_board(view, lang) })
            .line(scene::legend(lang))
            .lines(scene::board_rules(view, lang))
            .lines(scene::mage_lines(view, &names.written, lang));
        Board {
            headline: None,
            story: scene::story(view, &names.written, lang),
            alt: scene::alt_text(view, &names.drawn, lang),
            text_form,
        }
    }

    fn keys(
        view: &View,
        seat_context: &SeatContext<Self>,
        frame: &RenderContext<'_>,
    ) -> Vec<Vec<Key>> {
        keys::keys(view, seat_context, frame)
    }

    fn read(
        code: &str,
        view: &View,
        seat_context: &mut SeatContext<Self>,
        lang: Lang,
    ) -> Intent<Action> {
        reading::read(code, view, seat_context, lang)
    }

    fn explain(refusal: &Refusal, tried: &Action, view: &View, lang: Lang) -> String {
        let reason = match refusal {
            Refusal::Over => return t!(lang, "match-over"),
            Refusal::NotYourTurn => return t!(lang, "not-your-turn"),
            Refusal::NoLine if view.free_swap => return t!(lang, "duel-same-runes"),
            Refusal::NotNeighbours
            | Refusal::NoLine
            | Refusal::Locked(_)
            | Refusal::NoSuchTarget
            | Refusal::SameTarget
            | Refusal::NoPass => {
                return scene::refusal_text(*refusal, lang);
            }
            Refusal::NoSuchSkill | Refusal::SkillUnavailable(SkillState::Passive) => {
                return t!(lang, "duel-no-such-skill");
            }
            Refusal::NoEffect => t!(lang, "duel-no-effect"),
            Refusal::SkillUnavailable(state) => scene::skill_state(*state, lang),
        };
        // A tap on a skill that cannot be cast is also how a player asks what it does.
        let mut loadout = view.mages[view.mover.index()].loadout.iter();
        let Some(slot) = loadout.find(|slot| *tried == Action::Cast(slot.card.skill)) else {
            return reason;
        };
        let (facts, effect) =
            (scene::skill_facts(&slot.card, lang), scene::skill_effect(&slot.card, lang));
        format!("{}: {reason}.\n{effect}\n{facts}", scene::skill_title(slot.card.skill, lang))
    }

    fn hints(view: &View, legal: &[Action]) -> Vec<&'static str> {
        let can_cast = legal.iter().any(|action| matches!(action, Action::Cast(_)));
        let can_aim = legal.iter().any(|action| matches!(action, Action::Target(_)));
        let locked = view.tiles.iter().any(|tile| tile.locked > 0);
        let wild = view.tiles.iter().any(|tile| tile.rune == Rune::Wild);
        applicable([
            ("swap", true),
            ("skill", can_cast),
            ("target", can_aim),
            ("lock", locked),
            ("runes", true),
            ("wild", wild),
        ])
    }

    fn help(lang: Lang, text_mode: bool) -> Screen {
        let mut text = Text::titled(t!(lang, "duel-title"));
        text.line(t!(lang, "duel-help"));
        let mut config = Self::content();
        config.set_format(Format::Single);
        let sample = Self::start(config, 2, 0).expect("a duel of this content has been started");
        for SlotView { card, .. } in &sample.view(Viewer::Public).mages[0].loadout {
            text.heading(scene::skill_title(card.skill, lang))
                .push(Span::Plain { text: format!(": {}", scene::skill_text(card, lang)) });
        }
        let runes = t!(lang, "duel-help-runes");
        if text_mode {
            text.line(runes);
            return Screen::new(text);
        }
        let picture = Picture { png: scene::help_picture(lang).into(), alt: runes };
        Screen { picture: Some(picture), ..Screen::new(text) }
    }
}
