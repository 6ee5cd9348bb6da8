//! Number baseball on the full screen.

mod after;
mod entry;
mod guessing;
mod park;
mod reverse;
mod review;
mod secret;
mod setup;
mod standings;
#[cfg(test)]
mod tests;

use rand::SeedableRng;
use ratatui::layout::Rect;

use crate::games::Dice;
use crate::games::baseball::{Clues, Code, Contest, Mode, Solo, Variant, solver};
use crate::store::formats::baseball::{BaseballFile, BaseballOptions, Loaded, Play};
use crate::store::formats::{Setting, Slot};
use crate::text::Lang;
use crate::text::baseball::{play, records};
use crate::tui::{Canvas, Context, Job, screen};
use guessing::GuessPage;
use park::Scoreboard;
use reverse::ReversePage;
use review::ReviewPage;
use secret::SecretPage;
use setup::Setup;
pub use standings::Standings;

screen! {
    /// The page of number baseball that is showing.
    pub enum BaseballScreen {
        Setup(Setup),
        SecretPage(SecretPage),
        GuessPage(GuessPage),
        ReversePage(ReversePage),
        ReviewPage(ReviewPage),
    }
}

/// The subcommand's flags.
pub struct Launch {
    pub mode: Option<Mode>,
    pub reverse: bool,
}

/// The subcommand: `current` if the flags agree with it, else a new game, with no dialog.
pub fn launch(
    flags: Launch,
    current: Option<(Slot, &BaseballFile)>,
    ctx: &mut Context,
) -> BaseballScreen {
    let agreeing = current.filter(|(_, file)| {
        flags.mode.is_none_or(|mode| mode == file.mode)
            && (!flags.reverse || matches!(file.play, Play::Reverse(_)))
    });
    if let Some(screen) = agreeing.and_then(|(slot, file)| reopen(slot, file, ctx)) {
        return screen;
    }
    let last = ctx.look.settings.baseball;
    let mode = flags.mode.unwrap_or(last.mode);
    remember(BaseballOptions { mode, ..last }, ctx);
    if flags.reverse {
        ReversePage::begin(mode, ctx).into()
    } else {
        solo(mode, ctx).into()
    }
}

/// "New game" on the menu.
pub fn start(ctx: &mut Context) -> BaseballScreen {
    Setup::new(ctx.look.settings.baseball).into()
}

/// Continues an unfinished game, or looks back on a finished one. None if the file is invalid.
pub fn reopen(slot: Slot, file: &BaseballFile, ctx: &mut Context) -> Option<BaseballScreen> {
    Some(match file.load()? {
        Loaded::Contest {
            contest,
            notes,
            assist,
        } => {
            let dice = Dice::seed_from_u64(rand::random());
            let page = GuessPage::new(slot, *contest, dice);
            page.resumed(notes, assist, ctx).into()
        }
        Loaded::Reverse(game) => ReversePage::new(slot, game, ctx).into(),
    })
}

/// One line of at most 44 columns for the menu and the records. The file may be unvalidated.
pub fn describe(file: &BaseballFile, lang: Lang) -> String {
    records::describe(lang, file)
}

/// The menu's picture: a short game.
pub fn preview<A>(canvas: &mut Canvas<A>, area: Rect) {
    let mode = Mode::Classic;
    let codes = ["789", "123", "456", "245", "425"].map(|text| Code::parse(mode, text));
    let [.., Ok(secret)] = codes else { return };
    let mut game = Solo::new(mode, secret);
    if codes
        .into_iter()
        .flatten()
        .all(|code| game.guess(code).is_ok())
    {
        Scoreboard::new(play::SCOREBOARD.of(canvas.lang), game.clues()).draw(canvas, area);
    }
}

fn begin(options: BaseballOptions, ctx: &mut Context) -> BaseballScreen {
    remember(options, ctx);
    match options.variant {
        Variant::Solo => solo(options.mode, ctx).into(),
        Variant::Duel => SecretPage::new(options.mode, options.skill).into(),
        Variant::Reverse => ReversePage::begin(options.mode, ctx).into(),
    }
}

fn solo(mode: Mode, ctx: &mut Context) -> GuessPage {
    let (slot, mut dice) = ctx.new_game();
    let game = Solo::new(mode, mode.draw(&mut dice));
    GuessPage::new(slot, Contest::Solo(game), dice)
}

fn remember(options: BaseballOptions, ctx: &mut Context) {
    if options != ctx.look.settings.baseball {
        ctx.change(Setting::Baseball(options));
    }
}

/// Asks the solver for its guess, off the drawing thread.
fn think(clues: &Clues, ctx: &mut Context) -> Job<Code> {
    let clues = clues.clone();
    ctx.spawn(move |link| link.offer(solver::best_guess(&clues, link.stop())))
}
