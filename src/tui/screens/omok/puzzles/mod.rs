//! The puzzles: a list to pick from, and the board to solve one on.

mod attempt;
mod list;

pub use attempt::Attempt;
pub use list::PuzzleList;

use crate::games::omok::puzzle::{Grade, Puzzle};
use crate::tui::widgets::next_of;

/// A puzzle's place in the list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct PuzzleIndex {
    grade: Grade,
    index: usize,
}

impl PuzzleIndex {
    const FIRST: Self = Self {
        grade: Grade::Two,
        index: 0,
    };

    fn all() -> impl Iterator<Item = Self> {
        Grade::ALL
            .into_iter()
            .flat_map(|grade| (0..grade.puzzles().len()).map(move |index| Self { grade, index }))
    }

    fn puzzle(self) -> &'static Puzzle {
        &self.grade.puzzles()[self.index]
    }

    fn along(self, by: isize) -> Self {
        next_of(&Self::all().collect::<Vec<_>>(), self, by)
    }

    fn across_grades(self, by: isize) -> Self {
        let grade = next_of(&Grade::ALL, self.grade, by);
        Self {
            grade,
            index: self.index.min(grade.puzzles().len() - 1),
        }
    }
}
