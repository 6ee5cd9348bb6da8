//! The board as the search sees it: every empty point's lines and threats, kept
//! up to date as stones come and go.

use super::Setup;
use super::cell::{Cell, CellSet, Grid, SIDE, ones};
use super::shape::{Shapes, View};
use super::threat::Threat;
use crate::games::omok::{Direction, Rule, Stone};

const STONES: [Stone; 2] = [Stone::Black, Stone::White];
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
    views: Grid<[[View; 4]; 2]>,
    threats: Grid<[Threat; 2]>,
    by_threat: [[CellSet; Threat::COUNT]; 2],
    counts: [[u16; Threat::COUNT]; 2],
    stones: [CellSet; 2],
    empty: CellSet,
    moves: Vec<Cell>,
    to_move: Stone,
    hash: u64,
}

impl Position {
    pub fn new(setup: &Setup) -> Self {
        let empty: CellSet = setup.size.points().map(Cell::at).collect();
        let mut position = Self {
            rule: setup.rule,
            shapes: STONES.map(|stone| Shapes::of(stone, setup.rule.overline_wins(stone))),
            lines: [[u64::MAX; 2 * SIDE]; 4],
            views: Grid::filled(Default::default()),
            threats: Grid::filled([Threat::None; 2]),
            by_threat: [[CellSet::EMPTY; Threat::COUNT]; 2],
            counts: [[0; Threat::COUNT]; 2],
            stones: [CellSet::EMPTY; 2],
            empty,
            moves: Vec::new(),
            to_move: setup.to_move,
            hash: scramble(!(u64::from(setup.size.get()) << 2 | setup.rule as u64)),
        };
        for cell in empty {
            position.flip_lines(cell, 0b11);
        }
        for cell in empty {
            position.views[cell] = position
                .shapes
                .map(|shapes| Direction::ALL.map(|line| shapes.view(position.window(cell, line))));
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

    /// Black's and White's views from an empty cell.
    pub fn views(&self, cell: Cell) -> &[[View; 4]; 2] {
        &self.views[cell]
    }

    pub fn threat(&self, cell: Cell, stone: Stone) -> Threat {
        self.threats[cell][stone as usize]
    }

    pub const fn count(&self, stone: Stone, threat: Threat) -> u16 {
        self.counts[stone as usize][threat as usize]
    }

    /// The cells where `stone` would make `threat`, which is not [`Threat::None`].
    pub const fn cells(&self, stone: Stone, threat: Threat) -> CellSet {
        self.by_threat[stone as usize][threat as usize]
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
        for viewer in STONES {
            self.set_threat(cell, viewer, Threat::None);
        }
        self.flip(cell, stone);
    }

    fn lift(&mut self, cell: Cell, stone: Stone) {
        self.flip(cell, stone);
        for viewer in STONES {
            self.classify(cell, viewer);
        }
    }

    fn flip(&mut self, cell: Cell, stone: Stone) {
        self.stones[stone as usize].toggle(cell);
        self.empty.toggle(cell);
        self.hash ^= scramble(cell.index() as u64 * 2 + stone as u64 + 1);
        self.flip_lines(cell, stone as u64 + 1);
        let reach = if self.rule.overline_wins(stone) {
            WITHIN_FOUR
        } else {
            WITHIN_FIVE
        };
        self.look_along(cell, Direction::Across, reach);
        self.look_along(cell, Direction::Down, reach);
        self.look_along(cell, Direction::Falling, reach);
        self.look_along(cell, Direction::Rising, reach);
    }

    fn flip_lines(&mut self, cell: Cell, code: u64) {
        for direction in Direction::ALL {
            let (line, place) = locate(cell, direction);
            self.lines[direction as usize][line] ^= code << (2 * (place + 5));
        }
    }

    /// Renews the views of the empty cells within `reach` of `centre` on one line.
    #[inline(always)]
    fn look_along(&mut self, centre: Cell, direction: Direction, reach: u64) {
        let (line, place) = locate(centre, direction);
        let bits = self.lines[direction as usize][line];
        let window = bits >> (2 * place);
        for offset in ones(!(window | window >> 1) & reach) {
            let cell = centre.along(direction, offset as i16 / 2 - 5);
            let window = bits >> (2 * place as u32 + offset - 10);
            for viewer in STONES {
                let view = self.shapes[viewer as usize].view(window);
                let slot = &mut self.views[cell][viewer as usize][direction as usize];
                if std::mem::replace(slot, view).changes_threat(view) {
                    self.classify(cell, viewer);
                }
            }
        }
    }

    fn classify(&mut self, cell: Cell, stone: Stone) {
        let views = &self.views[cell][stone as usize];
        self.set_threat(cell, stone, Threat::of(views, self.rule.has_fouls(stone)));
    }

    fn set_threat(&mut self, cell: Cell, stone: Stone, threat: Threat) {
        let side = stone as usize;
        let old = std::mem::replace(&mut self.threats[cell][side], threat);
        for (threat, change) in [(old, -1), (threat, 1)] {
            self.by_threat[side][threat as usize].toggle(cell);
            let count = &mut self.counts[side][threat as usize];
            *count = count.wrapping_add_signed(change);
        }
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
