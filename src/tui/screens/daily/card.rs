//! One of a day's three games: a picture, the player's figure over the computer's, and the way in.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::dates::mark;
use crate::games::GameKind;
use crate::games::daily::{self, Count, Figure, MODE, Round, Sheet, Status, Try};
use crate::games::omok::Match;
use crate::games::omok::puzzle::Puzzle;
use crate::games::rpg::{Class, Journey};
use crate::text::{daily as text, menu};
use crate::tui::Canvas;
use crate::tui::canvas::{below, centred};
use crate::tui::screens::{omok, rpg};

/// The rows under the picture.
const WORDS: u16 = 5;

const fn ink(rgb: u32) -> Style {
    Style::new().fg(Color::from_u32(rgb))
}

/// The signs are dark under either theme.
const SIGN: Style = ink(0x3f8f63).bg(Color::from_u32(0x0b1712));
const NIGHT: Style = ink(0x8fa3e0).bg(Color::from_u32(0x171c3a));
const GOLD: Style = ink(0xffd23f).bold();
const GREEN: Style = ink(0x4fe07c).bold();
const RED: Style = ink(0xff5f56).bold();

pub struct Card {
    pub kind: GameKind,
    subject: Subject,
    /// The try that is shown.
    own: Option<(Round, Figure)>,
    practice: Option<Status>,
    /// It stays hidden until the player's try has ended.
    pub par: Option<Figure>,
}

enum Subject {
    Puzzle(Box<Match>, Option<u16>),
    Secret,
    Run(&'static Class),
}

impl Card {
    pub fn new(sheet: &Sheet, kind: GameKind) -> Self {
        let shown = sheet.shown(kind);
        let position = |it: &Puzzle| Subject::Puzzle(Match::served(it.game()).into(), it.rating());
        let is_practice = |(round, it): &&(Round, Try)| round.is_practice && it.kind() == kind;
        Self {
            kind,
            subject: match (kind, shown) {
                // The position as it was set, since a picture of this page may be shared too.
                (_, Some((_, Try::Puzzle(it)))) => position(&it.puzzle),
                (GameKind::Omok, _) => position(daily::puzzle(sheet.day)),
                (GameKind::Baseball, _) => Subject::Secret,
                (GameKind::Rpg, _) => Subject::Run(daily::hero(sheet.day)),
            },
            own: shown.map(|(round, it)| (*round, it.figure())),
            practice: sheet
                .tries
                .iter()
                .find(is_practice)
                .map(|(_, it)| it.status()),
            par: None,
        }
    }

    /// `round` is what opening it would play, and `counted` how the try that counts stands.
    pub fn draw<A>(
        &self,
        canvas: &mut Canvas<A>,
        area: Rect,
        (round, counted): (Option<Round>, Option<Status>),
        is_selected: bool,
    ) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let title = format!(
            "{} {}",
            self.kind as usize + 1,
            menu::name(self.kind).of(lang)
        );
        let (border, heading, button) = match is_selected {
            true => (theme.accent, theme.key, theme.selected),
            false => (theme.faint, theme.strong, theme.raised),
        };
        let inside = canvas.frame(area, &title, border, heading);
        let [picture, words] = inside.layout(&Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(WORDS),
        ]));
        if round.is_some() {
            self.subject(canvas, picture, words);
            self.figures(canvas, below(words, 1), counted);
        }
        let status = if round.is_some_and(|it| it.is_practice) {
            self.practice
        } else {
            counted
        };
        let row = below(words, WORDS - 1);
        canvas.tint(row, button);
        canvas.line(
            row,
            Line::raw(text::opening(round, status).of(lang)).centered(),
        );
    }

    fn subject<A>(&self, canvas: &mut Canvas<A>, picture: Rect, caption: Rect) {
        let (lang, own) = (canvas.lang, self.own.as_ref().map(|(_, figure)| figure));
        let words = match &self.subject {
            Subject::Puzzle(position, rating) => {
                omok::preview(canvas, picture, Some(position));
                text::puzzle(lang, *rating)
            }
            Subject::Secret => {
                scoreboard(canvas, picture, own);
                text::SECRET.of(lang).to_owned()
            }
            Subject::Run(class) => {
                road(canvas, picture, class, own);
                text::hero(lang, class)
            }
        };
        canvas.line(caption, Line::styled(words, canvas.theme.dim).centered());
    }

    fn figures<A>(&self, canvas: &mut Canvas<A>, area: Rect, counted: Option<Status>) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let mut row = |row: u16, name: Vec<Span>, figure: String, style| {
            canvas.line(below(area, row), name);
            canvas.line(
                below(area, row),
                Line::from(Span::styled(figure, style)).right_aligned(),
            );
        };
        let words = |figure: Option<&Figure>, none: &str| {
            figure.map_or(none.to_owned(), |it| text::figure(lang, it))
        };
        let own = self.own.as_ref().map(|(_, figure)| figure);
        let name = match self.own {
            Some((
                Round {
                    is_practice: true, ..
                },
                _,
            )) => vec![Span::styled(text::PRACTICE.of(lang), theme.info)],
            _ => vec![
                Span::styled(format!("{} ", text::YOU.of(lang)), theme.text),
                mark(counted, theme),
            ],
        };
        row(1, name, words(own, "-"), theme.strong);
        let rival = Span::styled(text::rival(self.kind).of(lang), theme.dim);
        row(2, vec![rival], words(self.par.as_ref(), "?"), theme.dim);
    }
}

/// Four covered digits, over the lamps of the last guess.
fn scoreboard<A>(canvas: &mut Canvas<A>, area: Rect, own: Option<&Figure>) {
    canvas.tint(area, SIGN);
    let score = match own.map(|it| &it.count) {
        Some(Count::Guesses(scores)) => scores.last().map(|it| (it.strikes(), it.balls())),
        _ => None,
    };
    let (strikes, balls) = score.unwrap_or_default();
    let area = centred(area, 5 * MODE.places() as u16, 4);
    let cover = match own.map(|it| it.status) {
        Some(Status::Won) => "★",
        _ => "?",
    };
    for x in (area.left()..area.right()).step_by(5) {
        let tile = canvas.frame(Rect::new(x, area.y, 5, 3), "", SIGN, SIGN);
        canvas.put(tile.x, tile.y, cover, GOLD);
    }
    let lamps = |letter: &'static str, lit: u8, style| {
        let unlit = MODE.places().saturating_sub(lit.into());
        [
            Span::styled(format!(" {letter} {}", "●".repeat(lit.into())), style),
            Span::raw("○".repeat(unlit) + " "),
        ]
    };
    let line = Line::from([lamps("S", strikes, GOLD), lamps("B", balls, GREEN)].concat());
    canvas.line(below(area, 3), line.centered());
}

/// The hero, over a lamp for each stage.
fn road<A>(canvas: &mut Canvas<A>, area: Rect, class: &'static Class, own: Option<&Figure>) {
    let [sky, ground] = area.layout(&Layout::vertical([
        Constraint::Fill(1),
        Constraint::Length(1),
    ]));
    rpg::portrait(canvas, sky, class);
    canvas.tint(ground, NIGHT);
    let (reached, status) = match own {
        Some(&Figure {
            status,
            count: Count::Journey { stage, .. },
        }) => (stage, status),
        _ => (0, Status::Begun),
    };
    let lamp = |stage: u32| match status {
        _ if stage > reached => Span::raw("○"),
        Status::Lost if stage == reached => Span::styled("×", RED),
        Status::Begun if stage == reached => Span::styled("◆", GOLD),
        _ => Span::styled("●", GREEN),
    };
    let lamps = (1..=Journey::LAST_STAGE).flat_map(|stage| [Span::raw("─"), lamp(stage)]);
    canvas.line(
        ground,
        Line::from_iter(lamps.chain([Span::raw("─")])).centered(),
    );
}
