//! The commands that are too rare for the footer.

use ratatui::layout::Constraint;
use ratatui::widgets::Row;

use super::comment::Comment;
use super::{Action, Dialog, Remark, StudyPage};
use crate::games::omok::record::NodeId;
use crate::text::omok::study as text;
use crate::text::{Phrase, shell};
use crate::tui::canvas::centred;
use crate::tui::route::OmokRoute;
use crate::tui::screens::omok::board::BoardLayout;
use crate::tui::widgets::next_of;
use crate::tui::{Canvas, Context, Key, Keymap};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Promote,
    DeleteBranch,
    DeleteFromHere,
    Comment,
    SetUp,
    Export,
    Numbers,
    Engine,
    NewComment,
}

impl Command {
    const ALL: [Self; 9] = [
        Self::Promote,
        Self::DeleteBranch,
        Self::DeleteFromHere,
        Self::Comment,
        Self::SetUp,
        Self::Export,
        Self::Numbers,
        Self::Engine,
        Self::NewComment,
    ];
}

impl StudyPage {
    fn allows(&self, command: Command) -> bool {
        match command {
            Command::Promote | Command::DeleteBranch => !self.is_on_main_line(),
            Command::DeleteFromHere => self.study.at != NodeId::ROOT,
            Command::Numbers => self.is_on_main_line(),
            Command::NewComment => !self.record().tree().notes(self.study.at).comment.is_empty(),
            _ => true,
        }
    }

    /// One that destroys nothing.
    pub(super) fn first_command(&self) -> Command {
        Some(Command::Promote)
            .filter(|&it| self.allows(it))
            .unwrap_or(Command::Comment)
    }

    fn label(&self, command: Command, is_numbered: bool) -> Phrase {
        match (command, is_numbered) {
            (Command::Promote, _) => text::PROMOTE,
            (Command::DeleteBranch, _) => text::DELETE_BRANCH,
            (Command::DeleteFromHere, _) => text::DELETE_FROM_HERE,
            (Command::Comment, _) => text::COMMENT,
            (Command::NewComment, _) => text::NEW_COMMENT,
            (Command::SetUp, _) => text::SET_UP_FROM_HERE,
            (Command::Export, _) => text::EXPORT,
            (Command::Numbers, false) => text::ALL_NUMBERS,
            (Command::Numbers, true) => text::HIDE_NUMBERS,
            (Command::Engine, _) if self.engine.is_on() => text::STOP_ENGINE,
            (Command::Engine, _) => text::START_ENGINE,
        }
    }

    pub(super) fn menu_keys(&self, selected: Command) -> Keymap<Action> {
        Keymap::new()
            .vertical(shell::MOVE, Action::SelectCommand)
            .numbered(shell::CHOOSE, Command::ALL.map(Action::Command))
            .key(Key::Enter, shell::CHOOSE, Action::Command(selected))
            .key(Key::Esc, shell::CLOSE, Action::Close)
    }

    pub(super) fn select_command(&mut self, by: isize) {
        let allowed = Vec::from_iter(Command::ALL.into_iter().filter(|&it| self.allows(it)));
        if let Some(Dialog::Menu(selected)) = &mut self.dialog {
            *selected = next_of(&allowed, *selected, by);
        }
    }

    pub(super) fn command(&mut self, command: Command, ctx: &mut Context) {
        if !self.allows(command) {
            return;
        }
        let at = self.study.at;
        self.dialog = None;
        match command {
            Command::Promote => {
                self.study.record.promote(at);
                self.changed(at, ctx);
                self.remark = Some(Remark::Promoted);
            }
            Command::DeleteBranch => self.delete(self.record().branch(at).unwrap_or(at), ctx),
            Command::DeleteFromHere => self.delete(at, ctx),
            Command::Comment => {
                let comment = Comment::new(&self.record().tree().notes(at).comment);
                self.dialog = Some(Dialog::Comment(comment));
            }
            Command::NewComment => self.dialog = Some(Dialog::Comment(Comment::new(""))),
            Command::SetUp => ctx.push(OmokRoute::SetUp(self.game.clone().into())),
            Command::Export => {
                self.remark = Some(Remark::Exporting(ctx.export(self.record().clone())));
            }
            Command::Numbers => self.numbers_switched ^= true,
            Command::Engine => self.engine.toggle(ctx),
        }
    }

    fn delete(&mut self, node: NodeId, ctx: &mut Context) {
        let (moves, before) = (
            1 + self.record().tree().moves_after(node),
            self.study.clone(),
        );
        let parent = self.study.record.delete(node);
        self.changed(parent, ctx);
        self.remark = Some(Remark::Deleted(moves, before.into()));
    }

    pub(super) fn menu(&self, canvas: &mut Canvas<Action>, layout: BoardLayout, selected: Command) {
        let (theme, lang, count) = (canvas.theme, canvas.lang, Command::ALL.len());
        let area = centred(layout.side, layout.side.width, count as u16 + 2);
        let inside = canvas.popup(area, text::MORE_TITLE.of(lang));
        let row = |index: usize| {
            let command = Command::ALL[index];
            let style = if self.allows(command) {
                theme.text
            } else {
                theme.faint
            };
            Row::new([
                (index + 1).to_string(),
                self.label(command, self.numbers_every_move(layout))
                    .of(lang)
                    .to_owned(),
            ])
            .style(style)
        };
        let widths = [Constraint::Length(1), Constraint::Fill(1)];
        for (spot, index) in canvas.list(inside, &widths, (selected as usize, count), row) {
            canvas.on_click(spot, Action::Command(Command::ALL[index]));
        }
    }
}
