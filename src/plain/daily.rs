//! The daily challenge, line by line. Nothing is stored, so it is always practice.

use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};

use super::{Console, baseball, omok, rpg};
use crate::games::GameKind;
use crate::games::daily::{self, Day, Figure, PuzzleTry, Round, Status};
use crate::games::omok::matches::Action;
use crate::games::omok::puzzle::{self, Answer};
use crate::games::omok::{BadPoint, IllegalMove};
use crate::text::Lang;
use crate::text::daily::{self as text, share};
use crate::text::omok::{plain as lines, puzzles};

static NEVER: AtomicBool = AtomicBool::new(false);

/// Plays `games` in turn, and ends with the text to share of those that were finished.
pub fn play(
    console: &mut Console,
    lang: Lang,
    ascii: bool,
    day: Day,
    games: &[GameKind],
) -> Result<()> {
    let round = Round {
        day,
        is_practice: true,
    };
    let mut results = Vec::new();
    for &kind in games {
        let figure = match kind {
            GameKind::Omok => solve(console, lang, PuzzleTry::begin(day))?,
            GameKind::Baseball => {
                let game = baseball::play_once(console, lang, daily::MODE, daily::secret(day))?;
                Figure::of_guesses(game.clues(), false)
            }
            GameKind::Rpg => {
                let (run, events, dice) = daily::run(day);
                Figure::of_run(&rpg::play_from(console, lang, run, events, dice)?)
            }
        };
        if !figure.status.is_over() {
            break;
        }
        if let Some(par) = Figure::par(day, kind, &NEVER) {
            let (rival, par) = (text::rival(kind).of(lang), text::figure(lang, &par));
            console.say(format!("{rival}: {par}\n"))?;
        }
        results.push((kind, round, figure));
    }
    if !results.is_empty() {
        console.say(share::text(lang, ascii, day, 0, &results))?;
    }
    Ok(())
}

fn solve(console: &mut Console, lang: Lang, mut it: PuzzleTry) -> Result<Figure> {
    let (goal, size) = (it.puzzle.goal, it.game.size());
    console.say(text::how_to_move(lang, size))?;
    console.say(puzzles::task(lang, goal, it.puzzle.solver()))?;
    omok::print_board(console, &it.game)?;
    while !it.status.is_over() {
        console.say(lines::turn(lang, it.puzzle.solver()))?;
        let Some(line) = console.answer()? else {
            break;
        };
        if lines::command(&line) == Some(Action::Resign) {
            it.status = Status::Lost;
            break;
        }
        let played = match omok::read_point(&line, size) {
            Ok(point) => it.game.play(point),
            Err(BadPoint::OffBoard) => Err(IllegalMove::OffBoard),
            Err(BadPoint::Unreadable) => {
                console.say(format!("[Error] {}", text::how_to_move(lang, size)))?;
                continue;
            }
        };
        if let Err(refusal) = played {
            console.say(lines::refusal(lang, refusal.into(), size))?;
            continue;
        }
        let answer =
            puzzle::answer(goal, &it.game, &NEVER).context("the computer found no reply")?;
        it.status = PuzzleTry::status_after(&answer);
        match answer {
            Answer::Solved => console.say(puzzles::SOLVED.of(lang))?,
            Answer::Defends { reply, left } => {
                it.game = it.game.after(reply.point).context("the reply is illegal")?;
                console.say(lines::computer_plays(lang, reply.point, size))?;
                omok::print_board(console, &it.game)?;
                console.say(puzzles::moves_left(lang, left))?;
            }
            Answer::Delayed(block) => {
                it.game.undo();
                console.say(puzzles::delayed(lang, &block.name(size)))?;
            }
            Answer::Refuted(line) => {
                let (headline, reason) = puzzles::refuted(lang, &line);
                console.say(format!("{headline}. {reason}").replace('×', "x"))?;
            }
        }
    }
    Ok(Figure::of_puzzle(&it))
}
