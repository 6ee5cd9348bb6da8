//! Where the lines fall, in pixels and in cells.

use ratatui::layout::{Position, Rect, Size};

use crate::games::omok::{self, Point};
use crate::tui::picture::CellSize;

/// The wood before the first line, which has the labels, and after the last, in tenths of a step.
const MARGINS: [u16; 2] = [12, 6];
/// A picture's memory grows with its area. No cell is taller than this.
const LONGEST_STEP: u16 = 200;

/// The lines of one direction.
#[derive(Clone, Copy)]
struct Axis {
    cell: u16,
    cells: u16,
    first: u16,
    step: u16,
}

impl Axis {
    fn new(lines: u16, step: u16, cell: u16) -> Self {
        let needed = (tenths(lines) * step).div_ceil(10);
        let cells = needed.div_ceil(cell);
        let first = (cells * cell - needed) / 2 + MARGINS[0] * step / 10;
        Self {
            cell,
            cells,
            first,
            step,
        }
    }

    fn line(self, line: u8) -> u16 {
        self.first + u16::from(line) * self.step
    }

    /// The first of the cells whose middles are nearest this line, and how many they are.
    fn cells_of(self, line: u8) -> (u16, u16) {
        let first = |line| (self.line(line) - self.step / 2 + self.cell / 2) / self.cell;
        (first(line), first(line + 1) - first(line))
    }
}

fn tenths(lines: u16) -> u16 {
    10 * (lines - 1) + MARGINS[0] + MARGINS[1]
}

#[derive(Clone, Copy)]
pub struct Grid {
    pub(super) cell: CellSize,
    across: Axis,
    down: Axis,
}

impl Grid {
    /// The largest that fits `room`, if each point then has a cell of its own to be clicked by.
    pub fn fit(size: omok::Size, room: Size, cell: CellSize) -> Option<Self> {
        let lines = u16::from(size.get());
        let longest = |cells: u16, cell: u16| {
            let step = 10 * u32::from(cells) * u32::from(cell) / u32::from(tenths(lines));
            step.min(LONGEST_STEP.into()) as u16
        };
        let tallest = longest(room.height, cell.height());
        let across = longest(room.width, cell.width()).min(tallest);
        // With a narrow font the board is a little taller than wide, as a real one is.
        let down = across.max(cell.height());
        (across >= cell.width() && down <= tallest).then(|| Self {
            cell,
            across: Axis::new(lines, across, cell.width()),
            down: Axis::new(lines, down, cell.height()),
        })
    }

    /// In cells.
    pub fn extent(self) -> (u16, u16) {
        (self.across.cells, self.down.cells)
    }

    /// The cells nearest a point, on a board whose top left is at `corner`.
    pub fn spot(self, point: Point, corner: Position) -> Rect {
        let (x, width) = self.across.cells_of(point.column);
        let (y, height) = self.down.cells_of(point.row);
        Rect::new(corner.x + x, corner.y + y, width, height)
    }

    /// The room that a stone has, in pixels.
    pub fn step(self) -> u16 {
        self.across.step
    }

    /// All the wood, in pixels.
    pub(super) fn bounds(self) -> Rect {
        let [width, height] = [self.across, self.down].map(|it| it.cells * it.cell);
        Rect::new(0, 0, width, height)
    }

    /// The pixel at which a point's lines cross.
    pub(super) fn crossing(self, point: Point) -> Position {
        Position::new(self.across.line(point.column), self.down.line(point.row))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn windows_terminal_opens_with_points_of_28_pixels() {
        let grid = Grid::fit(omok::Size::FULL, Size::new(83, 28), CellSize::USUAL).unwrap();
        assert_eq!((grid.step(), grid.extent()), (28, (56, 28)));
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(64))]

        #[test]
        fn the_board_fits_and_the_cell_under_each_crossing_is_that_points_alone(
            lines in 15..=20_u8,
            room in (43..1000_u16, 22..510_u16),
            (width, height) in (4..=66_u16).prop_flat_map(|it| (Just(it), 2 * it..3 * it)),
        ) {
            let (size, cell) = (omok::Size::new(lines).unwrap(), CellSize::new(width, height).unwrap());
            let grid = Grid::fit(size, room.into(), cell).unwrap();
            let board = Rect::from(Size::from(grid.extent()));
            prop_assert!(board.width <= room.0 && board.height <= room.1);
            let mut taken = std::collections::HashSet::new();
            for point in size.points() {
                let (spot, at) = (grid.spot(point, Position::ORIGIN), grid.crossing(point));
                prop_assert!(spot.contains(Position::new(at.x / width, at.y / height)));
                prop_assert_eq!(spot.intersection(board), spot);
                prop_assert!(spot.positions().all(|cell| taken.insert(cell)));
            }
        }
    }
}
