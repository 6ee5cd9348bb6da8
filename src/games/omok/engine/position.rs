//! The board as the search sees it: every empty point's lines and threats, kept
//! up to date as stones come and go.

use super::Setup;
use super::cell::{Cell, CellSet, Grid, SIDE, ones};
use super::combination::Combination;
use super::shape::{Shapes, View};
use crate::games::omok::{Direction, Foul, Rule, Stone};

/// The low bit of each cell within four steps of the middle of a window, and within five.
const WITHIN_FOUR: u64 = 0x05_5154;
const WITHIN_FIVE: u64 = 0x15_5155;

#[derive(Clone)]
pub struct Position {
    rule: Rule,
    shapes: [&'static Shapes; 2],
    /// Two bits a cell (empty, black, white, edge), after five cells of edge.
    lines: [[u64; 2 * SIDE]; 4],
    /// Stale under a stone, and right again once it is lifted, as stones leave in reverse order.
    views: Grid<[[View; 2]; 4]>,
    combinations: Grid<[Combination; 2]>,
    by_combination: [[CellSet; Combination::COUNT]; 2],
    counts: [[u16; Combination::COUNT]; 2],
    stones: [CellSet; 2],
    empty: CellSet,
    moves: Vec<Cell>,
    to_move: Stone,
    hash: u64,
    /// What each of the `depth` stones changed. Entries past those are kept only to be reused.
    journal: Vec<Change>,
    depth: usize,
    old_combinations: Vec<(Cell, [Combination; 2])>,
}

/// Ten cells on each of four lines, rounded up.
const MOST_TOUCHED: usize = 64;

/// What it takes to lift a stone again.
#[derive(Clone)]
struct Change {
    views: [(Cell, Direction, [View; 2]); MOST_TOUCHED],
    touched: usize,
    first_combination: usize,
}

impl Change {
    const NONE: Self = Self {
        views: [(Cell::from_index(0), Direction::Across, [View::NONE; 2]); MOST_TOUCHED],
        touched: 0,
        first_combination: 0,
    };
}

impl Position {
    pub fn new(setup: &Setup) -> Self {
        let empty: CellSet = setup.size.points().map(Cell::at).collect();
        let mut position = Self {
            rule: setup.rule,
            shapes: [Stone::Black, Stone::White]
                .map(|stone| Shapes::of(stone, setup.rule.overline_wins(stone))),
            lines: [[u64::MAX; 2 * SIDE]; 4],
            views: Grid::filled([[View::NONE; 2]; 4]),
            combinations: Grid::filled([Combination::None; 2]),
            by_combination: [[CellSet::EMPTY; Combination::COUNT]; 2],
            counts: [[0; Combination::COUNT]; 2],
            stones: [CellSet::EMPTY; 2],
            empty,
            moves: Vec::new(),
            journal: Vec::new(),
            depth: 0,
            old_combinations: Vec::new(),
            to_move: setup.to_move,
            hash: scramble(!(u64::from(setup.size.get()) << 2 | setup.rule as u64)),
        };
        for cell in empty {
            position.flip_lines(cell, 0b11);
        }
        for cell in empty {
            position.views[cell] = Direction::ALL.map(|line| {
                position
                    .shapes
                    .map(|shapes| shapes.view(position.window(cell, line)))
            });
        }
        for &(point, stone) in &setup.stones {
            position.put(Cell::at(point), stone);
            position.moves.push(Cell::at(point));
        }
        position
    }

    pub const fn rule(&self) -> Rule {
        self.rule
    }

    pub const fn to_move(&self) -> Stone {
        self.to_move
    }

    /// Tells apart stones, sides to move, rules and sizes.
    pub const fn hash(&self) -> u64 {
        self.hash ^ (self.to_move as u64).wrapping_neg()
    }

    pub const fn empty(&self) -> &CellSet {
        &self.empty
    }

    pub const fn stones(&self) -> &[CellSet; 2] {
        &self.stones
    }

    /// The last move and the one before it.
    pub fn recent_moves(&self) -> [Option<Cell>; 2] {
        [0, 1].map(|back| self.moves.iter().rev().nth(back).copied())
    }

    /// Black's and White's views along each line from an empty cell.
    pub fn views(&self, cell: Cell) -> &[[View; 2]; 4] {
        &self.views[cell]
    }

    pub fn combination(&self, cell: Cell, stone: Stone) -> Combination {
        self.combinations[cell][stone as usize]
    }

    pub const fn count(&self, stone: Stone, combination: Combination) -> u16 {
        self.counts[stone as usize][combination as usize]
    }

    /// The cells where `stone` would make `threat`, which is not [`Combination::None`].
    pub const fn cells(&self, stone: Stone, combination: Combination) -> CellSet {
        self.by_combination[stone as usize][combination as usize]
    }

    /// The cells where `stone` could make five after playing `cell`.
    pub fn completions(&self, cell: Cell, stone: Stone) -> impl Iterator<Item = Cell> {
        Direction::ALL.into_iter().flat_map(move |line| {
            let offsets = self.shapes[stone as usize].completions(self.window(cell, line));
            ones(offsets.into()).map(move |offset| cell.along(line, offset as i16 - 4))
        })
    }

    pub fn play(&mut self, cell: Cell) {
        self.put(cell, self.to_move);
        self.moves.push(cell);
        self.to_move = self.to_move.other();
    }

    pub fn undo(&mut self) {
        if let Some(cell) = self.moves.pop() {
            self.to_move = self.to_move.other();
            self.lift(cell, self.to_move);
        }
    }

    /// Looks at the board with one more stone on it, and the same side to move.
    pub fn with_stone<T>(
        &mut self,
        cell: Cell,
        stone: Stone,
        look: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.put(cell, stone);
        let seen = look(self);
        self.lift(cell, stone);
        seen
    }

    /// The eleven cells of a line that have `cell` in the middle, in the low bits.
    pub fn window(&self, cell: Cell, direction: Direction) -> u64 {
        let (line, place) = locate(cell, direction);
        self.lines[direction as usize][line] >> (2 * place)
    }

    fn put(&mut self, cell: Cell, stone: Stone) {
        self.flip(cell, stone);
        if self.journal.len() == self.depth {
            self.journal.push(Change::NONE);
        }
        let change = &mut self.journal[self.depth];
        self.depth += 1;
        let reach = if self.rule.overline_wins(stone) {
            WITHIN_FOUR
        } else {
            WITHIN_FIVE
        };
        let [black, white] = self.shapes;
        let (mut touched, mut threatening) = (0, 0u64);
        for direction in Direction::ALL {
            let (line, place) = locate(cell, direction);
            let bits = self.lines[direction as usize][line];
            let window = bits >> (2 * place);
            for offset in ones(!(window | window >> 1) & reach) {
                let near = cell.along(direction, offset as i16 / 2 - 5);
                let window = bits >> (2 * place as u32 + offset - 10);
                let new = [black.view(window), white.view(window)];
                let old = std::mem::replace(&mut self.views[near][direction as usize], new);
                change.views[touched % MOST_TOUCHED] = (near, direction, old);
                let matters = View::any_forcing([old[0], old[1], new[0], new[1]]);
                threatening |= u64::from(matters) << touched;
                touched += 1;
            }
        }
        (change.touched, change.first_combination) = (touched, self.old_combinations.len());
        self.renew_combinations(cell, threatening);
    }

    /// `threatening` has a bit for each view of the latest change that may alter a threat.
    fn renew_combinations(&mut self, played: Cell, threatening: u64) {
        let old = self.set_combinations(played, [Combination::None; 2]);
        self.old_combinations.push((played, old));
        for index in ones(threatening) {
            let (cell, ..) = self.journal[self.depth - 1].views[index as usize];
            let new = [
                self.classify(cell, Stone::Black),
                self.classify(cell, Stone::White),
            ];
            let old = self.set_combinations(cell, new);
            self.old_combinations.push((cell, old));
        }
    }

    #[inline(always)]
    fn classify(&self, cell: Cell, stone: Stone) -> Combination {
        let views = self.views[cell].iter().map(|both| both[stone as usize]);
        Combination::of(views, self.rule.forbids(stone, Foul::DoubleFour))
    }

    fn lift(&mut self, cell: Cell, stone: Stone) {
        self.flip(cell, stone);
        self.depth -= 1;
        let change = &self.journal[self.depth];
        for &(cell, direction, old) in &change.views[..change.touched] {
            self.views[cell][direction as usize] = old;
        }
        let first = change.first_combination;
        for index in first..self.old_combinations.len() {
            let (cell, old) = self.old_combinations[index];
            self.set_combinations(cell, old);
        }
        self.old_combinations.truncate(first);
    }

    fn flip(&mut self, cell: Cell, stone: Stone) {
        self.stones[stone as usize].toggle(cell);
        self.empty.toggle(cell);
        self.hash ^= scramble(cell.index() as u64 * 2 + stone as u64 + 1);
        self.flip_lines(cell, stone as u64 + 1);
    }

    fn flip_lines(&mut self, cell: Cell, code: u64) {
        for direction in Direction::ALL {
            let (line, place) = locate(cell, direction);
            self.lines[direction as usize][line] ^= code << (2 * (place + 5));
        }
    }

    /// Returns the threats that were there.
    #[inline(always)]
    fn set_combinations(&mut self, cell: Cell, new: [Combination; 2]) -> [Combination; 2] {
        let old = std::mem::replace(&mut self.combinations[cell], new);
        for side in 0..2 {
            for (combination, change) in [(old[side], -1), (new[side], 1)] {
                self.by_combination[side][combination as usize].toggle(cell);
                let count = &mut self.counts[side][combination as usize];
                *count = count.wrapping_add_signed(change);
            }
        }
        old
    }
}

/// Which line of a direction holds `cell`, and how far along it.
#[inline(always)]
const fn locate(cell: Cell, direction: Direction) -> (usize, usize) {
    let (row, column) = (cell.row(), cell.column());
    match direction {
        Direction::Across => (row, column),
        Direction::Down => (column, row),
        Direction::Falling => (column + SIDE - row, column),
        Direction::Rising => (row + column, column),
    }
}

/// Spreads a small number over 64 bits, in place of a table of random keys.
pub const fn scramble(number: u64) -> u64 {
    let mixed = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 31).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed ^ mixed >> 29
}
