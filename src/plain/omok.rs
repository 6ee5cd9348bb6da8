//! Omok, line by line.

use std::io;
use std::sync::atomic::AtomicBool;

use super::Console;
use crate::games::Dice;
use crate::games::omok::matches::Action;
use crate::games::omok::{BadPoint, Game, IllegalMove, Match, Player, Point, Size, engine};
use crate::text::Lang;
use crate::text::omok::plain as text;

pub fn play(console: &mut Console, lang: Lang, mut dice: Dice, mut state: Match) -> io::Result<()> {
    let size = state.game().size();
    console.say(text::how_to_move(lang, size))?;
    loop {
        let game = state.game();
        if let Some(outcome) = game.outcome() {
            return console.say(text::result(outcome));
        }
        console.say(text::turn(lang, game.to_move()))?;
        let seat = state.seat(game.to_move());
        let point = match state.player(seat) {
            Player::Engine(level) => {
                let reply = engine::choose_move(game, level, &mut dice, &AtomicBool::new(false));
                let point = reply.ok_or_else(|| io::Error::other("the computer found no move"))?;
                console.say(text::computer_plays(lang, point, size))?;
                Ok(point)
            }
            Player::Person | Player::Remote => match console.answer()? {
                Some(line) => read_point(&line, size),
                None => return Ok(()),
            },
        };
        match point.map(|point| state.act(seat, Action::Place(point))) {
            Ok(Ok(_)) => print_board(console, state.game())?,
            Ok(Err(refusal)) => console.say(text::refusal(lang, refusal, size))?,
            Err(BadPoint::OffBoard) => {
                console.say(text::refusal(lang, IllegalMove::OffBoard.into(), size))?
            }
            Err(BadPoint::Unreadable) => console.say(text::not_a_move(lang, size))?,
        }
    }
}

/// `ROW COLUMN` or a point's name.
fn read_point(line: &str, size: Size) -> Result<Point, BadPoint> {
    let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '(' | ')');
    let words = Vec::from_iter(line.split(is_separator).filter(|word| !word.is_empty()));
    let numbers: Vec<_> = words.iter().map(|word| word.parse::<i64>()).collect();
    match numbers[..] {
        [Ok(row), Ok(column)] => Point::on(size, row, column),
        _ => Point::from_name(&words.join(" "), size),
    }
}

fn print_board(console: &mut Console, game: &Game) -> io::Result<()> {
    let lines = 0..game.size().get();
    for row in lines.clone() {
        let stones = lines
            .clone()
            .map(|column| game.board().stone(Point::new(row, column)));
        let digits: Vec<_> = stones
            .map(|stone| stone.map_or(0, text::player).to_string())
            .collect();
        console.say(digits.join(" "))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_is_two_numbers_or_a_name() {
        for line in ["9 8", "9,8", "(9, 8)", "9\t 8", "i10", "I 10"] {
            assert_eq!(read_point(line, Size::FULL), Ok(Point::new(9, 8)), "{line}");
        }
        for line in ["-1 3", "19 0", "3 99999999999", "z1"] {
            assert_eq!(
                read_point(line, Size::FULL),
                Err(BadPoint::OffBoard),
                "{line}"
            );
        }
        for line in ["9", "9 8 7", "nine", "9 x", "j1 0"] {
            assert_eq!(
                read_point(line, Size::FULL),
                Err(BadPoint::Unreadable),
                "{line}"
            );
        }
    }
}
