//! What the network does to calls and updates.

use std::collections::VecDeque;
use std::io;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::Response;

use super::hub::Hub;
use super::world::Platform;
use super::{StandIn, discord};

/// A call that gets no answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Silence {
    /// The connection breaks, with nothing done.
    Unheard,
    /// It breaks after the call has had its effect.
    Unanswered,
    /// The call has its effect, and the connection stays open and says nothing.
    Endless,
}

#[derive(Default)]
pub(super) struct Mishaps {
    silences: VecDeque<Silence>,
    /// While this is set no update reaches the bot. It gathers Discord's.
    pub held: Option<Vec<usize>>,
    /// Telegram's next updates go out newest first.
    pub reversed: bool,
}

pub(super) async fn interfere(State(hub): State<Hub>, request: Request, next: Next) -> Response {
    let is_spared = request.uri().path().contains("/gateway");
    let is_due = !is_spared && hub.read(|world| !world.mishaps.silences.is_empty());
    let silence = is_due.then(|| hub.write(|world| world.mishaps.silences.pop_front())).flatten();
    match silence {
        None => return next.run(request).await,
        Some(Silence::Unheard) => {}
        Some(Silence::Unanswered | Silence::Endless) => drop(next.run(request).await),
    }
    if silence == Some(Silence::Endless) {
        std::future::pending::<()>().await;
    }
    let broken = Err::<Vec<u8>, _>(io::Error::from(io::ErrorKind::ConnectionReset));
    Response::new(Body::from_stream(futures::stream::iter([broken])))
}

impl StandIn {
    /// For the next call of any kind.
    pub fn silence_next(&self, silence: Silence) {
        self.hub.write(|world| world.mishaps.silences.push_back(silence));
    }

    pub fn hold_updates(&self) {
        self.hub.write(|world| _ = world.mishaps.held.get_or_insert_default());
    }

    /// Delivers what was held, newest first.
    pub fn release_updates(&self) {
        self.hub.write(|world| {
            let Some(held) = world.mishaps.held.take() else { return };
            world.mishaps.reversed = world.platform == Platform::Telegram;
            held.into_iter().rev().for_each(|input| discord::deliver(world, input));
        });
    }

    /// Forgets the faults that no call has met yet.
    pub fn calm_down(&self) {
        self.release_updates();
        self.hub.write(|world| {
            world.mishaps.silences.clear();
            world.flood.faults.clear();
        });
    }
}
