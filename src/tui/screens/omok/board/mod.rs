//! The wooden board, at the largest size that fits.

mod blocks;
mod lines;
mod pixels;
mod preview;
mod text;

use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::Span;

pub use preview::preview;

use crate::games::omok::{Game, Point, Rule, Size, Stone, renju};
use crate::tui::canvas::centred;
use crate::tui::{Canvas, Look};
use pixels::Grid;

pub const WOOD: Color = Color::from_u32(0xd5aa62);
const SHADED_WOOD: Color = Color::from_u32(0xaf8447);
const GRID: Color = Color::from_u32(0x9a702d);
pub const LABEL: Color = Color::from_u32(0x744e1e);
pub const BLACK: Color = Color::from_u32(0x000000);
const SLATE: Color = Color::from_u32(0x4a5f87);
pub const WHITE: Color = Color::from_u32(0xffffff);
pub const RED: Color = Color::from_u32(0xc00000);
const BLUE: Color = Color::from_u32(0x0030c0);
const GREEN: Color = Color::from_u32(0x005f1e);
const WON: Color = Color::from_u32(0xd9574f);
pub const LIT: Color = Color::from_u32(0x6fb0d6);

/// The columns that the row numbers take.
const MARGIN: u16 = 3;
/// The least is what the side panel has at 80 columns, beside a board of 20 lines.
const SIDE_WIDTHS: std::ops::RangeInclusive<u16> = 34..=40;
/// What the side panel has at 80 columns. A picture leaves it as much.
const USUAL_SIDE: u16 = 36;
/// From this step between the lines, in pixels, a stone has room for any number.
const ROOMY_STEP: u16 = 22;

/// A sign on an empty point.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Forbidden,
    Hint,
    Threat,
    /// A fifth move on offer.
    Offered,
    /// One of the engine's best moves, from 0.
    Candidate(usize),
}

impl Mark {
    pub fn sign(self) -> (&'static str, Color) {
        match self {
            Self::Forbidden => ("x", RED),
            Self::Hint => ("*", GREEN),
            Self::Threat => ("!", RED),
            Self::Offered => ("5", SLATE),
            Self::Candidate(0) => ("a", GREEN),
            Self::Candidate(place) => ("abcdefgh".get(place..=place).unwrap_or("?"), SLATE),
        }
    }
}

/// Where the board and the panel beside it go.
#[derive(Clone, Copy)]
pub struct BoardLayout {
    pub side: Rect,
    board: Rect,
    size: Size,
    /// The rows that a point takes; it takes twice as many columns.
    scale: u16,
    /// None for a board in text.
    grid: Option<Grid>,
}

impl BoardLayout {
    pub fn new(area: Rect, size: Size, look: Look) -> Self {
        Self::beside(*SIDE_WIDTHS.start(), area, size, look)
    }

    /// For a panel that can be as narrow as `least`, if that lets the board be larger.
    pub fn beside(least: u16, area: Rect, size: Size, look: Look) -> Self {
        let room = |side: u16| area.width.saturating_sub(1 + side);
        let scale = text::largest_scale(size, room(least), area.height);
        let fit = |cell| Grid::fit(size, (room(USUAL_SIDE), area.height).into(), cell);
        let grid = look.cell.and_then(fit);
        let (width, height) = grid.map_or(text::extent(size, scale), Grid::extent);
        let whole = centred(area, width + 1 + SIDE_WIDTHS.end(), height.max(21));
        let board = centred(Rect { width, ..whole }, width, height);
        let side = Rect {
            x: board.right() + 1,
            width: whole.width.saturating_sub(width + 1),
            ..whole
        };
        Self {
            side,
            board,
            size,
            scale,
            grid,
        }
    }

    /// With the side panel as tall as there is room for, up to `rows`.
    pub fn with_taller_side(self, area: Rect, rows: u16) -> Self {
        let (x, width) = (self.side.x, self.side.width);
        let side = centred(Rect { x, width, ..area }, width, rows.max(self.side.height));
        Self { side, ..self }
    }

    /// Whether a stone can hold any number, and stay round.
    pub fn has_room_for_numbers(self) -> bool {
        self.grid
            .map_or(self.scale > 2, |grid| grid.step() >= ROOMY_STEP)
    }

    /// The cells that belong to a point.
    fn spot(self, point: Point) -> Rect {
        if let Some(grid) = self.grid {
            return grid.spot(point, self.board.as_position());
        }
        let (x, y) = (
            u16::from(point.column) * 2 * self.scale,
            u16::from(point.row) * self.scale,
        );
        Rect::new(
            self.board.x + MARGIN + x,
            self.board.y + 1 + y,
            2 * self.scale,
            self.scale,
        )
    }

    /// Lets the mouse move the cursor and place a stone.
    pub fn on_pointer<A>(
        self,
        canvas: &mut Canvas<A>,
        hover: fn(Point) -> A,
        click: fn(Point) -> A,
    ) {
        for point in self.size.points() {
            canvas.on_hover(self.spot(point), hover(point));
            canvas.on_click(self.spot(point), click(point));
        }
    }
}

/// A game, and what is shown on top of it.
pub struct BoardView<'a> {
    pub game: &'a Game,
    pub cursor: Option<Point>,
    /// Where two share a point, the later shows.
    pub marks: Vec<(Point, Mark)>,
    /// Stones to draw the eye to.
    pub lit: Vec<Point>,
    /// The stones after this many moves carry numbers, from 1.
    pub numbered_after: Option<usize>,
    /// The next stone must be within this many lines of the centre.
    pub within: Option<u8>,
}

/// Everything that shows on one point.
struct PointView {
    stone: Option<Stone>,
    move_number: Option<usize>,
    mark: Option<Mark>,
    glow: Option<Color>,
    is_cursor: bool,
    is_last: bool,
    is_star: bool,
    /// None where the next stone may go anywhere.
    is_in_box: Option<bool>,
}

impl<'a> BoardView<'a> {
    /// With the last move, the winning row and the forbidden points marked.
    pub fn new(game: &'a Game) -> Self {
        let marks = game
            .forbidden_points()
            .map(|(point, _)| (point, Mark::Forbidden))
            .collect();
        Self {
            game,
            cursor: None,
            marks,
            lit: Vec::new(),
            numbered_after: None,
            within: None,
        }
    }

    /// Marks Black's forbidden points on White's turn too, since White's traps are made of them.
    pub fn mark_blacks_fouls(&mut self) {
        if self.game.rule() != Rule::Renju || self.game.outcome().is_some() {
            return;
        }
        let board = self.game.board();
        let free = board.size().points().filter(|&point| board.is_free(point));
        self.marks = free
            .filter(|&point| renju::foul(board, point, self.game.rule(), Stone::Black).is_some())
            .map(|point| (point, Mark::Forbidden))
            .collect();
    }

    pub fn render<A>(&self, canvas: &mut Canvas<A>, layout: BoardLayout) {
        match layout.grid {
            Some(grid) => canvas.picture(pixels::picture(self, grid, layout.board)),
            None => text::draw(canvas, layout, self),
        }
    }

    fn points(&self) -> Vec<(Point, PointView)> {
        let winning_row = self.game.winning_row();
        let view = |point| (point, self.view(point, &winning_row));
        self.game.size().points().map(view).collect()
    }

    fn view(&self, point: Point, winning_row: &[Point]) -> PointView {
        let (moves, stone) = (self.game.moves(), self.game.board().stone(point));
        let numbered = self.numbered_after.filter(|_| stone.is_some());
        let numbered = numbered.and_then(|before| moves.get(before..));
        let number = numbered.and_then(|moves| Some(moves.iter().position(|&it| it == point)? + 1));
        let won = winning_row.contains(&point).then_some(WON);
        PointView {
            stone,
            move_number: number,
            mark: self
                .marks
                .iter()
                .rfind(|(at, _)| *at == point)
                .map(|&(_, mark)| mark),
            glow: won.or(self.lit.contains(&point).then_some(LIT)),
            is_cursor: self.cursor == Some(point),
            is_last: moves.last() == Some(&point),
            is_star: is_star(point, self.game.size()),
            is_in_box: self
                .within
                .map(|lines| point.distance(self.game.size().centre()) <= lines),
        }
    }
}

fn is_star(point: Point, size: Size) -> bool {
    let (far, middle) = (size.get() - 4, size.centre().row);
    let has_middle = size.get() % 2 == 1;
    let is_outer = |line| line == 3 || line == far || size == Size::FULL && line == middle;
    is_outer(point.row) && is_outer(point.column) || has_middle && point == size.centre()
}

/// A stone as it looks on the small board, for use in running text.
pub fn chip(stone: Stone, look: Look) -> Span<'static> {
    let (glyph, style) = lines::stone(stone, look);
    Span::styled(format!(" {glyph} "), style.bg(WOOD))
}
