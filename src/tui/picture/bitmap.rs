//! Figures into pixels.

use std::collections::HashMap;

use ratatui::layout::{Rect, Size};

use super::palette::{COLOURS, Ink, Mixer, OPAQUE};
use super::shape::Pixel;
use super::{Figure, Shape};

/// Places in the palette, row by row.
pub struct Bitmap {
    pub size: Size,
    pub pixels: Vec<u8>,
}

impl Bitmap {
    /// The colours that it uses, the most used first.
    pub fn colours(&self) -> Vec<u8> {
        let mut counts = [0_usize; COLOURS.len()];
        for &colour in &self.pixels {
            counts[usize::from(colour)] += 1;
        }
        let count = |colour: &u8| counts[usize::from(*colour)];
        let mut used = Vec::from_iter((0..COLOURS.len() as u8).filter(|it| count(it) > 0));
        used.sort_by_key(|it| std::cmp::Reverse(count(it)));
        used
    }

    /// With each pixel as its place among `colours`.
    pub fn ranks(&self, colours: &[u8]) -> Vec<u8> {
        let mut ranks = [0; COLOURS.len()];
        for (rank, &colour) in (0..).zip(colours) {
            ranks[usize::from(colour)] = rank;
        }
        Vec::from_iter(self.pixels.iter().map(|&it| ranks[usize::from(it)]))
    }
}

/// Works out each shape's pixels once.
#[derive(Default)]
pub struct Rasteriser {
    sprites: HashMap<(Shape, Ink, Size), Vec<Pixel>>,
    mixer: Mixer,
}

impl Rasteriser {
    /// The part of a picture within `window`, which is in pixels.
    pub fn render(&mut self, figures: &[Figure], window: Rect) -> Bitmap {
        let mut pixels = vec![0; window.area() as usize];
        for &Figure { shape, ink, bounds } in figures {
            let part = bounds.intersection(window);
            if part.is_empty() {
                continue;
            }
            let sprite = self.sprites.entry((shape, ink, bounds.as_size()));
            let sprite = sprite.or_insert_with(|| shape.pixels(ink, bounds.as_size()));
            for y in part.top()..part.bottom() {
                let row = |of: Rect| {
                    let start = usize::from(y - of.y) * usize::from(of.width);
                    let start = start + usize::from(part.x - of.x);
                    start..start + usize::from(part.width)
                };
                for (under, over) in pixels[row(window)].iter_mut().zip(&sprite[row(bounds)]) {
                    match over.cover {
                        0 => {}
                        OPAQUE => *under = over.colour,
                        cover => *under = self.mixer.mix(*under, over.colour, cover),
                    }
                }
            }
        }
        Bitmap {
            size: window.as_size(),
            pixels,
        }
    }
}
