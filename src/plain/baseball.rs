//! Number baseball, line by line.

use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result, bail};

use super::Console;
use crate::games::Dice;
use crate::games::baseball::{Challenge, Code, Mode, Reverse, ReverseState, Score, Solo, solver};
use crate::text::Lang;
use crate::text::baseball::{self as text, plain as lines};

/// The player guesses, game after game.
pub fn play(console: &mut Console, lang: Lang, mode: Mode, mut dice: Dice) -> Result<()> {
    let mut umpire = Umpire {
        console,
        lang,
        mode,
    };
    while umpire.solo(mode.draw(&mut dice))?.clues().solved() && umpire.again()? {}
    Ok(())
}

/// A friend's secret against their count, and then games of the same mode.
pub fn play_challenge(
    console: &mut Console,
    lang: Lang,
    challenge: Challenge,
    dice: Dice,
) -> Result<()> {
    let mode = challenge.mode;
    console.say(text::challenge::find_it(lang, mode))?;
    if let Some(count) = challenge.count {
        console.say(text::challenge::to_beat(lang, count))?;
    }
    let game = play_once(console, lang, mode, challenge.secret)?;
    if !game.clues().solved() {
        return Ok(());
    }
    if let Some(count) = challenge.count {
        let guesses = game.clues().list().len();
        console.say(text::challenge::result(lang, count, guesses, false))?;
    }
    let mut umpire = Umpire {
        console,
        lang,
        mode,
    };
    if umpire.again()? {
        play(console, lang, mode, dice)?;
    }
    Ok(())
}

/// One game, until it is won or the input ends.
pub(super) fn play_once(
    console: &mut Console,
    lang: Lang,
    mode: Mode,
    secret: Code,
) -> Result<Solo> {
    Umpire {
        console,
        lang,
        mode,
    }
    .solo(secret)
}

/// The computer guesses, game after game.
pub fn play_reverse(console: &mut Console, lang: Lang, mode: Mode) -> Result<()> {
    let mut umpire = Umpire {
        console,
        lang,
        mode,
    };
    while umpire.reverse()? && umpire.again()? {}
    Ok(())
}

/// Each exchange returns false, none or an unsolved game when the input has ended.
struct Umpire<'a, 'io> {
    console: &'a mut Console<'io>,
    lang: Lang,
    mode: Mode,
}

impl Umpire<'_, '_> {
    fn solo(&mut self, secret: Code) -> Result<Solo> {
        let mut game = Solo::new(self.mode, secret);
        while !game.clues().solved() {
            self.console.prompt(lines::PROMPT.of(self.lang))?;
            let Some(answer) = self.console.answer()? else {
                return Ok(game);
            };
            match Code::parse(self.mode, &answer) {
                Ok(guess) => {
                    let score = game.guess(guess)?;
                    self.console.say(text::score(self.lang, score))?;
                }
                Err(reason) => self.refuse(&text::bad_code(self.lang, self.mode, reason))?,
            }
        }
        self.console.say(lines::won(self.lang, self.mode))?;
        Ok(game)
    }

    fn again(&mut self) -> Result<bool> {
        loop {
            self.console.say(lines::AGAIN.of(self.lang))?;
            match self.console.answer()?.as_deref() {
                Some("1" | "１") => return Ok(true),
                Some("2" | "２") | None => return Ok(false),
                Some(_) => self.refuse(lines::ONE_OR_TWO.of(self.lang))?,
            }
        }
    }

    /// Classic mode ends on a bad answer, where the others ask again.
    fn refuse(&mut self, reason: &str) -> Result<()> {
        if self.mode == Mode::Classic {
            bail!("{reason}");
        }
        Ok(self.console.say(reason)?)
    }

    fn reverse(&mut self) -> Result<bool> {
        let mut game = Reverse::new(self.mode);
        loop {
            let guesses = game.clues().list().len();
            match *game.state() {
                ReverseState::Thinking => {
                    let guess = solver::best_guess(game.clues(), &AtomicBool::new(false));
                    game.ask(guess.context("the solver has no guess")?)?;
                }
                ReverseState::Asking(guess) => match self.score_of(guesses, guess)? {
                    Some(score) => game.answer(score)?,
                    None => return Ok(false),
                },
                ReverseState::Conflict(ref conflict) => match self.correction(&game, conflict)? {
                    Some((index, score)) => game.correct(index, score)?,
                    None => return Ok(false),
                },
                ReverseState::Solved(_) => {
                    self.console.say(lines::found(self.lang, guesses))?;
                    return Ok(true);
                }
            }
        }
    }

    fn score_of(&mut self, index: usize, guess: Code) -> Result<Option<Score>> {
        let (lang, mode) = (self.lang, self.mode);
        self.ask(&lines::guess(lang, index + 1, guess), |answer| {
            text::scores::read(mode, answer).map_err(|reason| text::bad_score(lang, mode, reason))
        })
    }

    /// Shows the conflict, and asks which score is wrong and what it should be.
    fn correction(&mut self, game: &Reverse, conflict: &[usize]) -> Result<Option<(usize, Score)>> {
        let (lang, clues) = (self.lang, game.clues().list());
        self.console.say(lines::CONFLICT.of(lang))?;
        for (index, &clue) in clues.iter().enumerate() {
            if conflict.contains(&index) {
                self.console
                    .say(lines::numbered_clue(lang, index + 1, clue))?;
            }
        }
        let picked = self.ask(lines::WHICH.of(lang), |answer| {
            let number = answer.trim_end_matches([')', '.']).parse::<usize>().ok();
            let index = number.and_then(|number| number.checked_sub(1));
            index
                .and_then(|index| Some((index, clues.get(index)?.guess)))
                .ok_or_else(|| lines::no_such_guess(lang, clues.len()))
        })?;
        let Some((index, guess)) = picked else {
            return Ok(None);
        };
        Ok(self.score_of(index, guess)?.map(|score| (index, score)))
    }

    /// Repeats `question` until `read` takes an answer, and says why it took none before.
    fn ask<T>(
        &mut self,
        question: &str,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> Result<Option<T>> {
        loop {
            self.console.say(question)?;
            match self.console.answer()?.as_deref().map(&read).transpose() {
                Ok(answer) => return Ok(answer),
                Err(reason) => self.console.say(reason)?,
            }
        }
    }
}
