//! Hosting a game, or entering an invitation to one.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::play::Play;
use super::seat::Place;
use crate::games::omok::{Game, Rule, Size, Stone};
use crate::net::{BadInvitation, HostError, Hosting, Invitation, NetError, Token};
use crate::store::formats::Setting;
use crate::store::formats::omok::OmokOptions;
use crate::text::omok::{self, setup};
use crate::text::online::{self, lobby as text};
use crate::text::{Lang, Phrase, Topic, inert, shell};
use crate::tui::canvas::{below, centred, width};
use crate::tui::widgets::form::Choice;
use crate::tui::widgets::next_of;
use crate::tui::{Canvas, Context, Job, Key, Keymap, Page};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Host,
    Guest,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Role,
    Side,
    Board,
    Rule,
}

const HOST_ROWS: [Row; 4] = [Row::Role, Row::Side, Row::Board, Row::Rule];

enum Status {
    Idle,
    Joining(Job<Result<Place, NetError>>),
    BadInvitation(BadInvitation),
    Failed(NetError),
    CannotHost(HostError),
}

pub enum Action {
    Focus(isize),
    Change(isize),
    Role(Role),
    Side(Stone),
    Size(Size),
    Rule(Rule),
    Type(char),
    Erase,
    Clear,
    Start,
    Cancel,
    Back,
}

pub struct Lobby {
    role: Role,
    options: OmokOptions,
    focus: Row,
    typed: String,
    /// The same for every try, so that a seat whose answer got lost is still ours.
    token: Token,
    /// The game in progress, which this arcade has claimed and so cannot find in the store.
    current: Option<Place>,
    status: Status,
}

impl Lobby {
    pub fn new(options: OmokOptions) -> Self {
        Self {
            role: Role::Host,
            options,
            focus: Row::Role,
            typed: String::new(),
            token: Token::random(),
            current: None,
            status: Status::Idle,
        }
    }

    pub fn joining(invitation: &str, current: Option<Place>, ctx: &mut Context) -> Self {
        let mut lobby = Self::new(ctx.look.settings.omok);
        lobby.current = current;
        lobby.paste(invitation, ctx);
        lobby.join(ctx);
        lobby
    }

    fn host(&self, ctx: &mut Context) -> Result<(), HostError> {
        let OmokOptions {
            side, size, rule, ..
        } = self.options;
        let hosting = Hosting::start(ctx.home, None)?;
        let code = Hosting::new_game(ctx.home, (size, rule, side), self.token)?;
        let game = Game::new(size, rule);
        let mut place = Place::new(hosting.invitation(code), self.token, side, game);
        place.is_host = true;
        if self.options != ctx.look.settings.omok {
            ctx.change(Setting::Omok(self.options));
        }
        super::open(Play::new(place, Some(hosting), ctx), ctx);
        Ok(())
    }

    fn join(&mut self, ctx: &mut Context) {
        let (token, current, home) = (self.token, self.current.clone(), ctx.home.to_owned());
        self.status = match Invitation::read(&self.typed) {
            Ok(invitation) => Status::Joining(ctx.spawn(move |link| {
                link.send(Place::find(invitation, token, current, &home, link.stop()))
            })),
            Err(bad_invitation) => Status::BadInvitation(bad_invitation),
        };
    }

    fn enter(&mut self, text: impl Iterator<Item = char>) {
        // One past the limit, so that too long a text is refused and not cut to fit.
        let room = (Invitation::MOST_CHARS + 1).saturating_sub(self.typed.chars().count());
        self.typed += &inert(&String::from_iter(text.take(room)));
    }

    /// A row's label, its note, and its choices.
    fn row(&self, row: Row, lang: Lang) -> (Phrase, Phrase, Vec<Choice<Action>>) {
        let OmokOptions {
            side, size, rule, ..
        } = self.options;
        match row {
            Row::Role => {
                let roles =
                    [(Role::Host, text::HOST), (Role::Guest, text::JOIN)].map(|(it, name)| {
                        Choice::new(name.of(lang), it == self.role, Action::Role(it))
                    });
                let note = match self.role {
                    Role::Host => text::HOST_NOTE,
                    Role::Guest => text::JOIN_NOTE,
                };
                (text::ROLE, note, roles.into())
            }
            Row::Side => {
                let choice =
                    |it| Choice::new(omok::colour(it).of(lang), it == side, Action::Side(it));
                (
                    setup::SIDE,
                    setup::side_note(side),
                    Stone::BOTH.map(choice).into(),
                )
            }
            Row::Board => {
                let choice = |it| Choice::new(omok::size(it), it == size, Action::Size(it));
                let sizes = [Size::FULL, Size::SMALL].map(choice);
                (setup::BOARD, setup::size_note(size), sizes.into())
            }
            Row::Rule => {
                let choice =
                    |it| Choice::new(omok::rule(it).of(lang), it == rule, Action::Rule(it));
                (
                    setup::RULE,
                    setup::rule_note(rule),
                    Rule::ALL.map(choice).into(),
                )
            }
        }
    }

    /// The end of what has been typed, or an example.
    fn field(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let title = text::INVITATION.of(lang);
        let inside = canvas.frame(Rect { height: 3, ..area }, title, theme.accent, theme.key);
        let mut tails = self.typed.char_indices().map(|(at, _)| &self.typed[at..]);
        let tail = tails.find(|tail| width(tail) < inside.width);
        let caret = Span::styled(" ", theme.selected);
        let line = match tail {
            Some(tail) => vec![Span::styled(tail, theme.strong), caret],
            None => vec![
                caret,
                " ".into(),
                Span::styled(text::example(lang), theme.faint),
            ],
        };
        canvas.line(inside, Line::from(line));
    }
}

impl Page for Lobby {
    type Action = Action;

    fn title(&self, lang: Lang) -> (&'static str, String) {
        (omok::OMOK.of(lang), online::NETWORK.of(lang).to_owned())
    }

    fn keys(&self) -> Keymap<Action> {
        match (self.role, &self.status) {
            (_, Status::Joining(_)) => Keymap::new().key(Key::Esc, shell::CANCEL, Action::Cancel),
            (Role::Host, _) => Keymap::new()
                .vertical(shell::MOVE, Action::Focus)
                .horizontal(shell::CHANGE, Action::Change)
                .key(Key::Enter, text::HOST_KEY, Action::Start)
                .key(Key::Esc, shell::BACK, Action::Back),
            (Role::Guest, _) => Keymap::new()
                .horizontal(shell::CHANGE, Action::Change)
                .typing(text::TYPE, Action::Type)
                .key(Key::Backspace, text::ERASE, Action::Erase)
                .key(Key::Home, text::CLEAR, Action::Clear)
                .help_only()
                .key(Key::Enter, text::JOIN_KEY, Action::Start)
                .key(Key::Esc, shell::BACK, Action::Back),
        }
    }

    fn act(&mut self, action: Action, ctx: &mut Context) {
        self.status = Status::Idle;
        match action {
            Action::Focus(by) => self.focus = next_of(&HOST_ROWS, self.focus, by),
            Action::Change(by) => {
                if let Some(action) = Choice::step(self.row(self.focus, ctx.look.lang).2, by) {
                    self.act(action, ctx);
                }
            }
            Action::Role(role) => (self.focus, self.role) = (Row::Role, role),
            Action::Side(side) => (self.focus, self.options.side) = (Row::Side, side),
            Action::Size(size) => (self.focus, self.options.size) = (Row::Board, size),
            Action::Rule(rule) => (self.focus, self.options.rule) = (Row::Rule, rule),
            Action::Type(typed) => self.enter(std::iter::once(typed)),
            Action::Erase => drop(self.typed.pop()),
            Action::Clear => self.typed.clear(),
            Action::Start if self.role == Role::Guest => self.join(ctx),
            Action::Start => {
                self.status = self
                    .host(ctx)
                    .map_or_else(Status::CannotHost, |()| Status::Idle)
            }
            Action::Cancel => {}
            Action::Back => super::to_setup(ctx),
        }
    }

    /// A whole invitation replaces what was typed; a piece of one is added to it.
    fn paste(&mut self, text: &str, ctx: &mut Context) {
        self.act(Action::Role(Role::Guest), ctx);
        if Invitation::read(text).is_ok() {
            self.typed.clear();
        }
        self.enter(text.trim_end().chars());
    }

    fn wake(&mut self, ctx: &mut Context) {
        let Status::Joining(job) = &self.status else {
            return;
        };
        match job.poll() {
            Some(Ok(place)) => super::open(Play::new(place, None, ctx), ctx),
            Some(Err(failure)) => self.status = Status::Failed(failure),
            None => {}
        }
    }

    fn render(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let frame = centred(area, 74, 18);
        let inside = canvas.frame(frame, text::TITLE.of(lang), theme.faint, theme.key);
        let padded = inside.inner(Margin::new(2, 0));
        let (rows, button, foot) = match self.role {
            Role::Host => (&HOST_ROWS[..], text::HOST, below(padded, 10)),
            Role::Guest => (&HOST_ROWS[..1], text::JOIN, below(padded, 8)),
        };
        for (&row, index) in rows.iter().zip(0..) {
            let (label, _, choices) = self.row(row, lang);
            let spot = below(inside, 1 + 2 * index);
            canvas.choices(spot, label.of(lang), row == self.focus, choices);
        }
        if self.role == Role::Guest {
            self.field(canvas, below(padded, 4));
        }
        let (note, style) = match &self.status {
            Status::Idle => (self.row(self.focus, lang).1.of(lang).to_owned(), theme.dim),
            Status::Joining(_) => (text::CONNECTING.of(lang).to_owned(), theme.info),
            Status::BadInvitation(bad_invitation) => {
                (online::bad_invitation(lang, *bad_invitation), theme.bad)
            }
            Status::Failed(failure) => (online::failure(lang, failure), theme.bad),
            Status::CannotHost(error) => (online::host_error(lang, error), theme.bad),
        };
        canvas.paragraph(foot, &note, style);
        canvas.button(below(padded, 14), button.of(lang), true, Action::Start);
    }

    fn guide(&self) -> &'static [Topic] {
        online::GUIDE
    }
}
