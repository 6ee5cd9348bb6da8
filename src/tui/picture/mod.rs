//! Pictures in pixels, for terminals that can show them.
//!
//! A page describes a picture as a list of figures. The [`Painter`] compares that list
//! with the last one, and sends only the cells in which a figure has come or gone.

mod bitmap;
mod kitty;
mod painter;
mod palette;
mod shape;
mod sixel;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};

pub use kitty::{DELETE_ALL, QUERY as KITTY_QUERY};
pub use painter::Painter;
pub use palette::{COLOURS, Ink};
pub use shape::Shape;

/// How a terminal takes pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Sixel,
    Kitty,
}

/// The size of a cell in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellSize(Size);

impl CellSize {
    /// That of DEC's VT340, and of Windows Terminal whatever its font.
    pub const USUAL: Self = Self(Size::new(10, 20));

    /// None for a size that no font has. A terminal that does not know says 0.
    pub fn new(width: u16, height: u16) -> Option<Self> {
        let is_likely = (4..=100).contains(&width) && (8..=200).contains(&height);
        is_likely.then_some(Self(Size::new(width, height)))
    }

    pub fn width(self) -> u16 {
        self.0.width
    }

    pub fn height(self) -> u16 {
        self.0.height
    }
}

/// A shape in an ink. It fills `bounds`, in pixels from the picture's top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Figure {
    pub shape: Shape,
    pub ink: Ink,
    pub bounds: Rect,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    /// The cells that it covers.
    pub area: Rect,
    pub cell: CellSize,
    /// From the back to the front.
    pub figures: Vec<Figure>,
}

impl Picture {
    /// What the picture's cells hold as text. It looks blank, yet equals no blank that a page
    /// draws, so a cell that the picture leaves is written again, and that erases a sixel.
    pub fn placeholder() -> Cell {
        let mut cell = Cell::new("\u{a0}");
        cell.set_fg(Ink::Wood.colour()).set_bg(Ink::Wood.colour());
        cell
    }

    /// Leaves out the cells that have been drawn over since the picture was placed in `frame`.
    pub fn clip(self, frame: &Buffer) -> Clipped {
        let placeholder = Self::placeholder();
        let shows = |at: Position| frame.cell(at) == Some(&placeholder);
        Clipped {
            shows: self.area.positions().map(shows).collect(),
            picture: self,
        }
    }
}

/// A picture, and where it shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clipped {
    pub picture: Picture,
    /// For each of its cells, row by row.
    shows: Vec<bool>,
}
