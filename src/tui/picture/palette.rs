//! The colours of every picture. They are few, which keeps a picture's bytes few, and fixed,
//! so that a patch has no seam and terminals may share their colour registers among pictures.

use std::ops::Range;

use ratatui::style::Color;

#[rustfmt::skip]
pub const COLOURS: [u32; 47] = [
    // Wood, and wood in ever deeper shadow.
    0xd6a961, 0xdbb068, 0xe0b56e, 0xe3ba75,
    0xc79c59, 0xad874a, 0x8f6b38, 0x6e4f26, 0x47331a,
    // Slate and shell, from shade to highlight.
    0x0d0d0f, 0x17191c, 0x24262b, 0x33363d, 0x454a52, 0x5c616b, 0x787d87,
    0xa8a6a1, 0xbfbdb8, 0xd1cfc9, 0xe0deda, 0xedebe8, 0xf7f7f5, 0xffffff,
    // The edge of a white stone on wood.
    0xe8d1a6,
    // Each mark's colour, and then its edges on wood, on white and on black.
    0xcc1a1a, 0xd66640, 0xe68c8a, 0x701414,
    0x0a47e0, 0x737da6, 0x85a3f0, 0x0d2b7a,
    0x0f8038, 0x789952, 0x87bf9c,
    0x455980, 0x918778, 0xa1abbf,
    0x14b3f0, 0x78b3ad, 0x8ad9f7, 0x126180,
    0xff8066, 0x874a3d,
    // The thin edges of red and blue on wood.
    0xdb8c57, 0xa8998a, 0x3d61c4,
];

/// How finely an edge's cover is told, from none to all.
pub const OPAQUE: u8 = 3;

/// One colour, or a run of shades from dark to light.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ink {
    Wood,
    Slate,
    Shell,
    LightBrown,
    Brown,
    DarkBrown,
    Black,
    White,
    Red,
    Blue,
    Green,
    Steel,
    Sky,
    Coral,
}

impl Ink {
    /// Its places among the [`COLOURS`].
    pub(super) fn shades(self) -> Range<u8> {
        let one = |place| place..place + 1;
        match self {
            Self::Wood => 0..4,
            Self::LightBrown => one(5),
            Self::Brown => one(7),
            Self::DarkBrown => one(8),
            Self::Slate => 9..16,
            Self::Black => one(9),
            Self::Shell => 16..23,
            Self::White => one(22),
            Self::Red => one(24),
            Self::Blue => one(28),
            Self::Green => one(32),
            Self::Steel => one(35),
            Self::Sky => one(38),
            Self::Coral => one(42),
        }
    }

    /// Its middle shade.
    pub(super) fn colour(self) -> Color {
        let Range { start, end } = self.shades();
        Color::from_u32(COLOURS[usize::from(start.midpoint(end))])
    }
}

pub fn rgb(colour: u8) -> [u8; 3] {
    let [_, rgb @ ..] = COLOURS[usize::from(colour)].to_be_bytes();
    rgb
}

/// Lays one colour partly over another, and remembers the nearest colour to each mix.
#[derive(Default)]
pub struct Mixer(Vec<Option<u8>>);

impl Mixer {
    pub fn mix(&mut self, under: u8, over: u8, cover: u8) -> u8 {
        let pair = usize::from(under) * COLOURS.len() + usize::from(over);
        let index = pair * usize::from(OPAQUE) + usize::from(cover);
        if self.0.len() <= index {
            self.0.resize(index + 1, None);
        }
        *self.0[index].get_or_insert_with(|| nearest(under, over, cover))
    }
}

fn nearest(under: u8, over: u8, cover: u8) -> u8 {
    // The eye is keenest for green.
    const WEIGHTS: [i32; 3] = [3, 4, 2];
    // Away from the marks, a stray pixel of one of their colours would only cost bytes.
    let first_mark = Ink::Red.shades().start;
    let count = if under.max(over) < first_mark {
        first_mark
    } else {
        COLOURS.len() as u8
    };
    let (under, over) = (rgb(under), rgb(over));
    let times = |channel: u8, share: u8| i32::from(channel) * i32::from(share);
    let error = |&colour: &u8| -> i32 {
        let of = |i: usize| {
            let mixed = times(under[i], OPAQUE - cover) + times(over[i], cover);
            WEIGHTS[i] * (mixed - times(rgb(colour)[i], OPAQUE)).pow(2)
        };
        (0..3).map(of).sum()
    };
    (0..count).min_by_key(error).unwrap_or(0)
}
