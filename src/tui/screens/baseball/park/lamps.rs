//! Ball, strike and out lamps, and the colours of the lit signs that carry them.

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

    pub fn letter(self) -> Span<'static> {
        match self {
            Self::Ball => Span::styled("B", GREEN),
            Self::Strike => Span::styled("S", GOLD),
            Self::Out => Span::styled("O", RED),
        }
    }

    pub fn sockets(self, mode: Mode) -> u16 {
        match self {
            Self::Ball | Self::Strike => mode.places() as u16,
            Self::Out => 1,
        }
    }

    /// The lamp in one socket of a score's row, of which only the first `warm` have come on.
    pub fn bulb(self, socket: u16, score: Option<Score>, warm: u16) -> Span<'static> {
        let (lit, earlier) = match (self, score) {
            (_, None) => (0, 0),
            (Self::Ball, Some(score)) => (score.balls(), 0),
            (Self::Strike, Some(score)) => (score.strikes(), score.balls()),
            (Self::Out, Some(score)) => (u8::from(score == Score::NOTHING), 0),
        };
        if socket < lit.into() && socket + u16::from(earlier) < warm {
            Span::styled("●", self.letter().style)
        } else {
            Span::styled(score.map_or("·", |_| "○"), UNLIT)
        }
    }
}
