//! All that pictures, text, buttons and the AI get.

use std::sync::Arc;

use super::player::Bookmark;
use super::world::Phase;
use super::{
    Action, Advice, Alert, Arrival, Blow, Boosts, Config, Creature, Difficulty, Event, Forecast,
    Ground, Id, Intent, Item, Location, Offer, Order, Pack, PackId, Player, Power, Raid, Stat,
    Tally, Verdict, Wave,
};
use crate::{Seat, Viewer};

/// The raid is cooperative, so viewers differ only in [`View::own`] and in how far back
/// [`View::events`] goes. Lurkers and the dice are hidden from all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    /// The difficulty, the mode, and the numbers of all content.
    pub config: Arc<Config>,
    /// The first question, the choice of a role, is open. The intro goes with it.
    pub intro: bool,
    pub phase: Phase,
    /// The round about to be played, from 1.
    pub round: u32,
    /// From 0.
    pub stage: usize,
    /// The number of the last ordinary wave to begin.
    pub wave: u32,
    pub current: Wave,
    /// Towards the boss's death, in percent. In endless mode it stops at 99.
    pub progress: u32,
    /// The whole team's.
    pub kills: u32,
    pub lives: u32,
    pub stars: u32,
    /// Rounds until the next chance of the glow.
    pub glow_in: u32,
    /// Zombies that lurk somewhere, and are in none of `packs`.
    pub unseen: u32,
    /// Percent more damage that zombies do because the wave has dragged on.
    pub frenzy: u32,
    /// Cleaning up all the muck will be rewarded.
    pub polluted: bool,
    /// The raid pays nothing more.
    pub custom: bool,
    pub ground: Ground,
    /// Where the team stands at a break, and goes back to when it holds.
    pub post: Id,
    /// The waves that are left of this stretch.
    pub coming: Vec<Vec<Arrival>>,
    /// During a break.
    pub forecast: Option<Forecast>,
    pub tally: Tally,
    /// By seat.
    pub players: Vec<Player>,
    pub packs: Vec<Pack>,
    /// The hits of the last round.
    pub blows: Vec<Blow>,
    /// The newest last: those since the viewer last answered, or on the shared board, since any
    /// human did. Only the latest 40 are kept.
    pub events: Vec<Event>,
    /// Covers the same time as `events`.
    pub recap: Recap,
    pub own: Option<Own>,
    pub verdict: Option<Verdict>,
}

/// Some time of play, summed up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recap {
    pub rounds: u32,
    pub waves: u32,
}

/// One seat's side of the raid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Own {
    pub seat: Seat,
    /// The legal actions, at most 20, with like ones together.
    pub choices: Vec<Action>,
    /// For a lone Attack button. If there is one, attacking it is among `choices`.
    pub best_target: Option<PackId>,
    /// What holding would hit in the coming round.
    pub hold_target: Option<PackId>,
    /// Where a grenade or water would land.
    pub throw_at: Option<Id>,
    /// Something in their sector keeps them from leaving.
    pub pinned: bool,
    /// If they are swarmed, the damage that their sector is about to take. Otherwise 0.
    pub bites: u32,
    /// Since they last answered.
    pub kills: u32,
    pub damage_taken: u32,
}

impl View {
    /// How long a round is in the story, for the admins' `{glow_in}`.
    pub const ROUND_SECONDS: u32 = 3;

    pub fn location(&self) -> &Location {
        self.config.site()
    }

    pub fn creature(&self, pack: &Pack) -> &Creature {
        &self.config.creatures[&pack.kind]
    }

    pub fn is_landing(&self, pack: &Pack) -> bool {
        pack.is_landing(self.creature(pack))
    }

    /// Whether an attack on this pack would hurt the attacker.
    pub fn backfires(&self, pack: &Pack) -> bool {
        pack.backfires(self.creature(pack))
    }

    pub fn hold_backfires(&self) -> bool {
        let target = self.own.as_ref().and_then(|own| self.pack(own.hold_target?));
        target.is_some_and(|pack| self.backfires(pack))
    }

    pub fn pack(&self, id: PackId) -> Option<&Pack> {
        self.packs.iter().find(|pack| pack.id == id)
    }

    /// The attacks that are shown for the coming round, each with its pack.
    pub fn intents(&self) -> impl Iterator<Item = (&Pack, &Intent)> {
        self.packs.iter().filter_map(|pack| Some((pack, pack.intent.as_ref()?)))
    }

    /// The damage of all the specials that are aimed at a sector. `None` if none is.
    pub fn damage_aimed_at(&self, sector: Id) -> Option<u32> {
        let aimed = self.intents().filter(|(_, intent)| intent.sectors.contains(&sector));
        aimed.map(|(_, intent)| intent.special.damage).reduce(u32::saturating_add)
    }

    /// The ally who has chosen to shield the player's sector in the coming round.
    pub fn shield_bearer(&self, player: &Player) -> Option<&Player> {
        self.players.iter().find(|ally| {
            let can_shield = matches!(ally.ready_power(&self.config), Some(Power::Shield(_)));
            let is_beside = ally.seat != player.seat && ally.sector == player.sector;
            can_shield && is_beside && ally.order == Order::Ability && !ally.is_ghost()
        })
    }

    /// The viewer's raider. `None` on the shared board.
    pub fn me(&self) -> Option<&Player> {
        self.players.get(self.own.as_ref()?.seat.index())
    }

    /// The upgrades, weapons, roles or abilities that the viewer is asked to pick from.
    pub fn offer(&self) -> Option<&Offer> {
        let me = self.me()?;
        me.offers.first().filter(|_| me.asked)
    }

    /// Whether a threat comes with the way to meet it.
    pub fn shows_answers(&self) -> bool {
        self.config.difficulty == Difficulty::Easy
    }

    /// Whether a button is recommended to the viewer. Above Easy, none is against the boss.
    pub fn recommends(&self) -> bool {
        match self.own.as_ref().map(|own| self.config.party[own.seat.index()].advice) {
            Some(Advice::FirstRaid) => self.shows_answers(),
            Some(Advice::On) => self.shows_answers() || self.current != Wave::Boss,
            Some(Advice::Off) | None => false,
        }
    }

    /// The boosts with their damage as it stands at this wave.
    pub fn grown(&self, boosts: &Boosts) -> Boosts {
        let amount = |stat: Stat, amount| match stat.grows() {
            true => self.config.grown(amount, self.wave),
            false => amount,
        };
        Boosts(boosts.0.iter().map(|(&stat, &plain)| (stat, amount(stat, plain))).collect())
    }

    /// The health of one common zombie of this kind in the next wave.
    pub fn health_of(&self, kind: Id) -> u32 {
        self.config.zombie_health(&self.config.creatures[&kind], self.wave + 1)
    }

    /// Health that an item would restore to this player, were they hurt enough.
    pub fn healing(&self, player: &Player, item: Item) -> u32 {
        super::rules::healing(&self.config, player, item)
    }
}

impl Raid {
    pub(super) fn look(&self, viewer: Viewer) -> View {
        let (world, field) = (&self.world, self.field());
        let player = match viewer {
            Viewer::Seat(seat) => world.players.get(seat.index()),
            Viewer::Public => None,
        };
        let since = player.map_or_else(|| self.last_human_answer(), |player| player.last_answer);
        let news = usize::try_from(world.events_told - since.events).unwrap_or(usize::MAX);
        let old_news = world.events.len().saturating_sub(news);
        let glow_every = self.config.horde.glow_every;
        View {
            config: Arc::clone(&self.config),
            intro: world.prompt == 1,
            phase: world.phase,
            round: world.round + 1,
            stage: world.stage,
            wave: world.wave,
            current: world.current,
            progress: self.progress(),
            kills: world.players.iter().fold(0, |sum, each| sum.saturating_add(each.score.kills)),
            lives: world.lives,
            stars: world.stars,
            glow_in: glow_every - world.round % glow_every,
            unseen: world.packs.iter().filter(|pack| pack.lurking).map(|pack| pack.count).sum(),
            frenzy: field.frenzy(),
            polluted: world.polluted,
            custom: world.custom,
            ground: world.ground.clone(),
            post: world.post,
            coming: world.coming.iter().cloned().collect(),
            forecast: (world.current == Wave::Break).then(|| field.forecast()),
            tally: world.tally.clone(),
            players: world.players.clone(),
            packs: world.seen().cloned().collect(),
            blows: world.blows.clone(),
            events: world.events.iter().skip(old_news).copied().collect(),
            recap: Recap {
                rounds: world.round - since.round,
                waves: world.waves_beaten().saturating_sub(since.wave),
            },
            own: player.map(|player| self.own(player)),
            verdict: match world.phase {
                Phase::Over(verdict) => Some(verdict),
                Phase::Offers | Phase::Tasks | Phase::Orders => None,
            },
        }
    }

    fn own(&self, player: &Player) -> Own {
        let (field, then) = (self.field(), player.last_answer.score);
        let may_fight = self.world.phase == Phase::Orders && !player.is_ghost();
        Own {
            seat: player.seat,
            choices: field.choices(player),
            best_target: field.targets(player).first().copied().filter(|_| may_fight),
            hold_target: field.hold_target(player).filter(|_| may_fight),
            throw_at: field.throw_target(player),
            pinned: field.is_pinned(player),
            bites: if player.alerts.contains(&Alert::Swarmed) { player.swarm_faced } else { 0 },
            kills: player.score.kills - then.kills,
            damage_taken: player.score.damage_taken - then.damage_taken,
        }
    }

    fn last_human_answer(&self) -> Bookmark {
        let humans = self.world.players.iter().filter(|player| self.field().is_human(player));
        humans.map(|player| player.last_answer).max_by_key(|mark| mark.round).unwrap_or_default()
    }

    /// The boss counts as one more wave.
    fn progress(&self) -> u32 {
        let world = &self.world;
        if world.phase == Phase::Over(Verdict::Cleared) {
            return 100;
        }
        let done = world.wave - u32::from(world.current == Wave::Ordinary);
        (done.saturating_mul(100) / (self.config.site().waves() + 1)).min(99)
    }
}
