//! A seat's connection. One thread listens and one speaks, so reports arrive and
//! actions leave in order. Both keep trying while the server is out of reach.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use super::{News, Outbox};
use crate::games::Name;
use crate::games::errors::NetError;
use crate::games::omok::matches::{Action, Offer, Seat};
use crate::net::Code;
use crate::net::client::Client;

/// Even a server that never waits cannot make the arcade spin.
const PACE: Duration = Duration::from_millis(5);
const FIRST_RETRY: Duration = Duration::from_millis(50);
const SLOWEST_RETRY: Duration = Duration::from_secs(1);

pub struct Connection {
    pub code: Code,
    shared: Arc<Shared>,
    actions: Sender<(Action, u32)>,
}

struct Shared {
    client: Client,
    outbox: Outbox,
    is_closed: AtomicBool,
    /// Every round is a line in the records, so a server may not begin one unasked.
    wants_rematch: AtomicBool,
}

impl Connection {
    pub fn open(client: Client, code: Code, name: Name, outbox: Outbox) -> Self {
        let shared = Arc::new(Shared {
            client,
            outbox,
            is_closed: false.into(),
            wants_rematch: false.into(),
        });
        let (actions, queue) = mpsc::channel();
        let (listener, speaker) = (Arc::clone(&shared), Arc::clone(&shared));
        thread::spawn(move || {
            if let Err(failure) = listener.listen(&name) {
                listener.outbox.send(News::Failed(failure));
            }
        });
        thread::spawn(move || speaker.speak(queue));
        Self {
            code,
            shared,
            actions,
        }
    }

    pub fn send(&self, action: Action, turn: u32) {
        if action == Action::Offer(Offer::Rematch) {
            self.shared.wants_rematch.store(true, Relaxed);
        }
        // The speaker lives for as long as this sender.
        let _ = self.actions.send((action, turn));
    }
}

impl Drop for Connection {
    /// Tells the friend at once, which also ends the listener's wait.
    fn drop(&mut self) {
        self.shared.is_closed.store(true, Relaxed);
        let client = self.shared.client.clone();
        thread::spawn(move || client.leave());
    }
}

impl Shared {
    fn speak(&self, queue: Receiver<(Action, u32)>) {
        for (action, turn) in queue {
            let answer = self.persist(|| self.client.send(action, turn), || ());
            self.outbox.send(News::Answered(answer));
        }
    }

    fn listen(&self, name: &Name) -> Result<(), NetError> {
        let lost = || self.outbox.send(News::Failed(NetError::Unreachable));
        let first = self.persist(|| self.client.sit(name), lost)?.state;
        // An offer made before this connection still stands.
        if first.offer() == Some((Offer::Rematch, Seat::First)) {
            self.wants_rematch.store(true, Relaxed);
        }
        let (mut round, mut seen) = (first.round(), 0);
        while !self.is_closed.load(Relaxed) {
            // Only the first try waits for a change: after a break, any answer is news.
            let mut since = Some(seen);
            let report = self.persist(|| self.client.watch(since.take().unwrap_or(0)), lost)?;
            if report.state.round() > round && !self.wants_rematch.swap(false, Relaxed) {
                return Err(NetError::Nonsense);
            }
            let pause = if report.tag == seen {
                FIRST_RETRY
            } else {
                PACE
            };
            (round, seen) = (round.max(report.state.round()), report.tag);
            self.outbox.send(News::Heard(report.into()));
            thread::sleep(pause);
        }
        Ok(())
    }

    /// Tries until the server answers or the connection is closed. One miss may
    /// be only a socket gone stale, so `lost` hears of the second.
    fn persist<T>(
        &self,
        mut attempt: impl FnMut() -> Result<T, NetError>,
        lost: impl Fn(),
    ) -> Result<T, NetError> {
        let mut pause = FIRST_RETRY;
        loop {
            match attempt() {
                Err(NetError::Unreachable) if pause == 2 * FIRST_RETRY => lost(),
                Err(NetError::Unreachable) => {}
                answer => return answer,
            }
            thread::sleep(pause);
            pause = SLOWEST_RETRY.min(2 * pause);
            if self.is_closed.load(Relaxed) {
                return Err(NetError::Unreachable);
            }
        }
    }
}
