//! The harness: stand-in Discord and Telegram servers, and a [`Stage`] that runs the real binary
//! against one of them, so that a scenario is written once for every platform and database.

pub mod database;
pub mod discord;
mod flood;
mod http;
mod hub;
pub mod message;
pub mod postgres;
pub mod process;
pub mod skip;
mod stage;
mod stand_in;
pub mod telegram;
pub mod user;
pub mod world;

pub use database::Engine;
pub use flood::{Fault, Pacing};
pub use hub::PATIENCE;
pub use message::Message;
pub use stage::Stage;
pub use stand_in::StandIn;
pub use user::User;
pub use world::{Chat, Permission, Platform};

/// Turns `async fn NAME(stage: &mut Stage)` into the tests `NAME::PLATFORM::DATABASE`.
///
/// `scenario!(NAME, on = [telegram])` picks the platforms, and a last argument `paced` turns on
/// both the platform's flood limits and the bot's pacing. `scenario!(NAME, across)` has both
/// platforms at once.
macro_rules! scenario {
    ($name:ident) => {
        $crate::support::scenario!($name, on = [discord, telegram]);
    };
    ($name:ident, across) => {
        mod $name {
            use $crate::support::{Engine, Stage};

            #[test]
            fn sqlite() {
                Stage::run_across(Engine::Sqlite, super::$name);
            }

            #[test]
            fn postgres() {
                Stage::run_across(Engine::Postgres, super::$name);
            }
        }
    };
    ($name:ident, paced) => {
        $crate::support::scenario!($name, on = [discord, telegram], paced);
    };
    ($name:ident, on = [$($platform:ident),+]) => {
        mod $name {
            $($crate::support::scenario!(@platform $name, $platform, Off);)+
        }
    };
    ($name:ident, on = [$($platform:ident),+], paced) => {
        mod $name {
            $($crate::support::scenario!(@platform $name, $platform, On);)+
        }
    };
    (@platform $name:ident, $platform:ident, $pacing:ident) => {
        mod $platform {
            use $crate::support::{Engine, Pacing, Stage, $platform::PLATFORM};

            #[test]
            fn sqlite() {
                Stage::run(PLATFORM, Engine::Sqlite, Pacing::$pacing, super::super::$name);
            }

            #[test]
            fn postgres() {
                Stage::run(PLATFORM, Engine::Postgres, Pacing::$pacing, super::super::$name);
            }
        }
    };
}
pub(crate) use scenario;
