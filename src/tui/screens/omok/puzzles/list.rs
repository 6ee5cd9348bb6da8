//! Every puzzle by grade, with those solved ticked off.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::games::Progress;
use crate::games::omok::puzzle::{Grade, PuzzleIndex};
use crate::text::omok::puzzles as text;
use crate::text::{Lang, Topic, shell};
use crate::tui::canvas::{bands, below, centred};
use crate::tui::route::OmokRoute;
use crate::tui::{Arrow, Canvas, Context, Key, Keymap, Page};

const LABEL_WIDTH: u16 = 13;

pub struct PuzzleList {
    selected: PuzzleIndex,
    solved: Vec<PuzzleIndex>,
}

pub enum Action {
    Step(Arrow),
    Select(PuzzleIndex),
    Solve(PuzzleIndex),
    Back,
}

impl PuzzleList {
    /// On `selected`, or else on the first puzzle not yet solved.
    pub fn new(progress: &Progress, selected: Option<PuzzleIndex>) -> Self {
        let (solved, open): (Vec<_>, Vec<_>) =
            PuzzleIndex::all().partition(|place| progress.puzzles.contains(&place.puzzle().id()));
        Self {
            selected: selected
                .or(open.first().copied())
                .unwrap_or(PuzzleIndex::FIRST),
            solved,
        }
    }
}

impl Page for PuzzleList {
    type Action = Action;

    fn title(&self, lang: Lang) -> (&'static str, String) {
        (
            text::PUZZLES.of(lang),
            text::solved_count(lang, self.solved.len(), PuzzleIndex::all().count()),
        )
    }

    fn keys(&self) -> Keymap<Action> {
        Keymap::new()
            .arrows(shell::MOVE, Action::Step)
            .key(Key::Enter, text::SOLVE, Action::Solve(self.selected))
            .key(Key::Esc, shell::BACK, Action::Back)
    }

    fn act(&mut self, action: Action, ctx: &mut Context) {
        match action {
            Action::Step(arrow) if arrow.is_vertical() => {
                self.selected = self.selected.across_grades(arrow.sign())
            }
            Action::Step(arrow) => self.selected = self.selected.along(arrow.sign()),
            Action::Select(place) => self.selected = place,
            Action::Solve(place) => ctx.open(OmokRoute::Puzzle(place)),
            Action::Back => ctx.open(OmokRoute::Setup),
        }
    }

    fn render(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let inside = canvas.frame(
            centred(area, 79, 20),
            text::PUZZLES.of(lang),
            theme.faint,
            theme.key,
        );
        let [_, grades, title, advice] = bands(inside, [1, 13, 1, 3]);
        let row_of = |grade: Grade| below(grades, 2 * grade as u16);
        for grade in Grade::ALL {
            let style = if grade == self.selected.grade {
                theme.key
            } else {
                theme.text
            };
            canvas.line(
                row_of(grade),
                Span::styled(text::grade(grade).of(lang), style),
            );
        }
        let spot_of = |place: PuzzleIndex| {
            Rect::new(
                inside.x + LABEL_WIDTH + 2 * place.index as u16,
                row_of(place.grade).y,
                2,
                1,
            )
        };
        for place in PuzzleIndex::all() {
            let spot = spot_of(place);
            let (glyph, style) = if self.solved.contains(&place) {
                ("●", theme.good)
            } else {
                ("○", theme.dim)
            };
            canvas.put(spot.x + 1, spot.y, glyph, style);
            canvas.on_hover(spot, Action::Select(place));
            canvas.on_click(spot, Action::Solve(place));
        }
        let spot = spot_of(self.selected);
        canvas.put(spot.x, spot.y, "[", theme.key);
        canvas.put(spot.x + 2, spot.y, "]", theme.key);

        let PuzzleIndex { grade, index } = self.selected;
        let name = format!(
            "{} {} · {}",
            text::grade(grade).of(lang),
            index + 1,
            text::task(lang, self.selected.puzzle())
        );
        let mut line = Line::from(Span::styled(name, theme.strong));
        if self.solved.contains(&self.selected) {
            line.push_span(Span::styled(
                format!("  ● {}", text::SOLVED_BEFORE.of(lang)),
                theme.good,
            ));
        }
        canvas.line(title, line);
        canvas.paragraph(advice, text::advice(grade).of(lang), theme.dim);
    }

    fn guide(&self) -> &'static [Topic] {
        text::GUIDE
    }
}
