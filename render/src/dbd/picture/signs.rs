//! The sprites that come in one size and one light.

use turnstone_games::dbd::{Health, Heartbeat, Signal, SoundKind};

use crate::paint::sprite_enum;

sprite_enum! {
    Sign, SIGNS in "../art";

    Night: "scenery/night" at 720,
    Dawn: "scenery/dawn" at 720,
    BloodMoon: "scenery/blood-moon" at 720,
    Lantern: "scenery/lantern" at 180,
    StainPool: "scenery/stain-pool" at 164,

    Generator: "features/generator" at 40,
    GeneratorLit: "features/generator-lit" at 56,
    Sparks: "features/sparks" at 26,
    Thorns: "features/thorns" at 40,
    Window: "features/window" at 32,
    WindowBlocked: "features/window-blocked" at 32,
    Snare: "features/snare" at 32,
    Pallet: "features/pallet" at 32,
    PalletDown: "features/pallet-down" at 32,
    Hook: "features/hook" at 32,
    HookScourge: "features/hook-scourge" at 32,
    HookBroken: "features/hook-broken" at 32,
    Basement: "features/basement" at 32,
    Totem: "features/totem" at 32,
    TotemHex: "features/totem-hex" at 32,
    Chest: "features/chest" at 32,
    Gate: "features/gate" at 36,
    GateOpen: "features/gate-open" at 40,
    Hatch: "features/hatch" at 34,
    HatchOpen: "features/hatch-open" at 40,

    Pin: "marks/pin" at 62,
    Menace: "marks/menace" at 62,
    Goal: "marks/goal" at 40,
    Lead: "marks/lead" at 36,
    Earlier: "marks/earlier" at 24,
    Choice: "marks/choice" at 16,
    Sound: "marks/sound" at 54,
    Blast: "marks/blast" at 28,
    Crow: "marks/crow" at 30,
    HeartFar: "marks/heart-far" at 60,
    HeartNear: "marks/heart-near" at 60,
    HeartHere: "marks/heart-here" at 60,
    CallKiller: "marks/call-killer" at 38,
    CallRescue: "marks/call-rescue" at 38,
    CallCome: "marks/call-come" at 38,
    Slash: "marks/slash" at 30,
    Rescue: "marks/rescue" at 30,
    Points: "marks/points" at 30,
    Alive: "marks/alive" at 36,
    Spent: "marks/spent" at 24,
    Star: "marks/star" at 26,
    NoStar: "marks/star-empty" at 26,
    Robot: "marks/robot" at 22,
    Runner: "marks/runner" at 36,

    Healthy: "health/healthy" at 28,
    Injured: "health/injured" at 28,
    Downed: "health/downed" at 28,
    Carried: "health/carried" at 28,
    Hooked: "health/hooked" at 28,
    Dead: "health/dead" at 28,
    Escaped: "health/escaped" at 28,

    Dial: "dial/face" at 188,

    ChaseGround: "scenery/chase-ground" at 708,
    LoopWindow: "scenery/loop-window" at 150,
    Boards: "scenery/boards" at 150,
    LoopPallet: "features/pallet" at 112,
    LoopPalletDown: "features/pallet-down" at 112,
    WayOut: "features/gate-open" at 112,
    EmptyHook: "features/hook" at 128,
    Grave: "marks/grave" at 112,
    Wound: "marks/wound" at 96,
    Dazed: "marks/dazed" at 96,
    SprungSnare: "features/snare" at 64,
    ThrownHatchet: "features/hatchet" at 72,
}

impl From<Health> for Sign {
    fn from(health: Health) -> Self {
        match health {
            Health::Healthy => Self::Healthy,
            Health::Injured => Self::Injured,
            Health::Downed => Self::Downed,
            Health::Carried => Self::Carried,
            Health::Hooked => Self::Hooked,
            Health::Dead => Self::Dead,
            Health::Escaped => Self::Escaped,
        }
    }
}

impl From<Heartbeat> for Sign {
    fn from(heartbeat: Heartbeat) -> Self {
        match heartbeat {
            Heartbeat::Far => Self::HeartFar,
            Heartbeat::Near => Self::HeartNear,
            Heartbeat::Here => Self::HeartHere,
        }
    }
}

impl From<Signal> for Sign {
    fn from(signal: Signal) -> Self {
        match signal {
            Signal::KillerHere => Self::CallKiller,
            Signal::Rescuing => Self::CallRescue,
            Signal::Come => Self::CallCome,
        }
    }
}

/// What made the sound, to be drawn inside [`Sign::Sound`].
impl From<SoundKind> for Sign {
    fn from(kind: SoundKind) -> Self {
        match kind {
            SoundKind::Blast => Self::Blast,
            SoundKind::Groans => Self::Injured,
            SoundKind::Rescue => Self::Rescue,
            SoundKind::Gate => Self::Gate,
            SoundKind::Hatch => Self::Hatch,
            SoundKind::Crows => Self::Crow,
            SoundKind::Chest => Self::Chest,
            SoundKind::Generator => Self::Generator,
            SoundKind::Totem => Self::TotemHex,
        }
    }
}
