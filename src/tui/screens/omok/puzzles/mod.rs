//! The puzzles: a list to pick from, and the board to solve one on.

mod attempt;
mod list;

pub use attempt::Attempt;
pub use list::PuzzleList;

use crate::games::omok::puzzle::{Grade, PuzzleIndex};
use crate::tui::widgets::next_of;

impl PuzzleIndex {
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
