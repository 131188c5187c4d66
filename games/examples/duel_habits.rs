//! Prints how often fixed habits beat each rival of the ladder.
//!
//! Arguments: the number of duels for each figure, the first seed, and any settings as
//! `KEY=VALUE`.

#[path = "../tests/duel_habits.rs"]
mod habits;

use std::env;
use std::error::Error;

use turnstone_games::configure;
use turnstone_games::duel::Config;

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = env::args().skip(1);
    let duels: u64 = args.next().as_deref().unwrap_or("200").parse()?;
    let seed: u64 = args.next().as_deref().unwrap_or("0").parse()?;
    let mut rules = Config::default();
    for setting in args {
        let (key, value) = setting.split_once('=').ok_or("a setting is KEY=VALUE")?;
        configure(&mut rules, key, value)?;
    }

    println!("rival{}", habits::ALL.map(|(name, _)| format!("\t{name}")).concat());
    for (number, rival) in (1..).zip(rules.rivals()) {
        let share = |(_, habit)| {
            let wins = habits::wins(&rules, number, habit, seed..seed + duels);
            format!("\t{:.1}", 100.0 * wins as f64 / duels as f64)
        };
        println!("{}{}", rival.id, habits::ALL.map(share).concat());
    }
    Ok(())
}
