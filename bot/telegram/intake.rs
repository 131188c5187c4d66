//! Which updates are in hand, and so how far they may be confirmed.

use std::collections::BTreeMap;

use teloxide::types::{ChatId, UpdateId};
use tokio_util::sync::CancellationToken;

/// Set once an update's effect is committed.
pub type Done = CancellationToken;

#[derive(Default)]
pub struct Intake {
    taken: BTreeMap<UpdateId, (Option<ChatId>, Done)>,
}

pub struct Ticket {
    /// The update before it in the same chat, which goes first.
    pub after: Option<Done>,
    pub done: Done,
}

impl Intake {
    /// Confirms all that comes before the first unfinished update.
    pub fn offset(&self) -> Option<i32> {
        let unfinished = self.taken.iter().find(|(_, (_, done))| !done.is_cancelled());
        let first = unfinished.map(|(id, _)| id.as_offset() - 1);
        first.or_else(|| self.taken.keys().next_back().map(|id| id.as_offset()))
    }

    /// Forgets what Telegram no longer offers. Ids can start again lower after an idle week, so
    /// no old offset may be kept.
    pub fn keep_only(&mut self, offered: impl Fn(UpdateId) -> bool) {
        self.taken.retain(|id, (_, done)| offered(*id) || !done.is_cancelled());
    }

    /// `None` if it is in hand already.
    pub fn take(&mut self, id: UpdateId, chat: Option<ChatId>) -> Option<Ticket> {
        if self.taken.contains_key(&id) {
            return None;
        }
        let after = self.taken.values().rfind(|(of, _)| *of == chat).map(|(_, done)| done.clone());
        let done = Done::new();
        self.taken.insert(id, (chat, done.clone()));
        Some(Ticket { after, done })
    }

    pub fn done(&self, id: UpdateId) -> Option<Done> {
        self.taken.get(&id).map(|(_, done)| done.clone())
    }

    pub async fn all_done(&self) {
        for (_, done) in self.taken.values() {
            done.cancelled().await;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_update_is_confirmed_only_when_it_and_all_before_it_are_done() {
        let mut intake = Intake::default();
        let mut take = |id, chat| intake.take(UpdateId(id), Some(ChatId(chat)));
        let [slow, other, next] =
            [(7, 1), (8, 2), (9, 1)].map(|(id, chat)| take(id, chat).unwrap());
        assert!(take(8, 2).is_none() && other.after.is_none());

        other.done.cancel();
        assert_eq!(intake.offset(), Some(7));
        slow.done.cancel();
        assert!(next.after.unwrap().is_cancelled());
        assert_eq!(intake.offset(), Some(9));
        next.done.cancel();
        assert_eq!(intake.offset(), Some(10));
        intake.keep_only(|_| false);
        assert_eq!(intake.offset(), None);
    }
}
