//! The jobs that only one process may do at a time, and how they are assigned to processes.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::chat::Platform;
use crate::model::MatchId;
use crate::store::ChatKey;

/// Timers and sends are leased in this many slices, so that no match or chat needs its own lease.
pub const SLICES: u32 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LeaseKey {
    Timers(u32),
    Sends(Platform, u32),
    Shard { number: u32, total: u32 },
    Poller,
    Upkeep,
}

impl LeaseKey {
    pub fn timers_of(id: MatchId) -> Self {
        Self::Timers(id.0.rem_euclid(SLICES.into()) as u32)
    }

    pub fn sends_in(chat_key: &ChatKey) -> Self {
        let slice = u32::from(Sha256::digest(&chat_key.chat)[0]) % slices_on(chat_key.platform);
        Self::Sends(chat_key.platform, slice)
    }
}

/// The number of send slices. The playground has one, as its chats live in one process's memory.
fn slices_on(platform: Platform) -> u32 {
    if platform == Platform::Playground { 1 } else { SLICES }
}

impl fmt::Display for LeaseKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Timers(slice) => write!(f, "timers:{slice}"),
            Self::Sends(platform, slice) => write!(f, "sends:{}:{slice}", platform.name()),
            Self::Shard { number, total } => write!(f, "shard:{number}/{total}"),
            Self::Poller => write!(f, "poller"),
            Self::Upkeep => write!(f, "upkeep"),
        }
    }
}

/// A range of a Discord bot's shards, written `FIRST-LAST/TOTAL`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shards {
    first: u32,
    last: u32,
    pub total: u32,
}

impl Shards {
    /// Enough for ten million servers.
    const MOST: u32 = 4096;

    pub fn all(total: u32) -> Self {
        Self { first: 0, last: total.max(1) - 1, total: total.max(1) }
    }
}

impl FromStr for Shards {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (range, total) = text.split_once('/').ok_or(())?;
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        let number = |text: &str| text.trim().parse::<u32>().map_err(drop);
        let (first, last, total) = (number(first)?, number(last)?, number(total)?);
        let fits = first <= last && last < total && total <= Self::MOST;
        fits.then_some(Self { first, last, total }).ok_or(())
    }
}

/// The work that a process can do. Other releases read this JSON, so a new field needs a default.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Capabilities {
    pub platforms: Vec<Platform>,
    /// The Discord shards that the process prefers.
    pub shards: Option<Shards>,
    /// The process can poll Telegram, or manage its webhook.
    pub polls: bool,
}

/// The leases that the process at `index` should hold. `offers` lists every process, oldest first,
/// so all processes compute the same assignment.
pub fn assigned_leases(index: usize, offers: &[Capabilities]) -> Vec<LeaseKey> {
    let indices_where = |fits: &dyn Fn(&Capabilities) -> bool| -> Vec<usize> {
        (0..offers.len()).filter(|&at| fits(&offers[at])).collect()
    };
    let mut lease_keys = Vec::new();
    let mut assign = |lease_key, number: u32, among: &[usize]| {
        if !among.is_empty() && among[number as usize % among.len()] == index {
            lease_keys.push(lease_key);
        }
    };

    let everyone = indices_where(&|_| true);
    assign(LeaseKey::Upkeep, 0, &everyone);
    assign(LeaseKey::Poller, 0, &indices_where(&|offer| offer.polls));
    (0..SLICES).for_each(|slice| assign(LeaseKey::Timers(slice), slice, &everyone));
    for &platform in &offers[index].platforms {
        let able = indices_where(&|offer| offer.platforms.contains(&platform));
        (0..slices_on(platform))
            .for_each(|slice| assign(LeaseKey::Sends(platform, slice), slice, &able));
    }

    // The oldest process sets the shard total, so a new total applies once all old processes stop.
    let total = offers.iter().find_map(|offer| offer.shards).map_or(0, |shards| shards.total);
    for number in 0..total {
        let asks = |it: Shards| it.total == total && (it.first..=it.last).contains(&number);
        let mut among = indices_where(&|offer| offer.shards.is_some_and(asks));
        if among.is_empty() {
            among = indices_where(&|offer| offer.shards.is_some());
        }
        assign(LeaseKey::Shard { number, total }, number, &among);
    }
    lease_keys
}

#[cfg(test)]
mod tests {
    use super::*;

    fn discord(shards: &str) -> Capabilities {
        Capabilities {
            platforms: vec![Platform::Discord],
            shards: shards.parse().ok(),
            polls: false,
        }
    }

    fn shards(index: usize, offers: &[Capabilities]) -> Vec<String> {
        let names =
            assigned_leases(index, offers).into_iter().map(|lease_key| lease_key.to_string());
        names.filter_map(|name| Some(name.strip_prefix("shard:")?.to_owned())).collect()
    }

    #[test]
    fn every_duty_goes_to_exactly_one_process_that_can_do_it() {
        let telegram =
            Capabilities { platforms: vec![Platform::Telegram], shards: None, polls: true };
        let offers = [discord("0-1/4"), telegram.clone(), discord("1/4"), telegram];
        let all: Vec<_> = (0..4).flat_map(|index| assigned_leases(index, &offers)).collect();
        let distinct: std::collections::HashSet<_> = all.iter().collect();
        assert_eq!((all.len(), distinct.len()), (3 * 32 + 4 + 2, 3 * 32 + 4 + 2));
        assert!(
            assigned_leases(1, &offers).contains(&LeaseKey::Poller)
                && shards(1, &offers).is_empty()
        );
    }

    #[test]
    fn a_shard_goes_to_whoever_asks_for_it_and_else_to_anyone() {
        let offers = [discord("0-1/4"), discord("2-3/4"), discord("0-7/8")];
        assert_eq!(shards(1, &offers), ["2/4", "3/4"]);
        assert!(shards(2, &offers).is_empty(), "its total is not yet in force");
        assert_eq!(shards(0, &offers[1..2]), ["0/4", "1/4", "2/4", "3/4"]);
        assert_eq!(shards(0, &offers[2..]).len(), 8);
    }

    #[test]
    fn a_range_must_lie_within_its_total() {
        for text in ["", "4", "0-4/4", "2-1/4", "0/0", "-1/4", "a/b", "0/99999"] {
            assert_eq!(text.parse::<Shards>(), Err(()), "{text}");
        }
    }
}
