//! An arcade's one use of the network at a time: hosting a game, finding one, or
//! playing it. Requests go in, news comes out, and no call waits for the network.

mod connection;
mod reservation;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

use super::client::Client;
use super::server::Hosting;
use super::{Invitation, Report, Token};
use crate::games::Name;
use crate::games::errors::{HostError, NetError};
use crate::games::omok::matches::Action;
use crate::games::omok::{Match, Ticket};
use crate::store::Store;
use connection::Connection;
pub use reservation::Reservation;

pub enum Request {
    /// Starts a server for this new match.
    Host(Box<Match>),
    /// Looks for this player's seat in a game, or else for a free one.
    Find(Invitation),
    /// Takes the seat and follows its match. A host's server starts if it is not running.
    Connect(Ticket, Name),
    /// Names the turn that the action is meant for.
    Send(Action, u32),
    /// Deletes the hosted game, to which nobody came.
    CallOff,
}

pub enum News {
    /// The answer to `Host` or `Find`.
    Found(Box<Reservation>),
    /// Where friends now reach this arcade's game.
    Hosting {
        invitation: Invitation,
        is_on_network: bool,
    },
    Heard(Box<Report>),
    /// The answer to `Send`.
    Answered(Result<(), NetError>),
    /// After any failure but `Unreachable`, no report follows.
    Failed(NetError),
    CannotHost(HostError),
}

type Wake = Arc<dyn Fn() + Send + Sync>;

/// A thread's way to the session. A full one makes the thread wait.
#[derive(Clone)]
struct Outbox {
    news: SyncSender<News>,
    wake: Wake,
}

impl Outbox {
    fn send(&self, news: News) {
        if self.news.send(news).is_ok() {
            (self.wake)();
        }
    }
}

pub struct Session {
    home: PathBuf,
    wake: Wake,
    /// Each search and each connection has its own, so that none is heard from once replaced.
    inbox: Option<Receiver<News>>,
    connection: Option<Connection>,
    hosting: Option<Hosting>,
}

impl Session {
    /// No more news than this is ever waiting, however fast a server talks.
    pub const MOST_NEWS: usize = 4;

    /// `wake` is called, from another thread, whenever there is news.
    pub fn new(home: PathBuf, wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self {
            home,
            wake: Arc::new(wake),
            inbox: None,
            connection: None,
            hosting: None,
        }
    }

    /// Returns the news that is known at once. The rest comes through [`Self::poll`].
    pub fn request(&mut self, request: Request, store: &mut Store) -> Option<News> {
        match request {
            Request::Host(state) => Some(self.host(*state).unwrap_or_else(News::CannotHost)),
            Request::Find(invitation) => {
                self.close();
                let (outbox, former) = (self.outbox(), Reservation::recall(&invitation, store));
                thread::spawn(move || {
                    let found = Reservation::find(&invitation, former).map(Box::new);
                    outbox.send(found.map_or_else(News::Failed, News::Found));
                });
                None
            }
            Request::Connect(ticket, name) => self.connect(&ticket, name),
            Request::Send(action, turn) => {
                self.connection.as_ref()?.send(action, turn);
                None
            }
            Request::CallOff => {
                Hosting::call_off(&self.home, self.connection.as_ref()?.code);
                self.close();
                None
            }
        }
    }

    pub fn poll(&self) -> Option<News> {
        self.inbox.as_ref()?.try_recv().ok()
    }

    /// Leaves the game, and stops the server.
    pub fn close(&mut self) {
        (self.inbox, self.connection, self.hosting) = (None, None, None);
    }

    fn outbox(&mut self) -> Outbox {
        let (news, inbox) = mpsc::sync_channel(Self::MOST_NEWS);
        self.inbox = Some(inbox);
        let wake = Arc::clone(&self.wake);
        Outbox { news, wake }
    }

    fn host(&mut self, state: Match) -> Result<News, HostError> {
        self.close();
        let (hosting, token) = (Hosting::start(&self.home, None)?, Token::random());
        let invitation = hosting.invitation(Hosting::new_game(&self.home, &state, token)?);
        self.hosting = Some(hosting);
        let reservation = Reservation::new(state, &invitation, token, true);
        Ok(News::Found(reservation.into()))
    }

    fn connect(&mut self, ticket: &Ticket, name: Name) -> Option<News> {
        (self.inbox, self.connection) = (None, None);
        let read = (
            Invitation::read(&ticket.invitation),
            Token::read(&ticket.token),
        );
        let (Ok(invitation), Some(token)) = read else {
            return Some(News::Failed(NetError::NoGame));
        };
        let running = self.hosting.take().map(Ok);
        let start = || Hosting::start(&self.home, Some(invitation.port));
        match ticket
            .is_host
            .then(|| running.unwrap_or_else(start))
            .transpose()
        {
            Ok(hosting) => self.hosting = hosting,
            Err(error) => return Some(News::CannotHost(error)),
        }
        let code = invitation.code;
        let local = self.hosting.as_ref().map(|it| it.local_invitation(code));
        let client = Client::new(&local.unwrap_or(invitation), token);
        self.connection = Some(Connection::open(client, code, name, self.outbox()));
        self.hosting.as_ref().map(|hosting| News::Hosting {
            invitation: hosting.invitation(code),
            is_on_network: hosting.is_on_network(),
        })
    }
}
