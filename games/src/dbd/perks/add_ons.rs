//! The add-ons. Each changes one number, and one for an item works only while that item is held.

use super::{Effect, Held, Rules, Scene, Source, Stat, Trigger};
use crate::dbd::units::{Share, scale};
use crate::dbd::{AddOn, Fits};

pub(super) struct AddOns;

impl Rules for AddOns {
    fn adjust(&self, me: &Held, scene: &Scene, stat: Stat, value: &mut Share) {
        let Source::AddOn(add_on) = me.source else { return };
        if matches!(add_on.fits(), Fits::Item(item) if !scene.world.survivor(me.owner).holds(item))
        {
            return;
        }
        let numbers = scene.numbers();
        let plus = |amount: u32| value.saturating_add(amount);
        let (improved, new_value) = match add_on {
            AddOn::Gauze => return,
            AddOn::Battery => (Stat::BlindTime(me.owner), plus(scene.duration())),
            AddOn::SpareParts => (Stat::CheckOdds(me.owner), plus(scene.share())),
            AddOn::Lockpick => (Stat::FreeOdds(me.owner), plus(scene.share())),
            AddOn::Chalk => (Stat::RunLead(me.owner), plus(numbers.metres.thousandths())),
            AddOn::LongBlade => (Stat::LungeReach, plus(numbers.metres.thousandths())),
            AddOn::SpareWire => (Stat::Traps, plus(numbers.count.into())),
            AddOn::RustyTeeth => (Stat::TrapHold, plus(scene.duration())),
            AddOn::MuffledBell => (Stat::StrikeDelay, scale(*value, scene.share())),
            AddOn::GraveDust => (Stat::ProwlSpeed, scale(*value, scene.share())),
            AddOn::Bandolier => (Stat::Ammo, plus(numbers.count.into())),
            AddOn::LightHafts => (Stat::LungeReach, scale(*value, scene.share())),
        };
        if stat == improved {
            *value = new_value;
        }
    }

    fn react(&self, me: &mut Held, scene: &Scene, trigger: Trigger) -> Vec<Effect> {
        match (me.source, trigger) {
            (Source::AddOn(AddOn::Gauze), Trigger::Equipped) => {
                vec![Effect::AddUses(me.owner, scene.numbers().count)]
            }
            _ => Vec::new(),
        }
    }
}
