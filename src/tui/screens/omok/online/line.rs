//! A seat's connection. One job listens and one speaks, so reports arrive and
//! requests leave in order. Both keep trying while the server is out of reach.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use crate::games::omok::Point;
use crate::net::{Act, Client, NetError, Report};
use crate::tui::job::Link;
use crate::tui::{Context, Job};

/// Even a server that never waits cannot make the arcade spin.
const PACE: Duration = Duration::from_millis(5);
const FIRST_RETRY: Duration = Duration::from_millis(50);
const SLOWEST_RETRY: Duration = Duration::from_secs(1);

type Heard = Result<Report, NetError>;

#[derive(Clone, Copy)]
pub enum Request {
    Move(Point),
    Act(Act),
}

pub struct Line {
    client: Client,
    listener: Option<Job<Heard>>,
    speaker: Job<Result<(), NetError>>,
    requests: Sender<(Request, u32)>,
    unanswered: usize,
}

impl Line {
    pub fn open(client: Client, ctx: &mut Context) -> Self {
        let (listening, speaking) = (client.clone(), client.clone());
        let (requests, queue) = mpsc::channel();
        Self {
            client,
            listener: Some(ctx.spawn(move |link| listen(&listening, link))),
            speaker: ctx.spawn(move |link| speak(&speaking, queue, link)),
            requests,
            unanswered: 0,
        }
    }

    /// After any failure but `Unreachable`, nothing more comes.
    pub fn hear(&self) -> Option<Heard> {
        self.listener.as_ref()?.poll()
    }

    pub fn send(&mut self, request: Request, turn: u32) {
        self.unanswered += usize::from(self.requests.send((request, turn)).is_ok());
    }

    pub fn is_sending(&self) -> bool {
        self.unanswered > 0
    }

    /// Why a request came to nothing, if one has since the last call.
    pub fn refusal(&mut self) -> Option<NetError> {
        std::iter::from_fn(|| self.speaker.poll())
            .inspect(|_| self.unanswered -= 1)
            .filter_map(Result::err)
            .last()
    }
}

impl Drop for Line {
    /// Tells the friend at once, which also ends the listener's wait.
    fn drop(&mut self) {
        self.listener = None;
        let client = self.client.clone();
        thread::spawn(move || client.act(Act::Leave, 0));
    }
}

fn speak(client: &Client, queue: Receiver<(Request, u32)>, link: &Link<Result<(), NetError>>) {
    for (request, turn) in queue {
        let attempt = || match request {
            Request::Move(point) => client.play(point, turn),
            Request::Act(act) => client.act(act, turn),
        };
        link.send(persist(link.stop(), attempt, || ()));
    }
}

fn listen(client: &Client, link: &Link<Heard>) {
    let mut seen = 0;
    while !link.stop().load(Ordering::Relaxed) {
        // Only the first try waits for a change: after a break, any answer is news.
        let mut since = Some(seen);
        let watch = || client.watch(since.take().unwrap_or(0));
        match persist(link.stop(), watch, || link.send(Err(NetError::Unreachable))) {
            Ok(report) => {
                let pause = if report.tag == seen {
                    FIRST_RETRY
                } else {
                    PACE
                };
                seen = report.tag;
                link.send(Ok(report));
                thread::sleep(pause);
            }
            Err(failure) => return link.send(Err(failure)),
        }
    }
}

/// Tries until the server answers or the job is stopped. One miss may be only
/// a connection gone stale, so `lost` hears of the second.
fn persist<T>(
    stop: &AtomicBool,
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
        if stop.load(Ordering::Relaxed) {
            return Err(NetError::Unreachable);
        }
    }
}
