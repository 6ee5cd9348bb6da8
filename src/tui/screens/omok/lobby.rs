//! Hosting a game, or entering an invitation to one.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::options::{self, Field, Pick, Row};
use crate::games::Setting;
use crate::games::errors::{BadInvitation, HostError, NetError};
use crate::games::omok::{Options, Player};
use crate::net::{Invitation, News, Request};
use crate::text::online::{self, lobby as text};
use crate::text::{Lang, Topic, inert, omok, shell};
use crate::tui::canvas::{bands, width};
use crate::tui::route::OmokRoute;
use crate::tui::widgets::form::Choice;
use crate::tui::widgets::next_of;
use crate::tui::{Canvas, Context, Key, Keymap, Page};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Host,
    Guest,
}

enum Status {
    Idle,
    Waiting,
    BadInvitation(BadInvitation),
    Failed(NetError),
    CannotHost(HostError),
}

pub enum Action {
    Focus(isize),
    Change(isize),
    Role(Role),
    Pick(Pick),
    Type(char),
    Erase,
    Clear,
    Start,
    Cancel,
    Back,
}

pub struct Lobby {
    role: Role,
    options: Options,
    /// None is the role's row.
    focus: Option<Row>,
    typed: String,
    status: Status,
}

impl Lobby {
    pub fn new(options: Options) -> Self {
        Self {
            role: Role::Host,
            options,
            focus: None,
            typed: String::new(),
            status: Status::Idle,
        }
    }

    pub fn joining(invitation: &str, ctx: &mut Context) -> Self {
        let mut lobby = Self::new(ctx.look.settings.omok);
        lobby.paste(invitation, ctx);
        lobby.start(ctx);
        lobby
    }

    fn rows(&self) -> Vec<Option<Row>> {
        match self.role {
            Role::Host => Row::after(&[Row::Side], self.options),
            Role::Guest => vec![None],
        }
    }

    fn start(&mut self, ctx: &mut Context) {
        let request = match self.role {
            Role::Host => {
                let state =
                    self.options
                        .against(Player::Remote, self.options.side, &mut ctx.dice());
                Ok(Request::Host(state.into()))
            }
            Role::Guest => Invitation::read(&self.typed).map(Request::Find),
        };
        let asked = request.map(|request| ctx.request(request));
        self.status = asked.map_or_else(Status::BadInvitation, |()| Status::Waiting);
    }

    fn enter(&mut self, text: impl Iterator<Item = char>) {
        // One past the limit, so that too long a text is refused and not cut to fit.
        let room = (Invitation::MOST_CHARS + 1).saturating_sub(self.typed.chars().count());
        self.typed += &inert(&String::from_iter(text.take(room)));
    }

    fn field(&self, row: Option<Row>, lang: Lang) -> Field<Action> {
        if let Some(row) = row {
            return row.field(self.options, lang, Action::Pick);
        }
        let choices = [(Role::Host, text::HOST), (Role::Guest, text::JOIN)]
            .map(|(it, name)| Choice::new(name.of(lang), it == self.role, Action::Role(it)));
        let note = match self.role {
            Role::Host => text::HOST_NOTE,
            Role::Guest => text::JOIN_NOTE,
        };
        Field {
            label: Some(text::ROLE),
            note: note.of(lang).to_owned(),
            choices: choices.into(),
        }
    }

    /// The end of what has been typed, or an example.
    fn invitation(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let title = text::INVITATION.of(lang);
        let inside = canvas.frame(area, title, theme.accent, theme.key);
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
            (_, Status::Waiting) => Keymap::new().key(Key::Esc, shell::CANCEL, Action::Cancel),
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
            Action::Focus(by) => self.focus = next_of(&self.rows(), self.focus, by),
            Action::Change(by) => {
                if let Some(action) =
                    Choice::step(self.field(self.focus, ctx.look.lang).choices, by)
                {
                    self.act(action, ctx);
                }
            }
            Action::Role(role) => (self.focus, self.role) = (None, role),
            Action::Pick(pick) => self.focus = Some(pick.apply(&mut self.options)),
            Action::Type(typed) => self.enter(std::iter::once(typed)),
            Action::Erase => drop(self.typed.pop()),
            Action::Clear => self.typed.clear(),
            Action::Start => self.start(ctx),
            Action::Cancel => {}
            Action::Back => ctx.open(OmokRoute::Setup),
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

    fn is_online(&self) -> bool {
        matches!(self.status, Status::Waiting)
    }

    fn hear(&mut self, news: News, ctx: &mut Context) {
        match news {
            News::Found(reservation) => {
                if self.role == Role::Host {
                    ctx.remember(Setting::Omok(self.options));
                }
                ctx.open(OmokRoute::Online(reservation));
            }
            News::Failed(failure) => self.status = Status::Failed(failure),
            News::CannotHost(error) => self.status = Status::CannotHost(error),
            News::Hosting { .. } | News::Heard(_) | News::Answered(_) => {}
        }
    }

    fn render(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let inside = canvas.tall_dialog(area, text::TITLE.of(lang), 20);
        let (button, heights) = match self.role {
            Role::Host => (text::HOST, [14, 0, 0, 3, 1]),
            Role::Guest => (text::JOIN, [4, 3, 1, 9, 1]),
        };
        let fields = self
            .rows()
            .into_iter()
            .map(|row| (self.field(row, lang), row == self.focus));
        options::draw(canvas, inside, fields);
        let [_, invitation, _, foot, buttons] = bands(inside.inner(Margin::new(2, 0)), heights);
        if self.role == Role::Guest {
            self.invitation(canvas, invitation);
        }
        let (note, style) = match &self.status {
            Status::Idle => (self.field(self.focus, lang).note, theme.dim),
            Status::Waiting => (text::CONNECTING.of(lang).to_owned(), theme.info),
            Status::BadInvitation(bad_invitation) => {
                (online::bad_invitation(lang, *bad_invitation), theme.bad)
            }
            Status::Failed(failure) => (online::failure(lang, failure), theme.bad),
            Status::CannotHost(error) => (online::host_error(lang, error), theme.bad),
        };
        canvas.paragraph(foot, &note, style);
        canvas.button(buttons, button.of(lang), true, Action::Start);
    }

    fn guide(&self) -> &'static [Topic] {
        online::GUIDE
    }
}
