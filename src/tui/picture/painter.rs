//! Keeps the terminal's picture the same as the frame's, by sending what has changed.

use std::collections::HashSet;
use std::io;

use crossterm::cursor::MoveTo;
use crossterm::queue;
use ratatui::layout::{Offset, Position, Rect, Size};

use super::bitmap::Rasteriser;
use super::{CellSize, Clipped, Figure, Protocol, kitty, sixel};

/// xterm cuts off an image that is wider or taller than this many pixels.
const LONGEST_SIDE: u16 = 1000;

#[derive(Default)]
pub struct Painter {
    shown: Option<(Protocol, Clipped)>,
    rasteriser: Rasteriser,
    images: kitty::Images,
}

impl Painter {
    /// Call when the screen is about to be cleared.
    pub fn forget(&mut self, out: &mut Vec<u8>) -> io::Result<()> {
        self.shown = None;
        self.images.delete(out, |_| true)
    }

    /// Whether the picture on the screen was drawn for cells of another size, and so may have spilt.
    pub fn is_misdrawn(&self, next: &Clipped) -> bool {
        (self.shown.as_ref()).is_some_and(|(_, it)| it.picture.cell != next.picture.cell)
    }

    /// Call after the frame's text, which has erased any sixels that it replaced.
    pub fn paint(
        &mut self,
        out: &mut Vec<u8>,
        next: Option<(Protocol, Clipped)>,
    ) -> io::Result<()> {
        if next == self.shown {
            return Ok(());
        }
        let Some((protocol, next)) = next else {
            self.rasteriser = Rasteriser::default();
            return self.forget(out);
        };
        let place = |protocol, it: &Clipped| (protocol, it.picture.area, it.picture.cell);
        let stale = match self.shown.take() {
            Some((old, shown)) if place(old, &shown) == place(protocol, &next) => {
                self.changes(out, &shown, &next)?
            }
            _ => {
                self.rasteriser = Rasteriser::default();
                self.forget(out)?;
                Cells::showing(&next)
            }
        };
        let (area, cell) = (next.picture.area, next.picture.cell);
        let largest = Size::new(LONGEST_SIDE / cell.width(), LONGEST_SIDE / cell.height());
        for patch in stale.into_rectangles(largest) {
            let window = pixels_of(patch, area, cell);
            let bitmap = self.rasteriser.render(&next.picture.figures, window);
            queue!(out, MoveTo(patch.x, patch.y))?;
            match protocol {
                Protocol::Sixel => sixel::write(out, &bitmap)?,
                Protocol::Kitty => self.images.add(out, &bitmap, patch)?,
            }
        }
        // An image that newer ones have buried only takes up the terminal's memory.
        let mut bare = Cells::showing(&next);
        self.images.delete(out, |cells| {
            let is_buried = !cells.positions().any(|at| bare.has(at));
            bare.set(cells, false);
            is_buried
        })?;
        self.shown = Some((protocol, next));
        Ok(())
    }

    /// The cells to draw again, after deleting the images that something now covers.
    fn changes(&mut self, out: &mut Vec<u8>, old: &Clipped, new: &Clipped) -> io::Result<Cells> {
        let (area, cell) = (new.picture.area, new.picture.cell);
        let showing = Cells::showing(new);
        let mut stale = Cells::new(area, old.shows.iter().map(|&showed| !showed));
        let [before, after] =
            [old, new].map(|it| HashSet::<&Figure>::from_iter(&it.picture.figures));
        for figure in before.symmetric_difference(&after) {
            stale.set(cells_of(figure.bounds, area, cell), true);
        }
        self.images.delete(out, |cells| {
            let is_covered = !cells.positions().all(|at| showing.has(at));
            if is_covered {
                stale.set(cells, true);
            }
            is_covered
        })?;
        let both = stale.members.iter().zip(&new.shows);
        Ok(Cells::new(area, both.map(|(stale, shows)| stale & shows)))
    }
}

/// The pixels of a picture in `area` that are in `cells`.
fn pixels_of(cells: Rect, area: Rect, cell: CellSize) -> Rect {
    let (width, height) = (cell.width(), cell.height());
    let (x, y) = (cells.x - area.x, cells.y - area.y);
    Rect::new(
        x * width,
        y * height,
        cells.width * width,
        cells.height * height,
    )
}

/// The cells that hold any of these pixels of a picture in `area`.
fn cells_of(pixels: Rect, area: Rect, cell: CellSize) -> Rect {
    let (x, y) = (pixels.x / cell.width(), pixels.y / cell.height());
    let right = pixels.right().div_ceil(cell.width());
    let bottom = pixels.bottom().div_ceil(cell.height());
    Rect::new(x, y, right - x, bottom - y) + Offset::new(area.x.into(), area.y.into())
}

/// Some of the cells of an area.
struct Cells {
    area: Rect,
    members: Vec<bool>,
}

impl Cells {
    fn new(area: Rect, members: impl Iterator<Item = bool>) -> Self {
        let members = members.collect();
        Self { area, members }
    }

    fn showing(clipped: &Clipped) -> Self {
        Self::new(clipped.picture.area, clipped.shows.iter().copied())
    }

    fn index(&self, at: Position) -> usize {
        usize::from(at.y - self.area.y) * usize::from(self.area.width)
            + usize::from(at.x - self.area.x)
    }

    fn has(&self, at: Position) -> bool {
        self.area.contains(at) && self.members[self.index(at)]
    }

    fn set(&mut self, cells: Rect, is_member: bool) {
        for at in cells.intersection(self.area).positions() {
            let index = self.index(at);
            self.members[index] = is_member;
        }
    }

    /// Each grows to the right and then down, as far as it can.
    fn into_rectangles(mut self, largest: Size) -> Vec<Rect> {
        let mut rectangles = Vec::new();
        for Position { x, y } in self.area.positions() {
            let has = |across, down| self.has(Position::new(x + across, y + down));
            let width = (0..largest.width).take_while(|&it| has(it, 0)).count() as u16;
            if width > 0 {
                let is_whole = |&down: &u16| (0..width).all(|across| has(across, down));
                let height = (0..largest.height).take_while(is_whole).count() as u16;
                rectangles.push(Rect::new(x, y, width, height));
                self.set(Rect::new(x, y, width, height), false);
            }
        }
        rectangles
    }
}
