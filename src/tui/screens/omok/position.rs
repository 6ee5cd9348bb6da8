//! Setting up a position stone by stone, to study it.

use ratatui::layout::{Margin, Rect};

use super::board::{BoardLayout, BoardView};
use super::cursor::{Cursor, Move};
use super::side::{Message, Tone};
use crate::games::omok::study::Study;
use crate::games::omok::{Board, Game, Point, Rule, Stone};
use crate::text::omok::{self, study as text};
use crate::text::{Lang, Topic, shell};
use crate::tui::canvas::bands;
use crate::tui::route::OmokRoute;
use crate::tui::widgets::form::Choice;
use crate::tui::{Canvas, Context, Key, Keymap, Page};

pub struct PositionEditor {
    rule: Rule,
    board: Board,
    to_move: Stone,
    /// The colour of the next stone put down.
    stone: Stone,
    cursor: Cursor,
}

#[derive(Clone, Copy)]
pub enum Action {
    Cursor(Move),
    Toggle(Point),
    Stone(Stone),
    ToMove(Stone),
    Clear,
    Analyse,
    Back,
}

impl From<Move> for Action {
    fn from(change: Move) -> Self {
        Self::Cursor(change)
    }
}

impl PositionEditor {
    pub fn new(game: &Game) -> Self {
        Self {
            rule: game.rule(),
            board: game.board().clone(),
            to_move: game.to_move(),
            stone: Stone::Black,
            cursor: Cursor::new(game),
        }
    }

    fn game(&self) -> Game {
        Game::set_up(self.rule, self.board.clone(), self.to_move)
    }
}

impl Page for PositionEditor {
    type Action = Action;

    fn title(&self, lang: Lang) -> (&'static str, String) {
        (
            text::POSITION.of(lang),
            omok::conditions(lang, self.rule, self.board.size()),
        )
    }

    fn keys(&self) -> Keymap<Action> {
        let keys = self.cursor.keys(Action::Toggle);
        if self.cursor.is_typing() {
            return keys;
        }
        keys.key('1', text::PUT_KEY, Action::Stone(self.stone.other()))
            .or(Key::Tab)
            .key('2', text::TO_MOVE_KEY, Action::ToMove(self.to_move.other()))
            .key('3', text::ANALYSE, Action::Analyse)
            .key('9', text::CLEAR, Action::Clear)
            .key(Key::Esc, shell::BACK, Action::Back)
    }

    fn act(&mut self, action: Action, ctx: &mut Context) {
        match action {
            Action::Cursor(change) => drop(self.cursor.apply(change)),
            Action::Toggle(point) => {
                self.cursor.go_to(point);
                self.board
                    .set(point, self.board.is_free(point).then_some(self.stone));
            }
            Action::Stone(stone) => self.stone = stone,
            Action::ToMove(stone) => self.to_move = stone,
            Action::Clear => self.board = Board::new(self.board.size()),
            Action::Analyse if self.game().has_five() => {}
            Action::Analyse => {
                let (id, study) = (ctx.new_id(), Study::from(self.game()));
                ctx.save_study(id, study.clone());
                ctx.replace(OmokRoute::Study(id, study.into()));
            }
            Action::Back => ctx.back(),
        }
    }

    fn paste(&mut self, text: &str, _ctx: &mut Context) {
        self.cursor.paste(text);
    }

    fn render(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let (lang, game) = (canvas.lang, self.game());
        let layout = BoardLayout::new(area, game.size(), canvas.look());
        let mut board = BoardView::new(&game);
        board.cursor = Some(self.cursor.point);
        board.render(canvas, layout);
        layout.on_pointer(canvas, |point| Move::Hover(point).into(), Action::Toggle);

        let [form, words, button] = bands(layout.side, [4, 7, 1]);
        let form = canvas.panel(form, "");
        let fields = [
            (
                format!("1 {}", text::PUT.of(lang)),
                self.stone,
                Action::Stone as fn(Stone) -> Action,
            ),
            (
                format!("2 {}", text::TO_MOVE.of(lang)),
                self.to_move,
                Action::ToMove,
            ),
        ];
        for (row, (label, chosen, action)) in form.rows().zip(fields) {
            let choice = |it| Choice::new(omok::colour(it).of(lang), it == chosen, action(it));
            canvas.choices(row, &label, false, Stone::BOTH.map(choice));
        }
        let count = |stone| game.board().stones().filter(|it| it.1 == stone).count();
        let headline = text::stone_counts(lang, Stone::BOTH.map(count));
        let message = self
            .cursor
            .message(false, lang)
            .unwrap_or(match game.has_five() {
                true => Message::new(Tone::Bad, headline, text::HAS_FIVE.of(lang)),
                false => Message::new(Tone::Plain, headline, text::POSITION_NOTE.of(lang)),
            });
        message.render(canvas, words.inner(Margin::new(2, 0)));
        let button = button.inner(Margin::new(2, 0));
        canvas.button(
            button,
            text::ANALYSE_BUTTON.of(lang),
            !game.has_five(),
            Action::Analyse,
        );
    }

    fn guide(&self) -> &'static [Topic] {
        text::POSITION_GUIDE
    }
}
