//! One board for review and analysis: a record's tree of variations, with the engine beside it.

mod chart;
mod comment;
mod engine;
mod keys;
mod lines;
mod menu;
mod message;
mod panels;
mod play_on;
#[cfg(test)]
mod tests;
mod view;

use std::io;
use std::path::PathBuf;

use ratatui::layout::Rect;

use super::cursor::Cursor;
use crate::games::GameId;
use crate::games::omok::record::{Move, NodeId, Record};
use crate::games::omok::review::TurningPoint;
use crate::games::omok::study::Study;
use crate::games::omok::{Game, IllegalMove, Opening, Point};
use crate::text::omok::{self as omok, study as text};
use crate::text::{Lang, Topic};
use crate::tui::widgets::next_of;
use crate::tui::{Canvas, Context, Job, Keymap, Page};
use comment::Comment;
use engine::Engine;
use keys::Action;
use lines::Lines;
use menu::Command;
use play_on::PlayOn;

pub struct StudyPage {
    id: GameId,
    study: Study,
    /// The board at the study's position.
    game: Game,
    /// The record on another board, and under another rule, where those were assumed.
    next_size: Option<Record>,
    next_rule: Option<Record>,
    engine: Engine,
    cursor: Cursor,
    /// Whether the arrows move the cursor, and not through the moves.
    is_placing: bool,
    is_changed: bool,
    /// Whether the player wants the moves numbered where they usually are not, or the reverse.
    numbers_switched: bool,
    dialog: Option<Dialog>,
    remark: Option<Remark>,
}

/// What takes the keys until it is closed.
enum Dialog {
    Lines(Lines),
    Menu(Command),
    PlayOn(Box<PlayOn>),
    Comment(Comment),
}

/// What to say until the next key.
enum Remark {
    Refused(IllegalMove),
    Promoted,
    /// How many moves, and the study that still had them.
    Deleted(usize, Box<Study>),
    CannotPlayOn,
    Exporting(Job<io::Result<PathBuf>>),
    Exported(io::Result<PathBuf>),
}

impl StudyPage {
    pub fn new(id: GameId, study: Study, ctx: &mut Context) -> Self {
        let (record, game) = (&study.record, study.record.position(study.at));
        let mut page = Self {
            id,
            next_size: record.with_next_size(),
            next_rule: record.with_next_rule(),
            engine: Engine::new(record, ctx),
            cursor: Cursor::new(&game),
            is_placing: record.end() == NodeId::ROOT && record.ending().is_none(),
            is_changed: false,
            numbers_switched: false,
            dialog: None,
            remark: None,
            game,
            study,
        };
        page.go(page.study.at, ctx);
        page
    }

    const fn record(&self) -> &Record {
        &self.study.record
    }

    fn go(&mut self, node: NodeId, ctx: &mut Context) {
        (self.study.at, self.game) = (node, self.record().position(node));
        let open = self.is_open().then_some(&self.game);
        self.engine.look_at(open, ctx);
    }

    /// Whether there is a move to make in the position showing.
    fn is_open(&self) -> bool {
        self.game.outcome().is_none() && self.record().foul_at(self.study.at).is_none()
    }

    /// Call after every change to the record, with the position to show.
    fn changed(&mut self, node: NodeId, ctx: &mut Context) {
        (self.next_size, self.next_rule, self.is_changed) = (None, None, true);
        self.engine.follow(&self.study.record, ctx);
        self.go(node, ctx);
        ctx.save_study(self.id, self.study.clone());
    }

    /// Plays `moves` from `node`, and shows the position after the first `shown` of them.
    fn play(&mut self, node: NodeId, moves: &[Point], shown: usize, ctx: &mut Context) {
        let known = self.record().tree().moves_after(node);
        let mut nodes = vec![node];
        for &point in moves {
            match self.study.record.play(nodes[nodes.len() - 1], point) {
                Ok(next) => nodes.push(next),
                Err(refusal) => return self.remark = Some(Remark::Refused(refusal)),
            }
        }
        if self.record().tree().moves_after(node) == known {
            self.go(nodes[shown], ctx);
        } else {
            self.changed(nodes[shown], ctx);
        }
    }

    /// The last position on the way to the one showing that is on the main line, and its move's number.
    fn on_main_line(&self) -> (NodeId, usize) {
        let path = self.record().tree().path(self.study.at).into_iter();
        let shared = path
            .zip(self.record().main_line())
            .take_while(|(one, other)| one == other);
        let last = shared.map(|it| it.0).zip(0..).last();
        last.unwrap_or((NodeId::ROOT, 0))
    }

    fn is_on_main_line(&self) -> bool {
        self.on_main_line().0 == self.study.at
    }

    fn turning_point(&self) -> Option<&TurningPoint> {
        let (node, number) = self.on_main_line();
        let mut points = self.engine.review.turning_points();
        points.find(|it| it.number == number && node == self.study.at)
    }

    /// The next turning point that way, coming round at the ends.
    fn next_turning_point(&self, by: isize) -> Option<NodeId> {
        let (_, now) = self.on_main_line();
        let mut numbers = self.engine.review.turning_points().map(|it| it.number);
        let number = if by < 0 {
            numbers
                .clone()
                .rfind(|&it| it < now)
                .or(numbers.next_back())
        } else {
            numbers.clone().find(|&it| it > now).or(numbers.next())
        };
        self.record().main_line().get(number?).copied()
    }

    /// The moves to switch between, and the one among them that the board is in, if it is in one.
    fn fork(&self) -> Option<(&[NodeId], Option<NodeId>)> {
        let (tree, at) = (self.record().tree(), self.study.at);
        let among_siblings = |node| Some((tree.siblings(node), Some(node)));
        let is_fork = |(nodes, _): &(&[NodeId], _)| nodes.len() > 1;
        let branch = self.record().branch(at).and_then(among_siblings);
        let forks = [among_siblings(at), Some((tree.children(at), None)), branch];
        forks.into_iter().flatten().find(is_fork)
    }

    fn next_branch(&self) -> Option<NodeId> {
        let (nodes, current) = self.fork()?;
        Some(next_of(nodes, current.unwrap_or(nodes[0]), 1))
    }

    fn step(&mut self, by: isize, ctx: &mut Context) {
        let (tree, at) = (self.record().tree(), self.study.at);
        let next = if by < 0 {
            tree.parent(at)
        } else {
            tree.children(at).first().copied()
        };
        if let Some(next) = next {
            self.go(next, ctx);
        }
    }

    /// Starts again with the same moves under other conditions.
    fn reread(&mut self, record: Option<Record>, ctx: &mut Context) {
        if let Some(record) = record {
            let address = self.record().tree().address(self.study.at);
            let at = record.tree().find(&address).unwrap_or(record.end());
            let study = Study {
                at,
                ..record.into()
            };
            *self = Self {
                numbers_switched: self.numbers_switched,
                ..Self::new(self.id, study, ctx)
            };
        }
    }

    fn start_placing(&mut self) {
        if let Some(Move::Stone(point)) = self.record().tree().played(self.study.at) {
            self.cursor.go_to(point);
        }
        self.is_placing = true;
    }

    fn point_at_next_candidate(&mut self) {
        let points = Vec::from_iter(self.engine.best_moves().iter().map(|it| it.first().point));
        let next = points
            .iter()
            .skip_while(|&&it| it != self.cursor.point)
            .nth(1);
        if let Some(&point) = next.or(points.first()) {
            self.cursor.go_to(point);
        }
    }
}

impl Page for StudyPage {
    type Action = Action;

    fn title(&self, lang: Lang) -> (&'static str, String) {
        let record = self.record();
        let mut details = vec![
            omok::conditions(lang, record.rule(), record.size()),
            omok::move_count(lang, record.moves().len()),
        ];
        details.extend(record.ending().map(|ending| omok::result(lang, ending)));
        let named = record.named_opening_at(record.tree().last(self.study.at));
        details.extend(named.map(|it| omok::opening::briefly(lang, it, record.rule())));
        let procedure = record
            .opening
            .filter(|it| !matches!(it.0, Opening::Named(_)));
        details.extend(procedure.map(|it| omok::opening::name(lang, it.0)));
        details.extend(record.clock.map(|it| omok::clock::name(lang, Some(it))));
        let is_as_played = record.end() != NodeId::ROOT && !self.is_changed;
        let name = if is_as_played || record.ending().is_some() {
            text::REVIEW
        } else {
            text::STUDY
        };
        (name.of(lang), details.join(" · "))
    }

    fn keys(&self) -> Keymap<Action> {
        self.keymap()
    }

    fn act(&mut self, action: Action, ctx: &mut Context) {
        if let Action::Cursor(change) = action
            && !self.cursor.apply(change)
        {
            return;
        }
        let remark = self.remark.take();
        match action {
            Action::Cursor(_) => {}
            Action::Place(point) => {
                self.cursor.go_to(point);
                self.play(self.study.at, &[point], 1, ctx);
            }
            Action::StartPlacing => self.start_placing(),
            Action::StopPlacing => self.is_placing = false,
            Action::NextCandidate => self.point_at_next_candidate(),
            Action::Step(by) => self.step(by, ctx),
            Action::Jump(by) => self.go(self.next_turning_point(by).unwrap_or(self.study.at), ctx),
            Action::Go(node) => self.go(node, ctx),
            Action::Undelete => {
                if let Some(Remark::Deleted(_, study)) = remark {
                    self.study = *study;
                    self.changed(self.study.at, ctx);
                }
            }
            Action::NextSize => self.reread(self.next_size.clone(), ctx),
            Action::NextRule => self.reread(self.next_rule.clone(), ctx),
            Action::OpenLines(chosen) => self.dialog = self.lines(chosen).map(Dialog::Lines),
            Action::OpenMenu(command) => self.dialog = Some(Dialog::Menu(command)),
            Action::OpenPlayOn => match self.play_on(ctx) {
                Some(dialog) => self.dialog = Some(Dialog::PlayOn(dialog.into())),
                None => self.remark = Some(Remark::CannotPlayOn),
            },
            Action::Lines(action) => self.act_on_lines(action, ctx),
            Action::SelectCommand(by) => self.select_command(by),
            Action::Command(command) => self.command(command, ctx),
            Action::PlayOn(action) => {
                if let Some(Dialog::PlayOn(dialog)) = &mut self.dialog {
                    dialog.act(action, ctx);
                }
            }
            Action::Comment(action) => self.act_on_comment(action, ctx),
            Action::Close => self.dialog = None,
            Action::Leave => {
                if self.is_changed {
                    ctx.save_study(self.id, self.study.clone());
                }
                ctx.back();
            }
        }
    }

    fn is_writing(&self) -> bool {
        matches!(self.dialog, Some(Dialog::Comment(_)))
    }

    fn paste(&mut self, text: &str, _ctx: &mut Context) {
        match &mut self.dialog {
            Some(Dialog::Comment(comment)) => comment.write(text),
            Some(_) => {}
            None => self.is_placing |= self.cursor.paste(text),
        }
    }

    fn wake(&mut self, ctx: &mut Context) {
        self.engine.poll(ctx);
        if let Some(Remark::Exporting(job)) = &self.remark
            && let Some(result) = job.poll()
        {
            self.remark = Some(Remark::Exported(result));
        }
    }

    fn render(&self, canvas: &mut Canvas<Action>, area: Rect) {
        self.view(canvas, area);
    }

    fn guide(&self) -> &'static [Topic] {
        text::GUIDE
    }
}
