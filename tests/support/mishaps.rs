//! What the network does to calls and updates.

use std::collections::VecDeque;
use std::io;
use std::time::Duration;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use serde_json::Value;
use tokio::time::sleep;

use super::discord::Ending;
use super::hub::Hub;
use super::world::{Platform, World};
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

/// How a platform fails until it is mended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outage {
    /// Every call gets a 502 that is not JSON, and no socket opens.
    BadGateway,
    /// Discord's sockets close and no new one opens. Its other calls work.
    NoSockets,
    /// Open connections and new ones say nothing.
    Silent,
}

type Rewrite = Box<dyn FnOnce(&mut Value) + Send>;

#[derive(Default)]
pub(super) struct Mishaps {
    pub outage: Option<Outage>,
    /// Of each call, half on its way and half on the way back.
    pub latency: Duration,
    /// Calls whose path has this in it, in lower case, are held until it is cleared.
    stalled: Option<&'static str>,
    /// The next call whose path has this in it takes effect, and is answered after this long.
    delayed: Option<(&'static str, Duration)>,
    /// So many more calls whose path has this in it get a 502.
    failing: (&'static str, usize),
    /// The same, but they take effect and their connections break.
    breaking: (&'static str, usize),
    /// An answer has been lost, so the bot may rightly repeat a call that it can make only once.
    pub lost_an_answer: bool,
    /// Changes the next command or tap.
    pub rewrite: Option<Rewrite>,
    silences: VecDeque<Silence>,
    /// How often the faults have been called off, which ends the endless silences.
    calms: u32,
    /// While this is set no update reaches the bot. It gathers Discord's.
    pub held: Option<Vec<usize>>,
    /// Telegram's next updates go out newest first.
    pub reversed: bool,
}

pub(super) async fn interfere(State(hub): State<Hub>, request: Request, next: Next) -> Response {
    let path = request.uri().path().to_lowercase();
    let (latency, outage) = hub.read(|world| (world.mishaps.latency, world.mishaps.outage));
    let is_socket = path.starts_with("/gateway");
    if outage == Some(Outage::BadGateway) || (outage == Some(Outage::NoSockets) && is_socket) {
        return StatusCode::BAD_GATEWAY.into_response();
    }
    if !latency.is_zero() {
        sleep(latency / 2).await;
    }
    let is_free = |it: &Mishaps| it.stalled.is_none_or(|part| !path.contains(part));
    hub.until(|| hub.read(|world| is_free(&world.mishaps).then_some(()))).await;

    let is_due = |(part, count): (&str, usize)| count > 0 && path.contains(part);
    let (fails, breaks, delay) = hub.read(|World { mishaps, .. }| {
        let delay = mishaps.delayed.filter(|(part, _)| path.contains(part));
        (is_due(mishaps.failing), is_due(mishaps.breaking), delay.map(|(_, time)| time))
    });
    if fails || breaks || delay.is_some() {
        hub.write(|World { mishaps, .. }| {
            mishaps.failing.1 -= usize::from(fails);
            mishaps.breaking.1 -= usize::from(breaks);
            mishaps.delayed.take_if(|_| delay.is_some());
        });
    }
    if fails {
        return StatusCode::BAD_GATEWAY.into_response();
    }

    let is_due = !path.contains("/gateway") && hub.read(|it| !it.mishaps.silences.is_empty());
    let silence = is_due.then(|| hub.write(|world| world.mishaps.silences.pop_front())).flatten();
    let silence = silence.or(breaks.then_some(Silence::Unanswered));
    if silence.is_some() {
        hub.write(|world| world.mishaps.lost_an_answer = true);
    }
    let answer = async {
        if outage == Some(Outage::Silent) {
            hub.until(|| hub.read(|world| world.mishaps.outage.is_none().then_some(()))).await;
            return StatusCode::BAD_GATEWAY.into_response();
        }
        answer(&hub, silence, request, next).await
    };
    let answer = answer.await;
    if let Some(wait) = delay.or(Some(latency / 2)).filter(|wait| !wait.is_zero()) {
        sleep(wait).await;
    }
    answer
}

async fn answer(hub: &Hub, silence: Option<Silence>, request: Request, next: Next) -> Response {
    match silence {
        None => return next.run(request).await,
        Some(Silence::Unheard) => {}
        Some(Silence::Unanswered | Silence::Endless) => drop(next.run(request).await),
    }
    if silence == Some(Silence::Endless) {
        let calms = hub.read(|world| world.mishaps.calms);
        hub.until(|| hub.read(|world| (world.mishaps.calms > calms).then_some(()))).await;
    }
    let broken = Err::<Vec<u8>, _>(io::Error::from(io::ErrorKind::ConnectionReset));
    Response::new(Body::from_stream(futures::stream::iter([broken])))
}

impl StandIn {
    /// For the next call of any kind.
    pub fn silence_next(&self, silence: Silence) {
        self.hub.write(|world| world.mishaps.silences.push_back(silence));
    }

    pub fn begin_outage(&self, outage: Outage) {
        self.hub.write(|world| {
            world.mishaps.outage = Some(outage);
            world.connected = false;
            if outage != Outage::Silent {
                discord::close_sockets(world, Ending::Close(4000));
            }
        });
    }

    /// Waits until the bot is back.
    pub async fn end_outage(&self) {
        self.hub.write(|world| world.mishaps.outage = None);
        self.connected().await;
    }

    pub fn set_latency(&self, latency: Duration) {
        self.hub.write(|world| world.mishaps.latency = latency);
    }

    /// Holds the calls whose path has this in it, in lower case, until it is called with `None`.
    pub fn stall(&self, part: Option<&'static str>) {
        self.hub.write(|world| world.mishaps.stalled = part);
    }

    pub fn answer_late(&self, part: &'static str, time: Duration) {
        self.hub.write(|world| world.mishaps.delayed = Some((part, time)));
    }

    pub fn answer_502(&self, part: &'static str, count: usize) {
        self.hub.write(|world| world.mishaps.failing = (part, count));
    }

    /// Fails every answer to a Discord interaction, so that a tap's board must go through its
    /// channel.
    pub fn refuse_tap_answers(&self) {
        self.answer_502("/callback", usize::MAX);
    }

    pub fn lose_answers(&self, part: &'static str, count: usize) {
        self.hub.write(|world| world.mishaps.breaking = (part, count));
    }

    /// Changes the next interaction, or the message or query of the next update.
    pub fn rewrite_next(&self, change: impl FnOnce(&mut Value) + Send + 'static) {
        self.hub.write(|world| world.mishaps.rewrite = Some(Box::new(change)));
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
            world.mishaps.calms += 1;
            world.flood.faults.clear();
        });
    }
}
