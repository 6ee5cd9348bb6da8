//! The art in colour: painted pixel by pixel, and shown two pixels to a cell.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::sprite::{PALETTE, Sprite};
use super::{Effect, Figure, Place, ROWS, Subject, landscape, survives};
use crate::tui::Canvas;

const WHITE: u32 = 0xffffff;
const WOUND: u32 = 0xff3030;

/// Colours as `0xRRGGBB`, row by row.
#[derive(PartialEq, Eq, Hash)]
pub struct Image {
    pub width: i32,
    pub height: i32,
    colours: Vec<u32>,
}

impl Image {
    pub fn from_fn(width: i32, height: i32, colour: impl Fn(i32, i32) -> u32) -> Self {
        let colours = (0..width * height).map(|index| colour(index % width, index / width));
        Self {
            width,
            height,
            colours: colours.collect(),
        }
    }

    /// Does nothing outside the image.
    pub fn set(&mut self, x: i32, y: i32, colour: u32) {
        if (0..self.width).contains(&x) && (0..self.height).contains(&y) {
            self.colours[(y * self.width + x) as usize] = colour;
        }
    }

    fn get(&self, x: i32, y: i32) -> u32 {
        self.colours[(y * self.width + x) as usize]
    }
}

pub fn draw<A>(canvas: &mut Canvas<A>, area: Rect, place: Place, scale: u16, figures: &[Figure]) {
    let (width, height) = (
        area.width.div_ceil(scale),
        (2 * area.height).div_ceil(scale),
    );
    // With room to spare, some ground shows in front of the feet.
    let floor = i32::from(height - (height.saturating_sub(2 * ROWS) / 2).min(2));
    let land = landscape::paint(place, canvas.theme, width.into(), height.into(), floor);
    let scale = i32::from(scale);
    let mut image = Image::from_fn(area.width.into(), (2 * area.height).into(), |x, y| {
        land.get(x / scale, y / scale)
    });
    for figure in figures {
        let middle = i32::from(figure.slot.x - area.x + figure.slot.width / 2);
        paint(&mut image, figure, (middle / scale, floor), scale);
    }
    for (row, y) in (0..).zip(area.top()..area.bottom()) {
        for (column, x) in (0..).zip(area.left()..area.right()) {
            let (glyph, style) = cell(image.get(column, 2 * row), image.get(column, 2 * row + 1));
            canvas.glyph(x, y, glyph, style);
        }
    }
}

fn cell(upper: u32, lower: u32) -> (char, Style) {
    let style = Style::new().bg(Color::from_u32(upper));
    match upper == lower {
        true => (' ', style),
        false => ('▄', style.fg(Color::from_u32(lower))),
    }
}

/// `middle` and `floor` are in the sprite's pixels. The outline stays thin at any scale.
fn paint(image: &mut Image, figure: &Figure, (middle, floor): (i32, i32), scale: i32) {
    let (subject, sprite) = (figure.subject, Sprite::of(figure.subject));
    let left = middle - sprite.grid.width() / 2 + i32::from(figure.step);
    let top = (floor - sprite.grid.height()).max(0);
    let is_left = |x: i32, y: i32| match figure.effect {
        Some(Effect::Dissolve(share)) => survives((x + 31 * y).unsigned_abs() as usize, share),
        _ => true,
    };
    let pixels = Vec::from_iter(sprite.pixels().filter(|&(x, y, _)| is_left(x, y)));
    let mut fill = |x: i32, y: i32, (right, down): (i32, i32), colour| {
        for index in 0..scale * scale {
            let (x, y) = ((left + x) * scale + right, (top + y) * scale + down);
            image.set(x + index % scale, y + index / scale, colour);
        }
    };

    let is_elder = matches!(subject, Subject::Monster(foe, ..) if foe.elite);
    let aura = is_elder.then_some((2, PALETTE.elder));
    for (reach, colour) in aura.into_iter().chain([(1, PALETTE.outline)]) {
        for &(x, y, _) in pixels.iter().filter(|(.., letter)| !letter.is_numeric()) {
            for (right, down) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                if is_left(x + right, y + down) {
                    fill(x, y, (right * reach, down * reach), colour);
                }
            }
        }
    }
    for (x, y, letter) in pixels {
        let own = PALETTE.colour(letter, subject);
        let colour = match (figure.effect, subject) {
            (Some(Effect::Flash), Subject::Hero(..)) => mix(own, WOUND, 50),
            (Some(Effect::Flash), _) => mix(own, WHITE, 60),
            (Some(Effect::Faded), _) => mix(own, PALETTE.outline, 55),
            (Some(Effect::Silhouette), _) => PALETTE.outline,
            (Some(Effect::Dissolve(_)) | None, _) => own,
        };
        fill(x, y, (0, 0), colour);
    }
}

fn mix(from: u32, to: u32, percent: u32) -> u32 {
    let channel = |shift: u32| {
        let (from, to) = (from >> shift & 0xff, to >> shift & 0xff);
        ((from * (100 - percent) + to * percent) / 100) << shift
    };
    channel(16) | channel(8) | channel(0)
}
