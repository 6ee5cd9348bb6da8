//! Number baseball on the full screen.

mod after;
mod code;
mod entry;
mod guessing;
mod park;
mod preview;
mod reverse;
mod review;
mod secret;
mod setup;
mod standings;
#[cfg(test)]
mod tests;

use crate::games::baseball::{
    Clues, Code, Contest, Duel, Game, Mode, Options, Rival, Solo, Variant, solver,
};
use crate::games::{Dice, Setting, Slot};
use crate::tui::route::BaseballRoute;
use crate::tui::{Context, Job, screen};
use code::CodePage;
use guessing::GuessPage;
pub use preview::preview;
use reverse::ReversePage;
use review::ReviewPage;
use secret::{Purpose, SecretPage};
use setup::Setup;
pub use standings::StandingsTab;

screen! {
    /// The page of number baseball that is showing.
    pub enum BaseballScreen {
        Setup(Setup),
        SecretPage(SecretPage),
        GuessPage(GuessPage),
        ReversePage(ReversePage),
        ReviewPage(ReviewPage),
        CodePage(CodePage),
    }
}

pub fn build(route: BaseballRoute, ctx: &mut Context) -> BaseballScreen {
    let last = ctx.look.settings.baseball;
    match route {
        BaseballRoute::Setup(options) => Setup::new(options).into(),
        BaseballRoute::New(options) => {
            ctx.remember(Setting::Baseball(options));
            begin(options, ctx)
        }
        BaseballRoute::Quick(variant, mode) => {
            ctx.remember(Setting::Baseball(Options { mode, ..last }));
            begin(
                Options {
                    variant,
                    mode,
                    ..last
                },
                ctx,
            )
        }
        BaseballRoute::Duel(mode, skill, chosen) => {
            let (slot, mut dice) = ctx.new_game();
            let computers = mode.draw(&mut dice);
            let players = chosen.unwrap_or_else(|| mode.draw(&mut dice));
            let duel = Duel::new(mode, Rival::Computer(skill), players, computers);
            start(slot, Contest::Duel(duel), dice, ctx)
        }
        BaseballRoute::Friends(mode, [firsts, seconds]) => {
            let (slot, dice) = ctx.new_game();
            let duel = Duel::new(mode, Rival::Friend, firsts, seconds);
            start(slot, Contest::Duel(duel), dice, ctx)
        }
        BaseballRoute::Challenge(challenge) => {
            let (slot, dice) = ctx.new_game();
            start(slot, challenge.into(), dice, ctx)
        }
        BaseballRoute::MakeCode(mode) => SecretPage::new(mode, Purpose::Code).into(),
        BaseballRoute::ShowCode(challenge) => CodePage::new(challenge).into(),
        BaseballRoute::Review(game) => ReviewPage::new(&game, ctx).into(),
    }
}

/// Continues an unfinished game, or looks back on a finished one.
pub fn reopen(slot: Slot, game: Game, ctx: &mut Context) -> BaseballScreen {
    match game {
        Game::Contest {
            contest,
            assist,
            help,
        } => {
            let page = GuessPage::new(slot, *contest, ctx.dice());
            page.resumed(assist, help, ctx).into()
        }
        Game::Reverse(game) => ReversePage::new(slot, game, ctx).into(),
    }
}

fn begin(options: Options, ctx: &mut Context) -> BaseballScreen {
    match options.variant {
        Variant::Solo => solo(options.mode, ctx).into(),
        Variant::Duel => SecretPage::new(options.mode, Purpose::Duel(options.skill)).into(),
        Variant::Friends => SecretPage::new(options.mode, Purpose::FirstFriend).into(),
        Variant::Reverse => ReversePage::begin(options.mode, ctx).into(),
    }
}

/// Saves the game before its first guess, since someone has typed a secret or a code for it.
fn start(mut slot: Slot, contest: Contest, dice: Dice, ctx: &mut Context) -> BaseballScreen {
    slot.aids.seeded |= contest.has_chosen_secret();
    let page = GuessPage::new(slot, contest, dice);
    page.save(ctx);
    page.into()
}

fn solo(mode: Mode, ctx: &mut Context) -> GuessPage {
    let (slot, mut dice) = ctx.new_game();
    let game = Solo::new(mode, mode.draw(&mut dice));
    GuessPage::new(slot, Contest::Solo(game), dice)
}

/// Asks the solver for its guess, off the drawing thread.
fn think(clues: &Clues, ctx: &mut Context) -> Job<Code> {
    let clues = clues.clone();
    ctx.spawn(move |link| link.offer(solver::best_guess(&clues, link.stop())))
}
