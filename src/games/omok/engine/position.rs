//! The board as the search sees it: every empty point's lines and threats, kept
//! up to date as stones come and go.

use super::Setup;
use super::cell::{Cell, CellSet, Grid, SIDE, ones};
use super::change::{Change, Replaced, WITHIN_FOUR, along};
use super::combination::Combination;
use super::network::simd::vectorised;
use super::pattern::{Pattern, Patterns};
use super::shape::Shapes;
use crate::games::omok::{Direction, Foul, Rule, Stone};

#[derive(Clone)]
pub struct Position {
    rule: Rule,
    forbids_fours: [bool; 2],
    shapes: [&'static Shapes; 2],
    table: &'static Patterns,
    /// Two bits a cell (empty, black, white, edge), after five cells of edge.
    lines: [[u64; 2 * SIDE]; 4],
    /// Stale under a stone, and right again once it is lifted, as stones leave in reverse order.
    patterns: Grid<[Pattern; 4]>,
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

impl Position {
    pub fn new(setup: &Setup) -> Self {
        let empty: CellSet = setup.size.points().map(Cell::at).collect();
        let mut position = Self {
            rule: setup.rule,
            shapes: [Stone::Black, Stone::White]
                .map(|stone| Shapes::of(stone, setup.rule.overline_wins(stone))),
            forbids_fours: [Stone::Black, Stone::White]
                .map(|stone| setup.rule.forbids(stone, Foul::DoubleFour)),
            table: Patterns::of(setup.rule),
            lines: [[u64::MAX; 2 * SIDE]; 4],
            patterns: Grid::filled([Pattern::NONE; 4]),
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
            let windows = Direction::ALL.map(|line| position.window(cell, line));
            position.patterns[cell] = windows.map(|window| position.table.at(window));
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

    /// The hash that playing `cell` would give.
    pub const fn hash_after(&self, cell: Cell) -> u64 {
        !self.hash() ^ key(cell, self.to_move)
    }

    /// A hash that leaves out the side to move.
    pub const fn stones_hash(&self) -> u64 {
        self.hash
    }

    /// Whether the first `stones` stones had this hash.
    pub fn passed(&self, stones: usize, stones_hash: u64) -> bool {
        let next = self.changes().get(stones);
        stones <= self.depth && next.map_or(self.hash, |change| change.before) == stones_hash
    }

    /// What each stone changed, oldest first.
    pub fn changes(&self) -> &[Change] {
        &self.journal[..self.depth]
    }

    pub const fn empty(&self) -> &CellSet {
        &self.empty
    }

    /// The empty cells with a stone in sight: all that the network looks at.
    pub fn sites(&self) -> CellSet {
        self.changes().last().map_or(CellSet::EMPTY, |it| it.stars) & self.empty
    }

    /// Those of them within two steps of a stone.
    pub fn close_sites(&self) -> CellSet {
        self.changes()
            .last()
            .map_or(CellSet::EMPTY, |it| it.small_stars)
            & self.empty
    }

    pub const fn stones(&self) -> &[CellSet; 2] {
        &self.stones
    }

    /// The last move and the one before it. A corner stands in for one that was never made.
    pub fn recent_moves(&self) -> [Cell; 2] {
        [0, 1].map(|back| *self.moves.iter().rev().nth(back).unwrap_or(&Cell::CORNER))
    }

    /// Along each line from an empty cell.
    #[inline(always)]
    pub fn patterns(&self, cell: Cell) -> &[Pattern; 4] {
        &self.patterns[cell]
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
    pub fn completions(&self, cell: Cell, stone: Stone) -> impl Iterator<Item = Cell> + use<> {
        let mut bits = 0;
        for (i, line) in Direction::ALL.into_iter().enumerate() {
            let offsets = self.shapes[stone as usize].completions(self.window(cell, line));
            bits |= u64::from(offsets) << (16 * i + 1);
        }
        ones(bits).map(move |bit| along(cell, bit as usize))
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
        if self.journal.len() == self.depth {
            self.journal.push(Change::NONE);
        }
        vectorised(
            #[inline(always)]
            || {
                self.open_change(cell);
                self.flip(cell, stone);
                let threatening = self.renew_patterns(cell, stone);
                self.renew_combinations(cell, [Combination::None; 2]);
                for index in ones(threatening) {
                    let near = self.journal[self.depth - 1].replaced[index as usize % 64].cell;
                    let new = Combination::of(&self.patterns[near], self.forbids_fours);
                    self.renew_combinations(near, new);
                }
            },
        );
    }

    #[inline(always)]
    fn open_change(&mut self, cell: Cell) {
        let last = self.changes().last().unwrap_or(&Change::NONE);
        let stars = (
            last.stars | cell.star(),
            last.small_stars | cell.small_star(),
        );
        let change = &mut self.journal[self.depth];
        (change.stars, change.small_stars) = stars;
        (change.cell, change.before) = (cell, self.hash);
        change.first_combination = self.old_combinations.len();
        self.depth += 1;
    }

    /// Returns a bit for each pattern replaced by one that threatens otherwise.
    #[inline(always)]
    fn renew_patterns(&mut self, cell: Cell, stone: Stone) -> u64 {
        let (mut watchers, mut spans, table) = (0, [0; 4], self.table);
        for (i, direction) in Direction::ALL.into_iter().enumerate() {
            let (line, place) = locate(cell, direction);
            // The windows of all eleven cells. Those off the board are never read.
            spans[i] = self.lines[i][line]
                .rotate_left(10)
                .rotate_right(2 * place as u32);
            watchers |= u64::from(table.watchers(spans[i] >> 10, stone)) << (16 * i);
        }
        let change = &mut self.journal[self.depth - 1];
        let (mut count, mut threatening) = (0, 0);
        for group in [watchers & WITHIN_FOUR, watchers & !WITHIN_FOUR] {
            change.seeing = count;
            for bit in ones(group).map(|bit| bit as usize % 64) {
                let (line, cell) = (bit / 16, along(cell, bit));
                let new = table.at(spans[line] >> (2 * (bit % 16)));
                let pattern = std::mem::replace(&mut self.patterns[cell][line], new);
                change.replaced[count % 64] = Replaced {
                    cell,
                    line: line as u16,
                    pattern,
                };
                threatening |= u64::from(!pattern.threatens_like(new)) << count;
                count += 1;
            }
        }
        change.count = count;
        threatening
    }

    #[inline(always)]
    fn renew_combinations(&mut self, cell: Cell, new: [Combination; 2]) {
        if new != self.combinations[cell] {
            let old = self.set_combinations(cell, new);
            self.old_combinations.push((cell, old));
        }
    }

    fn lift(&mut self, cell: Cell, stone: Stone) {
        self.flip(cell, stone);
        self.depth -= 1;
        let change = &self.journal[self.depth];
        for old in &change.replaced[..change.count] {
            self.patterns[old.cell][usize::from(old.line) % 4] = old.pattern;
        }
        let first = change.first_combination;
        for index in first..self.old_combinations.len() {
            let (cell, old) = self.old_combinations[index];
            self.set_combinations(cell, old);
        }
        self.old_combinations.truncate(first);
    }

    #[inline(always)]
    fn flip(&mut self, cell: Cell, stone: Stone) {
        self.stones[stone as usize].toggle(cell);
        self.empty.toggle(cell);
        self.hash ^= key(cell, stone);
        self.flip_lines(cell, stone as u64 + 1);
    }

    #[inline(always)]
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

const fn key(cell: Cell, stone: Stone) -> u64 {
    scramble(cell.index() as u64 * 2 + stone as u64 + 1)
}

/// Spreads a small number over 64 bits, in place of a table of random keys.
pub const fn scramble(number: u64) -> u64 {
    let mixed = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 31).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed ^ mixed >> 29
}
