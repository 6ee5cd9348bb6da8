//! Ball, strike and out lamps, and the colours of the lit signs that carry them.

use std::iter::repeat_n;

use ratatui::style::{Color, Style};
use ratatui::text::Span;

use crate::games::baseball::{Mode, Score};

const fn ink(rgb: u32) -> Style {
    Style::new().fg(Color::from_u32(rgb))
}

/// A sign is dark under either theme.
pub const SIGN: Style = ink(0xf4f1e6).bg(Color::from_u32(0x0b1712));
pub const TRIM: Style = ink(0x3f8f63);
pub const LABEL: Style = ink(0x93ab9e);
pub const UNLIT: Style = ink(0x46574e);
/// A large lamp that is off.
pub const DARK: Style = ink(0x24322b);
pub const GOLD: Style = ink(0xffd23f).bold();
pub const GREEN: Style = ink(0x4fe07c).bold();
pub const RED: Style = ink(0xff5f56).bold();

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lamp {
    Ball,
    Strike,
    Out,
}

impl Lamp {
    pub const ALL: [Self; 3] = [Self::Ball, Self::Strike, Self::Out];

    pub fn initial(self) -> char {
        match self {
            Self::Ball => 'B',
            Self::Strike => 'S',
            Self::Out => 'O',
        }
    }

    pub fn ink(self) -> Style {
        match self {
            Self::Ball => GREEN,
            Self::Strike => GOLD,
            Self::Out => RED,
        }
    }

    pub fn letter(self) -> Span<'static> {
        Span::styled(self.initial().to_string(), self.ink())
    }

    /// The lamps that a score lights, in the order that they come on.
    pub fn lit_by(score: Score) -> impl Iterator<Item = Self> {
        repeat_n(Self::Ball, score.balls().into())
            .chain(repeat_n(Self::Strike, score.strikes().into()))
            .chain((score == Score::NOTHING).then_some(Self::Out))
    }

    pub fn sockets(self, mode: Mode) -> u16 {
        match self {
            Self::Ball | Self::Strike => mode.places() as u16,
            Self::Out => 1,
        }
    }

    /// The lamp in one socket of a score's row, of which only the first `warm` have come on.
    pub fn bulb(self, socket: u16, score: Option<Score>, warm: u16) -> Span<'static> {
        let lit = score.into_iter().flat_map(Self::lit_by).take(warm.into());
        if usize::from(socket) < lit.filter(|&lamp| lamp == self).count() {
            Span::styled("●", self.ink())
        } else {
            Span::styled(score.map_or("·", |_| "○"), UNLIT)
        }
    }
}
