//! The limits that keep a rating from being fed by a second account, or guarded by dodging.

/// How many matches a player may make void within a day. Each further one is a loss.
pub const FREE_DODGES: i64 = 2;
