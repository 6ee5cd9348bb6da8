//! A night game seen from behind home plate, painted to fit, with a lit sign over the stands.

use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::Animation;
use super::lamps::{GOLD, LABEL, Lamp, SIGN, TRIM};
use crate::games::baseball::{Mode, Score};
use crate::tui::Canvas;
use crate::tui::canvas::{below, centred};

const SIGN_WIDTH: u16 = 19;
const SIGN_HEIGHT: u16 = 5;
/// The moment of the fireworks that stays in the sky once the show is over.
const FULL_BLOOM: i32 = 6;

// Each keeps its hue among 256 colours.
const SKY: [u32; 3] = [0x0a0e46, 0x121856, 0x1e2468];
const SEATS: u32 = 0x2b2d3a;
const CROWD: [u32; 6] = [0x8a4a4a, 0x4a6391, 0x9a8a62, 0x6b6e80, SEATS, SEATS];
const WALL: u32 = 0x0c5420;
const GRASS: [u32; 2] = [0x25842c, 0x2d942e];
const DIRT: u32 = 0xb8894f;
const CHALK: u32 = 0xffffff;
const FLOODLIGHT: u32 = 0xfff6c8;
const MAST: u32 = 0x6b6e80;
const SPARKS: [u32; 4] = [0xffd23f, 0xff6b8a, 0x6fe3ff, 0x8dff9a];

/// For screens on which colour cannot paint.
const SKETCH: [&str; 6] = [
    r"\         _.o._         /",
    r" `-.  _.-'     '-._  .-' ",
    r"    `o      .      o'    ",
    r"      `-.       .-'      ",
    r"         `-. .-'         ",
    r"            V            ",
];

pub enum Sign<'a> {
    /// The lamps of the latest score.
    Count(Mode, Score),
    Words(&'a str),
    /// Words under fireworks.
    Cheer(&'a str),
}

pub struct Field<'a> {
    pub sign: Sign<'a>,
    pub animation: Animation,
}

/// Pixels are a column wide and half a row high, which is about square.
struct Scene {
    width: i32,
    height: i32,
    /// Where the stands start, and the grass.
    skyline: i32,
    fence: i32,
    fireworks: Option<i32>,
}

impl Field<'_> {
    pub fn draw<A>(&self, canvas: &mut Canvas<A>, area: Rect) {
        let sky = (area.height * 2 / 5).max(SIGN_HEIGHT);
        let mut sign = Rect {
            y: area.y + sky - SIGN_HEIGHT,
            ..centred(area, SIGN_WIDTH, SIGN_HEIGHT)
        };
        if canvas.settings.ascii || canvas.theme.is_mono() {
            sign.y = sign.y.max(area.y + 1);
            sketch(canvas, area, sign.bottom() - area.y);
        } else {
            self.paint(canvas, area, sky);
        }
        self.light_sign(canvas, sign);
    }

    fn paint<A>(&self, canvas: &mut Canvas<A>, area: Rect, sky: u16) {
        let height = 2 * i32::from(area.height);
        let skyline = 2 * i32::from(sky) - 1;
        let moment = self.animation.frame(canvas.now).map(i32::from);
        let scene = Scene {
            width: area.width.into(),
            height,
            skyline,
            fence: skyline + height / 8 + 1,
            fireworks: matches!(self.sign, Sign::Cheer(_)).then(|| moment.unwrap_or(FULL_BLOOM)),
        };
        for spot in area.positions() {
            let (x, y) = (i32::from(spot.x - area.x), 2 * i32::from(spot.y - area.y));
            let [upper, lower] = [y, y + 1].map(|y| Color::from_u32(scene.pixel(x, y)));
            // Many fonts leave a gap above `▀`, and none below `▄`.
            let glyph = if upper == lower { " " } else { "▄" };
            canvas.put(spot.x, spot.y, glyph, Style::new().fg(lower).bg(upper));
        }
    }

    fn light_sign<A>(&self, canvas: &mut Canvas<A>, area: Rect) {
        canvas.erase(area, SIGN);
        let inside = canvas.frame(area, "", TRIM, LABEL);
        match self.sign {
            Sign::Words(words) | Sign::Cheer(words) => {
                canvas.line(below(inside, 1), Line::styled(words, GOLD).centered());
            }
            Sign::Count(mode, score) => {
                let warm = self.animation.lamps_on(canvas.now);
                let lamps = centred(inside, 2 + 2 * Lamp::Ball.sockets(mode), inside.height);
                for (row, lamp) in lamps.rows().zip(Lamp::ALL) {
                    let bulbs = (0..lamp.sockets(mode))
                        .flat_map(|socket| [Span::raw(" "), lamp.bulb(socket, Some(score), warm)]);
                    let spans = [lamp.letter(), Span::raw(" ")].into_iter().chain(bulbs);
                    canvas.line(row, Line::from_iter(spans));
                }
            }
        }
    }
}

fn sketch<A>(canvas: &mut Canvas<A>, area: Rect, top: u16) {
    canvas.panel(area, "");
    let ground = below(area.inner(Margin::new(1, 1)), top - 1);
    let rows = centred(ground, ground.width, SKETCH.len() as u16).rows();
    for (row, line) in rows.zip(SKETCH) {
        canvas.line(row, Line::styled(line, canvas.theme.good).centered());
    }
}

impl Scene {
    fn pixel(&self, x: i32, y: i32) -> u32 {
        if y >= self.fence {
            self.ground(x, y)
        } else if y == self.fence - 1 {
            WALL
        } else if y >= self.skyline {
            CROWD[scatter(x, y) % CROWD.len()]
        } else {
            let lit = match self.fireworks {
                Some(moment) => self.spark(x, y, moment),
                None => self.floodlight(x, y),
            };
            lit.unwrap_or(SKY[(y * 3 / self.skyline) as usize])
        }
    }

    fn floodlight(&self, x: i32, y: i32) -> Option<u32> {
        let off = (x.min(self.width - 1 - x) - self.width / 9).abs();
        match y - self.skyline / 3 {
            0..=1 if off <= 2 => Some(FLOODLIGHT),
            2.. if off == 0 => Some(MAST),
            _ => None,
        }
    }

    /// A burst on either side of the sign: rings of sparks that grow, and start over in a new colour.
    fn spark(&self, x: i32, y: i32, moment: i32) -> Option<u32> {
        let on_right = 2 * x > self.width;
        let moment = moment + 10 * i32::from(on_right);
        let middle = (self.width - i32::from(SIGN_WIDTH)) / 4 - 1;
        let dx = (x.min(self.width - 1 - x) - middle).abs();
        let dy = (y - self.skyline / 2).abs();
        let radius = (moment % 10 + 1) * (self.skyline / 2).min(middle) / 7;
        let on_ring =
            |r: i32| (dx.min(dy) == 0 && dx.max(dy) == r) || (dx == dy && dx == (3 * r + 1) / 4);
        let colour = (moment / 10) as usize % SPARKS.len();
        (on_ring(radius) || on_ring(radius / 2)).then_some(SPARKS[colour])
    }

    /// The foul lines climb a pixel for every two across, as the far side is foreshortened.
    fn ground(&self, x: i32, y: i32) -> u32 {
        let across = (2 * x + 1 - self.width).abs() / 2;
        let up = self.height - 2 - y;
        let depth = self.height - self.fence;
        let half = ((depth - 3) / 2).min(depth / 5 + 3);
        let from_mound = (up - half).abs() + (across + 1) / 2;
        let is_base =
            (across == 0 && (up == 0 || up == 2 * half)) || (across == 2 * half && up == half);
        if is_base || (up > half && (across + 1) / 2 == up) {
            CHALK
        } else if (half - 1..=half + 1).contains(&from_mound) || (up == half && across <= 1) {
            DIRT
        } else {
            GRASS[((y - self.fence) / 2 % 2) as usize]
        }
    }
}

/// A fixed jumble, so that the crowd never draws on a game's dice.
fn scatter(x: i32, y: i32) -> usize {
    let mixed = (x * 7919 + y * 104_729)
        .cast_unsigned()
        .wrapping_mul(0x9e37_79b1);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 16) as usize
}
