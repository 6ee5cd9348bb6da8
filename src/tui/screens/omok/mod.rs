//! Omok's pages, and the ways into them.

mod board;
mod online;
mod open;
mod play;
mod puzzles;
mod review;
mod setup;
mod side;
mod standings;
#[cfg(test)]
mod tests;

use ratatui::layout::Rect;

pub use standings::Standings;

use crate::games::omok::engine::Level;
use crate::games::omok::record::Record;
use crate::games::omok::{Point, Rule, Size, Stone};
use crate::store::formats::Slot;
use crate::store::formats::omok::{OmokFile, OmokOptions, Players};
use crate::text::omok as text;
pub use crate::text::omok::summary as describe;
use crate::tui::{Canvas, Context, screen};
use play::Play;
use review::ReviewPage;
use setup::Setup;

screen! {
    pub enum OmokScreen {
        Setup(Setup),
        Play(Play),
        Review(ReviewPage),
        Open(open::OpenRecord),
        PuzzleList(puzzles::PuzzleList),
        Attempt(puzzles::Attempt),
        Online(online::OnlineScreen),
    }
}

/// What the command line asks for.
pub enum Launch {
    Play(Flags),
    Review(Box<Record>),
    Join(String),
}

/// The options given on the command line.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Flags {
    pub computer: Option<bool>,
    pub level: Option<Level>,
    pub side: Option<Stone>,
    pub size: Option<Size>,
    pub rule: Option<Rule>,
}

impl Flags {
    /// These flags, with the rest taken from `last`. Naming a level or a side implies the computer.
    pub fn over(self, last: OmokOptions) -> OmokOptions {
        let implies_computer = self.level.is_some() || self.side.is_some();
        OmokOptions {
            computer: self.computer.unwrap_or(last.computer || implies_computer),
            level: self.level.unwrap_or(last.level),
            side: self.side.unwrap_or(last.side),
            size: self.size.unwrap_or(last.size),
            rule: self.rule.unwrap_or(last.rule),
        }
    }

    fn agree_with(self, file: &OmokFile) -> bool {
        let two = OmokOptions {
            computer: false,
            size: file.size,
            rule: file.rule,
            ..OmokOptions::default()
        };
        let stored = match file.players {
            Players::Two => two,
            Players::Computer { level, side } => OmokOptions {
                computer: true,
                level,
                side,
                ..two
            },
            Players::Online { .. } => return self == Self::default(),
        };
        let asked = self.over(stored);
        (asked.opponent(), asked.size, asked.rule) == (stored.opponent(), stored.size, stored.rule)
    }
}

/// The game in progress if the flags agree with it, or else a new one.
pub fn launch(launch: Launch, current: Option<(Slot, &OmokFile)>, ctx: &mut Context) -> OmokScreen {
    match launch {
        Launch::Play(flags) => current
            .filter(|(_, file)| flags.agree_with(file))
            .and_then(|(slot, file)| reopen(slot, file, ctx))
            .unwrap_or_else(|| Play::with_options(flags.over(ctx.look.settings.omok), ctx).into()),
        Launch::Review(record) => ReviewPage::new(*record, ctx).into(),
        Launch::Join(invitation) => online::join(&invitation, current, ctx).into(),
    }
}

pub fn start(ctx: &mut Context) -> OmokScreen {
    Setup::new(ctx.look.settings.omok).into()
}

/// Continues an unfinished game, or reviews a finished one.
pub fn reopen(slot: Slot, file: &OmokFile, ctx: &mut Context) -> Option<OmokScreen> {
    if file.is_finished() {
        return review_of(file, ctx);
    }
    let Some(opponent) = file.players.opponent() else {
        return online::rejoin(slot, file, ctx).map(OmokScreen::from);
    };
    let (_, dice) = ctx.new_game();
    Some(Play::new(file.restore()?, opponent, slot, dice, ctx).into())
}

/// Lays the review of a finished game over the present page.
fn review(file: &OmokFile, ctx: &mut Context) {
    if let Some(screen) = review_of(file, ctx) {
        ctx.push(screen);
    }
}

fn review_of(file: &OmokFile, ctx: &mut Context) -> Option<OmokScreen> {
    let names = text::names(ctx.look.lang, &file.players);
    Some(
        ReviewPage::new(
            Record {
                names,
                ..file.restore()?.into()
            },
            ctx,
        )
        .into(),
    )
}

/// The end of a game that Black has just won.
pub fn preview<A>(canvas: &mut Canvas<A>, area: Rect) {
    let winning = (0..5).map(|step| (Point::new(5 - step, 7 + step), Stone::Black, true));
    let black = [(3, 8), (3, 10), (4, 10), (2, 8), (5, 11)].map(|at| (at, Stone::Black));
    let white = [
        (6, 6),
        (3, 7),
        (3, 11),
        (4, 9),
        (2, 9),
        (5, 10),
        (1, 8),
        (5, 8),
        (2, 11),
    ]
    .map(|at| (at, Stone::White));
    let others = black
        .into_iter()
        .chain(white)
        .map(|((row, column), stone)| (Point::new(row, column), stone, false));
    board::sample(canvas, area, &others.chain(winning).collect::<Vec<_>>());
}
