//! Real views of every format.

use rand::SeedableRng;
use turnstone_games::duel::{Config, Duel, Entrant, Format, Skill, View};
use turnstone_games::{Game, Level, Rng, Seat, Status, Viewer};

pub const FORMATS: [(Format, u8); 4] =
    [(Format::Single, 2), (Format::Teams, 4), (Format::Champion, 3), (Format::Champion, 4)];

/// The view at every step of a duel between AIs that bring their own loadouts.
pub fn rivals((format, seats): (Format, u8), seed: u64) -> Vec<View> {
    let mut rules = Config::default();
    rules.set_format(format);
    rules.set_ai_level(30);
    play(rules, seats, seed)
}

/// As [`rivals`], but the seats and seeds go through all skills and frames in turn.
pub fn motley((format, seats): (Format, u8), seed: u64) -> Vec<View> {
    let mut rules = Config::default();
    rules.set_format(format);
    let (actives, passives): (Vec<_>, Vec<_>) = (Skill::ALL.iter().copied())
        .partition(|&skill| rules.card(skill, 1).is_some_and(|card| card.cost.is_some()));
    for seat in 0..seats {
        let nth = seed as usize * 4 + usize::from(seat);
        let some = |skills: &[Skill], count| {
            let skills = skills.iter().cycle().skip(nth * count).take(count);
            skills.map(|&skill| (skill, 3)).collect::<Vec<_>>()
        };
        let mut entrant = Entrant::default();
        entrant.loadout = Some([some(&actives, 4), some(&passives, 2)].concat());
        (entrant.level, entrant.prestige) = (30 - 7 * u32::from(seat), nth as u32 % 7);
        rules.enter(Seat(seat), entrant);
    }
    play(rules, seats, seed)
}

/// The view at every step of a duel against the ladder's rival with this number.
pub fn bout(number: u32) -> Vec<View> {
    let mut rules = Config::default();
    rules.set_rival(number);
    play(rules, 2, number.into())
}

fn play(rules: Config, seats: u8, seed: u64) -> Vec<View> {
    let mut duel = Duel::start(rules, seats, seed).unwrap();
    let mut rng = Rng::seed_from_u64(seed);
    let mut views = vec![duel.view(Viewer::Public)];
    while let Status::Waiting(prompt) = duel.status() {
        let seat = prompt.seats[0];
        let view = duel.view(Viewer::Seat(seat));
        let play = Duel::ai(&view, &duel.legal(seat), Level::Normal, &mut rng);
        duel.act(seat, &play).unwrap();
        views.push(duel.view(Viewer::Public));
    }
    views
}
