//! What pictures are made of, and each shape's pixels.

use ratatui::layout::Size;
use zeno::{Cap, Fill, Join, Mask, Stroke, Style, Transform};

use super::palette::{Ink, OPAQUE};

/// The least width of a stone that has every shade, in pixels.
const FULLY_SHADED: u16 = 36;

/// Each stretches to the size that it is given. A path is SVG's, in a square of 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Block,
    /// A block that lets most of what is beneath show through.
    Veil,
    /// A plank, in the ink's shades.
    Grain,
    /// A polished stone, lit from the top left, in the ink's shades.
    Stone,
    /// A disc that fades toward its edge.
    Shadow,
    Fill(&'static str),
    /// The pen's width is in quarters of a pixel, and it stays inside the bounds.
    Stroke(&'static str, u16),
}

#[derive(Clone, Copy)]
pub struct Pixel {
    pub colour: u8,
    /// Up to [`OPAQUE`].
    pub cover: u8,
}

impl Shape {
    /// Row by row.
    pub(super) fn pixels(self, ink: Ink, size: Size) -> Vec<Pixel> {
        let shades = ink.shades();
        let (darkest, last) = (shades.start, f32::from(shades.end - shades.start - 1));
        // Every shade costs bytes, and a small stone looks as round with half of them.
        let stride = 1 + u8::from(self == Self::Stone && size.width < FULLY_SHADED);
        // Both run from 0 to 1, and adding a half rounds them.
        let pixel = |light: f32, cover: f32| Pixel {
            colour: darkest
                + stride * (light.clamp(0.0, 1.0) * last / f32::from(stride) + 0.5) as u8,
            cover: (cover.clamp(0.0, 1.0) * f32::from(OPAQUE) + 0.5) as u8,
        };
        let covered = |cover: u8| pixel(0.0, f32::from(cover) / 255.0);
        let (count, radius) = (size.area() as usize, f32::from(size.width) / 2.0);
        match self {
            Self::Block => vec![pixel(0.0, 1.0); count],
            Self::Veil => vec![pixel(0.0, 0.3); count],
            Self::Grain => grain(size).map(|light| pixel(light, 1.0)).collect(),
            Self::Stone => around_centre(size)
                .map(|(x, y)| pixel(polish(x, y, ink), (1.0 - x.hypot(y)) * radius + 0.4))
                .collect(),
            Self::Shadow => around_centre(size)
                .map(|(x, y)| pixel(0.0, ((1.0 - x.hypot(y)) * 2.6).min(0.5)))
                .collect(),
            Self::Fill(path) => mask(path, Fill::NonZero, 0.0, size).map(covered).collect(),
            Self::Stroke(path, quarters) => {
                let width = f32::from(quarters) / 4.0;
                let mut pen = Stroke::new(width);
                pen.cap(Cap::Round).join(Join::Round).scale(false);
                mask(path, pen, width / 2.0, size).map(covered).collect()
            }
        }
    }
}

fn mask<'a>(
    path: &str,
    style: impl Into<Style<'a>>,
    inset: f32,
    size: Size,
) -> impl Iterator<Item = u8> {
    let scale = |pixels: u16| (f32::from(pixels) - 2.0 * inset) / 100.0;
    let fit = Transform::scale(scale(size.width), scale(size.height)).then_translate(inset, inset);
    let (covers, _) = Mask::new(path)
        .style(style)
        .transform(Some(fit))
        .size(size.width.into(), size.height.into())
        .render();
    covers.into_iter()
}

/// The middle of each pixel, where the bounds run from -1 to 1.
fn around_centre(Size { width, height }: Size) -> impl Iterator<Item = (f32, f32)> {
    let unit = |index: u16, count: u16| (2.0 * f32::from(index) + 1.0) / f32::from(count) - 1.0;
    (0..height).flat_map(move |y| (0..width).map(move |x| (unit(x, width), unit(y, height))))
}

/// Slate is dark but for a soft gleam, and shell is bright but for its far edge.
fn polish(x: f32, y: f32, ink: Ink) -> f32 {
    if ink == Ink::Shell {
        1.02 - ((x + 0.25).hypot(y + 0.3) / 1.45).powi(3) * 0.95
    } else {
        (1.0 - (x + 0.34).hypot(y + 0.4) / 1.45).max(0.0).powi(2)
    }
}

/// Streaks that wander a little. They run across, the way in which both protocols pack a run.
fn grain(Size { width, height }: Size) -> impl Iterator<Item = f32> {
    /// The plank's height in the units of the waves, so that every size shows the same plank.
    const TALL: f32 = 2400.0;
    const MARGIN: f32 = 60.0;
    let waves = |at: f32, waves: &[(f32, f32)]| -> f32 {
        let wave = |&(length, height): &(f32, f32)| height * (at / length + length).sin();
        waves.iter().map(wave).sum()
    };
    let rings = |at| {
        let spacing = waves(at, &[(37.0, 9.0), (83.0, 21.0)]);
        let fine = waves(at + spacing, &[(3.1, 0.1), (5.3, 0.16), (12.7, 0.1)]);
        0.56 + fine + waves(at, &[(59.0, 0.08), (171.0, 0.08)])
    };
    let rings = Vec::from_iter((0..(TALL + 2.0 * MARGIN) as u16).map(|at| rings(at.into())));
    let unit = TALL / f32::from(height);
    let bends = Vec::from_iter((0..width).map(|x| {
        let at = f32::from(x) * unit;
        [[(410.0, 24.0), (131.0, 4.0)], [(290.0, 20.0), (97.0, 3.0)]].map(|it| waves(at, &it))
    }));
    let mut light = Vec::with_capacity(usize::from(width) * usize::from(height));
    for y in 0..height {
        let at = f32::from(y) * unit;
        let (one, other) = (at / 420.0).sin_cos();
        let ring = |[a, b]: &[f32; 2]| rings[(MARGIN + at + a * one + b * other) as usize];
        light.extend(bends.iter().map(ring));
    }
    light.into_iter()
}
