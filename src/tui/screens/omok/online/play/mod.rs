//! A game on the network. The server decides; this page asks, and shows what it hears.

mod view;
mod waiting;

use ratatui::layout::Rect;

use super::line::{Line, Request};
use super::lobby::Lobby;
use super::seat::{Change, Place};
use crate::games::omok::{IllegalMove, Point, Stone};
use crate::net::{Act, Client, HostError, Hosting, NetError, Presence, Proposal, Report};
use crate::text::online::{self, play as text};
use crate::text::{Lang, Topic, omok, shell};
use crate::tui::screens::omok::{board, review};
use crate::tui::{Arrow, Canvas, Context, Key, Keymap, Page};

pub struct Play {
    place: Place,
    line: Option<Line>,
    hosting: Option<Hosting>,
    connection: Connection,
    /// A hosted game is saved only once a friend has come.
    awaits_guest: bool,
    cursor: Point,
    /// A stone on its way to the server, and the turn it is for.
    sent: Option<(Point, u32)>,
    /// The turn on which this player last asked to undo.
    asked_on: Option<u32>,
    remark: Option<Remark>,
}

enum Connection {
    Opening,
    Live(Box<Report>),
    Lost,
    Failed(NetError),
    CannotHost(HostError),
}

/// What to say until the next key or the next change in the game.
#[derive(PartialEq, Eq)]
enum Remark {
    Refused(IllegalMove),
    Say(text::Saying),
    Failed(NetError),
    Changed(Change),
    NoRematch,
    AskingToResign,
}

pub enum Action {
    Step(Arrow),
    Point(Point),
    Place(Point),
    Undo,
    Rematch,
    Send(Act),
    Withdraw,
    AskToResign,
    PlayOn,
    Review,
    NewGame,
    Retry,
    Discard,
    CallOff,
    Leave,
}

impl Play {
    /// `hosting` is given for a game just made; a host who returns starts the server anew.
    pub fn new(place: Place, hosting: Option<Hosting>, ctx: &mut Context) -> Self {
        let last = place.game.moves().last().copied();
        let mut play = Self {
            cursor: last.unwrap_or(place.game.size().centre()),
            awaits_guest: hosting.is_some(),
            place,
            line: None,
            hosting,
            connection: Connection::Opening,
            sent: None,
            asked_on: None,
            remark: None,
        };
        play.connect(ctx);
        if !play.awaits_guest {
            play.place.save(ctx);
        }
        play
    }

    fn connect(&mut self, ctx: &mut Context) {
        let invitation = &mut self.place.invitation;
        if self.place.is_host && self.hosting.is_none() {
            match Hosting::start(ctx.home, Some(invitation.port)) {
                Ok(hosting) => {
                    *invitation = self.hosting.insert(hosting).invitation(invitation.code)
                }
                Err(error) => return self.connection = Connection::CannotHost(error),
            }
        }
        let entrance = self
            .hosting
            .as_ref()
            .map(|it| it.local_invitation(invitation.code));
        let client = Client::new(entrance.as_ref().unwrap_or(invitation), self.place.token);
        self.line = Some(Line::open(client, ctx));
        (self.connection, self.sent) = (Connection::Opening, None);
    }

    fn live(&self) -> Option<&Report> {
        match &self.connection {
            Connection::Live(report) => Some(report),
            _ => None,
        }
    }

    fn is_over(&self) -> bool {
        self.place.game.outcome().is_some()
    }

    fn is_my_turn(&self) -> bool {
        !self.is_over() && self.place.game.to_move() == self.place.mine && self.sent.is_none()
    }

    fn is_friend_here(&self) -> bool {
        self.live().is_some_and(|it| it.friend == Presence::Here)
    }

    fn is_offered(&self, proposal: Proposal, by: Stone) -> bool {
        self.live()
            .is_some_and(|it| it.offer == Some((proposal, by)))
    }

    fn is_asking(&self) -> bool {
        let offer = self.live().and_then(|report| report.offer);
        offer.is_some_and(|(_, by)| by == self.place.mine)
    }

    fn is_stuck(&self) -> bool {
        matches!(
            self.connection,
            Connection::Failed(_) | Connection::CannotHost(_)
        )
    }

    /// The turn that a request made now would name; none without a connection.
    fn turn(&self) -> Option<u32> {
        let on_its_way = u32::from(self.sent.is_some());
        Some(self.live()?.turn.wrapping_add(on_its_way))
    }

    /// Returns the turn that the request names, if it could be made.
    fn send(&mut self, request: Request) -> Option<u32> {
        let turn = self.turn()?;
        self.line.as_mut()?.send(request, turn);
        Some(turn)
    }

    fn put_stone(&mut self, point: Point) {
        self.cursor = point;
        if !self.is_my_turn() {
            self.remark = Some(Remark::Say(text::NOT_YOUR_MOVE));
        } else if let Err(refusal) = self.place.game.check(point) {
            self.remark = Some(Remark::Refused(refusal));
        } else {
            self.sent = self.send(Request::Move(point)).map(|turn| (point, turn));
        }
    }

    fn ask_to_undo(&mut self) {
        let has_played = self.place.game.moves().len() > self.place.mine as usize;
        let objection = if !has_played && self.sent.is_none() {
            text::NOTHING_TO_UNDO
        } else if !self.is_friend_here() {
            text::NOBODY_TO_ASK
        } else if self.asked_on == self.turn() {
            text::ALREADY_ASKED
        } else {
            self.asked_on = self.send(Request::Act(Act::Undo));
            return;
        };
        self.remark = Some(Remark::Say(objection));
    }

    /// The wait ends at once, even if the server has gone quiet.
    fn withdraw(&mut self) {
        self.send(Request::Act(Act::Decline));
        if let Connection::Live(report) = &mut self.connection {
            report.offer = None;
        }
    }

    fn hear(&mut self, report: Report, ctx: &mut Context) {
        let change = self.place.follow(&report);
        let has_come = self.awaits_guest && (report.friend != Presence::Open || change.is_some());
        self.awaits_guest &= !has_come;
        if has_come || change.is_some() {
            self.place.save(ctx);
        }
        let was_refused = self.is_offered(Proposal::Undo, report.mine) && report.offer.is_none();
        // A friend's stone must not turn the Enter meant for a resignation into a move.
        let keeps_asking = self.remark == Some(Remark::AskingToResign) && !self.is_over();
        match change {
            _ if keeps_asking => {}
            Some(change) => self.remark = Some(Remark::Changed(change)),
            None if was_refused => self.remark = Some(Remark::Say(text::UNDO_REFUSED)),
            None => {}
        }
        if change == Some(Change::Rematch) || !report.game.size().contains(self.cursor) {
            self.cursor = report.game.size().centre();
        }
        self.sent.take_if(|(_, turn)| *turn != report.turn);
        self.connection = Connection::Live(report.into());
    }

    fn ending_keys(&self) -> Keymap<Action> {
        Keymap::new()
            .key('2', omok::REVIEW, Action::Review)
            .key('3', omok::REMATCH, Action::Rematch)
            .or('r')
            .key('4', omok::NEW, Action::NewGame)
            .or('n')
    }

    fn playing_keys(&self) -> Keymap<Action> {
        let keys = Keymap::new()
            .arrows(shell::MOVE, Action::Step)
            .key(Key::Enter, omok::PLACE, Action::Place(self.cursor))
            .or(' ');
        if self.is_offered(Proposal::Undo, self.place.mine.other()) {
            keys.key('1', text::ALLOW, Action::Send(Act::Accept)).key(
                '2',
                text::REFUSE,
                Action::Send(Act::Decline),
            )
        } else {
            keys.key('1', omok::UNDO, Action::Undo)
                .or('u')
                .or(Key::Backspace)
                .key('4', omok::NEW, Action::NewGame)
                .or('n')
                .key('5', omok::RESIGN, Action::AskToResign)
        }
    }
}

impl Page for Play {
    type Action = Action;

    fn title(&self, lang: Lang) -> (&'static str, String) {
        let Place {
            game,
            round,
            invitation,
            ..
        } = &self.place;
        let is_open = self.hosting.as_ref().is_some_and(Hosting::is_on_network);
        let details = [
            Some(omok::conditions(lang, game.rule(), game.size())),
            (*round > 1).then(|| text::round(lang, *round)),
            Some(invitation.to_string()),
            is_open.then(|| text::OPEN_TO_LAN.of(lang).to_owned()),
        ];
        let details = Vec::from_iter(details.into_iter().flatten()).join(" · ");
        (omok::OMOK.of(lang), details)
    }

    fn keys(&self) -> Keymap<Action> {
        let keys = if self.is_over() {
            self.ending_keys()
        } else if self.is_stuck() {
            Keymap::new()
                .key(Key::Enter, text::RETRY, Action::Retry)
                .key('4', omok::NEW, Action::NewGame)
                .key('9', text::DISCARD, Action::Discard)
        } else if self.awaits_guest {
            return Keymap::new().key(Key::Esc, shell::CANCEL, Action::CallOff);
        } else if self.remark == Some(Remark::AskingToResign) {
            return Keymap::new()
                .key(Key::Enter, omok::RESIGN, Action::Send(Act::Resign))
                .key(Key::Esc, omok::PLAY_ON, Action::PlayOn);
        } else {
            self.playing_keys()
        };
        if self.is_asking() {
            keys.key(Key::Esc, shell::CANCEL, Action::Withdraw)
        } else {
            keys.key(Key::Esc, shell::MENU, Action::Leave)
        }
    }

    fn act(&mut self, action: Action, ctx: &mut Context) {
        if !matches!(action, Action::Point(point) if point == self.cursor) {
            self.remark = None;
        }
        match action {
            Action::Step(arrow) => {
                self.cursor = board::stepped(self.cursor, arrow, self.place.game.size());
            }
            Action::Point(point) => self.cursor = point,
            Action::Place(point) => self.put_stone(point),
            Action::Undo => self.ask_to_undo(),
            Action::Rematch if !self.is_friend_here() => self.remark = Some(Remark::NoRematch),
            Action::Rematch => self.act(Action::Send(Act::Rematch), ctx),
            Action::Send(act) => drop(self.send(Request::Act(act))),
            Action::Withdraw => self.withdraw(),
            Action::AskToResign => self.remark = self.live().map(|_| Remark::AskingToResign),
            Action::PlayOn => {}
            Action::Review => review(&self.place.file(), ctx),
            Action::NewGame => super::to_setup(ctx),
            Action::Retry => self.connect(ctx),
            Action::Discard => {
                self.place.discard(ctx);
                ctx.menu();
            }
            Action::CallOff => {
                Hosting::call_off(ctx.home, self.place.invitation.code);
                super::open(Lobby::new(ctx.look.settings.omok), ctx);
            }
            Action::Leave => ctx.menu(),
        }
    }

    fn wake(&mut self, ctx: &mut Context) {
        if let Some(failure) = self.line.as_mut().and_then(Line::refusal) {
            self.sent = None;
            // Whatever overtook a request shows by itself.
            if failure != NetError::Overtaken {
                self.remark = Some(Remark::Failed(failure));
            }
        }
        while let Some(heard) = self.line.as_ref().and_then(Line::hear) {
            match heard {
                Ok(report) => self.hear(report, ctx),
                Err(failure) => {
                    let is_sending = self.line.as_ref().is_some_and(Line::is_sending);
                    (self.sent, self.remark) = (self.sent.filter(|_| is_sending), None);
                    self.connection = match failure {
                        NetError::Unreachable => Connection::Lost,
                        failure => Connection::Failed(failure),
                    };
                }
            }
        }
    }

    fn render(&self, canvas: &mut Canvas<Action>, area: Rect) {
        match &self.hosting {
            Some(hosting) if self.awaits_guest && !self.is_stuck() => {
                waiting::render(canvas, area, &self.place, hosting);
            }
            _ => self.view(canvas, area),
        }
    }

    fn guide(&self) -> &'static [Topic] {
        online::GUIDE
    }
}
