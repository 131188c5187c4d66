//! What a player brings to a trial.

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::keyed::keyed;
use super::{AddOn, Fits, Gear, KILLER, KillerKind, Outfit};
use crate::check::{Checked, ensure};
use crate::{Rng, Seat};

/// Four different perks of the player's side and, for a survivor, perhaps an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Loadout {
    pub perks: [Perk; 4],
    pub item: Option<Item>,
    /// Only in the killer's seat. With none, the config says which killer is played.
    pub killer: Option<KillerKind>,
    /// For the item or the killer.
    pub add_on: Option<AddOn>,
    pub outfit: Option<Outfit>,
    /// What the player chose and could not pay for, so that they can be told.
    pub unaffordable: Option<Gear>,
    /// The player is shown the answer that the hard AI would give.
    #[serde(default)]
    pub advised: bool,
}

impl Loadout {
    /// For a new player.
    pub const KILLER: Self =
        Self::of([Perk::LethalPursuer, Perk::BbqAndChili, Perk::PopGoesTheWeasel, Perk::Deadlock]);

    /// For a new player.
    pub const SURVIVOR: Self =
        Self::of([Perk::SelfCare, Perk::SprintBurst, Perk::Kindred, Perk::Resilience]);

    /// These perks, and nothing else.
    pub const fn of(perks: [Perk; 4]) -> Self {
        Self {
            perks,
            item: None,
            killer: None,
            add_on: None,
            outfit: None,
            unaffordable: None,
            advised: false,
        }
    }

    /// What was paid for as the trial started.
    pub fn gear(&self) -> impl Iterator<Item = Gear> {
        self.item.map(Gear::Item).into_iter().chain(self.add_on.map(Gear::AddOn))
    }

    /// The item or the killer that an add-on would have to fit.
    pub fn add_on_base(&self) -> Option<Fits> {
        self.item.map(Fits::Item).or(self.killer.map(Fits::Killer))
    }

    /// Items have to be bought, so only about half of all survivors bring one.
    pub(super) fn draw(seat: Seat, rng: &mut Rng) -> Self {
        let brings_item = seat != KILLER && rng.random();
        let item = Item::ALL.choose(rng).copied().filter(|_| brings_item);
        loop {
            let perks =
                Perk::of_side(seat).sample_array(rng).expect("each side has over four perks");
            // A killer who only gathers news runs out of time.
            let delaying = perks.iter().filter(|perk| Perk::DELAYING.contains(perk)).count();
            if seat != KILLER || (2..=3).contains(&delaying) {
                return Self { item, ..Self::of(perks) };
            }
        }
    }

    pub(super) fn check(&self, seat: Seat) -> Checked {
        for (index, perk) in self.perks.iter().enumerate() {
            let (key, path) = (perk.key(), format_args!("perks.{index}"));
            ensure!(Perk::of_side(seat).contains(perk), path => "`{key}` is a perk of the other side");
            ensure!(!self.perks[..index].contains(perk), path => "`{key}` is taken twice");
        }
        ensure!(seat != KILLER || self.item.is_none(), "item" => "the killer cannot bring an item");
        ensure!(seat == KILLER || self.killer.is_none(), "killer" => "a survivor has no power");
        if let Some(add_on) = self.add_on {
            let (base, key) = (self.add_on_base(), add_on.key());
            ensure!(base == Some(add_on.fits()), "add_on" => "`{key}` fits nothing that is brought");
        }
        Ok(())
    }
}

keyed! {
    Perk {
        SelfCare: "self_care",
        DeadHard: "dead_hard",
        BorrowedTime: "borrowed_time",
        SprintBurst: "sprint_burst",
        IronWill: "iron_will",
        SpineChill: "spine_chill",
        Resilience: "resilience",
        Kindred: "kindred",
        ProveThyself: "prove_thyself",
        Adrenaline: "adrenaline",
        HexRuin: "hex_ruin",
        CorruptIntervention: "corrupt_intervention",
        PopGoesTheWeasel: "pop_goes_the_weasel",
        Deadlock: "deadlock",
        NoWayOut: "no_way_out",
        PainResonance: "pain_resonance",
        NowhereToHide: "nowhere_to_hide",
        LethalPursuer: "lethal_pursuer",
        BbqAndChili: "bbq_and_chili",
        Tinkerer: "tinkerer",
        Hoarder: "hoarder",
    }
}

impl Perk {
    pub const SURVIVOR: [Self; 10] = [
        Self::SelfCare,
        Self::DeadHard,
        Self::BorrowedTime,
        Self::SprintBurst,
        Self::IronWill,
        Self::SpineChill,
        Self::Resilience,
        Self::Kindred,
        Self::ProveThyself,
        Self::Adrenaline,
    ];

    pub const KILLER: [Self; 11] = [
        Self::HexRuin,
        Self::CorruptIntervention,
        Self::PopGoesTheWeasel,
        Self::Deadlock,
        Self::NoWayOut,
        Self::PainResonance,
        Self::NowhereToHide,
        Self::LethalPursuer,
        Self::BbqAndChili,
        Self::Tinkerer,
        Self::Hoarder,
    ];

    const DELAYING: [Self; 6] = [
        Self::HexRuin,
        Self::CorruptIntervention,
        Self::PopGoesTheWeasel,
        Self::Deadlock,
        Self::NoWayOut,
        Self::PainResonance,
    ];

    pub(super) fn of_side(seat: Seat) -> &'static [Self] {
        if seat == KILLER { &Self::KILLER } else { &Self::SURVIVOR }
    }
}

keyed! {
    Item {
        MedKit: "med_kit",
        Flashlight: "flashlight",
        Toolbox: "toolbox",
        Key: "key",
        Map: "map",
    }
}
